"""Dice against a target number: the one test that both the roller and the odds use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from tablewright.dice import Distribution, pool
from tablewright.dice.sources import DiceSource
from tablewright.engine.catalogue import Entry
from tablewright.engine.core_rolls import Axis, CoreRoll, Resolution
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.offers import Values
from tablewright.engine.throws import Handful
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.attributes import half_up

Test = Literal["reach", "match", "beat"]
"""A target number is reached, which the best throw always does. Another's total is matched or beaten, if it can be."""

Method = Literal["3d6", "2d10", "1d20"]
ONE_DIE = Handful(count=1, sides=6)


class Difficulty(Entry):
    kind = "difficulties"
    target_number: int
    on_d20: int


@dataclass(frozen=True)
class Dice:
    """A way of throwing for skills ("Alternate Dice Mechanics"). `boost` is what an Action Point adds."""

    handful: Handful
    best: str
    boost: int = 5

    @cached_property
    def spread(self) -> Distribution:
        return pool(self.handful.count, self.handful.die, int)

    @property
    def lowest(self) -> int:
        return self.handful.count

    @property
    def highest(self) -> int:
        return self.handful.count * len(self.handful.die)

    def needed(self, bonus: int, target: int, test: Test = "reach") -> int:
        """The least that the dice must show ("Automatic Success & Failure")."""
        return min(self.highest, target - bonus) if test == "reach" else target - bonus + (test == "beat")

    def succeeds(self, roll: Total, target: int, test: Test = "reach", extra: int = 0) -> bool:
        return roll.value - roll.bonus >= self.needed(roll.bonus + extra, target, test)

    def chance(self, bonus: int, target: int, test: Test = "reach") -> Fraction:
        return self.spread.at_least(self.needed(bonus, target, test))


DICE: dict[Method, Dice] = {
    "3d6": Dice(Handful(count=3, sides=6), "three sixes"),
    "2d10": Dice(Handful(count=2, sides=10), "two tens"),
    "1d20": Dice(Handful(count=1, sides=20), "a twenty", boost=3),
}


def method_of(view: View) -> Method:
    return "1d20" if view.switch("one-d20") else "2d10" if view.switch("two-d10") else "3d6"


def target_number(view: View, usual: int) -> int:
    """One die has its own number for each named difficulty. Any other number stands as it is."""
    if method_of(view) != "1d20":
        return usual
    return next((level.on_d20 for level in view.catalogue[Difficulty].values() if level.target_number == usual), usual)


def modify(view: View, roll: Total, amount: int, type: str, source: str) -> Total:
    """Add one of the book's modifiers to a roll. With one die it is half the size, rounded up."""
    if amount and method_of(view) == "1d20":
        amount = half_up(amount) if amount > 0 else -half_up(-amount)
    return roll.add_any(amount, type, source)


class TargetNumberRoll(CoreRoll):
    id = "action"
    required = ("bonus", "difficulty")
    rows = Axis("bonus", range(2, 21, 2))
    columns = Axis("difficulty", range(12, 31, 3))

    def options(self) -> Sequence[Field]:
        return (
            Number("bonus", "Attribute plus skill", -999, 999, 8),
            Number("difficulty", "Target number", -999, 999, 18),
            Choice("method", "Dice", [Pick(method, method) for method in DICE]),
        )

    def resolve(self, values: Values, dice: DiceSource) -> Resolution:
        method = DICE[values["method"]]
        roll = Total(label="Roll").add(values["bonus"], "skill", "Bonus").set_dice(method.handful.throw(dice))
        outcome = "success" if method.succeeds(roll, values["difficulty"]) else "failure"
        return Resolution(outcome, roll, roll.value - values["difficulty"])

    def chances(self, values: Values) -> Mapping[str, Fraction]:
        success = DICE[values["method"]].chance(values["bonus"], values["difficulty"])
        return {"success": success, "failure": 1 - success}

    def at_least(self, values: Values, total: int) -> Fraction:
        return DICE[values["method"]].spread.at_least(total - values["bonus"])

    def span(self, values: Values) -> range:
        method = DICE[values["method"]]
        return range(values["bonus"] + method.lowest, values["bonus"] + method.highest + 1)
