"""The one piece of code that runs every task."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar

from pydantic import ConfigDict
from pydantic import Field as Key

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Sifted
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Answer, Call, Next, Procedure, Question, step
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.turns import target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import listed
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
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.factors import blanks_of, part_from, seldom_used, twists_of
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

    def foregone(self, abilities: Abilities, roll: "TaskRoll") -> str:
        """What happens, if it needs no dice this time. It is logged, and only `start` follows."""
        return ""

    def rulings(self, view: View, roll: "TaskRoll", usual: Question) -> Question:
        """What the GM is asked, where the difficulty is left to them."""
        return usual

    def ruled(self, draft: Draft, roll: "TaskRoll", answer: Answer) -> int | None:
        """The difficulty that the GM's answer comes to, or None if there is to be no roll."""
        return int(answer["difficulty"])

    def start(self, draft: Draft, roll: "TaskRoll") -> None:
        """The task is being tried. The dice have yet to fall."""

    def procedure(self, draft: Draft, roll: "TaskRoll") -> Procedure:
        """What is run, where the roll has steps of its own."""
        return roll

    def settle(self, draft: Draft, roll: "TaskRoll") -> Next:
        """The result is in and logged. End with `roll.finish(draft)`, or `Call(procedure, roll.finish)`."""
        return roll.finish(draft)


def _routine(task: Task) -> Routine:
    return Routine.known[task.routine] if task.routine else Routine()


def _unlocked_by(abilities: Abilities, task: Task) -> Influence | None:
    return next((influence for influence, effect in abilities.of_kind(Unlock) if effect.task == task.id), None)


def _fields(abilities: Abilities, task: Task) -> Sequence[Field]:
    """Only what may be refused is worked out at once."""
    view = abilities.view
    target = [target_choice(view, abilities.sheet.id)] if task.opposed else []
    own = _routine(task).fields(abilities, task)

    def every() -> list[Field]:
        skills = [view.catalogue[Skill][id] for id in task.skills]
        fields: list[Field] = [composing.skill_choice(abilities, skills, [task.id, *task.tags]), *target]
        if not task.opposed and task.base is None and not task.judged:
            fields.append(difficulty_choice(view, task.usual))
        return [*fields, *(blank for factor in task.factors for blank in blanks_of(factor)), *own]

    return Lazy(every)


def open_tasks(view: View, character: Id, only: str | None = None) -> list[Pick]:
    abilities, picks = Abilities(view, character), []
    for task in (task for task in view.catalogue[Task].values() if only in (None, task.id)):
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
    twists = twists_of(task, values)
    attempt.secondaries += [*task.secondaries, *(twist.second for twist in twists if twist.second)]
    roll = TaskRoll(attempt=attempt, task=task.id, time=task.time, needed=task.least, given=dict(values))
    parts = [(factor.to, part) for factor in task.factors if (part := part_from(factor, values)).amount]
    attempt.modifiers += [part for to, part in parts if to == "roll"]
    roll.harder = [part for to, part in parts if to == "difficulty"]
    if task.opposed:
        attempt.opponent = values["target"]
        theirs = [part for to, part in parts if to == "opponent"]
        tags = [f"resisting-{task.id}"]
        roll.resistances = [
            Resistance(
                character=values["target"],
                skills=[twist.met_with for twist in twists if twist.met_with] or task.opposed,
                tags=tags,
                modifiers=theirs,
                secondaries=task.their_secondaries,
            )
        ]
    elif not task.judged:
        roll.difficulty = chosen_difficulty(values) if task.base is None else fixed(task.base, "Base")
    _routine(task).prepare(abilities, roll)
    reckoning = Reckoning(abilities, attempt)
    for against in (roll.harder, *(resistance.modifiers for resistance in roll.resistances)):
        against += reckoning.waivers(against, 1)
    if roll.difficulty:
        roll.difficulty.parts += roll.harder
    return roll


