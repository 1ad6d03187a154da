"""Blather: talking so fast that the listeners notice nothing else."""

from collections.abc import Iterable, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import PASS, Answer, Ask, Next, Question, step
from tablewright.engine.turns import targets
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import FarReaching, Influence, InPlainSight, influences_from
from tablewright.games.spirit_of_the_century.effects import Action, Clock, Unlock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.people.routines import FaceToFace, picks_of, require_seen
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll


class Patter(FarReaching, InPlainSight):
    """While its owner talks on, the `listeners` need `level` to notice anything."""

    kind = "sotc.patter"
    until: Clock | None = "scene"
    listeners: list[Id]
    level: int

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id == self.owner:
            return influences_from(self.id, "Blather", [Action(action="Stop talking", deed="let-go")])
        if sheet.id in self.listeners:
            return influences_from(self.id, "Blather", [Unlock(task="notice-despite-blather")])
        return ()

    def title(self, view: View) -> str:
        listeners = listed(view.figure(each).name for each in self.listeners if view.see(each)) or "nobody"
        return f"Distracting {listeners}, who must reach {rated(view.catalogue, self.level)} to notice anything"

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character in self.listeners:
            draft.get(Patter, self.id).listeners.remove(character)


def _patter_of(view: View, talker: Id) -> Patter | None:
    return next(iter(view.where(Patter, "owner", talker)), None)


class Blathering(TaskRoll):
    kind = "sotc.blathering"

    def describe(self, view: View) -> str:
        listeners = listed(view.figure(each.character).name for each in self.resistances)
        return f"{view.figure(self.actor).name} blathers at {listeners}"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "stunt-effects")
        return self._talk_on(draft) if self.won else Ask(self.actor, self.whether_to_talk_on, self.cover_up)

    @step("whether-to-talk-on")
    def whether_to_talk_on(self, view: View, talker: Id) -> Question:
        options = (
            {"talk-on": Offer("Talk over it", cost="1 fate point")} if view.need(Sheet, talker).fate_points else {}
        )
        return Question("They are about to get a word in.", {**options, PASS: Offer("Dry up")}, {"choice": PASS})

    @step("cover-up")
    def cover_up(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == PASS:
            return self._dry_up(draft)
        draft.get(Sheet, self.actor).spend(1)
        return self._talk_on(draft)

    def _talk_on(self, draft: Draft) -> Next:
        """The mark to beat is the talker's Rapport or their last winning roll, whichever is higher."""
        view, rapport = draft.gm_view, Abilities(draft.gm_view, self.actor).rating("rapport")
        before = _patter_of(view, self.actor)
        last = self.effort.value if self.won else before.level if before else rapport
        listeners = [each.character for each in self.resistances]
        patter = Patter(id=before.id if before else "", owner=self.actor, listeners=listeners, level=max(rapport, last))
        paying = "" if self.won else " pays a fate point, and"
        text = f"{view.figure(self.actor).name}{paying} talks on. {draft.add(patter).title(view)}."
        self.log(draft, "sotc.blathered", text, rule="stunt-effects")
        return self.finish(draft)

    def _dry_up(self, draft: Draft) -> Next:
        if patter := _patter_of(draft.gm_view, self.actor):
            patter.discard(draft)
        text = f"{draft.gm_view.figure(self.actor).name} runs out of words."
        self.log(draft, "sotc.blather-ended", text, rule="stunt-effects", tone="bad")
        return self.finish(draft)


class Blather(FaceToFace):
    name = "blather"
    shape = Blathering

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        return [
            Several("others", "Who else is listening", picks_of(targets(abilities.view, abilities.sheet.id)), least=0)
        ]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        first = roll.resistances[0]
        others = [each for each in roll.given["others"] if each != first.character]
        roll.resistances += [first.model_copy(update={"character": each}, deep=True) for each in others]
        roll.attempt.modify(-len(others), "stunt", "Further listeners")


class NoticeDespiteBlather(Routine):
    name = "notice-despite-blather"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        levels = [each.level for each in abilities.view.all(Patter) if roll.actor in each.listeners]
        roll.difficulty = fixed(max(levels, default=0))
