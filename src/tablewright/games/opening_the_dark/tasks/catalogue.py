"""The book's tasks as data: what is rolled, the tables that set the Difficulty, and what each result means."""

from math import ceil
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.games.opening_the_dark.effects import Effect, Span
from tablewright.games.opening_the_dark.rolls.persistence import Policy


class Row(Model):
    """A line of a table, or a circumstance to tick. Its numbers add to the Difficulty, the dice or the `rival`'s dice.

    `wealth` is the rank of Wealth that it takes, and `times` multiplies the Difficulty. `amount` is for the task's
    named outcome to use.
    """

    name: str
    difficulty: int = 0
    dice: int = 0
    rival: int = 0
    times: int = 1
    wealth: int = 0
    amount: int = 0
    takes: Span | None = None
    impossible: bool = False


class Table(Model):
    """`blank` is its name in a command."""

    blank: str
    label: str
    rows: list[Row]


class Count(Model):
    """A number to fill in. Each whole `per` of it, beyond the first `free`, adds `difficulty` or `dice`, `cap` times.

    One that rounds `up` counts a part of `per` as a whole.
    """

    blank: str
    label: str
    least: int = 0
    most: int = 99
    per: int = 1
    free: int = 0
    up: bool = False
    cap: int = 99
    difficulty: int = 0
    dice: int = 0

    def times(self, value: int) -> int:
        beyond = max(0, value - self.free)
        return min(self.cap, ceil(beyond / self.per) if self.up else beyond // self.per)


class Opposition(Model):
    """The `skill` that a target opposes with, or `will`. An `optional` target takes the place of the Difficulty."""

    skill: str
    attribute: str = ""
    optional: bool = False
    takes_ties: bool = False


class Grant(Model):
    """An effect for whoever rolls. Its amount is fixed, or is `counting` something about the roll."""

    effect: Effect
    counting: Literal["successes", "half", "difficulty", "minus-difficulty"] | None = None
    at_target: bool = False
    from_margin: int | None = 0


class FollowUp(Model):
    """Another task, which is rolled at once if this one fails by no more than `within`."""

    task: str
    within: int = 99


class Limit(Model):
    uses: int
    per: Literal["scene"] = "scene"


class Undertaking(Entry):
    """With no `difficulty`, no table that gives one and no opposition, the form asks for it.

    `results` are by the least margin that earns each, so the lowest covers every worse roll. A `ladder` is by
    successes from 1, and `goals` are counts of them whose chance the form shows.

    A `secret` roll is the GM's to see. One that `keeps` its successes is rolled against later by another that is
    `versus` the same word. What data cannot say is left to a named `twist`. In a fight, an `action` is never free.
    """

    kind = "tasks"
    rule: str
    skill: str
    attributes: list[str] = Field(default_factory=list)
    difficulty: int | None = None
    dice: int = 0
    tables: list[Table] = Field(default_factory=list)
    factors: list[Row] = Field(default_factory=list)
    counts: list[Count] = Field(default_factory=list)
    against: Opposition | None = None
    targeted: bool = False
    results: dict[int, str] = Field(default_factory=dict)
    ladder: list[str] = Field(default_factory=list)
    goals: dict[int, str] = Field(default_factory=dict)
    counting: bool = False
    secret: Literal["always", "usually"] | None = None
    takes: Span | None = None
    limit: Limit | None = None
    retry: Policy = "free"
    grants: list[Grant] = Field(default_factory=list)
    follow_up: FollowUp | None = None
    keeps: str = ""
    versus: str = ""
    action: bool = False
    makes: bool = False
    trained_only: bool = False
    critical_is_mishap: bool = False
    twist: str = ""

    @property
    def open_difficulty(self) -> bool:
        rows = [row for table in self.tables for row in table.rows]
        given = any(row.difficulty for row in rows) or any(count.difficulty for count in self.counts)
        opposed = self.versus or (self.against and not self.against.optional)
        return self.difficulty is None and not (given or opposed or self.ladder or self.counting)
