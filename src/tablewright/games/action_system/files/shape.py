"""The keys of a character file. They are released for good: add to them, and never rename one."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, field_validator

from tablewright.engine.character_files import CharacterFile
from tablewright.engine.documents.shapes import Brief, Named, Names
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH, PARAGRAPH_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.action_system.actions import modifiers_in
from tablewright.games.action_system.armor import DamageForm
from tablewright.games.action_system.attributes import Scale
from tablewright.games.action_system.names import AttributeId, DerivedId, GroupId, Line, Name, SkillId
from tablewright.games.action_system.setting import Detail, traits_of
from tablewright.games.action_system.sheets import MOST_LEVELS, USUAL_WEALTH, Adjustment, Level
from tablewright.games.action_system.skills import MOST_FREE, SkillList
from tablewright.games.action_system.states import Effect
from tablewright.games.action_system.traits import TIER_NAMES, Importance

MOST_LINES = 300
Option = Literal["single-pool", "wealth", "language-branches", "scale"]
"""The switches that bear on how a character is built."""

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[int, Field(ge=0, le=999_999_999)]


def _traits(view: View, *, advantage: bool) -> Names:
    traits = traits_of(view)
    return {
        id: each for id, each in view.game.house_entries(view, "traits").items() if traits[id].advantage == advantage
    }


def _tiers(*, advantage: bool) -> Named:
    return Named(lambda _: dict(enumerate(TIER_NAMES[advantage], 1)), noun="levels")


def _affected(view: View) -> Names:
    kinds = {"attribute": "attributes", "skill": "skills", "group": "skill-groups"}
    return {
        f"{prefix}:{id}": entry
        for prefix, kind in kinds.items()
        for id, entry in view.game.house_entries(view, kind).items()
    }


def _importances(view: View) -> Names:
    return {each.cost: each for each in view.catalogue[Importance].values()}


def _classes(view: View) -> Names:
    return {name: name for each in view.catalogue[SkillList].values() for name in each.classes}


def _sizes(view: View) -> Names:
    return {row.id: row.name.partition(",")[0] for row in modifiers_in(view.catalogue, "size")}


class SkillLine(Brief):
    level: int | None = Field(
        default=None, ge=0, le=MOST_LEVELS + MOST_FREE, description="With any free levels, and without the group's"
    )
    specialties: dict[Name, Level] = Field(
        default_factory=dict, max_length=30, description="What each adds. One with 0 only names the skill's field"
    )


class TraitLine(Brief):
    name: str
    level: int | None = None
    subject: str = Field(default="", max_length=NAME_LENGTH, description="Who, what or which, where the trait asks")
    affects: Annotated[str, Named(_affected, noun="attributes, skills and skill groups")] = ""
    rank: int = Field(default=0, ge=0, le=10, description="Of a Membership")
    importance: Annotated[int, Named(_importances, noun="importances")] = 0
    set_off: bool = Field(default=False, description="A craving or a state of mind has taken hold")


class Advantage(TraitLine):
    name: Annotated[str, Named(lambda view: _traits(view, advantage=True), noun="advantages")] = Field(min_length=1)
    level: Annotated[int | None, _tiers(advantage=True)] = Field(default=None, description="Its lowest, if left out")


class Disadvantage(TraitLine):
    name: Annotated[str, Named(lambda view: _traits(view, advantage=False), noun="disadvantages")] = Field(min_length=1)
    level: Annotated[int | None, _tiers(advantage=False)] = Field(default=None, description="Its lowest, if left out")


class WeaponLine(Brief):
    name: Annotated[str, Named("weapons")] = Field(min_length=1)
    fired: Count = Field(default=0, description="Rounds gone since it was loaded")


class GearLine(Brief):
    name: Name
    kilograms: Decimal = Field(default=Decimal(0), ge=0, le=100_000, decimal_places=3)


class WoundLine(Brief):
    damage: Count
    grade: Annotated[str, Named("wound-grades")] = Field(default="", description="From the damage, if left out")
    healed: Count = 0
    where: str = Field(default="", max_length=NAME_LENGTH)
    first_aid: bool = False
    treated: bool = False
    bleeds_in: Seconds | None = Field(default=None, description="Seconds until it next costs a point of LIF")
    stable_for: Seconds | None = Field(default=None, description="Seconds for which it stays stabilised")
    days_left: Count | None = Field(default=None, description="Days that a light wound has still to bleed")


class Harm(Model):
    stunning: Count = 0
    lethal: Count | None = Field(default=None, description="What is left of the wounds, if left out")
    special: Count = 0
    wounds: list[WoundLine] = Field(default_factory=list, max_length=MOST_LINES)
    stabilized: bool = False
    tended: bool = Field(default=False, description="Not dying, until the next loss of blood")
    not_breathing: bool = False
    healing: dict[DamageForm, Seconds] = Field(default_factory=dict, description="Seconds towards the next recovery")
    effects: list[Effect] = Field(default_factory=list, max_length=MOST_LINES)


class SheetFile(CharacterFile):
    level: Annotated[str, Named("levels")] = Field(default="", description="The campaign level that it was made for")
    skill_list: Annotated[str, Named("skill-lists")] = Field(default="generic", min_length=1)
    skill_detail: Detail = Field(default="all", description="How finely the campaign buys skills")
    options: list[Option] = Field(
        default_factory=list, max_length=10, description="The optional rules it was made with"
    )
    unfinished: bool = Field(default=False, description="It opens in the builder")
    social_class: Annotated[str, Named(_classes, or_else=True)] = Field(default="", max_length=LINE_LENGTH)
    scale: Scale = "human"
    size: Annotated[str, Named(_sizes, noun="sizes")] = Field(default="medium", min_length=1)
    attributes: dict[AttributeId, Level] = Field(default_factory=dict, description="As bought, before any trait")
    derived: dict[DerivedId, Level] = Field(default_factory=dict, description="Extra points bought, and not the scores")
    adjustments: dict[DerivedId, Adjustment] = Field(default_factory=dict, description="The GM's changes to those")
    advantages: list[Advantage] = Field(default_factory=list, max_length=MOST_LINES // 3)
    disadvantages: list[Disadvantage] = Field(default_factory=list, max_length=MOST_LINES // 3)
    wealth: int = Field(default=USUAL_WEALTH, ge=1, le=10)
    groups: dict[GroupId, Level] = Field(default_factory=dict, max_length=MOST_LINES)
    skills: dict[SkillId, SkillLine] = Field(default_factory=dict, max_length=MOST_LINES)
    types: dict[SkillId, dict[Name, SkillLine]] = Field(
        default_factory=dict, description="Skills bought by the Type. The first of each has any free levels"
    )
    weapons: list[WeaponLine] = Field(default_factory=list, max_length=MOST_LINES)
    armor: list[Annotated[str, Named("armor"), Field(min_length=1)]] = Field(
        default_factory=list, max_length=MOST_LINES
    )
    gear: list[GearLine] = Field(default_factory=list, max_length=MOST_LINES)
    action_points: Count | None = Field(default=None, description="A new character's, if left out")
    experience: Count = Field(default=0, description="Experience Points in hand")
    experience_spent: Count = Field(default=0, description="Experience Points that have gone into this sheet")
    taught: dict[Line, Count] = Field(
        default_factory=dict, max_length=MOST_LINES, description="How far each skill has been taught"
    )
    harm: Harm = Harm()
    background: str = Field(default="", max_length=PARAGRAPH_LENGTH)
    private_notes: str = Field(default="", max_length=PARAGRAPH_LENGTH, description="For the player and the GM alone")

    @field_validator("types")
    @classmethod
    def _few_enough(cls, types: dict[str, dict[str, SkillLine]]) -> dict[str, dict[str, SkillLine]]:
        if sum(map(len, types.values())) > MOST_LINES:
            raise ValueError(f"a character can have at most {MOST_LINES} Types")
        return types
