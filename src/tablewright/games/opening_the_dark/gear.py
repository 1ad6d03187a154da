"""Weapons, the ways of attacking with them, and armor."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.views import View

Track = Literal["stun", "health"]
Bulk = Literal["light", "one-handed", "two-handed"]
Group = Literal["natural", "melee", "pistol", "long gun", "other ranged", "variant"]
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


GUNS = ("pistol", "long gun")
_ARMED = ("armed-strike", "great-blow", "disarm", "two-weapons")


def _usual_group(given: dict[str, Any]) -> Group:
    return "melee" if not given.get("increment") else "pistol" if given.get("magazine") else "other ranged"


def _usual_maneuvers(given: dict[str, Any]) -> list[str]:
    if given.get("increment") or given.get("group") in (*GUNS, "other ranged"):
        return ["combat-shot", "aimed-shot", *(["short-burst", "long-burst", "strafe"] * given.get("automatic", 0))]
    close = ["strike"] if given.get("group") == "natural" else [*_ARMED]
    return close + ["throw"] * bool(given.get("thrown"))


class Weapon(Entry):
    """One with a range `increment`, in feet, strikes from afar, and one that can be `thrown` has that as its own.

    `dice` go to every attack with it, and `edges` to the maneuver or defence that each names. A `clumsy` missile
    loses damage with range, and a natural weapon that `seizes` bites without a clinch.
    `printed` is the book's name, where we use a plainer one.

    What is left out follows from the keys before it, so that a row of a spreadsheet needs only a few cells.
    """

    kind = "weapons"
    damage: int = Field(ge=0, le=40, title="Dice of damage")
    track: Track = Field(default="health", title="Damage to", examples=["stun"])
    increment: int | None = Field(default=None, ge=1, le=99_999, title="Range increment in feet", examples=[30])
    thrown: int | None = Field(default=None, ge=1, le=999, title="Range increment if thrown")
    magazine: int | None = Field(default=None, ge=1, le=9999, title="Rounds that it holds", examples=[6])
    automatic: bool = Field(default=False, title="It fires bursts")
    group: Group = Field(default_factory=_usual_group)
    maneuvers: list[Annotated[str, Named("maneuvers")]] = Field(
        default_factory=_usual_maneuvers, min_length=1, max_length=30, title="Ways to attack with it"
    )
    adds_strength: bool = Field(
        default_factory=lambda given: not given.get("increment"), title="Strength adds to damage"
    )
    parries: bool = Field(
        default_factory=lambda given: "armed-strike" in given.get("maneuvers", _ARMED), title="It can parry"
    )
    high_velocity: bool = Field(default_factory=lambda given: given.get("group") in GUNS)
    bulk: Bulk = Field(default_factory=lambda given: "two-handed" if given.get("group") == "long gun" else "light")
    most_increments: int = Field(default=6, ge=1, le=20, title="Longest range, in increments")
    clumsy: bool = Field(default=False, title="It loses damage with range")
    one_use: bool = Field(default=False, title="A power grants it for one attack")
    seizes: bool = Field(default=False, title="It bites without a clinch")
    electric: bool = Field(default=False, title="Electric: armor is no help")
    belt: bool = Field(default=False, title="Belt-fed")
    dice: int = Field(default=0, ge=-10, le=10, title="Dice added to attacks")
    edges: dict[
        Annotated[str, Named("defences", "maneuvers", noun="maneuvers")], Annotated[int, Field(ge=-10, le=10)]
    ] = Field(default_factory=dict, title="Dice added to one maneuver or defence")
    pounds: float | None = Field(default=None, ge=0, le=99_999)
    purchase: int | None = Field(default=None, ge=0, le=999, title="Purchase rating")
    printed: str = Field(default="", max_length=NAME_LENGTH, title="Make or model")

    def faults(self, view: View) -> Iterator[str]:
        maneuvers = [view.catalogue[Maneuver][id] for id in self.maneuvers]
        if any(each.ranged for each in maneuvers) and not (self.increment or self.thrown):
            yield "a ranged weapon needs an increment, which is its range increment in feet."
        if any(each.rounds != 1 for each in maneuvers) and not self.magazine:
            yield "a weapon that fires bursts needs a magazine."


class Armor(Entry):
    """`high_velocity` replaces `toughness` against bullets and the like, where the two differ."""

    kind = "armor"
    toughness: int = Field(ge=0, le=40)
    high_velocity: int | None = Field(
        default=None, ge=0, le=40, title="Toughness against bullets, if different", examples=[1]
    )
    dexterity: int = Field(default=0, ge=-10, le=0, title="Dexterity penalty, such as −1", examples=[-1])
    speed: int = Field(default=30, ge=0, le=120, title="Speed in feet")
    weight: Literal["light", "medium", "heavy"] = Field(default="light", title="Class")
    pounds: float = Field(default=0, ge=0, le=99_999)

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
