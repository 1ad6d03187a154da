"""Whatever is true of a character for a while: a bonus, a handicap, or a use that counts against a limit."""

from math import ceil
from typing import Literal

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id, Model
from tablewright.engine.story_time import UNITS, duration
from tablewright.engine.views import View

EffectType = Literal[
    "dice",  # Added to pools of the Skill, Attribute or hazard in `key`
    "boon",  # Dice that the player ticks when they fit
    "attribute",
    "toughness",
    "points",  # Further Stun or Health, lost first and without penalty
    "weapon",
    "speed",  # Multiplies movement
    "relief",  # Dice to set against multiple action penalties
    "concentration",
    "bearings",  # Dice to set against blindness
    "aim",
    "feint",
    "ambush",
    "fatigue",  # Stun that stays until the relief in `key`
    "care",
    "out",  # Unable to act, for the reason in `key`
    "immaterial",
    "corporeal",
    "possessed",
    "use",  # Counts against a limit, and is not shown
    "note",
    "imposed",  # A note that only the GM can end
]
Until = Literal["action", "turn", "scene", "time", "ended"]

TURN = 5
"""Seconds. The book says only that a turn is a few."""


class Effect(Model):
    """`key` says what it applies to, and `source` who or what caused it. One that lasts a time `ends` by the clock."""

    type: EffectType
    name: str = ""
    key: str = ""
    amount: int = 0
    until: Until = "scene"
    ends: int = 0
    source: Id = ""


def for_a_time(view: View, seconds: int, effect: Effect) -> Effect:
    return effect.model_copy(update={"until": "time", "ends": view.campaign.seconds + seconds})


def how_long(view: View, until: Until, ends: int) -> str:
    if until == "time":
        return f"for {duration(max(0, ends - view.campaign.seconds))}"
    return {"action": "for the next action", "turn": "this turn", "scene": "this scene", "ended": ""}[until]


class Span(Model):
    """A length of story time. Some `dice` may be thrown for it, halved and rounded up if `half`."""

    count: int = 0
    dice: int = 0
    sides: int = 10
    half: bool = False
    unit: str

    def thrown(self, draft: Draft) -> int:
        """In seconds."""
        rolled = sum(draft.throw(range(1, self.sides + 1), self.dice)) if self.dice else 0
        return (self.count + (ceil(rolled / 2) if self.half else rolled)) * {**UNITS, "turn": TURN}[self.unit]
