"""The dice of one roll as they lie, while modifiers work on them."""

from collections.abc import Callable, Sequence

from tablewright.dice.arithmetic import Value
from tablewright.dice.limits import MOST_DICE, MOST_HANDLING, too_many_dice
from tablewright.dice.sources import DiceSource, Die
from tablewright.errors import TablewrightError

NO_DIE: Die = range(0)
"""Stands for the die of a hand whose members are the totals of a group."""


class Hand:
    """The dice of one term, each known by its place in the order thrown.

    `faces` is what they showed, `values` what modifiers made of that, and `kept` the places that still count.
    """

    __slots__ = ("compounded", "die", "exploded", "faces", "kept", "rerolled", "score", "values")

    def __init__(self, die: Die, faces: Sequence[Value]) -> None:
        self.die = die
        self.faces = [*faces]
        self.values = [*faces]
        self.kept = [*range(len(faces))]
        self.rerolled: list[int] = []
        self.exploded: list[int] = []
        self.compounded: dict[int, list[Value]] = {}
        self.score: Callable[[Value], Value] | None = None

    def add(self, faces: Sequence[int]) -> range:
        """Put more dice in the hand, and give their places."""
        places = range(len(self.faces), len(self.faces) + len(faces))
        self.faces += faces
        self.values += faces
        self.kept += places
        return places

    def discard(self, places: Sequence[int]) -> None:
        gone = set(places)
        self.kept = [place for place in self.kept if place not in gone]

    def kept_values(self) -> list[Value]:
        return [*map(self.values.__getitem__, self.kept)]


class Tray:
    """Throws the dice of one roll, and holds it to the limits. `hands` gains one for each term that is rolled."""

    __slots__ = ("_handling_left", "_source", "hands", "thrown")

    def __init__(self, source: DiceSource, thrown: list[int]) -> None:
        self._source = source
        self._handling_left = MOST_HANDLING
        self.thrown = thrown
        self.hands: list[Hand] = []

    def throw(self, die: Die, count: int) -> list[int]:
        if len(self.thrown) + count > MOST_DICE:
            raise too_many_dice()
        faces = self._source.throw(die, count)
        self.thrown += faces
        return faces

    def handle(self, dice: int) -> None:
        self._handling_left -= dice
        if self._handling_left < 0:
            raise TablewrightError("too-much-work", "This roll has too many modifiers for so many dice.")
