"""Skill tasks as data: what is rolled, what makes it harder, and what each result means."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.rolls.attempts import Secondary


class Twist(Model):
    """What else comes of choosing a row: a `second` skill, or another skill that the roll is `met_with`.

    A `forbidden` row is against the rules, in these words, for anyone without the rule "may-try".
    """

    second: Secondary | None = None
    met_with: str = ""
    forbidden: str = ""


class Factor(Model):
    """One blank of a task's form: a choice among `rows`, or else a count up to `most`, worth `each` beyond the `free`.

    It adds `to` the difficulty, the roll or the opponent's roll, as a part of a `type` that a stunt may waive. The
    chosen row's id, which is its label in lower case with hyphens, is one of the roll's tags. A count may be `eased_by`
    a second one, with that label, which takes it down as far as nothing. `twists` go by the labels of rows.
    A `tucked` one is folded away on the form, as is any other of its name.
    """

    name: str
    label: str
    rows: dict[str, int] = Field(default_factory=dict)
    most: int = 0
    each: int = 1
    free: int = 0
    to: Literal["difficulty", "roll", "opponent"] = "difficulty"
    type: str = "difficulty"
    eased_by: str = ""
    tucked: bool = False
    twists: dict[str, Twist] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _twists_have_rows(self) -> Self:
        if strays := self.twists.keys() - self.rows.keys():
            raise ValueError(f"there is no row for the twist {min(strays)!r}")
        return self


class Band(Model):
    """What is said of a result of at `least` so much, in which {shifts} stands for the shifts."""

    least: int
    says: str


class Task(Entry):
    """Rolled with one of `skills`: against `base`, against the skills that it is `opposed` by, or else at a difficulty
    that the roller names or leaves to the GM. Its id is a tag of the roll, and "resisting-ID" one of the opponent's.

    `bands` are read from the shifts, or with `bands_by_effort` from the effort. With a `time`, shifts can be spent and
    a near miss rescued. An `action` takes the turn in a conflict. A `locked` task needs an effect that unlocks it.
    The form starts at the `usual` difficulty, and has none where the task is always `judged` by the GM. It `seeks` what
    the tasks with those ids have left behind, and may give an `example` of what it leaves itself. Whatever data cannot
    say, the named `routine` does.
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
    usual: int = 0
    judged: bool = False
    seeks: list[str] = Field(default_factory=list)
    example: str = ""
    routine: str = ""


class Trapping(Entry):
    """One of the things that a skill is for."""

    kind = "trappings"
    skill: str
