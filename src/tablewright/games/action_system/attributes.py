"""The primary attributes, those derived from them, and the tables that put a score into words or kilograms."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.games.action_system.weapons import DamageDice

Role = Literal["power", "aptitude", "resistance"]
ROLES: tuple[Role, ...] = ("power", "aptitude", "resistance")
BODY, MIND = "Body", "Mind"
LOST_WHILE_STUNNED = ("str", "ref", "pre", "int")

Scale = Literal["micro", "human", "mega"]
SCALES: dict[Scale, int] = {"micro": 1, "human": 10, "mega": 100}
"""What one point of STR, TGH, LIF, damage or armour is worth on each scale, in micro points ("Scaling")."""


class Attribute(Entry):
    kind = "attributes"
    group: str
    role: Role

    @property
    def short(self) -> str:
        return self.id.upper()


class DerivedAttribute(Entry):
    """`cost` is in Character Points, and `ceiling` binds a Realistic campaign. The GM's own is `times` a mean `of`."""

    kind = "derived-attributes"
    cost: int
    ceiling: int | None = None
    of: list[str] = Field(default_factory=list)
    times: int = 1


class Strength(Entry):
    """`lift` is in kilograms. Half as much can be carried, and twice as much dragged. `micro` is a scale."""

    kind = "strengths"
    score: Decimal
    lift: Decimal
    damage: DamageDice | None = None
    micro: bool = False


class Speed(Entry):
    kind = "speeds"
    metres: int
    kph: Decimal
    mph: Decimal


class Label(Entry):
    """A word for every score from `least` up to the next label."""

    least: int


class AttributeLabel(Label):
    kind = "attribute-labels"


def label_for(labels: Iterable[Label], score: int) -> str:
    return next((label.name for label in reversed(list(labels)) if label.least <= score), "")


def divide_up(number: int, by: int) -> int:
    return -(-number // by)


def half_up(number: int) -> int:
    return divide_up(number, 2)


def rescaled(points: int, old: Scale, new: Scale) -> int:
    return divide_up(points * SCALES[old], SCALES[new])
