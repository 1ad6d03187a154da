"""A driver's action: declare a speed, move, and perhaps make one maneuver ("Driver Options")."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.rides import Vehicle, bands, ride_of
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import (
    ActionCommand,
    action_breaches,
    foresee,
    turn_fields,
)
from tablewright.games.opening_the_dark.rolls.extras import TUCKED, extras_field, rider_fields
from tablewright.games.opening_the_dark.sheets import Sheet, by_name
from tablewright.games.opening_the_dark.vehicles.collisions import (
    Control,
    collision_with,
    control_roll,
    obstacle_choice,
)
from tablewright.games.opening_the_dark.vehicles.stunts import DrivingManeuver, Stunt, advance_by, feet_lost, swing

STRAIGHT = "straight"
_SIDE = Choice("side", "To the", [Pick(1, "right"), Pick(-1, "left")])


def driven_by(view: View, sheet: Sheet) -> Vehicle | None:
    ride = ride_of(view, sheet.id)
    return ride if ride and ride.driver == sheet.id else None


def _speed_fields(view: View, vehicle: Vehicle) -> list[Field]:
    picks = []
    for index, band in enumerate(bands(view)):
        feet = Number("feet", "Feet", band.least, band.most, max(band.least, min(band.most, vehicle.top_speed(view))))
        picks.append(Pick(index, band.name, [feet] if index else []))
    usual = vehicle.speed if vehicle.state(view) else vehicle.speed or 1
    return [Choice("speed", "Speed", picks, usual), Flag("reverse", "In reverse", vehicle.reversing)]


def _maneuver_choice(view: View, vehicle: Vehicle) -> Choice:
    picks = [Pick(STRAIGHT, "Straight on")]
    others = by_name(each for each in view.all(Vehicle) if each.id != vehicle.id)
    aims = {
        "ram": obstacle_choice(view, vehicle, objects=False),
        "sideswipe": Choice("other", "Into", others) if others else None,
    }
    for each in view.catalogue[DrivingManeuver].values():
        fields: list[Field] = [_SIDE] if each.sided else []
        if each.variants:
            fields.append(Choice("variant", "Which", [Pick(n, row.name) for n, row in enumerate(each.variants, 1)]))
        if target := aims.get(each.id):
            fields.append(target)
        if target or each.id not in aims:
            picks.append(Pick(each.id, each.name, fields, group="Stunts" if each.stunt else "Simple maneuvers"))
    return Choice("maneuver", "Maneuver", picks)


@dataclass(frozen=True, slots=True)
class _Leg:
    """One action at the wheel, as its form describes it. Speed and distance are declared with the turn's first."""

    view: View
    sheet: Sheet
    vehicle: Vehicle
    values: Values

    @property
    def speed(self) -> int:
        return self.vehicle.speed if self.vehicle.done else int(self.values["speed"])

    @property
    def feet(self) -> int:
        return self.vehicle.moved if self.vehicle.done else self.values.get("feet") or 0

    @property
    def maneuver(self) -> DrivingManeuver | None:
        return self.view.catalogue[DrivingManeuver].get(self.values["maneuver"])

    def stunt(self) -> Stunt | None:
        view, vehicle, maneuver, values = self.view, self.vehicle, self.maneuver, self.values
        if not (maneuver and maneuver.stunt):
            return None
        band, variant = bands(view)[self.speed], values.get("variant") or 1
        pool = action_pool(view, self.sheet, "dexterity", vehicle.make(view).skill, values)
        pool.size.parts = [part for part in pool.size.parts if part.type != "speed"]
        pool.size.add_any(band.dice, "speed", band.name)
        difficulty = maneuver.variants[variant - 1].difficulty if maneuver.variants else maneuver.difficulty
        if difficulty is None:
            pool.doom("It cannot be avoided")
        keys: dict[str, Any] = {"vehicle": vehicle.id, "maneuver": maneuver.id, "variant": variant, "feet": self.feet}
        keys |= {"side": values.get("side") or 1, "other": values.get("other") or ""}
        difficulty = (difficulty or 1) + band.jump * (maneuver.id == "jump")
        return Stunt.of(view, pool, difficulty, purpose=maneuver.name, rule="stunts", **keys)

    def preview(self) -> Preview:
        def build(values: Values) -> Task:
            stunt = replace(self, values=values).stunt()
            assert stunt is not None
            return stunt

        note = self.maneuver.summary if self.maneuver else ""
        if self.vehicle.shaken:
            note += " After that collision, you first roll to keep control."
        if not (stunt := self.stunt()):
            return Preview(note=f"{note} This needs no roll.".strip())
        return replace(foresee(self.sheet, self.values, build), note=f"Difficulty {stunt.difficulty}. {note}")

    def breaches(self) -> Iterator[Breach]:
        view, vehicle, maneuver = self.view, self.vehicle, self.maneuver
        if not vehicle.done:
            yield from self._speed_breaches()
        if not maneuver:
            return
        if (state := vehicle.state(view)) and maneuver.id != "turn":
            yield Breach("vehicle-damage", f"A {state} vehicle can only make a 45-degree turn.")
        needed = max(maneuver.needs, ceil(maneuver.turnings * bands(view)[self.speed].turning), 1)
        if self.feet < needed and maneuver.id != "dash":
            yield Breach(
                "stunts", f"{maneuver.name} needs {counted(needed, 'foot', 'feet')} of movement, not {self.feet}."
            )
        if f"{maneuver.id} won" in vehicle.done:
            yield Breach("stunts", f"{maneuver.name} can succeed only 1 time in a turn.")
        if stunt := self.stunt():
            yield from action_breaches(view, self.sheet, stunt.pool, self.values)

    def _speed_breaches(self) -> Iterator[Breach]:
        view, vehicle, change = self.view, self.vehicle, self.speed - self.vehicle.speed
        if abs(change) > 1:
            yield Breach("vehicle-speed", f"Speed changes by 1 category in a turn, not {abs(change)}.")
        if self.feet > vehicle.top_speed(view):
            yield Breach("vehicle-speed", f"Its top speed is {vehicle.top_speed(view)} feet a turn, not {self.feet}.")
        if self.values["reverse"] and self.speed > 1:
            yield Breach("vehicle-speed", "In reverse it goes no faster than alley speed.")
        if self.values["reverse"] != vehicle.reversing and vehicle.speed and self.speed:
            yield Breach("vehicle-speed", "It must stop before it goes the other way.")
        if change > 0 and (state := vehicle.state(view)):
            yield Breach("vehicle-damage", f"It is {state}, and can only slow down.")


