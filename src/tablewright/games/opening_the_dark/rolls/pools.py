"""A pool of ten-sided dice: how it is read, and its exact chances."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal, Self

from tablewright.dice import Distribution, pool
from tablewright.dice.sources import D10
from tablewright.engine.model import Model
from tablewright.engine.throws import Handful, Mark, Thrown
from tablewright.engine.totals import Total

USUAL_FACE = 7
Reroll = Literal["hits", "misses"]


def score(face: int, explode: bool = False, least: int = USUAL_FACE) -> int:
    """7 to 9 is a success and 10 is two, or one and another die where dice explode. A 1 cancels nothing."""
    if face == 10 and not explode:
        return 2
    return 1 if face >= least else 0


def mark(face: int, least: int = USUAL_FACE, *, critical: bool = False) -> Mark:
    return "best" if face == 10 else "good" if face >= least else "bad" if critical and face == 1 else ""


def d10s(count: int, *, explode: bool) -> Handful:
    return Handful(count=count, sides=10, again_on=10 if explode else None)


def _thrown_again(face: int, least: int, reroll: Reroll | None) -> bool:
    return reroll is not None and bool(score(face, least=least)) == (reroll == "hits")


class Pool(Model):
    """`size` counts the dice, and `successes` holds any that were bought until the dice join them.

    `trait` is the rank of the Attribute, or of the only trait, which limits faint hope. `face` is the least that
    succeeds, which only floating Difficulty moves. A `safe` pool is not rolled. Under the Law of Nemesis, the dice
    named by `reroll` are thrown once more.
    """

    size: Total
    successes: Total
    trait: int
    explode: bool = False
    critical: bool = False
    face: int = USUAL_FACE
    safe: bool = False
    reroll: Reroll | None = None

    @property
    def faint(self) -> bool:
        return self.doomed or (self.size.value <= 0 and not self.safe)

    @property
    def hopeless(self) -> bool:
        """Faint hope may not throw more dice than the trait and one ("Zero or Negative Dice")."""
        return self.faint and (self.doomed or 2 - self.size.value > self.trait + 1)

    @property
    def handful(self) -> Handful:
        if self.faint:
            return d10s(0 if self.hopeless else 2 - self.size.value, explode=False)
        return d10s(0 if self.safe else self.size.value, explode=self.explode)

    @property
    def _least(self) -> int:
        return USUAL_FACE if self.faint else self.face

    @property
    def doomed(self) -> bool:
        return "doomed" in [part.type for part in self.size.parts]

    def doom(self, why: str) -> Self:
        """Make it fail without a roll."""
        self.size.add(-self.size.value, "doomed", why)
        self.safe = False
        return self

    def thrown_again(self, face: int) -> bool:
        return _thrown_again(face, self._least, self.reroll)

    def _from_dice(self, faces: Collection[int]) -> int:
        """Faint hope needs every die to succeed, and is then worth only its best die."""
        if self.safe:
            return max(0, self.size.value) // 4
        if not self.faint:
            return sum(score(face, self.explode, self.face) for face in faces)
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
        source, least = "Safe success" if self.safe else "Dice", self._least
        if self.faint:
            source = "No hope" if self.hopeless else "Faint hope"
        if least != USUAL_FACE and not self.safe:
            source += f" of {self.face} or more"
        marking = partial(mark, least=least, critical=self.critical)
        self.successes.set_dice(thrown, self._from_dice(thrown.faces), source=source, mark=marking)
        self.successes.add_any(successes - self.successes.value, "lost", "Lost with the roll")

    def outcome(self, difficulty: int) -> str:
        if self.critical:
            return "critical-failure"
        return "success" if self.successes.value >= difficulty else "failure"

    @property
    def _few_results(self) -> bool:
        return self.faint or self.safe

    def chance_of_at_least(self, successes: int) -> Fraction:
        if self._few_results:
            return sum((chance for (got, _), chance in self._results().items() if got >= successes), Fraction())
        return self._spread().at_least(successes - self.successes.bonus)

    def chance_of_critical(self) -> Fraction:
        return sum((chance for (_, critical), chance in self._results().items() if critical), Fraction())

    def chance_to_beat(self, other: "Pool", *, ties: bool = False) -> Fraction:
        """The chance of more successes than another pool gets or, with `ties`, of as many and at least one."""
        if self._few_results:
            mine = [(got + ties, chance) for (got, _), chance in self._results().items() if got]
            return sum((chance * (1 - other.chance_of_at_least(got)) for got, chance in mine), Fraction())
        if other._few_results:
            theirs = [(max(1, got + 1 - ties), chance) for (got, _), chance in other._results().items()]
            return sum((chance * self.chance_of_at_least(got) for got, chance in theirs), Fraction())
        lead = self.successes.bonus - other.successes.bonus + ties
        both_fail = (1 - self.chance_of_at_least(1)) * (1 - other.chance_of_at_least(1))
        return (self._spread() + lead).against(other._spread()).win - both_fail * ties

    def _spread(self) -> Distribution:
        return _spread(self.size.value, self.explode, self.face, self.reroll)

    def _results(self) -> Mapping[tuple[int, bool], Fraction]:
        """Read from the kinds of face that show. That is all of faint hope, and enough to tell a critical failure."""
        results: dict[tuple[int, bool], Fraction] = {}
        for faces, chance in _hands(self.handful.count, self._least, self.reroll):
            result = self.read(faces)
            results[result] = results.get(result, 0) + chance
        return results


def chance_together(pools: Iterable[Pool], successes: int) -> Fraction:
    """The chance that several pools reach so many successes between them."""
    short = {0: Fraction(1)}
    for each in pools:
        at_least = [each.chance_of_at_least(got) for got in range(max(0, successes) + 1)]
        before, short = short, {}
        for had, chance in before.items():
            for got in range(successes - had):
                short[had + got] = short.get(had + got, 0) + chance * (at_least[got] - at_least[got + 1])
    return 1 - sum(short.values(), Fraction())


def successes_of(count: int, *, explode: bool) -> Distribution:
    """Of dice that are simply counted, as damage dice are."""
    return _spread(count, explode, USUAL_FACE, None)


def _final_faces(least: int, reroll: Reroll | None) -> list[int]:
    """The equally likely ways that one die can end up."""
    if reroll is None:
        return list(D10)
    return [second if _thrown_again(first, least, reroll) else first for first in D10 for second in D10]


@lru_cache(maxsize=256)
def _spread(count: int, explode: bool, least: int, reroll: Reroll | None) -> Distribution:
    finals = _final_faces(least, reroll)
    ways = range(1, len(finals) + 1)
    return pool(count, ways, lambda way: score(finals[way - 1], explode, least), again_on=10 if explode else None)


@lru_cache(maxsize=256)
def _hands(count: int, least: int, reroll: Reroll | None) -> list[tuple[frozenset[int], Fraction]]:
    """The chance of each set of faces that `count` dice can show. One face stands for all its like."""
    finals = _final_faces(least, reroll)
    like = Counter(face if face in (1, 10) else 9 if score(face, least=least) else 2 for face in finals)
    ways = Counter({frozenset[int](): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for hand, weight in before.items():
            for face, alike in like.items():
                ways[hand | {face}] += weight * alike
    return [(hand, Fraction(weight, len(finals) ** count)) for hand, weight in ways.items()]
