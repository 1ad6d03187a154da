"""Phases and novels, to and from a file. Heroes who come in one by one find each other's novels again by title."""

from typing import Any

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.creation.catalogues import Phase
from tablewright.games.spirit_of_the_century.creation.stories import Chapter, Guest, Novel, Story, Telling, story_of
from tablewright.games.spirit_of_the_century.files.shapes import CenturyFile, PhaseLine
from tablewright.games.spirit_of_the_century.sheets import Sheet

UNKNOWN_STAR = "somebody else"


def _shelved(draft: Draft, title: str, star: str) -> list[Novel]:
    return [each for each in draft.view.all(Novel) if (each.name, each.starring(draft.view)) == (title, star)]


def _publish(draft: Draft, sheet: Sheet, line: PhaseLine) -> None:
    waiting = next((each for each in _shelved(draft, line.novel, sheet.name) if not each.owner), None)
    novel = draft.get(Novel, waiting.id) if waiting else draft.add(Novel(name=line.novel, star=sheet.name))
    novel.owner, novel.blurb = sheet.id, line.summary


def _appear(draft: Draft, character: Id, phase: str, line: PhaseLine) -> None:
    star = line.star or UNKNOWN_STAR
    known = next((each for each in _shelved(draft, line.novel, star) if not each.features(character)), None)
    novel = draft.get(Novel, known.id) if known else draft.add(Novel(name=line.novel, star=star, blurb=line.blurb))
    novel.guests.append(Guest(character=character, phase=phase, part=line.summary))


def add_story(draft: Draft, sheet: Sheet, file: CenturyFile, aspects: list[Aspect]) -> None:
    chapters: dict[str, Chapter] = {}
    for id, line in file.phases.items():
        tells, chapters[id] = draft.catalogue.need(Phase, id).tells, Chapter(mentor=line.mentor)
        if line.novel and tells == "novel":
            _publish(draft, sheet, line)
        elif line.novel and tells == "guest":
            _appear(draft, sheet.id, id, line)
        else:
            chapters[id].summary = line.summary
    for line in file.cameos:
        _appear(draft, sheet.id, "", line)
    for written, aspect in zip(file.aspects, aspects, strict=True):
        if written.phase:
            chapters.setdefault(written.phase, Chapter()).aspects.append(aspect.id)
    if chapters or file.archetype or file.unfinished:
        way = file.unfinished or ("phases" if chapters else "sheet")
        story = draft.add(Story(owner=sheet.id, way=way, archetype=file.archetype, chapters=chapters))
        story.finished, story.late = not file.unfinished, bool(draft.view.all(Novel))
        story.paid = len(own_aspects(draft.gm_view, sheet.id)) if sheet.fate_points or way == "fast" else 0


def _part(view: View, novel: Novel, part: str) -> PhaseLine:
    star = novel.starring(view)
    return PhaseLine(summary=part, novel=novel.name, star="" if star == UNKNOWN_STAR else star, blurb=novel.blurb)


def _phase(view: View, telling: Telling) -> PhaseLine:
    if telling.novel and telling.phase.tells == "guest":
        return _part(view, telling.novel, telling.summary)
    return PhaseLine(summary=telling.summary, mentor=telling.mentor, novel=telling.novel.name if telling.novel else "")


def write_story(view: View, character: Id) -> dict[str, Any]:
    story = story_of(view, character) or Story(owner=character, way="sheet", finished=True)
    phases = {id: _phase(view, Telling(view, story, phase)) for id, phase in view.catalogue[Phase].items()}
    parts = ((novel, guest) for novel in view.all(Novel) for guest in novel.guests if guest.character == character)
    return {
        "archetype": story.archetype,
        "phases": {id: line for id, line in phases.items() if line != PhaseLine()},
        "cameos": [_part(view, novel, guest.part) for novel, guest in parts if not guest.phase],
        "unfinished": None if story.finished else story.way,
    }
