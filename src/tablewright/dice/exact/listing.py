"""A distribution written out in full: each value with its weight."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, compress
from math import gcd
from numbers import Rational
from operator import mul
from typing import Any, NamedTuple

from tablewright.dice.arithmetic import Value
from tablewright.dice.exact.budget import Budget, check_room


class Listing:
    """`values` rise, and no weight is zero. Weights that fall short of `denominator` have been cut off."""

    __slots__ = ("_running", "denominator", "values", "weights")

    def __init__(self, values: Sequence[Value], weights: list[int], denominator: int) -> None:
        if 0 in weights:
            values, weights = [*compress(values, weights)], [*filter(None, weights)]
        self.values = values
        self.weights = weights
        self.denominator = denominator
        self._running: list[int] | None = None

    @classmethod
    def of(cls, weights: Mapping[Any, int], denominator: int) -> "Listing":
        check_room(len(weights), denominator.bit_length())
        values = sorted(weights)
        return cls(values, [weights[value] for value in values], denominator)

    def listing(self, budget: Budget) -> "Listing":
        return self

    def pairs(self) -> Iterator[tuple[Value, int]]:
        return zip(self.values, self.weights, strict=True)

    @property
    def running(self) -> list[int]:
        """The weight before each value, and last the whole weight."""
        if self._running is None:
            self._running = [0, *accumulate(self.weights)]
        return self._running

    @property
    def covered(self) -> Fraction:
        return Fraction(self.running[-1], self.denominator)

    @property
    def unlisted(self) -> Fraction:
        return Fraction(self.denominator - self.running[-1], self.denominator)

    @property
    def cut_off(self) -> bool:
        return self.running[-1] < self.denominator

    @property
    def bounds(self) -> tuple[Value | None, Value | None]:
        return (None, None) if self.cut_off else (self.values[0], self.values[-1])

    def chance_between(self, least: Value | None, most: Value | None) -> Fraction:
        start = 0 if least is None else bisect_left(self.values, least)
        end = len(self.values) if most is None else bisect_right(self.values, most)
        return Fraction(self.running[end] - self.running[start], self.denominator)

    def weight_to(self, value: Value) -> int:
        """The weight of this value and all below it."""
        return self.running[bisect_right(self.values, value)]

    def chances(self) -> list[tuple[Value, Fraction]]:
        if self.denominator.bit_length() < 300:
            return [(value, Fraction(weight, self.denominator)) for value, weight in self.pairs()]
        return [*zip(self.values, _reduced(self.weights, self.denominator), strict=True)]

    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.values, self.weights)), self.running[-1])

    def variance(self) -> Fraction:
        squares = sum(value * value * weight for value, weight in self.pairs())
        return Fraction(squares, self.running[-1]) - self.mean() ** 2

    def scaled(self, covered: Fraction) -> "Listing":
        """The same, given that only so much of all that can happen comes this way."""
        if covered == 1:
            return self
        weights = [weight * covered.numerator for weight in self.weights]
        return Listing(self.values, weights, self.denominator * covered.denominator)

    def __neg__(self) -> "Listing":
        return Listing([-value for value in reversed(self.values)], self.weights[::-1], self.denominator)


def certain(value: Value) -> Listing:
    return Listing([value], [1], 1)


class _LowestTerms(NamedTuple):
    """`Fraction` takes another rational as it stands, without looking for a common factor."""

    numerator: int
    denominator: int


Rational.register(_LowestTerms)


def _reduced(weights: list[int], denominator: int) -> Iterator[Fraction]:
    """Each weight over a long denominator.

    Such a denominator is nearly always a power of a few small primes, and a short piece of it finds the common
    factor far sooner than Euclid does on the whole.
    """
    piece = gcd(denominator, 30030**4)
    if pow(piece, denominator.bit_length(), denominator):
        yield from (Fraction(weight, denominator) for weight in weights)
        return
    for weight in weights:
        below, common = denominator, gcd(weight, piece)
        while common > 1:
            weight, below = weight // common, below // common
            common = gcd(common * common, weight, below)
        yield Fraction(_LowestTerms(weight, below))  # type: ignore[call-overload]
