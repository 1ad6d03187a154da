"""Sums that keep their parts, so that any number can be explained."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field

from tablewright.engine.model import Id, Model
from tablewright.engine.throws import Face, Mark, Thrown


@dataclass(slots=True, kw_only=True)
class Modifier:
    """One part of a total. Rules select on `type`; people read `source`.

    Like a `Face`, it is made so often that it is a plain class, which the model that holds it validates and stores.
    """

    amount: int
    type: str
    source: str


class Total(Model):
    """A number and how it came about.

    `owner` is the character whose sheet the parts come from. Anyone who may not read that sheet sees the value alone.
    """

    label: str
    owner: Id | None = None
    parts: list[Modifier] = Field(default_factory=list)
    dice: list[Face] = Field(default_factory=list)
    by_hand: bool = False

    @property
    def value(self) -> int:
        value = 0
        for part in self.parts:
            value += part.amount
        return value

    @property
    def bonus(self) -> int:
        """Everything but the dice."""
        return sum(part.amount for part in self.parts if part.type != "dice")

    def copied(self) -> Self:
        """One that can be added to without changing this. Validation makes new lists, far quicker than a deep copy."""
        return self.model_validate(self.__dict__)

    def add(self, amount: int, type: str, source: str) -> Self:
        self.parts.append(Modifier(amount=int(amount), type=type, source=source))
        return self

    def add_any(self, amount: int, type: str, source: str) -> Self:
        """Add a part, unless it is zero and would only be noise."""
        return self.add(amount, type, source) if amount else self

    def set_dice(
        self, thrown: Thrown, amount: int | None = None, *, source: str = "", mark: Callable[[int], Mark] | None = None
    ) -> Self:
        """Put dice first among the parts, in place of any earlier ones. They are worth their sum unless told."""
        dice = Modifier(
            amount=sum(thrown.faces) if amount is None else amount,
            type="dice",
            source=source or f"{len(thrown.faces)}{thrown.die}",
        )
        self.parts = [dice, *(part for part in self.parts if part.type != "dice")]
        self.dice = [Face(die=thrown.die, value=face, mark=mark(face) if mark else "") for face in thrown.faces]
        self.by_hand = thrown.by_hand
        return self


class Sum(Model):
    """A total as it is shown to a seat."""

    label: str
    value: int
    parts: list[Modifier]
    dice: list[Face]
    by_hand: bool

    @classmethod
    def of(cls, total: Total, *, itemised: bool = True) -> Self:
        return cls(
            label=total.label,
            value=total.value,
            parts=[replace(part) for part in total.parts] if itemised else [],
            dice=list(total.dice) if itemised else [],
            by_hand=total.by_hand,
        )
