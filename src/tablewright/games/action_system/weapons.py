"""Weapons, the dice that they deal in a given pair of hands, and range."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from tablewright.dice import Distribution, pool
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.armor import Blow, Kilograms
from tablewright.games.action_system.names import Name, SkillId, taken_name

UNARMED = ("punch", "kick")
MOST_DICE = 50
Size = Literal["S", "M", "L"]
REACH: dict[Size, int] = {"S": 1, "M": 2, "L": 3}
"""The distance in metres at which each size of weapon is at its best."""


class DamageDice(Model):
    """`for_strength` is how many of the dice the wielder's STR added, or took away."""

    count: int = Field(title="Dice")
    sides: int = 6
    adds: int = Field(default=0, title="Plus", examples=[2])
    for_strength: int = Field(default=0, title="Dice from STR (leave at 0)")

    @model_validator(mode="before")
    @classmethod
    def _from_notation(cls, data: Any) -> Any:
        if not isinstance(data, str | int):
            return data
        text = re.sub(r"\s", "", str(data)).lower()
        if not (found := re.fullmatch(r"([0-9]{0,3})d([0-9]{0,3})(?:\+([0-9]{1,3}))?", text)):
            raise ValueError("it should be dice, such as 3d6 or 2d6+2")
        return {"count": int(found[1] or 1), "sides": int(found[2] or 6), "adds": int(found[3] or 0)}

    def __str__(self) -> str:
        if self.adds and not self.count:
            return str(self.adds)
        return f"{self.handful}{signed(self.adds) if self.adds else ''}"

    @property
    def handful(self) -> Handful:
        return Handful(count=self.count, sides=self.sides)

    @property
    def most(self) -> int:
        return self.count * self.sides + self.adds

    @property
    def spread(self) -> Distribution:
        return _spread(self.count, self.sides) + self.adds

    def fixed(self, count: int, face: int) -> Self:
        """With so many of the dice set to one face and not thrown."""
        count = min(count, self.count)
        return type(self)(count=self.count - count, sides=self.sides, adds=self.adds + count * face)

    def flat(self) -> Self:
        """Three for each die, and two for a d3 ("Damage (Dmg)")."""
        return self.fixed(self.count, (self.sides + 1) // 2)

    def total(self, thrown: Thrown, source: str, owner: str | None = None) -> Total:
        damage = Total(label="Damage", owner=owner)
        if self.count or not self.adds:
            extra = f"{self.handful} ({signed(self.for_strength)}d6 for STR)" if self.for_strength else ""
            damage.set_dice(thrown, source=extra)
        return damage.add_any(self.adds, "weapon", source)


@cache
def _spread(count: int, sides: int) -> Distribution:
    return pool(count, range(1, sides + 1), int)


def unarmed_dice(strength: int) -> DamageDice:
    """A die for each two points, and +2 for an odd one; STR 1 has only a d3 ("Basic STR Table")."""
    if strength == 1:
        return DamageDice(count=1, sides=3)
    return DamageDice(count=strength // 2, adds=2 * (strength % 2))


class Range(Model):
    """The maximum in metres is `most`, or `per_str` for each point of STR. `modifier` is the book's RMod."""

    most: int = Field(default=0, ge=0, le=999_999, title="Metres", examples=[50])
    per_str: int = Field(default=0, ge=0, le=999, title="Or metres for each point of STR")
    modifier: int = Field(default=0, ge=0, le=30, title="RMod", examples=[2])

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        if not isinstance(data, str | int):
            return data
        text = re.sub(r"\s|[,.](?=\d{3})", "", str(data)).lower()
        if found := re.fullmatch(r"([0-9]{1,6})m?", text):
            return {"most": int(found[1])}
        if found := re.fullmatch(r"str[x×*]([0-9]{1,3})m?|([0-9]{1,3})m?[x×*]?str", text):
            return {"per_str": int(found[1] or found[2])}
        raise ValueError("it should be metres, such as 50 or STR x 5. Leave it out for a melee weapon")

    def maximum(self, strength: int) -> int:
        return self.most or max(1, self.per_str * strength)


class Weapon(Entry):
    """One with no `damage` of its own strikes with the wielder's STR plus `extra_str`. One with no `range` is melee.

    In a turn it fires `shots` single shots, a `burst`, or as many rounds as `automatic`. It holds `ammunition` rounds,
    and takes `reload` turns to fill, or one for a magazine, or one for every so many `loose` rounds.
    """

    kind = "weapons"
    category: Name = "other-weapons"
    skill: SkillId
    specialty: str = Field(default="", max_length=NAME_LENGTH)
    blow: Blow = Field(default=Blow(), examples=["blunt stunning"])
    damage: DamageDice | None = Field(default=None, examples=["3d6"])
    extra_str: int = Field(default=0, ge=0, le=20, title="Extra STR, if it has no damage of its own")
    initiative: int = Field(default=0, ge=-30, le=30, title="Init")
    accuracy: int = Field(default=0, ge=-30, le=30, examples=[1])
    min_str: int = Field(default=0, ge=0, le=99, title="STR minimum", examples=[3])
    size: list[Size] = Field(default_factory=list, max_length=3)
    kilograms: Kilograms = Decimal(0)
    range: Range | None = Field(default=None, examples=["50"])
    range_modifier: int = Field(default=0, ge=0, le=30, title="RMod", exclude=True)
    shots: int = Field(default=1, ge=0, le=20, title="Single shots in a turn")
    burst: int = Field(default=0, ge=0, le=100, title="Rounds in a burst")
    automatic: int = Field(default=0, ge=0, le=100, title="Rounds in a turn on automatic")
    ammunition: int = Field(default=0, ge=0, le=9999, title="Rounds that it holds", examples=[6])
    reload: int = Field(default=0, ge=0, le=999, title="Turns to load")
    loose: int = Field(default=1, ge=1, le=99, title="Loose rounds loaded in a turn")
    disposable: bool = Field(default=False, title="Gone after one use")
    thrown: bool = False
    crew: bool = Field(default=False, title="Served by a crew")
    explosive: bool = False
    piercing: bool = Field(default=False, title="Armour-piercing")

    @model_validator(mode="after")
    def _gather_range(self) -> Self:
        """`range_modifier` is for a spreadsheet, where RMod has a column beside the range."""
        if self.range and self.range_modifier:
            self.range, self.range_modifier = self.range.model_copy(update={"modifier": self.range_modifier}), 0
        return self

    def faults(self, view: View) -> Iterator[str]:
        yield from taken_name(self.id, view.catalogue.of_kind("armor"), ["other"])
        dice, rapid = self.damage, max(self.burst, self.automatic)
        if dice and not (1 <= dice.count <= MOST_DICE and dice.sides == 6 and 0 <= dice.adds <= 99):
            yield f"damage is from 1 to {MOST_DICE} six-sided dice, plus at most 99."
        if dice and dice.for_strength:
            yield "the dice from STR are worked out in play. Leave them at 0."
        if self.range and not self.range.most + self.range.per_str:
            yield "a range needs its metres."
        if self.explosive and not (dice and self.range):
            yield "an explosive needs “damage” and a “range”."
        if rapid and not self.range:
            yield "only a weapon with a “range” fires bursts."
        if 1 in (self.burst, self.automatic):
            yield "a burst, or automatic fire, is at least 2 rounds."
        if not self.shots and not rapid:
            yield "with no single “shots”, it needs a “burst” or “automatic” fire."
        if self.reload and not self.ammunition:
            yield "one that takes turns to load needs “ammunition”, even if only 1."
        if self.id in UNARMED and (self.range or self.disposable or self.counts_rounds):
            yield "everyone has this attack, so it can have no range and cannot be used up."

    @property
    def phrase(self) -> str:
        """Its name as it reads after "with"."""
        name = (
            self.name if self.name[1:2].isupper() or self.name[1:2].isdigit() else self.name[0].lower() + self.name[1:]
        )
        return f"{'an' if self.name[0] in 'AEIOU' else 'a'} {name}"

    @property
    def counts_rounds(self) -> bool:
        return self.ammunition > 1 or self.reload > 0

    def too_heavy_by(self, strength: int) -> int:
        return 0 if self.crew else max(0, self.min_str - strength)

    def dice_for(self, strength: int) -> DamageDice:
        """A die less for each point of STR under the minimum, for bows too. In melee, one more for each point over it.

        The book leaves open whether the loss is one die in all or one a point ("STR Minimum"). We mirror the gain.
        """
        if self.damage is None:
            return unarmed_dice(strength + self.extra_str)
        if self.range and self.skill != "bows":
            return self.damage
        listed = self.damage.count
        extra = max(-listed, min(0 if self.range else listed, strength - self.min_str))
        return DamageDice(count=listed + extra, adds=self.damage.adds if listed + extra else 0, for_strength=extra)


class Distance(Entry):
    """A band of the distance table, which runs `up_to` so many metres."""

    kind = "distances"
    up_to: int
    modifier: int
    extended: bool = False


def distance_modifier(catalogue: Catalogue, metres: int) -> int:
    bands = list(catalogue[Distance].values())
    return next((band for band in bands if metres <= band.up_to), bands[-1]).modifier
