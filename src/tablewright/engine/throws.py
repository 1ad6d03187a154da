"""Dice as a game asks for them, and as they fell."""

from dataclasses import dataclass
from typing import Literal

from tablewright.dice.sources import FATE, DiceSource, Die, GivenDice, die_name
from tablewright.engine.model import Model

Mark = Literal["", "good", "best", "bad", "dropped"]


@dataclass(slots=True, kw_only=True)
class Face:
    """One die as it lies. `mark` tells the page how to draw it."""

    die: str
    value: int
    mark: Mark = ""


class Thrown(Model):
    """Faces in the order thrown: the handful first, then any dice that it earned."""

    die: str
    faces: list[int]
    by_hand: bool = False


class Handful(Model):
    """Dice to throw together. Each one that shows `again_on` earns another, without limit."""

    count: int
    sides: int | Literal["F"]
    again_on: int | None = None

    @property
    def die(self) -> Die:
        return FATE if self.sides == "F" else range(1, self.sides + 1)

    def __str__(self) -> str:
        return f"{self.count}{die_name(self.die)}"

    def throw(self, dice: DiceSource) -> Thrown:
        faces: list[int] = []
        die, owed = self.die, self.count
        while owed:
            fallen = dice.throw(die, owed)
            faces += fallen
            owed = 0 if self.again_on is None else fallen.count(self.again_on)
        return Thrown(die=die_name(die), faces=faces)

    def read(self, faces: list[int]) -> Thrown:
        """Accept faces from someone's own dice, if this handful could have shown them."""
        given = GivenDice(faces)
        thrown = self.throw(given)
        given.finish()
        return thrown.model_copy(update={"by_hand": True})
