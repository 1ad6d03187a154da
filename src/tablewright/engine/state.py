"""A campaign's committed state."""

from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.characters import Character, Figure
from tablewright.engine.entities import Entity, Pack, Seat, Stored
from tablewright.engine.indexes import Index
from tablewright.engine.model import Id
from tablewright.engine.records import Record, Undoable
from tablewright.engine.views import View, not_found

if TYPE_CHECKING:
    from tablewright.engine.game import Game

UNDO_DEPTH = 50


class State:
    """Stored entities, changed only by applying a record. Each is parsed when it is first read.

    `salt` goes into every new id, so that an id says nothing about how many others there are.
    A table that `asks_everything` gives no answer unasked, which leaves them all to a forecast's tactics.
    """

    asks_everything = False

    def __init__(
        self,
        game: "Game",
        salt: str,
        position: int = 0,
        entities: Iterable[Stored] = (),
        undoable: Iterable[Undoable] = (),
    ) -> None:
        self.game = game
        self.salt = salt
        self.position = position
        self.undoable = deque(undoable, maxlen=UNDO_DEPTH)
        self.stored: dict[Id, Stored] = {}
        self._by_kind: defaultdict[str, dict[Id, int]] = defaultdict(dict)
        self._arrivals = count()
        self._indexes: defaultdict[str, dict[str, Index]] = defaultdict(dict)
        self._parsed: dict[Id, Entity] = {}
        self._figures: dict[Id, Figure] = {}
        for entity in entities:
            self.stored[entity["id"]] = entity
            self._by_kind[entity["kind"]][entity["id"]] = next(self._arrivals)

    @cached_property
    def catalogue(self) -> Catalogue:
        """The book's, with the campaign's packs on top."""
        catalogue = self.game.catalogue
        for pack in sorted((self.stored[id] for id in self._by_kind[Pack.kind]), key=lambda pack: pack["turn"]):
            catalogue = catalogue.extended(pack["entries"])
        return catalogue

    @property
    def last_undoable(self) -> Undoable | None:
        return self.undoable[-1] if self.undoable else None

    def peek(self, id: Id) -> Entity | None:
        """The shared copy of an entity, for reading only."""
        entity = self._parsed.get(id)
        if entity is None and id in self.stored:
            entity = self._parsed[id] = self.game.parse(self.stored[id])
        return entity

    def figure_of(self, character: Character) -> Figure:
        """One that is made from the shared copy is shared too."""
        if self._parsed.get(character.id) is not character:
            return character.figure()
        if character.id not in self._figures:
            self._figures[character.id] = character.figure()
        return self._figures[character.id]

    def ids(self, shape: type[Entity]) -> Iterator[Id]:
        return chain.from_iterable(filter(None, map(self._by_kind.get, self.game.kinds_of(shape))))

    def ids_where(
        self, shape: type[Entity], path: str, values: Collection[Hashable], also: Collection[Id] = ()
    ) -> Iterator[Id]:
        """Those that hold one of `values` at `path`, or are among `also`, in the order of `ids`."""
        for kind in self.game.kinds_of(shape):
            if arrived := self._by_kind.get(kind):
                filed = self._index(kind, path).ids
                found = {id for value in values for id in filed.get(value, ())} | (arrived.keys() & also)
                yield from sorted(found, key=arrived.__getitem__)

    def _index(self, kind: str, path: str) -> Index:
        """Each is made when it is first wanted, and kept up from then on."""
        if path not in self._indexes[kind]:
            index = Index(self.game.entity_kinds[kind], path)
            for id in self._by_kind[kind]:
                index.add(self.stored[id])
            self._indexes[kind][path] = index
        return self._indexes[kind][path]

    def view(self, seat: Id) -> View:
        seated = self.peek(seat)
        if not isinstance(seated, Seat):
            raise not_found(Seat)
        return View(self, seated)

    def apply(self, record: Record) -> None:
        for change in record.changes:
            self._put(change.id, change.after)
        if record.undoes is not None:
            self.undoable.pop()
        elif record.undoable:
            self.undoable.append(Undoable.of(record))
        self.position = record.position

    def _put(self, id: Id, entity: Stored | None) -> None:
        self._parsed.pop(id, None)
        self._figures.pop(id, None)
        before, kind = self.stored.get(id), (entity or self.stored[id])["kind"]
        if kind == Pack.kind:
            vars(self).pop("catalogue", None)
        for index in self._indexes[kind].values():
            if before:
                index.remove(before)
            if entity:
                index.add(entity)
        if entity is None:
            del self.stored[id], self._by_kind[kind][id]
        else:
            self.stored[id] = entity
            self._by_kind[kind].setdefault(id, next(self._arrivals))
