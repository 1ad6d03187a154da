"""Rolls that stand: a rumour, a forgery or a hiding place is as hard to get past as the effort that made it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Answer, Next, Question
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Restless
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

LOWEST_QUALITY = -2


class Work(Kept, Restless):
    """What a `task` made, and how well. One that `fades` loses a step with each scene."""

    kind = "sotc.work"
    task: str
    quality: int
    fades: bool = False

    def note(self, view: View) -> str:
        fading = ", and a step worse each scene" if self.fades else ""
        return f"{view.catalogue[Task][self.task].name}: {rated(view.catalogue, self.quality)}{fading}"

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if self.fades and clock != "exchange":
            work = draft.get(Work, self.id)
            work.quality -= 1
            if work.quality < LOWEST_QUALITY:
                work.discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield number("quality", "Quality", self.quality, LOWEST_QUALITY, 20)


def works_of(view: View, tasks: Sequence[str]) -> list[Work]:
    return [work for work in view.all(Work) if work.task in tasks]


def work_choice(view: View, works: Sequence[Work]) -> Choice:
    picks = [Pick(work.id, f"{work.name}, {rated(view.catalogue, work.quality)}", name=work.name) for work in works]
    return Choice("work", "Which", picks)


class Making(Routine):
    """A success is kept, at the effort rolled. With the tag "any-result" so is a failure, and "fading" fades."""

    name = "making"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [Text("name", "Note it down as", task.example, required=False)]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.succeeded or "any-result" in roll.attempt.tags:
            name = roll.given["name"] or draft.catalogue[Task][roll.task].name
            fades = "fading" in roll.attempt.tags
            draft.add(Work(owner=roll.actor, name=name, task=roll.task, quality=roll.effort.value, fades=fades))
        return roll.finish(draft)


class Seeking(Routine):
    """The GM may set the roll against something that was made earlier, of which the roller need know nothing."""

    name = "seeking"

    def rulings(self, view: View, roll: TaskRoll, usual: Question) -> Question:
        if not (works := works_of(view, view.catalogue[Task][roll.task].seeks)):
            return usual
        fields = (work_choice(view, works), Flag("secret", "Keep it secret", True))
        return replace(usual, options={"work": Offer("Against an earlier roll", "{work}", fields), **usual.options})

    def ruled(self, draft: Draft, roll: TaskRoll, answer: Answer) -> int | None:
        if answer.choice != "work":
            return super().ruled(draft, roll, answer)
        roll.given["work"] = answer["work"]
        return draft.gm_view.need(Work, answer["work"]).quality

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        view = draft.gm_view
        if roll.succeeded and (work := view.find(Work, roll.given.get("work", ""))):
            traced = "traces" in roll.attempt.tags and work.owner and not view.hidden(work.owner)
            whose = f", which was the work of {view.figure(work.owner or '').name}" if traced else ""
            roll.tell(draft, f"{view.figure(roll.actor).name} gets to the bottom of “{work.name}”{whose}.")
        return roll.finish(draft)


class Knack(Seeking):
    """Without a stunt that makes them "trained" for it, anyone rolls this at Mediocre."""

    name = "knack"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        reckoning = Reckoning(abilities, roll.attempt)
        if not reckoning.has("trained"):
            roll.attempt.modify(-abilities.rating(reckoning.skill.id), "untrained", "No stunt for it")
