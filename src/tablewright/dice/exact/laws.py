"""Arithmetic on distributions, in whichever form keeps the most exactness for the least work."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul, sub
from typing import TypeVar

from tablewright.dice.arithmetic import EXACT, Operation, Value, tidy
from tablewright.dice.exact.budget import Budget, check_room, product_cost, reducing_cost
from tablewright.dice.exact.listing import Listing, certain
from tablewright.dice.exact.polynomials import Polynomial, multiply_out
from tablewright.dice.exact.series import Series

Law = Listing | Series
V = TypeVar("V", bound=Value)

FRACTION_COST = 60
"""The steps for an operation that makes a fraction. One on whole numbers takes `WHOLE_COST`."""
WHOLE_COST = 4

_MOST_STRETCH = 100


def is_whole(law: Law) -> bool:
    return isinstance(law, Series) or isinstance(law.values, range) or {*map(type, law.values)} == {int}


def is_endless(law: Law) -> bool:
    return isinstance(law, Series) and law.endless


def _as_series(law: Law, budget: Budget, gaps: int = 200) -> Series | None:
    """None if the values are not whole, or lie so far apart that a polynomial would be mostly zeros."""
    if isinstance(law, Series):
        return law
    if not is_whole(law) or law.values[-1] - law.values[0] > 8 * len(law.values) + gaps:
        return None
    budget.spend(30 + len(law.values) * (6 + law.denominator.bit_length() / 50))
    return Series.listed(law)


def total(parts: Iterable[Law], budget: Budget) -> Law:
    so_far: Law | None = None
    for part in parts:
        so_far = part if so_far is None else add(so_far, part, budget)
    return so_far or certain(0)


def add(first: Law, second: Law, budget: Budget) -> Law:
    if isinstance(first, Series) and isinstance(second, Series):
        return first + second
    gaps = 2000 if is_endless(first) or is_endless(second) else 200
    if (left := _as_series(first, budget, gaps)) and (right := _as_series(second, budget, gaps)):
        return left + right
    return combine(EXACT["+"], first, second, budget)


def repeat(law: Law, count: int, budget: Budget) -> Law:
    """The sum of `count` such rolls."""
    if count == 1:
        return law
    if series := _as_series(law, budget):
        budget.spend(5 * reducing_cost(count * series.covered.denominator.bit_length()))
        return series.repeated(count)
    return total([law] * count, budget)


def multiply(operation: Operation, first: Law, second: Law, budget: Budget) -> Law:
    """As `combine`, but exploding dice stay exact when multiplied by a small whole number."""
    for law, other in ((first, second), (second, first)):
        if isinstance(law, Series) and law.endless:
            scale, most = other.bounds
            if isinstance(scale, int) and scale == most and 0 < abs(scale) <= _MOST_STRETCH:
                budget.spend(sum(map(len, law.factors)) * abs(scale))
                return (law if scale > 0 else -law).stretched(abs(scale))
    left, right = first.listing(budget), second.listing(budget)
    if is_whole(left) and is_whole(right):
        # The cap on digits need be checked only at the corners.
        tidy(max(-left.values[0], left.values[-1]) * max(-right.values[0], right.values[-1]))
        operation = mul
    return combine(operation, left, right, budget)


def combine(operation: Operation, first: Law, second: Law, budget: Budget, *, divides: bool = False) -> Listing:
    """Any operation at all, on every pair of outcomes."""
    left, right = first.listing(budget), second.listing(budget)
    each = WHOLE_COST if is_whole(left) and is_whole(right) and not divides else FRACTION_COST
    bits = left.denominator.bit_length(), right.denominator.bit_length()
    budget.spend(50 + len(left.values) * len(right.values) * (each + product_cost(*bits)))
    weights: dict[Value, int] = defaultdict(int)
    others = [*right.pairs()]
    for value, weight in left.pairs():
        for other, other_weight in others:
            weights[operation(value, other)] += weight * other_weight
        check_room(len(weights), sum(bits))
    return _tidied(weights, left.denominator * right.denominator, budget)


def transform(function: Callable[[Value], Value], law: Law, budget: Budget) -> Listing:
    return combine(lambda value, _: function(value), law, certain(0), budget)


def _tidied(weights: dict[Value, int], denominator: int, budget: Budget) -> Listing:
    if {*map(type, weights)} != {int}:
        budget.spend(len(weights) * (FRACTION_COST + 10 * len(weights).bit_length()))
        weights = {tidy(value): weight for value, weight in weights.items()}
    return Listing.of(weights, denominator)


def extreme(first: Law, second: Law, budget: Budget, *, highest: bool) -> Listing:
    """The higher of two rolls, or the lower."""
    left, right = first.listing(budget), second.listing(budget)
    if not highest:
        return -extreme(-left, -right, budget, highest=True)
    _spend_on_merging(left, right, budget)
    values = sorted({*left.values, *right.values})
    running = [left.weight_to(value) * right.weight_to(value) for value in values]
    return Listing(values, [*map(sub, running, [0, *running])], left.denominator * right.denominator)


def contest(first: Law, second: Law, budget: Budget) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the first is higher, that they are equal, and that the second is higher."""
    if (is_endless(first) or is_endless(second)) and isinstance(lead := add(first, -second, budget), Series):
        between = lead.chance_between
        return between(1, None, budget), between(0, 0, budget), between(None, -1, budget)
    left, right = first.listing(budget), second.listing(budget)
    _spend_on_merging(left, right, budget)
    theirs = dict(right.pairs())
    not_behind = sum(weight * right.weight_to(value) for value, weight in left.pairs())
    level = sum(weight * theirs.get(value, 0) for value, weight in left.pairs())
    behind = left.running[-1] * right.running[-1] - not_behind
    denominator = left.denominator * right.denominator
    return Fraction(not_behind - level, denominator), Fraction(level, denominator), Fraction(behind, denominator)


