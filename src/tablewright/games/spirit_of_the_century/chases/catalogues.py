"""Vehicles, and what a pursuit can spend its points on."""

from typing import Annotated

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named
from tablewright.games.spirit_of_the_century.merchandise import Merchandise
from tablewright.games.spirit_of_the_century.references import (
    Count,
    Rated,
    SkillId,
)


class VehicleType(Entry):
    """It is handled with `skill`. `pace` ranks it among the others, where someone on foot is at 0."""

    kind = "vehicle-types"
    skill: SkillId = Field(title="Handled with")
    pace: Count = Field(default=1, title="Pace, where walking is 0", examples=[2])


class Vehicle(Merchandise):
    """Its `speed` is measured against others of its `type`."""

    kind = "vehicles"
    type: Annotated[str, Named("vehicle-types")] = Field(default="car", min_length=1, examples=["Car"])
    speed: Rated = Field(default=1, examples=["Good"])
    boxes: int = Field(default=3, ge=1, le=20, title="Stress boxes", examples=[3])
    cost: Rated = Field(default=4, examples=["Great"])


class Trick(Entry):
    kind = "chase-tricks"


class Perk(Entry):
    """What sets a last pursuer apart. One that `roams` can go round a maneuver."""

    kind = "chase-perks"
    boxes: int = 0
    bonus: int = 0
    armour: int = 0
    armed: bool = False
    roams: bool = False
