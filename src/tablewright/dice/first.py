"""Plain sums of dice, and pools."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from tablewright.dice.sources import FATE, DiceSource, Die, GivenDice, SeededDice, SystemDice
from tablewright.errors import TablewrightError


class Distribution:
    def __init__(self, weights: dict[int, int], denominator: int) -> None:
        self._weights, self._denominator = weights, denominator

    def items(self) -> list[tuple[int, Fraction]]:
        return [(value, self.probability(value)) for value in sorted(self._weights)]

    def probability(self, value: int) -> Fraction:
        return Fraction(self._weights.get(value, 0), self._denominator)

    def at_most(self, value: int) -> Fraction:
        return Fraction(sum(w for v, w in self._weights.items() if v <= value), self._denominator)

    def at_least(self, value: int) -> Fraction:
        return 1 - self.at_most(value - 1)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(v * w for v, w in self._weights.items()), self._denominator)

    @property
    def tail(self) -> Fraction:
        return 1 - Fraction(sum(self._weights.values()), self._denominator)

    def against(self, other: "Distribution") -> tuple[Fraction, Fraction, Fraction]:
        lead = self - other
        return lead.at_least(1), lead.probability(0), lead.at_most(-1)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        if isinstance(other, int):
            other = Distribution({other: 1}, 1)
        weights: Counter[int] = Counter()
        for a, x in self._weights.items():
            for b, y in other._weights.items():
                weights[a + b] += x * y
        return Distribution(weights, self._denominator * other._denominator)

    __radd__ = __add__

    def __neg__(self) -> "Distribution":
        return Distribution({-v: w for v, w in self._weights.items()}, self._denominator)

    def __sub__(self, other: "Distribution | int") -> "Distribution":
        return self + -other

    def __rsub__(self, other: int) -> "Distribution":
        return -self + other


def pool(
    count: int,
    die: Die,
    score: Callable[[int], int],
    *,
    again_on: int | None = None,
    added_score: Callable[[int], int] | None = None,
) -> Distribution:
    one = Distribution({}, 1)
    for scoring in [added_score or score] * (0 if again_on is None else 12) + [score]:
        weights: Counter[int] = Counter()
        for face in die:
            weights.update((one + scoring(face))._weights if face == again_on else {scoring(face): one._denominator})
        one = Distribution(weights, one._denominator * len(die))
    return sum([one] * count, Distribution({0: 1}, 1))


@dataclass(frozen=True)
class Roll:
    total: int
    notation: str


def _terms(expr: str) -> list[tuple[int, int, Die | None]]:
    text = expr.replace(" ", "").lower()
    if not re.fullmatch(r"[-+]?(\d{0,3}d(f|[1-9]\d?)|\d+)([-+](\d{0,3}d(f|[1-9]\d?)|\d+))*", text):
        raise TablewrightError("bad-notation", "That is not a sum of dice.")
    return [
        (-1 if sign == "-" else 1, int(n or 1), None if not s else FATE if s == "f" else range(1, int(s) + 1))
        for sign, n, s in re.findall(r"([-+]?)(?=[\dd])(\d*)(?:d(f|\d+))?", text)
    ]


def odds(expr: str, *, dialect: str = "native") -> Distribution:
    total = Distribution({0: 1}, 1)
    for sign, count, die in _terms(expr):
        term = count if die is None else pool(count, die, int)
        total += term if sign > 0 else -term
    return total


def roll(
    expr: str,
    *,
    dialect: str = "native",
    seed: int | None = None,
    faces: Iterable[int] | None = None,
    source: DiceSource | None = None,
) -> Roll:
    source = source or (GivenDice(faces) if faces is not None else SystemDice() if seed is None else SeededDice(seed))
    return Roll(sum(s * (n if die is None else sum(source.throw(die, n))) for s, n, die in _terms(expr)), expr)
