"""Where faces come from: the operating system, a seed, or a person's own dice."""

import os
import re
import threading
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import blake2b
from itertools import islice
from struct import iter_unpack
from typing import Protocol
from weakref import WeakSet

from tablewright.dice.typography import plain
from tablewright.errors import TablewrightError

Die = range
"""A die is the range of its faces."""

FATE: Die = range(-1, 2)
TENS: Die = range(0, 100, 10)
D6: Die = range(1, 7)
D10: Die = range(1, 11)


def die_name(die: Die) -> str:
    return "dF" if die == FATE else "dT" if die == TENS else f"d{len(die)}"


class DiceSource(Protocol):
    def throw(self, die: Die, count: int) -> list[int]:
        """The faces of `count` such dice."""


@cache
def _byte_faces(die: Die) -> tuple[bytes, bytes]:
    """The face that each byte stands for, and the bytes past the last whole run of faces, which would favour some."""
    run = bytes(face % 256 for face in die)
    return (run * 256)[:256], bytes(range(256 - 256 % len(die), 256))


class _RandomDice:
    """Makes faces of random bytes, a block at a time, and keeps a stock of them for each kind of die."""

    _stocks: dict[Die, Iterator[int]]

    def _block(self) -> bytes:
        raise NotImplementedError

    def throw(self, die: Die, count: int) -> list[int]:
        stock = self._stocks.get(die)
        faces = [*islice(stock, count)] if stock else []
        while len(faces) < count:
            if len(die) > 255:
                return self._throw_large(die, count)
            table, unfair = _byte_faces(die)
            block = self._block().translate(table, unfair)
            stock = self._stocks[die] = iter(block if die.start >= 0 else memoryview(block).cast("b"))
            faces += islice(stock, count - len(faces))
        return faces

    def _throw_large(self, die: Die, count: int) -> list[int]:
        fair = 2**64 - 2**64 % len(die)
        faces: list[int] = []
        while len(faces) < count:
            draws = islice(iter_unpack(">Q", self._block()), count - len(faces))
            faces += [die[draw % len(die)] for (draw,) in draws if draw < fair]
        return faces


class SystemDice(_RandomDice, threading.local):
    """Unbiased faces from the operating system. Each thread has its own stock, and a forked process starts afresh."""

    def __init__(self) -> None:
        self._stocks = {}
        _SYSTEM_DICE.add(self)

    def _block(self) -> bytes:
        return os.urandom(512)


def _forget_stocks() -> None:
    for dice in _SYSTEM_DICE:
        dice._stocks = {}


_SYSTEM_DICE: WeakSet[SystemDice] = WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_stocks)


class SeededDice(_RandomDice):
    """The same faces for the same seed, on every machine and every version of Python.

    The bytes are hashes of the seed and a counter, which start far more quickly than `random.Random` does.
    """

    def __init__(self, seed: int) -> None:
        self._stocks = {}
        self._seed = seed
        self._blocks = 0

    def _block(self) -> bytes:
        self._blocks += 1
        return blake2b(b"%x %x" % (self._seed, self._blocks)).digest()


class GivenDice:
    """Faces that were thrown elsewhere, handed out in order and checked against each die."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._used = 0
        if any(type(face) is not int or face.bit_length() > 64 for face in self._faces):
            raise TablewrightError("bad-face", "Each face must be a whole number that a die can show.")

    def throw(self, die: Die, count: int) -> list[int]:
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if face not in die:
                shown = f"{die[0]} to {die[-1]}{' in tens' if die == TENS else ''}"
                raise TablewrightError("bad-face", f"A {die_name(die)} shows {shown}, never {face}.")
        if len(faces) < count:
            raise TablewrightError(
                "too-few-faces", f"This roll needs {count - len(faces)} more {die_name(die)} than the faces given."
            )
        self._used += count
        return faces

    def finish(self) -> None:
        """Refuse faces that no die asked for."""
        if self._used < len(self._faces):
            thrown = "1 die" if self._used == 1 else f"{self._used} dice"
            given = "1 face was" if len(self._faces) == 1 else f"{len(self._faces)} faces were"
            raise TablewrightError("too-many-faces", f"This roll throws {thrown}, but {given} given.")


def read_faces(text: str) -> list[int]:
    """Read faces as people type them: `6,4,6`, `6 4 6`, `-1 0 +1`, `+,0,-` or `+-0+`.

    After `d6:`, they are ordinary dice standing in for Fate dice: 1 and 2 are a minus, 5 and 6 a plus.
    """
    if stand_ins := re.fullmatch(r"\s*d6\s*:([^:]*)", plain(text), re.IGNORECASE):
        if not re.fullmatch(r"[1-6,\s]*", stand_ins[1]):
            raise TablewrightError("bad-face", "After “d6:”, give each face as a number from 1 to 6.")
        return [(int(face) - 1) // 2 - 1 for face in re.findall("[1-6]", stand_ins[1])]
    faces = []
    for word in plain(text).replace(",", " ").split():
        if not word.strip("+-0"):
            faces += ["-0+".index(sign) - 1 for sign in word]
        elif re.fullmatch(r"[-+]?[0-9]{1,12}", word):
            faces.append(int(word))
        else:
            raise TablewrightError("bad-face", "Give each face as a number, with commas or spaces between.")
    return faces
