"""The ladder of adjectives, and the dice that move a result along it."""

from fractions import Fraction
from functools import cache

from tablewright.dice import Distribution, odds
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.throws import Handful, Mark
from tablewright.engine.wording import signed

FOUR_DICE = Handful(count=4, sides="F")


class Rung(Entry):
    kind = "ladder"
    value: int


def rated(catalogue: Catalogue, value: int) -> str:
    """A rating such as Good (+3). A value off either end of the ladder has only its number."""
    names = {rung.value: rung.name for rung in catalogue[Rung].values()}
    return f"{names[value]} ({signed(value)})" if value in names else signed(value)


def ladder_choice(catalogue: Catalogue, name: str, label: str, preferred: int = 0) -> Choice:
    picks = [Pick(rung.value, rated(catalogue, rung.value), name=rung.name) for rung in catalogue[Rung].values()]
    return Choice(name, label, picks, preferred)


def mark(face: int) -> Mark:
    return "good" if face > 0 else "bad" if face < 0 else ""


@cache
def _spread(rolls: int) -> Distribution:
    return odds(f"{rolls * FOUR_DICE.count}dF")


def chance_to_reach(bonus: int, target: int) -> Fraction:
    """The chance that one roll plus `bonus` meets or beats `target`."""
    return _spread(1).at_least(target - bonus)


def chance_to_beat(bonus: int, opposing_bonus: int) -> Fraction:
    """The chance of winning an opposed roll outright. The dice are symmetric, so taking one roll away is adding it."""
    return _spread(2).at_least(opposing_bonus - bonus + 1)
