"""A hero or an opponent made up on the spot, round one of the archetypes."""

from collections.abc import Iterator

from tablewright.engine import importing
from tablewright.engine.characters import Side
from tablewright.engine.lots import Lots
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype, Package, SampleAspect
from tablewright.games.spirit_of_the_century.creation.legality import against_holding, aspect_slots, stunt_slots
from tablewright.games.spirit_of_the_century.creation.stories import Story
from tablewright.games.spirit_of_the_century.effects import Grant
from tablewright.games.spirit_of_the_century.files.equipping import FIGHTING, equip
from tablewright.games.spirit_of_the_century.files.recipes import Calling, Level, recipes
from tablewright.games.spirit_of_the_century.files.shapes import CenturyFile
from tablewright.games.spirit_of_the_century.files.sheets import add_sheet, write_sheet
from tablewright.games.spirit_of_the_century.pickup.advancement import advancement_of
from tablewright.games.spirit_of_the_century.setting import against_skill, against_stunt
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.stunts import Requirements, Stunt, Taken

HERO = "hero"
STAYING_ALIVE = ("athletics", "resolve", "endurance", "alertness")


def at_random(view: View, lots: Lots, level_id: str, side: Side) -> CenturyFile:
    """The book has one level for heroes, so a member of the party is made at that whatever is asked."""
    levels = recipes().levels
    level, draft = levels[level_id if side == "opposition" and level_id else HERO], importing.trial(view)
    if level.minions:
        return write_sheet(draft.view, add_sheet(draft, _mob(lots, level)))
    archetype = lots.one(each for each in view.catalogue[Archetype].values() if _allowed(view, side, each.skills[0]))
    calling = recipes().callings.get(archetype.id) or Calling(party=[archetype.name], opposition=[archetype.name])
    name = f"{lots.one(recipes().first_names)} {lots.one(recipes().surnames)}"
    sheet = draft.add(Sheet(name=name, concept=lots.one(getattr(calling, side)), side=side))
    draft.add(Story(owner=sheet.id, way="sheet", archetype=archetype.id, finished=True))
    party = side == "party"
    sheet.untrained = advancement_of(view).raised if party else 0
    _rate(sheet, _skills_in_order(view, lots, side, archetype, calling), level.peak)
    aspects = _aspects(view, lots, side, calling)[: aspect_slots(view) if party else level.aspects]
    for aspect in aspects:
        draft.add(Aspect(owner=sheet.id, name=aspect))
    sheet.fate_points, sheet.grit = (len(aspects), 0) if party else (level.fate_points, level.grit)
    _take_stunts(draft.view, lots, sheet, archetype, stunt_slots(view) if party else level.stunts)
    equip(draft, lots, sheet, calling)
    return write_sheet(draft.view, sheet)


def _mob(lots: Lots, level: Level) -> CenturyFile:
    mob = lots.one(recipes().mobs)
    return CenturyFile.model_validate(
        {
            "name": mob.name,
            "concept": mob.concept,
            "side": "opposition",
            "aspects": [{"name": mob.aspect}],
            "fate_points": 0,
            "gear": [{"name": mob.weapon}],
            "minions": {"count": lots.between(level.minions, level.minions + 2), "quality": level.peak},
        }
    )


def _allowed(view: View, side: Side, skill: str) -> bool:
    return not any(against_skill(view, side, skill))


def _skills_in_order(view: View, lots: Lots, side: Side, archetype: Archetype, calling: Calling) -> list[str]:
    """The archetype's own skill leads. A way of fighting comes close behind it, and for an opponent closest of all."""
    best, *others = archetype.skills
    fighting = next((skill for skill in archetype.skills if skill in FIGHTING), None) or lots.one(FIGHTING)
    order = [best, *lots.some(others[:3]), *others[3:]]
    order.insert(1 if side == "opposition" else 4, fighting)
    order.insert(3 if side == "opposition" else 6, STAYING_ALIVE[0])
    order += [*lots.some([*STAYING_ALIVE, *calling.skills]), *lots.some(view.catalogue[Skill])]
    return [skill for skill in dict.fromkeys(order) if _allowed(view, side, skill)]


def _rate(sheet: Sheet, skills: list[str], peak: int) -> None:
    ratings = [sheet.untrained + peak - step for step in range(peak) for _ in range(step + 1)]
    sheet.skills = dict(zip(skills, ratings, strict=False))


def _aspects(view: View, lots: Lots, side: Side, calling: Calling) -> list[str]:
    own = lots.some(calling.aspects, 3)
    if side == "opposition":
        wicked = lots.some(recipes().villainies)
        return [*own[:1], *wicked[:1], *own[1:], *wicked[1:]]
    samples = view.catalogue[SampleAspect].values()
    by_phase = [
        lots.some(each.name for each in samples if each.suits == tells) for tells in ("youth", "war", "novel", "guest")
    ]
    return list(dict.fromkeys([*own, *(name for names in zip(*by_phase, strict=False) for name in names)]))


def _wishes(view: View, lots: Lots, sheet: Sheet, archetype: Archetype) -> Iterator[str]:
    """Stunts, the most fitting first: a package of the archetype's, one for a fight, and then any for a good skill."""
    stunts, packages = view.catalogue[Stunt], view.catalogue[Package]
    best = list(sheet.skills)[:6]
    fitting = {
        id: 3 if packages[id].skill == best[0] else 1 for id in archetype.packages if packages[id].skill in best[:3]
    }
    package = packages[lots.weighted(fitting)] if fitting else None
    if sheet.side == "opposition":
        fighting = next(skill for skill in sheet.skills if skill in FIGHTING)
        basic = (id for id, each in stunts.items() if each.skill == fighting and each.requires == Requirements())
        yield from lots.some(basic, 1)
    if package:
        yield from (*lots.some(package.either, 1), *package.core, *lots.some(package.extras))
    for skills in (best[:2], best[:2], best, sheet.skills, sheet.skills):
        yield from lots.some(id for id, each in stunts.items() if each.skill in skills)


def _take_stunts(view: View, lots: Lots, sheet: Sheet, archetype: Archetype, slots: int) -> None:
    """A stunt that asks for a choice is taken only if the recipes have one for it."""
    for id in _wishes(view, lots, sheet, archetype):
        if len(sheet.stunts) >= slots:
            return
        stunt = view.catalogue[Stunt][id]
        housed = any(isinstance(each, Grant) and each.grant == "headquarters" for each in stunt.effects)
        if housed or stunt.skill not in sheet.skills or any(each.stunt == id for each in sheet.stunts):
            continue
        taken = Taken(stunt=id, detail=lots.one(recipes().details.get(id, [""])))
        after = sheet.model_copy(update={"stunts": [*sheet.stunts, taken]})
        if not any(against_holding(view, after, taken)) and not any(against_stunt(view, sheet.side, stunt)):
            sheet.stunts.append(taken)
