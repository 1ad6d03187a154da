"""Weapons, the ways of attacking with them, and armor."""

from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry

Track = Literal["stun", "health"]
Bulk = Literal["light", "one-handed", "two-handed"]
UNARMED = "unarmed"


class Maneuver(Entry):
    """`dice` changes the attack and `damage` the damage. A `vital` one has no base damage, and costs Health.

    One that `trades` may give up further dice for damage. A `grapple` gains from a clinch, and needs one if
    `clinched`. `rounds` is how many it fires, where 0 is all of them. It `does` something other than damage.
    """

    kind = "maneuvers"
    attribute: str
    skill: str
    dice: int = 0
    damage: int = 0
    vital: bool = False
    trades: bool = False
    grapple: bool = False
    clinched: bool = False
    ranged: bool = False
    rounds: int = 1
    does: Literal["clinch", "take", "disarm"] | None = None


class Weapon(Entry):
    """One with a range `increment`, in feet, strikes from afar, and one that can be `thrown` has that as its own.

    `dice` go to every attack with it, and `edges` to the maneuver or defence that each names. A `clumsy` missile
    loses damage with range, and a natural weapon that `seizes` bites without a clinch.
    `printed` is the book's name, where we use a plainer one.
    """

    kind = "weapons"
    group: Literal["natural", "melee", "pistol", "long gun", "other ranged", "variant"] = "melee"
    maneuvers: list[str] = Field(default_factory=lambda: ["armed-strike", "great-blow", "disarm", "two-weapons"])
    damage: int
    track: Track = "health"
    adds_strength: bool = False
    increment: int | None = None
    most_increments: int = 6
    thrown: int | None = None
    clumsy: bool = False
    one_use: bool = False
    seizes: bool = False
    high_velocity: bool = False
    electric: bool = False
    parries: bool = False
    bulk: Bulk = "light"
    magazine: int | None = None
    belt: bool = False
    dice: int = 0
    edges: dict[str, int] = Field(default_factory=dict)
    pounds: float | None = None
    purchase: int | None = None
    printed: str = ""


class Armor(Entry):
    """`high_velocity` replaces `toughness` against bullets and the like, where the two differ."""

    kind = "armor"
    weight: Literal["light", "medium", "heavy"]
    toughness: int
    high_velocity: int | None = None
    dexterity: int = 0
    speed: int = 30
    pounds: int

    def against(self, weapon: Weapon | None) -> int:
        if weapon and weapon.electric:
            return 0
        fast = weapon is not None and weapon.high_velocity
        return self.high_velocity if fast and self.high_velocity is not None else self.toughness


class CoverGrade(Entry):
    """The dice that it takes from a ranged attack, and from the damage to someone behind it in a collision."""

    kind = "cover"
    soft: int
    hard: int
    collision: int


class Vulnerability(Entry):
    kind = "vulnerabilities"
