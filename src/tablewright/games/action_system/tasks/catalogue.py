"""The skills' own procedures, as data: what is rolled, against what, and what each result means."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.action_system.names import GIVEN, Amount, Line, Name, in_campaign
from tablewright.games.action_system.states import Effect
from tablewright.games.action_system.traits import Dial

RANK = "rank"

Rolled = Annotated[str, Named(in_campaign("skills"), lambda _: {RANK: "Rank"}, noun="skills"), GIVEN]
Governing = Annotated[str, Named(in_campaign("attributes"), lambda _: {"wealth": "Wealth"}, noun="attributes")]
RuleKey = Annotated[str, Named(lambda view: {key: rule.name for key, rule in view.game.rules.items()}, noun="rules")]
Target = Annotated[int, Field(ge=1, le=99)]
Result = Literal[
    "",
    "climb",
    "haggle",
    "ignore-fatigue",
    "ignore-pain",
    "lead",
    "recover",
    "rise",
    "sense-danger",
    "shadow",
    "strengthen",
    "swim",
    "tumble",
    "weaken",
]
"""The functions of `results`."""


class Side(Model):
    """One of `skills` with an `attribute`, or that attribute alone, so many `times`. `tags` call up traits.

    Someone with no levels in the skill rolls the `untrained` attribute once. The skill "rank" is a Membership's.
    """

    model_config = ConfigDict(title="a roll")
    skills: list[Rolled] = Field(default_factory=list, max_length=20, examples=["Sailing"])
    attribute: Governing = Field(default="", examples=["Will"])
    times: int = Field(default=2, ge=1, le=5, title="Times, for an attribute alone")
    untrained: Governing = Field(default="", title="Attribute for the unskilled")
    tags: list[Name] = Field(default_factory=list, max_length=20, title="Tags for traits")

    def faults(self) -> Iterator[str]:
        if not self.attribute and self.skills in ([], [RANK]):
            yield "a roll needs “skills” or an “attribute”, and a Rank needs both."
        if RANK in self.skills and len(self.skills) > 1:
            yield "a Rank is not rolled among other skills."


class Band(Model):
    """What an effect number of `least` or more means, and any `effect` that it leaves on the roller."""

    model_config = ConfigDict(title="a result")
    least: int = Field(default=-999, ge=-999, le=99, title="From effect number", examples=[0])
    text: Line
    effect: Effect | None = Field(default=None, title="Leaves an effect")


class Steps(Model):
    model_config = ConfigDict(title="one of several modifiers")
    label: Name
    modifiers: dict[Name, Amount] = Field(max_length=30)


class Task(Entry):
    """It is rolled against someone who `opposes` it, or is `kept` as the number to notice it by, or has a difficulty.

    That is the usual one, unless it is `fixed`, chosen from `levels`, or `set_by` a trait, by pain or by a price. Its
    `modifier`, one of its `steps` and any of its `ticks` modify the roll. `then` names a function for any further
    result.
    """

    kind = "tasks"
    rule: RuleKey = Field(default="skill-roll", min_length=1, title="Rule that the log cites")
    group: Name = Field(default="Other tasks", title="Listed under")
    roll: Side
    opposes: Side | None = Field(default=None, title="Opposed by")
    ties: Literal["nobody", "roller"] = Field(default="nobody", title="Ties go to")
    kept: str = Field(default="", max_length=NAME_LENGTH, title="Kept, to be noticed, as their")
    lasting: bool = Field(default=False, title="Kept beyond the scene")
    difficulty: Target = Field(default=18, title="Usual target number", examples=[18])
    fixed: bool = Field(default=False, title="Always that number")
    levels: dict[Target, Name] = Field(default_factory=dict, max_length=30, title="Named target numbers")
    set_by: Literal[Dial, "", "pain", "price"] = Field(default="", title="Target number set by")
    about_someone: bool = Field(default=False, title="Concerns another character")
    modifier: Amount = 0
    steps: Steps | None = Field(default=None, title="A choice of modifiers")
    ticks: dict[Line, Amount] = Field(default_factory=dict, max_length=30, title="Modifiers to tick")
    secret: bool = Field(default=False, title="Rolled in secret")
    gm_only: bool = Field(default=False, title="Only the GM calls for it")
    takes_action: bool = Field(default=False, title="Takes an action in a fight")
    bands: list[Band] = Field(default_factory=list, max_length=20, title="Results", examples=[])
    then: Result = Field(default="", title="Further effect")

    def faults(self, view: View) -> Iterator[str]:
        for side in filter(None, (self.roll, self.opposes)):
            yield from side.faults()
        if self.kept and self.opposes:
            yield "it is either “kept” or opposed, and not both."
        if self.roll.skills == [RANK] and self.opposes and self.opposes.skills not in ([], [RANK]):
            yield "a Rank is opposed by a Rank or an attribute."
        if self.steps and 0 not in self.steps.modifiers.values():
            yield "one of its “steps” must be 0, for the usual case."

    def band(self, effect: int) -> Band | None:
        return max((band for band in self.bands if band.least <= effect), key=lambda band: band.least, default=None)


class PriceBand(Entry):
    """`up_to` is in dollars."""

    kind = "price-bands"
    up_to: int
    target_number: int
