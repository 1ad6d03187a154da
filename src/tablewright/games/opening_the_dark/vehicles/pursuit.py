"""Getting away from a pursuer ("Hide and Seek")."""

from typing import Any, Literal

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.turns import require_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.rides import Vehicle
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.rolls.simple import rival_pool
from tablewright.games.opening_the_dark.sheets import Sheet, by_name
from tablewright.games.opening_the_dark.vehicles.driving import driven_by
from tablewright.games.opening_the_dark.vehicles.garage import at_the_wheel


class Evading(Task):
    kind = "dark.evading"
    holds_turn = True
    pursuer: Id
    misdirecting: bool

    def conclude(self, draft: Draft) -> Next:
        pursuer = draft.get(Vehicle, self.pursuer)
        text = f"{pursuer.name} stays on their tail."
        if self.won and self.misdirecting:
            pursuer.misled = self.margin
            text = f"{pursuer.name} is misled: {signed(-self.margin)} dice on its driver's next roll."
        elif self.won:
            text = f"{pursuer.name} has lost them."
        self.log(draft, "dark.evaded", text, rule="control")
        return DONE


class Evade(RollCommand):
    """Lose a pursuer in traffic, or fool one before a turning."""

    kind = "dark.evade"
    verb = "Shake a pursuer"
    pursuer: Id | None = None
    way: Literal["hide", "misdirect"] = "hide"
    traffic: int = 0

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        vehicle = driven_by(view, sheet)
        others = [each for each in view.all(Vehicle) if each != vehicle and at_the_wheel(view, each)]
        if not vehicle or not others:
            return None
        require_turn(view, sheet.id)
        turn = turn_fields(view, sheet, free=True)
        traffic = [Number("traffic", "Dice for traffic: more among larger vehicles", -5, 5)]
        ways = Choice("way", "How", [Pick("hide", "Hide in traffic from", traffic), Pick("misdirect", "Misdirect")])
        return cls.form(
            view,
            sheet,
            "{way} {pursuer}",
            [ways, Choice("pursuer", "Pursuer", by_name(others)), *turn],
        )

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        vehicle, pursuer, hiding = (
            driven_by(view, sheet),
            view.need(Vehicle, values["pursuer"]),
            values["way"] == "hide",
        )
        assert vehicle is not None
        pool = action_pool(view, sheet, "wisdom" if hiding else "grace", vehicle.make(view).skill, values)
        pool.size.add_any(values.get("traffic") or 0, "traffic", "Traffic")
        rival = pursuer.driver or ""
        keys: dict[str, Any] = {
            "rival": rival,
            "asked": rival,
            "opposing": rival_pool(view, rival, "senses", pursuer.make(view).skill),
        }
        return Evading.of(view, pool, rule="control", pursuer=pursuer.id, misdirecting=not hiding, **keys)

    def begin(self, draft: Draft, task: Task) -> None:
        draft.get(Vehicle, self.pursuer or "").misled = 0
        draft.start(task)
