"""What stunts, gadgets and passing conditions do, as data. Each kind is known by its first key."""

from typing import Literal

from pydantic import Field

from tablewright.engine.model import Model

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

    skills: list[str] = Field(default_factory=list)
    not_skills: list[str] = Field(default_factory=list)
    against: list[str] = Field(default_factory=list)
    not_against: list[str] = Field(default_factory=list)
    during: list[str] = Field(default_factory=list)
    not_during: list[str] = Field(default_factory=list)
    when: str = ""
    cost: int = 0
    limit: Clock | None = None
    times: int = 1
    rest: int = 0
    each_opponent: bool = False
    then: "Lasting | None" = None

    @property
    def optional(self) -> bool:
        return bool(self.when or self.cost or self.limit or self.then)


class Bonus(Effect):
    """Of one source's bonuses only the best counts. Its penalties all do."""

    bonus: int


class Swap(Effect):
    """Roll this skill in place of the one called for. One that is not a tick-box is used whenever it is no worse."""

    swap: str
    offset: int = 0


class Rating(Effect):
    """The skill counts as this, whatever the sheet says."""

    rating: int


class Second(Effect):
    """A secondary skill, at the character's own rating `plus` any more, or at someone else's, `rated`."""

    second: str
    mode: Mode = "complement"
    plus: int = 0
    rated: int | None = None


class Steady(Effect):
    """As a secondary skill, this one never holds a roll back."""

    steady: str


class Waiver(Effect):
    """Takes off penalties and added difficulty of these types: all of it, `up_to` so much, half, or all but some."""

    waive: list[Hindrance]
    up_to: int | None = None
    halve: bool = False
    all_but: int = 0


class Quicker(Effect):
    """Steps along the time table."""

    quicker: int


class Extra(Effect):
    """Adds to a number that some rule reads by this name: "stress", "health-boxes", "range"."""

    extra: str
    amount: int = 1


class Exempt(Effect):
    """A way of bending the rules, which some rule looks for by this name."""

    rule: str


class Option(Effect):
    """A further answer that some prompt offers by this name, when its moment comes."""

    option: str


class Action(Effect):
    """Something to do from the sheet, in these words. It is paid for and logged; a `deed` does the rest."""

    action: str
    deed: str = ""


class Unlock(Effect):
    """A task that only those with this effect may attempt."""

    task: str


class Grant(Effect):
    """Followers, a gadget, a vehicle or a workspace, on `terms` that the rules for that thing read."""

    grant: str
    terms: dict[str, int | str | list[str]] = Field(default_factory=dict)


class Reminder(Effect):
    """For what the book leaves to narration: using it puts these words in the log."""

    reminder: str


AnyEffect = (
    Bonus | Swap | Rating | Second | Steady | Waiver | Quicker | Extra | Exempt | Option | Action | Unlock | Grant
    | Reminder
)  # fmt: skip


class Lasting(Model):
    """Effects that stay `until` a clock strikes `lingers` more times, or with `once`, until they first count."""

    name: str
    until: Clock | None = "scene"
    lingers: int = 0
    once: bool = False
    effects: list[AnyEffect] = Field(default_factory=list)
