"""Reading an actor of Foundry's Fate Core Official system, or one of the defaults that its actors are made from."""

from tablewright.engine.character_files import Json
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.files.converting.foreign import (
    Foreign,
    Meaning,
    mapping,
    records,
    text,
    ticks,
)

ACTOR_TYPES = ("fate-core-official", "FateCoreOfficial", "ModularFate")
_DETAILS: dict[str, Meaning] = {"description": "other", "biography": "other", "pronouns": "other", "notes": "notes"}


def read_foundry(data: Json) -> Foreign | None:
    """What an extra grants is on the actor too, so only its name and description are read from the extra."""
    if data.get("type") == "Thing":
        raise Refusal("malformed", "This Foundry actor is a Thing, which is a container and not a character.")
    if "track_categories" in data:
        raise Refusal("malformed", "This is the set-up of a Foundry world. Export one actor instead.")
    if data.get("type") in ACTOR_TYPES:
        system = mapping(data, "system") or mapping(data, "data")
    elif "default_name" in data and "tracks" in data:
        system = data
    else:
        return None
    if not system:
        raise Refusal("malformed", "This Foundry actor has no “system”, and so nothing to read.")
    sheet = Foreign(text(data, "name") or text(data, "default_name"))
    _read_details(sheet, mapping(system, "details"))
    _read_lists(sheet, system)
    for extra in (*records(data, "items"), *records(data, "extras")):
        about = mapping(mapping(extra, "system") or mapping(extra, "data"), "description")
        sheet.put("other", "Extra", ": ".join(filter(None, [text(extra, "name"), text(about, "value")])))
    for effect in records(data, "effects"):
        sheet.put("other", "Effect", text(effect, "name") or text(effect, "label"))
    sheet.put("other", "Picture", text(data, "img"))
    return sheet


def _read_details(sheet: Foreign, details: Json) -> None:
    for key, meaning in _DETAILS.items():
        detail = mapping(details, key)
        sheet.put("secret" if detail.get("GM") is True else meaning, key.capitalize(), text(detail, "value"))
    points = mapping(details, "fatePoints")
    sheet.put("points", "Fate points", text(points, "current"))
    sheet.put("other", "Refresh", text(points, "refresh"))
    sheet.put("other", "Boosts", text(points, "boosts") if points.get("boosts") else "")


def _read_lists(sheet: Foreign, system: Json) -> None:
    for aspect in records(system, "aspects"):
        sheet.put("aspect", text(aspect, "name"), text(aspect, "value"))
        sheet.put("other", f"{text(aspect, 'name')}, notes", text(aspect, "notes"))
    for skill in records(system, "skills"):
        sheet.put("skill", text(skill, "name"), text(skill, "rank"))
    for stunt in records(system, "stunts"):
        bonus = f"Bonus {text(stunt, 'bonus')}, with {text(stunt, 'linked_skill')}" if stunt.get("bonus") else ""
        parts = [text(stunt, "description"), text(stunt, "notes"), bonus, ticks(stunt, "box_values")]
        sheet.put("stunt", text(stunt, "name"), "\n".join(filter(None, parts)))
    for track in records(system, "tracks"):
        name, held = text(track, "name"), track.get("aspect")
        words = text(held, "name") if isinstance(held, dict) else ""
        sheet.put("consequence", name, words)
        sheet.put("other", name, "" if words else ticks(track, "box_values"))
        sheet.put("other", f"{name}, notes", text(track, "notes"))
