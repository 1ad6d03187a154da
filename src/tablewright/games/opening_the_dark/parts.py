"""The smaller records that a sheet is made of."""

from typing import Literal

from pydantic import Field

from tablewright.engine.model import Id, Model

Plan = Literal["undeclared", "single", "multiple", "total-defence"]
WillUse = Literal["none", "success", "wounds"]
WillSpent = WillUse | Literal["other"]


class Turn(Model):
    """What a character has declared, done and spent Will on in this turn of a fight. `moved` is in feet."""

    plan: Plan = "undeclared"
    actions: int = Field(default=0, ge=0)
    will: WillSpent = "none"
    moved: int = 0


class Clinch(Model):
    """One side of a clinch.

    `grip` is the successes that this character must match to get free: 0 for the one who has the upper hand.
    `bonus` dice go to their next grappling attack, which must be another lock if they came from one.
    """

    partner: Id
    grip: int = 0
    bonus: int = 0
    from_lock: bool = False


class Asset(Model):
    """One Background: an ally, a network, a Focus. `options` are the priced lines that make it up."""

    background: str
    options: list[str]
    detail: str = ""
    skill: str = ""


class Affliction(Model):
    disorder: str
    detail: str = ""
    active: bool = True


class Gift(Model):
    """One rank of a Power Path. `form` tells apart a rank that is held twice."""

    path: str
    rank: int = Field(default=1, ge=1, le=5)
    form: str = ""


class Spirit(Model):
    """`reforming` is true from when it runs out of Essence until it is whole again."""

    nature: str = "ghost"
    tier: str = "lesser"
    domain: str = "Haunting"
    nemesis: str = "Peace"
    powers: list[str] = Field(default_factory=list)
    reforming: bool = False


class Mending(Model):
    """How far each kind of recovery has got towards its next point, and the points that came at the weekly rate."""

    progress: dict[str, int] = Field(default_factory=dict)
    weekly: dict[str, int] = Field(default_factory=dict)


class Making(Model):
    """The choices behind a character who is still being built.

    The two orders put the categories from primary to tertiary. `bought` counts the ranks of Will and of each
    Emotional Trait that came from Bonus Traits, which Ethos and Will do not follow.
    """

    attribute_order: list[str] = Field(default_factory=lambda: ["mental", "physical", "social"])
    skill_order: list[str] = Field(default_factory=lambda: ["informal", "formal", "specialized"])
    bought: dict[str, int] = Field(default_factory=dict)
    adjustment: int = 0
