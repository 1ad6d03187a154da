"""The book's tasks as data: what is rolled, the tables that set the Difficulty, and what each result means."""

import re
from collections.abc import Iterator
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.documents.shapes import Named, Names, slug
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted
from tablewright.games.opening_the_dark.effects import Boon, Span
from tablewright.games.opening_the_dark.lore import Name, named_skills
from tablewright.games.opening_the_dark.rolls.persistence import Policy
from tablewright.games.opening_the_dark.traits import AnAttribute, Emotion, Skill

Line = Annotated[str, Field(max_length=2 * LINE_LENGTH)]
Shift = Annotated[int, Field(ge=-40, le=40)]
Blank = Annotated[str, Field(pattern="^[a-z][a-z0-9_]*$", max_length=4 * NAME_LENGTH, title="Its key in a command")]

_FORM_BLANKS = ("id", "kind", "type", "target", "attribute", "difficulty", "factors", "audience", "retry", "drop")
_NO_SKILL = {"none": "No Skill", "alone": "The Attribute alone", "wealth": "Wealth"}
_NUMBERS = ("extra", "beyond_one", "successes", "speed", "half", "quarter")


def _rollable(view: View) -> Names:
    return {**_NO_SKILL, **view.catalogue[Emotion], **view.catalogue[Skill], **named_skills(view)}


def _resistances(view: View) -> Names:
    return {"will": "Will", **named_skills(view)}


def _rules(view: View) -> Names:
    return {key: rule.name for key, rule in view.game.rules.items()}


def _blank_for(given: dict[str, Any]) -> str:
    return f"the_{slug(given['label']).replace('-', '_')}" if given else ""


class Row(Model):
    """A line of a table, or a circumstance to tick. Its numbers add to the Difficulty, the dice or the `rival`'s dice.

    `wealth` is the rank of Wealth that it takes, and `times` multiplies the Difficulty. `amount` is for the task's
    named outcome to use.
    """

    name: Line
    difficulty: Shift = 0
    dice: Shift = 0
    rival: Shift = Field(default=0, title="Dice for the opponent")
    times: int = Field(default=1, ge=1, le=5, title="Multiplies the Difficulty")
    wealth: int = Field(default=0, ge=0, le=12, title="Wealth needed")
    amount: Shift = Field(default=0, title="Amount, for one of the book's twists")
    takes: Span | None = Field(default=None, title="Time taken")
    impossible: bool = False


class Table(Model):
    """`blank` is its name in a command."""

    label: Name
    blank: Blank = Field(default_factory=_blank_for)
    rows: list[Row] = Field(min_length=1, max_length=50)


