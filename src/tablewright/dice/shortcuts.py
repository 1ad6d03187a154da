"""A quicker way to the total of an everyday roll.

Most rolls are asked for their total alone. These closures find it on bare lists of faces, throwing just what the
terms would throw, so the terms can go over the same faces later if anyone asks what became of each die.
"""

from collections.abc import Callable
from itertools import filterfalse

from tablewright.dice.arithmetic import Value, tidy
from tablewright.dice.limits import MOST_DICE, too_many_dice
from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier, Reroll
from tablewright.dice.sources import DiceSource, Die
from tablewright.dice.terms import NO_SUFFIXES, Chain, Dice, Dressed, Number, Term

Shortcut = Callable[[DiceSource, list[int]], Value]
"""Gives the total, and adds each face to the list as it is thrown."""

_Step = Callable[[list[int], DiceSource, list[int]], list[int]]
_MOST_STEPS = 4
"""So few modifiers cannot reach the limit on handling, however many dice there are."""


def shortcut(term: Term) -> Shortcut | None:
    if isinstance(term, Dice):
        return _plain(term, 0) if term.suffixes is NO_SUFFIXES else _modified(term)
    if isinstance(term, Chain):
        return _chained(term)
    if isinstance(term, Number):
        value = term.value
        return lambda source, thrown: value
    return shortcut(term.inner) if isinstance(term, Dressed) else None


def _plain(dice: Dice, bonus: int) -> Shortcut:
    die, count = dice.die, dice.count

    def total(source: DiceSource, thrown: list[int]) -> int:
        faces = source.throw(die, count)
        thrown += faces
        return sum(faces, bonus)

    return total


def _chained(chain: Chain) -> Shortcut | None:
    term, links = chain.first, chain.links
    sign, _, operand = links[0]
    bonus = operand.value if isinstance(operand, Number) and sign in ("+", "-") else None
    first: Shortcut | None
    if type(bonus) is int and isinstance(term, Dice) and term.suffixes is NO_SUFFIXES:
        first, links = _plain(term, bonus if sign == "+" else -bonus), links[1:]
    else:
        first = shortcut(term)
    if not first or not links:
        return first
    rest = []
    for _, operation, operand in links:
        if not (next_total := shortcut(operand)):
            return None
        rest.append((operation, next_total))

    def total(source: DiceSource, thrown: list[int]) -> Value:
        value = first(source, thrown)
        for operation, next_total in rest:
            value = operation(value, next_total(source, thrown))
            if type(value) is not int:
                value = tidy(value)
        return value

    return total


def _modified(dice: Dice) -> Shortcut | None:
    die, count, scoring = dice.die, dice.count, dice.suffixes.scoring
    steps: list[_Step] = []
    for modifier in dice.suffixes.modifiers:
        if not (step := _step(modifier, die)) or len(steps) == _MOST_STEPS:
            return None
        steps.append(step)
    if scoring and (scoring.margin or scoring.weight > _MOST_STEPS):
        return None
    score = scoring and scoring.scorer

    def total(source: DiceSource, thrown: list[int]) -> Value:
        values = source.throw(die, count)
        thrown += values
        for step in steps:
            values = step(values, source, thrown)
        return sum(map(score, values)) if score else sum(values)

    return total


def _step(modifier: Modifier, die: Die) -> _Step | None:
    if isinstance(modifier, Clamp):
        limit, floor = modifier.limit, modifier.word == "min"
        return lambda values, source, thrown: [limit if (value < limit) == floor else value for value in values]
    if len(modifier.selector.criteria) > 1:
        return None
    if isinstance(modifier, Keep):
        return _keep(modifier)
    if modifier.selector.ranks or (isinstance(modifier, Explode) and (modifier.word != "!" or modifier.rerolls)):
        return None
    return _throw_again(modifier, die)


def _keep(keep: Keep) -> _Step | None:
    if not keep.selector.ranks:
        return None
    sign, count = keep.selector.ranks[0]
    kept, highest_first = slice(count) if keep.word == "k" else slice(count, None), sign == "h"
    return lambda values, source, thrown: sorted(values, reverse=highest_first)[kept]


def _throw_again(modifier: Reroll | Explode, die: Die) -> _Step:
    matches, replaces, repeats = modifier.selector.matches, isinstance(modifier, Reroll), modifier.word != "ro"

    def step(faces: list[int], source: DiceSource, thrown: list[int]) -> list[int]:
        settled: list[int] = []
        while owed := sum(map(matches, faces)):
            if len(thrown) + owed > MOST_DICE:
                raise too_many_dice()
            settled += filterfalse(matches, faces) if replaces else faces
            faces = source.throw(die, owed)
            thrown += faces
            if not repeats:
                break
        return settled + faces

    return step
