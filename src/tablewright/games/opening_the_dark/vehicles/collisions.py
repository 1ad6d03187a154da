"""Collisions, damage to vehicles, and losing control."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, step
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.gear import CoverGrade
from tablewright.games.opening_the_dark.injury.damage import damage_dice, leave_a_die, strike_with_hazard, throw_for
from tablewright.games.opening_the_dark.rides import FACINGS, Vehicle, bands, ride_of
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.vehicles.garage import VehicleCommand, at_the_wheel, require_quiet

CONTROL = 2
"""The Difficulty of keeping control."""


class Size(Entry):
    kind = "collision-sizes"
    dice: int


class Direction(Entry):
    """Damage is multiplied by so many `quarters`."""

    kind = "collision-directions"
    quarters: int


def driving_pool(view: View, vehicle: Vehicle, driver: Id, *, defensive: bool = False) -> Pool:
    """For the rolls that take no action."""
    pool = action_pool(view, view.need(Sheet, driver), "dexterity", vehicle.make(view).skill, {})
    pool.size.add_any(vehicle.band(view).defence * defensive, "speed", "Moving target")
    return pool


def dent(draft: Draft, vehicle: Vehicle, dice: Total, witnesses: Audience = EVERYONE) -> None:
    """A vehicle's Toughness comes off the dice just as a character's does."""
    view, raw = draft.gm_view, dice.value
    leave_a_die(dice.add(-vehicle.make(view).toughness, "toughness", "Toughness"), raw)
    points = throw_for(draft, "Structure", dice)
    vehicle.damage += points.value
    left, state = max(0, vehicle.make(view).structure - vehicle.damage), vehicle.state(view)
    text = f"{vehicle.name} loses {points.value} Structure, and {f'is {state}' if state else f'has {left} left'}."
    draft.log("dark.dented", text, audience=witnesses, sums=[dice, points], rule="vehicle-damage", tone="bad")


def _impact(view: View, speed: int, sizes: Iterable[str], direction: str) -> Total:
    """The highest speed and the smallest size, multiplied and rounded up ("Resolving Collisions")."""
    size = min((view.catalogue[Size][id] for id in sizes), key=lambda size: size.dice)
    band, way = bands(view)[speed], view.catalogue[Direction][direction]
    dice = Total(label="Collision").add(band.damage, "speed", band.name).add(size.dice, "size", size.name)
    return dice.add_any(ceil(dice.value * way.quarters / 4) - dice.value, "direction", way.name)


def _crash(draft: Draft, vehicle: Vehicle, impact: Total) -> None:
    """Those inside start from the same dice as the vehicle, before its Toughness."""
    view = draft.gm_view
    dent(draft, vehicle, impact.model_copy(deep=True))
    cover = view.catalogue[CoverGrade].get(vehicle.make(view).cover)
    for character, berth in vehicle.aboard.items():
        dice = damage_dice(character, impact.value, "Collision")
        dice.add_any(cover.collision if cover else 0, "cover", "Cover").add_any(
            2 * (not berth.belted), "seat", "No seatbelt"
        )
        dice.add_any(4 * berth.precarious, "seat", "Precarious")
        if dice.value > 0 and view.figure(character).out != "dead":
            strike_with_hazard(draft, character, "stun", dice, armored=True)


class Control(Task):
    """Falling short is a spin, and no successes at all a roll. Either way it ends at rest, facing anywhere."""

    kind = "dark.control"
    holds_turn = True
    vehicle: Id
    speed: int

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            return DONE
        view, vehicle = draft.gm_view, draft.get(Vehicle, self.vehicle)
        feet = bands(view)[self.speed].turning
        vehicle.travelled += feet
        vehicle.speed, vehicle.facing = 0, draft.throw(range(1, len(FACINGS) + 1), 1)[0] - 1
        how = "spins" if self.successes else "rolls over"
        text = f"{vehicle.name} {how} for {feet} feet, and comes to rest facing {vehicle.heading}."
        self.log(draft, "dark.lost-control", text, rule="control", tone="bad")
        if not self.successes:
            _crash(draft, vehicle, _impact(view, self.speed, [vehicle.make(view).size], "stationary"))
        return DONE


def control_roll(view: View, vehicle: Vehicle, driver: Id, difficulty: int = CONTROL) -> Control:
    keys = {"purpose": "to keep control", "rule": "control", "vehicle": vehicle.id, "speed": vehicle.speed}
    return Control.forced(view, driving_pool(view, vehicle, driver), difficulty, **keys)


def check_control(draft: Draft, vehicle: Vehicle, difficulty: int = CONTROL) -> None:
    if driver := at_the_wheel(draft.gm_view, vehicle):
        draft.start(control_roll(draft.gm_view, vehicle, driver, difficulty))


class Collision(Procedure):
    """`vehicle` strikes `other`, which is a vehicle or someone on foot, or else a fixed object of some `size`."""

    kind = "dark.collision"
    holds_turn = True
    vehicle: Id
    other: Id = ""
    size: str = "car"
    direction: str = "stationary"
    deliberate: bool = False
    on_foot: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.other] * self.on_foot

    def card(self, view: View) -> Card:
        return Card(f"{view.need(Vehicle, self.vehicle).name} collides")

    def begin(self, draft: Draft) -> Next:
        view = draft.gm_view
        struck, victim = view.find(Vehicle, self.other), view.find(Sheet, self.other)
        if victim and not victim.out:
            return Call(self._leap(view, victim), self.evaded)
        if struck and self.direction != "sideswipe" and (driver := at_the_wheel(view, struck)):
            pool = driving_pool(view, struck, driver, defensive=True)
            return Call(Task.forced(view, pool, counting=True, purpose="to soften it", rule="collisions"), self.evaded)
        return self.evaded(draft, None)

    def _leap(self, view: View, victim: Sheet) -> Task:
        vehicle, pool = view.need(Vehicle, self.vehicle), action_pool(view, victim, "dexterity", "athletics", {})
        pool.size.add_any(-max(0, vehicle.speed - 1), "speed", vehicle.band(view).name)
        keys: dict[str, Any] = {"purpose": "to leap clear", "rule": "collisions"}
        if self.deliberate and (driver := at_the_wheel(view, vehicle)):
            keys |= {"rival": driver, "opposing": driving_pool(view, vehicle, driver)}
        return Task.forced(view, pool, **keys)

    @step("evaded")
    def evaded(self, draft: Draft, evasion: Task | None) -> Next:
        view, vehicle = draft.gm_view, draft.get(Vehicle, self.vehicle)
        if self.on_foot and evasion and evasion.won:
            return DONE
        struck = draft.get(Vehicle, self.other) if self.other and not self.on_foot else None
        size = "human" if self.on_foot else struck.make(view).size if struck else self.size
        impact = _impact(
            view, max(vehicle.speed, struck.speed if struck else 0), [vehicle.make(view).size, size], self.direction
        )
        what = view.figure(self.other).name if self.on_foot else struck.name if struck else "an obstacle"
        self.log(draft, "dark.collided", f"{vehicle.name} hits {what}.", sums=[impact], rule="collisions", tone="bad")
        _crash(draft, vehicle, impact)
        if self.on_foot:
            dice = damage_dice(self.other, impact.value, "Collision")
            dice.add_any(impact.value if evasion and evasion.pool.critical else 0, "run-over", "Run over")
            strike_with_hazard(draft, self.other, "stun", dice, armored=True)
        elif struck:
            _crash(
                draft,
                struck,
                impact.add_any(-min(impact.value, evasion.successes if evasion else 0), "evasion", "Evasion"),
            )
        if self.direction != "sideswipe":
            for each in filter(None, [vehicle, struck]):
                each.speed, each.shaken = max(0, each.speed - 2), each is struck and each.driver is not None
            check_control(draft, vehicle)
        return DONE


def obstacle_choice(view: View, vehicle: Vehicle, *, objects: bool) -> Choice | None:
    """What a vehicle could run into, each with the blank that it needs."""
    ways = [each for each in view.catalogue[Direction].values() if each.id != "sideswipe"]
    picks = [
        Pick(
            each.id, each.name, [Choice("direction", "Striking", by_name(ways), "rear" if each.speed else "stationary")]
        )
        for each in view.all(Vehicle)
        if each.id != vehicle.id
    ]
    picks += by_name(figure for figure in in_sight(view) if not ride_of(view, figure.id))
    if objects:
        picks.insert(
            0, Pick("", "a fixed object", [Choice("size", "Its size", by_name(view.catalogue[Size].values()), "car")])
        )
    return Choice("other", "Into", picks) if picks else None


def collision_with(view: View, vehicle: Id, values: Values, *, deliberate: bool) -> Collision:
    other = values.get("other") or ""
    keys = {key: values[key] for key in ("size", "direction") if values.get(key)}
    on_foot = view.find(Sheet, other) is not None
    return Collision(vehicle=vehicle, other=other, on_foot=on_foot, deliberate=deliberate, **keys)


class Collide(VehicleCommand):
    """Have a vehicle run into something by accident."""

    kind = "dark.collide"
    verb = "Collision"
    other: Id = ""
    size: str | None = None
    direction: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        require_quiet(view)
        vehicle = view.need(Vehicle, subject)
        return Offer(
            "Crash",
            "It runs into {other}",
            list(filter(None, [obstacle_choice(view, vehicle, objects=True)])),
            vehicle.name,
        )

    def apply(self, draft: Draft) -> None:
        draft.start(collision_with(draft.gm_view, self.vehicle, self.model_dump(), deliberate=False))


class DamageVehicle(VehicleCommand):
    """Roll damage against a vehicle from caltrops, or anything else that has no rule."""

    kind = "dark.damage-vehicle"
    verb = "Damage the vehicle"
    dice: int = 6

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(
            "Roll it", "{dice} dice of damage", [Number("dice", "Dice", 1, 99, 6)], view.need(Vehicle, subject).name
        )

    def apply(self, draft: Draft) -> None:
        dent(draft, draft.get(Vehicle, self.vehicle), Total(label="Damage pool").add(self.dice, "hazard", "Damage"))
