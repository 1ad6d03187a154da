"""Skill tasks as data: what is rolled, what makes it harder, and what each result means."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named, Names, slug
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.references import (
    LONGEST_LIST,
    Amount,
    Count,
    Line,
    Name,
    Rated,
    Sentence,
    SkillOrNone,
    Skills,
    Tags,
    TimeOrNone,
)
from tablewright.games.spirit_of_the_century.rolls.attempts import Secondary


class Twist(Model):
    """What else comes of choosing a row: a `second` skill, or another skill that the roll is `met_with`.

    A `forbidden` row is against the rules, in these words, for anyone without the rule "may-try".
    """

    second: Secondary | None = Field(default=None, title="Second skill")
    met_with: SkillOrNone = Field(default="", title="Resisted with")
    forbidden: Line = Field(default="", title="Why it is forbidden")


class Factor(Model):
    """One blank of a task's form: a choice among `rows`, or else a count up to `most`, worth `each` beyond the `free`.

    It adds `to` the difficulty, the roll or the opponent's roll, as a part of a `type` that a stunt may waive. The
    chosen row's id, which is its label in lower case with hyphens, is one of the roll's tags. A count may be `eased_by`
    a second one, with that label, which takes it down as far as nothing. `twists` go by the labels of rows.
    A `tucked` one is folded away on the form, as is any other of its name.
    """

    name: Name = Field(default="", title="Key in a command")
    label: Line = Field(min_length=1)
    rows: dict[Line, Amount] = Field(
        default_factory=dict, max_length=LONGEST_LIST, title="Choices, each with its worth", examples=["Dry: 0, Wet: 2"]
    )
    most: Count = Field(default=0, title="Or a count, up to")
    each: Amount = Field(default=1, title="Each is worth")
    free: Count = Field(default=0, title="So many count for nothing")
    to: Literal["difficulty", "roll", "opponent"] = Field(default="difficulty", title="Adds to the")
    type: Name = Field(default="difficulty", title="Type of penalty")
    eased_by: Line = Field(default="", title="A second count that eases it")
    tucked: bool = Field(default=False, title="Folded away on the form")
    twists: dict[Line, Twist] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if strays := self.twists.keys() - self.rows.keys():
            raise ValueError(f"there is no row for the twist {min(strays)!r}")
        self.name = self.name or slug(self.label).replace("-", "_")[:NAME_LENGTH]
        return self


class Band(Model):
    """What is said of a result of at `least` so much, in which {shifts} stands for the shifts."""

    least: int = Field(ge=-99, le=99, title="From so many shifts")
    says: Sentence


def _rules(view: View) -> Names:
    return {key: rule.name for key, rule in view.game.rules.items()}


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
    rule: Annotated[str, Named(_rules, noun="rules")] = Field(
        default="simple-action", min_length=1, title="Logged under"
    )
    skills: Skills = Field(min_length=1, title="Rolled with")
    base: Rated | None = Field(default=None, title="Fixed difficulty", examples=["Fair"])
    opposed: Skills = Field(default_factory=list, title="Resisted with")
    their_secondaries: list[Secondary] = Field(default_factory=list, max_length=9, title="Opponent's second skills")
    least: Amount | None = Field(default=None, title="Shifts needed")
    factors: list[Factor] = Field(default_factory=list, max_length=20, examples=[[]])
    secondaries: list[Secondary] = Field(default_factory=list, max_length=9, title="Second skills")
    tags: Tags = Field(default_factory=list, title="Tags for stunts to match")
    time: TimeOrNone = Field(default="", title="Usually takes")
    bands: list[Band] = Field(default_factory=list, max_length=20, title="Results")
    bands_by_effort: bool = Field(default=False, title="Results go by the effort")
    action: bool = Field(default=False, title="Takes the turn in a conflict")
    locked: bool = Field(default=False, title="Needs a stunt that unlocks it")
    usual: Annotated[Rated, Field(ge=-2, le=8)] = Field(default=0, title="Usual difficulty")
    judged: bool = Field(default=False, title="The GM always sets the difficulty")
    seeks: list[Annotated[str, Named("tasks")]] = Field(
        default_factory=list, max_length=LONGEST_LIST, title="Sees through the work of"
    )
    example: Line = Field(default="", title="An example of what it makes")
    routine: Name = Field(default="", title="Built-in routine")

    def faults(self, view: View) -> Iterator[str]:
        # Routines are built on this module.
        from tablewright.games.spirit_of_the_century.entry_faults import task_faults

        return task_faults(view, self)


class Trapping(Entry):
    """One of the things that a skill is for."""

    kind = "trappings"
    skill: str
