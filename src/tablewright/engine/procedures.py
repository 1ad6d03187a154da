"""Exchanges that wait on people: attack, defend, invoke, choose a consequence.

A procedure is a plain record in state with one small method per step. Each step returns what comes next, and
only the step's name is kept, so a restart in mid-exchange loses nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Values
from tablewright.engine.records import Tone
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View

PASS = "pass"
"""The option that lets a window go by. Every window's question has it."""

F = TypeVar("F", bound=Callable[..., Any])


def step(name: str) -> Callable[[F], F]:
    """Give a step or a question the name that saved campaigns know it by."""

    def mark(method: F) -> F:
        method.step_name = name  # type: ignore[attr-defined]
        return method

    return mark


@dataclass(frozen=True, slots=True)
class Question:
    """What a prompt asks. It is worked out afresh from the answerer's view, so it cannot go stale.

    `default` is how the GM's automatic characters answer: a "choice" and any of its fields. Without one the GM is
    asked. A `topic` lets a player make any option without fields a standing answer.
    """

    text: str
    options: Mapping[str, Offer]
    default: Values | None = None
    topic: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    character: Id
    choice: str
    values: Values

    def __getitem__(self, name: str) -> Any:
        return self.values[name]


@dataclass(frozen=True, slots=True)
class Card:
    """What the table is shown of an open procedure."""

    title: str
    sums: Sequence[Total] = ()
    lines: Sequence[str] = ()
    chances: Mapping[str, Fraction] = field(default_factory=dict)


Asking = Callable[[View, Id], Question]
StandIn = Callable[["Procedure", Asking, Id], Answer]
THE_GM: Id = ""
"""Stands in place of a character, where the question is for the GM."""


@dataclass(frozen=True, slots=True)
class Ask:
    """One seat chooses."""

    character: Id
    question: Asking
    then: Callable[[Draft, Answer], "Next"]


@dataclass(frozen=True, slots=True)
class Window:
    """Stays open until everyone has passed.

    Any other answer goes to `each`, which returns `STAY` to go on waiting for the others, or anything else to leave
    the window: a new `Window` gives everyone a fresh chance to react.
    """

    characters: Sequence[Id]
    question: Asking
    each: Callable[[Draft, Answer], "Next"]
    then: Callable[[Draft], "Next"]


@dataclass(frozen=True, slots=True)
class Sealed:
    """Answers are hidden from everyone, the GM included, until the last one is in."""

    characters: Sequence[Id]
    question: Asking
    then: Callable[[Draft, list[Answer]], "Next"]


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice for a character: thrown at once, or asked for if its player rolls by hand. `label` reads after "for"."""

    character: Id
    handful: Handful
    label: str
    then: Callable[[Draft, Thrown], "Next"]


@dataclass(frozen=True, slots=True)
class ThrowTogether:
    handfuls: Mapping[Id, Handful]
    label: str
    then: Callable[[Draft, dict[Id, Thrown]], "Next"]


@dataclass(frozen=True, slots=True)
class Call:
    """Run another procedure to its end, then go on with it in hand."""

    procedure: "Procedure"
    then: Callable[[Draft, Any], "Next"]


class Signal(Enum):
    DONE = auto()
    STAY = auto()


DONE, STAY = Signal.DONE, Signal.STAY

Next = Ask | Window | Sealed | Throw | ThrowTogether | Call | Signal


class Prompt(Model):
    """One character's part in a wait. A sealed answer or thrown dice rest in `answer` until all are in."""

    id: Id
    character: Id
    handful: Handful | None = None
    answer: dict[str, Any] | None = None


class Wait(Model):
    """Where a procedure stands: what it is waiting for, and the names of the steps that follow."""

    mode: Literal["ask", "window", "sealed", "throw", "throw-together", "call"]
    then: str
    question: str = ""
    each: str = ""
    label: str = ""
    prompts: list[Prompt] = Field(default_factory=list)

    @property
    def open(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if prompt.answer is None]


class Procedure(Entity):
    """Subclasses add their data as fields, start in `begin`, and mark every later step and question with `@step`.

    The record may hold secrets. Seats get only its `card` and its questions, which are given their view.
    """

    holds_turn: ClassVar[bool] = False
    """Whether a conflict's turn waits for this to end."""
    decides_order: ClassVar[bool] = False
    """Whether this is dropped when the conflict ends."""

    witnesses: Audience = EVERYONE
    caller: Id | None = None
    wait: Wait | None = None

    def begin(self, draft: Draft) -> Next:
        raise NotImplementedError

    def cast(self) -> Sequence[Id]:
        """The characters involved, who can start nothing else meanwhile."""
        raise NotImplementedError

    def card(self, view: View) -> Card:
        raise NotImplementedError

    def audience(self, view: View) -> Audience:
        return self.witnesses

    def title(self, view: View) -> str:
        return self.card(view).title

    def log(
        self,
        draft: Draft,
        kind: str,
        text: str,
        *,
        sums: Sequence[Total] = (),
        rule: str | None = None,
        tone: Tone = "plain",
    ) -> None:
        """Tell those who can see this procedure."""
        draft.log(kind, text, audience=self.witnesses, sums=sums, rule=rule, tone=tone)

    def named(self, name: str) -> Callable[..., Any]:
        method: Callable[..., Any] = getattr(self, _attribute_of(type(self), name))
        return method


@cache
def _attribute_of(shape: type[Procedure], name: str) -> str:
    for ancestor in shape.__mro__:
        for attribute, member in vars(ancestor).items():
            if getattr(member, "step_name", None) == name:
                return attribute
    raise LookupError(f"{shape.kind} has no step {name!r}")


def name_of(method: Callable[..., Any]) -> str:
    name: str = method.step_name  # type: ignore[attr-defined]
    return name
