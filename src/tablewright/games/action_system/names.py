"""References to entries, which are stored as ids and written in files and packs as names."""

from collections.abc import Callable
from typing import Annotated

from tablewright.engine.documents.shapes import Named, Names
from tablewright.engine.views import View


def in_campaign(kind: str) -> Callable[[View], Names]:
    """The book's, the packs' and what the GM has invented."""
    return lambda view: view.game.house_entries(view, kind)


AttributeId = Annotated[str, Named(in_campaign("attributes"), noun="attributes")]
DerivedId = Annotated[str, Named(in_campaign("derived-attributes"), noun="derived attributes")]
GroupId = Annotated[str, Named(in_campaign("skill-groups"), noun="skill groups")]
SkillId = Annotated[str, Named(in_campaign("skills"), noun="skills")]
TraitId = Annotated[str, Named(in_campaign("traits"), noun="traits")]
