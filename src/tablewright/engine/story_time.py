"""The story's own clock, which drives healing and hazards. It moves only when the GM or a rule moves it."""

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.errors import Refusal

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY
UNITS = {"second": 1, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": WEEK, "month": MONTH, "year": YEAR}


def duration(seconds: int) -> str:
    """In the largest unit that fits exactly, such as "2 weeks", or else spelt out from days down."""
    for unit in ("year", "month", "week"):
        if seconds and seconds % UNITS[unit] == 0:
            return counted(seconds // UNITS[unit], unit)
    parts = []
    for unit in ("day", "hour", "minute", "second"):
        count, seconds = divmod(seconds, UNITS[unit])
        if count:
            parts.append(counted(count, unit))
    return listed(parts) or "no time"


def pass_time(draft: Draft, seconds: int) -> None:
    draft.get(Campaign, "campaign").seconds += seconds
    draft.game.time_passed(draft, seconds)


class PassTime(Command):
    """Move the story's clock on, with whatever heals or worsens meanwhile."""

    kind = "pass-time"
    verb = "Let time pass"
    amount: int = 1
    unit: str = "hour"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if conflict_in(view):
            return None
        if view.all(Procedure):
            raise Refusal("busy", "Finish or call off the open exchange first.")
        units = Choice("unit", "Unit", [Pick(unit, f"{unit}s") for unit in UNITS], "hour")
        return Offer(cls.verb, "Let {amount} {unit} go by", [Number("amount", "How many", 1, 99, 1), units])

    def apply(self, draft: Draft) -> None:
        draft.log("time-passed", f"{counted(self.amount, self.unit)} later…", tone="note")
        pass_time(draft, self.amount * UNITS[self.unit])
