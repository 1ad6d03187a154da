"""A campaign's committed state."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.entities import Entity, Pack, Seat, Stored
from tablewright.engine.model import Id
from tablewright.engine.records import Record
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
        undoable: Iterable[Record] = (),
    ) -> None:
        self.game = game
        self.salt = salt
        self.position = position
        self.undoable = deque(undoable, maxlen=UNDO_DEPTH)
        self.stored: dict[Id, Stored] = {}
        self._by_kind: defaultdict[str, dict[Id, None]] = defaultdict(dict)
        self._parsed: dict[Id, Entity] = {}
        for entity in entities:
            self._put(entity["id"], entity)

    @cached_property
    def catalogue(self) -> Catalogue:
        """The book's, with the campaign's packs on top."""
        catalogue = self.game.catalogue
        for pack in sorted((self.stored[id] for id in self._by_kind[Pack.kind]), key=lambda pack: pack["turn"]):
            catalogue = catalogue.extended(pack["entries"])
        return catalogue

    def peek(self, id: Id) -> Entity | None:
        """The shared copy of an entity, for reading only."""
        if id not in self._parsed and id in self.stored:
            self._parsed[id] = self.game.parse(self.stored[id])
        return self._parsed.get(id)

    def ids(self, shape: type[Entity]) -> Iterator[Id]:
        for kind in self.game.kinds_of(shape):
            yield from self._by_kind[kind]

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
            self.undoable.append(record)
        self.position = record.position

    def _put(self, id: Id, entity: Stored | None) -> None:
        self._parsed.pop(id, None)
        if (entity or self.stored[id])["kind"] == Pack.kind:
            vars(self).pop("catalogue", None)
        if entity is None:
            del self._by_kind[self.stored.pop(id)["kind"]][id]
        else:
            self.stored[id] = entity
            self._by_kind[entity["kind"]][id] = None
