"""References to entries, which are stored as ids and written in files and packs as names."""

from collections.abc import Callable, Container, Iterator
from typing import Annotated

from pydantic import Field

from tablewright.engine.documents.shapes import Named, Names
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.views import View


def in_campaign(kind: str) -> Callable[[View], Names]:
    """The book's, the packs' and what the GM has invented."""
    return lambda view: view.game.house_entries(view, kind)


SKILLS = Named(in_campaign("skills"), noun="skills")
TRAITS = Named(in_campaign("traits"), noun="traits")
GIVEN = Field(min_length=1)

AttributeId = Annotated[str, Named(in_campaign("attributes"), noun="attributes"), GIVEN]
DerivedId = Annotated[str, Named(in_campaign("derived-attributes"), noun="derived attributes"), GIVEN]
GroupId = Annotated[str, Named(in_campaign("skill-groups"), noun="skill groups"), GIVEN]
SkillId = Annotated[str, SKILLS, GIVEN]
TraitId = Annotated[str, TRAITS, GIVEN]

Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
Line = Annotated[str, Field(max_length=LINE_LENGTH)]
Amount = Annotated[int, Field(ge=-99, le=99)]


def taken_name(id: str, *taken: Container[str]) -> Iterator[str]:
    """An entry's fault, if its id would be mistaken for another where a form offers both."""
    if any(id in ids for ids in taken):
        yield "that name means something else in this game. Choose another."
