"""Stunts that were invented on a sheet. In a file they are house entries, like those of a pack."""

from collections.abc import Iterator
from itertools import count

from tablewright.engine.documents.shapes import Names, plain, slug
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.stunts import Stunt


def _names(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[: NAME_LENGTH - 5]} ({number})" for number in count(2))


def inventions(view: View) -> dict[str, Stunt]:
    """By their ids on the sheets. One whose name another stunt has is numbered, so that it replaces nothing."""
    invented = [taken.own for sheet in view.all(Sheet) for taken in sheet.stunts if taken.own]
    book = view.catalogue[Stunt] if invented else {}
    in_use = {key: stunt for stunt in book.values() for key in (stunt.id, plain(stunt.name))}
    found = {}
    for own in invented:
        for name in _names(own.name):
            stunt = own.model_copy(update={"id": slug(name), "name": name})
            if all(in_use.get(key, stunt) == stunt for key in (stunt.id, plain(name))):
                found[own.id] = in_use[stunt.id] = in_use[plain(name)] = stunt
                break
    return found


def invented_stunts(view: View) -> Names:
    return {stunt.id: stunt for stunt in inventions(view).values()}
