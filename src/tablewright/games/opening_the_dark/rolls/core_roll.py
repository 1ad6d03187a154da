"""A pool against a Difficulty, with no character behind it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tablewright.dice.sources import DiceSource
from tablewright.engine.core_rolls import Axis, CoreRoll, Resolution
from tablewright.engine.fields import Field, Flag, Number
from tablewright.engine.offers import Values
from tablewright.engine.totals import Total
from tablewright.games.opening_the_dark.rolls.pools import Pool


def _pool(values: Values) -> Pool:
    size = Total(label="Dice").add(values["pool"], "pool", "Pool").add_any(-values["wounds"], "wounds", "Wounds")
    successes = Total(label="Successes").add_any(int(values["will"]), "will", "Will")
    return Pool(size=size, successes=successes, trait=values["attribute"], explode=values["explode"])


class PoolRoll(CoreRoll):
    id = "dark"
    required = ("pool", "difficulty")
    rows = Axis("pool", range(-1, 13))
    columns = Axis("difficulty", range(1, 7))

    def options(self) -> Sequence[Field]:
        return (
            Number("pool", "Dice in the pool", -50, 100, 5),
            Number("difficulty", "Successes needed", 1, 200, 2),
            Number("attribute", "Attribute, where it limits faint hope", 0, 99, 99),
            Number("wounds", "Wound penalty", 0, 9),
            Flag("will", "Spend Will for a success"),
            Flag("explode", "A 10 earns another die, in place of its second success"),
        )

    def resolve(self, values: Values, dice: DiceSource) -> Resolution:
        pool = _pool(values)
        pool.settle(pool.handful.throw(dice))
        if values["wounds"]:
            pool.successes.parts[0].source += f" (pool {values['pool']}, wounds −{values['wounds']})"
        difficulty = values["difficulty"]
        return Resolution(pool.outcome(difficulty), pool.successes, pool.successes.value - difficulty)

    def chances(self, values: Values) -> Mapping[str, Fraction]:
        success, critical = self.at_least(values, values["difficulty"]), _pool(values).chance_of_critical()
        return {"success": success, "failure": 1 - success - critical, "critical-failure": critical}

    def at_least(self, values: Values, total: int) -> Fraction:
        return _pool(values).chance_of_at_least(total)

    def span(self, values: Values) -> range:
        pool = _pool(values)
        most = 2 if pool.faint else 2 * pool.size.value + (2 if pool.explode else 0)
        return range(most + pool.successes.bonus + 1)
