"""How characters fight when nobody plays them, and what a forecast needs to know of a game.

Tactics only choose. They send the commands and give the answers that a person could, and the rules do the rest.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Generic, Literal, TypeVar

from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.procedures import PASS, Procedure
from tablewright.engine.views import View

C = TypeVar("C", bound=Character)

Stance = Literal["steady", "cautious", "all-out"]
Aim = Literal["spread", "focus-fire"]
Spending = Literal["spend", "save", "hoard"]

Whim = Callable[[int], int]
"""One of so many equally likely choices, counted from 0. It is kept apart from the dice."""

PASSING: Values = {"choice": PASS}


@dataclass(frozen=True, slots=True)
class Orders:
    """One side's tactics. A side may `spend` points to hurt and to survive, `save` them to survive, or `hoard` them."""

    stance: Stance = "steady"
    aim: Aim = "spread"
    spending: Spending = "spend"


@dataclass(frozen=True, slots=True)
class Ending:
    """One way for an attack's dice to fall, with the rule that then lands it. A miss has none."""

    chance: Fraction
    land: Callable[[Draft], None] | None = None


@dataclass(frozen=True, slots=True)
class Chain:
    """One attack, worked out exactly. What the `endings` leave of certainty is dice that explode beyond the listing."""

    attack: str
    assumes: str
    endings: Sequence[Ending]
    steps: Mapping[str, Fraction] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A way that a game has to settle the whole fight in one roll, with the exact chance of each outcome."""

    name: str
    assumes: str
    chances: Mapping[str, Fraction]


@dataclass(frozen=True, slots=True)
class Manner:
    """A game's own words for a report: its `points`, its lasting `harm`, and a step of an opponent's `quality`.

    `meanings` says what each stance and way of spending does in this game, and `unused` what no tactics ever do.
    """

    points: str
    harm: str
    quality: str
    meanings: Mapping[Stance | Spending, str]
    unused: Sequence[str]
    caveat: str = ""


class Tactics(Generic[C]):
    """Plays one side of one fight. `opening` is the scene before any fight, so what is read from it may be cached."""

    manner: ClassVar[Manner]

    def __init__(self, view: View, opening: View, nature: str, orders: Orders, whim: Whim) -> None:
        self.view = view
        self.opening = opening
        self.nature = nature
        self.orders = orders
        self.whim = whim

    def act(self, actor: C, foes: Sequence[C]) -> Command | None:
        """What to do with a turn, with every blank filled in as its offer would. None lets the turn go by."""
        raise NotImplementedError

    def answer(self, procedure: Procedure, question: str, character: Id) -> Values | None:
        """The answer to the question of this step name, or None for the one that an automatic character gives."""
        return None

    def target(self, foes: Sequence[C]) -> C:
        if len(foes) > 1 and self.orders.aim == "focus-fire":
            return min(foes, key=self.stamina)
        return foes[self.whim(len(foes))] if len(foes) > 1 else foes[0]

    def stamina(self, character: C) -> int:
        """Roughly how much more it takes to put someone down."""
        raise NotImplementedError

    def points(self, character: C) -> int:
        raise NotImplementedError

    def harm(self, character: C) -> int:
        """A measure that rises with any harm which outlasts the fight."""
        raise NotImplementedError

    def chain(self, attacker: C, target: C) -> Chain:
        """The attack that `act` would open with, where no points are spent and there is no turn order."""
        raise NotImplementedError

    def result(self, before: C, after: C) -> tuple[int, str]:
        """What an attack did to its target: a rank, in which worse is higher, and words that follow their name."""
        raise NotImplementedError

    def shortcut(self, sides: Sequence[Sequence[C]]) -> Shortcut | None:
        return None

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        """Take out of the scene whatever tactics cannot work with, as `unused` says."""

    @classmethod
    def improve(cls, view: View, character: C, steps: int) -> None:
        """Make a character better at fighting, or worse."""
        raise NotImplementedError

    @classmethod
    def heads(cls, character: C) -> int | None:
        """How many there are, where one sheet stands for a group."""
        return None

    @classmethod
    def set_heads(cls, character: C, heads: int) -> None:
        raise NotImplementedError
