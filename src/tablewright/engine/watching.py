"""Noting what was read of the state, to tell later whether reading it again could give anything else."""

from collections.abc import Collection, Hashable, Iterator

from tablewright.engine.characters import Character, Figure
from tablewright.engine.entities import Entity
from tablewright.engine.model import Id
from tablewright.engine.records import Undoable
from tablewright.engine.state import State


class Watch:
    """A source for a view. The state replaces an entity that changes, so one that is the same object is unchanged."""

    def __init__(self, state: State) -> None:
        self.game = state.game
        self.catalogue = state.catalogue
        self._state = state
        self._entities: dict[Id, Entity | None] = {}
        self._lists: dict[type[Entity], list[Id]] = {}
        self._searches: dict[tuple[type[Entity], str, tuple[Hashable, ...]], list[Id]] = {}
        self._undoables: list[Undoable | None] = []

    @property
    def last_undoable(self) -> Undoable | None:
        self._undoables = [self._state.last_undoable]
        return self._state.last_undoable

    def figure_of(self, character: Character) -> Figure:
        return self._state.figure_of(character)

    def peek(self, id: Id) -> Entity | None:
        entity = self._entities[id] = self._state.peek(id)
        return entity

    def ids(self, shape: type[Entity]) -> Iterator[Id]:
        if shape not in self._lists:
            self._lists[shape] = list(self._state.ids(shape))
        return iter(self._lists[shape])

    def ids_where(self, shape: type[Entity], path: str, values: Collection[Hashable]) -> Iterator[Id]:
        if (search := (shape, path, tuple(values))) not in self._searches:
            self._searches[search] = list(self._state.ids_where(*search))
        return iter(self._searches[search])

    def unchanged(self) -> bool:
        state = self._state
        return (
            self.catalogue is state.catalogue
            and all(each is state.last_undoable for each in self._undoables)
            and all(state.peek(id) is entity for id, entity in self._entities.items())
            and all(list(state.ids(shape)) == ids for shape, ids in self._lists.items())
            and all(list(state.ids_where(*search)) == ids for search, ids in self._searches.items())
        )
