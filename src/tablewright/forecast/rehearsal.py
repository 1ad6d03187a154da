"""A draft that lasts a whole fight and is never committed. The rules run on it as they do at a table.

It leaves out what only people need: records, the log, ids that keep secrets, and the checking of who may see what.
"""

from collections.abc import Collection, Hashable, Iterator
from functools import cache
from itertools import count
from typing import Any, TypeVar, cast

from tablewright.dice.sources import DiceSource, Die
from tablewright.engine import execution, runner
from tablewright.engine.characters import Character, Figure
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign, Entity, Seat
from tablewright.engine.indexes import value_at
from tablewright.engine.model import Id
from tablewright.engine.procedures import Answer, Procedure, Prompt, StandIn
from tablewright.engine.state import State
from tablewright.engine.views import View, not_found
from tablewright.forecast.scenes import resume_conflict

E = TypeVar("E", bound=Entity)


@cache
def _shapes_of(own: type[Entity]) -> frozenset[type]:
    return frozenset(own.__mro__)


class Shelf:
    """The entities in play. The list of each shape is kept until one of that shape comes or goes."""

    def __init__(self, state: State) -> None:
        self._game = state.game
        self.entities = {id: entity for id in state.stored if (entity := state.peek(id))}
        self._by_kind: dict[str, dict[Id, Entity]] = {kind: {} for kind in state.game.entity_kinds}
        for entity in self.entities.values():
            self._by_kind[entity.kind][entity.id] = entity
        self.lists: dict[type, list[Any]] = {}

    def list_of(self, shape: type[Entity]) -> list[Any]:
        shelves = filter(None, map(self._by_kind.__getitem__, self._game.kinds_of(shape)))
        found = self.lists[shape] = [each for shelf in shelves for each in shelf.values()]
        return found

    def put(self, entity: Entity) -> None:
        self.entities[entity.id] = self._by_kind[entity.kind][entity.id] = entity
        self._forget(type(entity))

    def drop(self, id: Id) -> None:
        if entity := self.entities.pop(id, None):
            del self._by_kind[entity.kind][id]
            self._forget(type(entity))

    def _forget(self, own: type[Entity]) -> None:
        for shape in self.lists.keys() & _shapes_of(own):
            del self.lists[shape]


class OpenView(View):
    """The GM's view, which hides nothing and so need not ask. No fight changes a switch."""

    def __init__(self, draft: Draft, shelf: Shelf, lasting: dict[Hashable, Any]) -> None:
        super().__init__(draft, draft.seat)
        self._shelf = shelf
        self._entities = shelf.entities
        self.lasting = self._switches = lasting

    def switch(self, id: str) -> bool:
        if id not in self._switches:
            self._switches[id] = super().switch(id)
        on: bool = self._switches[id]
        return on

    def see(self, id: Id) -> Entity | None:
        return self._entities.get(id)

    def find(self, shape: type[E], id: Id) -> E | None:
        entity: Any = self._entities.get(id)
        return entity if shape in type(entity).__mro__ else None

    def need(self, shape: type[E], id: Id) -> E:
        entity: Any = self._entities.get(id)
        if shape in type(entity).__mro__:
            return entity  # type: ignore[no-any-return]
        raise not_found(shape)

    def all(self, shape: type[E]) -> list[E]:
        found = self._shelf.lists.get(shape)
        return [*(self._shelf.list_of(shape) if found is None else found)]

    def where(self, shape: type[E], path: str, *values: Hashable) -> list[E]:
        found = self.all(shape)
        return found and [each for each in found if value_at(each, path) in values]

    def hidden(self, id: Id) -> bool:
        return getattr(self._entities.get(id), "shown", None) == "nothing"

    def figure(self, id: Id) -> Figure:
        """A character has all that its figure has."""
        return cast("Figure", self.need(Character, id))


class Rehearsal(Draft):
    """Starts from `state`, and leaves it as it was. `lasting` may be shared by all the rehearsals of one state."""

    keeps_log = False

    def __init__(self, state: State, dice: DiceSource, lasting: dict[Hashable, Any]) -> None:
        seat = cast("Seat", state.peek(cast("Campaign", state.peek("campaign")).gm))
        super().__init__(state, seat, "", dice)
        self._shelf = Shelf(state)
        self.view = self.gm_view = OpenView(self, self._shelf, lasting)
        self.asks_everything = True
        self.answerer: StandIn | None = None
        self._own: set[Id] = set()
        self._numbers = count()
        self._procedures = len(self.view.all(Procedure))

    def send(self, command: Command) -> None:
        command.apply(self)
        execution.carry_on(self)

    def reply(self, procedure: Procedure, prompt: Prompt, given: Answer) -> None:
        runner.answer(self, self.get(Procedure, procedure.id), given)
        execution.carry_on(self)

    def move_on(self) -> None:
        resume_conflict(self)
        execution.carry_on(self)

    def close(self) -> None:
        """Its answerer refers back to it too."""
        super().close()
        del self.answerer

    def stand_in(self, procedure: Procedure) -> StandIn | None:
        """Only where a table could do nothing else meanwhile, so that everything happens in the same order as there."""
        entities, depth = self._shelf.entities, 1
        while procedure.caller:
            procedure, depth = cast("Procedure", entities[procedure.caller]), depth + 1
        return self.answerer if depth == self._procedures and procedure.holds_turn and not self.starting else None

    def peek(self, id: Id) -> Entity | None:
        return self._shelf.entities.get(id)

    def ids(self, shape: type[Entity]) -> Iterator[Id]:
        return (entity.id for entity in self.view.all(shape))

    def ids_where(self, shape: type[Entity], path: str, values: Collection[Hashable]) -> Iterator[Id]:
        return (entity.id for entity in self.view.where(shape, path, *values))

    def get(self, shape: type[E], id: Id) -> E:
        if id not in self._own and id in self._shelf.entities:
            self._own.add(id)
            self._shelf.put(self.game.parse(self._state.stored[id]))
        return self.view.need(shape, id)

    def add(self, entity: E) -> E:
        if not entity.id:
            entity.id = self.new_id(entity.kind)
        self._procedures += Procedure in type(entity).__mro__ and entity.id not in self._shelf.entities
        self._own.add(entity.id)
        self._shelf.put(entity)
        return entity

    def remove(self, id: Id) -> None:
        self._procedures -= Procedure in type(self.peek(id)).__mro__
        self._shelf.drop(id)

    def new_id(self, series: str) -> Id:
        return f"~{next(self._numbers)}"

    def throw(self, die: Die, count: int) -> list[int]:
        return self._dice.throw(die, count)

    def log(self, kind: str, text: str, **_: Any) -> None:
        """Nobody reads it."""
