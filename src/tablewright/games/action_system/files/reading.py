"""From a file to a sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tablewright.engine.documents.reading import Place
from tablewright.engine.documents.shapes import plain
from tablewright.engine.draft import Draft
from tablewright.engine.views import View
from tablewright.games.action_system.belongings import dossier_to_change
from tablewright.games.action_system.building.beginning import first_action_points
from tablewright.games.action_system.files.shape import Harm, SheetFile, SkillLine, TraitLine
from tablewright.games.action_system.injury.marking import grade_of
from tablewright.games.action_system.setting import attributes_of, skill_called, skills_of, traits_of
from tablewright.games.action_system.sheets import MOST_LEVELS, Sheet
from tablewright.games.action_system.skills import Skill, SkillType, Specialty
from tablewright.games.action_system.states import Item, Vitals, Wound
from tablewright.games.action_system.training import free_levels
from tablewright.games.action_system.traits import Taken, permanent_shift


@dataclass(frozen=True, slots=True)
class Placed:
    """A line of `skills` or `types`, with the `key` that it has on the sheet and the levels that come `free`."""

    key: str
    skill: Skill
    type: str
    free: int
    line: SkillLine
    place: Place


def free_type(skill: Skill, names: Iterable[str]) -> str | None:
    """Which Type has the free levels: the one that the book names, such as Brawling, or else the first."""
    names = list(names)
    named = next((name for name in names if plain(name) == plain(skill.free_type)), None)
    return named if named or skill.free_type in skill.types else next(iter(names), None)


def skill_lines(view: View, sheet: Sheet, file: SheetFile) -> Iterator[Placed]:
    """A typed skill that is also under `skills` has its free levels there, in a Type that has yet to be named."""
    listed = skills_of(view)
    for id, line in file.skills.items():
        skill = skill_called(view, id, listed)
        yield Placed(id, skill, "", free_levels(view, sheet, skill), line, ("skills", id))
    for id, lines in file.types.items():
        skill = skill_called(view, id, listed)
        free = free_levels(view, sheet, skill)
        high_enough_first = sorted(lines, key=lambda name: lines[name].level in range(free))
        first = free_type(skill, high_enough_first) if free and id not in file.skills else None
        keys = (key for n in count(2) if (key := f"{id}-{n}") not in listed and key not in file.skills)
        for name, line in lines.items():
            if name != first:
                yield Placed(next(keys), skill, name, 0, line, ("types", id, name))
            else:
                yield Placed(id, skill, "" if name == skill.free_type else name, free, line, ("types", id, name))


def _learn(view: View, sheet: Sheet, file: SheetFile) -> None:
    for each in skill_lines(view, sheet, file):
        if each.type:
            sheet.types[each.key] = SkillType(skill=each.skill.id, name=each.type)
        if each.line.level and each.line.level > each.free:
            sheet.skills[each.key] = min(MOST_LEVELS, each.line.level - each.free)
        sheet.specialties += [
            Specialty(skill=each.key, name=name, levels=levels) for name, levels in each.line.specialties.items()
        ]


def implied_subject(view: View, trait: str, affects: str) -> str:
    """A trait that is taken for one skill group is known by that group."""
    kind, _, id = affects.partition(":")
    by_group = kind == "group" and traits_of(view)[trait].chooses == ["group"]
    return view.game.house_entries(view, "skill-groups")[id].name if by_group else ""


def _taken(view: View, line: TraitLine) -> Taken:
    trait = traits_of(view)[line.name]
    taken = Taken(
        trait=trait.id,
        tier=line.level or min(trait.tiers, default=1),
        subject=line.subject or implied_subject(view, trait.id, line.affects),
        affects=line.affects,
        active=line.set_off,
        rank=line.rank,
        importance=line.importance,
    )
    taken.shift = permanent_shift(trait, taken)
    return taken


def _hurt(draft: Draft, sheet: Sheet, harm: Harm) -> None:
    sheet.wounds = [
        Wound(
            id=draft.new_id(f"wound {sheet.id}"),
            grade=line.grade or grade_of(draft.gm_view, sheet, line.damage).id,
            damage=line.damage,
            left=max(0, line.damage - line.healed),
            where=line.where,
            due=line.bleeds_in,
            held=line.stable_for,
            losses=line.days_left,
            aided=line.first_aid,
            treated=line.treated,
        )
        for line in harm.wounds
    ]
    sheet.lethal = sum(wound.left for wound in sheet.wounds) if harm.lethal is None else harm.lethal
    sheet.stunning, sheet.stable = harm.stunning, harm.stabilized
    sheet.vitals = Vitals(special=harm.special, healing=harm.healing, tended=harm.tended, drowned=harm.not_breathing)
    sheet.effects = [effect.model_copy() for effect in harm.effects]


def add_sheet(draft: Draft, file: SheetFile) -> Sheet:
    view = draft.gm_view
    same = {"name", "concept", "side", "social_class", "scale", "size", "wealth", "background", "groups", "adjustments"}
    sheet = Sheet(
        **file.model_dump(include={*same, "experience", "experience_spent"}),
        stage="building" if file.unfinished else "playing",
        attributes={id: file.attributes.get(id, 0) for id in attributes_of(view)},
        raised=file.derived,
        traits=[_taken(view, line) for line in (*file.advantages, *file.disadvantages)],
        weapons=list(dict.fromkeys(line.name for line in file.weapons)),
        fired={line.name: line.fired for line in file.weapons if line.fired},
        armor=list(dict.fromkeys(file.armor)),
        gear=[Item(name=line.name, kilograms=line.kilograms) for line in file.gear],
    )
    sheet.action_points = first_action_points(view, sheet) if file.action_points is None else file.action_points
    _learn(view, sheet, file)
    _hurt(draft, draft.add(sheet), file.harm)
    if file.private_notes or file.taught:
        dossier = dossier_to_change(draft, sheet.id)
        dossier.notes, dossier.taught = file.private_notes, dict(file.taught)
    return sheet
