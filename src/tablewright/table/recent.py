"""The end of a campaign's log, kept in memory as the JSON that each seat is sent."""

from collections import deque
from typing import NamedTuple

from tablewright.engine.audiences import Audience
from tablewright.engine.entities import Seat
from tablewright.engine.records import Record

KEPT = 100


class _Line(NamedTuple):
    position: int
    id: str
    audience: Audience
    for_gm: str
    for_players: str


class RecentLog:
    """Holds every entry of the records after the position `start`. To a question about earlier ones it says None."""

    def __init__(self, start: int) -> None:
        self._start = start
        self._lines: deque[_Line] = deque()

    def add(self, record: Record) -> None:
        for fact in record.facts:
            full = public = fact.entry.model_dump_json()
            if fact.public_sums is not None:
                public = fact.for_players.model_dump_json()
            self._lines.append(_Line(record.position, fact.entry.id, fact.audience, full, public))
        while len(self._lines) > KEPT:
            self._start = self._lines.popleft().position

    def since(self, seat: Seat, position: int) -> list[tuple[str, str]] | None:
        """The id and JSON of the seat's entries in the records after this position."""
        if position < self._start:
            return None
        gm, found = seat.role == "gm", []
        for line in reversed(self._lines):
            if line.position <= position:
                break
            if gm or seat.admitted(line.audience):
                found.append((line.id, line.for_gm if gm else line.for_players))
        return found[::-1]

    def page(self, seat: Seat, cursor: str | None, limit: int, *, backwards: bool) -> list[tuple[str, str]] | None:
        """What `Store.log` would answer."""
        lines, whole = self.since(seat, self._start) or [], self._start == 0
        at = next((index for index, (id, _) in enumerate(lines) if id == cursor), None)
        if cursor is not None and at is None:
            return None
        if backwards:
            return lines[:at][-limit:] if whole or len(lines[:at]) >= limit else None
        if at is None:
            return lines[:limit] if whole else None
        return lines[at + 1 :][:limit]
