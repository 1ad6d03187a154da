"""The simple maneuvers and the stunts: what each costs in feet, and what comes of it."""

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id, Model
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.rides import FACINGS, Vehicle, bands
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.vehicles.collisions import Collision, check_control


class Variant(Model):
    """A hazard, an angle or a gap. One with no `difficulty` cannot be avoided. An obstacle has a `size`."""

    name: str
    difficulty: int | None = None
    size: str = ""
    skids: bool = False


class DrivingManeuver(Entry):
    """A `stunt` is rolled. It `costs` feet of movement, and `needs` that many, or so many `turnings` of the speed's."""

    kind = "driving-maneuvers"
    stunt: bool = False
    difficulty: int = 2
    variants: list[Variant] = Field(default_factory=list)
    costs: int = 0
    needs: int = 0
    turnings: float = 0
    sided: bool = False
    once: bool = False


def feet_lost(maneuver: DrivingManeuver, feet: int) -> int:
    """A turn never costs more than half of the movement."""
    return min(maneuver.costs, feet // 2 if maneuver.id == "turn" else feet)


def advance_by(vehicle: Vehicle, feet: int) -> None:
    vehicle.travelled += -feet if vehicle.reversing else feet


def swing(vehicle: Vehicle, eighths: int) -> None:
    vehicle.facing = (vehicle.facing + eighths) % len(FACINGS)


def top_band(view: View, vehicle: Vehicle) -> int:
    return max(index for index, band in enumerate(bands(view)) if band.least <= vehicle.top_speed(view))


class Stunt(Task):
    """`side` is 1 for right and −1 for left. `variant` counts from 1, and is the bands dropped in a hard brake."""

    kind = "dark.stunt"
    holds_turn = True
    vehicle: Id
    maneuver: str
    variant: int = 1
    side: int = 1
    other: Id = ""
    feet: int = 0

    def conclude(self, draft: Draft) -> Next:
        vehicle, maneuver = draft.get(Vehicle, self.vehicle), draft.catalogue[DrivingManeuver][self.maneuver]
        if self.won and maneuver.once and conflict_in(draft.gm_view):
            vehicle.done.append(f"{maneuver.id} won")
        if text := _OUTCOMES[self.maneuver](self, draft, vehicle):
            self.log(draft, "dark.stunt-made", f"{vehicle.name} {text}.", rule="stunts")
        return DONE


def _avoid_hazard(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    hazard = draft.catalogue[DrivingManeuver][stunt.maneuver].variants[stunt.variant - 1]
    if stunt.won:
        return "gets past"
    if hazard.size:
        draft.start(Collision(vehicle=vehicle.id, size=hazard.size))
        return ""
    if hazard.skids:
        check_control(draft, vehicle)
    return "skids" if hazard.skids else "runs over them, for whatever damage the GM names"


def _bootleg_turn(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    swing(vehicle, stunt.side * (stunt.variant if stunt.won else 1))
    if not stunt.won:
        check_control(draft, vehicle, stunt.difficulty)
    vehicle.speed = 0
    return f"slews to a stop, facing {vehicle.heading}"


def _dash(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    view = draft.gm_view
    if stunt.won and vehicle.speed < top_band(view, vehicle):
        vehicle.speed += 1
        advance_by(vehicle, max(0, vehicle.band(view).least - stunt.feet))
    return f"is at {vehicle.band(view).name.lower()}"


def _hard_brake(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    if stunt.won:
        vehicle.speed = max(0, vehicle.speed - stunt.variant)
    else:
        check_control(draft, vehicle)
    return f"is {'at ' if vehicle.speed else ''}{vehicle.band(draft.gm_view).name.lower()}"


def _hard_turn(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    swing(vehicle, stunt.side)
    if not stunt.won:
        advance_by(vehicle, -feet_lost(draft.catalogue[DrivingManeuver]["turn"], stunt.feet))
        check_control(draft, vehicle)
    return f"now faces {vehicle.heading}"


def _jump(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    if not stunt.won:
        draft.start(Collision(vehicle=vehicle.id, size=vehicle.make(draft.gm_view).size))
    return "clears the gap" if stunt.won else "falls short"


def _sideswipe(stunt: Stunt, draft: Draft, vehicle: Vehicle) -> str:
    draft.start(Collision(vehicle=vehicle.id, other=stunt.other, direction="sideswipe"))
    if stunt.won:
        check_control(draft, draft.get(Vehicle, stunt.other))
    return ""


_OUTCOMES = {
    "avoid-hazard": _avoid_hazard,
    "bootleg-turn": _bootleg_turn,
    "dash": _dash,
    "hard-brake": _hard_brake,
    "hard-turn": _hard_turn,
    "jump": _jump,
    "sideswipe": _sideswipe,
}
