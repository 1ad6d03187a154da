"""The one piece of code that runs every task."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar

from pydantic import ConfigDict
from pydantic import Field as Key

from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Call, Next, step
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.turns import target_choice
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.effects import Unlock
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance, fixed_preview, opposed_preview
from tablewright.games.spirit_of_the_century.rolls.shifts import Pacing
from tablewright.games.spirit_of_the_century.rolls.simple import chosen_difficulty, difficulty_choice, report
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Skill
from tablewright.games.spirit_of_the_century.tasks.catalogue import Factor, Task
from tablewright.games.spirit_of_the_century.times import later


class Routine:
    """What a task does that data cannot say. Data files know a subclass by its `name`."""

    name: ClassVar[str] = ""
    known: ClassVar[dict[str, "Routine"]] = {}

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            Routine.known[cls.name] = cls()

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        """Further blanks, whose values are the roll's `given`. Raises `Refusal` when the task cannot be tried."""
        return ()

    def prepare(self, abilities: Abilities, roll: "TaskRoll") -> None:
        """Adjust the roll's attempt, difficulty, resistances or time. This runs for previews too."""

    def breaches(self, abilities: Abilities, roll: "TaskRoll") -> Iterable[Breach]:
        return ()

    def start(self, draft: Draft, roll: "TaskRoll") -> None:
        """The task is being tried. The dice have yet to fall."""

    def settle(self, draft: Draft, roll: "TaskRoll") -> Next:
        """The result is in and logged. End with `roll.finish(draft)`, or `Call(procedure, roll.finish)`."""
        return roll.finish(draft)


def _routine(task: Task) -> Routine:
    return Routine.known[task.routine] if task.routine else Routine()


