"""Checking a history that comes from elsewhere. No rule is run: it need only be one that a table could store."""

import re
from datetime import datetime
from typing import Any

from tablewright.engine.entities import Campaign, Seat
from tablewright.engine.game import Game
from tablewright.engine.model import validated
from tablewright.engine.records import FORMAT, Change, Record
from tablewright.engine.state import State
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.table.reports import offers_report, view_report

# These go into addresses, cookies and the database's keys.
_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}\+00:00", re.ASCII)


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal("malformed", otherwise)


class Audit:
    def __init__(self, game: Game) -> None:
        self.state = State(game, salt="")
        self._commands: set[tuple[str, str]] = set()
        self._entries: set[str] = set()

    def take(self, document: dict[str, Any]) -> None:
        """The next record, with the time that it was stored `at`."""
        state, stored = self.state, dict(document)
        if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
            raise Refusal("too-new", "This record was saved by a newer Tablewright.")
        _require(_is_time(stored.pop("at", None)), "Its time is missing or malformed.")
        record = validated(Record, stored, "The record")
        _require(type(stored.get("format")) is int, "The record has no format number.")
        _require(record.position == state.position + 1, f"Record {state.position + 1} should come here.")
        _require("\0" not in record.command_id and len(record.command_id) <= 200, "Its command's id is malformed.")
        _require((record.seat, record.command_id) not in self._commands, "Its command's id has been used before.")
        self._commands.add((record.seat, record.command_id))
        for fact in record.facts:
            _require(all(map(_ID.fullmatch, (fact.entry.id, *(fact.audience or ())))), "An id in its log is malformed.")
            _require(fact.entry.id not in self._entries, "A log entry's id has been used before.")
            self._entries.add(fact.entry.id)
        _require(len({change.id for change in record.changes}) == len(record.changes), "It changes one thing twice.")
        for change in record.changes:
            self._check(change)
        latest = state.undoable[-1].position if state.undoable else None
        _require(record.undoes in (None, latest), "It undoes something that is not there to undo.")
        state.apply(record)
        _require(isinstance(state.peek(record.seat), Seat), "It comes from a seat that is not at the table.")

    def _check(self, change: Change) -> None:
        kinds, before, after = self.state.game.entity_kinds, change.before, change.after
        _require(before == self.state.stored.get(change.id), "It does not follow from the records before it.")
        _require(before or after, "It removes something that is not there.")
        if after is None:
            return
        fields = dict(after)
        kind = str(fields.pop("kind", ""))
        _require(kind in kinds, f"This Tablewright knows no {quoted(kind)}; a newer one may.")
        _require(before is None or before["kind"] == kind, "It turns one kind of thing into another.")
        entity = validated(kinds[kind], fields, f"Its {kind}")
        _require(after.get("id") == change.id, f"Its {kind} has the wrong id.")
        _require(not isinstance(entity, Seat) or _ID.fullmatch(entity.id), "A seat's id is malformed.")

    def finish(self) -> None:
        """The campaign must open, for every seat."""
        state = self.state
        campaign = state.peek("campaign")
        if not isinstance(campaign, Campaign) or campaign.game != state.game.id:
            raise Refusal("malformed", f"It holds no campaign of {state.game.name}.")
        gm = state.peek(campaign.gm)
        _require(isinstance(gm, Seat) and gm.role == "gm", "It has no seat for the GM.")
        try:
            for seat in state.ids(Seat):
                view_report(state.view(seat))
            offers_report(state.view(campaign.gm))
        # Rules trust their own state, so one that points at nothing can raise anything.
        except Exception as error:
            raise Refusal("malformed", f"The campaign in it does not open: {quoted(error)}.") from error


def _is_time(at: object) -> bool:
    try:
        return isinstance(at, str) and bool(_TIME.fullmatch(at) and datetime.fromisoformat(at))
    except ValueError:
        return False
