"""The exact chances of a roll, as others see them."""

from bisect import bisect_left
from fractions import Fraction
from math import isfinite, sqrt
from typing import NamedTuple

from tablewright.dice.arithmetic import Value
from tablewright.dice.exact import laws
from tablewright.dice.exact.budget import Budget
from tablewright.dice.exact.laws import Law
from tablewright.dice.exact.series import Series
from tablewright.errors import TablewrightError


class Contest(NamedTuple):
    """The chances that one roll comes out higher than another, the same, or lower."""

    win: Fraction
    tie: Fraction
    lose: Fraction


class Distribution:
    """The chance of every total. `odds` makes these, and `+` and `-` combine them as independent rolls.

    Where dice explode, `items` stops once the totals become negligible, and `tail` is the chance of the rest. Every
    answer is still exact, at any total, unless `cut_off` is true. Then the rolls in `tail` were never worked out:
    each chance may be too low by as much as `tail`, and `mean` and `deviation` leave those rolls out.
    """

    __slots__ = ("_law",)

    def __init__(self, law: Law) -> None:
        self._law = law

    def probability(self, value: Value) -> Fraction:
        value = _exact(value)
        return self._law.chance_between(value, value)

    def at_least(self, value: Value) -> Fraction:
        return self._law.chance_between(_exact(value), None)

    def at_most(self, value: Value) -> Fraction:
        return self._law.chance_between(None, _exact(value))

    def items(self) -> list[tuple[Value, Fraction]]:
        """Each total that can happen, from the lowest, with its chance."""
        return self._law.listing(Budget()).chances()

    @property
    def tail(self) -> Fraction:
        return 1 - self._law.listing(Budget()).covered

    @property
    def cut_off(self) -> bool:
        return self._law.cut_off

    @property
    def lowest(self) -> Value | None:
        """None if there is no lowest total, or if the odds are cut off. So too for `highest`."""
        return self._law.bounds[0]

    @property
    def highest(self) -> Value | None:
        return self._law.bounds[1]

    @property
    def mean(self) -> Fraction:
        return self._law.mean()

    @property
    def variance(self) -> Fraction:
        return self._law.variance()

    @property
    def deviation(self) -> float:
        """The standard deviation. As the root of `variance`, it is the one answer that is not a fraction."""
        return sqrt(self.variance)

    def quantile(self, share: Fraction | float) -> Value:
        """The lowest total that at least this share of all rolls do not exceed. A half gives the median."""
        wanted = _exact(share)
        if not 0 <= wanted <= 1:
            raise TablewrightError("bad-number", "A quantile takes a share from 0 to 1.")
        values = self._law.listing(Budget()).values
        place = bisect_left(values, wanted, key=self.at_most)
        under = self._law.chance_between(None, values[0]) - self.probability(values[0])
        if place == len(values) or (under and wanted <= under):
            raise TablewrightError("in-the-tail", "That quantile lies in the tail, beyond the totals that are listed.")
        return values[place]

    def against(self, other: "Distribution | int") -> Contest:
        law = _law_of(other)
        if law is None:
            raise TablewrightError("bad-number", "Set a roll against the odds of another, or against a whole number.")
        return Contest(*laws.contest(self._law, law, Budget()))

    def __add__(self, other: "Distribution | int") -> "Distribution":
        law = _law_of(other)
        return NotImplemented if law is None else Distribution(laws.add(self._law, law, Budget()))

    __radd__ = __add__

    def __neg__(self) -> "Distribution":
        return Distribution(-self._law)

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        law = _law_of(other)
        return NotImplemented if law is None else Distribution(laws.add(self._law, -law, Budget()))

    def __rsub__(self, other: int) -> "Distribution":
        return (-self).__add__(other)

    def __repr__(self) -> str:
        return f"<Distribution with mean {float(self.mean):g}>"


def _law_of(roll: object) -> Law | None:
    return roll._law if isinstance(roll, Distribution) else Series(roll, {}) if isinstance(roll, int) else None


def _exact(number: object) -> Value:
    """A float is taken as the decimal that it prints as, so 0.1 is a tenth."""
    if isinstance(number, int | Fraction):
        return number
    if isinstance(number, float) and isfinite(number):
        return Fraction(str(number))
    raise TablewrightError("bad-number", "Give a number: an int, a Fraction or a finite float.")
