"""Advantages and disadvantages, and what they do, as data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.action_system.names import TRAITS, Amount, GroupId, Line, Name, SkillId, TraitId

COSTS = (2, 5, 10)
USUAL = (3, 6, 9)
CONTROL_SCORES = (5, 10, 15)
TIER_NAMES = {True: ("Convenience", "Edge", "Gift"), False: ("Inconvenience", "Hardship", "Peril")}
MEMBERSHIP = "membership"
FORBIDDEN = -99
"""As a modifier, says that the roll may not be made at all."""

Tier = Annotated[int, Field(ge=1, le=3)]
ByTier = tuple[Amount, Amount, Amount]
Dial = Literal[
    "action-points",
    "body-cap",
    "danger-sense",
    "fast-learner",
    "frailty",
    "initiative",
    "mov-cap",
    "night-vision",
    "off-hand",
    "recognised-on",
    "recovery-steps",
    "resistant-tgh",
    "size",
    "sleep-lost",
    "sleep-needed",
    "slow-learner",
    "waking",
    "wil-cap",
    "wound-penalty",
]
"""A number that one rule looks up among a character's traits."""
SIGNED_DIALS = ("initiative", "off-hand", "recovery-steps", "size", "wound-penalty")


class Bonus(Model):
    """A modifier to skill rolls.

    It applies by itself to the `skills`, `groups` and task `tags` that it names, or to what the buyer has `chosen`. On
    any other roll it is offered as a tick-box if it says `when`. One that is `against` its owner alters other people's
    rolls, and a `reversible` one is offered with either sign.
    """

    model_config = ConfigDict(title="changes rolls")
    amounts: ByTier = Field(default=USUAL, title="Amount at each level", examples=["-3, -6, -9"])
    skills: list[SkillId] = Field(default_factory=list, title="Always on these skills", examples=["Sailing"])
    groups: list[GroupId] = Field(default_factory=list, title="Always on these groups")
    tags: list[Name] = Field(default_factory=list, max_length=20, title="On tasks with these tags")
    chosen: bool = Field(default=False, title="On what the buyer chose")
    when: Line = Field(default="", title="A tick-box for when", examples=["on a moving deck"])
    against: bool = Field(default=False, title="On others' tagged rolls against you")
    reversible: bool = Field(default=False, title="Can cut either way")


class Trait(Entry):
    """`tiers` says what each legal tier means, from 1 to 3.

    A trait that `asks` for a subject can be taken once for each. The buyer also `chooses` what it affects, where that
    is open. One that is `triggered` bites only from when it is set off, and one with `control` allows a control roll.
    It may be held with its opposite if it is `compatible` and the subjects differ or may be `related`, and never with
    what it `clashes` with.
    """

    kind = "traits"
    advantage: bool = Field(default=True, title="An advantage, and not a disadvantage", examples=[False])
    innate: bool = False
    tiers: dict[Tier, Line] = Field(default={1: "slight", 2: "strong", 3: "overwhelming"}, title="Each level means")
    opposite: Annotated[str, TRAITS] = ""
    compatible: bool = Field(default=False, title="May be held with its opposite")
    related: bool = Field(default=False, title="Even for the same subject")
    clashes: list[TraitId] = Field(default_factory=list, max_length=100, title="Never held with")
    asks: Line = Field(default="", title="Question that names its subject")
    samples: list[Name] = Field(default_factory=list, max_length=100, title="Subjects to suggest")
    chooses: list[Literal["attribute", "group", "skill"]] = Field(
        default_factory=list, max_length=3, title="The buyer chooses"
    )
    control: bool = Field(default=False, title="Allows a control roll")
    triggered: bool = Field(default=False, title="Bites only once set off")
    about_wealth: bool = Field(default=False, title="Gives way to Wealth levels")
    bonuses: list[Bonus] = Field(default_factory=list, max_length=12, title="Modifiers", examples=[])
    dials: dict[Dial, ByTier] = Field(default_factory=dict, title="Other numbers, at each level")

    @model_validator(mode="after")
    def _ranks_for_tiers(self) -> Self:
        """A Membership goes by rank, whatever replaces it."""
        self.tiers = {} if self.id == MEMBERSHIP else self.tiers
        return self

    def faults(self, view: View) -> Iterator[str]:
        if not self.tiers and self.id != MEMBERSHIP:
            yield "it needs at least one level among its “tiers”."
        if self.opposite == self.id or self.id in self.clashes:
            yield "it cannot be at odds with itself."
        for dial, amounts in self.dials.items():
            if dial not in SIGNED_DIALS and min(amounts) < 0:
                yield f"“{dial}” cannot be negative."


class Importance(Entry):
    """How much an organisation matters, and so what each rank in it costs."""

    kind = "importances"
    cost: int


class Taken(Model):
    """A trait on a sheet. It `affects` one attribute, group or skill where the trait leaves that open.

    `shift` is what it adds to that attribute for good, and `active` says that it has been set off. A Membership has a
    `rank` and an `importance` in place of a tier.
    """

    trait: str
    tier: Tier = 1
    subject: str = Field(default="", max_length=NAME_LENGTH)
    affects: str = ""
    shift: int = 0
    active: bool = False
    rank: int = Field(default=0, ge=0, le=10)
    importance: int = Field(default=0, ge=0, le=5)


@dataclass(frozen=True, slots=True)
class Held:
    """A trait as one character has it. `index` is its place on the sheet."""

    index: int
    trait: Trait
    taken: Taken

    @property
    def name(self) -> str:
        return f"{self.trait.name} ({self.taken.subject})" if self.taken.subject else self.trait.name

    @property
    def grade(self) -> str:
        return f"rank {self.taken.rank}" if self.taken.rank else TIER_NAMES[self.trait.advantage][self.taken.tier - 1]

    @property
    def meaning(self) -> str:
        return next((text for tier, text in self.trait.tiers.items() if tier == self.taken.tier), self.trait.summary)

    @property
    def cost(self) -> int:
        """In Character Points. A disadvantage's is negative."""
        if self.taken.rank:
            return self.taken.rank * self.taken.importance
        return self.of(COSTS) * (1 if self.trait.advantage else -1)

    def of(self, amounts: ByTier) -> int:
        return amounts[self.taken.tier - 1]


def permanent_shift(trait: Trait, taken: Taken) -> int:
    """A point of an attribute for each tier, where a trait is bought for that ("Physical Advantage")."""
    if trait.triggered or not taken.affects.startswith("attribute:"):
        return 0
    return taken.tier if trait.advantage else -taken.tier
