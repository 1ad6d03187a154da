"""Where faces come from: the operating system, a seed, or a person's own dice."""

import random
from collections.abc import Iterable
from typing import Protocol

from tablewright.errors import TablewrightError

Die = range
"""A die is the range of its faces."""

FATE: Die = range(-1, 2)
D6: Die = range(1, 7)
D10: Die = range(1, 11)


def die_name(die: Die) -> str:
    return "dF" if die == FATE else f"d{len(die)}"


class DiceSource(Protocol):
    def throw(self, die: Die, count: int) -> list[int]:
        """The faces of `count` such dice."""


class SeededDice:
    """The same faces for the same seed."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def throw(self, die: Die, count: int) -> list[int]:
        return [self._random.choice(die) for _ in range(count)]


class SystemDice:
    """Unbiased faces from the operating system."""

    def throw(self, die: Die, count: int) -> list[int]:
        return [random.SystemRandom().choice(die) for _ in range(count)]


class GivenDice:
    """Faces that were thrown elsewhere, handed out in order and checked against each die."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._used = 0

    def throw(self, die: Die, count: int) -> list[int]:
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if face not in die:
                raise TablewrightError("bad-face", f"A {die_name(die)} shows {die[0]} to {die[-1]}, never {face}.")
        if len(faces) < count:
            raise TablewrightError(
                "too-few-faces", f"This roll needs {count - len(faces)} more {die_name(die)} than the faces given."
            )
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that no die asked for."""
        if self._used < len(self._faces):
            raise TablewrightError(
                "too-many-faces", f"This roll throws {self._used} dice, but {len(self._faces)} faces were given."
            )


def read_faces(text: str) -> list[int]:
    """Read faces as people type them: `6,4,6`, `6 4 6`, `+,0,-`."""
    signs = {"+": 1, "-": -1}
    words = text.replace("−", "-").replace(",", " ").split()
    try:
        return [signs[word] if word in signs else int(word) for word in words]
    except ValueError:
        raise TablewrightError("bad-face", "Give each face as a number, with commas or spaces between.") from None
