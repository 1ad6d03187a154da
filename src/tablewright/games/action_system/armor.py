"""Armour, the kinds of blow that it meets, and where on the body they land."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model

DamageType = Literal["blunt", "penetrating", "special"]
DamageForm = Literal["stunning", "lethal", "special"]

TORSO = 10


class Blow(Model):
    """How damage is delivered, and what it leaves. A `pointed` weapon finds its way through a bullet-proof vest."""

    type: DamageType
    form: DamageForm
    pointed: bool = False
    piercing: bool = False

    def __str__(self) -> str:
        return "special" if self.type == self.form else f"{self.type} {self.form}"


class Armor(Entry):
    """`covers` holds rolls on the table of hit locations, or none for the whole body. A plate `adds` to the rest."""

    kind = "armor"
    value: int
    min_str: int = 0
    halved_against: Literal["blunt", "pointed"] | None = None
    covers: list[int] = Field(default_factory=list)
    kilograms: Decimal = Decimal(0)
    adds: bool = False

    def is_halved(self, blow: Blow) -> bool:
        return blow.piercing or self.halved_against == blow.type or (self.halved_against == "pointed" and blow.pointed)

    def stops(self, blow: Blow) -> int:
        """Its Armor Value against this blow. The book does not say how a half rounds, and we round down."""
        return self.value // 2 if self.is_halved(blow) else self.value

    def guards(self, location: int) -> bool:
        return not self.covers or location in self.covers


class Location(Entry):
    """A hit location. `halves` is its multiplier in halves, and `called` the penalty to aim there."""

    kind = "locations"
    rolls: list[int]
    halves: int = 2
    called: int
    sided: bool = False
