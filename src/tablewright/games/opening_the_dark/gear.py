"""Weapons, the ways of attacking with them, and armor."""

from typing import Literal

from tablewright.engine.catalogue import Entry

Track = Literal["stun", "health"]
UNARMED = "unarmed"


class Maneuver(Entry):
    """`dice` changes the attack and `damage` the damage. A `vital` one has no base damage, and costs Health."""

    kind = "maneuvers"
    attribute: str
    skill: str
    dice: int = 0
    damage: int = 0
    vital: bool = False


class Weapon(Entry):
    """One with a range `increment`, in feet, strikes from afar."""

    kind = "weapons"
    maneuvers: list[str]
    damage: int
    track: Track
    adds_strength: bool = False
    increment: int | None = None
    high_velocity: bool = False
    parries: bool = False


class Armor(Entry):
    """`high_velocity` replaces `toughness` against bullets and the like, where the two differ."""

    kind = "armor"
    toughness: int
    high_velocity: int | None = None
    dexterity: int = 0
    speed: int = 30

    def against(self, weapon: Weapon) -> int:
        return self.high_velocity if weapon.high_velocity and self.high_velocity is not None else self.toughness
