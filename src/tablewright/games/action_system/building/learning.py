"""Buying skills, Types and specialties."""

from collections.abc import Sequence
from itertools import count

from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Pick, Sifted, Text
from tablewright.engine.offers import Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.action_system.building.purchases import Purchase, levels_field, set_level
from tablewright.games.action_system.setting import skills_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import LANGUAGE, LanguageBranch, Skill, SkillType, Specialty, Training
from tablewright.games.action_system.training import training, trainings

NEW = "new:"
MOST_SPECIALTY = 12


def _naming(name: str, label: str, samples: Sequence[str], now: str = "") -> Text:
    hint = f"{label}, such as {listed(samples[:4], 'or')}" if samples else label
    return Text(name, hint, samples[0] if samples else "Harbour towns", now, NAME_LENGTH)


def is_open(sheet: Sheet, known: Training) -> bool:
    """Whether levels can go straight into it, with no Type to choose first."""
    return not known.skill.typed or known.key in sheet.types or bool(known.free or known.bought)


def samples_of(view: View, sheet: Sheet, known: Training) -> list[str]:
    """The specialties that are suggested. A skill with none takes none."""
    if known.skill.id == LANGUAGE and view.switch("language-branches"):
        branches = view.catalogue[LanguageBranch].values()
        return next((each.languages for each in branches if known.name.endswith(f"({each.name})")), [])
    return known.skill.specialties


class BuySkill(Purchase):
    """Spend points or experience on a skill, or on a new Type of one.

    `levels` is all that are bought, on top of any free ones.
    """

    kind = "action.buy-skill"
    verb = "Buy a skill"
    sentence = "Buy {levels} of {skill}"
    skill: str
    levels: int | None = None
    type: str | None = None
    drop: bool | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        def held(known: Training) -> Pick:
            fields: list[Field] = [levels_field(known.bought)]
            if known.key in sheet.types or (known.skill.typed and known.skill.free_type not in known.skill.types):
                now = sheet.types[known.key].name if known.key in sheet.types else known.skill.free_type
                fields.append(_naming("type", "Type", known.skill.types, now or known.skill.name))
            if known.key in sheet.types and not known.free:
                fields.append(Flag("drop", "Take this Type off the sheet"))
            return Pick(known.key, known.name, fields, group=known.group.name)

        def new(skill: Skill) -> Pick:
            naming: Field = _naming("type", "Type", skill.types)
            if skill.id == LANGUAGE and view.switch("language-branches"):
                branches = view.catalogue[LanguageBranch].values()
                naming = Choice("type", "Branch", [Pick(each.name, each.name, group=each.family) for each in branches])
            return Pick(NEW + skill.id, f"a new {skill.name}", [levels_field(1), naming], group="A new Type")

        def picks(only: str | None) -> list[Pick]:
            known = sorted(trainings(view, sheet, only), key=lambda each: each.group.name)
            return [
                *(held(each) for each in known if is_open(sheet, each)),
                *(new(s) for s in skills_of(view).values() if s.typed and only in (None, NEW + s.id)),
            ]

        return [Choice("skill", "Skill", Sifted(picks))]

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        key, name = values["skill"], values.get("type")
        skill = training(view, sheet, key.removeprefix(NEW)).skill
        if key.startswith(NEW):
            same = (
                key
                for key, each in sheet.types.items()
                if (each.skill, each.name.casefold()) == (skill.id, str(name).casefold())
            )
            key = next(same, None) or next(key for n in count(2) if (key := f"{skill.id}-{n}") not in sheet.types)
        if values.get("drop"):
            dropped = training(view, sheet, key).name
            del sheet.types[key]
            sheet.skills.pop(key, None)
            sheet.specialties = [each for each in sheet.specialties if each.skill != key]
            return f"no more {dropped}"
        if name:
            sheet.types[key] = SkillType(skill=skill.id, name=name)
        set_level(sheet.skills, key, values["levels"])
        known = training(view, sheet, key)
        return f"{known.name} {known.score}"


class BuySpecialty(Purchase):
    """Spend points or experience on a narrow part of a skill, two levels at a time.

    With no `levels` it is dropped, or only names a skill's field.
    """

    kind = "action.buy-specialty"
    verb = "Buy a specialty"
    sentence = "Specialise in {skill}"
    skill: str
    name: str | None = None
    levels: int = 2

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        def picks(only: str | None) -> list[Pick]:
            able = [each for each in trainings(view, sheet, only) if samples_of(view, sheet, each)]
            best_first = sorted(able, key=lambda each: -each.score)
            if only is None and not able:
                best_first = trainings(view, sheet)
            return [
                Pick(each.key, each.name, [_naming("name", "Specialty", samples_of(view, sheet, each))])
                for each in best_first
            ]

        pairs = [Pick(levels, f"+{levels}" if levels else "none") for levels in range(0, MOST_SPECIALTY + 1, 2)]
        return [Choice("skill", "Skill", Sifted(picks)), Choice("levels", "Levels", pairs, 2)]

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        known, new = (
            training(view, sheet, values["skill"]),
            Specialty(**{key: values[key] for key in ("skill", "name", "levels")}),
        )

        def replaced(old: Specialty) -> bool:
            return old.skill == new.skill and (
                old.name.casefold() == new.name.casefold() or not old.levels + new.levels
            )

        new.name = next((old.name for old in sheet.specialties if old.name.casefold() == new.name.casefold()), new.name)
        sheet.specialties = [old for old in sheet.specialties if not replaced(old)]
        if new.levels or (known.skill.choose and not any(old.skill == new.skill for old in sheet.specialties)):
            sheet.specialties.append(new)
        return f"{known.name}: {new.name} +{new.levels}"
