"""The odds of dice with their modifiers, by the quickest way that fits them."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import lcm, prod
from typing import NamedTuple

from tablewright.dice.arithmetic import Value, tidy
from tablewright.dice.exact import hands, laws, ranks
from tablewright.dice.exact.budget import Budget, check_room
from tablewright.dice.exact.hands import HAND_COST, Hands
from tablewright.dice.exact.laws import Law
from tablewright.dice.exact.lineages import Kinds, Lineage, Score, compounded, scored_dice, settle
from tablewright.dice.exact.listing import Listing, certain
from tablewright.dice.exact.series import Series
from tablewright.dice.exact.stretches import kept_places, last_throws, leading_cuts, needs_whole_hand
from tablewright.dice.modifiers import Clamp, Keep, Modifier
from tablewright.dice.sources import Die
from tablewright.dice.terms import Dice, MixedDice, Suffixes
from tablewright.dice.tray import NO_DIE


class Alike(NamedTuple):
    """So many dice, or totals of a group, that fare alike and each by itself."""

    lineage: Lineage
    number: int


def of_dice(dice: Dice, budget: Budget) -> Law:
    """Any margin (`ms`) is left for the caller to take, here and for mixed dice and groups."""
    count, die, suffixes = dice.count, dice.die, dice.suffixes
    if not count:
        return certain(0)
    score = suffixes.score
    if score and not suffixes.modifiers:
        return scored_dice(count, die, score, budget)
    if not score and (law := _of_fair_dice(count, die, suffixes.modifiers, budget)):
        return law
    lineage, rest = _follow(Lineage.fair(die, budget), suffixes.modifiers, die, budget, last=suffixes)
    return _of_pool([Alike(lineage, count)], rest, die, suffixes, budget)


def of_mixed_dice(mixed: MixedDice, budget: Budget) -> Law:
    followed = [
        _follow(Lineage.fair(one.die, budget), one.suffixes.modifiers, one.die, budget) for one in mixed.members
    ]
    members = [Alike(lineage, one.count) for one, (lineage, _) in zip(mixed.members, followed, strict=True)]
    if not any(rest for _, rest in followed):
        return of_members(members, mixed.suffixes, budget)
    each = [
        _hands([member], rest, one.die, budget)
        for member, (_, rest), one in zip(members, followed, mixed.members, strict=True)
    ]
    together = hands.joined(each, budget)
    for modifier in mixed.suffixes.modifiers:
        together = hands.after(together, modifier, NO_DIE, budget)
    return _totals(together, mixed.suffixes.score, budget)


def of_members(members: Sequence[Alike], suffixes: Suffixes, budget: Budget) -> Law:
    followed = [(_follow(lineage, suffixes.modifiers, NO_DIE, budget), number) for lineage, number in members]
    (_, rest), _ = followed[0]
    return _of_pool([Alike(lineage, number) for (lineage, _), number in followed], rest, NO_DIE, suffixes, budget)


def marks(suffixes: Suffixes, modifiers: Sequence[Modifier]) -> list[int]:
    """The numbers beyond which all values score alike, when only `modifiers` are still to come. Empty if none."""
    scoring = suffixes.scoring
    if not (scoring and scoring.counted) or len(leading_cuts(modifiers)) < len(modifiers):
        return []
    selectors = [scoring.counted, *(selector for _, selector in scoring.failures if selector)]
    criteria = [criterion for selector in selectors for criterion in selector.criteria]
    if any(word == "sf" for word, _ in scoring.failures) or any(sign == "parity" for sign, _ in criteria):
        return []
    return [number for _, number in criteria]


def _of_fair_dice(count: int, die: Die, modifiers: Sequence[Modifier], budget: Budget) -> Law | None:
    """A plain sum, of all the dice or of those at one end."""
    if len(cuts := leading_cuts(modifiers)) < len(modifiers):
        return None
    places = kept_places(count, cuts)
    if len(places) == count and die.step == 1:
        check_room(len(die), 1)
        budget.spend(len(die) / 4)
        return Series(count * die.start, {(1,) * len(die): count} if len(die) > 1 else {})
    if 0 < len(places) < count and (places.start == 0 or places.stop == count):
        return ranks.from_one_end(count, die, len(places), budget, highest=places.stop == count)
    return None


def _follow(
    lineage: Lineage, modifiers: Sequence[Modifier], die: Die, budget: Budget, last: Suffixes | None = None
) -> tuple[Lineage, Sequence[Modifier]]:
    """Take a die through as many modifiers as go by face, and give those that are left.

    `last` holds the scoring, if nothing comes between these modifiers and that.
    """
    for index, modifier in enumerate(modifiers):
        after, rest = lineage.after(modifier, die, budget), modifiers[index + 1 :]
        if after is None:
            return lineage, modifiers[index:]
        # Where all is just added up, it makes no difference which die an explosion is added to.
        compounds = modifier.word == "!!" and (rest or not last or last.score)
        lineage = compounded(after, marks(last, rest) if last else (), budget) if compounds else after
    return lineage, ()


def _of_pool(members: list[Alike], rest: Sequence[Modifier], die: Die, suffixes: Suffixes, budget: Budget) -> Law:
    """`rest` are the modifiers that are left once each die has gone as far as it can by itself."""
    score = suffixes.score
    if not rest:
        return laws.total([laws.repeat(one.lineage.law(score, budget), one.number, budget) for one in members], budget)
    cuts = _cuts(members, rest)
    settling = [one for one in rest[len(cuts) :] if isinstance(one, Clamp | Keep) and not needs_whole_hand(one)]
    if cuts and len(cuts) + len(settling) == len(rest):
        return _ranked(members, cuts, _settled(settling, score), budget)
    split = last_throws(rest)
    held = _hands(members, rest[:split], die, budget)
    return _followed(held, rest[split:], die, suffixes, budget) if rest[split:] else _totals(held, score, budget)


def _cuts(members: Sequence[Alike], modifiers: Sequence[Modifier]) -> list[Keep]:
    """The cuts that can be made by place, which needs a known number of dice."""
    return [] if any(lineage.drops for lineage, _ in members) else leading_cuts(modifiers)


def _settled(modifiers: Sequence[Keep | Clamp], score: Score | None) -> Score:
    def settled(value: Value) -> Value:
        for modifier in modifiers:
            if (kept := settle(modifier, value)) is None:
                return 0
            value = kept
        return score(value) if score else value

    return settled


def _handfuls(members: Sequence[Alike], cuts: Sequence[Keep], budget: Budget) -> list[tuple[Fraction, Kinds]]:
    enough = cuts[0].selector.ranks[0].number if cuts and cuts[0].word == "k" else None
    each = [lineage.handfuls(number, budget, enough) for lineage, number in members]
    handfuls = min(prod(map(len, each)), 10**18)
    budget.spend(handfuls * 50 * len(each) + (handfuls - 1) * 1000)
    return [
        (prod((chance for chance, _ in parts), start=Fraction(1)), [kind for _, kinds in parts for kind in kinds])
        for parts in product(*each)
    ]


def _ranked(members: Sequence[Alike], cuts: Sequence[Keep], score: Score, budget: Budget) -> Law:
    jobs = [(chance, ranks.Ranking(kinds, cuts, score, budget)) for chance, kinds in _handfuls(members, cuts, budget)]
    parts = [(chance, ranking.listing()) for chance, ranking in jobs]
    return parts[0][1].scaled(parts[0][0]) if len(parts) == 1 else laws.mix(parts, budget)


def _hands(members: Sequence[Alike], modifiers: Sequence[Modifier], die: Die, budget: Budget) -> Hands:
    cuts = _cuts(members, modifiers)
    held = hands.thrown(_handfuls(members, cuts, budget), cuts, budget)
    for modifier in modifiers[len(cuts) :]:
        held = hands.after(held, modifier, die, budget)
    return held


def _followed(held: Hands, modifiers: Sequence[Modifier], die: Die, suffixes: Suffixes, budget: Budget) -> Law:
    """As in `8d4kh4!`: follow each die of each hand through the last modifiers by itself, so that none is cut off."""

    @cache
    def fate(value: Value) -> Law:
        lineage, _ = _follow(Lineage({value: 1}), modifiers, die, budget, last=suffixes)
        return lineage.law(suffixes.score, budget)

    budget.spend(sum(HAND_COST * (4 + len(hand)) for hand in held))
    return laws.mix([(chance, laws.total(map(fate, hand), budget)) for hand, chance in held.items()], budget)


def _totals(held: Hands, score: Score | None, budget: Budget) -> Listing:
    budget.spend(sum(HAND_COST / 2 + 5 * len(hand) for hand in held))
    denominator = lcm(*{chance.denominator for chance in held.values()})
    weights: dict[Value, int] = defaultdict(int)
    for hand, chance in held.items():
        weights[tidy(sum(map(score, hand) if score else hand))] += int(chance * denominator)
    return Listing.of(weights, denominator)
