"""One sheet and what hangs on it, to and from a file."""

from collections.abc import Iterator
from typing import Any, TypeVar

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, Lie, aspects_of, lie_about, own_aspects
from tablewright.games.spirit_of_the_century.belongings import Belonging, Condition, influences_from
from tablewright.games.spirit_of_the_century.conflict.consequences import Consequence, add_consequence, consequences_of
from tablewright.games.spirit_of_the_century.conflict.toughness import PRESUMED_DEAD
from tablewright.games.spirit_of_the_century.creation.stories import story_of
from tablewright.games.spirit_of_the_century.entry_faults import effect_faults
from tablewright.games.spirit_of_the_century.files.gear import add_gear, lasts, write_gear
from tablewright.games.spirit_of_the_century.files.inventions import inventions
from tablewright.games.spirit_of_the_century.files.shapes import (
    AspectLine,
    ConditionLine,
    ConsequenceLine,
    Holdings,
    LanguageLine,
    PoisonLine,
    StuntLine,
    WorkLine,
)
from tablewright.games.spirit_of_the_century.followers.origins import allowances as companion_allowances
from tablewright.games.spirit_of_the_century.followers.recruiting import companion_key
from tablewright.games.spirit_of_the_century.gadgets.allowances import allowances, toy_key
from tablewright.games.spirit_of_the_century.hazards.poison import Ailment, Poison
from tablewright.games.spirit_of_the_century.people.gambling import prize_id
from tablewright.games.spirit_of_the_century.people.wagers import MARKER, marker_id
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use
from tablewright.games.spirit_of_the_century.stunts import Taken
from tablewright.games.spirit_of_the_century.tasks.languages import Language
from tablewright.games.spirit_of_the_century.tasks.works import Work

B = TypeVar("B", bound=Belonging)

_ASPECT_KEYS = {"name", "secret", "until", "fragile", "binding"}


def _lasting_use(abilities: Abilities, taken: Taken) -> Use | None:
    """A use of this stunt, if it is of a kind that outlasts a session."""
    stunt = taken.entry(abilities.view.catalogue)
    for allowance in companion_allowances(abilities).values():
        if allowance.source == stunt.id and allowance.origin.until == "adventure":
            return Use(key=companion_key(allowance), until="adventure")
    for influence in influences_from(stunt.id, stunt.name, stunt.effects):
        if (limit := influence.effect.limit) == "adventure" or (limit == "session" and influence.effect.rest):
            return Use(key=influence.key, until=limit)
    return Use(key=toy_key(stunt.id), until="adventure") if stunt.id in allowances(abilities) else None


def add_holdings(draft: Draft, sheet: Sheet, held: Holdings) -> list[Aspect]:
    """Returns the aspects, in the file's order."""
    sheet.skills |= held.skills
    sheet.untrained, sheet.promised, sheet.grit = held.untrained, held.promised, held.grit
    sheet.stunts = [Taken(stunt=line.name, detail=line.detail) for line in held.stunts]
    sheet.check(draft.catalogue)
    for line, taken in zip(held.stunts, sheet.stunts, strict=True):
        if line.used and (use := _lasting_use(Abilities(draft.gm_view, sheet.id), taken)):
            sheet.uses += [use.model_copy() for _ in range(line.used)]
    aspects = [_add_aspect(draft, sheet.id, line) for line in held.aspects]
    sheet.fate_points = len(own_aspects(draft.gm_view, sheet.id)) if held.fate_points is None else held.fate_points
    _add_harm(draft, sheet, held)
    add_gear(draft, sheet.id, held.gear)
    for language in held.languages:
        draft.add(Language(owner=sheet.id, **language.model_dump()))
    for work in held.works:
        draft.add(Work(owner=sheet.id, **work.model_dump()))
    for condition in held.conditions:
        if fault := next(effect_faults(draft.gm_view, condition.effects), None):
            raise Refusal("malformed", f"{condition.name}: {fault}")
        draft.add(Condition(owner=sheet.id, **condition.model_dump()))
        sheet.away = PRESUMED_DEAD if condition.name.lower() == PRESUMED_DEAD else sheet.away
    return aspects


