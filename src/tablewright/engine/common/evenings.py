"""Stopping play: for a moment with the pause card, or for the night."""

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign, Pause
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View

NIGHT_ENDED = "night-ended"


class RaisePause(Command):
    """Ask everyone to stop for a moment. Nobody is told who asked, and no record says."""

    kind = "raise-pause"
    verb = "Pause"
    sent_by = "anyone"
    undoable = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return None if view.find(Pause, "pause") else Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        draft.add(Pause())
        draft.log("pause-raised", "Someone has asked for a pause.", tone="note", by="")


class LowerPause(Command):
    """Put the pause card away."""

    kind = "lower-pause"
    verb = "Carry on"
    undoable = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return Offer(cls.verb) if view.find(Pause, "pause") else None

    def apply(self, draft: Draft) -> None:
        draft.remove("pause")
        draft.log("pause-lowered", "Play goes on.", tone="note")


class EndNight(Command):
    """Mark where tonight's recap stops. It changes no sheet, and a fight may be left as it stands."""

    kind = "end-night"
    verb = "End the night"
    bookkeeping = True

    def apply(self, draft: Draft) -> None:
        campaign = draft.get(Campaign, "campaign")
        draft.log(NIGHT_ENDED, f"End of night {campaign.night}", tone="heading")
        campaign.night += 1
