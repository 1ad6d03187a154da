"""From a sheet to a file."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import count
from typing import Any, get_args

from tablewright.engine.catalogue import Entry
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.views import View
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.belongings import dossier_of
from tablewright.games.action_system.building.beginning import first_action_points
from tablewright.games.action_system.files.reading import free_type, implied_subject
from tablewright.games.action_system.files.shape import (
    Advantage,
    Disadvantage,
    GearLine,
    Harm,
    Option,
    SheetFile,
    SkillLine,
    WeaponLine,
    WoundLine,
)
from tablewright.games.action_system.injury.marking import grade_of
from tablewright.games.action_system.setting import attributes_of, setting_of, skill_called, skills_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import free_levels
from tablewright.games.action_system.traits import Held


def _by_name(view: View, kind: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are not nothing, in an order that is the same in every campaign."""
    entries: Mapping[str, Entry] = view.game.house_entries(view, kind)
    return {id: values[id] for id in sorted(values, key=lambda id: entries[id].name) if values[id]}


def _distinct(name: str, taken: Container[str]) -> str:
    """A sheet may have two of one name, and a file may not."""
    names = (f"{name[: NAME_LENGTH - 4]} {n}" if n > 1 else name for n in count(1))
    return next(name for name in names if name not in taken)


def _skills(view: View, sheet: Sheet) -> dict[str, Any]:
    listed, specialties = skills_of(view), defaultdict[str, dict[str, int]](dict)
    for each in sheet.specialties:
        specialties[each.skill][_distinct(each.name, specialties[each.skill])] = each.levels

    def free(id: str) -> int:
        return free_levels(view, sheet, skill_called(view, id, listed))

    def line(key: str, skill: str) -> SkillLine:
        level = sheet.skills.get(key, 0) + (free(skill) if key == skill else 0)
        return SkillLine.model_construct(level=level, specialties=specialties.get(key, {}))

    types: dict[str, dict[str, SkillLine]] = defaultdict(dict)
    for key, chosen in sorted(sheet.types.items(), key=lambda item: item[0] != item[1].skill):
        types[chosen.skill][_distinct(chosen.name, types[chosen.skill])] = line(key, chosen.skill)
    known = [*(key for key, bought in sheet.skills.items() if bought), *specialties]
    # An unnamed Type with the free levels needs a line, or a named one would be read as having them.
    known += [id for id, names in types.items() if free(id) and free_type(skill_called(view, id, listed), names)]
    skills = {id: line(id, id) for id in known if id not in sheet.types}
    return {"skills": _by_name(view, "skills", skills), "types": _by_name(view, "skills", types)}


def _trait(view: View, held: Held) -> dict[str, Any]:
    taken = held.taken
    return {
        **taken.model_dump(include={"affects", "rank", "importance"}),
        "name": taken.trait,
        "level": None if taken.rank else taken.tier,
        "subject": "" if taken.subject == implied_subject(view, taken.trait, taken.affects) else taken.subject,
        "set_off": taken.active,
    }


def _harm(view: View, sheet: Sheet) -> Harm:
    wounds = [
        WoundLine.model_construct(
            damage=wound.damage,
            grade="" if wound.grade == grade_of(view, sheet, wound.damage).id else wound.grade,
            healed=max(0, wound.damage - wound.left),
            where=wound.where,
            first_aid=wound.aided,
            treated=wound.treated,
            bleeds_in=wound.due,
            stable_for=wound.held,
            days_left=wound.losses,
        )
        for wound in sheet.wounds
    ]
    lasting = [effect for effect in sheet.effects if (effect.seconds or 0) > TURN]
    return Harm.model_construct(
        stunning=sheet.stunning,
        lethal=None if sheet.lethal == sum(line.damage - line.healed for line in wounds) else sheet.lethal,
        special=sheet.vitals.special,
        wounds=wounds,
        stabilized=sheet.stable,
        tended=sheet.vitals.tended,
        not_breathing=sheet.vitals.drowned,
        healing=dict(sorted(sheet.vitals.healing.items())),
        effects=lasting,
    )


def heading(view: View) -> dict[str, Any]:
    """The campaign that a character is made for."""
    setting, options = setting_of(view), [id for id in get_args(Option) if view.switch(id)]
    return {
        "level": setting.level,
        "skill_list": setting.skill_list,
        "skill_detail": setting.detail,
        "options": options,
    }


def file_of(view: View, sheet: Sheet) -> SheetFile:
    """It is not validated: a sheet that has outgrown a file's limits is still written whole."""
    dossier, held = dossier_of(view, sheet.id), sheet.held(view)
    same = {"name", "concept", "side", "social_class", "scale", "size", "wealth", "background", "armor"}
    return SheetFile.model_construct(
        **sheet.model_dump(include={*same, "experience", "experience_spent"}),
        **heading(view),
        **_skills(view, sheet),
        unfinished=sheet.stage != "playing",
        attributes={id: sheet.attributes.get(id, 0) for id in attributes_of(view)},
        derived=_by_name(view, "derived-attributes", sheet.raised),
        adjustments=_by_name(view, "derived-attributes", sheet.adjustments),
        advantages=[Advantage(**_trait(view, each)) for each in held if each.trait.advantage],
        disadvantages=[Disadvantage(**_trait(view, each)) for each in held if not each.trait.advantage],
        groups=_by_name(view, "skill-groups", sheet.groups),
        weapons=[WeaponLine(name=id, fired=sheet.fired.get(id, 0)) for id in sheet.weapons],
        gear=[GearLine.model_construct(name=item.name, kilograms=item.kilograms) for item in sheet.gear],
        action_points=None if sheet.action_points == first_action_points(view, sheet) else sheet.action_points,
        taught=dict(dossier.taught),
        harm=_harm(view, sheet),
        private_notes=dossier.notes,
    )
