"""Attributes, Emotional Traits and Skills."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.characters import Character
from tablewright.engine.documents.shapes import Brief, Named, slug
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.views import View
from tablewright.engine.wording import listed

Training = Literal["informal", "formal", "specialized"]
UNTRAINED: dict[Training, int] = {"informal": 0, "formal": -1, "specialized": -2}


class Emotion(Entry):
    kind = "emotional-traits"


class Attribute(Entry):
    """`emotion` is the Emotional Trait that joins it where no Skill applies."""

    kind = "attributes"
    category: Literal["physical", "mental", "social"]
    emotion: str


AnAttribute = Annotated[str, Named("attributes")]
PROFESSION = "profession"


class SkillType(Brief):
    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    id: str = Field(default_factory=lambda given: slug(given["name"]) if given else "", pattern="^[a-z0-9-]+$")
    attribute: AnAttribute | None = Field(default=None, title="Its own usual Attribute")


class Skill(Entry):
    """`attribute` is only the usual one. A Skill with `types` is learned one type at a time."""

    kind = "skills"
    category: Training
    attribute: AnAttribute = Field(title="Usual Attribute")
    types: list[SkillType] = Field(default_factory=list, max_length=200, title="Types, each learned separately")

    def faults(self, view: View) -> Iterator[str]:
        if self.id in ("none", "alone", "will", "wealth", *view.catalogue[Attribute], *view.catalogue[Emotion]):
            yield "that name already means something else in a roll."
        printed = all_skills(view.game.catalogue)
        wanted = {id for id in (*printed, *in_use(view, "skills")) if id.partition("/")[0] == self.id}
        if self.id == PROFESSION:
            wanted &= printed.keys()
        if lost := sorted(id for id in wanted if id not in all_skills(view.catalogue)):
            types = [id.partition("/")[2] for id in lost]
            yield f"sheets and tasks need it to keep {'the types ' + listed(types) if all(types) else 'no types'}."


class Profession(Entry):
    """A further type of the Skill of that name."""

    kind = "professions"
    attribute: AnAttribute | None = Field(default=None, title="Usual Attribute, if not Intelligence")


def in_use(view: View, group: Literal["skills", "praxes"]) -> set[str]:
    """The ids that characters hold, which a pack must not take away."""
    held: set[str] = set()
    for sheet in map(dict, view.all(Character)):
        held.update(sheet[group])
        if group == "skills":
            held.update(sheet["lacks"], (each.skill for each in sheet["backgrounds"]))
    return held


@per_catalogue
def all_skills(catalogue: Catalogue) -> Mapping[str, Skill]:
    """Everything that can hold ranks. A type goes by an id such as `knowledge/history`."""
    found = {}
    for skill in catalogue[Skill].values():
        if not skill.types:
            found[skill.id] = skill
        types: list[SkillType | Profession] = [*skill.types]
        for each in [*types, *catalogue[Profession].values()] if skill.id == PROFESSION else types:
            id, name = f"{skill.id}/{each.id}", f"{skill.name} ({each.name})"
            found[id] = Skill(id=id, name=name, category=skill.category, attribute=each.attribute or skill.attribute)
    return found
