"""The ladder of adjectives, and the dice that move a result along it."""

from fractions import Fraction
from functools import cache

from tablewright.dice import Distribution, odds
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.throws import Handful, Mark
from tablewright.engine.wording import signed

FOUR_DICE = Handful(count=4, sides="F")
SPIN = 3
"""The shifts that make a success significant."""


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
def _four_dice() -> Distribution:
    return odds(str(FOUR_DICE))


def chance_to_reach(bonus: int, target: int) -> Fraction:
    """The chance that one roll plus `bonus` meets or beats `target`."""
    return _four_dice().at_least(target - bonus)


@cache
def chance_of_margin(bonus: int, opposing: int | None, least: int, floor: int | None) -> Fraction:
    """The chance of `least` shifts or more: over a roll at `opposing`, over a fixed `floor`, or over the better one."""
    if opposing is None:
        return chance_to_reach(bonus, (floor or 0) + least)
    theirs = ((opposing + int(dice), chance) for dice, chance in _four_dice().items())
    beaten = (
        chance * chance_to_reach(bonus, max(roll, roll if floor is None else floor) + least) for roll, chance in theirs
    )
    return sum(beaten, Fraction(0))
