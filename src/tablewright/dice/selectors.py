"""Which dice a modifier means: those that show certain faces, or the highest or lowest few."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tablewright.dice.arithmetic import Value
from tablewright.dice.sources import Die

# Each is turned round, so that the number can be bound as its first argument.
_HOLDS: dict[str, Callable[[int, Value], bool]] = {
    "=": operator.eq,
    ">=": operator.le,
    ">": operator.lt,
    "<=": operator.ge,
    "<": operator.gt,
    "parity": lambda remainder, value: value % 2 == remainder,
}
RANKS = ("h", "l")
_ENDS = {"min": 0, "max": -1}


class Criterion(NamedTuple):
    """`sign` is a comparison with `number`, `parity`, or `h` or `l` for that many of the highest or lowest.

    `min` and `max` stand for the end faces of a die whose size is itself still to be rolled.
    """

    sign: str
    number: int = 0

    def on(self, die: Die) -> "Criterion":
        return Criterion("=", die[_ENDS[self.sign]]) if self.sign in _ENDS else self

    def __str__(self) -> str:
        return self.sign if self.sign in _ENDS else f"{self.sign}{self.number}"


class Selector:
    """Picks each die that meets any of its criteria. `matches` tests one face, and knows nothing of rank."""

    __slots__ = ("criteria", "matches", "ranks")

    def __init__(self, *criteria: Criterion) -> None:
        self.criteria = criteria
        self.ranks: list[Criterion] = []
        tests = []
        for criterion in criteria:
            if criterion.sign in RANKS:
                self.ranks.append(criterion)
            elif criterion.sign in _HOLDS:
                tests.append(partial(_HOLDS[criterion.sign], criterion.number))
        self.matches: Callable[[Value], bool] = (
            tests[0] if len(tests) == 1 else lambda value: any(test(value) for test in tests)
        )

    def on(self, die: Die) -> "Selector":
        return Selector(*(criterion.on(die) for criterion in self.criteria))

    def __or__(self, other: "Selector") -> "Selector":
        return Selector(*self.criteria, *other.criteria)

    def pick(self, values: Sequence[Value], among: Sequence[int]) -> list[int]:
        """The places of the dice that are meant. Between equal dice, a rank takes the earlier."""
        if self.ranks and len(self.criteria) == 1:
            sign, count = self.ranks[0]
            return sorted(among, key=values.__getitem__, reverse=sign == "h")[:count]
        matches = self.matches
        picked = [place for place in among if matches(values[place])]
        for rank in self.ranks:
            picked = sorted({*picked, *Selector(rank).pick(values, among)})
        return picked

    def covers(self, die: Die) -> bool:
        """Whether every face matches. On a large die, a face that does not is at an end or beside a number named."""
        if len(die) <= 100:
            return all(map(self.matches, die))
        beside = [criterion.number + step for criterion in self.criteria for step in (-1, 0, 1)]
        return all(self.matches(face) for face in (die[0], die[-1], *beside) if face in die)

    def spell(self, *, bracketed: bool = False, bare_number: bool = False) -> str:
        first = self.criteria[0]
        if bracketed or len(self.criteria) > 1 or first.sign in _ENDS:
            return f"({','.join(str(criterion).removeprefix('=') for criterion in self.criteria)})"
        return str(first.number) if bare_number and first.sign == "=" and first.number >= 0 else str(first)
