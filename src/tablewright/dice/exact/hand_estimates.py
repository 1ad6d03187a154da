"""A rough price for going through every hand, where the modifiers leave no other way. Otherwise it is nothing."""

from collections.abc import Iterable, Sequence
from math import log, sqrt

from tablewright.dice.exact.budget import NEGLIGIBLE
from tablewright.dice.exact.hands import HAND_COST
from tablewright.dice.exact.ranks import ways_at_most
from tablewright.dice.exact.stretches import kept_places, last_throws, leading_cuts, lineage_length, needs_whole_hand
from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier
from tablewright.dice.sources import Die
from tablewright.dice.terms import Dice, MixedDice

_VAST = 1e18


def of_dice(dice: Dice) -> float:
    modifiers = dice.suffixes.modifiers
    followed = lineage_length(modifiers)
    if followed == len(modifiers) or _ranks_suffice(modifiers[:followed], modifiers[followed:]):
        return 0
    split = followed + last_throws(modifiers[followed:])
    hands, cost = _hands(dice, modifiers[:split])
    return cost + hands * HAND_COST * (1 if split == len(modifiers) else 10 + dice.count)


def of_mixed_dice(mixed: MixedDice) -> float:
    own = [dice.suffixes.modifiers for dice in mixed.members]
    if all(lineage_length(modifiers) == len(modifiers) for modifiers in own) and _ranks_suffice(
        [modifier for modifiers in own for modifier in modifiers], mixed.suffixes.modifiers
    ):
        return 0
    each = [_hands(dice, dice.suffixes.modifiers) for dice in mixed.members]
    return sum(cost for _, cost in each) + _joined([hands for hands, _ in each], mixed.suffixes.modifiers)


def of_group(hands: Iterable[float], modifiers: Sequence[Modifier]) -> float:
    followed = lineage_length(modifiers)
    return 0 if _ranks_suffice(modifiers[:followed], modifiers[followed:]) else _joined(hands, modifiers)


def _ranks_suffice(by_face: Sequence[Modifier], rest: Sequence[Modifier]) -> bool:
    after = rest[len(leading_cuts(rest)) :]
    settling = all(isinstance(one, Keep | Clamp) and not needs_whole_hand(one) for one in after)
    return not rest or (settling and not any(isinstance(one, Keep) for one in by_face))


def _joined(each: Iterable[float], modifiers: Sequence[Modifier]) -> float:
    hands = 1.0
    for more in each:
        hands = min(hands * more, _VAST)
    return hands * HAND_COST * (2 + len(modifiers))


def _hands(dice: Dice, modifiers: Sequence[Modifier]) -> tuple[float, float]:
    """About how many hands the dice make after these modifiers, and the cost of getting there."""
    sides, count, followed = len(dice.die), dice.count, lineage_length(modifiers)
    hands, cost = float(ways_at_most(sides - 1, count)), 0.0
    for index, modifier in enumerate(modifiers):
        branches = 1.0
        if isinstance(modifier, Keep) and leading_cuts([modifier]):
            if index > followed or any(isinstance(one, Keep) for one in modifiers[:index]):
                cost += hands * HAND_COST * 2
            if modifier.word == "k" or not any(isinstance(one, Explode) for one in modifiers[:index]):
                count = len(kept_places(count, [modifier]))
                hands = min(hands, ways_at_most(sides - 1, count))
            continue
        if isinstance(modifier, Explode):
            branches = _explosions(modifier, dice.die, count)
        elif not isinstance(modifier, Keep | Clamp):
            branches = ways_at_most(sides - 1, min(count, sum(rank.number for rank in modifier.selector.ranks)) or 1)
        if index >= followed:
            cost += hands * HAND_COST * (1.5 + branches)
        if isinstance(modifier, Explode):
            hands = min(hands * (branches if index < followed else sqrt(branches)), _VAST)
    return hands, cost + hands * HAND_COST


def _explosions(explode: Explode, die: Die, count: int) -> float:
    """About how many different sets of dice an explosion can add."""
    sample = die[:: len(die) // 100 + 1]
    share = sum(map(explode.selector.matches, sample)) / len(sample)
    picked = min(count, sum(rank.number for rank in explode.selector.ranks))
    if explode.word == "ra" or not explode.repeats:
        return ways_at_most(len(die) - 1, 1 if explode.word == "ra" else picked or round(count * share) + 1)
    if picked:
        return ways_at_most(len(die) - 1, picked) * (1 << min(len(die) // 2, 50))
    if not 0 < share < 1:
        return 1
    again = log(NEGLIGIBLE) / -log(share) + count * share / (1 - share)
    return ways_at_most(round(len(die) * share), round(again))
