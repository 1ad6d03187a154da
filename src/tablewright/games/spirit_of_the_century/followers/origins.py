"""Where companions come from, and the terms on which each sort comes."""

from dataclasses import dataclass

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.effects import AnyEffect, Clock
from tablewright.games.spirit_of_the_century.sheets import SCOPES, Scope

ANY_SKILL = "any"


class CompanionType(Entry):
    """What a companion is called, by the id of the scope that they start with."""

    kind = "companion-types"


class Advance(Entry):
    kind = "companion-advances"


class Origin(Entry):
    """Each purchase of the stunt is worth `advances`, and `adjust` is added once. Purchases go into one companion,
    unless there are `several`, or they are revealed in play and stay `until` some clock.

    `quality`, `independent` and the `skill` come free; `quality_at` and `least_quality_at` are by purchases. One who
    may be `brief` has an advance more for staying a single scene. Only one skill may lie outside any list of `skills`,
    and `trained` advances must go on Quality or Skilled. Between scenes they wait `away`, and their `summons` costs so
    many fate points. `effects` bear on the companion.

    Further stunts add to these through the extras ID-advances, ID-shared, ID-quality and ID-skill, and the rule
    ID-travels.
    """

    kind = "companion-origins"
    advances: int = 0
    adjust: int = 0
    several: bool = False
    until: Clock | None = None
    brief: bool = False
    debt: bool = False
    quality: int = 1
    quality_at: dict[int, int] = Field(default_factory=dict)
    least_quality_at: dict[int, int] = Field(default_factory=dict)
    independent: bool = False
    skill: str = ""
    scopes: list[Scope] = Field(default=list(SCOPES))
    skills: list[str] = Field(default_factory=list)
    barred: list[str] = Field(default_factory=list)
    trained: int = 0
    rideable: bool = False
    away: str = ""
    summons: int = 0
    effects: list[AnyEffect] = Field(default_factory=list)


class Terms(Model):
    """Those of a grant of companions."""

    origin: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Allowance:
    """A character's right to companions of one origin. Those with the same `source` share their `purchases`."""

    origin: Origin
    source: str
    purchases: int


def allowances(patron: Abilities) -> dict[str, Allowance]:
    found: dict[str, Allowance] = {}
    for influence, grant in patron.grants("companion"):
        terms = Terms.model_validate(grant.terms)
        origin = patron.view.catalogue.need(Origin, terms.origin)
        earlier = found[origin.id].purchases if origin.id in found else 0
        found[origin.id] = Allowance(origin, influence.source, earlier + terms.count)
    return found
