"""The one command that tries any task in the catalogue."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pydantic import ConfigDict

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Number, Pick, Several
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.lore import skills_at, types_of
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import DIFFICULTY, RollCommand, calm_fields, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.persistence import retry_choice
from tablewright.games.opening_the_dark.rolls.simple import may_attempt
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.standing import wealth_of
from tablewright.games.opening_the_dark.tasks.attempts import TWISTS, Setup, build_attempt
from tablewright.games.opening_the_dark.tasks.catalogue import Row, Undertaking
from tablewright.games.opening_the_dark.traits import Attribute, Skill

_OPEN, _SECRET = Pick("all", "everyone"), Pick("secret", "the GM alone")


def _numbered(rows: Sequence[Row]) -> list[Pick]:
    def label(row: Row) -> str:
        numbers = [f"Difficulty {row.difficulty}".replace("-", "−")] if row.difficulty else []
        numbers += [f"{signed(row.dice)} {'die' if abs(row.dice) == 1 else 'dice'}"] * bool(row.dice) + [
            f"{signed(row.rival)} to them"
        ] * bool(row.rival)
        return f"{row.name} ({', '.join(numbers)})" if numbers else row.name

    return [Pick(number, label(row), name=row.name) for number, row in enumerate(rows, 1)]


def _factors(rows: Sequence[Row]) -> Several:
    picks = [replace(pick, label=re.sub(r"Difficulty (?=\d)", "Difficulty +", pick.label)) for pick in _numbered(rows)]
    return Several("factors", "What is so", picks, least=0)


def _blanks(view: View, sheet: Sheet, task: Undertaking, others: Sequence[Pick]) -> list[Field]:
    skills = sorted(types_of(view, task.skill), key=lambda skill: -sheet.skill(skill.id))
    fields: list[Field] = []
    if len(skills) > 1:
        fields.append(
            Choice("type", "Skill", [Pick(each.id, f"{each.name} {sheet.skill(each.id)}") for each in skills])
        )
    if task.needs_target:
        fields.append(Choice("target", "Who", others))
    elif task.against:
        fields.append(Choice("target", "Opposed by", [Pick("", "nobody"), *others]))
    if len(task.attributes) > 1:
        attributes = by_name(view.catalogue[Attribute][id] for id in task.attributes)
        fields.append(Choice("attribute", "With", attributes, max(task.attributes, key=sheet.attribute)))
    fields += [Choice(table.blank, table.label, _numbered(table.rows)) for table in task.tables]
    fields += [Number(each.blank, each.label, each.least, each.most, each.least) for each in task.counts]
    fields += [DIFFICULTY] * task.open_difficulty + [_factors(task.factors)] * bool(task.factors)
    usual = task.attributes or [skill.attribute for skill in skills]
    social = any(view.catalogue[Attribute][id].category == "social" for id in usual)
    fields += [
        *TWISTS[task.twist].fields(view, sheet),
        *extras_field(view, sheet, [s.id for s in skills], social=social),
    ]
    if task.secret == "usually":
        fields.append(Choice("audience", "Seen by", [_SECRET, _OPEN] if view.is_gm else [_OPEN, _SECRET]))
    return [*fields, retry_choice(task.retry)]


def task_group(view: View, task: Undertaking) -> str:
    skill = view.catalogue[Skill].get(task.skill.partition("/")[0])
    return skill.name if skill else "No Skill"


class TryTask(RollCommand):
    """Climb, bluff, pick a lock, research, or try another of a Skill's set tasks.

    Its own blanks, which the offer lists, are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "dark.task"
    verb = "Try a task"
    task: str
    safe: bool = False
    nth: int = 0
    on_face: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        def picks() -> list[Pick]:
            others = by_name(in_sight(view, sheet.id))
            tasks = [task for task in view.catalogue[Undertaking].values() if others or not task.needs_target]
            return [
                Pick(
                    task.id, task.name, Lazy(partial(_blanks, view, sheet, task, others)), group=task_group(view, task)
                )
                for task in tasks
            ]

        fields = [Choice("task", "Task", Lazy(picks)), *turn_fields(view, sheet, free=True)]
        return cls.form(view, sheet, "{task}", fields, *calm_fields(view), tucked=["modifier"])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        return build_attempt(view, sheet, values)

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        attempt, seen = build_attempt(view, sheet, values), super().preview(view, sheet, values)
        task, chances = view.catalogue[Undertaking][attempt.task], dict(seen.chances)
        worst = min(task.results, default=-1)
        if worst < -1 and not (attempt.counting or attempt.rival or attempt.eased or task.critical_is_mishap):
            chances[f"to fail by {-worst} or more"] = 1 - attempt.pool.chance_of_at_least(attempt.needed + worst + 1)
        goals = task.goals or ({2: "of two or more", 4: "of four or more"} if attempt.counting else {})
        chances |= {goal: attempt.pool.chance_of_at_least(successes) for successes, goal in goals.items()}
        notes = [task.summary, seen.note]
        notes.append(
            "" if attempt.counting or attempt.rival or attempt.needless else f"Difficulty {attempt.difficulty}."
        )
        notes.append("Only the GM will see how it goes." if attempt.witnesses == GM_ONLY else "")
        return replace(seen, chances=chances, note=" ".join(filter(None, notes)))

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        setup = Setup.of(view, sheet, values)
        task, skill = setup.task, skills_at(view).get(setup.skill)
        if skill and not (may_attempt(view, sheet, skill) and (sheet.skill(skill.id) or not task.trained_only)):
            yield Breach("untrained", f"{sheet.name} has 0 ranks of {skill.name}.")
        if task.limit and len(sheet.having("use", task.id)) >= task.limit.uses:
            yield Breach(task.rule, f"This can be tried {counted(task.limit.uses, 'time')} in a {task.limit.per}.")
        if (needed := setup.sum_of("wealth")) > (wealth := wealth_of(view, sheet)):
            yield Breach(task.rule, f"That takes Wealth {needed}, and {sheet.name} has {wealth}.")
        timed = task.takes or any(row.takes for row in setup.rows)
        if (task.action or timed) and conflict_in(view) and values.get("plan") in (None, "free") and not view.is_gm:
            yield Breach("order", f"In a fight that takes 1 of {sheet.name}'s actions, on their own turn.")
        yield from TWISTS[task.twist].breaches(setup)

    def begin(self, draft: Draft, task: Task) -> None:
        sheet, entry = self.sheet_in(draft), draft.catalogue[Undertaking][self.task]
        if entry.limit:
            sheet.effects.append(Effect(type="use", key=entry.id, name=entry.name))
        if task.witnesses == GM_ONLY and not draft.view.is_gm:
            text = f"{sheet.name} tries: {task.purpose}. Only the GM sees how it goes."
            draft.log("dark.rolled-blind", text, audience=sheet.confidants, rule="secret-rolls")
        # A pool that would give away a closed sheet is kept with that sheet.
        target = draft.gm_view.find(Sheet, self.model_dump().get("target") or "")
        if TWISTS[entry.twist].reads_target and target and target.shown != "sheet":
            task.pool.size.owner = task.pool.successes.owner = target.id
        draft.start(task)
