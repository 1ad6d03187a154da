"""The skills' own procedures, as data: what is rolled, against what, and what each result means."""

from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.games.action_system.states import Effect
from tablewright.games.action_system.traits import Dial


class Side(Model):
    """One of `skills` with an `attribute`, or that attribute alone, so many `times`. `tags` call up traits.

    Someone with no levels in the skill rolls the `untrained` attribute once. The skill "rank" is a Membership's.
    """

    skills: list[str] = Field(default_factory=list)
    attribute: str = ""
    times: int = 2
    untrained: str = ""
    tags: list[str] = Field(default_factory=list)


class Band(Model):
    """What an effect number of `least` or more means, and any `effect` that it leaves on the roller."""

    least: int = -999
    text: str
    effect: Effect | None = None


class Steps(Model):
    label: str
    modifiers: dict[str, int]


class Task(Entry):
    """It is rolled against someone who `opposes` it, or is `kept` as the number to notice it by, or has a difficulty.

    That is the usual one, unless it is `fixed`, chosen from `levels`, or `set_by` a trait, by pain or by a price. Its
    `modifier`, one of its `steps` and any of its `ticks` modify the roll. `then` names a function for any further
    result.
    """

    kind = "tasks"
    rule: str
    group: str
    roll: Side
    opposes: Side | None = None
    ties: Literal["nobody", "roller"] = "nobody"
    kept: str = ""
    lasting: bool = False
    difficulty: int = 18
    fixed: bool = False
    levels: dict[int, str] = Field(default_factory=dict)
    set_by: Dial | Literal["", "pain", "price"] = ""
    about_someone: bool = False
    modifier: int = 0
    steps: Steps | None = None
    ticks: dict[str, int] = Field(default_factory=dict)
    secret: bool = False
    gm_only: bool = False
    takes_action: bool = False
    bands: list[Band] = Field(default_factory=list)
    then: str = ""

    def band(self, effect: int) -> Band | None:
        return max((band for band in self.bands if band.least <= effect), key=lambda band: band.least, default=None)


class PriceBand(Entry):
    """`up_to` is in dollars."""

    kind = "price-bands"
    up_to: int
    target_number: int
