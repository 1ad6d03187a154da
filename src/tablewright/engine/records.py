"""What one command leaves behind. State is rebuilt from these, never by running rules again."""

from typing import Any, Literal, NamedTuple

from pydantic import Field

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

    def packed(self) -> "Packed":
        return Packed(self.position, self.__pydantic_serializer__.to_json(self))


class Packed(NamedTuple):
    """A record that is kept in case it is undone. As text it takes a tenth of the memory."""

    position: int
    text: bytes

    def unpacked(self) -> Record:
        return Record.model_validate_json(self.text)
