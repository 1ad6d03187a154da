"""What one command leaves behind. State is rebuilt from these, never by running rules again."""

import zlib
from typing import Any, Literal, NamedTuple

from pydantic import Field
from pydantic_core import from_json, to_json

from tablewright.engine.audiences import Audience
from tablewright.engine.entities import Seat, Stored
from tablewright.engine.model import Id, Model
from tablewright.engine.throws import Face
from tablewright.engine.totals import Sum

FORMAT = 1

Tone = Literal["plain", "good", "bad", "chat", "heading", "note"]


class FreeRoll(Model):
    """A roll made from notation rather than by a rule."""

    notation: str
    working: str
    total: int | str
    dice: list[Face]
    notes: list[str]
    by_hand: bool


class Entry(Model):
    """A line of the log, as a seat reads it. `strikes` names the earlier entries that an undo took back."""

    id: Id
    kind: str
    by: str
    text: str
    tone: Tone = "plain"
    secret: bool = False
    rule: str | None = None
    sums: list[Sum] = Field(default_factory=list)
    roll: FreeRoll | None = None
    strikes: list[Id] = Field(default_factory=list)


class Fact(Model):
    """An entry and who may read it. Players read `public_sums`, where set, in place of the entry's own."""

    entry: Entry
    audience: Audience
    public_sums: list[Sum] | None = None

    def seen_by(self, seat: Seat) -> Entry | None:
        if not seat.admitted(self.audience):
            return None
        return self.entry if seat.role == "gm" else self.for_players

    @property
    def for_players(self) -> Entry:
        return self.entry if self.public_sums is None else self.entry.model_copy(update={"sums": self.public_sums})


class Change(Model):
    id: Id
    before: Stored | None
    after: Stored | None


class Record(Model):
    format: int = FORMAT
    position: int
    seat: Id
    command_id: str
    command: dict[str, Any]
    summary: str
    dice: list[int]
    changes: list[Change]
    facts: list[Fact]
    undoable: bool
    undoes: int | None = None

    def entries_for(self, seat: Seat) -> list[Entry]:
        return [entry for fact in self.facts if (entry := fact.seen_by(seat))]


class Undoable(NamedTuple):
    """What it takes to undo a record. A table keeps many, so the earlier values are compressed JSON.

    `told` has the audience, id and text of each entry.
    """

    position: int
    command_id: str
    summary: str
    packed: bytes
    told: tuple[tuple[Audience, Id, str], ...]

    @classmethod
    def of(cls, record: Record) -> "Undoable":
        told = tuple((fact.audience, fact.entry.id, fact.entry.text) for fact in record.facts)
        before = to_json({change.id: change.before for change in record.changes})
        return cls(record.position, record.command_id, record.summary, zlib.compress(before, 1), told)

    @property
    def before(self) -> dict[Id, Stored | None]:
        before: dict[Id, Stored | None] = from_json(zlib.decompress(self.packed))
        return before
