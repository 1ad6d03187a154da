"""Weapons, the dice that they deal in a given pair of hands, and range."""

from decimal import Decimal
from functools import cache
from typing import Literal, Self

from pydantic import Field

from tablewright.dice import Distribution, pool
from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.model import Model
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.wording import signed
from tablewright.games.action_system.armor import Blow

UNARMED = ("punch", "kick")
Size = Literal["S", "M", "L"]
REACH: dict[Size, int] = {"S": 1, "M": 2, "L": 3}
"""The distance in metres at which each size of weapon is at its best."""


class DamageDice(Model):
    """`for_strength` is how many of the dice the wielder's STR added, or took away."""

    count: int
    sides: int = 6
    adds: int = 0
    for_strength: int = 0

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

    most: int = 0
    per_str: int = 0
    modifier: int = 0

    def maximum(self, strength: int) -> int:
        return self.most or max(1, self.per_str * strength)


class Weapon(Entry):
    """One with no `damage` of its own strikes with the wielder's STR plus `extra_str`. One with no `range` is melee.

    In a turn it fires `shots` single shots, a `burst`, or as many rounds as `automatic`. It holds `ammunition` rounds,
    and takes `reload` turns to fill, or one for a magazine, or one for every so many `loose` rounds.
    """

    kind = "weapons"
    category: str
    skill: str
    specialty: str = ""
    blow: Blow
    damage: DamageDice | None = None
    extra_str: int = 0
    initiative: int = 0
    accuracy: int = 0
    min_str: int = 0
    size: list[Size] = Field(default_factory=list)
    kilograms: Decimal = Decimal(0)
    range: Range | None = None
    shots: int = 1
    burst: int = 0
    automatic: int = 0
    ammunition: int = 0
    reload: int = 0
    loose: int = 1
    disposable: bool = False
    thrown: bool = False
    crew: bool = False
    explosive: bool = False
    piercing: bool = False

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