class TryTask(composing.Attempting):
    """Climb, sneak, search, pick a lock, give first aid, or try another of the book's tasks.

    Its own fields are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.task"
    verb = "Try a task"
    task: str
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        composing.require_standing(view, character)
        abilities = Abilities(view, character)

        def preview(values: Values) -> Preview:
            roll, task = set_up(abilities, values), view.catalogue[Task][values["task"]]
            if result := _routine(task).foregone(abilities, roll):
                return Preview(note=f"No roll is needed. {result}")
            reckoning = Reckoning(abilities, roll.attempt)
            if roll.resistances:
                shown = opposed_preview(view, reckoning, roll.resistances[0], roll.least, "succeed")
            else:
                shown = fixed_preview(reckoning, roll.difficulty, roll.least)
            return replace(shown, note=f"{task.summary} {shown.note}".strip())

        def breaches(values: Values) -> Iterator[Breach]:
            roll, task = set_up(abilities, values), view.catalogue[Task][values["task"]]
            reckoning = Reckoning(abilities, roll.attempt)
            yield from composing.roll_breaches(reckoning, action=task.action)
            if not reckoning.has("may-try"):
                yield from (Breach(task.rule, twist.forbidden) for twist in twists_of(task, values) if twist.forbidden)
            yield from abilities.against_using([*filter(None, [_unlocked_by(abilities, task)])], roll.attempt.opponent)
            yield from _routine(task).breaches(abilities, roll)

        tasks = Choice("task", "Task", Sifted(lambda only: open_tasks(view, character, only)))
        fields = (tasks, *composing.circumstances(abilities, moving=False), audience_choice(view))
        sentence, name = "{task} with {skill}", abilities.sheet.name
        tucked = Lazy(lambda: [*composing.TUCKED, *seldom_used(view.catalogue)])
        return Offer("Try it", sentence, fields, name, preview=preview, breaches=breaches, tucked=tucked)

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
        if result := _routine(task).foregone(abilities, roll):
            draft.log("sotc.task-done", result, about=abilities.sheet, audience=roll.witnesses, rule=task.rule)
        _routine(task).start(draft, roll)
        if not result:
            draft.start(_routine(task).procedure(draft, roll))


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
        rivals = listed(view.figure(each.character).name for each in self.resistances)
        against = f" against {rivals}" if rivals else ""
        if self.difficulty and not self.secret:
            against = f" against {rated(view.catalogue, self.difficulty.value)}"
        return (
            f"{view.figure(self.actor).name}: {view.catalogue[Task][self.task].name}, with {self.skill_name}{against}"
        )

    def tell(self, draft: Draft, text: str) -> None:
        """Log something that came of the task, under its rule. That would give a secret difficulty away."""
        audience = GM_ONLY if self.secret else self.witnesses
        draft.log("sotc.task-done", text, audience=audience, rule=draft.catalogue[Task][self.task].rule)

    @step("how-hard")
    def how_hard(self, view: View, gm: Id) -> Question:
        return _routine(view.catalogue[Task][self.task]).rulings(view, self, super().how_hard(view, gm))

    @step("set-difficulty")
    def set_difficulty(self, draft: Draft, answer: Answer) -> Next:
        difficulty = _routine(draft.catalogue[Task][self.task]).ruled(draft, self, answer)
        if difficulty is None:
            return self.finish(draft)
        return super().set_difficulty(draft, replace(answer, values={**answer.values, "difficulty": difficulty}))

    def difficulty_named(self, value: int) -> Total:
        return Total(label="Difficulty", parts=[*fixed(value).parts, *self.harder])

    def settle(self, draft: Draft) -> Next:
        task = draft.catalogue[Task][self.task]
        score = self.effort.value if task.bands_by_effort else self.margin
        bands = sorted((band for band in task.bands if band.least <= score), key=lambda band: band.least)
        says = bands[-1].says.replace("{shifts}", str(self.margin)) if bands else ""
        report(draft, self, "sotc.task-rolled", task.rule, says)
        if not self.time or self.secret or (not self.won and self.margin >= 0):
            return _routine(task).settle(draft, self)
        time = later(draft.catalogue, self.time, -self.reckoning(draft.gm_view).quicker).id
        return Call(Pacing(character=self.actor, time=time, margin=self.margin), self.paced)

    @step("paced")
    def paced(self, draft: Draft, pacing: Pacing) -> Next:
        self.pacing = pacing
        return _routine(draft.catalogue[Task][self.task]).settle(draft, self)
