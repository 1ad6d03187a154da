"""What the tasks that are done to a gadget have in common."""

from collections.abc import Sequence
from functools import partial

from tablewright.engine.audiences import narrowest
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick
from tablewright.engine.procedures import Call, Next
from tablewright.engine.totals import Modifier
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.effects import Extra
from tablewright.games.spirit_of_the_century.gadgets.catalogues import VEHICLES
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.shifts import MOST_EXTRA_TIME, Pacing
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later

HOURS_A_DAY = 24
_TIMES = ((8, "an-afternoon"), (47, "a-day"), (167, "a-few-days"), (335, "a-week"))
_WORK = {"gun": "gun-work", "car": "car-work", "plane": "plane-work"}


def time_for(hours: int) -> str:
    """The step of the time table that so many hours come to."""
    return next((time for most, time in _TIMES if hours <= most), "a-few-weeks")


def work_tags(view: View, gadget: Gadget) -> list[str]:
    """What kind of work it is, for stunts to match."""
    if gadget.artifact:
        return ["artifact-work"]
    armed = any(each.entry(view.catalogue).arms for each in gadget.fittings)
    tags = {
        "weapon-work": armed or gadget.nature in ("gun", "weapon", "bomb"),
        "vehicle-work": gadget.nature in VEHICLES,
        "invention": bool(gadget.fittings),
    }
    return [tag for tag, fits in tags.items() if fits] + ([_WORK[gadget.nature]] if gadget.nature in _WORK else [])


def make_harder(roll: TaskRoll, amount: int, source: str) -> None:
    if amount:
        roll.harder.append(Modifier(amount=amount, type="difficulty", source=source))


def set_quality(roll: TaskRoll, gadget: Gadget) -> None:
    """The difficulty is the plain item's cost, and one for each improvement."""
    roll.difficulty = fixed(gadget.cost, "The plain item")
    make_harder(roll, len(gadget.fittings), "Improvements")


def ease(abilities: Abilities, roll: TaskRoll) -> None:
    for influence, effect in Reckoning(abilities, roll.attempt).active(Extra):
        if effect.extra == "easier-work":
            make_harder(roll, -effect.amount, influence.name)


def time_taken(view: View, roll: TaskRoll, usual: str, steps: int = 0) -> str:
    return later(view.catalogue, usual, steps - roll.reckoning(view).quicker).id


def paced(roll: TaskRoll, time: str, spare_steps: int = MOST_EXTRA_TIME) -> Next:
    """Spend shifts, or time. The routine is then asked to settle again."""
    return Call(Pacing(character=roll.actor, time=time, margin=roll.margin, spare_steps=spare_steps), roll.paced)


def announce(draft: Draft, roll: TaskRoll, gadget: Gadget, text: str) -> None:
    audience = narrowest(roll.witnesses, gadget.audience(draft.gm_view))
    draft.log("sotc.gadget-worked", text, audience=audience, rule=draft.catalogue[Task][roll.task].rule)


class Job(Routine):
    """A task on one of the gadgets in view that it `suits`. The character's own come first."""

    def suits(self, gadget: Gadget, task: Task) -> bool:
        raise NotImplementedError

    def blanks(self, abilities: Abilities, gadget: Gadget, task: Task) -> Sequence[Field]:
        return ()

    def other_picks(self, abilities: Abilities) -> list[Pick]:
        return []

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        gadgets = [each for each in view.all(Gadget) if not each.lost and self.suits(each, task)]
        picks = [
            Pick(
                each.id,
                each.name,
                Lazy(partial(self.blanks, abilities, each, task)),
                group=view.figure(each.owner or "").name,
            )
            for each in sorted(gadgets, key=lambda each: each.owner != abilities.sheet.id)
        ] + self.other_picks(abilities)
        if not picks:
            raise Refusal("not-offered", "There is no gadget to do that to.")
        return [Choice("gadget", "Gadget", picks)]

    def gadget(self, view: View, roll: TaskRoll) -> Gadget:
        return view.need(Gadget, roll.given["gadget"])

    def kept(self, draft: Draft, roll: TaskRoll) -> Gadget | None:
        """The gadget, to be changed, if it is still there."""
        id = roll.given["gadget"]
        return draft.get(Gadget, id) if draft.gm_view.find(Gadget, id) else None
