"""What a sheet holds besides its scores: wounds, passing effects, gear, and how its owner stands in a fight."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.model import Id, Model
from tablewright.games.action_system.armor import DamageForm
from tablewright.games.action_system.weapons import DamageDice


class WoundGrade(Entry):
    """A wound of up to `times_hlt` times HLT. It loses a point every `bleeds` seconds, if `days` for 1d6 days only.

    `body` is the penalty before and after stabilising. The numbers to `ignore`, `stabilise` and `treat` it are target
    numbers, and treatment takes `time` in `time_unit`.
    """

    kind = "wound-grades"
    times_hlt: int | None = None
    bleeds: int = 0
    days: bool = False
    body: tuple[int, int] = (0, 0)
    mind: int = 0
    ignore: int = 0
    stabilise: int = 0
    treat: int = 0
    time: DamageDice | None = None
    time_unit: str = "hour"


class Wound(Model):
    """One lethal hit. `left` is what has yet to heal, and `due` the seconds until it next costs a point of LIF.

    It is stabilised for `held` seconds more. `losses` counts down the days of a light wound, once they are rolled.
    A `fresh` one was dealt at the very moment of its bearer's own action, and does not yet hinder it.
    """

    id: Id = ""
    grade: str
    damage: int = Field(ge=0)
    left: int = Field(ge=0)
    where: str = ""
    due: int | None = None
    held: int | None = None
    losses: int | None = None
    aided: bool = False
    treated: bool = False
    fresh: bool = False


Scope = Literal["all", "mind", "social", "initiative", "tired", "no-pain", "no-fatigue", "forewarned", "under-water"]


class Effect(Model):
    """A passing modifier or state. It lasts so many `seconds`, or without them until the fight or scene ends."""

    name: str = Field(max_length=LINE_LENGTH)
    scope: Scope = Field(title="It bears on")
    amount: int = Field(default=0, ge=-999, le=999, examples=[3])
    seconds: int | None = Field(default=None, ge=0, le=10**12)


class Exposure(Model):
    """An element, and the seconds until it next does harm."""

    element: str
    severity: str
    due: int


class Vitals(Model):
    """What the story's clock works on.

    `healing` is the seconds put towards each form's next recovery. Someone `tended` stops dying until they next
    bleed. `breath` is the seconds of air left to someone who
    has none to breathe, and falls below zero between one turn's harm and the next. After `sprinted` turns, so many
    seconds of `rest` are owed.
    """

    special: int = Field(default=0, ge=0)
    healing: dict[DamageForm, int] = Field(default_factory=dict)
    dying_for: int = 0
    tended: bool = False
    exposures: list[Exposure] = Field(default_factory=list)
    breath: int | None = None
    exerting: bool = False
    drowned: bool = False
    sprinted: int = 0
    rest: int = 0


class Fray(Model):
    """How someone stands in a fight. All of it is forgotten when the fight ends.

    `opened` is the last turn in which their place came up. They are `in_the_act` when hurt by someone who shares that
    place. `passed_by` lists those who have got inside their longer weapon, and `foe` is whom they last faced in melee.
    A block that is `ready` has yet to be rolled. Whoever it `blocked` can be answered sooner in the next turn, and
    `owed` names them in a turn where that has changed the order. `leeway` is the metres that a dodge, dive or drag
    lets them shift on the map.
    """

    opened: int = 0
    gait: str = ""
    moved: int = 0
    leeway: int = 0
    cover: str = ""
    prone: bool = False
    mounted: bool = False
    tumbling: bool = False
    aim: int = 0
    aim_at: Id = ""
    shots: int = 0
    fast_draw: bool = False
    waiting: bool = False
    trigger: str = ""
    ready: bool = False
    blocked: Id = ""
    owed: Id = ""
    foe: Id = ""
    passed_by: list[Id] = Field(default_factory=list)
    short_grip: bool = False
    in_the_act: bool = False


class Item(Model):
    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    kilograms: Decimal = Field(default=Decimal(0), ge=0, le=100_000)
