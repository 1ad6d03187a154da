"""The form of a roll: its shared blanks, its odds, what the rules have against it, and paying for it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Literal

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Flag, Number
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.turns import conflict_in, require_able, require_turn
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.parts import WillUse
from tablewright.games.opening_the_dark.rolls.actions import (
    ANY_POOL,
    FREE,
    crowding,
    open_plans,
    plan_choice,
    take_action,
)
from tablewright.games.opening_the_dark.rolls.building import base_of
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.extras import TUCKED, pay_for_roll, rider_fields
from tablewright.games.opening_the_dark.rolls.persistence import retry_breaches
from tablewright.games.opening_the_dark.rolls.pools import USUAL_FACE, Pool
from tablewright.games.opening_the_dark.rolls.will import weigh
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand
from tablewright.games.opening_the_dark.traits import Attribute

DIFFICULTY = Number("difficulty", "Difficulty", 1, 20, 1)


def require_dice(view: View, sheet: Sheet) -> None:
    if sheet.spirit and sheet.spirit.tier == "divine":
        raise Refusal("beyond-dice", f"{sheet.name} is divine, and succeeds or fails as the story needs.")


def turn_fields(view: View, sheet: Sheet, *, free: bool = False) -> list[Field]:
    """How an action fits into a fight's turn. One that may be `free` can also be rolled out of turn."""
    conflict, plans = conflict_in(view), open_plans(sheet, ANY_POOL)
    if free:
        require_able(view, sheet.id)
        return [plan_choice(sheet, plans, FREE)] if conflict and sheet.id in conflict.up(view) else []
    require_turn(view, sheet.id)
    if conflict and not plans:
        raise Refusal("no-actions-left", f"{sheet.name} has no action left in this turn.")
    return [plan_choice(sheet, plans)] if conflict else []


def lengthy_breaches(view: View) -> Iterator[Breach]:
    if conflict_in(view):
        yield Breach("time", "That takes far longer than 1 turn of a fight.")


def untimely_breaches(view: View, sheet: Sheet) -> Iterator[Breach]:
    """For the small deeds that take no roll. The GM may have them done at any time, to anyone."""
    if view.is_gm:
        return
    if sheet.out:
        yield Breach("wounds", f"{sheet.name} is {sheet.out}.")
    elif sheet.having("possessed"):
        yield Breach("spirits", f"{sheet.name} is possessed, and can only struggle.")
    elif (conflict := conflict_in(view)) and sheet.id in conflict.combatants and sheet.id not in conflict.up(view):
        yield Breach("order", f"It is not {sheet.name}'s turn.")


def calm_fields(view: View) -> list[Field]:
    """The options of a roll against a Difficulty, of which a fight rules some out."""
    fields: list[Field] = []
    if not conflict_in(view):
        fields.append(Flag("safe", "Unhurried: take a success for every 4 dice, without rolling"))
        fields.append(Number("nth", "Its place among several tasks at once", 0, 6))
    if view.switch("floating-difficulty"):
        fields.append(Flag("on_face", "Circumstances move the face needed, not the dice"))
    return fields


def action_breaches(view: View, sheet: Sheet, pool: Pool, values: Values) -> Iterator[Breach]:
    lost, base = crowding(sheet, values), base_of(pool)
    if lost and lost >= base:
        yield Breach("multiple-actions", f"A penalty of {lost} leaves nothing of a pool of {base}.")
    if values.get("safe") and values.get("will") == "success":
        yield Breach("safe-success", "Will cannot add its 1 success to a safe one.")
    if sheet.having("possessed"):
        mind = {each.name for each in view.catalogue[Attribute].values() if each.category != "physical"}
        if not view.is_gm:
            yield Breach("spirits", f"{sheet.name} is possessed, and can only struggle.")
        elif mind & {part.source for part in pool.size.parts if part.type == "attribute"}:
            yield Breach("spirits", "A possessing spirit has only the body's talents. Roll this from its own sheet.")


def foresee(sheet: Sheet, values: Values, build: Callable[[Values], Task], *, resisting: bool = False) -> Preview:
    task = build(values)
    blind = task.rival is not None and task.opposing is None
    goal = "of at least one success" if task.counting or blind else "to win" if task.rival else "to succeed"
    notes = ["You do not know what they will roll."] if blind else []
    if task.pool.face != USUAL_FACE:
        notes.append(f"Each die succeeds on {task.pool.face} or more.")
    if task.needless:
        return Preview(chances={goal: Fraction(1)}, note="At this Difficulty there is no need to roll.")
    seen = weigh(sheet, values, lambda given: build(given).pool, goal, task.chance, resisting=resisting)
    sums = [*seen.sums, *([task.opposing.size] if task.opposing else [])]
    return replace(seen, sums=sums, note=" ".join(notes))


class TurnCommand(SheetCommand):
    """Something that takes, in a fight, one of the turn's actions."""

    plan: Literal["single", "multiple", "free"] | None = None
    again: bool = False

    def use_action(self, draft: Draft, *, at_once: bool = False) -> None:
        if self.plan and self.plan != "free":
            take_action(draft, self.character, self.plan, again=self.again, at_once=at_once)


class ActionCommand(TurnCommand):
    """A roll that may cost Will and, in a fight, one of the turn's actions."""

    modifier: int = 0
    will: WillUse | None = None
    extras: list[str] | None = None
    handicaps: list[str] | None = None
    distraction: int = 0
    lead: int = 0
    relief: int = 0

    def pay_for(self, draft: Draft, pool: Pool, *, at_once: bool = False) -> None:
        pay_for_roll(draft, self.character, pool, self.model_dump())
        self.use_action(draft, at_once=at_once)


class RollCommand(ActionCommand):
    """An action that comes down to one `Task`. The same method builds it for the odds and for the roll."""

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        raise NotImplementedError

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterable[Breach]:
        return ()

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        return foresee(sheet, values, partial(cls.task_for, view, sheet))

    @classmethod
    def form(
        cls,
        view: View,
        sheet: Sheet,
        sentence: str,
        fields: Sequence[Field],
        *more: Field,
        tucked: Collection[str] = (),
    ) -> Offer:
        """`fields` come before the blanks that every action has, and `more` after them."""
        require_dice(view, sheet)

        def breaches(values: Values) -> Iterator[Breach]:
            task = cls.task_for(view, sheet, values)
            yield from action_breaches(view, sheet, task.pool, values)
            yield from retry_breaches(view, sheet.id, task.retry, GM_ONLY if sheet.hidden else task.witnesses)
            yield from cls.breaches(view, sheet, values)

        return Offer(
            cls.verb,
            sentence,
            [*fields, *rider_fields(view, sheet), *more],
            sheet.name,
            preview=partial(cls.preview, view, sheet),
            breaches=breaches,
            tucked=(*TUCKED, *tucked),
        )

    def apply(self, draft: Draft) -> None:
        task = self.task_for(draft.gm_view, self.sheet_in(draft), self.model_dump())
        self.pay_for(draft, task.pool)
        self.begin(draft, task)

    def begin(self, draft: Draft, task: Task) -> None:
        draft.start(task)
