"""Keeping the highest or lowest dice, without going through the ways that they can fall."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import comb, lcm, log2, prod
from operator import mul

from tablewright.dice.arithmetic import Value, tidy
from tablewright.dice.exact.budget import Budget, check_room, product_cost
from tablewright.dice.exact.laws import FRACTION_COST
from tablewright.dice.exact.lineages import Kinds, Score
from tablewright.dice.exact.listing import Listing
from tablewright.dice.exact.stretches import kept_places
from tablewright.dice.modifiers import Keep
from tablewright.dice.sources import Die

_Sums = dict[Value, int]


def fair_cost(count: int, sides: int, keep: int) -> float:
    bits = count * log2(sides)
    start = sides * (5 + 2 * product_cost(bits / 2, bits / 2))
    return start + sides * keep * (8 + 3 * product_cost(bits, keep) + keep * (1 + product_cost(bits, keep / 2)) * 0.7)


def from_one_end(count: int, die: Die, keep: int, budget: Budget, *, highest: bool) -> Listing:
    """The sum of the highest or lowest few of some fair dice.

    Number the faces from 0, and split by the lowest face t that is kept and the number a of dice above it. Those
    a dice add x^a·(1 − x^m)^a / (1 − x)^a, with m faces above t. Dividing by 1 − x is a running sum, so the whole
    comes out by Horner's rule in a.
    """
    sides, dropped = len(die), count - keep
    check_room(keep * (sides - 1) + 1, count * log2(sides))
    budget.spend(fair_cost(count, sides, keep))
    # For each t: the ways for the dice not above t to leave no more than `dropped` below it.
    ways = [(face + 1) ** dropped for face in range(sides)]
    too_many_below = [face ** (dropped + 1) for face in range(sides)]
    weights = [0] * (keep * sides)
    for above in reversed(range(keep)):
        weights = [*accumulate(weights)]
        choices, edge = comb(count, above), comb(count - above - 1, dropped)
        binomials = [comb(above, index) * (-1) ** index for index in range(above + 1)]
        for face in range(sides):
            ways[face] = (face + 1) * ways[face] - edge * too_many_below[face]
            weight, place, higher = choices * ways[face], face * keep + above, sides - 1 - face
            for binomial in binomials:
                weights[place] += weight * binomial
                place += higher
    totals = range(keep * die[0], keep * die[-1] + 1, die.step)
    del weights[len(totals) :]
    return Listing(totals, weights if highest else weights[::-1], sides**count)


class Ranking:
    """The summed score of the dice that some cuts leave, for any dice at all. Making one pays for the work.

    It goes through the values from the nearer end, settling how many dice of each kind show each. The state is how
    many of each kind are still unsettled, and it is finished with as soon as the kept places are filled.
    """

    def __init__(self, kinds: Kinds, cuts: Iterable[Keep], score: Score, budget: Budget) -> None:
        kinds = [(table, count) for table, count in kinds if count]
        self._counts = tuple(count for _, count in kinds)
        self._totals = [sum(table.values()) for table, _ in kinds]
        dice = sum(self._counts)
        places = kept_places(dice, cuts)
        downward = dice - places.start <= places.stop
        self.places = range(dice - places.stop, dice - places.start) if downward else places
        budget.spend(100 + 15 * sum(len(table) for table, _ in kinds))
        levels = [(value, kind, weight) for kind, (table, _) in enumerate(kinds) for value, weight in table.items()]
        self._levels = [(score(value), kind, weight) for value, kind, weight in sorted(levels, reverse=downward)]
        if places:
            self._pay(budget)
        self.denominator: int = prod(map(pow, self._totals, self._counts)) if places else 1

    def _pay(self, budget: Budget) -> None:
        scores, kept = {points for points, _, _ in self._levels}, len(self.places)
        bits = sum(map(mul, map(log2, self._totals), self._counts))
        unit = lcm(*(points.denominator for points in scores))
        outcomes = min(ways_at_most(len(scores) - 1, kept), (max(scores) - min(scores)) * unit * kept + 1)
        check_room(float(outcomes), bits)
        sums = min(ways_at_most(len(scores) - 1, kept - 1) / kept, float(outcomes) / 5) + 1
        slowness = 1 if unit == 1 else FRACTION_COST / 2
        budget.spend(ranking_cost(self._counts, self.places.stop, len(self._levels), sums * slowness, bits))

    def listing(self) -> Listing:
        return Listing.of({tidy(total): weight for total, weight in self.sums().items()}, self.denominator)

    def sums(self) -> _Sums:
        places, dice, unsettled = self.places, sum(self._counts), [*self._totals]
        if not places:
            return {0: 1}
        finished: _Sums = defaultdict(int)
        states: dict[tuple[int, ...], _Sums] = {self._counts: {0: 1}}
        for points, kind, weight in self._levels:
            unsettled[kind] = beyond = unsettled[kind] - weight
            # A state feeds only those with fewer dice left, so taking those first lets all be changed in place.
            for left in sorted(states):
                sums, placed, mine = states[left], dice - sum(left), left[kind]
                to_fill = places.stop - placed
                finishing = (beyond + weight) ** mine - beyond**mine
                for showing in range(1, min(mine + 1, to_fill)):
                    ways = comb(mine, showing) * weight**showing
                    finishing -= ways * beyond ** (mine - showing)
                    after = states.setdefault((*left[:kind], mine - showing, *left[kind + 1 :]), defaultdict(int))
                    _pour(sums, points * max(0, min(showing, placed + showing - places.start)), ways, after)
                if finishing:
                    others = prod(map(pow, unsettled[:kind] + unsettled[kind + 1 :], left[:kind] + left[kind + 1 :]))
                    _pour(sums, points * min(to_fill, len(places)), finishing * others, finished)
        return finished


def _pour(sums: _Sums, points: Value, ways: int, into: _Sums) -> None:
    for total, weight in sums.items():
        into[total + points] += weight * ways


def ranking_cost(counts: Sequence[int], reach: int, levels: float, sums: float, bits: float) -> float:
    """About what a `Ranking` takes to fill `reach` places, if each state holds so many `sums`."""
    states = min(prod(min(count + 1, reach) for count in counts), ways_at_most(len(counts), reach - 1))
    moves = levels * states * (1 + min(max(counts), reach - 1) / (len(counts) + 1))
    return moves * (20 + 3 * len(counts) + (4 + sums) * (product_cost(bits / 2, bits / 2) + 0.5))


def ways_at_most(kinds: int, things: int) -> int:
    """The ways to have up to so many things of so many kinds, or a number past every limit if that is less."""
    return min(comb(kinds + things, things), 10**18) if min(kinds, things) < 40 else 10**18
