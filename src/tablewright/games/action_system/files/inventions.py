"""What the GM has invented at the table, in the form in which a pack or a character file could carry it."""

from collections.abc import Mapping, Sequence
from itertools import count

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import plain, slug
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.views import View
from tablewright.games.action_system.setting import Setting, setting_of


def _invented(setting: Setting, kind: str) -> Sequence[Entry]:
    """Skills and groups are given as they stand now, since the setting keeps their moves apart."""
    placed = setting.placed
    if kind == "skills":
        return [each.model_copy(update={"group": placed.get(each.id) or each.group}) for each in setting.skills]
    if kind == "skill-groups":
        return [
            each.model_copy(update={"skills": sorted(id for id, group in placed.items() if group == each.id)})
            for each in setting.groups
        ]
    lists: dict[str, Sequence[Entry]] = {
        "attributes": setting.attributes,
        "derived-attributes": setting.derived,
        "traits": setting.traits,
    }
    return lists.get(kind, ())


def with_inventions(view: View, kind: str) -> Mapping[str, Entry]:
    """By the ids that sheets use. An invention's is only a serial number, so its entry has one made of its name."""
    invented = _invented(setting_of(view), kind)
    if not invented:
        return view.catalogue.of_kind(kind)
    book = view.game.catalogue.of_kind(kind)
    taken = {*map(plain, book), *(plain(slug(each.name)) for each in book.values())}
    found = {}
    for entry in invented:
        names = (f"{entry.name[: NAME_LENGTH - 4]} {n}" if n > 1 else entry.name for n in count(1))
        name = next(name for name in names if plain(slug(name)) not in taken)
        taken.add(plain(slug(name)))
        found[entry.id] = entry.model_copy(update={"id": slug(name), "name": name})
    return {**found, **view.catalogue.of_kind(kind)}