class Count(Model):
    """A number to fill in. Each whole `per` of it, beyond the first `free`, adds `difficulty` or `dice`, `cap` times.

    One that rounds `up` counts a part of `per` as a whole.
    """

    label: Name
    blank: Blank = Field(default_factory=_blank_for)
    least: int = Field(default=0, ge=0, le=9999)
    most: int = Field(default=99, ge=1, le=9999)
    per: int = Field(default=1, ge=1, le=9999, title="For every")
    free: int = Field(default=0, ge=0, le=9999, title="Beyond the first")
    up: bool = Field(default=False, title="Round up")
    cap: int = Field(default=99, ge=1, le=99, title="At most so many times")
    difficulty: int = Field(default=0, ge=-5, le=5)
    dice: int = Field(default=0, ge=-5, le=5)

    def times(self, value: int) -> int:
        beyond = max(0, value - self.free)
        return min(self.cap, ceil(beyond / self.per) if self.up else beyond // self.per)


class Opposition(Model):
    """The `skill` that a target opposes with, or `will`. An `optional` target takes the place of the Difficulty."""

    skill: Annotated[str, Named(_resistances, noun="skills")]
    attribute: AnAttribute = Field(default="", title="Attribute, if not the usual one")
    optional: bool = Field(default=False, title="It may be tried against nobody")
    takes_ties: bool = Field(default=False, title="The opponent wins ties")


class Grant(Model):
    """An effect for whoever rolls. Its amount is fixed, or is `counting` something about the roll."""

    model_config = ConfigDict(title="leaves an effect")
    effect: Boon
    counting: Literal["successes", "half", "difficulty", "minus-difficulty"] | None = Field(
        default=None, title="Its amount is"
    )
    at_target: bool = Field(default=False, title="It concerns the target")
    from_margin: Shift = Field(default=0, title="Least margin that earns it")


class FollowUp(Model):
    """Another task, which is rolled at once if this one fails by no more than `within`."""

    task: Annotated[str, Named("tasks")]
    within: int = Field(default=99, ge=1, le=99, title="If it fails by at most")


class Limit(Model):
    uses: int = Field(ge=1, le=99)
    per: Literal["scene"] = "scene"


class Undertaking(Entry):
    """With no `difficulty`, no table that gives one and no opposition, the form asks for it.

    `results` are by the least margin that earns each, so the lowest covers every worse roll. A `ladder` is by
    successes from 1, and `goals` are counts of them whose chance the form shows.

    A `secret` roll is the GM's to see. One that `keeps` its successes is rolled against later by another that is
    `versus` the same word. What data cannot say is left to a named `twist`. In a fight, an `action` is never free.
    """

    kind = "tasks"
    skill: Annotated[str, Named(_rollable, noun="skills")]
    attributes: list[AnAttribute] = Field(default_factory=list, max_length=9, title="Attributes, if not the usual one")
    difficulty: Shift | None = None
    dice: Shift = Field(default=0, title="Dice added")
    tables: list[Table] = Field(default_factory=list, max_length=6, title="Tables to choose a row from")
    factors: list[Row] = Field(default_factory=list, max_length=30, title="Circumstances to tick")
    counts: list[Count] = Field(default_factory=list, max_length=4, title="Numbers to fill in")
    against: Opposition | None = Field(default=None, title="Opposed by")
    targeted: bool = Field(default=False, title="It needs a target")
    results: dict[int, Line] = Field(default_factory=dict, max_length=20, title="Results, by least margin")
    ladder: list[Line] = Field(default_factory=list, max_length=20, title="Results, by successes from 1")
    goals: dict[Annotated[int, Field(ge=1, le=40)], Line] = Field(
        default_factory=dict, title="Chances to show, by successes"
    )
    counting: bool = Field(default=False, title="Only the successes are counted")
    secret: Literal["always", "usually"] | None = Field(default=None, title="Rolled in secret")
    takes: Span | None = Field(default=None, title="Time taken")
    limit: Limit | None = Field(default=None, title="Limit on tries")
    retry: Policy = Field(default="free", title="Trying again")
    grants: list[Grant] = Field(default_factory=list, max_length=6, title="Effects that it leaves")
    follow_up: FollowUp | None = Field(default=None, title="A task that follows failure")
    keeps: str = Field(default="", max_length=NAME_LENGTH, title="Its successes are kept as")
    versus: str = Field(default="", max_length=NAME_LENGTH, title="Rolled against the successes kept as")
    action: bool = Field(default=False, title="It takes an action in a fight")
    makes: bool = Field(default=False, title="Success notes a thing made")
    trained_only: bool = False
    critical_is_mishap: bool = Field(default=False, title="A critical failure counts as failing by 2")
    rule: Annotated[str, Named(_rules, noun="rules")] = Field(default="skills", title="The rule that the log links to")
    twist: str = Field(default="", title="A twist, from the book's task that this copies")

    @property
    def needs_target(self) -> bool:
        return self.targeted or bool(self.versus) or bool(self.against and not self.against.optional)

    @property
    def blanks(self) -> list[str]:
        return [each.blank for each in self.tables] + [each.blank for each in self.counts]

    def faults(self, view: View) -> Iterator[str]:
        if self.twist and all(each._frame() != self._frame() for each in view.game.catalogue[Undertaking].values()):
            yield "a twist needs the skill, tables, counts and opposition of the book's task that has it."
        if not self.attributes and self.skill in (*_NO_SKILL, *view.catalogue[Emotion]):
            yield "with no Skill, it needs an attribute."
        taken = [*_FORM_BLANKS, *view.game.command_kinds["dark.task"].model_fields, *self.blanks]
        yield from (
            f"the blank {quoted(each)} is taken." for each in dict.fromkeys(self.blanks) if taken.count(each) > 1
        )
        if any(each.least > each.most for each in self.counts):
            yield "a count's least is above its most."
        if any(
            re.search("[{}]", re.sub(rf"\{{(?:{'|'.join(_NUMBERS)})\}}", "", each)) for each in self.results.values()
        ):
            yield f"in a result, braces may hold only {listed(_NUMBERS, 'or')}."
        for grant in self.grants:
            yield from grant.effect.faults(view)
            if grant.at_target and (not self.needs_target or grant.effect.type in ("weapon", "attribute")):
                yield "only a task with a target can leave a feint, an ambush or the like at one."
        followers = [view.catalogue[Undertaking][self.follow_up.task]] if self.follow_up else []
        followers += [self] * (self.id in _followers(view.catalogue))
        if any(each.follow_up or each.needs_target or each.twist not in ("", "grab") for each in followers):
            yield "a task that follows another can have no target, twist or follow_up of its own."

    def _frame(self) -> object:
        """What a twist relies on."""
        rows = [len(table.rows) for table in self.tables]
        return self.twist, self.skill, self.blanks, rows, self.needs_target, self.against is None

    @property
    def open_difficulty(self) -> bool:
        rows = [row for table in self.tables for row in table.rows]
        given = any(row.difficulty for row in rows) or any(count.difficulty for count in self.counts)
        opposed = self.versus or (self.against and not self.against.optional)
        return self.difficulty is None and not (given or opposed or self.ladder or self.counting)


@per_catalogue
def _followers(catalogue: Catalogue) -> set[str]:
    return {task.follow_up.task for task in catalogue[Undertaking].values() if task.follow_up}
