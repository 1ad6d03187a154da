"""Reading a Fari character. Its layout is told from its shape, since some files misstate their version."""

from collections.abc import Iterator

from tablewright.engine.character_files import Json
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.files.converting.foreign import (
    Foreign,
    Meaning,
    mapping,
    records,
    says,
    text,
    ticks,
)

_OLD_LISTS: dict[str, Meaning] = {
    "aspects": "aspect", "skills": "skill", "stunts": "stunt", "consequences": "consequence"
}  # fmt: skip


def fari_character(data: Json) -> Json | None:
    """The character in a Fari file, or None if the file is not Fari's."""
    kind = text(data, "fariType")
    if kind == "full":
        characters = records(data, "characters")
        if len(characters) != 1:
            raise Refusal("malformed", f"This Fari backup has {len(characters)} characters. Export just one from Fari.")
        return characters[0]
    if kind not in ("", "character"):
        raise Refusal("malformed", f"This Fari file holds a {quoted(kind)}, and not a character.")
    return data if kind or "pages" in data or "stressTracks" in data else None


def read_fari(character: Json) -> Foreign:
    if not character.keys() & {"pages", *_OLD_LISTS}:
        raise Refusal("malformed", "This Fari character has no “pages”, and so nothing to read.")
    sheet = Foreign(text(character, "name"))
    sheet.put("other", "Group", text(character, "group"))
    for page in records(character, "pages"):
        for section in _sections(page):
            heading = text(section, "label")
            for block in records(section, "blocks"):
                _read_block(sheet, heading, block)
    _read_old_layout(sheet, character)
    return sheet


def _read_old_layout(sheet: Foreign, character: Json) -> None:
    """Versions 1 and 2."""
    for key, meaning in _OLD_LISTS.items():
        for item in records(character, key):
            sheet.put(meaning, text(item, "name"), text(item, "value"))
    for track in records(character, "stressTracks"):
        sheet.put("other", f"Stress, {text(track, 'name')}", ticks(track, "value"))
    sheet.put("points", "Fate points", text(character, "fatePoints"))
    sheet.put("other", "Refresh", text(character, "refresh"))
    sheet.put("notes", "Notes", text(character, "notes"))


def _sections(page: Json) -> Iterator[Json]:
    """Version 3 lists them, 4 has a left and a right, and 5 and 6 have rows of columns."""
    if isinstance(sides := page.get("sections"), dict):
        yield from (section for side in sides for section in records(sides, side))
    else:
        yield from records(page, "sections")
    for row in records(page, "rows"):
        for column in records(row, "columns"):
            yield from records(column, "sections")


def _read_block(sheet: Foreign, heading: str, block: Json) -> None:
    kind, label, meta = text(block, "type"), text(block, "label"), mapping(block, "meta")
    whole = ", ".join(dict.fromkeys(filter(None, [heading, label])))
    if kind == "SlotTracker":
        sheet.put("other", whole, ticks(block, "value"))
        return
    value, meaning = text(block, "value"), _meaning(kind, heading, label, meta)
    sheet.put(meaning, whole if meaning == "other" else label, value)
    if kind == "PointCounter":
        sheet.put("other", "Refresh" if meaning == "points" else f"{whole}, at most", text(meta, "max"))
    if kind == "DicePool" and isinstance(dice := meta.get("commands"), list):
        sheet.put("other", f"{whole}, dice", ", ".join(text({"commands": die}, "commands") for die in dice))
    if meta.get("checked") is True and not (meaning == "consequence" and value):
        sheet.put("other", whole, "ticked")


def _meaning(kind: str, heading: str, label: str, meta: Json) -> Meaning:
    if kind == "PointCounter":
        return "points" if says(label, "points") or meta.get("isMainPointCounter") else "other"
    if kind == "Skill" or (kind in ("Text", "Numeric") and says(heading, "skill")):
        return "skill"
    if kind != "Text":
        return "other"
    if label.casefold() == "concept" and not says(heading, "aspect"):
        return "concept"
    meanings: tuple[Meaning, ...] = ("notes", "consequence", "stunt", "aspect")
    by_heading = (each for each in meanings[1:] if says(heading, each) and not says(label, "notes"))
    by_label = (each for each in meanings if says(label or heading, each))
    return next(by_heading, None) or next(by_label, "aspect" if says(label, "concept") else "other")
