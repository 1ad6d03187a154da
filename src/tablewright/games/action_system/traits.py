"""Advantages and disadvantages, and what they do, as data."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model

COSTS = (2, 5, 10)
USUAL = (3, 6, 9)
CONTROL_SCORES = (5, 10, 15)
TIER_NAMES = {True: ("Convenience", "Edge", "Gift"), False: ("Inconvenience", "Hardship", "Peril")}
MEMBERSHIP = "membership"
FORBIDDEN = -99
"""As a modifier, says that the roll may not be made at all."""

Tier = Annotated[int, Field(ge=1, le=3)]
ByTier = tuple[int, int, int]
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


class Bonus(Model):
    """A modifier to skill rolls.

    It applies by itself to the `skills`, `groups` and task `tags` that it names, or to what the buyer has `chosen`. On
    any other roll it is offered as a tick-box if it says `when`. One that is `against` its owner alters other people's
    rolls, and a `reversible` one is offered with either sign.
    """

    amounts: ByTier = USUAL
    skills: list[str] = Field(default_factory=list)
    groups: list[str] = Field(default_factory=list)
    tags: list[str] = Field(default_factory=list)
    chosen: bool = False
    when: str = ""
    against: bool = False
    reversible: bool = False


class Trait(Entry):
    """`tiers` says what each legal tier means, from 1 to 3.

    A trait that `asks` for a subject can be taken once for each. The buyer also `chooses` what it affects, where that
    is open. One that is `triggered` bites only from when it is set off, and one with `control` allows a control roll.
    It may be held with its opposite if it is `compatible` and the subjects differ, and never with what it `clashes`
    with.
    """

    kind = "traits"
    advantage: bool = True
    innate: bool = False
    tiers: dict[Tier, str]
    opposite: str = ""
    compatible: bool = False
    clashes: list[str] = Field(default_factory=list)
    asks: str = ""
    samples: list[str] = Field(default_factory=list)
    chooses: list[Literal["attribute", "group", "skill"]] = Field(default_factory=list)
    control: bool = False
    triggered: bool = False
    about_wealth: bool = False
    bonuses: list[Bonus] = Field(default_factory=list)
    dials: dict[Dial, ByTier] = Field(default_factory=dict)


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