def _spend_on_merging(left: Listing, right: Listing, budget: Budget) -> None:
    size, bits = len(left.values) + len(right.values), (left.denominator.bit_length(), right.denominator.bit_length())
    searching = size.bit_length() * (1 if is_whole(left) and is_whole(right) else 20)
    budget.spend(50 + size * (searching + product_cost(*bits)))


def compare(operation: Operation, first: Law, second: Law, budget: Budget) -> Listing:
    """1 where a comparison holds, and 0 where it does not."""
    results = [certain(operation(lead, 0)) for lead in (1, 0, -1)]
    return mix([*zip(contest(first, second, budget), results, strict=True)], budget).listing(budget)


def mix(parts: Sequence[tuple[Fraction, Law]], budget: Budget) -> Law:
    """One of several rolls, each with its chance. Chances that add up to less than 1 leave the rest cut off."""
    if any(is_endless(law) for _, law in parts):
        all_series = [(chance, series) for chance, law in parts if (series := _as_series(law, budget))]
        if len(all_series) == len(parts):
            return _mix_series(all_series, budget)
    listings = [(chance, law.listing(budget)) for chance, law in parts]
    weights, denominator = _weigh([(c / one.denominator, one.values, one.weights) for c, one in listings], budget)
    return Listing.of(weights, denominator)


def _mix_series(parts: Sequence[tuple[Fraction, Series]], budget: Budget) -> Series:
    """Put them all over the same poles, and mix what is left above the line."""
    poles: dict[Polynomial, int] = {}
    for _, series in parts:
        for pole, power in (series.rising | series.falling).items():
            poles[pole] = min(power, poles.get(pole, 0))
    clearing = Series(0, {pole: -power for pole, power in poles.items()})
    numerators = []
    for chance, series in parts:
        budget.spend(300)
        weights, total = multiply_out((series + clearing).factors, budget)
        numerators.append((chance * series.covered / total, range(series.low, series.low + len(weights)), weights))
    terms, denominator = _weigh(numerators, budget)
    covered = Fraction(sum(terms.values()), denominator)
    return Series.of({total: weight for total, weight in terms.items() if weight}, 1, covered) + Series(0, poles)


def _weigh(parts: Sequence[tuple[Fraction, Iterable[V], list[int]]], budget: Budget) -> tuple[dict[V, int], int]:
    """Add up lists of weights, each list in a unit of its own."""
    denominator = lcm(*(unit.denominator for unit, _, _ in parts))
    bits = denominator.bit_length()
    budget.spend(sum(80 + len(weights) * (2 + product_cost(bits / 2, bits / 2)) for _, _, weights in parts))
    mixed: dict[V, int] = defaultdict(int)
    for unit, values, weights in parts:
        scale = unit.numerator * (denominator // unit.denominator)
        for value, weight in zip(values, weights, strict=True):
            mixed[value] += weight * scale
        check_room(len(mixed), bits)
    return mixed, denominator


def closed(law: Law, marks: Sequence[int], budget: Budget) -> Listing:
    """A listing for a scoring that cannot tell apart the totals beyond its `marks`, so each tail is one total."""
    listing = law.listing(budget)
    least, most = listing.values[0], listing.values[-1]
    if not marks or not is_endless(law) or law.cut_off:
        return listing
    under, over = law.chance_between(None, least - 1), law.chance_between(most + 1, None)
    if (under and min(marks) < least) or (over and max(marks) > most):
        return listing
    parts: list[tuple[Fraction, Law]] = [(Fraction(1), listing), (under, certain(least - 1)), (over, certain(most + 1))]
    return mix(parts, budget).listing(budget)
