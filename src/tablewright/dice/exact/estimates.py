"""A rough price for a whole expression, from its shape alone.

Every step of the real work is paid for before it starts, so one that is too dear is refused at once. This is for
the expression made of many steps that are each affordable, which would otherwise be refused only near its end.
"""

from collections.abc import Sequence
from functools import reduce
from math import inf, log2, sqrt
from typing import NamedTuple, assert_never

from tablewright.dice.arithmetic import COMPARISONS
from tablewright.dice.exact import hand_estimates, ranks
from tablewright.dice.exact.budget import NEGLIGIBLE, product_cost
from tablewright.dice.exact.laws import FRACTION_COST, WHOLE_COST
from tablewright.dice.exact.stretches import kept_places, leading_cuts, lineage_length
from tablewright.dice.limits import MOST_BITS, MOST_DICE, MOST_OUTCOMES, MOST_SIDES
from tablewright.dice.modifiers import Clamp, Keep
from tablewright.dice.sources import Die
from tablewright.dice.terms import (
    Call,
    Chain,
    Dice,
    Dressed,
    Group,
    MixedDice,
    Negative,
    Number,
    RolledDice,
    Suffixes,
    Term,
    notation,
)

_VAST = 1e30


class _Shape(NamedTuple):
    """About how many outcomes a term has, how far apart the furthest are, and how long their weights are.

    `top` is about the largest in size. A term is `lazy` if adding it to another such costs nothing yet.
    """

    outcomes: float
    spread: float
    top: float
    bits: float
    cost: float
    whole: bool = True
    lazy: bool = False


def estimate(term: Term) -> float:
    shape = _shape(term)
    too_large = shape.outcomes > 2 * MOST_OUTCOMES or shape.outcomes * shape.bits > 2 * MOST_BITS
    return inf if too_large else shape.cost


def _shape(term: Term) -> _Shape:
    match term:
        case Number(value):
            return _Shape(1, 0, min(abs(float(value)), _VAST), 0, 0, isinstance(value, int), lazy=True)
        case Dressed() | Negative():
            return _shape(term.inner)
        case Chain():
            return reduce(lambda left, link: _linked(link[0], left, _shape(link[2])), term.links, _shape(term.first))
        case Call():
            return _called(term.name, [_shape(argument) for argument in term.arguments])
        case Dice():
            return _dice(term)
        case MixedDice():
            return _mixed_dice(term)
        case Group():
            return _group(term)
        case RolledDice():
            return _rolled_dice(term)
    assert_never(term)


def _linked(sign: str, left: _Shape, right: _Shape) -> _Shape:
    bits, cost, whole = left.bits + right.bits, left.cost + right.cost, left.whole and right.whole and sign != "/"
    pairs, each = min(left.outcomes * right.outcomes, _VAST), product_cost(left.bits, right.bits)
    if sign in COMPARISONS or sign in ("min", "max"):
        cost += (left.outcomes + right.outcomes) * (15 + each)
        if sign in COMPARISONS:
            return _Shape(2, 1, 1, bits, cost)
        return max(left, right)._replace(bits=bits, cost=cost, lazy=False)
    if sign in ("+", "-"):
        spread, top = left.spread + right.spread, left.top + right.top
        if whole and all(side.spread < 8 * side.outcomes + 200 for side in (left, right)):
            lazy = left.lazy and right.lazy
            packed = product_cost(left.outcomes * bits, right.outcomes * bits)
            return _Shape(spread + 1, spread, top, bits, cost + (0 if lazy else min(packed, pairs * each)), lazy=lazy)
    elif sign == "*":
        spread, top = left.spread * right.top + right.spread * left.top, left.top * right.top
    else:
        spread = top = right.top if sign == "%" else _VAST if sign == "**" else left.top
    outcomes = max(left.outcomes, right.outcomes, pairs * (0.25 if whole else 0.6))
    cost += pairs * (each + (WHOLE_COST if whole else FRACTION_COST)) + (0 if whole else outcomes * 3 * FRACTION_COST)
    spread, top = min(spread, _VAST), min(top, _VAST)
    return _Shape(min(outcomes, spread + 1) if whole else outcomes, spread, top, bits, cost, whole)


def _called(name: str, arguments: list[_Shape]) -> _Shape:
    if name in ("min", "max", "rem"):
        return reduce(lambda left, right: _linked("%" if name == "rem" else name, left, right), arguments)
    (shape,) = arguments
    cost = shape.cost + shape.outcomes * (WHOLE_COST if shape.whole else FRACTION_COST)
    if name == "abs":
        return shape._replace(cost=cost, lazy=False)
    return shape._replace(outcomes=min(shape.outcomes, shape.spread + 1), cost=cost, whole=True)


