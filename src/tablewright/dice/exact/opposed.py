"""Exploding dice on both sides of a minus sign, exactly.

Each chance is then an endless sum, over every way in which the two sides can explode and cancel out. Partial
fractions give it in closed form, provided that each side's explosions all add the same amount with the same chance.
"""

from itertools import accumulate
from math import lcm
from operator import mul, sub
from typing import NamedTuple

from tablewright.dice.exact.budget import Budget, check_room, product_cost
from tablewright.dice.exact.polynomials import Factors, Polynomial, multiply_out, recur


class _Side(NamedTuple):
    """`dice` that each explode again and again, with a chance of `again` in `out_of`."""

    dice: int
    again: int
    out_of: int


def can_oppose(poles: Factors) -> bool:
    """Whether these poles, some rising and some falling, are of the kind that `Opposed` takes."""
    return len(poles) == 2 and not any(any(pole[1:-1]) for pole in poles)


class Opposed:
    """A total that is a finite part, plus `stride` times the lead in explosions of one side over the other."""

    def __init__(self, low: int, factors: Factors, budget: Budget) -> None:
        finite = {factor: power for factor, power in factors.items() if power > 0}
        falling, rising = sorted((pole for pole, power in factors.items() if power < 0), key=lambda pole: pole[0])
        self._stride = lcm(len(rising) - 1, len(falling) - 1)
        check_room(self._stride, 1)
        self._up, up_rest = _restrided(rising, -factors[rising], self._stride)
        self._down, down_rest = _restrided(falling[::-1], -factors[falling], self._stride)
        for rest, dice in ((up_rest, self._up.dice), (down_rest[::-1], self._down.dice)):
            if len(rest) > 1:
                finite[rest] = finite.get(rest, 0) + dice
        self._low = low - self._stride * self._down.dice
        self._finite, self._finite_total = multiply_out(finite, budget)

    def running(self, first: int, last: int, budget: Budget) -> tuple[list[int], int]:
        """The weight of each total or less, from `first` to `last`, and the denominator."""
        stride, finite = self._stride, self._finite
        first, last = first - self._low, last - self._low
        behind, ahead = max(0, -((first - len(finite) + 1) // stride)), max(0, last // stride)
        leads, denominator = _running_leads(self._up, self._down, behind, ahead, budget)
        bits = self._finite_total.bit_length(), denominator.bit_length()
        check_room(last - first, sum(bits))
        budget.spend((last - first + 1) * (10 + (len(finite) / stride + 1) * product_cost(*bits)))
        # Every `stride` totals of the finite part meet the same lead, so they can be added up first.
        sums = [*[0] * stride, *accumulate(finite), *[self._finite_total] * (stride - 1)]
        blocks = [*map(sub, sums[stride:], sums)]
        weights = []
        for total in range(first, last + 1):
            lead, offset = divmod(total, stride)
            weights.append(sum(map(mul, blocks[offset::stride], leads[behind + lead :: -1])))
        return weights, denominator * self._finite_total


def _restrided(pole: Polynomial, dice: int, stride: int) -> tuple[_Side, Polynomial]:
    """Count explosions in runs that add up to `stride`. The polynomial is what one die's unfinished run adds."""
    out_of, again, step = pole[0], -pole[-1], len(pole) - 1
    run = stride // step
    rest = [0] * (stride - step + 1)
    rest[::step] = [again**done * out_of ** (run - 1 - done) for done in range(run)]
    return _Side(dice, again**run, out_of**run), tuple(rest)


def _running_leads(up: _Side, down: _Side, behind: int, ahead: int, budget: Budget) -> tuple[list[int], int]:
    """The weight of each lead or less, from `behind` below zero to `ahead` above it, and the denominator."""
    dice, gap = up.dice + down.dice, up.out_of * down.out_of - up.again * down.again
    bits = (2 * dice + behind + ahead) * gap.bit_length()
    check_room(behind + ahead + dice, bits)
    budget.spend(
        (behind + ahead + dice) * (8 * product_cost(bits / 2, bits / 2) + dice * product_cost(bits / 2, 0) / 2)
    )
    gains, _ = _leads(up, down, gap, ahead)
    losses, level_or_behind = _leads(down, up, gap, behind)
    up_scale, down_scale = up.out_of ** (up.dice + ahead), down.out_of ** (down.dice + behind)
    weights = [loss * up_scale for loss in reversed(losses)] + [gain * down_scale for gain in gains[1:]]
    weights[0] += (level_or_behind - sum(losses)) * up_scale
    return [*accumulate(weights)], gap ** (dice - 1) * up_scale * down_scale


def _leads(side: _Side, other: _Side, gap: int, reach: int) -> tuple[list[int], int]:
    """The weights of `side` leading by 0 to `reach` explosions, and of its leading by any number from 0 up.

    Both are over gap^(all dice − 1) × out_of^(dice + reach). With p the chance of exploding and w = 1 − p·y, the
    part of the generating function that has no negative powers of y is Σ hᵢ / w^(dice − i), where h is the Taylor
    series in w of the other side's function.
    """
    dice, again, out_of = side
    factors = [({0: 1, 1: -gap}, other.dice), ({0: 1, 1: -out_of * other.out_of}, -other.dice)]
    taylor = [term * gap ** (dice - 1 - index) for index, term in enumerate(recur(factors, 1, dice))]
    row = [0] * (reach + 1)
    for term in taylor:
        row[0] += term
        row = [*accumulate(row)]
    scale = ((other.out_of - other.again) * out_of) ** other.dice
    stops = out_of - again
    whole = sum(term * out_of ** (dice - index) * stops**index for index, term in enumerate(taylor))
    each = scale * stops**dice
    weights = [each * again**lead * out_of ** (reach - lead) * term for lead, term in enumerate(row)]
    return weights, scale * out_of**reach * whole
