"""What stunts, gadgets and passing conditions do, as data. Each kind is known by its first key."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from tablewright.engine.documents.shapes import Named
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.references import (
    LONGEST_LIST,
    Amount,
    Count,
    Name,
    Sentence,
    SkillId,
    Skills,
    Tags,
)

_FAR = 999
"""Wide, since the rules make effects of their own out of shifts and stress."""

Clock = Literal["exchange", "scene", "session", "adventure"]
CLOCKS: tuple[Clock, ...] = ("exchange", "scene", "session", "adventure")

Mode = Literal["modify", "complement", "restrict"]
Hindrance = Literal[
    "circumstance", "environment", "familiarity", "tools", "distraction", "complexity", "supplemental", "movement",
    "weight", "position", "block",
]  # fmt: skip


class Effect(Model):
    """When an effect applies, and what it costs. An empty list lets everything through.

    `skills` matches the skill called for or the one rolled in its place, `against` the other side's, and `during` any
    of the roll's tags. `when` is a condition that only the fiction can settle. An effect with a `when`, a `cost`, a
    `limit` or something to follow (`then`) is offered as a tick-box, which it shares with any others of the same source
    and the same `when`. It is usable `times` for each `limit`, which stays used for `rest` more.
    """

    skills: Skills = Field(default_factory=list, title="On rolls of", examples=[["Guns"]])
    not_skills: Skills = Field(default_factory=list, title="Never on rolls of")
    against: Skills = Field(default_factory=list, title="Only against")
    not_against: Skills = Field(default_factory=list, title="Never against")
    during: Tags = Field(default_factory=list, title="Only in rolls tagged")
    not_during: Tags = Field(default_factory=list, title="Never in rolls tagged")
    when: Sentence = Field(default="", title="When, if not always", examples=["Working under water"])
    cost: Count = Field(default=0, title="Cost in fate points")
    limit: Clock | None = Field(default=None, title="Limited in each")
    times: int = Field(default=1, ge=1, le=99, title="Uses within that limit")
    rest: Count = Field(default=0, title="Further ones to wait")
    each_opponent: bool = Field(default=False, title="The limit is for each opponent")
    then: "Lasting | None" = Field(default=None, title="Leaves a condition")

    @property
    def optional(self) -> bool:
        return bool(self.when or self.cost or self.limit or self.then)


class Bonus(Effect):
    """Of one source's bonuses only the best counts. Its penalties all do."""

    model_config = ConfigDict(title="gives a bonus")
    bonus: int = Field(ge=-_FAR, le=_FAR)


class Swap(Effect):
    """Roll this skill in place of the one called for. One that is not a tick-box is used whenever it is no worse."""

    model_config = ConfigDict(title="rolls another skill instead")
    swap: SkillId = Field(title="Skill to roll")
    offset: Amount = Field(default=0, title="With a modifier of")


class Rating(Effect):
    """The skill counts as this, whatever the sheet says."""

    model_config = ConfigDict(title="fixes a skill's rating")
    rating: int = Field(ge=-_FAR, le=_FAR)


class Second(Effect):
    """A secondary skill, at the character's own rating `plus` any more, or at someone else's, `rated`."""

    model_config = ConfigDict(title="brings in a second skill")
    second: SkillId = Field(title="Second skill")
    mode: Mode = "complement"
    plus: Amount = Field(default=0, title="Counted higher by")
    rated: int | None = Field(default=None, ge=-_FAR, le=_FAR, title="At a fixed rating")


class Steady(Effect):
    """As a secondary skill, this one never holds a roll back."""

    model_config = ConfigDict(title="stops a second skill from hindering")
    steady: SkillId = Field(title="Second skill")


class Waiver(Effect):
    """Takes off penalties and added difficulty of these types: all of it, `up_to` so much, half, or all but some."""

    model_config = ConfigDict(title="ignores a penalty")
    waive: list[Hindrance] = Field(max_length=LONGEST_LIST, title="Penalties from")
    up_to: Count | None = None
    halve: bool = Field(default=False, title="Only half of it")
    all_but: Count = 0


class Quicker(Effect):
    """Steps along the time table."""

    model_config = ConfigDict(title="saves time")
    quicker: Amount = Field(title="Steps quicker")


class Extra(Effect):
    """Adds to a number that some rule reads by this name: "stress", "health-boxes", "range"."""

    model_config = ConfigDict(title="adds to a number")
    extra: Name = Field(title="Which number", examples=["stress"])
    amount: Amount = Field(default=1, examples=[1])


class Exempt(Effect):
    """A way of bending the rules, which some rule looks for by this name."""

    model_config = ConfigDict(title="bends a rule")
    rule: Name = Field(examples=["never-surprised"])


class Option(Effect):
    """A further answer that some prompt offers by this name, when its moment comes."""

    model_config = ConfigDict(title="offers a further choice")
    option: Name = Field(examples=["riposte"])


class Action(Effect):
    """Something to do from the sheet, in these words. It is paid for and logged; a `deed` does the rest."""

    model_config = ConfigDict(title="adds something to do")
    action: Sentence = Field(title="What is done")
    deed: Name = Field(default="", title="Built-in deed that follows")


class Unlock(Effect):
    """A task that only those with this effect may attempt."""

    model_config = ConfigDict(title="unlocks a task")
    task: Annotated[str, Named("tasks"), Field(min_length=1)]


class Grant(Effect):
    """Followers, a gadget, a vehicle or a workspace, on `terms` that the rules for that thing read."""

    model_config = ConfigDict(title="grants followers or gear")
    grant: Name = Field(title="What it grants", examples=["companion"])
    terms: dict[Name, int | Name | Tags] = Field(default_factory=dict, max_length=LONGEST_LIST)


class Reminder(Effect):
    """For what the book leaves to narration: using it puts these words in the log."""

    model_config = ConfigDict(title="does something in the story")
    reminder: Sentence = Field(title="What it does")


AnyEffect = (
    Bonus | Swap | Rating | Second | Steady | Waiver | Quicker | Extra | Exempt | Option | Action | Unlock | Grant
    | Reminder
)  # fmt: skip
Effects = Annotated[list[AnyEffect], Field(max_length=LONGEST_LIST)]


class Lasting(Model):
    """Effects that stay `until` a clock strikes `lingers` more times, or with `once`, until they first count."""

    name: Sentence
    until: Clock | None = Field(default="scene", title="Until the end of the")
    lingers: Count = Field(default=0, title="And of so many more")
    once: bool = Field(default=False, title="Gone once it has counted")
    effects: Effects = Field(default_factory=list)
