"""House content: entries that a campaign adds to the book's, or puts in their place. A pack runs no code."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from tablewright.engine.catalogue import Entries, Entry
from tablewright.engine.documents.reading import Place, Problem, Reader
from tablewright.engine.documents.shapes import plain, slug
from tablewright.engine.documents.writing import Writer
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH
from tablewright.engine.views import View
from tablewright.engine.wording import quoted

MOST_ENTRIES = 10_000


def read_entries(
    view: View, lists: Mapping[Any, Any], place: Place = (), most: int = MOST_ENTRIES
) -> tuple[Entries, list[Problem]]:
    """Lists of entries by their kinds, as a campaign stores them.

    They are read twice, since one may name another that comes later: first to learn their names, then in earnest.
    """
    if sum(len(items) for items in lists.values() if isinstance(items, list)) > most:
        return {}, [Problem(f"There is room for at most {most:,} entries here.", place)]
    guessed = _stored(_read(Reader(view, guessing=True), view, lists, place))
    ahead = view.with_catalogue(view.catalogue.extended(guessed))
    reader = Reader(ahead)
    found = _read(reader, view, lists, place)
    if not reader.problems:
        ahead = view.with_catalogue(view.catalogue.extended(_stored(found)))
        for where, entry in found.items():
            for fault in entry.faults(ahead):
                reader.fault(where, f"{entry.name}: {fault}")
    return _stored(found), reader.problems


def _stored(found: Mapping[Place, Entry]) -> Entries:
    lists: Entries = defaultdict(list)
    for entry in found.values():
        lists[entry.kind].append(entry.model_dump(mode="json", exclude_defaults=True))
    return dict(lists)


def _read(reader: Reader, view: View, lists: Mapping[Any, Any], place: Place) -> dict[Place, Entry]:
    found: dict[Place, Entry] = {}
    for kind, key in reader.keys({plain(kind): kind for kind in view.game.house_kinds}, lists, place).items():
        items = lists[key] or []
        if not isinstance(items, list):
            reader.fault((*place, key), f"{quoted(key)} should be a list, with a dash before each entry.")
        else:
            found |= _of_one_kind(reader, view, kind, items, (*place, key))
    return found


def _of_one_kind(reader: Reader, view: View, kind: str, items: list[Any], place: Place) -> dict[Place, Entry]:
    """An entry without an id takes that of the one whose name it has, and so replaces it."""
    existing = view.catalogue.of_kind(kind)
    ids = {plain(entry.name): id for id, entry in reversed(list(existing.items()))}
    found: dict[str, tuple[Place, Entry]] = {}
    for index, item in enumerate(items):
        where = (*place, index)
        if isinstance(item, Mapping):
            keyed = {plain(key): value for key, value in item.items() if value is not None}
            name = str(keyed.get("name", ""))
            item = item if "id" in keyed else {**item, "id": ids.get(plain(name)) or slug(name)}
        entry = None if item is None else reader.read(view.game.house_kinds[kind], item, where)
        if entry is None:
            continue
        entry.id = entry.id if entry.id in existing else entry.id.lower()
        if entry.id in found:
            reader.fault(where, f"{quoted(entry.name)} is given twice among the {kind}.")
        elif ids.setdefault(plain(entry.name), entry.id) != entry.id and entry.id not in existing:
            reader.fault(where, f"{quoted(entry.name)} is taken. To replace that entry, leave out the id.")
        elif fault := _unfit(entry, new=entry.id not in existing):
            reader.fault(where, fault)
        else:
            found[entry.id] = where, entry
    return dict(found.values())


def _unfit(entry: Entry, *, new: bool) -> str:
    if not 0 < len(entry.name) <= NAME_LENGTH:
        return f"A name has from 1 to {NAME_LENGTH} characters, and {quoted(entry.name)} has {len(entry.name)}."
    if len(entry.summary) > PARAGRAPH_LENGTH:
        return f"The summary of {quoted(entry.name)} is over {PARAGRAPH_LENGTH:,} characters."
    if new and not re.fullmatch("[a-z0-9-]+", entry.id):
        return f"The id {quoted(entry.id)} should have only letters, digits and hyphens. It can be left out."
    return ""


def write_entries(writer: Writer, entries: Iterable[Entry]) -> dict[str, list[Any]]:
    lists: dict[str, list[Any]] = defaultdict(list)
    for entry in entries:
        written = writer.write(entry)
        lists[entry.kind].append({k: v for k, v in written.items() if (k, v) != ("id", slug(entry.name))})
    return dict(lists)


def unprinted(view: View, mentioned: list[Entry]) -> Iterator[Entry]:
    """Those that the book lacks or has otherwise, each once. `mentioned` may grow meanwhile."""
    seen = set()
    at_this_table = cache(partial(view.game.house_entries, view))
    for named in mentioned:
        # A game may derive several entries from one, under ids such as `knowledge/history`.
        kind, id = named.kind, named.id.partition("/")[0]
        if kind in view.game.house_kinds and (kind, id) not in seen:
            seen.add((kind, id))
            entry = at_this_table(kind).get(id, named)
            if entry != view.game.catalogue.of_kind(kind).get(id):
                yield entry
