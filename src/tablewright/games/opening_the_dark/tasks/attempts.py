"""A task from the catalogue as it is being tried: its numbers, and what its result says and leaves behind."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from tablewright.engine.audiences import EVERYONE, GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Values
from tablewright.engine.procedures import DONE, Call, Next
from tablewright.engine.story_time import duration
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.lore import skills_at, types_of
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.persistence import apply_retries
from tablewright.games.opening_the_dark.rolls.pools import USUAL_FACE
from tablewright.games.opening_the_dark.rolls.showing import is_open
from tablewright.games.opening_the_dark.rolls.simple import rival_pool
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.tasks.catalogue import Grant, Row, Undertaking
from tablewright.games.opening_the_dark.things import Work, work_of


@dataclass(slots=True)
class Setup:
    """A task with its blanks filled in. A twist may adjust it before the roll is built."""

    view: View
    sheet: Sheet
    task: Undertaking
    values: Values
    rows: list[Row]

    @classmethod
    def of(cls, view: View, sheet: Sheet, values: Values) -> Self:
        task = view.catalogue[Undertaking][values["task"]]
        rows = [table.rows[(values.get(table.blank) or 1) - 1] for table in task.tables]
        rows += [task.factors[number - 1] for number in values.get("factors") or ()]
        for count in task.counts:
            times = count.times(values.get(count.blank) or count.least)
            rows.append(Row(name=count.label, difficulty=count.difficulty * times, dice=count.dice * times))
        return cls(view, sheet, task, values, rows)

    @property
    def target(self) -> Id:
        return self.values.get("target") or ""

    @property
    def skill(self) -> str:
        usual = self.task.skill
        return self.values.get("type") or next((each.id for each in types_of(self.view, usual)), usual)

    @property
    def attribute(self) -> str:
        usual = self.task.attributes or [skills_at(self.view)[self.skill].attribute]
        return self.values.get("attribute") or usual[0]

    def sum_of(self, column: Literal["difficulty", "rival", "wealth", "amount"]) -> int:
        return sum(getattr(row, column) for row in self.rows)

    @property
    def difficulty(self) -> int:
        base = (self.values.get("difficulty") or 1) if self.task.open_difficulty else self.task.difficulty or 0
        return (base + self.sum_of("difficulty")) * max([1, *(row.times for row in self.rows)])

    @property
    def purpose(self) -> str:
        return f"{self.task.name}: {self.rows[0].name}" if self.task.tables else self.task.name


@dataclass(frozen=True, slots=True)
class Twist:
    """What a task does that data cannot say: further blanks, further rows, objections, and an outcome.

    One that `reads_target` puts something from the target's sheet into the pool.
    """

    fields: Callable[[View, Sheet], Sequence[Field]] = lambda view, sheet: ()
    rows: Callable[[Setup], Iterable[Row]] = lambda setup: ()
    breaches: Callable[[Setup], Iterable[Breach]] = lambda setup: ()
    outcome: Callable[[Draft, "Attempt"], str] = lambda draft, attempt: ""
    reads_target: bool = False


TWISTS: dict[str, Twist] = {"": Twist()}
"""By the name that a task gives. The modules that hold them add theirs."""


def _opposition(setup: Setup) -> dict[str, Any]:
    against, rival = setup.task.against, setup.target
    if not (against and rival):
        return {}
    usual = against.attribute or (against.skill != "will" and skills_at(setup.view)[against.skill].attribute)
    if opposing := rival_pool(setup.view, rival, usual or "", against.skill):
        for row in setup.rows:
            opposing.size.add_any(row.rival, "task", row.name)
            opposing.successes.add_any(row.difficulty * (row in setup.task.factors), "task", row.name)
    return {"rival": rival, "asked": rival, "opposing": opposing, "wins_ties": not against.takes_ties}


def build_attempt(view: View, sheet: Sheet, values: Values) -> "Attempt":
    setup = Setup.of(view, sheet, values)
    task = setup.task
    setup.rows += list(TWISTS[task.twist].rows(setup))
    pool = action_pool(view, sheet, setup.attribute, setup.skill, values)
    pool.size.add_any(task.dice, "task", task.name)
    for row in setup.rows:
        pool.size.add_any(row.dice, "task", row.name)
    keys = _opposition(setup)
    secret = task.secret == "always" or values.get("audience") == "secret" or sheet.hidden
    keys["witnesses"], obstacle = GM_ONLY if secret else EVERYONE, f"{setup.purpose} {setup.target}"
    keys["retry"] = apply_retries(view, pool, obstacle, setup.purpose, values.get("retry"), keys["witnesses"])
    if any(row.impossible for row in setup.rows):
        pool.doom("It cannot be done")
    counting = task.counting or bool(task.ladder or task.versus)
    difficulty = 1 if counting or "rival" in keys or (pool.doomed and setup.difficulty < 1) else setup.difficulty
    keys |= {"task": task.id, "given": dict(values), "amount": setup.sum_of("amount"), "skill": setup.skill}
    on_face = bool(values.get("on_face"))
    return Attempt.of(
        view, pool, difficulty, on_face=on_face, counting=counting, purpose=setup.purpose, rule=task.rule, **keys
    )


class Attempt(Task):
    """`given` is the form as it was filled in."""

    kind = "dark.attempt"
    holds_turn = True
    task: str
    skill: str
    given: dict[str, Any]
    amount: int = 0

    @property
    def target(self) -> Id:
        return self.given.get("target") or ""

    def cast(self) -> Sequence[Id]:
        return [self.character, *filter(None, [self.target])]

    def band(self, draft: Draft) -> int:
        """The margin, which a tie that is lost puts below 0.

        Floating Difficulty leaves no way to fall two short, so there a critical failure counts as that.
        """
        task = draft.catalogue[Undertaking][self.task]
        if task.versus:
            work = work_of(draft.gm_view, self.target, task.versus)
            return self.successes - max(1, work.successes) if work else -1
        if self.pool.critical and (task.critical_is_mishap or self.pool.face != USUAL_FACE or self.eased):
            return min(self.margin, -2)
        return max(0, self.margin) if self.won else min(self.margin, -1)

    def conclude(self, draft: Draft) -> Next:
        task, band = draft.catalogue[Undertaking][self.task], self.band(draft)
        setup = Setup.of(draft.gm_view, draft.gm_view.need(Sheet, self.character), self.given)
        lines = [self._reading(draft, task, band), TWISTS[task.twist].outcome(draft, self)]
        if spans := [span for span in (task.takes, *(row.takes for row in setup.rows)) if span]:
            lines.append(f"It takes {duration(sum(span.thrown(draft) for span in spans))}.")
        if text := " ".join(filter(None, lines)):
            self.log(draft, "dark.task-result", text, rule=task.rule)
        self._leave(draft, task, band)
        if (follow_up := task.follow_up) and -follow_up.within <= band < 0:
            following = build_attempt(
                draft.gm_view, setup.sheet, {"task": follow_up.task, "drop": self.given.get("drop")}
            )
            return Call(following, self.finish)
        return DONE

    def _reading(self, draft: Draft, task: Undertaking, band: int) -> str:
        if task.ladder:
            return task.ladder[min(self.successes, len(task.ladder)) - 1] if self.successes else "Nothing comes of it."
        if task.versus and not work_of(draft.gm_view, self.target, task.versus):
            return "There is nothing to find."
        if not task.results:
            return ""
        speed = draft.gm_view.need(Sheet, self.character).speed(draft.catalogue)
        numbers = {"extra": band, "beyond_one": self.successes - 1, "successes": self.successes}
        if is_open(draft.gm_view, self.character):
            feet = {"speed": f"{speed} feet", "half": f"{speed // 2} feet", "quarter": f"{speed // 4} feet"}
        else:
            feet = {"speed": "at full speed", "half": "at half speed", "quarter": "at a quarter speed"}
        earned = max((least for least in task.results if least <= band), default=min(task.results))
        return task.results[earned].format(**numbers, **feet) if earned < 0 or band >= 0 else ""

    def _leave(self, draft: Draft, task: Undertaking, band: int) -> None:
        """What a secret roll leaves is kept from the sheet, where its player would see it."""
        sheet = draft.get(Sheet, self.character)
        if task.keeps:
            if earlier := work_of(draft.gm_view, sheet.id, task.keeps):
                draft.remove(earlier.id)
            kept = Work(owner=sheet.id, name=self.purpose, key=task.keeps, successes=self.successes)
            draft.add(kept).witnesses = self.witnesses
        if self.witnesses == GM_ONLY and not sheet.hidden:
            return
        if task.makes and self.won:
            sheet.effects.append(Effect(type="note", name=f"Made: {self.purpose.partition(': ')[2]}", until="ended"))
        for grant in task.grants:
            if grant.from_margin is None or band >= grant.from_margin:
                sheet.renew(self._granted(draft, grant))

    def _granted(self, draft: Draft, grant: Grant) -> Effect:
        effect = grant.effect.effect()
        amounts = {"successes": self.successes, "half": self.successes // 2, "difficulty": self.difficulty}
        amounts["minus-difficulty"] = -self.difficulty
        effect.amount = amounts[grant.counting] if grant.counting else effect.amount
        if grant.at_target:
            effect.key, effect.name = self.target, f"{effect.name} {draft.gm_view.figure(self.target).name}"
        return effect