def _add_aspect(draft: Draft, owner: Id, line: AspectLine) -> Aspect:
    """What is temporary and has no clock was won or lost at gambling, whose rules know it by its id."""
    placed, wagered = line.temporary or bool(line.until), (marker_id if line.name == MARKER else prize_id)(owner)
    id = wagered if line.temporary and not draft.peek(wagered) else ""
    aspect = draft.add(Aspect(id=id, owner=owner, placed=placed, **line.model_dump(include=_ASPECT_KEYS)))
    if line.lie:
        draft.add(Lie(owner=owner, aspect=aspect.id))
    return aspect


def _add_harm(draft: Draft, sheet: Sheet, held: Holdings) -> None:
    for line in held.consequences:
        wound = add_consequence(draft, sheet.id, line.name, line.severity, line.track)
        wound.heals_in, wound.treated, wound.dormant = line.heals_in or wound.heals_in, line.treated, line.dormant
    for dose in held.poisons:
        marks = [each.id for each in aspects_of(draft.gm_view, sheet.id) if each.name in dose.marks]
        poison = draft.add(Poison(owner=sheet.id, until="adventure", marks=marks, **dose.model_dump(exclude={"marks"})))
        poison.symptoms = poison.symptoms or ["Drugged"]
        if poison.felt and not poison.known:
            draft.add(Ailment(owner=sheet.id, poison=poison.id))


def _lasting(view: View, sheet: Sheet, shape: type[B]) -> list[B]:
    return [each for each in view.all(shape) if each.owner == sheet.id and lasts(each.until)]


def _keys(belonging: Belonging, line: type[Any]) -> dict[str, Any]:
    return belonging.model_dump(include=set(line.model_fields))


def _aspects(view: View, sheet: Sheet) -> Iterator[AspectLine]:
    story = story_of(view, sheet.id)
    phases = {id: phase for phase, chapter in (story.chapters if story else {}).items() for id in chapter.aspects}
    for aspect in (each for each in _lasting(view, sheet, Aspect) if not each.severity):
        yield AspectLine(
            phase=phases.get(aspect.id, ""),
            lie=bool(lie_about(view, aspect.id)),
            temporary=aspect.placed and not aspect.until,
            **aspect.model_dump(include=_ASPECT_KEYS),
        )


def _stunts(abilities: Abilities) -> Iterator[StuntLine]:
    """Uses are noted on the first purchase of a stunt."""
    invented, counted = inventions(abilities.view), set()
    for taken in abilities.sheet.stunts:
        use = _lasting_use(abilities, taken) if abilities.sheet.uses and taken.stunt not in counted else None
        counted.add(taken.stunt)
        name = invented[taken.own.id].id if taken.own else taken.stunt
        yield StuntLine(name=name, detail=taken.detail, used=abilities.times_used(use.key) if use else 0)


def _consequences(view: View, sheet: Sheet) -> Iterator[ConsequenceLine]:
    for wound in consequences_of(view, sheet.id):
        line = ConsequenceLine(**_keys(wound, ConsequenceLine))
        line.heals_in = "" if line.heals_in == view.catalogue[Consequence][line.severity].heals_in else line.heals_in
        yield line


def _poisons(view: View, sheet: Sheet) -> Iterator[PoisonLine]:
    """The figures are the GM's secret even when the poison is known."""
    for poison in _lasting(view, sheet, Poison) if view.is_gm else ():
        marks = [each.name for each in _lasting(view, sheet, Aspect) if each.id in poison.marks]
        yield PoisonLine.model_validate({**_keys(poison, PoisonLine), "marks": marks})


def write_holdings(view: View, sheet: Sheet) -> Holdings:
    abilities, points = Abilities(view, sheet.id), sheet.fate_points + sheet.owed
    by_rating = sorted(sheet.skills.items(), key=lambda pair: -pair[1])
    return Holdings(
        aspects=list(_aspects(view, sheet)),
        skills={skill: rating for skill, rating in by_rating if rating != sheet.untrained},
        untrained=sheet.untrained,
        stunts=list(_stunts(abilities)),
        fate_points=None if points == len(own_aspects(view, sheet.id)) else points,
        promised=sheet.promised,
        consequences=list(_consequences(view, sheet)),
        gear=write_gear(abilities),
        languages=[LanguageLine(**_keys(each, LanguageLine)) for each in _lasting(view, sheet, Language)],
        works=[WorkLine(**_keys(each, WorkLine)) for each in _lasting(view, sheet, Work) if not each.fades],
        conditions=[ConditionLine(**_keys(each, ConditionLine)) for each in _lasting(view, sheet, Condition)],
        poisons=list(_poisons(view, sheet)),
        grit=sheet.grit if view.is_gm else 0,
    )
