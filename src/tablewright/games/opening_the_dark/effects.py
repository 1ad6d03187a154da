"""Whatever is true of a character for a while: a bonus, a handicap, or a use that counts against a limit."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from tablewright.engine.documents.shapes import Named, Names
from tablewright.engine.draft import Draft
from tablewright.engine.fields import LINE_LENGTH
from tablewright.engine.model import Id, Model
from tablewright.engine.story_time import UNITS, duration
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.games.opening_the_dark.traits import Attribute, all_skills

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


def _subjects(view: View) -> Names:
    return {**view.catalogue.of_kind("weapons"), **all_skills(view.catalogue), **view.catalogue[Attribute]}


class Boon(Model):
    """An effect as it is written down, before anyone has it."""

    model_config = ConfigDict(title="has an effect")
    type: EffectType = Field(title="What it changes")
    name: str = Field(default="", max_length=LINE_LENGTH, title="Shown on the sheet as")
    key: Annotated[str, Named(_subjects, or_else=True)] = Field(
        default="", max_length=LINE_LENGTH, title="The Skill, Attribute or weapon"
    )
    amount: int = Field(default=0, ge=-99, le=99)
    until: Until = "scene"

    def effect(self) -> Effect:
        return Effect(type=self.type, name=self.name, key=self.key, amount=self.amount, until=self.until)

    def faults(self, view: View) -> Iterator[str]:
        needed = {"weapon": "weapons", "attribute": "attributes"}.get(self.type)
        if needed and self.key not in (known := view.catalogue.of_kind(needed)):
            hint = suggestion(self.key, [each.name for each in known.values()])
            yield f"the key {quoted(self.key)} is not among the {needed}.{hint}"
        if self.type == "possessed":
            yield "only a spirit can possess someone."
        if self.type == "out" and not self.key:
            yield "an effect that puts someone out needs a key, such as “unconscious”."


def for_a_time(view: View, seconds: int, effect: Effect) -> Effect:
    return effect.model_copy(update={"until": "time", "ends": view.campaign.seconds + seconds})


def how_long(view: View, until: Until, ends: int) -> str:
    if until == "time":
        return f"for {duration(max(0, ends - view.campaign.seconds))}"
    return {"action": "for the next action", "turn": "this turn", "scene": "this scene", "ended": ""}[until]


class Span(Model):
    """A length of story time. Some `dice` may be thrown for it, halved and rounded up if `half`."""

    count: int = Field(default=0, ge=0, le=999, title="So many")
    dice: int = Field(default=0, ge=0, le=20, title="Plus so many dice")
    sides: int = Field(default=10, ge=2, le=100)
    half: bool = Field(default=False, title="The dice are halved")
    unit: Literal["second", "turn", "minute", "hour", "day", "week", "month", "year"]

    def thrown(self, draft: Draft) -> int:
        """In seconds."""
        rolled = sum(draft.throw(range(1, self.sides + 1), self.dice)) if self.dice else 0
        return (self.count + (ceil(rolled / 2) if self.half else rolled)) * {**UNITS, "turn": TURN}[self.unit]
