"""Fate points that come from the GM: awards, and the refresh."""

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Flag, Number, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.sheets import Sheet


def refresh_rate(view: View, character: Id) -> int:
    return len(own_aspects(view, character))


def refresh(draft: Draft) -> None:
    """The party's points come up to the number of their aspects, and never down ("Refreshing Fate Points")."""
    for id in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.side == "party"]:
        sheet = draft.get(Sheet, id)
        sheet.fate_points = max(sheet.fate_points, refresh_rate(draft.gm_view, id))
    draft.log("sotc.refreshed", "Fate points refresh.", rule="refresh")


class Refresh(Command):
    """Top up the party's fate points in mid-session, after a good rest."""

    kind = "sotc.refresh"
    verb = "Refresh fate points"
    on_desk = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Bring everyone in the party up to their refresh rate.")

    def apply(self, draft: Draft) -> None:
        refresh(draft)


class Award(CharacterCommand):
    """Give fate points, now or at the start of the next session."""

    kind = "sotc.award"
    verb = "Award a fate point"
    sent_by = "gm"
    points: int = 1
    reason: str = ""
    next_session: bool = False

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        fields = (
            Number("points", "Fate points", 1, 10, 1),
            Text("reason", "Why, if you care to say", required=False),
            Flag("next_session", "Next session, on top of the refresh"),
        )
        return Offer("Award", "Give {points}", fields, view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        sheet.promised += self.points if self.next_session else 0
        sheet.fate_points += 0 if self.next_session else self.points
        points = counted(self.points, "fate point")
        gain = f"will have {points} more next session" if self.next_session else f"gains {points}"
        text = f"{sheet.name} {gain}. {self.reason}".strip()
        draft.log("sotc.awarded", text, audience=sheet.audience(draft.view), rule="refresh")
