"""Free rolls from dice notation."""

from typing import Literal

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View


class RollDice(Command):
    """Roll any dice notation."""

    kind = "roll"
    verb = "Roll dice"
    sent_by = "anyone"
    undoable = False
    expression: str
    audience: Literal["all", "gm", "blind"] = "all"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return None

    def apply(self, draft: Draft) -> None:
        raise NotImplementedError
