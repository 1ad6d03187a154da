"""The lists that making a character draws on."""

from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.documents.shapes import Named
from tablewright.games.spirit_of_the_century.references import (
    LONGEST_LIST,
    SkillId,
    Skills,
    Stunts,
)


class Phase(Entry):
    """`questions` get a player talking, and `example` is an answer. Only a phase that `tells` of a war has a mentor."""

    kind = "phases"
    tells: Literal["youth", "war", "novel", "guest"]
    questions: list[str]
    example: str


class Archetype(Entry):
    """A kind of pulp hero. Its skills and packages are suggestions, and bind nobody."""

    kind = "archetypes"
    skills: Skills = Field(min_length=1, title="Skills, the best first")
    packages: list[Annotated[str, Named("packages"), Field(min_length=1)]] = Field(
        default_factory=list, max_length=LONGEST_LIST
    )


class Package(Entry):
    """The `core` stunts, with one of `either` if there are any, and `extras` that go well with them."""

    kind = "packages"
    skill: SkillId
    core: Stunts = Field(min_length=1, title="Core stunts")
    either: Stunts = Field(default_factory=list, title="With one of")
    extras: Stunts = Field(default_factory=list, title="Stunts that go well with it")


class SampleAspect(Entry):
    """It `suits` a phase that tells of that. One with a summary is explained."""

    kind = "sample-aspects"
    suits: Literal["youth", "war", "novel", "guest"]


def guest_phases(catalogue: Catalogue) -> list[Phase]:
    return [phase for phase in catalogue[Phase].values() if phase.tells == "guest"]
