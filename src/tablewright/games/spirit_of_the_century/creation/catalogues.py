"""The lists that making a character draws on."""

from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry


class Phase(Entry):
    """`questions` get a player talking, and `example` is an answer. Only a phase that `tells` of a war has a mentor."""

    kind = "phases"
    tells: Literal["youth", "war", "novel", "guest"]
    questions: list[str]
    example: str


class Archetype(Entry):
    """A kind of pulp hero. Its skills and packages are suggestions, and bind nobody."""

    kind = "archetypes"
    skills: list[str]
    packages: list[str]


class Package(Entry):
    """The `core` stunts, with one of `either` if there are any, and `extras` that go well with them."""

    kind = "packages"
    skill: str
    core: list[str]
    either: list[str] = Field(default_factory=list)
    extras: list[str] = Field(default_factory=list)


class SampleAspect(Entry):
    """It `suits` a phase that tells of that. One with a summary is explained."""

    kind = "sample-aspects"
    suits: Literal["youth", "war", "novel", "guest"]


def guest_phases(catalogue: Catalogue) -> list[Phase]:
    return [phase for phase in catalogue[Phase].values() if phase.tells == "guest"]
