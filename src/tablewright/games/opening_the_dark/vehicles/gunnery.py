"""Firing at a vehicle, and firing one's own built-in weapon ("Fighting from Vehicles")."""

from collections.abc import Iterable
from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.combat.striking import Strike, maneuver_fields, within_reach
from tablewright.games.opening_the_dark.gear import Maneuver
from tablewright.games.opening_the_dark.rides import Vehicle
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.rolls.showing import is_open
from tablewright.games.opening_the_dark.sheets import Sheet, by_name
from tablewright.games.opening_the_dark.vehicles.collisions import dent, driving_pool
from tablewright.games.opening_the_dark.vehicles.garage import at_the_wheel


class Shelling(Task):
    """An attack on a vehicle, which its driver opposes. Ties go to the vehicle."""

    kind = "dark.shelling"
    holds_turn = True
    vehicle: Id
    damage: Total

    def conclude(self, draft: Draft) -> Next:
        if self.won:
            margin = self.margin if self.rival else self.successes
            open_sheet = is_open(draft.gm_view, self.character)
            dice = self.damage if open_sheet else Total(label="Damage pool").add(self.damage.value, "weapon", "Weapon")
            dice.owner = None
            dent(draft, draft.get(Vehicle, self.vehicle), dice.add(margin, "margin", "Margin"), self.witnesses)
        return DONE


class AttackVehicle(RollCommand):
    """Attack a vehicle itself. To hit someone inside, make an ordinary attack."""

    kind = "dark.attack-vehicle"
    verb = "Attack a vehicle"
    vehicle: Id
    weapon: str | None = None
    maneuver: str | None = None
    increments: int = 1
    trade: int | None = None
    rounds: int | None = None
    aimed: bool = False
    cover: str = ""
    arc: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (vehicles := [each for each in view.all(Vehicle) if sheet.id not in each.aboard]):
            return None
        weapons = []
        for weapon in within_reach(view, sheet):
            maneuvers = [view.catalogue[Maneuver][id] for id in weapon.maneuvers if id not in ("strafe", "two-weapons")]
            harmful = [each for each in maneuvers if not (each.grapple or each.does)]
            picks = [Pick(each.id, each.name, maneuver_fields(view, sheet, weapon, each)) for each in harmful]
            weapons += [Pick(weapon.id, weapon.name, [Choice("maneuver", "How", picks)])] if picks else []
        fields = [Choice("vehicle", "Vehicle", by_name(vehicles)), Choice("weapon", "Weapon", weapons)]
        return cls.form(
            view, sheet, "Attack {vehicle} with {weapon}", [*fields, *turn_fields(view, sheet)], tucked=["rounds"]
        )

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        strike, vehicle = Strike(view, sheet, values), view.need(Vehicle, values["vehicle"])
        keys: dict[str, Any] = {"vehicle": vehicle.id, "damage": strike.damage(), "purpose": f"at {vehicle.name}"}
        if vehicle.speed and (driver := at_the_wheel(view, vehicle)):
            defence = driving_pool(view, vehicle, driver, defensive=True) if view.find(Sheet, driver) else None
            keys |= {"rival": driver, "asked": driver, "opposing": defence, "wins_ties": False}
        return Shelling.of(view, strike.pool(), rule="control", **keys)

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterable[Breach]:
        return Strike(view, sheet, values).breaches()

    def apply(self, draft: Draft) -> None:
        sheet, values = self.sheet_in(draft), self.model_dump()
        task = self.task_for(draft.gm_view, sheet, values)
        Strike(draft.gm_view, sheet, values).spend(draft)
        self.pay_for(draft, task.pool)
        draft.start(task)
