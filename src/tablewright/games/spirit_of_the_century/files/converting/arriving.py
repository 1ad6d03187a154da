"""Another tool's character as a character file."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from tablewright.engine import importing
from tablewright.engine.character_files import Conversion, Json
from tablewright.engine.characters import JOURNAL_LENGTH
from tablewright.engine.documents.shapes import plain
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.files.converting.from_fari import fari_character, read_fari
from tablewright.games.spirit_of_the_century.files.converting.from_foundry import read_foundry
from tablewright.games.spirit_of_the_century.files.converting.matching import Match
from tablewright.games.spirit_of_the_century.files.converting.to_fari import ORIGINAL, write_fari
from tablewright.games.spirit_of_the_century.files.shapes import CenturyFile

T = TypeVar("T")

_SHOWN: dict[str, Callable[[Any], object]] = {
    "aspects": lambda line: plain(line.name),
    "stunts": lambda line: (line.name, plain(line.detail)),
    "consequences": lambda line: (plain(line.name), line.severity),
}
"""All that a Fari sheet shows of each line of these lists."""


def convert(view: View, data: Any) -> Conversion | None:
    if not isinstance(data, dict) or "game" in data:
        return None
    if character := fari_character(data):
        return _from_fari(view, character)
    sheet = read_foundry(data)
    return _finished(view, Match(view, sheet), "Foundry") if sheet else None


def _finished(view: View, match: Match, tool: str) -> Conversion:
    file, left = match.file, [words for words, _ in match.left]
    notes = "\n\n".join(filter(None, [file.notes, "\n".join([f"From {tool}:", *left]) if left else ""]))
    unmapped = [f"{quoted(' '.join(words.split()))} {why}. It is kept in the notes." for words, why in match.left]
    if (over := len(notes) - JOURNAL_LENGTH) > 0:
        unmapped.append(f"Notes hold {JOURNAL_LENGTH:,} characters, so the last {over:,} are left out after all.")
    file.notes = notes[:JOURNAL_LENGTH].strip()
    rated = sorted(file.skills.items(), key=lambda pair: -pair[1])
    file.skills = {skill: rating for skill, rating in rated if rating != file.untrained}
    return Conversion(importing.document_of(view, file), [*match.remarks, *unmapped])


def _original(view: View, character: Json) -> tuple[View, CenturyFile] | None:
    """The file that one of our own exports carries, and a view that knows its house entries."""
    try:
        arrival = importing.examine(view, character[ORIGINAL], on_its_own=True)
    except Refusal:
        return None
    if arrival.faults or not isinstance(arrival.file, CenturyFile):
        return None
    return view.with_catalogue(view.catalogue.extended(arrival.house)), arrival.file


def _from_fari(view: View, character: Json) -> Conversion:
    sheet = read_fari(character)
    found = _original(view, character) if ORIGINAL in character else None
    if found is None:
        match = Match(view, sheet)
        match.remarks += ["The character file inside it cannot be read, so only the sheet was."] * (
            ORIGINAL in character
        )
        return _finished(view, match, "Fari")
    view, original = found
    now, then = Match(view, sheet), Match(view, read_fari(write_fari(view, original).document))
    now.file = _edited(original, then.file, now.file)
    now.left = [each for each in now.left if each not in then.left]
    now.remarks = [each for each in now.remarks if each not in then.remarks]
    return _finished(view, now, "Fari")


def _edited(original: CenturyFile, then: CenturyFile, now: CenturyFile) -> CenturyFile:
    """The original, with whatever has been changed on the sheet since it was exported."""
    keys = ("name", "concept", "fate_points", "notes", *_SHOWN)
    changes = {key: getattr(now, key) for key in keys if getattr(now, key) != getattr(then, key)}
    for key in changes.keys() & _SHOWN.keys():
        changes[key] = _restored(changes[key], getattr(original, key), _SHOWN[key])
    rerated = {
        id: now.skills.get(id, 0) for id in then.skills | now.skills if now.skills.get(id) != then.skills.get(id)
    }
    return original.model_copy(update={**changes, "skills": original.skills | rerated})


def _restored(lines: Sequence[T], originals: Sequence[T], shown: Callable[[T], object]) -> list[T]:
    known = {shown(line): line for line in originals}
    return [known.pop(shown(line), line) for line in lines]
