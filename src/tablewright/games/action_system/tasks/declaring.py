"""Choosing a task, and the one piece of code that turns any of them into a roll."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.prompts import occupied
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.belongings import note_use
from tablewright.games.action_system.combat.turns import take_action
from tablewright.games.action_system.dice import DICE, method_of, modify, target_number
from tablewright.games.action_system.rolls import abilities
from tablewright.games.action_system.rolls.circumstances import (
    TUCKED,
    Unhurried,
    add_circumstances,
    roll_breaches,
    task_fields,
)
from tablewright.games.action_system.rolls.contests import contest_chances
from tablewright.games.action_system.rolls.skill_rolls import tell_of_blind_roll
from tablewright.games.action_system.rolls.throwing import before_the_dice, chances, target_of
from tablewright.games.action_system.rolls.totals import add_their_traits, attribute_total, lean, skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.states import WoundGrade
from tablewright.games.action_system.tasks.attempts import Attempt
from tablewright.games.action_system.tasks.catalogue import RANK, PriceBand, Side, Task
from tablewright.games.action_system.tasks.concealment import Concealing
from tablewright.games.action_system.training import trainings_in, with_specialties

FOR_IMPORTANCE = 5


def _options(view: View, sheet: Sheet, side: Side) -> list[Training]:
    if side.skills == [RANK]:
        return [each for each in abilities.stand_ins(view, sheet) if each.key.startswith(abilities.RANK)]
    return trainings_in(view, sheet, *side.skills)


def _side_total(view: View, sheet: Sheet, side: Side, known: Training | None) -> Total:
    if known is None:
        return attribute_total(view, sheet, side.attribute, 1 if side.skills else side.times, side.tags)
    return skill_total(
        view, sheet, known, side.attribute if known.score else side.untrained or side.attribute, tags=side.tags
    )


def _importance(sheet: Sheet, known: Training | None) -> int:
    return sheet.traits[int(known.key.removeprefix(abilities.RANK))].importance if known else 0


def _pain(view: View, sheet: Sheet) -> int:
    return max(
        (view.catalogue[WoundGrade][wound.grade].ignore for wound in sheet.wounds if not wound.treated), default=0
    )


def _target_number(view: View, sheet: Sheet, task: Task, values: Values) -> int:
    match task.set_by:
        case "":
            return target_number(view, task.difficulty) if task.fixed else abilities.chosen_target(view, values)
        case "price":
            return abilities.chosen_target(view, values)
        case "pain":
            return target_number(view, _pain(view, sheet))
        case dial:
            return target_number(view, sheet.dial(view, dial, task.difficulty))


def _known(view: View, sheet: Sheet, values: Values) -> Training | None:
    return abilities.ability(view, sheet, values["skill"]) if values.get("skill") else None


def _totals(view: View, sheet: Sheet, values: Values) -> tuple[Total, Total | None]:
    """The roll, and what it is against if that is a number or a roll which this seat may know."""
    task, known, other = (
        view.catalogue[Task][values["task"]],
        _known(view, sheet, values),
        view.find(Sheet, values.get("other") or ""),
    )
    roll = add_circumstances(view, sheet, _side_total(view, sheet, task.roll, known), values, known, task.roll.tags)
    modify(view, roll, task.modifier, "task", task.name)
    if task.steps:
        modify(view, roll, task.steps.modifiers[values["step"]], "task", values["step"])
    for tick in values.get("ticks") or ():
        modify(view, roll, task.ticks[tick], "task", tick)
    if task.kept or (values.get("other") and not other):
        return roll, None
    if task.opposes and other:
        theirs = next(iter(_options(view, other, task.opposes)), None)
        against = _side_total(view, other, task.opposes, theirs)
        against.label = other.name
        if task.roll.skills == [RANK] and theirs:
            lead = FOR_IMPORTANCE * (_importance(sheet, known) - _importance(other, theirs))
            lean(view, roll, against, other, max(0, lead), "task", "Importance")
            modify(view, against, max(0, -lead), "task", "Importance")
    else:
        against = target_of(_target_number(view, sheet, task, values))
    if other and task.roll.tags:
        add_their_traits(view, roll, against, other, task.roll.tags)
    return roll, against


def _preview(view: View, sheet: Sheet, values: Values) -> Preview:
    task, (roll, against) = view.catalogue[Task][values["task"]], _totals(view, sheet, values)
    sums = [before_the_dice(view, roll)]
    if against is None:
        return Preview(sums, note=task.summary)
    if task.opposes:
        chance = contest_chances(view, roll.bonus, [against.bonus], wins_ties=task.ties == "roller")
        return Preview([*sums, against], {"to win": chance}, task.summary)
    odds, spread = chances(view, sheet, roll, against.value, "succeed"), DICE[method_of(view)].spread
    if task.secret:
        odds.pop("with an Action Point", None)
    for band in task.bands:
        if band.least > 0 and (chance := spread.at_least(against.value + band.least - roll.bonus)) > Fraction(0):
            odds[f"of effect {band.least} or more"] = chance
    return Preview([*sums, against], odds, task.summary)


def _fields(view: View, sheet: Sheet, task: Task, others: list[Pick]) -> list[Field]:
    fields: list[Field] = []
    if task.opposes or task.about_someone:
        fields.append(Choice("other", "Against" if task.opposes else "Whose", others))
    if task.roll.skills:
        fields.append(
            Choice(
                "skill", "Skill", abilities.picks_of(with_specialties(view, sheet, _options(view, sheet, task.roll)))
            )
        )
    if task.set_by == "price":
        fields.append(
            abilities.difficulty_choice(
                view, names={b.target_number: b.name for b in view.catalogue[PriceBand].values()}
            )
        )
    elif not (task.opposes or task.kept or task.fixed or task.set_by):
        fields.append(abilities.difficulty_choice(view, task.difficulty, task.levels))
    if task.steps:
        picks = [Pick(name, f"{name} {signed(amount)}", name=name) for name, amount in task.steps.modifiers.items()]
        fields.append(
            Choice("step", task.steps.label, picks, next(k for k, v in task.steps.modifiers.items() if not v))
        )
    if task.ticks:
        picks = [Pick(name, f"{name} {signed(amount)}", name=name) for name, amount in task.ticks.items()]
        fields.append(Several("ticks", "What counts", picks, least=0))
    if task.then == "haggle":
        fields += [Number("price", "List price", 1, 999_999, 10), Flag("selling", "You are the seller")]
    return fields if task.secret else [*fields, audience_choice(view)]


def tasks_for(view: View, sheet: Sheet) -> list[Task]:
    def applies(task: Task) -> bool:
        needs = {
            "pain": _pain(view, sheet),
            "price": view.switch("wealth"),
            "danger-sense": sheet.dial(view, "danger-sense"),
        }
        ranked = task.roll.skills != [RANK] or any(taken.rank for taken in sheet.traits)
        return bool(needs.get(task.set_by, True)) and ranked and (view.is_gm or not task.gm_only)

    return [task for task in view.catalogue[Task].values() if applies(task)]


class TryTask(Unhurried):
    """Persuade, negotiate, interrogate, sneak, climb, swim, track, or try another skill's own task."""

    kind = "action.task"
    verb = "Try a task"
    task: str
    other: Id | None = None
    skill: str | None = None
    difficulty: int | str | None = None
    target_number: int | None = None
    step: str | None = None
    ticks: list[str] | None = None
    price: int | None = None
    selling: bool | None = None
    audience: Hearing | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet, busy = view.need(Sheet, character), occupied(view)
        figures = sorted(view.in_sight(), key=lambda figure: figure.side == sheet.side)
        others = [Pick(f.id, f.name) for f in figures if f.id not in (character, *busy) and not f.out]

        def breaches(values: Values) -> Iterator[Breach]:
            task, known, conflict = view.catalogue[Task][values["task"]], _known(view, sheet, values), conflict_in(view)
            yield from roll_breaches(
                view, sheet, values, known, task.roll.attribute or (known.skill.attribute if known else "")
            )
            if task.takes_action and conflict and character not in conflict.up(view):
                yield Breach("one-action", f"That takes an action, and it is not {sheet.name}'s turn.")

        picks = [
            Pick(task.id, task.name, Lazy(partial(_fields, view, sheet, task, others)), group=task.group)
            for task in tasks_for(view, sheet)
            if others or not (task.opposes or task.about_someone)
        ]
        fields = [Choice("task", "Task", picks), *task_fields(view, sheet)]
        return Offer("Roll", "{task}", fields, sheet.name, "", partial(_preview, view, sheet), breaches, TUCKED)

    def apply(self, draft: Draft) -> None:
        view, values, task = draft.gm_view, self.model_dump(), draft.catalogue[Task][self.task]
        sheet = view.need(Sheet, self.character)
        known, (roll, against) = _known(view, sheet, values), _totals(view, sheet, values)
        witnesses = GM_ONLY if task.secret else audience_for(draft, self.audience or "all", sheet)
        if self.other and witnesses and (seat := view.figure(self.other).seat):
            witnesses = (*witnesses, seat)
        if task.secret:
            tell_of_blind_roll(draft, sheet, task.name.lower())
        if known and not task.gm_only:
            note_use(draft, sheet.id, known.key)
        if task.takes_action:
            take_action(draft, sheet.id)
        shared: dict[str, Any] = {"witnesses": witnesses, "character": sheet.id, "roll": roll, "blind": task.secret}
        if against is None:
            draft.start(
                Concealing(**shared, against=target_of(0), what=task.kept, lasting=task.lasting, rule=task.rule)
            )
            return
        terms: dict[str, Any] = {"other": self.other or "", "price": self.price or 0, "selling": bool(self.selling)}
        draft.start(Attempt(**shared, **terms, task=task.id, against=against, level=known.score if known else 0))
