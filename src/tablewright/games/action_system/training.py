"""What a character knows of each skill, once the campaign's list, free levels, groups and specialties are counted."""

from collections.abc import Mapping
from dataclasses import replace

from tablewright.engine.lasting import lasting
from tablewright.engine.views import View
from tablewright.games.action_system.attributes import label_for
from tablewright.games.action_system.setting import all_groups, skill_called, skill_list_of, skills_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import (
    COMMON_LEVELS,
    LANGUAGE,
    Fluency,
    LanguageBranch,
    Skill,
    SkillLabel,
    Specialty,
    Training,
)

NATIVE_BRANCH = 1


def native_branch(view: View, sheet: Sheet) -> LanguageBranch | None:
    """The branch of someone's first language, where the campaign buys languages by the branch."""
    native = sheet.types.get(LANGUAGE)
    if not native or not view.switch("language-branches"):
        return None
    branches = view.catalogue[LanguageBranch].values()
    return next((each for each in branches if native.name.casefold() in map(str.casefold, each.languages)), None)


def free_levels(view: View, sheet: Sheet, skill: Skill) -> int:
    """What everyone has of a skill, or everyone of this character's social class."""
    by_birth = sheet.social_class and skill.id in skill_list_of(view).classes.get(sheet.social_class, ())
    return max(skill.free, COMMON_LEVELS) if by_birth else skill.free


def _training(view: View, sheet: Sheet, key: str, listed: Mapping[str, Skill]) -> Training:
    """A group's levels reach a typed skill only where a Type has been chosen ("Types")."""
    chosen = sheet.types.get(key)
    skill = skill_called(view, chosen.skill if chosen else key, listed)
    type_name, free = chosen.name if chosen else skill.free_type, free_levels(view, sheet, skill)
    if key == LANGUAGE and (branch := native_branch(view, sheet)):
        type_name, free = branch.name, NATIVE_BRANCH
    return Training(
        key=key,
        name=f"{skill.name} ({type_name})" if type_name else skill.name,
        skill=skill,
        bought=sheet.skills.get(key, 0),
        free=free if key == skill.id else 0,
        group=all_groups(view)[skill.group],
        group_levels=sheet.groups.get(skill.group, 0) if type_name or not skill.typed else 0,
        halved=skill.half_outside and any(each.skill == key for each in sheet.specialties),
    )


def specialties_in(view: View, sheet: Sheet, general: Training) -> list[Training]:
    """A first language is a free specialty of its branch, which brings it to the usual 3."""
    found = {each.name: each for each in sheet.specialties if each.skill == general.key}
    if general.key == LANGUAGE and native_branch(view, sheet):
        name = sheet.types[LANGUAGE].name
        levels = general.skill.free - NATIVE_BRANCH + (found[name].levels if name in found else 0)
        found[name] = Specialty.model_construct(skill=LANGUAGE, name=name, levels=levels)
    return [replace(general, specialty=each, halved=False) for each in found.values()]


def training(view: View, sheet: Sheet, id: str) -> Training:
    key, _, specialty = id.partition("/")
    general = _training(view, sheet, key, skills_of(view))
    return (
        next((each for each in specialties_in(view, sheet, general) if each.id == id), general)
        if specialty
        else general
    )


def trainings(view: View, sheet: Sheet, only: str | None = None) -> list[Training]:
    """Every skill on the list, known or not, and whatever else is on the sheet, by name. `only` is a training's id."""
    listed = skills_of(view)
    keys = dict.fromkeys([*listed, *sheet.types, *sheet.skills]).keys()
    wanted = keys if only is None else keys & {only.partition("/")[0]}
    return sorted((_training(view, sheet, key, listed) for key in wanted), key=lambda each: each.name)


def with_specialties(view: View, sheet: Sheet, generals: list[Training]) -> list[Training]:
    having = {LANGUAGE, *(each.skill for each in sheet.specialties)}
    return [
        each
        for general in generals
        for each in (general, *(specialties_in(view, sheet, general) if general.key in having else ()))
    ]


def trainings_in(view: View, sheet: Sheet, *skills: str) -> list[Training]:
    """These skills, what the campaign's list has in their place, and their Types, the best first."""
    listed = skills_of(view)
    for missing in [skill_called(view, id, listed) for id in skills if id not in listed]:
        skills = (
            *(id for id, each in listed.items() if missing.id == each.replaces or id == missing.replaces),
            *skills,
        )
    keys = dict.fromkeys([*skills, *(key for key, chosen in sheet.types.items() if chosen.skill in skills)])
    return sorted((training(view, sheet, key) for key in keys), key=lambda each: -each.score)


@lasting
def best_at(view: View, sheet: Sheet, *skills: str) -> Training:
    return trainings_in(view, sheet, *skills)[0]


def mastery(view: View, known: Training) -> str:
    """A score in a word. For a language, that is fluency."""
    labels = view.catalogue[Fluency] if known.skill.id == LANGUAGE else view.catalogue[SkillLabel]
    return label_for(labels.values(), known.score)


def language_families(view: View, sheet: Sheet) -> list[str]:
    """The families in which someone has a level of every branch ("Language Branch")."""
    if not view.switch("language-branches"):
        return []
    known = {each.name for each in trainings_in(view, sheet, LANGUAGE) if each.score}
    branches = view.catalogue[LanguageBranch].values()
    name = skill_called(view, LANGUAGE).name
    lacking = {branch.family for branch in branches if f"{name} ({branch.name})" not in known}
    return sorted({branch.family for branch in branches} - lacking)
