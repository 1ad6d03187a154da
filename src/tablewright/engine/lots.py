"""Random choices, drawn with the table's own dice so that a seed repeats them."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from tablewright.dice.sources import DiceSource

T = TypeVar("T")


class Lots:
    def __init__(self, dice: DiceSource) -> None:
        self._dice = dice

    def between(self, least: int, most: int) -> int:
        return least + self._dice.throw(range(1, most - least + 2), 1)[0] - 1 if most > least else least

    def one(self, among: Iterable[T]) -> T:
        items = list(among)
        return items[self.between(0, len(items) - 1)]

    def some(self, among: Iterable[T], count: int | None = None) -> list[T]:
        """So many different ones, or as many as there are, in a random order."""
        left = list(among)
        wanted = len(left) if count is None else min(count, len(left))
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(wanted)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.one(item for item, weight in weights.items() for _ in range(weight))
