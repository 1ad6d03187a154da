"""Cool Customer and Tireless: rolls that spare their maker stress and sleep."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Answer, Ask, Next, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.people.routines import Staged
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import later

AWAKE = "night-awake"
FULL_NIGHT = "an-afternoon"
"""Six to eight hours, as the time table has it."""


class KeepingCool(TaskRoll):
    kind = "sotc.keeping-cool"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "stunt-effects")
        return Ask(self.actor, self.which_box, self.clear) if self.won else self.finish(draft)

    @step("which-box")
    def which_box(self, view: View, character: Id) -> Question:
        sheet = view.need(Sheet, character)
        options = {"box-1": Offer("Clear box 1")} if 1 in sheet.composure else {"nothing": Offer("Leave it")}
        for box in sheet.composure:
            if 1 < box <= self.margin and sheet.fate_points:
                options[f"box-{box}"] = Offer(f"Clear box {box}", cost="1 fate point")
        return Question("Which Composure box clears?", options, {"choice": next(iter(options))})

    @step("clear")
    def clear(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice != "nothing":
            sheet, box = draft.get(Sheet, self.actor), int(answer.choice.removeprefix("box-"))
            sheet.composure.remove(box)
            sheet.spend(box > 1)
            self.log(draft, "sotc.box-cleared", f"{sheet.name} clears Composure box {box}.", rule="stunt-effects")
        return self.finish(draft)


class KeepCool(Staged):
    name = "keep-cool"
    shape = KeepingCool


class ShortSleep(Routine):
    """Each night skipped makes it a step harder, until the character sleeps."""

    name = "short-sleep"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        nights = abilities.times_used(AWAKE) + (roll.given["plan"] == "stay-up")
        roll.difficulty = fixed(0, "Base").add_any(nights, "difficulty", "Nights without sleep")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        sheet = draft.get(Sheet, roll.actor)
        if roll.won and roll.given["plan"] == "stay-up":
            sheet.uses.append(Use(key=AWAKE, until="adventure"))
            result = "stays up all night, none the worse"
        else:
            sheet.uses = [use for use in sheet.uses if use.key != AWAKE]
            sleep = later(draft.catalogue, FULL_NIGHT, -roll.margin).name
            result = f"is rested after {sleep}" if roll.margin > 0 else "needs a full night's sleep"
        roll.log(draft, "sotc.slept", f"{sheet.name} {result}.", rule="stunt-effects")
        return roll.finish(draft)
