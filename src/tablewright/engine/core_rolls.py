"""A game's basic roll on its own, with no campaign: what `tablewright resolve` and the Odds page run."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from tablewright.dice.sources import DiceSource
from tablewright.engine.fields import Field, Flag, Number
from tablewright.engine.offers import Values, checked
from tablewright.engine.totals import Total


@dataclass(frozen=True, slots=True)
class Resolution:
    outcome: str
    total: Total
    margin: int


@dataclass(frozen=True, slots=True)
class Axis:
    """An option, and the values of it that a grid of chances runs through."""

    option: str
    values: Sequence[int | str]


class CoreRoll:
    """Its methods are given checked values for its `options`, and call the same functions as the table's rules.

    An outcome whose name ends in "success" counts as one.
    """

    id: ClassVar[str]
    mode: ClassVar[str] = ""
    """Names the roll in place of the game, where a game has more than one."""
    required: ClassVar[tuple[str, ...]]
    rows: ClassVar[Axis]
    columns: ClassVar[Axis]

    def options(self) -> Sequence[Field]:
        raise NotImplementedError

    def read(self, typed: Mapping[str, str | bool | None]) -> Values:
        """Checked values, from options as they are typed on a command line or in an address."""
        return checked(self.options(), {field.name: _value(field, typed.get(field.name)) for field in self.options()})

    def resolve(self, values: Values, dice: DiceSource) -> Resolution:
        raise NotImplementedError

    def chances(self, values: Values) -> Mapping[str, Fraction]:
        """The exact chance of every outcome."""
        raise NotImplementedError

    def at_least(self, values: Values, total: int) -> Fraction:
        """The exact chance that the roll comes to `total` or more."""
        raise NotImplementedError

    def span(self, values: Values) -> range:
        """The totals worth charting: all of them, or the likely ones where dice explode."""
        raise NotImplementedError


def _value(field: Field, typed: str | bool | None) -> object:
    if not isinstance(typed, str):
        return typed
    text = typed.strip().replace("−", "-").lower()
    if isinstance(field, Flag):
        return {"true": True, "false": False}.get(text, text)
    return int(text) if isinstance(field, Number) and re.fullmatch(r"[-+]?\d{1,9}", text) else text
