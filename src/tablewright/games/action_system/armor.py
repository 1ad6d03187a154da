"""Armour, and the kinds of blow that it meets."""

from typing import Literal

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model

DamageType = Literal["blunt", "penetrating"]
DamageForm = Literal["stunning", "lethal"]


class Blow(Model):
    """How damage is delivered, and what it leaves. A `pointed` weapon finds its way through a bullet-proof vest."""

    type: DamageType
    form: DamageForm
    pointed: bool = False

    def __str__(self) -> str:
        return f"{self.type} {self.form}"


class Armor(Entry):
    kind = "armor"
    value: int
    min_str: int
    halved_against: Literal["blunt", "pointed"] | None = None

    def is_halved(self, blow: Blow) -> bool:
        return self.halved_against == blow.type or (self.halved_against == "pointed" and blow.pointed)

    def stops(self, blow: Blow) -> int:
        """Its Armor Value against this blow. The book does not say how a half rounds, and we round down."""
        return self.value // 2 if self.is_halved(blow) else self.value