def row_id(label: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", label.lower()).strip("-")


def _blank(factor: Factor) -> Field:
    if factor.rows:
        return Choice(factor.name, factor.label, [Pick(row_id(label), label) for label in factor.rows])
    return Number(factor.name, factor.label, 0, factor.most)


def _part(factor: Factor, value: Any) -> Modifier:
    if factor.rows:
        label = next(label for label in factor.rows if row_id(label) == value)
        return Modifier(amount=factor.rows[label], type=factor.type, source=label)
    return Modifier(amount=max(0, value - factor.free) * factor.each, type=factor.type, source=factor.label)


def _unlocked_by(abilities: Abilities, task: Task) -> Influence | None:
    return next((influence for influence, effect in abilities.of_kind(Unlock) if effect.task == task.id), None)


def _fields(abilities: Abilities, task: Task) -> list[Field]:
    view = abilities.view
    skills = [view.catalogue[Skill][id] for id in task.skills]
    fields: list[Field] = [composing.skill_choice(abilities, skills, [task.id, *task.tags])]
    if task.opposed:
        fields.append(target_choice(view, abilities.sheet.id))
    elif task.base is None:
        fields.append(difficulty_choice(view))
    return [*fields, *map(_blank, task.factors), *_routine(task).fields(abilities, task)]


def open_tasks(view: View, character: Id) -> list[Pick]:
    abilities, picks = Abilities(view, character), []
    for task in view.catalogue[Task].values():
        with suppress(Refusal):
            if not task.locked or _unlocked_by(abilities, task):
                group = view.catalogue[Skill][task.skills[0]].name if len(task.skills) < 4 else "Any skill that fits"
                picks.append(Pick(task.id, task.name, _fields(abilities, task), group=group))
    return sorted(picks, key=lambda pick: pick.group)


def set_up(abilities: Abilities, values: Values) -> "TaskRoll":
    """The roll that a filled-in form asks for. `values` holds the task's id, the skill and each factor."""
    task = abilities.view.catalogue[Task][values["task"]]
    rows = [values[factor.name] for factor in task.factors if factor.rows]
    attempt = composing.attempt_from(abilities, values["skill"], [task.id, *task.tags, *rows], values)
    attempt.secondaries += task.secondaries
    roll = TaskRoll(attempt=attempt, task=task.id, time=task.time, needed=task.least, given=dict(values))
    parts = [(factor.to, part) for factor in task.factors if (part := _part(factor, values[factor.name])).amount]
    attempt.modifiers += [part for to, part in parts if to == "roll"]
    if task.opposed:
        attempt.opponent = values["target"]
        theirs = [part for to, part in parts if to == "opponent"]
        tags = [f"resisting-{task.id}"]
        roll.resistances = [
            Resistance(
                character=values["target"],
                skills=task.opposed,
                tags=tags,
                modifiers=theirs,
                secondaries=task.their_secondaries,
            )
        ]
    else:
        roll.difficulty = chosen_difficulty(values) if task.base is None else fixed(task.base, "Base")
        roll.harder = [part for to, part in parts if to == "difficulty"]
    _routine(task).prepare(abilities, roll)
    reckoning = Reckoning(abilities, attempt)
    for against in (roll.harder, *(resistance.modifiers for resistance in roll.resistances)):
        against += reckoning.waivers(against, 1)
    if roll.difficulty:
        roll.difficulty.parts += roll.harder
    return roll


class TryTask(composing.Attempting):
    """Try one of the book's tasks. Its own fields are further keys."""

    model_config = ConfigDict(extra="allow")
    kind = "sotc.task"
    verb = "Task"
    task: str
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        composing.require_standing(view, character)
        abilities, picks = Abilities(view, character), open_tasks(view, character)
        if not picks:
            return None

        def preview(values: Values) -> Preview:
            roll, summary = set_up(abilities, values), view.catalogue[Task][values["task"]].summary
            reckoning = Reckoning(abilities, roll.attempt)
            if roll.resistances:
                shown = opposed_preview(view, reckoning, roll.resistances[0], roll.least, "succeed")
            else:
                shown = fixed_preview(reckoning, roll.difficulty, roll.least)
            return replace(shown, note=f"{summary} {shown.note}".strip())

        def breaches(values: Values) -> Iterator[Breach]:
            roll, task = set_up(abilities, values), view.catalogue[Task][values["task"]]
            yield from composing.roll_breaches(Reckoning(abilities, roll.attempt), action=task.action)
            yield from abilities.against_using([*filter(None, [_unlocked_by(abilities, task)])], roll.attempt.opponent)
            yield from _routine(task).breaches(abilities, roll)

        tasks = Choice("task", "Task", picks)
        fields = (tasks, *composing.circumstances(abilities, moving=False), audience_choice(view))
        sentence, name = "{task} with {skill}", abilities.sheet.name
        return Offer("Roll", sentence, fields, name, preview=preview, breaches=breaches, tucked=composing.TUCKED)

    def apply(self, draft: Draft) -> None:
        abilities, task = Abilities(draft.gm_view, self.character), draft.catalogue[Task][self.task]
        roll = set_up(abilities, self.model_dump())
        roll.witnesses = audience_for(draft, self.audience, abilities.sheet)
        if roll.witnesses is not None:
            roll.witnesses += tuple(seat for each in roll.cast() if (seat := draft.gm_view.figure(each).seat))
        if key := _unlocked_by(abilities, task):
            pay_for(draft, self.character, key, roll.attempt.opponent)
        if task.action:
            composing.take_action(draft, roll.attempt)
        _routine(task).start(draft, roll)
        draft.start(roll)


class TaskRoll(Trial):
    """`harder` is what the task adds to its difficulty, and `others` are further characters whom a routine will need.

    After the roll, `pacing` says how long it took and what its shifts bought, if it has a `time`.
    """

    kind = "sotc.task"
    holds_turn = True
    task: str
    given: dict[str, Any]
    needed: int | None = None
    time: str = ""
    harder: list[Modifier] = Key(default_factory=list)
    others: list[Id] = Key(default_factory=list)
    pacing: Pacing | None = None

    @property
    def least(self) -> int:
        return super().least if self.needed is None else self.needed

    @property
    def succeeded(self) -> bool:
        """Outright, or by taking longer."""
        return self.won or (self.pacing is not None and self.pacing.margin >= 0)

    def cast(self) -> Sequence[Id]:
        return [*super().cast(), *self.others]

    def describe(self, view: View) -> str:
        against = f" against {view.figure(self.resistances[0].character).name}" if self.resistances else ""
        if self.difficulty and not self.secret:
            against = f" against {rated(view.catalogue, self.difficulty.value)}"
        return (
            f"{view.figure(self.actor).name}: {view.catalogue[Task][self.task].name}, with {self.skill_name}{against}"
        )

    def difficulty_named(self, value: int) -> Total:
        return Total(label="Difficulty", parts=[*fixed(value).parts, *self.harder])

    def settle(self, draft: Draft) -> Next:
        task = draft.catalogue[Task][self.task]
        score = self.effort.value if task.bands_by_effort else self.margin
        bands = sorted((band for band in task.bands if band.least <= score), key=lambda band: band.least)
        report(draft, self, "sotc.task-rolled", task.rule, bands[-1].says if bands else "")
        if not self.time or self.secret or (not self.won and self.margin >= 0):
            return _routine(task).settle(draft, self)
        time = later(draft.catalogue, self.time, -self.reckoning(draft.gm_view).quicker).id
        return Call(Pacing(character=self.actor, time=time, margin=self.margin), self.paced)

    @step("paced")
    def paced(self, draft: Draft, pacing: Pacing) -> Next:
        self.pacing = pacing
        return _routine(draft.catalogue[Task][self.task]).settle(draft, self)
