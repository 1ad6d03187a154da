"""Improvements, weapons, the technology of the day, and gadgets to start from."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.merchandise import Merchandise
from tablewright.games.spirit_of_the_century.references import (
    Amount,
    Count,
    Line,
    Rated,
    SkillOrNone,
    Tags,
)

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
SPEED = "speed"
"""Stands in place of a skill, where an upgrade makes a vehicle faster."""
SkillOrSpeed = Annotated[str, Named("skills", lambda view: {SPEED: SPEED})]
Science = Literal["ordinary", "weird", "mad"]


class Improvement(Entry):
    """One with a `detail`, which is an example, is fitted with the player's own words for what it does.

    A `bonus` is to a chosen skill, and one that `swaps` has a chosen skill rolled for another. One that `arms` a device
    makes a weapon of it, and a `touchy` one may go off when its carrier is hurt.
    """

    kind = "improvements"
    science: Science = "ordinary"
    fits: Literal["anything", "gadgets", "artifacts"] = "anything"
    detail: Line = Field(default="", title="An example, if each is described")
    bonus: Amount = Field(default=0, title="Bonus to a chosen skill", examples=[1])
    swaps: bool = Field(default=False, title="Rolls one chosen skill for another")
    boxes: int = Field(default=0, ge=0, le=20, title="Further stress boxes")
    armour: Count = 0
    arms: bool = Field(default=False, title="Makes a weapon of the device")
    touchy: bool = Field(default=False, title="May go off when its carrier is hurt")


class Specification(Model):
    """An improvement with its blanks filled in."""

    improvement: Annotated[str, Named("improvements"), Field(min_length=1)]
    skill: SkillOrSpeed = ""
    instead_of: SkillOrNone = Field(default="", title="In place of")
    detail: Line = ""

    def entry(self, catalogue: Catalogue) -> Improvement:
        return catalogue[Improvement][self.improvement]

    def unfilled(self, catalogue: Catalogue) -> str:
        """What its blanks lack, if anything."""
        entry = self.entry(catalogue)
        if entry.swaps and (self.skill in ("", SPEED) or not self.instead_of):
            return f"{entry.name} needs a “skill”, and the one that it is rolled “instead_of”."
        return f"{entry.name} needs a “skill”." if entry.bonus and not self.skill else ""


class Weapon(Merchandise):
    """A kind of gun or hand weapon. The kinds differ in `cost` and colour, and never in the harm that they do."""

    kind = "weapons"
    nature: Literal["gun", "weapon"] = Field(default="weapon", title="Gun or hand weapon", examples=["gun"])
    cost: Rated = Field(default=0, examples=["Fair"])
    models: Tags = Field(default_factory=list, title="Makes and models")


class Technology(Entry):
    """How familiar something is in the early 1920s. What lies in the future has the `year` when it arrives."""

    kind = "technology"
    age: Literal["common", "new", "future"]
    year: int | None = None


class SampleGadget(Merchandise):
    """`cost` is that of the plain item."""

    kind = "gadgets"
    cost: Rated = Field(default=0, title="Cost of the plain item", examples=["Fair"])
    improvements: list[Specification] = Field(default_factory=list, max_length=20, examples=[[]])

    def faults(self, view: View) -> Iterator[str]:
        yield from super().faults(view)
        yield from filter(None, (each.unfilled(view.catalogue) for each in self.improvements))
