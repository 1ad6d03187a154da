"""The private copy that a command works on."""

from collections import Counter, deque
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from typing import TYPE_CHECKING, TypeVar

from tablewright.dice.sources import DiceSource, Die
from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.catalogue import Catalogue
from tablewright.engine.characters import Character, Figure
from tablewright.engine.entities import Entity, Seat
from tablewright.engine.indexes import value_at
from tablewright.engine.model import Id
from tablewright.engine.records import Change, Entry, Fact, FreeRoll, Tone, Undoable
from tablewright.engine.state import State
from tablewright.engine.totals import Total
from tablewright.engine.views import View, not_found

if TYPE_CHECKING:
    from tablewright.engine.procedures import Procedure, StandIn

E = TypeVar("E", bound=Entity)


class Draft:
    """Copies each entity when a rule first gets it. If the command is refused, the draft is simply dropped.

    `view` is what the acting seat knows. `gm_view` reads anything without copying it.
    """

    keeps_log = True
    """A forecast's draft does not, so a rule that goes to some length to tell what happened may ask first."""

    def __init__(self, state: State, seat: Seat, command_id: str, dice: DiceSource) -> None:
        self.game = state.game
        self.catalogue = state.catalogue
        self.seat = seat
        self.view = View(self, seat)
        self.gm_view = View(self, Seat(name="", role="gm"))
        self.facts: list[Fact] = []
        self.faces: list[int] = []
        self.starting: deque[Procedure] = deque()
        self.undoes: int | None = None
        self.asks_everything = state.asks_everything
        self._state = state
        self._sent = (seat.id, command_id)
        self._dice = dice
        self._touched: dict[Id, Entity | None] = {}
        self._made: Counter[str] = Counter()
        self._offstage: Id | None = None

    @property
    def last_undoable(self) -> Undoable | None:
        return self._state.last_undoable

    def figure_of(self, character: Character) -> Figure:
        return self._state.figure_of(character)

    def peek(self, id: Id) -> Entity | None:
        return self._touched[id] if id in self._touched else self._state.peek(id)

    def ids(self, shape: type[Entity]) -> Iterator[Id]:
        touched = self._touched
        kept = [id for id in self._state.ids(shape) if id not in touched or touched[id] is not None]
        new = [id for id, entity in touched.items() if id not in self._state.stored and isinstance(entity, shape)]
        return iter(kept + new)

    def ids_where(self, shape: type[Entity], path: str, values: Collection[Hashable]) -> Iterator[Id]:
        touched = self._touched
        own = [id for id, entity in touched.items() if isinstance(entity, shape) and value_at(entity, path) in values]
        kept = [id for id in self._state.ids_where(shape, path, values, own) if id not in touched or id in own]
        return iter(kept + [id for id in own if id not in self._state.stored])

    def get(self, shape: type[E], id: Id) -> E:
        """An entity that may be changed in place."""
        if id not in self._touched and id in self._state.stored:
            self._touched[id] = self.game.parse(self._state.stored[id])
        entity = self._touched.get(id)
        if not isinstance(entity, shape):
            raise not_found(shape)
        return entity

    def all(self, shape: type[E]) -> list[E]:
        return [self.get(shape, id) for id in self.ids(shape)]

    def add(self, entity: E) -> E:
        entity.id = entity.id or self.new_id(entity.kind)
        self._touched[entity.id] = entity
        return entity

    def get_or_add(self, fresh: E) -> E:
        """For an entity that is stored only once something in it changes."""
        return self.get(type(fresh), fresh.id) if self.peek(fresh.id) else self.add(fresh)

    def remove(self, id: Id) -> None:
        self._touched[id] = None

    def use_catalogue(self, catalogue: Catalogue) -> None:
        """For the rest of a command that has changed the campaign's packs."""
        self.catalogue = self.view.catalogue = self.gm_view.catalogue = catalogue

    def start(self, procedure: "Procedure") -> None:
        """Begin a procedure once the present step is over."""
        self.starting.append(procedure)

    def stand_in(self, procedure: "Procedure") -> "StandIn | None":
        """Whoever can answer this procedure's next questions on the spot. At a real table there is nobody."""
        return None

    @contextmanager
    def acting_as(self, seat: Id) -> Iterator[None]:
        before, self.view = self.view, self.gm_view.as_seen_by(seat)
        self.seat = self.view.seat
        yield
        self.view, self.seat = before.with_catalogue(self.catalogue), before.seat

    @contextmanager
    def concerning(self, subject: Id) -> Iterator[None]:
        """What is logged of a hidden subject is for the GM alone, whatever a rule asks, until it is revealed."""
        self._offstage = subject if self.gm_view.hidden(subject) else None
        yield
        self._offstage = None

    def new_id(self, series: str) -> Id:
        """An id that depends on this command alone, so that secrets leave no gaps in what others see."""
        self._made[series] += 1
        seed = repr((self._state.salt, *self._sent, series, self._made[series]))
        return blake2b(seed.encode(), digest_size=8).hexdigest()

    def throw(self, die: Die, count: int) -> list[int]:
        """The table's own dice. A procedure returns `Throw` instead, which also serves those who roll by hand."""
        faces = self._dice.throw(die, count)
        self.faces += faces
        return faces

    def log(
        self,
        kind: str,
        text: str,
        *,
        about: Character | None = None,
        audience: Audience = EVERYONE,
        sums: Sequence[Total] = (),
        rule: str | None = None,
        tone: Tone = "plain",
        roll: FreeRoll | None = None,
        strikes: Sequence[Id] = (),
        by: str | None = None,
    ) -> None:
        """Tell `audience` what happened; the GM alone, if it is `about` a hidden character.

        `kind` is the fact's stored name, in the past tense. `rule` is a key in the game's rule index.
        """
        if (about is not None and about.hidden) or (self._offstage and self.gm_view.hidden(self._offstage)):
            audience = GM_ONLY
        entry = Entry(
            id=self.new_id(f"entry for {audience}"),
            kind=kind,
            by=self.seat.name if by is None else by,
            text=text,
            tone=tone,
            secret=audience is not EVERYONE,
            rule=rule and self.game.rules[rule].id,
            sums=[self.gm_view.sum(total) for total in sums],
            roll=roll,
            strikes=list(strikes),
        )
        public = [self.gm_view.sum(total, for_players=True) for total in sums]
        self.facts.append(Fact(entry=entry, audience=audience, public_sums=None if public == entry.sums else public))

    def close(self) -> None:
        """A draft and its views hold each other, and would keep the state in memory until the collector came by."""
        del self.view, self.gm_view

    def changes(self) -> list[Change]:
        changes = []
        for id, entity in self._touched.items():
            if entity != self._state.peek(id):
                after = entity.stored() if entity else None
                changes.append(Change(id=id, before=self._state.stored.get(id), after=after))
        return changes
