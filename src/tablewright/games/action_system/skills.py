"""Skills, their groups, Types and specialties, and the lists that a campaign chooses from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.attributes import Label
from tablewright.games.action_system.names import SKILLS, AttributeId, GroupId, Name, SkillId, taken_name

COMMON_LEVELS = 2
MOST_FREE = 10
LANGUAGE = "language"


class SkillGroup(Entry):
    """The `skills` that a pack's group names move into it."""

    kind = "skill-groups"
    skills: list[SkillId] = Field(default_factory=list, max_length=500, title="Skills to move into it", examples=[])
    generic: bool = Field(default=True, title="Suits any setting")

    def faults(self, view: View) -> Iterator[str]:
        return taken_name(self.id, ["none"])


class Skill(Entry):
    """`attribute` is the one that usually governs it, and `free` the levels that everyone has.

    Of a `typed` skill, one Type alone has the free levels. It is called `free_type` unless the sheet names it.
    A buyer must `choose` a specialty of some skills, and some are only `half_outside` it. A setting's own
    skill `replaces` a generic one wherever a rule calls for that.
    """

    kind = "skills"
    group: GroupId
    attribute: AttributeId = Field(title="Usual attribute")
    free: int = Field(default=0, ge=0, le=MOST_FREE, title="Levels that everyone has", examples=[2])
    typed: bool = Field(default=False, title="Bought Type by Type")
    free_type: str = Field(default="", max_length=NAME_LENGTH, title="The Type with the free levels")
    types: list[Name] = Field(default_factory=list, max_length=100, title="Types to suggest")
    specialties: list[Name] = Field(default_factory=list, max_length=100, examples=["Charts, Tides"])
    choose: bool = Field(default=False, title="A specialty must be named")
    half_outside: bool = Field(default=False, title="Halved outside the specialty")
    equipment: Literal["", "required", "improvised", "optional"] = Field(default="", title="Tools")
    replaces: Annotated[str, SKILLS] = Field(default="", title="Stands in for")
    generic: bool = Field(default=True, title="Suits any setting")

    def faults(self, view: View) -> Iterator[str]:
        """A rank or Wealth is offered among the skills, and so is the choice of a new one."""
        return taken_name(self.id.rstrip("-0123456789"), ["new", "rank", "wealth"])


class SkillList(Entry):
    """The skills of one kind of setting. The `common` ones are free to all, and some others to one of the `classes`."""

    kind = "skill-lists"
    groups: dict[str, list[str]]
    names: dict[str, str] = Field(default_factory=dict)
    common: list[str] = Field(default_factory=list)
    classes: dict[str, list[str]] = Field(default_factory=dict)


class SkillLabel(Label):
    kind = "skill-labels"


class Fluency(Label):
    kind = "fluencies"


class LanguageBranch(Entry):
    kind = "language-branches"
    family: str
    languages: list[str]


class SkillType(Model):
    """A Type that a character has chosen, which counts as a skill of its own ("Types")."""

    skill: str
    name: str = Field(min_length=1, max_length=NAME_LENGTH)


class Specialty(Model):
    """`skill` is a skill's id or a Type's key. One with no levels only records a choice."""

    skill: str
    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    levels: int = Field(default=0, ge=0, le=120)


@dataclass(frozen=True, slots=True)
class Training:
    """What one character knows of one skill. `key` is the skill's id, or the sheet's key for a Type of it."""

    key: str
    name: str
    skill: Skill
    bought: int
    free: int
    group: SkillGroup
    group_levels: int
    specialty: Specialty | None = None
    halved: bool = False

    @property
    def levels(self) -> int:
        return self.bought + self.free

    @property
    def score(self) -> int:
        return self.add_to(Total(label="")).value if self.specialty or self.halved else self.levels + self.group_levels

    @property
    def id(self) -> str:
        """What a command calls it."""
        return f"{self.key}/{self.specialty.name}" if self.specialty else self.key

    @property
    def title(self) -> str:
        return f"{self.name}: {self.specialty.name}" if self.specialty else self.name

    @property
    def is_basic(self) -> bool:
        """Whether this is no more than everyone has for free."""
        return self.key == self.skill.id and self.score == self.free and not self.specialty

    def add_to(self, total: Total) -> Total:
        """A group's levels cascade down to its skills, and both to a specialty ("Skill Group Scores")."""
        total.add(self.levels, "skill", self.name)
        total.add_any(self.group_levels, "skill", f"{self.group.name} group")
        if self.specialty:
            total.add_any(self.specialty.levels, "skill", self.specialty.name)
        return total.add_any(-((self.levels + self.group_levels) // 2) * self.halved, "skill", "Not the specialty")
