"""Skill tasks as data: what is rolled, what makes it harder, and what each result means."""

from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.rolls.attempts import Secondary


class Factor(Model):
    """One blank of a task's form: a choice among `rows`, or else a count up to `most`, worth `each` beyond the `free`.

    It adds `to` the difficulty, the roll or the opponent's roll, as a part of a `type` that a stunt may waive. The
    chosen row's id, which is its label in lower case with hyphens, is one of the roll's tags.
    """

    name: str
    label: str
    rows: dict[str, int] = Field(default_factory=dict)
    most: int = 0
    each: int = 1
    free: int = 0
    to: Literal["difficulty", "roll", "opponent"] = "difficulty"
    type: str = "difficulty"


class Band(Model):
    least: int
    says: str


class Task(Entry):
    """Rolled with one of `skills`: against `base`, against the skills that it is `opposed` by, or else at a difficulty
    that the roller names or leaves to the GM. Its id is a tag of the roll, and "resisting-ID" one of the opponent's.

    `bands` are read from the shifts, or with `bands_by_effort` from the effort. With a `time`, shifts can be spent and
    a near miss rescued. An `action` takes the turn in a conflict. A `locked` task needs an effect that unlocks it.
    Whatever data cannot say, the named `routine` does.
    """

    kind = "tasks"
    rule: str
    skills: list[str]
    base: int | None = None
    opposed: list[str] = Field(default_factory=list)
    their_secondaries: list[Secondary] = Field(default_factory=list)
    least: int | None = None
    factors: list[Factor] = Field(default_factory=list)
    secondaries: list[Secondary] = Field(default_factory=list)
    tags: list[str] = Field(default_factory=list)
    time: str = ""
    bands: list[Band] = Field(default_factory=list)
    bands_by_effort: bool = False
    action: bool = False
    locked: bool = False
    routine: str = ""
