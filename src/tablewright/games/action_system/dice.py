"""Three dice against a target number: the one test that both the roller and the odds use."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tablewright.dice import pool
from tablewright.dice.sources import DiceSource
from tablewright.engine.catalogue import Entry
from tablewright.engine.core_rolls import Axis, CoreRoll, Resolution
from tablewright.engine.fields import Field, Number
from tablewright.engine.offers import Values
from tablewright.engine.throws import Handful
from tablewright.engine.totals import Total

THREE_DICE = Handful(count=3, sides=6)
LOWEST, HIGHEST = 3, 18
_SPREAD = pool(THREE_DICE.count, THREE_DICE.die, int)


class Difficulty(Entry):
    kind = "difficulties"
    target_number: int


def dice_needed(bonus: int, target: int, *, contest: bool = False) -> int:
    """The least that the dice must show.

    Meeting a target number succeeds, and three sixes meet any ("Automatic Success & Failure"). In a contest the
    other total must be beaten, and three sixes are only eighteen.
    """
    return target + 1 - bonus if contest else min(HIGHEST, target - bonus)


def succeeds(roll: Total, target: int, *, contest: bool = False, extra: int = 0) -> bool:
    return roll.value - roll.bonus >= dice_needed(roll.bonus + extra, target, contest=contest)


def chance(bonus: int, target: int, *, contest: bool = False) -> Fraction:
    return _SPREAD.at_least(dice_needed(bonus, target, contest=contest))


class TargetNumberRoll(CoreRoll):
    id = "action"
    required = ("bonus", "difficulty")
    rows = Axis("bonus", range(2, 21, 2))
    columns = Axis("difficulty", range(12, 31, 3))

    def options(self) -> Sequence[Field]:
        return Number("bonus", "Attribute plus skill", -999, 999, 8), Number(
            "difficulty", "Target number", -999, 999, 18
        )

    def resolve(self, values: Values, dice: DiceSource) -> Resolution:
        roll = Total(label="Roll").add(values["bonus"], "skill", "Bonus").set_dice(THREE_DICE.throw(dice))
        outcome = "success" if succeeds(roll, values["difficulty"]) else "failure"
        return Resolution(outcome, roll, roll.value - values["difficulty"])

    def chances(self, values: Values) -> Mapping[str, Fraction]:
        success = chance(values["bonus"], values["difficulty"])
        return {"success": success, "failure": 1 - success}

    def at_least(self, values: Values, total: int) -> Fraction:
        return _SPREAD.at_least(total - values["bonus"])

    def span(self, values: Values) -> range:
        return range(values["bonus"] + LOWEST, values["bonus"] + HIGHEST + 1)
