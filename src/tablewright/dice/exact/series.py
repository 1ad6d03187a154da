"""A distribution of whole numbers, held as its generating function.

The chance of a total t is the coefficient of xᵗ in a product of powers of polynomials. Adding two rolls just joins
their factors, and an exploding die is a ratio of two polynomials, so nothing is worked out, or cut off, until it is
asked for.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, gcd, log, log1p, sqrt
from operator import mul, sub
from typing import cast

from tablewright.dice.arithmetic import Value
from tablewright.dice.exact.budget import NEGLIGIBLE, Budget, check_room
from tablewright.dice.exact.listing import Listing
from tablewright.dice.exact.opposed import Opposed, can_oppose
from tablewright.dice.exact.polynomials import Factors, Polynomial, first_terms, multiply_out

_WHOLE = Fraction(1)
_FAR = log(NEGLIGIBLE)


class Series:
    """x^`low` times the `factors`, scaled so that the chances add up to `covered`.

    `covered` is below 1 where some part of the roll had already been cut off.
    """

    __slots__ = ("_listing", "_window", "covered", "factors", "falling", "low", "rising")

    def __init__(self, low: int, factors: Factors, covered: Fraction = _WHOLE) -> None:
        self.low = low
        self.factors = factors
        self.covered = covered
        self.rising: dict[Polynomial, int] = {}
        self.falling: dict[Polynomial, int] = {}
        for factor, power in factors.items():
            if power < 0:
                (self.rising if factor[0] > 0 else self.falling)[factor] = power
        self._listing: Listing | None = None
        self._window: tuple[int, list[int], int] = (0, [], 1)

    @classmethod
    def of(cls, terms: Mapping[int, int], power: int = 1, covered: Fraction = _WHOLE) -> "Series":
        """One polynomial, given as coefficients by exponent, to a power."""
        low, high = min(terms), max(terms)
        check_room(high - low, 1)
        common, factor = gcd(*terms.values()), [0] * (high - low + 1)
        for exponent, coefficient in terms.items():
            factor[exponent - low] = coefficient // common
        return cls(low * power, {tuple(factor): power} if low < high and power else {}, covered)

    @classmethod
    def listed(cls, listing: Listing) -> "Series":
        """A listing whose values are all whole."""
        terms = cast(dict[int, int], dict(listing.pairs()))
        return cls.of(terms, 1, listing.covered) if listing.cut_off else cls.of(terms)

    def __add__(self, other: "Series") -> "Series":
        factors = dict(self.factors)
        for factor, power in other.factors.items():
            factors[factor] = factors.get(factor, 0) + power
            if not factors[factor]:
                del factors[factor]
        covered = self.covered if other.covered is _WHOLE else self.covered * other.covered
        return Series(self.low + other.low, factors, covered)

    def __neg__(self) -> "Series":
        return Series(-self._high, {factor[::-1]: power for factor, power in self.factors.items()}, self.covered)

    def repeated(self, count: int) -> "Series":
        """The sum of `count` such rolls."""
        factors = {factor: power * count for factor, power in self.factors.items() if count}
        return Series(self.low * count, factors, _WHOLE if self.covered is _WHOLE else self.covered**count)

    def stretched(self, scale: int) -> "Series":
        """The roll multiplied by a positive whole number."""
        factors = {}
        for factor, power in self.factors.items():
            check_room((len(factor) - 1) * scale, 1)
            spread = [0] * ((len(factor) - 1) * scale + 1)
            spread[::scale] = factor
            factors[tuple(spread)] = power
        return Series(self.low * scale, factors, self.covered)

    @property
    def endless(self) -> bool:
        return bool(self.rising or self.falling)

    @property
    def cut_off(self) -> bool:
        return self.covered != 1 or not self._has_exact_terms

    @property
    def bounds(self) -> tuple[Value | None, Value | None]:
        if self.cut_off:
            return None, None
        return None if self.falling else self.low, None if self.rising else self._high

    @property
    def _high(self) -> int:
        return self.low + sum([(len(factor) - 1) * power for factor, power in self.factors.items()])

    @property
    def _has_exact_terms(self) -> bool:
        return not (self.rising and self.falling) or can_oppose(self.rising | self.falling)

    def mean(self) -> Fraction:
        above, below = self.low, 1
        for factor, power in self.factors.items():
            total, first, _ = _moments(factor)
            above, below = above * total + power * first * below, below * total
        return Fraction(above, below)

    def variance(self) -> Fraction:
        moments = [(power, *_moments(factor)) for factor, power in self.factors.items()]
        return sum((Fraction(n * (s2 * s0 - s1 * s1), s0 * s0) for n, s0, s1, s2 in moments), Fraction(0))

    def chance_between(self, least: Value | None, most: Value | None, budget: Budget | None = None) -> Fraction:
        if not (self.endless and self._has_exact_terms):
            return (self._listing or self.listing(budget or Budget())).chance_between(least, most)
        budget = budget or Budget()
        chance = _WHOLE if most is None else self._at_most(floor(most), budget)
        if least is not None:
            chance -= self._at_most(ceil(least) - 1, budget)
        return chance if self.covered is _WHOLE else chance * self.covered

    def _at_most(self, total: int, budget: Budget) -> Fraction:
        if not self.falling and total < self.low:
            return Fraction(0)
        if not self.rising and total >= self._high:
            return _WHOLE
        first, running, denominator = self._window
        if not 0 <= total - first < len(running):
            # Questions come in runs, so take in the neighbours too.
            first, running, denominator = self._window = self._running(total - 8, total + 8, budget)
        return Fraction(running[total - first], denominator)

    def _running(self, first: int, last: int, budget: Budget) -> tuple[int, list[int], int]:
        """The weight of each total or less, over a span that takes in those asked for, so far as they can happen.

        It gives the first total of that span, the weights, and their denominator.
        """
        if self.rising and self.falling:
            check_room(max(abs(first - self.low), abs(last - self.low)), 1)
            return first, *Opposed(self.low, self.factors, budget).running(first, last, budget)
        if self.rising:
            check_room(last - self.low, 1)
            weights, denominator = first_terms(self.factors, last - self.low + 1, budget)
            return self.low - 1, [0, *accumulate(weights)], denominator
        _, mirrored, denominator = (-self)._running(0, -first - 1, budget)
        return first, [denominator - weight for weight in reversed(mirrored)], denominator

    def listing(self, budget: Budget) -> Listing:
        """Every total, or where they go on for ever, all but the negligible."""
        if self._listing is None:
            if not self.endless:
                weights, denominator = multiply_out(self.factors, budget)
                listing = Listing(range(self.low, self.low + len(weights)), weights, denominator)
            else:
                listing = self._likely(budget) if self._has_exact_terms else self._explosions_cut_off(budget)
            self._listing = listing if self.covered is _WHOLE else listing.scaled(self.covered)
        return self._listing

    def _likely(self, budget: Budget) -> Listing:
        mean = variance = 0.0
        for factor, power in self.factors.items():
            total, first, second = _moments(factor)
            mean += power * (first / total)
            variance += power * ((second * total - first * first) / total**2)
        # Bernstein's bound: so many deviations for the bulk, and so many explosions for the tail.
        bulk = sqrt(2 * _FAR * max(variance, 0))
        least = floor(mean - bulk - _FAR * _decay(self.falling)) if self.falling else -1
        most = ceil(mean + bulk + _FAR * _decay(self.rising)) if self.rising else self._high - self.low
        check_room(most - least, 1)
        first, running, denominator = self._window = self._running(self.low + least, self.low + most, budget)
        slight = denominator // (2 * NEGLIGIBLE if self.rising and self.falling else NEGLIGIBLE)
        start = max(0, bisect_right(running, slight) - 1) if self.falling else 0
        end = min(len(running) - 1, bisect_left(running, denominator - slight)) if self.rising else len(running) - 1
        weights = [*map(sub, running[start + 1 : end + 1], running[start:end])]
        return Listing(range(first + start + 1, first + end + 1), weights, denominator)

    def _explosions_cut_off(self, budget: Budget) -> Listing:
        """With no closed form to hand, list what the falling explosions take away, and put that in their place."""
        others = {factor: power for factor, power in self.factors.items() if factor not in self.falling}
        taken = Series(0, self.falling).listing(budget)
        return (Series(self.low, others) + Series.listed(taken)).listing(budget)


def _moments(factor: Polynomial) -> tuple[int, int, int]:
    """The sums of the coefficients times their exponents to the powers 0, 1 and 2."""
    exponents = range(len(factor))
    weighted = [*map(mul, factor, exponents)]
    return sum(factor), sum(weighted), sum(map(mul, weighted, exponents))


def _decay(poles: Factors) -> float:
    """The most totals over which the tail can take to shrink by a factor of e."""
    return max((len(pole) - 1) / -log1p(-sum(pole) / max(pole)) for pole in poles)
