"""Choosing a vehicle, what it adds to a roll, and what a hit does to it."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.totals import Modifier
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.aspects.board import place_aspect
from tablewright.games.spirit_of_the_century.chases.catalogues import Vehicle, VehicleType
from tablewright.games.spirit_of_the_century.chases.chase import Ride, behind, leader_in, take_stock
from tablewright.games.spirit_of_the_century.conflict.wounds import fell
from tablewright.games.spirit_of_the_century.gadgets.devices import USUAL_BOXES, Gadget
from tablewright.games.spirit_of_the_century.ladder import ladder_choice
from tablewright.games.spirit_of_the_century.sheets import Sheet, followers_of

USUAL_SPEED = 1
ANY = "any-"
"""Goes before a type, for a vehicle whose figures are filled in on the form."""
DAMAGE = {"mild": "Battered", "moderate": "Limping", "severe": "Falling Apart"}


def _owned(view: View, driver: Id, *, own: bool) -> list[Pick]:
    """The vehicles on sheets that are fit to use: the driver's `own`, or other people's."""
    taken = {ride.gadget for ride in view.all(Ride)}
    return [
        Pick(each.id, each.name, group="Their own" if own else "Someone else's")
        for each in view.where(Gadget, "owner", None, *(figure.id for figure in view.in_sight()))
        if each.vehicle_type and each.works and each.id not in taken and (each.owner == driver) == own
    ]


def vehicle_choice(view: View, driver: Id, key: str, label: str, more: Sequence[Pick] = ()) -> Choice:
    def picks() -> list[Pick]:
        figures: list[Field] = [
            ladder_choice(view.catalogue, f"{key}_speed", f"{label}, speed", USUAL_SPEED),
            Number(f"{key}_boxes", f"{label}, stress boxes", 1, 20, USUAL_BOXES),
        ]
        types = view.catalogue[VehicleType].values()
        return [
            *_owned(view, driver, own=True),
            *more,
            *(Pick(each.id, each.name, group="Off the street") for each in view.catalogue[Vehicle].values()),
            *(Pick(ANY + each.id, each.name, figures, group="With figures of your choosing") for each in types),
            *_owned(view, driver, own=False),
        ]

    return Choice(key, label, Lazy(picks))


def ride_from(view: View, driver: Id, values: Values, key: str) -> Ride:
    """What a `vehicle_choice` comes to."""
    chosen = values[key]
    if gadget := view.find(Gadget, chosen):
        return Ride(owner=driver, name=gadget.name, type=gadget.vehicle_type, gadget=gadget.id)
    if model := view.catalogue[Vehicle].get(chosen):
        noun, type, speed, boxes = model.name, model.type, model.speed, model.boxes
    else:
        type, speed, boxes = chosen.removeprefix(ANY), values[f"{key}_speed"], values[f"{key}_boxes"]
        noun = view.catalogue[VehicleType][type].name
    name = f"{view.figure(driver).name[: NAME_LENGTH - len(noun) - 3]}'s {noun.lower()}"
    return Ride(owner=driver, name=name, type=type, loaner=loaner(boxes, speed))


def loaner(boxes: int, speed: int = USUAL_SPEED) -> Gadget:
    return Gadget(name="", nature="vehicle", usual_boxes=boxes, speed=speed)


def speed_of(view: View, vehicle: Gadget) -> int:
    speed = vehicle.top_speed(view.catalogue)
    return USUAL_SPEED if speed is None else speed


def handling(view: View, ride: Ride) -> list[Modifier]:
    """What the vehicle adds to every roll to drive it, whoever is at the wheel."""
    vehicle, perk = ride.vehicle(view), ride.edge(view)
    parts = [Modifier(amount=perk.bonus, type="vehicle", source="The vehicle")] if perk.bonus else []
    for fitting in vehicle.fittings if vehicle else ():
        entry = fitting.entry(view.catalogue)
        if entry.bonus and not (entry.detail or fitting.planned) and fitting.skill == ride.skill(view):
            parts.append(Modifier(amount=entry.bonus, type="vehicle", source=f"{ride.name} ({entry.name})"))
    return parts


def guns_on(view: View) -> int:
    """What is added to every hit on the leader."""
    return sum(ride.gunmen + ride.edge(view).armed for ride in behind(view))


def strike_ride(draft: Draft, id: Id, stress: int, by: Id | None = None) -> None:
    """Minions in the driver's train take the hit first."""
    view, ride = draft.gm_view, draft.get(Ride, id)
    leader = leader_in(view)
    guns = guns_on(view) if leader and leader.id == id else 0
    stress += guns
    escorts = [each.id for each in followers_of(view, ride.owner) if each.minions]
    for group in [ride.owner] if ride.is_pack else escorts:
        stress = _strike_pack(draft, group, stress) if stress else 0
    if stress and not ride.is_pack and ride.vehicle(view):
        result = _strike_vehicle(draft, ride, stress, by)
        text = f"{ride.name} takes a hit of {stress}{f', {guns} of it from gunfire' * bool(guns)}: {result}."
        draft.log("sotc.vehicle-hit", text, rule="vehicles")
    take_stock(draft)


def _strike_pack(draft: Draft, group: Id, stress: int) -> int:
    fallen, spare = fell(draft, group, stress)
    sheet = draft.get(Sheet, group)
    left = sheet.follower.count if sheet.follower else 0
    text = f"{sheet.name}: {stress} stress, {fallen or 'none'} wrecked, {left or 'none'} left."
    draft.log("sotc.vehicle-hit", text, rule="chase")
    return spare


def _strike_vehicle(draft: Draft, ride: Ride, stress: int, by: Id | None) -> str:
    view, vehicle = draft.gm_view, ride.loaner or draft.get(Gadget, ride.gadget)
    if ride.fill:
        return _fill_boxes(vehicle, stress, ride.edge(view).armour)
    held = len(vehicle.consequences)
    result = vehicle.take_hit(draft.catalogue, stress, consequences=vehicle.takes_consequences(view))
    if len(vehicle.consequences) > held:
        name = f"{ride.name}: {DAMAGE[vehicle.consequences[-1]]}"
        place_aspect(draft, name, ride.owner, by if view.switch("consequence-tags") else None)
    return result


def _fill_boxes(vehicle: Gadget, stress: int, armour: int) -> str:
    """As a minion's do. Armour lets a small hit go no further than the box that bears its number."""
    filled = max(len(vehicle.stress), stress) if stress <= armour else len(vehicle.stress) + stress
    if filled == len(vehicle.stress):
        return "its armour stops that from rolling up"
    vehicle.stress = list(range(1, min(filled, vehicle.usual_boxes) + 1))
    vehicle.broken = filled >= vehicle.usual_boxes
    return "it stops working" if vehicle.broken else f"{counted(vehicle.usual_boxes - filled, 'box', 'boxes')} left"