class Steadying(Control):
    """The roll that a struck driver owes before driving on. Its `order` is carried out only if control is kept."""

    kind = "dark.steadying"
    order: dict[str, Any]
    stunt: Stunt | None = None

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            _drive(draft, self.character, self.vehicle, self.order, self.stunt)
        return super().conclude(draft)


def _drive(draft: Draft, driver: Id, id: Id, values: Values, stunt: Stunt | None) -> None:
    view, vehicle = draft.gm_view, draft.get(Vehicle, id)
    leg = _Leg(view, view.need(Sheet, driver), vehicle, values)
    maneuver, feet, name = leg.maneuver, leg.feet, view.figure(driver).name
    if not vehicle.done:
        vehicle.speed, vehicle.reversing = leg.speed, values["reverse"]
        advance_by(vehicle, feet)
    if conflict_in(view):
        vehicle.moved, vehicle.done = feet, [*vehicle.done, values["maneuver"]]
    if maneuver:
        advance_by(vehicle, -feet_lost(maneuver, feet))
        swing(vehicle, values["side"] if maneuver.id == "turn" else 0)
    how = f"{vehicle.band(view).name}, {maneuver.name if maneuver else 'straight on'}".lower()
    along = str(vehicle.travelled).replace("-", "−")
    text = f"{name} drives {vehicle.name} ({how}): {along} feet along, facing {vehicle.heading}."
    draft.log("dark.drove", text, rule="stunts" if maneuver else "vehicle-speed")
    if stunt:
        draft.start(stunt)
    elif maneuver and maneuver.id == "ram" and draft.peek(values["other"]):
        draft.start(collision_with(view, id, values, deliberate=True))


class Drive(ActionCommand):
    """Drive for a turn. The first maneuver is part of that action, and each further one is another."""

    kind = "dark.drive"
    verb = "Drive"
    quick = True
    speed: int | None = None
    feet: int | None = None
    reverse: bool | None = None
    maneuver: str = STRAIGHT
    variant: int = 1
    side: int = 1
    other: Id | None = None
    direction: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (vehicle := driven_by(view, sheet)):
            return None
        fields = [*([] if vehicle.done else _speed_fields(view, vehicle)), _maneuver_choice(view, vehicle)]
        fields += [*turn_fields(view, sheet), *extras_field(view, sheet, [vehicle.make(view).skill], social=False)]
        return Offer(
            cls.verb,
            "A further maneuver: {maneuver}" if vehicle.done else "{speed} {maneuver}",
            [*fields, *rider_fields(view, sheet)],
            f"{sheet.name} drives {vehicle.name}",
            preview=lambda values: _Leg(view, sheet, vehicle, values).preview(),
            breaches=lambda values: _Leg(view, sheet, vehicle, values).breaches(),
            tucked=(*TUCKED, "reverse"),
        )

    def apply(self, draft: Draft) -> None:
        view, sheet, values = draft.gm_view, self.sheet_in(draft), self.model_dump()
        seen = driven_by(view, sheet)
        assert seen is not None
        vehicle = draft.get(Vehicle, seen.id)
        if stunt := _Leg(view, sheet, vehicle, values).stunt():
            self.pay_for(draft, stunt.pool)
        else:
            self.use_action(draft)
        if vehicle.shaken:
            vehicle.shaken, owed = False, control_roll(view, vehicle, sheet.id)
            draft.start(Steadying(**dict(owed), order=values, stunt=stunt))
        else:
            _drive(draft, sheet.id, vehicle.id, values, stunt)
