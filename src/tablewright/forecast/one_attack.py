"""One attack, exactly. The game gives the chance of each way for the dice to fall, and its rules land each one."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from tablewright.engine import execution
from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.tactics import Orders
from tablewright.errors import Refusal
from tablewright.forecast.fights import Arena, Setup
from tablewright.forecast.scenes import Scene, drop_exchanges

PLAIN = Orders(spending="hoard")
MISS = (-1, "is not hit")


@dataclass(frozen=True, slots=True)
class OneAttack:
    """`results` follow the target's name, mildest first. `tail` is what exploding dice leave unlisted."""

    attacker: str
    target: str
    attack: str
    assumes: str
    steps: dict[str, Fraction]
    results: dict[str, Fraction]
    tail: Fraction


class _EveryWhim:
    """A whim that takes, over repeated plays, every path through the choices that it is asked to make."""

    def __init__(self) -> None:
        self._path: list[tuple[int, int]] = []
        self._depth = 0

    def __call__(self, choices: int) -> int:
        if self._depth == len(self._path):
            self._path.append((0, choices))
        self._depth += 1
        return self._path[self._depth - 1][0]

    def plays(self) -> Iterator[None]:
        while True:
            self._depth = 0
            yield
            while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
                self._path.pop()
            if not self._path:
                return
            self._path[-1] = (self._path[-1][0] + 1, self._path[-1][1])

    @property
    def chance(self) -> Fraction:
        return Fraction(1, prod(choices for _, choices in self._path))


def out_of_turn(scene: Scene) -> Arena:
    """The scene with its wounds and conditions, but with no turn order and nothing under way."""

    def rule(draft: Draft) -> None:
        drop_exchanges(draft, lambda _: True)
        draft.remove("conflict")

    return Arena(Setup(scene.changed(rule), (PLAIN, PLAIN)))


def one_attack(scene: Scene, attacker: Id, target: Id) -> OneAttack:
    arena, whim = out_of_turn(scene), _EveryWhim()
    by, on = (arena.opening.need(Character, id) for id in (attacker, target))
    if by.id == on.id:
        raise Refusal("illegal-value", f"{by.name} needs somebody else to attack.")
    for each in (by, on):
        if each.out:
            raise Refusal("out-of-action", f"{each.name} is {each.out} already.")
    chain = arena.tactics(arena.opening, arena.opening, scene.nature, PLAIN, whim).chain(by, on)
    chances: defaultdict[str, Fraction] = defaultdict(Fraction)
    ranks: dict[str, int] = {}
    for ending in (each for each in chain.endings if each.chance):
        for _ in whim.plays():
            rank, words = MISS
            if ending.land:
                rehearsal, fight = arena.rehearsal(0, whim)
                ending.land(rehearsal)
                execution.carry_on(rehearsal)
                fight.settle()
                rank, words = fight.sides[on.side].result(on, rehearsal.view.need(Character, target))
            chances[words] += ending.chance * whim.chance
            ranks[words] = min(rank, ranks.get(words, rank))
    results = {words: chances[words] for words in sorted(ranks, key=ranks.__getitem__)}
    tail = 1 - sum(results.values(), Fraction())
    return OneAttack(by.name, on.name, chain.attack, chain.assumes, dict(chain.steps), results, tail)
