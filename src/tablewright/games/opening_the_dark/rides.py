"""Vehicles and who is aboard them. They stand apart from the rules of driving, because speed affects every roll."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named, Names
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Pick, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.lore import ASkill

Post = Literal["driver", "gunner", "passenger"]
ARCS = ("forward", "left", "right", "aft")
FACINGS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class Band(Entry):
    """A speed category: `least` to `most` feet in a turn, after `turning` feet of which the vehicle may turn."""

    kind = "speed-bands"
    least: int
    most: int
    turning: int
    defence: int
    dice: int
    damage: int
    jump: int = 0


def _covers(view: View) -> Names:
    return {"none": "None", **view.catalogue.of_kind("cover")}


class VehicleModel(Entry):
    """`top` is the bracketed figure of the book's two for top speed, and `printed` the other."""

    kind = "vehicles"
    group: str = Field(default="Others", max_length=NAME_LENGTH)
    skill: ASkill = "drive"
    crew: int = Field(default=1, ge=1, le=999)
    passengers: int = Field(default=0, ge=0, le=9999)
    cargo: int = Field(default=0, ge=0, le=999_999_999, title="Cargo in pounds")
    initiative: int = Field(default=0, ge=-20, le=20)
    handling: int = Field(default=0, ge=-20, le=20)
    printed: int = Field(default=0, ge=0, le=99_999, title="The book's other figure for speed")
    top: int = Field(ge=1, le=99_999, title="Top speed (a sedan's is about 110)")
    toughness: int = Field(default=5, ge=0, le=40)
    structure: int = Field(ge=1, le=999)
    size: Annotated[str, Named("collision-sizes", noun="sizes")] = "car"
    cover: Annotated[str, Named(_covers, noun="grades of cover")] = Field(
        default="half", title="Cover for those aboard"
    )


class Berth(Model):
    role: Post = "passenger"
    belted: bool = True
    precarious: bool = False


class Vehicle(Public):
    """`speed` counts bands from 0, `facing` eighths of a turn from north, and `travelled` the feet that it has come.

    `done` lists this turn's maneuvers, and `moved` its feet. A `shaken` driver must roll for control before driving
    on. `misled` dice come off the driver's next roll. A mounted `weapon` fires into its `arcs`.
    """

    kind = "dark.vehicle"
    name: str
    model: str
    speed: int = 0
    reversing: bool = False
    facing: int = 0
    travelled: int = 0
    damage: int = 0
    aboard: dict[Id, Berth] = Field(default_factory=dict)
    weapon: str = ""
    arcs: list[str] = Field(default_factory=list)
    done: list[str] = Field(default_factory=list)
    moved: int = 0
    shaken: bool = False
    misled: int = 0

    @property
    def driver(self) -> Id | None:
        return next((id for id, berth in self.aboard.items() if berth.role == "driver"), None)

    @property
    def heading(self) -> str:
        return FACINGS[self.facing % len(FACINGS)]

    def make(self, view: View) -> VehicleModel:
        return view.catalogue[VehicleModel][self.model]

    def band(self, view: View) -> Band:
        return bands(view)[self.speed]

    def top_speed(self, view: View) -> int:
        """Feet in a turn. As printed no car reaches highway speed, so we take five times the bracketed figure."""
        return self.make(view).top * (1 if view.switch("printed-top-speeds") else 5)

    def state(self, view: View) -> str | None:
        structure = self.make(view).structure
        return "destroyed" if self.damage >= 2 * structure else "disabled" if self.damage >= structure else None

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        speeds = [Pick(index, band.name) for index, band in enumerate(bands(view))]
        yield number("damage", "Structure lost", self.damage, 0, 200)
        yield Value(Choice("speed", "Speed", speeds, self.speed))
        yield Value(Choice("facing", "Facing", [Pick(*each) for each in enumerate(FACINGS)], self.facing))
        yield number("travelled", "Feet along the road", self.travelled, -99_999, 999_999)
        yield Value(Text("name", "Name", default=self.name, most=NAME_LENGTH))


def bands(view: View) -> list[Band]:
    return list(view.catalogue[Band].values())


def ride_of(view: View, character: Id) -> Vehicle | None:
    return next((vehicle for vehicle in view.all(Vehicle) if character in vehicle.aboard), None)


def step_out(draft: Draft, character: Id) -> None:
    if vehicle := ride_of(draft.gm_view, character):
        del draft.get(Vehicle, vehicle.id).aboard[character]


def mounted_weapon(view: View, character: Id) -> str:
    """The built-in weapon that a character has the controls of: as its gunner, or as the driver if there is none."""
    ride = ride_of(view, character)
    if not ride or not ride.weapon:
        return ""
    gunners = [id for id, berth in ride.aboard.items() if berth.role == "gunner"]
    return ride.weapon if character in (gunners or [ride.driver or ""]) else ""
