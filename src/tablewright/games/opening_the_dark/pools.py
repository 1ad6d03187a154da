"""A pool of ten-sided dice: how it is read, and its exact chances."""

from collections import Counter
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache, partial

from tablewright.dice import Distribution, pool
from tablewright.dice.sources import D10
from tablewright.engine.model import Model
from tablewright.engine.throws import Handful, Mark, Thrown
from tablewright.engine.totals import Total


def score(face: int, explode: bool = False) -> int:
    """7 to 9 is a success and 10 is two, or one and another die where dice explode. A 1 cancels nothing."""
    if face == 10 and not explode:
        return 2
    return 1 if face >= 7 else 0


def mark(face: int) -> Mark:
    return "best" if face == 10 else "good" if score(face) else ""


def _mark_critical(face: int) -> Mark:
    return "bad" if face == 1 else mark(face)


def d10s(count: int, *, explode: bool) -> Handful:
    return Handful(count=count, sides=10, again_on=10 if explode else None)


class Pool(Model):
    """`size` counts the dice, and `successes` holds any that were bought until the dice join them.

    `trait` is the rank of the Attribute, or of the only trait, which limits faint hope.
    """

    size: Total
    successes: Total
    trait: int
    explode: bool = False
    critical: bool = False

    @property
    def faint(self) -> bool:
        return self.size.value <= 0

    @property
    def hopeless(self) -> bool:
        """Faint hope may not throw more dice than the trait and one ("Zero or Negative Dice")."""
        return self.faint and 2 - self.size.value > self.trait + 1

    @property
    def handful(self) -> Handful:
        if self.faint:
            return d10s(0 if self.hopeless else 2 - self.size.value, explode=False)
        return d10s(self.size.value, explode=self.explode)

    def _from_dice(self, faces: Collection[int]) -> int:
        """Faint hope needs every die to succeed, and is then worth only its best die."""
        if not self.faint:
            return sum(score(face, self.explode) for face in faces)
        return max(map(score, faces)) if faces and all(map(score, faces)) else 0

    def read(self, faces: Collection[int]) -> tuple[int, bool]:
        """The successes, and whether this is a critical failure: a 1 with no success, or any 1 on faint hope.

        The book does not say how Will meets a critical failure. Its success counts like any other, so it averts one
        on a normal pool and not on faint hope.
        """
        if self.hopeless:
            return 0, False
        successes = self._from_dice(faces) + self.successes.bonus
        critical = 1 in faces and (self.faint or not successes)
        return 0 if critical else successes, critical

    def settle(self, thrown: Thrown) -> None:
        successes, self.critical = self.read(thrown.faces)
        source = "No hope" if self.hopeless else "Faint hope" if self.faint else "Dice"
        marking = _mark_critical if self.critical else mark
        self.successes.set_dice(thrown, self._from_dice(thrown.faces), source=source, mark=marking)
        self.successes.add_any(successes - self.successes.value, "lost", "Lost with the roll")

    def outcome(self, difficulty: int) -> str:
        if self.critical:
            return "critical-failure"
        return "success" if self.successes.value >= difficulty else "failure"

    def chance_of_at_least(self, successes: int) -> Fraction:
        if self.faint:
            return sum((chance for (got, _), chance in self._faint_results().items() if got >= successes), Fraction())
        return _spread(self.size.value, self.explode).at_least(successes - self.successes.bonus)

    def chance_of_critical(self) -> Fraction:
        if self.faint:
            return sum((chance for (_, critical), chance in self._faint_results().items() if critical), Fraction())
        misses = [face for face in D10 if not score(face)]
        return sum((chance for faces, chance in _hands(self.size.value, *misses) if self.read(faces)[1]), Fraction())

    def chance_to_beat(self, other: "Pool") -> Fraction:
        """The chance of more successes than another pool gets."""
        if self.faint:
            mine = self._faint_results().items()
            return sum((chance * (1 - other.chance_of_at_least(got)) for (got, _), chance in mine), Fraction())
        if other.faint:
            theirs = other._faint_results().items()
            return sum((chance * self.chance_of_at_least(got + 1) for (got, _), chance in theirs), Fraction())
        lead = self.successes.bonus - other.successes.bonus
        return (_spread(self.size.value, self.explode) + lead).against(_spread(other.size.value, other.explode)).win

    def _faint_results(self) -> Mapping[tuple[int, bool], Fraction]:
        results: dict[tuple[int, bool], Fraction] = {}
        for faces, chance in _hands(self.handful.count, *D10):
            result = self.read(faces)
            results[result] = results.get(result, 0) + chance
        return results


@lru_cache(maxsize=256)
def _spread(count: int, explode: bool) -> Distribution:
    return pool(count, D10, partial(score, explode=explode), again_on=10 if explode else None)


@lru_cache(maxsize=256)
def _hands(count: int, *faces: int) -> list[tuple[frozenset[int], Fraction]]:
    """The chance of each set of faces that `count` dice can show, among these. One face stands for all its like."""
    like = {face: next(one for one in faces if (score(one), one == 1) == (score(face), face == 1)) for face in faces}
    ways = Counter({frozenset[int](): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for hand, weight in before.items():
            for face in like.values():
                ways[hand | {face}] += weight
    return [(hand, Fraction(weight, len(D10) ** count)) for hand, weight in ways.items()]
