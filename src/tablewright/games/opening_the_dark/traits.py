"""Attributes, Emotional Traits and Skills."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.model import Model

Training = Literal["informal", "formal", "specialized"]
UNTRAINED: dict[Training, int] = {"informal": 0, "formal": -1, "specialized": -2}


class Emotion(Entry):
    kind = "emotional-traits"


class Attribute(Entry):
    """`emotion` is the Emotional Trait that joins it where no Skill applies."""

    kind = "attributes"
    category: Literal["physical", "mental", "social"]
    emotion: str


class SkillType(Model):
    id: str
    name: str
    attribute: str | None = None


class Skill(Entry):
    """`attribute` is only the usual one. A Skill with `types` is learned one type at a time."""

    kind = "skills"
    category: Training
    attribute: str
    types: list[SkillType] = Field(default_factory=list)


@per_catalogue
def all_skills(catalogue: Catalogue) -> Mapping[str, Skill]:
    """Everything that can hold ranks. A type goes by an id such as `knowledge/history`."""
    found = {}
    for skill in catalogue[Skill].values():
        if not skill.types:
            found[skill.id] = skill
        for each in skill.types:
            id, name = f"{skill.id}/{each.id}", f"{skill.name} ({each.name})"
            found[id] = Skill(id=id, name=name, category=skill.category, attribute=each.attribute or skill.attribute)
    return found
