"""Several people rolling for one end ("Cooperation")."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import Field

from tablewright.engine.characters import Figure
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, step
from tablewright.engine.prompts import occupied
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.rolls.building import action_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import DIFFICULTY, RollCommand, turn_fields
from tablewright.games.opening_the_dark.rolls.extras import extras_field
from tablewright.games.opening_the_dark.rolls.pools import Pool, chance_together
from tablewright.games.opening_the_dark.rolls.simple import may_attempt, skill_choice
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight


class Round(Procedure):
    """Rolls its `tasks` one after another, and then tallies those that were `made`."""

    holds_turn = True
    name: str
    tasks: list[Task]
    made: list[Task] = Field(default_factory=list)

    @property
    def total(self) -> int:
        return sum(task.successes for task in self.made)

    def cast(self) -> Sequence[Id]:
        return [task.character for task in (*self.made, *self.tasks)]

    def card(self, view: View) -> Card:
        return Card(self.name)

    def begin(self, draft: Draft) -> Next:
        return Call(self.tasks.pop(0), self.heard) if self.tasks else self.tally(draft)

    @step("heard")
    def heard(self, draft: Draft, task: Task) -> Next:
        if not task.declined:
            self.made.append(task.model_copy(update={"wait": None}))
        return self.begin(draft)

    def tally(self, draft: Draft) -> Next:
        raise NotImplementedError


class Teamwork(Round):
    kind = "dark.teamwork"
    difficulty: int

    def tally(self, draft: Draft) -> Next:
        won = self.total >= self.difficulty
        text = f"{self.name}: {self.total} against Difficulty {self.difficulty}, a {'success' if won else 'failure'}."
        self.log(draft, "dark.cooperated", text, rule="cooperation", tone="good" if won else "bad")
        return DONE


def able_others(view: View, character: Id) -> list[Figure]:
    """Those who could join in now, the character's own side first."""
    busy = occupied(view)
    able = [figure for figure in in_sight(view, character) if not figure.out and figure.id not in busy]
    return sorted(able, key=lambda figure: figure.side != view.figure(character).side)


def joining(view: View, pool: Pool, leader: Id, **keys: Any) -> Task:
    """Someone's part in a shared roll. A character of another player's may stay out of it."""
    seat = view.figure(pool.size.owner or "").seat
    return Task.forced(view, pool, counting=True, optional=seat not in (None, view.figure(leader).seat), **keys)


def shared_odds(view: View, own: Pool, others: Sequence[Pool], asked: int, goal: str, needed: int) -> Preview:
    """`others` are the pools that this seat can read, of the `asked` who would join in."""
    sums = [own.size, *(pool.size.model_copy(update={"label": _owner(view, pool)}) for pool in others)]
    note = "The odds leave out those whose sheets are closed." if len(others) < asked else ""
    return Preview(sums, {goal: chance_together([own, *others], needed)}, note)


def _owner(view: View, pool: Pool) -> str:
    return view.figure(pool.size.owner or "").name


def sheets_among(view: View, characters: Iterable[Id]) -> list[Sheet]:
    return [sheet for id in characters if (sheet := view.find(Sheet, id))]


class Cooperate(RollCommand):
    """Everyone rolls the same Attribute and Skill, and the successes are added up."""

    kind = "dark.cooperate"
    verb = "Work together"
    skill: str
    attribute: str | None = None
    helpers: list[Id] | None = None
    difficulty: int = 1

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not (others := able_others(view, sheet.id)):
            return None
        helpers = Several("helpers", "Together with", by_name(others), [others[0].id])
        fields = [skill_choice(view, sheet), helpers, DIFFICULTY, *turn_fields(view, sheet, free=True)]
        extras = extras_field(view, sheet, None, social=True)
        return cls.form(view, sheet, "Roll {skill} with {attribute}", fields, *extras, tucked=["extras"])

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        return Task.of(view, action_pool(view, sheet, values["attribute"], values["skill"], values), counting=True)

    @staticmethod
    def _helping(view: View, values: Values) -> list[Pool]:
        shared = {"modifier": values["modifier"]}
        helpers = sheets_among(view, values["helpers"])
        return [action_pool(view, each, values["attribute"], values["skill"], shared) for each in helpers]

    @classmethod
    def preview(cls, view: View, sheet: Sheet, values: Values) -> Preview:
        own, others = cls.task_for(view, sheet, values).pool, cls._helping(view, values)
        return shared_odds(view, own, others, len(values["helpers"]), "to succeed together", values["difficulty"])

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        skill = skills_at(view).get(values["skill"])
        for helper in sheets_among(view, values["helpers"]):
            if skill and not may_attempt(view, helper, skill):
                yield Breach("untrained", f"{helper.name} has 0 ranks of {skill.name}.")

    def begin(self, draft: Draft, task: Task) -> None:
        view = draft.gm_view
        others = [joining(view, pool, self.character) for pool in self._helping(view, self.model_dump())]
        draft.start(Teamwork(name="Working together", tasks=[task, *others], difficulty=self.difficulty))
