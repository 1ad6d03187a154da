"""Vehicles, and what a pursuit can spend its points on."""

from tablewright.engine.catalogue import Entry


class VehicleType(Entry):
    """It is handled with `skill`. `pace` ranks it among the others, where someone on foot is at 0."""

    kind = "vehicle-types"
    skill: str
    pace: int


class Vehicle(Entry):
    """Its `speed` is measured against others of its `type`."""

    kind = "vehicles"
    type: str
    speed: int
    boxes: int
    cost: int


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
