"""What becomes of one die, and of the dice that it earns, under modifiers that treat each die by its own face."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import comb
from typing import Any

from tablewright.dice.arithmetic import Value
from tablewright.dice.exact import laws
from tablewright.dice.exact.budget import NEGLIGIBLE, Budget, check_room, reducing_cost
from tablewright.dice.exact.laws import Law
from tablewright.dice.exact.listing import Listing
from tablewright.dice.exact.polynomials import plus, times
from tablewright.dice.exact.series import Series
from tablewright.dice.exact.stretches import needs_whole_hand
from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier, Reroll
from tablewright.dice.sources import Die

Table = Mapping[Any, int]
"""Weights by value. The value None is a die that has been dropped."""

Kinds = list[tuple[Table, int]]
"""A handful of dice that are independent of each other: so many from each table."""

Score = Callable[[Any], Value]

_WHOLE = Fraction(1)


@dataclass(slots=True)
class Lineage:
    """The first die either `stays` or `earns` another, and so does each later die, by tables of its own.

    `covered` is below 1 where the first die's values have been cut off.
    """

    stays: Table
    earns: Table = field(default_factory=dict)
    later_stays: Table = field(default_factory=dict)
    later_earns: Table = field(default_factory=dict)
    covered: Fraction = _WHOLE

    @classmethod
    def fair(cls, die: Die, budget: Budget) -> "Lineage":
        check_room(len(die), 1)
        budget.spend(len(die))
        return cls(dict.fromkeys(die, 1))

    @classmethod
    def listed(cls, listing: Listing) -> "Lineage":
        return cls(dict(listing.pairs()), covered=listing.covered)

    @property
    def tables(self) -> tuple[Table, Table, Table, Table]:
        return self.stays, self.earns, self.later_stays, self.later_earns

    @property
    def drops(self) -> bool:
        return any(None in table for table in self.tables)

    def later(self) -> "Lineage":
        """The lineage of a die that has been earned."""
        return Lineage(self.later_stays, self.later_earns, self.later_stays, self.later_earns)

    def after(self, modifier: Modifier, die: Die, budget: Budget) -> "Lineage | None":
        """None if the modifier looks at other dice too, or is a second explosion. Compounding is left to the caller."""
        if needs_whole_hand(modifier):
            return None
        tests = 1 if isinstance(modifier, Clamp) else len(modifier.selector.criteria)
        budget.spend(50 + (sum(map(len, self.tables)) + len(die)) * (3 + 2 * tests))
        if isinstance(modifier, Explode):
            return None if self.earns else self._exploded(modifier, die, budget)
        stays, earns, later_stays, later_earns = (table and _changed(table, modifier, die) for table in self.tables)
        return Lineage(stays, earns, later_stays, later_earns, self.covered)

    def _exploded(self, explode: Explode, die: Die, budget: Budget) -> "Lineage":
        stays, earns = _split(self.stays, explode.selector.matches)
        if not earns:
            return self
        later_stays, later_earns = added_die(explode, die, budget).tables[:2]
        return Lineage(stays, earns, later_stays, later_earns, self.covered)

    def law(self, score: Score | None, budget: Budget, later_score: Score | None = None) -> Law:
        """The summed score of the die and all that it earns."""
        budget.spend(50 + sum(map(len, self.tables)) * 6)
        stays = _scored(self.stays, score)
        if not self.earns:
            return Listing.of(stays, sum(stays.values())).scaled(self.covered)
        later_score = later_score or score
        earns, later_stays = _scored(self.earns, score), _scored(self.later_stays, later_score)
        later_earns = _scored(self.later_earns, later_score)
        if later_earns and min(later_earns) < 0 < max(later_earns):
            # Explosions that can both add and take away wander without end, and must be cut off.
            scored = Lineage(stays, earns, later_stays, later_earns, self.covered)
            return laws.mix([(chance, _sum_of(kinds)) for chance, kinds in scored.handfuls(1, budget)], budget)
        budget.spend(2 * (len(stays) * (len(later_earns) + 1) + len(earns) * len(later_stays)))
        out_of = sum(later_stays.values()) + sum(later_earns.values())
        pole = plus({0: out_of}, {added: -weight for added, weight in later_earns.items()})
        return Series.of(plus(times(stays, pole), times(earns, later_stays)), 1, self.covered) + Series.of(pole, -1)

    def handfuls(self, count: int, budget: Budget, enough: int | None = None) -> list[tuple[Fraction, Kinds]]:
        """What `count` such dice can grow to, by how many explode, each with its chance.

        Past `enough` explosions, more dice of one and the same value are taken to make no difference.
        """
        budget.spend(5 * reducing_cost(count * self.covered.denominator.bit_length()))
        covered = self.covered**count
        if not self.earns:
            return [(covered, [(self.stays, count)])]
        enough = enough if len(self.later_earns) == 1 else None
        again = _share(self.later_earns, self.later_stays)
        if (self.stays, self.earns) == (self.later_stays, self.later_earns):
            return [
                (covered * chance, [(self.stays, count), (self.earns, extra)])
                for extra, chance in _explosions(count, again, enough, budget)
            ]
        first, handfuls = _share(self.earns, self.stays), []
        for earning in range(count + 1):
            budget.spend(200 + 6 * reducing_cost(count * first.denominator.bit_length()))
            if so_many := covered * comb(count, earning) * first**earning * (1 - first) ** (count - earning):
                settled = [(self.stays, count - earning), (self.earns, earning), (self.later_stays, earning)]
                handfuls += [
                    (so_many * chance, [*settled, (self.later_earns, extra)])
                    for extra, chance in _explosions(earning, again, enough, budget)
                ]
        return handfuls


def scored_dice(count: int, die: Die, score: Score, budget: Budget) -> Series:
    """The summed score of fair dice that nothing else happens to."""
    check_room(len(die), 1)
    budget.spend(50 + 10 * len(die))
    scores: dict[Any, int] = {}
    for points in map(score, die):
        scores[points] = scores.get(points, 0) + 1
    return Series.of(scores, count)


def added_die(explode: Explode, die: Die, budget: Budget) -> Lineage:
    """The lineage of a die that an explosion adds."""
    table = Lineage.fair(die, budget).stays
    for reroll in explode.rerolls:
        budget.spend(len(die) * (3 + 2 * len(reroll.selector.criteria)))
        table = _changed(table, reroll, die)
    stays, earns = _split(table, explode.selector.matches) if explode.repeats else (table, {})
    if explode.word == "!p":
        stays, earns = ({face - 1: weight for face, weight in part.items()} for part in (stays, earns))
    return Lineage(stays, earns, stays, earns)


def compounded(lineage: Lineage, marks: Sequence[int], budget: Budget) -> Lineage:
    """One die that is worth all that the lineage adds up to. `marks` are as for `laws.closed`."""
    if not lineage.earns:
        return lineage
    stays = {value: weight for value, weight in lineage.stays.items() if value is not None}
    listing = laws.closed(replace(lineage, stays=stays).law(None, budget), marks, budget)
    if None not in lineage.stays:
        return Lineage.listed(listing)
    undropped = sum(stays.values()) + sum(lineage.earns.values())
    table = {value: weight * undropped for value, weight in listing.pairs()}
    return Lineage({**table, None: lineage.stays[None] * listing.running[-1]}, covered=listing.covered)


def _sum_of(kinds: Kinds) -> Series:
    return sum((Series.of(table, count) for table, count in kinds if count), Series(0, {}))


def _share(table: Table, other: Table) -> Fraction:
    return Fraction(sum(table.values()), sum(table.values()) + sum(other.values()))


def _explosions(dice: int, again: Fraction, enough: int | None, budget: Budget) -> Iterator[tuple[int, Fraction]]:
    """The chance of each number of explosions among so many dice: the negative binomial."""
    chance, left, extra = (1 - again) ** dice, Fraction(1), 0
    while left and (enough is not None or left * NEGLIGIBLE > 1):
        budget.spend(200 + 6 * reducing_cost(left.denominator.bit_length()))
        chance = left if extra == enough else chance
        yield extra, chance
        left, extra = left - chance, extra + 1
        chance *= again * (dice + extra - 1) / extra


def _split(table: Table, matches: Callable[[Value], bool]) -> tuple[Table, Table]:
    """The values that do not match, and those that do."""
    matching = {value: weight for value, weight in table.items() if value is not None and matches(value)}
    return {value: weight for value, weight in table.items() if value not in matching}, matching


def _changed(table: Table, modifier: Keep | Reroll | Clamp, die: Die) -> Table:
    changed: dict[Any, int] = defaultdict(int)
    if isinstance(modifier, Reroll):
        stays, rerolled = _split(table, modifier.selector.matches)
        faces, weight = reroll_faces(modifier, die), sum(rerolled.values())
        changed.update({value: kept * len(faces) for value, kept in stays.items()})
        for face in faces if weight else ():
            changed[face] += weight
    else:
        for value, weight in table.items():
            changed[None if value is None else settle(modifier, value)] += weight
    return dict(changed)


def reroll_faces(reroll: Reroll, die: Die) -> Sequence[int]:
    """The faces on which a rerolled die can come to rest, all equally likely."""
    return die if reroll.word == "ro" else [face for face in die if not reroll.selector.matches(face)]


def settle(modifier: Keep | Clamp, value: Value) -> Value | None:
    """What a modifier that goes by face makes of one value. None is a die dropped."""
    if isinstance(modifier, Clamp):
        return max(value, modifier.limit) if modifier.word == "min" else min(value, modifier.limit)
    return value if modifier.selector.matches(value) == (modifier.word == "k") else None


def _scored(table: Table, score: Score | None) -> dict[Any, int]:
    scored: dict[Value, int] = {}
    for value, weight in table.items():
        points = 0 if value is None else score(value) if score else value
        scored[points] = scored.get(points, 0) + weight
    return scored
