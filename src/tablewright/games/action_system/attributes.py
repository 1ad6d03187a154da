"""The primary attributes, those derived from them, and the tables that put a score into words or kilograms."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.views import View
from tablewright.games.action_system.names import AttributeId, Name, taken_name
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
    group: Name = Field(title="Its group, such as Body")
    role: Role = Field(default="power", examples=["aptitude"])

    def faults(self, view: View) -> Iterator[str]:
        return taken_name(self.id, view.catalogue[DerivedAttribute], ["usual", "wealth"])

    @property
    def short(self) -> str:
        return self.id.upper()


class DerivedAttribute(Entry):
    """`cost` is in Character Points, and `ceiling` binds a Realistic campaign. The GM's own is `times` a mean `of`."""

    kind = "derived-attributes"
    cost: int = Field(ge=1, le=99, title="Cost of an extra point")
    ceiling: int | None = Field(default=None, ge=0, le=999, title="Most in a Realistic campaign")
    of: list[AttributeId] = Field(default_factory=list, title="The mean of", examples=["Will"])
    times: int = Field(default=1, ge=1, le=10, examples=[2])

    def faults(self, view: View) -> Iterator[str]:
        yield from taken_name(self.id, view.catalogue[Attribute])
        if self.id in view.game.catalogue[DerivedAttribute] and self.of:
            yield "its cost and ceiling can be changed, and its formula cannot."
        if self.id not in view.game.catalogue[DerivedAttribute] and not self.of:
            yield "it needs the attributes that it is the mean “of”."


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
