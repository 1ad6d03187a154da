"""Dangers that stay on the table, and what the GM can do with any of them."""

from collections.abc import Iterable
from typing import ClassVar

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.belongings import Restless


class Hazard(Restless):
    ending: ClassVar[str] = "Put it out"
    name: str

    @property
    def pressing(self) -> bool:
        """Whether it does something in every exchange."""
        return False

    def press(self, draft: Draft) -> None:
        """An exchange goes by with no conflict to count it."""
        self.on_exchange(draft)

    def lies_in(self, zone: Id) -> bool:
        return False

    def state(self, view: View) -> str:
        """How it stands, in a few words."""
        raise NotImplementedError

    def ended(self, draft: Draft) -> None:
        """Say that the GM has put an end to it."""
        text = f"{self.name} is no longer a danger."
        draft.log("sotc.hazard-ended", text, audience=self.audience(draft.gm_view), tone="note")

    def title(self, view: View) -> str:
        return self.name


def hazards_in(view: View) -> list[Hazard]:
    return view.all(Hazard)


class HazardCommand(Command):
    about = "hazard"
    hazard: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [hazard.id for hazard in hazards_in(view)]


class PressHazard(HazardCommand):
    """Outside a conflict, give a fire, a fast poison or a lit fuse one more exchange."""

    kind = "sotc.press-hazard"
    verb = "An exchange passes"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if conflict_in(view) or not view.need(Hazard, subject).pressing:
            return None
        if any(procedure.holds_turn for procedure in view.all(Procedure)):
            raise Refusal("busy", "Finish the open exchange first.")
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        draft.view.need(Hazard, self.hazard).press(draft)


class EndHazard(HazardCommand):
    """Put out a fire, cure a poison or take a bomb away."""

    kind = "sotc.end-hazard"
    verb = "End it"
    bookkeeping = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(view.need(Hazard, subject).ending)

    def apply(self, draft: Draft) -> None:
        hazard = draft.view.need(Hazard, self.hazard)
        hazard.ended(draft)
        hazard.discard(draft)