def _die(die: Die, suffixes: Suffixes) -> _Shape:
    sides, by_face = len(die), suffixes.modifiers[: lineage_length(suffixes.modifiers)]
    throws = 1 + sum(not isinstance(modifier, Keep | Clamp) for modifier in suffixes.modifiers)
    bits, values = throws * log2(sides), float(sides)
    if any(modifier.word == "!!" for modifier in by_face):
        values, bits = sides * log2(NEGLIGIBLE) / log2(sides + 1), bits + log2(NEGLIGIBLE)
    cost = sides * (8 + 5 * len(suffixes.modifiers)) if suffixes.modifiers or suffixes.scoring else sides / 4
    return _Shape(values, values - 1, values, bits, cost)


def _dice(dice: Dice) -> _Shape:
    pool = _pool([(_die(dice.die, dice.suffixes), dice.count)], dice.suffixes)
    return pool._replace(cost=pool.cost + hand_estimates.of_dice(dice))


def _mixed_dice(mixed: MixedDice) -> _Shape:
    pool = _pool([(_die(dice.die, dice.suffixes), dice.count) for dice in mixed.members], mixed.suffixes)
    return pool._replace(cost=pool.cost + hand_estimates.of_mixed_dice(mixed))


def _group(group: Group) -> _Shape:
    spellings = [notation(member) for member in group.members]
    members = dict(zip(spellings, group.members, strict=True))
    kinds = [(_shape(member), spellings.count(spelling)) for spelling, member in members.items()]
    if group.suffixes.modifiers or group.suffixes.scoring:
        pool = _pool(kinds, group.suffixes)
        hands = [ranks.ways_at_most(int(shape.outcomes) - 1, count) for shape, count in kinds]
        return pool._replace(cost=pool.cost + hand_estimates.of_group(hands, group.suffixes.modifiers))
    copies = [shape._replace(cost=shape.cost / count) for shape, count in kinds for _ in range(count)]
    return reduce(lambda left, right: _linked("+", left, right), copies)


def _rolled_dice(term: RolledDice) -> _Shape:
    count = _shape(term.count)
    sides = _Shape(1, 0, len(term.sides), 0, 0) if isinstance(term.sides, Die) else _shape(term.sides)
    die = term.sides if isinstance(term.sides, Die) else range(1, int(min(sides.top, MOST_SIDES)) + 2)
    most = _dice(Dice(int(min(count.top, MOST_DICE)), die, term.suffixes))
    bits = most.bits * sqrt(sides.outcomes) + count.bits + sides.bits
    each = 1000 + most.cost / 3 + most.outcomes * product_cost(bits / 2, bits / 2) / 2
    return most._replace(bits=bits, cost=count.cost + sides.cost + count.outcomes * sides.outcomes * each, lazy=False)


def _pool(kinds: Sequence[tuple[_Shape, int]], suffixes: Suffixes) -> _Shape:
    """Dice, or the totals of a group: so many of each kind."""
    modifiers, counts = suffixes.modifiers, [count for _, count in kinds]
    widest, dice = max(shape for shape, _ in kinds), sum(counts)
    bits, cost = sum(shape.bits * count for shape, count in kinds), sum(shape.cost for shape, _ in kinds)
    step = 1 if suffixes.scoring and suffixes.scoring.counted else widest.spread
    first = lineage_length(modifiers)
    cuts = leading_cuts(modifiers[first:])
    places = kept_places(dice, cuts)
    extra = sum(one.word in ("!", "!p") for one in modifiers) * log2(NEGLIGIBLE) / log2(widest.outcomes + 1)
    spread = step * (len(places) + (0 if cuts and cuts[0].word == "k" and first else extra))
    if cuts and places:
        reach = min(places.stop, dice - places.start)
        if len(kinds) == 1 and len(cuts) == len(modifiers) and not suffixes.scoring and reach == len(places):
            cost += ranks.fair_cost(dice, int(widest.outcomes), reach)
        else:
            levels = sum(shape.outcomes for shape, _ in kinds)
            sums = min(ranks.ways_at_most(int(levels), len(places) - 1) / len(places), step * len(places) / 5 + 1)
            cost += ranks.ranking_cost(counts, reach, levels, sums, bits) * (1 + min(extra, len(places)))
    else:
        cost += spread * 5 * (1 + product_cost(bits, 0))
    lazy = first == len(modifiers) and widest.whole
    return _Shape(spread + 1, spread, min(max(widest.top * len(places), spread), _VAST), bits, cost, widest.whole, lazy)
