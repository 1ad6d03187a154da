"""Bringing vehicles in, and getting aboard ("Characters in Vehicles", "Facing and Firing Arcs")."""

from collections.abc import Iterable, Iterator

from tablewright.engine.characters import Figure
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.gear import Weapon
from tablewright.games.opening_the_dark.rides import ARCS, Berth, Post, Vehicle, VehicleModel, bands, ride_of, step_out
from tablewright.games.opening_the_dark.rolls.composing import untimely_breaches
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, in_sight


def at_the_wheel(view: View, vehicle: Vehicle) -> Id | None:
    """Its driver, if there is one in sight who is able to drive."""
    return next((each.id for each in in_sight(view) if each.id == vehicle.driver and not each.out), None)


def riders(view: View, vehicle: Vehicle) -> list[Figure]:
    return [figure for figure in view.figures() if figure.id in vehicle.aboard]


def roll_on(draft: Draft, turns: int = 0) -> None:
    """The turn is over. A disabled vehicle loses a speed category for each that has gone by."""
    for seen in draft.gm_view.all(Vehicle):
        if seen.done or (seen.speed and seen.state(draft.gm_view)):
            vehicle = draft.get(Vehicle, seen.id)
            vehicle.done, vehicle.moved = [], 0
            if vehicle.state(draft.gm_view):
                vehicle.speed = max(0, vehicle.speed - turns)


class AddVehicle(Command):
    """Put a vehicle on the road, perhaps with a built-in weapon."""

    kind = "dark.add-vehicle"
    verb = "Add a vehicle"
    on_desk = bookkeeping = True
    model: str
    name: str = ""
    speed: int = 0
    travelled: int = 0
    weapon: str = ""
    arcs: list[str] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        models = view.catalogue[VehicleModel]
        arcs = [Several("arcs", "It fires", [Pick(arc, arc) for arc in ARCS], ARCS[:1])]
        guns = [Pick(id, each.name, arcs) for id, each in view.catalogue[Weapon].items() if each.group == "long gun"]
        fields = (
            Choice(
                "model",
                "Vehicle",
                [Pick(id, each.name, group=each.group) for id, each in models.items()],
                "mid-size-sedan",
            ),
            Choice("speed", "Speed", [Pick(index, band.name) for index, band in enumerate(bands(view))]),
            Text("name", "Another name, if you like", most=NAME_LENGTH, required=False),
            Number("travelled", "Feet along the road", 0, 99_999),
            Choice("weapon", "Built-in weapon", [Pick("", "none"), *guns]),
        )
        return Offer("Add", "Bring in {model} at {speed}", fields, cls.verb, tucked=("weapon", "arcs"))

    def apply(self, draft: Draft) -> None:
        usual, taken = draft.catalogue[VehicleModel][self.model].name, {each.name for each in draft.view.all(Vehicle)}
        names = [usual, *(f"{usual} {number + 2}" for number in range(len(taken)))]
        name = self.name or next(name for name in names if name not in taken)
        keys = self.model_dump(include={"model", "speed", "travelled", "weapon"})
        draft.add(Vehicle(name=name, arcs=self.arcs or [], **keys))
        draft.log("dark.vehicle-added", f"On the road: {name}.", rule="vehicles")


class VehicleCommand(Command):
    about = "vehicle"
    vehicle: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [vehicle.id for vehicle in view.all(Vehicle)]


def require_quiet(view: View) -> None:
    if view.all(Procedure):
        raise Refusal("busy", "Finish or call off the open exchange first.")


class RemoveVehicle(VehicleCommand):
    """Take a vehicle out of the story. Anyone aboard is left on foot."""

    kind = "dark.remove-vehicle"
    verb = "Remove the vehicle"
    bookkeeping = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        require_quiet(view)
        return Offer(cls.verb, "Take this vehicle out of the story.", heading=view.need(Vehicle, subject).name)

    def apply(self, draft: Draft) -> None:
        draft.log("dark.vehicle-removed", f"Off the road: {draft.view.need(Vehicle, self.vehicle).name}.", tone="note")
        draft.remove(self.vehicle)


class Board(SheetCommand):
    """Get into a vehicle, change places in it, or get out.

    To get out, give no `vehicle`.
    """

    kind = "dark.board"
    verb = "Get in or out"
    bookkeeping = True
    vehicle: Id | None = None
    role: Post | None = None
    belted: bool = True
    precarious: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (vehicles := view.all(Vehicle)) or sheet.hidden:
            return None
        require_free(view, sheet.id)

        def seating(vehicle: Vehicle) -> list[Field]:
            roles = (
                ["driver"] * (at_the_wheel(view, vehicle) in (None, sheet.id))
                + ["passenger"]
                + ["gunner"] * bool(vehicle.weapon)
            )
            places = Choice("role", "As", [Pick(role, role) for role in roles])
            return [places, Flag("belted", "Strapped in", True), Flag("precarious", "Standing or leaning out")]

        def breaches(values: Values) -> Iterator[Breach]:
            yield from untimely_breaches(view, sheet)
            if vehicle := view.find(Vehicle, values["vehicle"]):
                room = vehicle.make(view).crew + vehicle.make(view).passengers
                if len({*(each.id for each in riders(view, vehicle)), sheet.id}) > room:
                    yield Breach("vehicles", f"{vehicle.name} has room for {room}.")

        picks = [Pick(each.id, each.name, seating(each)) for each in vehicles]
        picks += [Pick("", "nothing: get out")] * bool(ride_of(view, sheet.id))
        return Offer("Go", "Ride in {vehicle}", [Choice("vehicle", "Vehicle", picks)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        step_out(draft, self.character)
        text = "gets out"
        if self.vehicle:
            vehicle = draft.get(Vehicle, self.vehicle)
            if self.role == "driver" and vehicle.driver:
                vehicle.aboard[vehicle.driver].role = "passenger"
            vehicle.aboard[self.character] = Berth(**self.model_dump(include={"role", "belted", "precarious"}))
            text = f"is {vehicle.name}'s {self.role}"
        draft.log("dark.boarded", f"{draft.view.figure(self.character).name} {text}.", rule="vehicles", tone="note")
