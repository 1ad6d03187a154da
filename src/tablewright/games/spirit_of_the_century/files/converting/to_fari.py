"""Writing a character as version 6 of Fari's format."""

import html
from collections.abc import Iterator
from hashlib import blake2b
from itertools import count
from typing import Any

from tablewright.engine import importing
from tablewright.engine.character_files import Conversion, Json
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES
from tablewright.games.spirit_of_the_century.aspects.refresh import refresh_rate
from tablewright.games.spirit_of_the_century.files.inventions import invented_stunts
from tablewright.games.spirit_of_the_century.files.shapes import AspectLine, CenturyFile, ConsequenceLine, StuntLine
from tablewright.games.spirit_of_the_century.files.sheets import add_sheet
from tablewright.games.spirit_of_the_century.sheets import TRACK_SKILLS, Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt

ORIGINAL = "tablewright"
"""The key under which the whole character file travels with its Fari sheet."""

_ON_THE_SHEET = (
    "format", "game", "name", "concept", "aspects", "skills", "untrained", "stunts", "fate_points", "consequences",
    "notes",
)  # fmt: skip


def _html(words: str) -> str:
    return html.escape(words, quote=False).replace("\n", "<br>")


def _block(kind: str, label: str, value: Any, **meta: Any) -> Json:
    return {
        "type": kind,
        "label": _html(label),
        "value": _html(value) if isinstance(value, str) else value,
        "meta": meta,
    }


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return f"({'; '.join(map(_in_words, value))})"
    return "yes" if value is True else str(value)


def _lines(value: Any) -> str:
    items = [{key: item} for key, item in value.items()] if isinstance(value, dict) else value
    return "\n".join(map(_in_words, items)) if isinstance(items, list) else _in_words(value)


def _stunts(view: View, file: CenturyFile) -> Iterator[Json]:
    for number, line in enumerate(file.stunts, 1):
        stunt = view.catalogue[Stunt][line.name]
        yield _block("Text", f"Stunt {number}", f"{stunt.name}\n{line.detail}".strip(), helperText=_html(stunt.summary))


def _consequences(file: CenturyFile) -> Iterator[Json]:
    for severity in SEVERITIES:
        held = [line for line in file.consequences if line.severity == severity]
        yield from (_block("Text", f"{severity.title()} ({line.track})", line.name) for line in held)
        yield from () if held else [_block("Text", severity.title(), "")]


def _sections(view: View, file: CenturyFile, rest: Json) -> list[dict[str, list[Json]]]:
    """In two columns. Foundry's importer for Fari files needs these headings, and no section that is empty."""
    draft = importing.trial(view)
    sheet = add_sheet(draft, file)
    abilities, refresh = Abilities(draft.view, sheet.id), str(refresh_rate(draft.view, sheet.id))
    listed = (
        each for id, each in view.catalogue[Skill].items() if id in file.skills or id in view.game.catalogue[Skill]
    )
    skills = sorted(listed, key=lambda skill: -abilities.rating(skill.id))
    boxes = {track: range(1, abilities.boxes(track) + 1) for track in TRACK_SKILLS}
    left = {
        "Character": [_block("Text", "Concept", file.concept)],
        "Aspects": [_block("Text", f"Aspect {n}", line.name) for n, line in enumerate(file.aspects, 1)]
        or [_block("Text", "Aspect 1", "")],
        "Stunts": list(_stunts(view, file)),
        "More": [_block("Text", key.replace("_", " ").capitalize(), _lines(value)) for key, value in rest.items()],
        "Other": [_block("Text", "Notes", file.notes)],
    }
    right = {
        "Fate Points": [
            _block("PointCounter", "Fate Points", str(sheet.fate_points), max=refresh, isMainPointCounter=True)
        ],
        "Stress": [
            _block("SlotTracker", track.title(), [{"label": str(box), "checked": False} for box in boxes[track]])
            for track in TRACK_SKILLS
        ],
        "Consequences": list(_consequences(file)),
        "Skills": [_block("Skill", each.name, str(abilities.rating(each.id)), commands=["4dF"]) for each in skills],
    }
    return [{label: blocks for label, blocks in column.items() if blocks} for column in (left, right)]


def _ids(seed: str) -> Iterator[str]:
    """Shaped like Fari's own, and the same for the same character."""
    for number in count():
        digits = blake2b(f"{number} {seed}".encode(errors="replace"), digest_size=16).hexdigest()
        yield f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"


def _unshown(file: CenturyFile) -> list[str]:
    shown = {
        "aspects": [AspectLine(name=each.name) for each in file.aspects],
        "stunts": [StuntLine(name=each.name, detail=each.detail) for each in file.stunts],
        "consequences": [
            ConsequenceLine(name=each.name, severity=each.severity, track=each.track) for each in file.consequences
        ],
    }
    return [key for key, lines in shown.items() if lines != getattr(file, key)]


def write_fari(view: View, file: CenturyFile) -> Conversion:
    document = importing.document_of(view, file)
    invented = [stunt.model_dump() for stunt in invented_stunts(view).values() if isinstance(stunt, Stunt)]
    view = view.with_catalogue(view.catalogue.extended({Stunt.kind: invented} if invented else {}))
    rest, ids = (
        {key: value for key, value in document.items() if key not in _ON_THE_SHEET},
        _ids(file.name + file.concept),
    )
    columns = [
        {
            "sections": [
                {"id": next(ids), "label": label, "blocks": [{"id": next(ids), **block} for block in blocks]}
                for label, blocks in column.items()
            ]
        }
        for column in _sections(view, file, rest)
    ]
    page = {"id": next(ids), "label": "Character", "rows": [{"columns": columns}]}
    heading = {"fariType": "character", "version": 6, "id": next(ids), "name": _html(file.name), "lastUpdated": 0}
    unmapped = [f"Fari has no rules for “{key}”, which is there as plain text." for key in rest]
    unmapped += [f"Fari shows the {key} without their further keys, such as secrecy or uses." for key in _unshown(file)]
    return Conversion({**heading, "wide": False, "pages": [page], ORIGINAL: document}, unmapped)
