"""The last resort: go through every hand that the dice can make, taking no notice of their order.

This serves the few mixtures of modifiers that have no quicker way, such as rerolling the lowest die.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from tablewright.dice.arithmetic import Value
from tablewright.dice.exact import ranks
from tablewright.dice.exact.budget import NEGLIGIBLE, Budget
from tablewright.dice.exact.lineages import Kinds, Lineage, Table, added_die, compounded, reroll_faces, settle
from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier, Reroll
from tablewright.dice.sources import Die

Values = tuple[Value, ...]
Hands = dict[Values, Fraction]
"""The chance of each hand of kept values, in rising order."""

HAND_COST = 120
_EMPTY: Hands = {(): Fraction(1)}
_SLIGHT = Fraction(1, 1000 * NEGLIGIBLE)


def thrown(handfuls: Iterable[tuple[Fraction, Kinds]], cuts: Sequence[Keep], budget: Budget) -> Hands:
    """The hands that these handfuls leave after the cuts, which need that no die has been dropped yet."""
    hands: Hands = defaultdict(Fraction)
    for chance, kinds in handfuls:
        if cuts:
            part = _cut(kinds, cuts, budget)
        else:
            part = joined([_alike(table, count, budget) for table, count in kinds if count], budget)
        budget.spend(len(part) * HAND_COST / 2)
        for hand, share in part.items():
            hands[hand] += chance * share
    return hands


def _alike(table: Table, count: int, budget: Budget) -> Hands:
    budget.spend(ranks.ways_at_most(len(table) - 1, count) * (HAND_COST + count * (2 + count / 200)))
    denominator, orders = sum(table.values()) ** count, factorial(count)
    hands: Hands = {}
    for faces in combinations_with_replacement(table, count):
        weight = orders // prod(map(factorial, Counter(faces).values())) * prod(map(table.__getitem__, faces))
        hands[tuple(sorted(face for face in faces if face is not None))] = Fraction(weight, denominator)
    return hands


def _cut(kinds: Kinds, cuts: Sequence[Keep], budget: Budget) -> Hands:
    """Score each value as a digit of its own, and the sum of the kept dice spells out the hand."""
    values, base = sorted({value for table, _ in kinds for value in table}), sum(count for _, count in kinds) + 1
    budget.spend(len(values) ** 2 * base.bit_length() / 100)
    digits = {value: base**index for index, value in enumerate(values)}
    ranking = ranks.Ranking(kinds, cuts, digits.__getitem__, budget)
    budget.spend(ranks.ways_at_most(len(values) - 1, len(ranking.places)) * (HAND_COST + 5 * len(values)))
    return {
        tuple(value for value, digit in digits.items() for _ in range(code // digit % base)): Fraction(
            weight, ranking.denominator
        )
        for code, weight in ranking.sums().items()
    }


def joined(parts: Sequence[Hands], budget: Budget) -> Hands:
    """The hands that independent sets of dice make together."""
    if len(parts) < 2:
        return parts[0] if parts else _EMPTY
    return _grown(joined(parts[1:], budget), lambda hand: (hand, parts[0]), budget)


def _grown(hands: Hands, grow: Callable[[Values], tuple[Values, Hands]], budget: Budget) -> Hands:
    """`grow` gives what stays of a hand, and the hands that are added to it."""
    budget.spend(sum(HAND_COST / 2 + 3 * len(hand) for hand in hands))
    plans = [(chance, *grow(hand)) for hand, chance in hands.items()]
    budget.spend(sum(len(added) * (HAND_COST + 2 * len(staying)) for _, staying, added in plans))
    grown: Hands = defaultdict(Fraction)
    for chance, staying, added in plans:
        for more, share in added.items():
            grown[tuple(sorted(staying + more))] += chance * share
    return grown


def after(hands: Hands, modifier: Modifier, die: Die, budget: Budget) -> Hands:
    if isinstance(modifier, Clamp):
        return _grown(hands, lambda hand: (tuple(settle(modifier, value) or 0 for value in hand), _EMPTY), budget)
    budget.spend(sum(map(len, hands)) * len(modifier.selector.criteria) * 2)
    if isinstance(modifier, Keep):
        return _grown(hands, lambda hand: (_parted(hand, modifier)[modifier.word == "k"], _EMPTY), budget)
    if isinstance(modifier, Explode) and modifier.word == "!!":
        return _compounded(hands, modifier, die, budget)
    if isinstance(modifier, Explode) and modifier.repeats and modifier.selector.ranks:
        return _exploded_by_rank(hands, modifier, die, budget)
    if isinstance(modifier, Reroll):
        Lineage.fair(die, budget)
        one = Lineage(dict.fromkeys(reroll_faces(modifier, die), 1))
    else:
        one = added_die(modifier, die, budget)

    @cache
    def added(count: int) -> Hands:
        return thrown(one.handfuls(count, budget), (), budget)

    def grow(hand: Values) -> tuple[Values, Hands]:
        others, picked = _parted(hand, modifier)
        count = min(len(picked), 1) if modifier.word == "ra" else len(picked)
        return others if isinstance(modifier, Reroll) else hand, added(count)

    return _grown(hands, grow, budget)


def _parted(hand: Values, modifier: Keep | Reroll | Explode) -> tuple[Values, Values]:
    """The values that the modifier does not select, and those that it does."""
    picked = set(modifier.selector.pick(hand, range(len(hand))))
    others = tuple(value for place, value in enumerate(hand) if place not in picked)
    return others, tuple(hand[place] for place in picked)


def _compounded(hands: Hands, explode: Explode, die: Die, budget: Budget) -> Hands:
    more = compounded(added_die(explode, die, budget), (), budget)

    @cache
    def raised(picked: Values) -> Hands:
        kinds: Kinds = [({value + added: weight for added, weight in more.stays.items()}, 1) for value in picked]
        return thrown([(more.covered ** len(picked), kinds)], (), budget)

    def grow(hand: Values) -> tuple[Values, Hands]:
        others, picked = _parted(hand, explode)
        return others, raised(picked)

    return _grown(hands, grow, budget)


def _exploded_by_rank(hands: Hands, explode: Explode, die: Die, budget: Budget) -> Hands:
    """Round by round, keeping apart the dice that have exploded, which cannot do so again."""
    table = added_die(replace(explode, word="xo"), die, budget).stays
    added = cache(lambda count: _alike(table, count, budget))
    done: Hands = defaultdict(Fraction)
    states: dict[tuple[Values, Values], Fraction] = {((), hand): chance for hand, chance in hands.items()}
    while states:
        current, states = states, defaultdict(Fraction)
        for (spent, fresh), chance in current.items():
            hand = spent + fresh
            picked = {place for place in explode.selector.pick(hand, range(len(hand))) if place >= len(spent)}
            budget.spend(len(added(len(picked))) * (HAND_COST + len(hand) * len(explode.selector.criteria)))
            if not picked:
                done[tuple(sorted(hand))] += chance
            elif chance > _SLIGHT:
                now_spent = tuple(sorted(spent + tuple(hand[place] for place in picked)))
                waiting = tuple(hand[place] for place in range(len(spent), len(hand)) if place not in picked)
                for more, share in added(len(picked)).items():
                    states[now_spent, tuple(sorted(waiting + more))] += chance * share
    return done
