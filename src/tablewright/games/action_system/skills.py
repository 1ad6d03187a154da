"""Skills, their groups and their Types."""

from dataclasses import dataclass

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.totals import Total


class SkillGroup(Entry):
    kind = "skill-groups"


class Skill(Entry):
    """`attribute` is the one that usually governs it, and `free` the levels that everyone has.

    Of a `typed` skill, one Type alone has the free levels. It is called `free_type` unless the sheet names it.
    """

    kind = "skills"
    group: str
    attribute: str
    free: int = 0
    typed: bool = False
    free_type: str = ""


class SkillType(Model):
    """A Type that a character has chosen, which counts as a skill of its own ("Types")."""

    skill: str
    name: str = Field(min_length=1, max_length=NAME_LENGTH)


@dataclass(frozen=True, slots=True)
class Training:
    """What one character knows of one skill. `key` is the skill's id, or the sheet's key for a Type of it."""

    key: str
    name: str
    skill: Skill
    levels: int
    group: SkillGroup
    group_levels: int

    @property
    def score(self) -> int:
        return self.levels + self.group_levels

    @property
    def is_basic(self) -> bool:
        """Whether this is no more than everyone has for free."""
        return self.key == self.skill.id and self.score == self.skill.free

    def add_to(self, total: Total) -> Total:
        """A group's levels cascade down to its skills ("Skill Group Scores")."""
        total.add(self.levels, "skill", self.name)
        return total.add_any(self.group_levels, "skill", f"{self.group.name} group")
