"""Improvements, weapons, the technology of the day, and gadgets to start from."""

from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model

Nature = Literal["device", "gun", "weapon", "bomb", "car", "plane", "vehicle"]
NATURES: dict[Nature, str] = {
    "device": "a device",
    "gun": "a gun",
    "weapon": "a hand weapon",
    "bomb": "a bomb",
    "car": "a car",
    "plane": "a plane",
    "vehicle": "some other vehicle",
}
VEHICLES = ("car", "plane", "vehicle")
Science = Literal["ordinary", "weird", "mad"]


class Improvement(Entry):
    """One with a `detail`, which is an example, is fitted with the player's own words for what it does.

    A `bonus` is to a chosen skill, and one that `swaps` has a chosen skill rolled for another. One that `arms` a device
    makes a weapon of it, and a `touchy` one may go off when its carrier is hurt.
    """

    kind = "improvements"
    science: Science = "ordinary"
    fits: Literal["anything", "gadgets", "artifacts"] = "anything"
    detail: str = ""
    bonus: int = 0
    swaps: bool = False
    boxes: int = 0
    armour: int = 0
    arms: bool = False
    touchy: bool = False


class Specification(Model):
    """An improvement with its blanks filled in."""

    improvement: str
    skill: str = ""
    instead_of: str = ""
    detail: str = ""


class Weapon(Entry):
    """A kind of gun or hand weapon. The kinds differ in `cost` and colour, and never in the harm that they do."""

    kind = "weapons"
    nature: Literal["gun", "weapon"]
    cost: int
    models: list[str] = Field(default_factory=list)


class Technology(Entry):
    """How familiar something is in the early 1920s. What lies in the future has the `year` when it arrives."""

    kind = "technology"
    age: Literal["common", "new", "future"]
    year: int | None = None


class SampleGadget(Entry):
    """`cost` is that of the plain item."""

    kind = "gadgets"
    cost: int
    improvements: list[Specification]
