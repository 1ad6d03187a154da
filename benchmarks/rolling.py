"""Rolling beside d20, in its own dialect, through each library's `roll(text).total`."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, repeat
from statistics import geometric_mean
from time import process_time

import d20

from benchmarks.tables import figure, heading, row, times
from tablewright import roll
from tablewright.dice.sources import SeededDice

ROUNDS = 25
ROLLS = 400

EXPRESSIONS = ["1d20+5", "3d6+2", "8d6+3", "2d20kh1+5", "4d6kh3+1", "2d6ro<3+4", "10d6e6+1", "1d8+2d6+4", "100d6+1"]

Roller = Callable[[Sequence[str]], object]


def ours_seeded(texts: Sequence[str]) -> object:
    dice = SeededDice(1)
    return [roll(text, dialect="avrae", source=dice).total for text in texts]


def ours_seeded_each_time(texts: Sequence[str]) -> object:
    return [roll(text, dialect="avrae", seed=seed).total for seed, text in enumerate(texts)]


def ours(texts: Sequence[str]) -> object:
    return [roll(text, dialect="avrae").total for text in texts]


def theirs(texts: Sequence[str]) -> object:
    """d20 always uses Python's seeded generator."""
    return [d20.roll(text).total for text in texts]


def theirs_seeded_each_time(texts: Sequence[str]) -> object:
    return [random.seed(seed) or d20.roll(text).total for seed, text in enumerate(texts)]


def variations(expression: str) -> Iterator[str]:
    """Rolls of the same shape, no two alike: dice of 6 to 20 sides, and another number at the end."""
    for number in count(10):
        yield re.sub(r"d\d+", f"d{6 + number % 15}", expression).rpartition("+")[0] + f"+{number}"


def race(first: Roller, second: Roller, texts: Iterator[str]) -> tuple[float, float]:
    """The best microseconds a roll of each, over rounds taken in turn."""
    spent: dict[Roller, list[float]] = {first: [], second: []}
    for _ in range(ROUNDS):
        batch = [next(texts) for _ in range(ROLLS)]
        for roller, rounds in spent.items():
            start = process_time()
            roller(batch)
            rounds.append((process_time() - start) / ROLLS * 1e6)
    return min(spent[first]), min(spent[second])


def main() -> None:
    heading("Expression", "One seed", "A seed a roll", "Operating system", "Never seen before")
    ratios = []
    for expression in EXPRESSIONS:
        same = repeat(expression)
        results = [
            race(ours_seeded, theirs, same),
            race(ours_seeded_each_time, theirs_seeded_each_time, same),
            race(ours, theirs, same),
            race(ours, theirs, variations(expression)),
        ]
        ratios.append([peer / mine for mine, peer in results])
        row(f"`{expression}`", *(f"{figure(mine)} µs, {times(peer / mine)}" for mine, peer in results))
    row("**Geometric mean**", *(f"**{times(geometric_mean(column))}**" for column in zip(*ratios, strict=True)))


if __name__ == "__main__":
    main()
