"""What one seat may know. Pages, offers, odds and refusals are all worked out from this, never from state."""

from collections.abc import Collection, Hashable, Iterator
from copy import copy
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.catalogue import Catalogue
from tablewright.engine.characters import IN_SIGHT, Character, Figure
from tablewright.engine.entities import Campaign, Entity, Seat
from tablewright.engine.model import Id
from tablewright.engine.records import Undoable
from tablewright.engine.totals import Sum, Total
from tablewright.errors import Refusal

if TYPE_CHECKING:
    from tablewright.engine.game import Game

E = TypeVar("E", bound=Entity)


class Source(Protocol):
    """Committed state, or a draft of it."""

    game: "Game"

    @property
    def catalogue(self) -> Catalogue: ...
    @property
    def last_undoable(self) -> Undoable | None: ...
    def figure_of(self, character: Character) -> Figure: ...
    def peek(self, id: Id) -> Entity | None: ...
    def ids(self, shape: type[Entity]) -> Iterator[Id]: ...
    def ids_where(self, shape: type[Entity], path: str, values: Collection[Hashable]) -> Iterator[Id]: ...


def not_found(shape: type[Entity]) -> Refusal:
    """The same words whether a thing is hidden or was never there."""
    noun = "character" if shape is Figure else getattr(shape, "kind", "thing").rpartition(".")[2].replace("-", " ")
    return Refusal("not-found", f"There is no such {noun} at this table. It may just have been removed.")


class View:
    """Shows an entity only to its audience; others get its outline, or nothing. What it returns is read-only."""

    lasting: dict[Hashable, Any] | None = None
    """Where a forecast keeps what no fight changes."""

    def __init__(self, source: Source, seat: Seat) -> None:
        self._source = source
        self.game = source.game
        self.catalogue = source.catalogue
        self.seat = seat
        self.is_gm = seat.role == "gm"

    @property
    def campaign(self) -> Campaign:
        return self.need(Campaign, "campaign")

    def as_seen_by(self, seat: Id) -> "View":
        """The GM's look through another seat's eyes."""
        assert self.is_gm
        return View(self._source, self.need(Seat, seat))

    def with_catalogue(self, catalogue: Catalogue) -> "View":
        """The same view, as it would be with other packs."""
        other = copy(self)
        other.catalogue = catalogue
        return other

    def switch(self, id: str) -> bool:
        switch = self.game.switches[id]
        return self.campaign.switches.get(id, switch.default) and all(map(self.switch, switch.needs))

    def see(self, id: Id) -> Entity | None:
        entity = self._source.peek(id)
        if entity is None or self.is_gm or self.seat.admitted(entity.audience(self)):
            return entity
        return entity.outline()

    def find(self, shape: type[E], id: Id) -> E | None:
        entity = self.see(id)
        return entity if isinstance(entity, shape) else None

    def need(self, shape: type[E], id: Id) -> E:
        entity = self.find(shape, id)
        if entity is None:
            raise not_found(shape)
        return entity

    def all(self, shape: type[E]) -> list[E]:
        return [entity for id in self._source.ids(shape) if (entity := self.find(shape, id))]

    def where(self, shape: type[E], path: str, *values: Hashable) -> list[E]:
        """Those of `all` that hold one of `values` in the field at `path`, found without reading the rest."""
        return [entity for id in self._source.ids_where(shape, path, values) if (entity := self.find(shape, id))]

    def figure(self, id: Id) -> Figure:
        """A character whom this seat can see, whether or not it can read the sheet."""
        seen = self.see(id)
        if isinstance(seen, Character):
            return self._source.figure_of(seen)
        if not isinstance(seen, Figure):
            raise not_found(Figure)
        return seen

    def figures(self) -> list[Figure]:
        return [self.figure(id) for id in self._source.ids(Character) if self.see(id)]

    def in_sight(self) -> list[Figure]:
        """The figures who are not hidden. However many wait offstage, they cost this nothing."""
        return [self.figure(id) for id in self._source.ids_where(Character, "shown", IN_SIGHT)]

    def players(self) -> list[Seat]:
        return [seat for seat in self.all(Seat) if seat.role == "player" and not seat.removed]

    def screens(self) -> list[Seat]:
        return [seat for seat in self.all(Seat) if seat.role == "screen" and not seat.removed]

    def hidden(self, id: Id) -> bool:
        """Whether this is a character whom the GM has yet to reveal."""
        character = self.find(Character, id)
        return character is not None and character.hidden

    def confidants_of(self, character: Id | None) -> Audience:
        """A character's own player, who may know what it keeps to itself."""
        found = self.find(Character, character or "")
        return found.confidants if found else GM_ONLY

    def controls(self, character: Character | Figure) -> bool:
        return self.is_gm or character.seat == self.seat.id

    def own(self, id: Id) -> Character:
        """A character whom this seat may act for."""
        figure = self.figure(id)
        if not self.controls(figure):
            raise Refusal("forbidden", f"{figure.name} is not your character.")
        return self.need(Character, id)

    def sum(self, total: Total, *, for_players: bool = False) -> Sum:
        """A total, itemised unless its parts would give away a closed sheet."""
        if total.owner is None:
            return Sum.of(total)
        owner = self.find(Character, total.owner)
        return Sum.of(total, itemised=owner is not None and (not for_players or owner.audience(self) is EVERYONE))

    @property
    def last_undoable(self) -> Undoable | None:
        return self._source.last_undoable if self.is_gm else None
