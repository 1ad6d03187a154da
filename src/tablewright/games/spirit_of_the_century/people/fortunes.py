"""Telling fortunes: a declaration that hangs over the whole adventure."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer
from tablewright.engine.procedures import Answer, Next, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, Lie, place_aspect
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.people.routines import FaceToFace, at_leisure, picks_of, require_seen
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll

TOLD = "fortune"
TESTS = {"broad": "Broad enough", "obscure": "Veiled in metaphor", "staged": "Told with props or ceremony"}
VERDICTS = [Pick(0, "yes"), Pick(2, "not quite (+2)"), Pick(4, "not even tried (+4)")]


class Fortune(Belonging):
    """Marks an aspect as the `number`th fortune of the adventure."""

    kind = "sotc.fortune"
    until: Clock | None = "adventure"
    aspect: Id
    number: int


def _allowance(abilities: Abilities) -> int:
    return 1 + abilities.extra("fortunes")


class Foretelling(TaskRoll):
    """With the difficulty kept secret, a false fortune goes on the board just like a true one."""

    kind = "sotc.foretelling"

    def describe(self, view: View) -> str:
        whose = f"{view.figure(self.others[0]).name}'s fortune" if self.others else "a fortune"
        return f"{view.figure(self.actor).name} tells {whose}, “{self.given['fortune']}”"

    @step("how-hard")
    def how_hard(self, view: View, _: Id) -> Question:
        fields: list[Field] = [
            *(Choice(name, label, VERDICTS) for name, label in TESTS.items()),
            Flag("secret", "Keep it secret whether it is true", True),
        ]
        return Question("How good a fortune is it?", {"set": Offer("Set", "", fields)})

    @step("set-difficulty")
    def set_difficulty(self, draft: Draft, answer: Answer) -> Next:
        difficulty: Total = fixed(0, "Base")
        for name, label in TESTS.items():
            difficulty.add_any(answer[name], "difficulty", f"Not {label.lower()}")
        self.difficulty, self.secret = difficulty, answer["secret"]
        return self.throw()

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "mysteries")
        if not self.won and not self.secret:
            return self.finish(draft)
        count = self._make_room(draft)
        owner, name = self.others[0] if self.others else None, self.given["fortune"]
        aspect = place_aspect(draft, name, owner, self.actor, until="adventure", researched=True)
        draft.add(Fortune(aspect=aspect.id, number=count + 1))
        draft.log("sotc.fortune-told", f"“{name}” hangs over the rest of the adventure.", rule="mysteries")
        if not self.won:
            draft.add(Lie(aspect=aspect.id))
            draft.log("sotc.fortune-false", "The fortune is false.", audience=GM_ONLY)
        return self.finish(draft)

    def _make_room(self, draft: Draft) -> int:
        """The oldest give way, so that no more are in force than the teller may tell. Returns how many were told."""
        view = draft.gm_view
        told = sorted(view.all(Fortune), key=lambda each: -each.number)
        in_force = [aspect for each in told if (aspect := view.find(Aspect, each.aspect))]
        for old in in_force[_allowance(Abilities(view, self.actor)) - 1 :]:
            text = f"“{old.name}” is no longer in force."
            draft.log("sotc.aspect-removed", text, audience=old.audience(view), rule="mysteries", tone="note")
            old.discard(draft)
        return len(told)


class Foretell(FaceToFace):
    name = "foretell"
    shape = Foretelling

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        subjects = [Pick("", "things in general"), *picks_of(at_leisure(abilities.view))]
        return [
            Text("fortune", "The fortune", "The bell will ring with no hand on the rope"),
            Choice("target", "About", subjects),
        ]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.others = [*filter(None, [roll.given["target"]])]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        if (told := abilities.times_used(TOLD)) >= _allowance(abilities):
            limit = f"the limit is {_allowance(abilities)}"
            yield Breach(
                "mysteries", f"{abilities.sheet.name} has told {counted(told, 'fortune')} this session, and {limit}."
            )

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        draft.get(Sheet, roll.actor).uses.append(Use(key=TOLD, until="session"))
