"""Armour, the kinds of blow that it meets, and where on the body they land."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import ConfigDict, Field, model_validator

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.action_system.names import taken_name

DamageType = Literal["blunt", "penetrating", "special"]
DamageForm = Literal["stunning", "lethal", "special"]

TORSO = 10
TYPE_LETTERS = {"b": "blunt", "p": "penetrating", "sp": "special"}
FORM_LETTERS = {"s": "stunning", "l": "lethal", "sp": "special"}

Kilograms = Annotated[Decimal, Field(ge=0, le=100_000, decimal_places=3)]


class Blow(Model):
    """How damage is delivered, and what it leaves. A `pointed` weapon finds its way through a bullet-proof vest."""

    model_config = ConfigDict(frozen=True)
    type: DamageType = Field(default="penetrating", examples=["blunt"])
    form: DamageForm = Field(default="lethal", examples=["stunning"])
    pointed: bool = False
    piercing: bool = Field(default=False, title="Halves armour")

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        """Such as “blunt stunning” or “pointed”, or the B/S of the book's tables."""
        if not isinstance(data, str):
            return data
        words = re.findall(r"[^\s/,]+", data.lower())
        if len(words) >= 2 and words[0] in TYPE_LETTERS and words[1] in FORM_LETTERS:
            words[:2] = TYPE_LETTERS[words[0]], FORM_LETTERS[words[1]]
        types, forms = ({word for word in words if word in get_args(each)} for each in (DamageType, DamageForm))
        types, forms = types - {"special"} or types, forms - {"special"} or forms
        if len(types) > 1 or len(forms) > 1 or set(words) - {*types, *forms, "special", "pointed"}:
            raise ValueError("it should be a type and a form of damage, such as “blunt stunning” or “P/L”")
        return {"type": min(types or {"penetrating"}), "form": min(forms or {"lethal"}), "pointed": "pointed" in words}

    def __str__(self) -> str:
        return "special" if self.type == self.form else f"{self.type} {self.form}"


class Armor(Entry):
    """`covers` holds rolls on the table of hit locations, or none for the whole body. A plate `adds` to the rest."""

    kind = "armor"
    value: int = Field(ge=0, le=999, title="Armor Value")
    min_str: int = Field(default=0, ge=0, le=99, title="STR minimum", examples=[3])
    halved_against: Literal["blunt", "pointed"] | None = Field(default=None, examples=["blunt"])
    covers: list[Annotated[int, Field(ge=3, le=18)]] = Field(default_factory=list, max_length=16, title="Hit locations")
    kilograms: Kilograms = Field(default=Decimal(0), examples=[2])
    adds: bool = Field(default=False, title="Adds to other armour")

    def faults(self, view: View) -> Iterator[str]:
        return taken_name(self.id, view.catalogue.of_kind("weapons"), ["other"])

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
