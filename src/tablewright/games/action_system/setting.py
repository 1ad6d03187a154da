"""What the GM has settled for this campaign, and the book's catalogues as that leaves them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public
from tablewright.engine.model import Id, Model
from tablewright.engine.views import View
from tablewright.games.action_system.actions import CombatModifier
from tablewright.games.action_system.armor import DamageForm
from tablewright.games.action_system.attributes import Attribute, DerivedAttribute
from tablewright.games.action_system.skills import COMMON_LEVELS, Skill, SkillGroup, SkillList
from tablewright.games.action_system.traits import Trait

Detail = Literal["groups", "skills", "specialties", "all"]
Measure = Literal["square", "hex", "free"]


class Level(Entry):
    """A campaign level. `cap` bounds starting scores, `awards` guides the GM, and `recovery` is in seconds."""

    kind = "levels"
    average: int
    character_points: int
    cap: int | None = None
    ceilings: bool = False
    awards: str
    recovery: dict[DamageForm, int]


class TimeStep(Entry):
    kind = "times"
    seconds: int


class WealthLevel(Entry):
    kind = "wealth-levels"
    level: int
    cost: int
    income: dict[str, str]


class Grid(Model):
    """The map. Each cell is so many `metres` across."""

    measure: Measure = "square"
    metres: int = 2
    columns: int = 10
    rows: int = 10


class Setting(Public):
    """The lists hold what the GM has added. `placed` moves a skill to another group, or with none, off the list."""

    kind = "action.setting"
    id: Id = "setting"
    level: str = "cinematic"
    skill_list: str = "generic"
    detail: Detail = "all"
    banned: list[str] = Field(default_factory=list)
    attributes: list[Attribute] = Field(default_factory=list)
    derived: list[DerivedAttribute] = Field(default_factory=list)
    traits: list[Trait] = Field(default_factory=list)
    groups: list[SkillGroup] = Field(default_factory=list)
    skills: list[Skill] = Field(default_factory=list)
    placed: dict[str, str] = Field(default_factory=dict)
    modifiers: dict[str, int] = Field(default_factory=dict)
    visibility: str = ""
    dark: bool = False
    grid: Grid = Grid()

    def title(self, view: View) -> str:
        return "The setting"


_UNTOUCHED = Setting()


def setting_of(view: View) -> Setting:
    return view.find(Setting, _UNTOUCHED.id) or _UNTOUCHED


def setting_to_change(draft: Draft) -> Setting:
    return draft.get_or_add(Setting())


def level_of(view: View) -> Level:
    return view.catalogue[Level][setting_of(view).level]


def attributes_of(view: View) -> Mapping[str, Attribute]:
    return {**view.catalogue[Attribute], **{each.id: each for each in setting_of(view).attributes}}


def derived_of(view: View) -> Mapping[str, DerivedAttribute]:
    return {**view.catalogue[DerivedAttribute], **{each.id: each for each in setting_of(view).derived}}


def traits_of(view: View) -> Mapping[str, Trait]:
    own = setting_of(view).traits
    return {**view.catalogue[Trait], **{each.id: each for each in own}} if own else view.catalogue[Trait]


def skill_list_of(view: View) -> SkillList:
    return view.catalogue[SkillList][setting_of(view).skill_list]


@per_catalogue
def _listed(catalogue: Catalogue, book: Catalogue, list_id: str) -> Mapping[str, Skill]:
    """A pack's skills are on every list. One that replaces the book's stays where it was, unless its group is new."""
    chosen, listed = catalogue[SkillList][list_id], {}
    for group, ids in chosen.groups.items():
        for skill in (catalogue[Skill][id] for id in ids):
            free = skill.free or COMMON_LEVELS * (skill.id in chosen.common)
            name = chosen.names.get(skill.id, skill.name)
            listed[skill.id] = skill.model_copy(update={"group": group, "free": free, "name": name})
    for id, skill in catalogue[Skill].items():
        printed = book[Skill].get(id)
        if skill is not printed and not (printed and id in listed and printed.group == skill.group):
            listed[id] = listed.get(id, skill).model_copy(update={"group": skill.group})
    for gathering in catalogue[SkillGroup].values():
        for id in gathering.skills:
            if moved := listed.get(id) or catalogue[Skill].get(id):
                listed[id] = moved.model_copy(update={"group": gathering.id})
    return listed


def skills_of(view: View) -> Mapping[str, Skill]:
    """The campaign's skill list, with each skill in the group, and with the free levels, that it has there."""
    setting = setting_of(view)
    listed = _listed(view.catalogue, view.game.catalogue, setting.skill_list)
    if not setting.placed:
        return listed
    if not setting.skills:
        return _book_skills_placed(view.catalogue, view.game.catalogue, setting.skill_list, *setting.placed.items())
    return _placed(listed, [(_anywhere(view, listed, id), to) for id, to in setting.placed.items()])


@lru_cache(maxsize=64)
def _book_skills_placed(
    catalogue: Catalogue, book: Catalogue, list_id: str, *placed: tuple[str, str]
) -> Mapping[str, Skill]:
    listed = _listed(catalogue, book, list_id)
    return _placed(listed, [(listed.get(id) or catalogue.need(Skill, id), to) for id, to in placed])


def _placed(listed: Mapping[str, Skill], moves: list[tuple[Skill, str]]) -> Mapping[str, Skill]:
    moved = {skill.id: skill.model_copy(update={"group": to}) for skill, to in moves}
    return {id: skill for id, skill in {**listed, **moved}.items() if skill.group}


def _anywhere(view: View, listed: Mapping[str, Skill], id: str) -> Skill:
    if id in listed:
        return listed[id]
    own = (skill for skill in setting_of(view).skills if skill.id == id)
    return next(own, None) or view.catalogue.need(Skill, id)


def skill_called(view: View, id: str, listed: Mapping[str, Skill] | None = None) -> Skill:
    """A sheet or a weapon may name a skill that is off the list. It still works."""
    return _anywhere(view, skills_of(view) if listed is None else listed, id)


def all_groups(view: View) -> Mapping[str, SkillGroup]:
    own = setting_of(view).groups
    return {**view.catalogue[SkillGroup], **{each.id: each for each in own}} if own else view.catalogue[SkillGroup]


def groups_of(view: View) -> Mapping[str, SkillGroup]:
    """The groups that have a skill on the campaign's list."""
    every = all_groups(view)
    return {skill.group: every[skill.group] for skill in skills_of(view).values()}


def combat_modifier(view: View, id: str) -> tuple[int, str]:
    """A row's modifier, as the GM may have changed it, and its name."""
    row = view.catalogue[CombatModifier][id]
    return setting_of(view).modifiers.get(id, row.modifier), row.name


def along_time_chart(catalogue: Catalogue, seconds: int, steps: int) -> int:
    """So many steps longer, or shorter. The first step from between two rows is to the nearest in that direction."""
    chart = [step.seconds for step in catalogue[TimeStep].values()]
    beyond = [row for row in chart if row > seconds] if steps > 0 else [row for row in chart[::-1] if row < seconds]
    return [seconds, *beyond][: abs(steps) + 1][-1]
