"""Campaigns on disk: an append-only list of records each, with a snapshot to start from."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, or_, select, tuple_, update
from sqlalchemy.exc import IntegrityError

from tablewright.engine.entities import Seat
from tablewright.engine.game import load_game
from tablewright.engine.records import FORMAT, Entry, Fact, Record
from tablewright.engine.state import State
from tablewright.errors import Refusal
from tablewright.table.database import StorageError, storage_errors
from tablewright.table.schema import campaigns, facts, records, snapshots, tokens


class Overtaken(Exception):
    """Another writer has already stored a record at this position."""


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    game: str
    salt: str
    invite: str
    name: str
    played: str = ""


class Store:
    """Every method is one transaction, and blocks until it has been committed. Tokens are kept only as hashes."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def listings(self) -> list[Listing]:
        """Every campaign, the last played first."""
        with storage_errors(), self._engine.begin() as connection:
            rows = connection.execute(select(campaigns).order_by(campaigns.c.played.desc()))
            return [Listing(**row) for row in rows.mappings()]

    def create(self, listing: Listing, first: Record, token: str) -> None:
        with storage_errors(), self._engine.begin() as connection:
            row = {column.name: getattr(listing, column.name) for column in campaigns.columns}
            connection.execute(insert(campaigns), row)
            _write(connection, listing.id, first, token)

    def append(self, campaign: str, record: Record, token: str | None = None) -> None:
        """Store a record, and with it a token for the seat that it brings to the table."""
        with storage_errors():
            try:
                with self._engine.begin() as connection:
                    _write(connection, campaign, record, token)
            except IntegrityError as error:
                raise Overtaken from error

    def snapshot(self, campaign: str, state: State) -> None:
        body = {
            "format": FORMAT,
            "entities": list(state.stored.values()),
            "undoable": [record.position for record in state.undoable],
        }
        with storage_errors(), self._engine.begin() as connection:
            connection.execute(delete(snapshots).where(snapshots.c.campaign == campaign))
            row = {"campaign": campaign, "position": state.position, "body": json.dumps(body)}
            connection.execute(insert(snapshots), row)

    def load(self, campaign: str) -> tuple[Listing, State]:
        with storage_errors(), self._engine.begin() as connection:
            row = connection.execute(select(campaigns).where(campaigns.c.id == campaign)).mappings().first()
            if row is None:
                raise Refusal("not-found", "There is no such campaign on this server.")
            listing = Listing(**row)
            state = State(load_game(listing.game), listing.salt)
            if saved := connection.execute(select(snapshots).where(snapshots.c.campaign == campaign)).first():
                body = _readable(saved.body)
                undoable = _read(connection, campaign, records.c.position.in_(body["undoable"]))
                state = State(state.game, state.salt, saved.position, body["entities"], undoable)
            for record in _read(connection, campaign, records.c.position > state.position):
                state.apply(record)
            return listing, state

    def earlier(self, campaign: str, seat: str, command_id: str) -> Record | None:
        """The record of a command that this seat has already sent under this id."""
        with storage_errors(), self._engine.begin() as connection:
            found = _read(connection, campaign, (records.c.seat == seat) & (records.c.command_id == command_id))
            return found[0] if found else None

    def log(self, campaign: str, seat: Seat, limit: int, cursor: str | None, *, backwards: bool = False) -> list[Entry]:
        """Up to `limit` of the seat's entries after the one whose id is `cursor`, or before it; oldest first."""
        place = (facts.c.position, facts.c.line)
        readable = select(*place, facts.c.body).where(facts.c.campaign == campaign)
        if seat.role != "gm":
            readable = readable.where(or_(facts.c.audience.is_(None), facts.c.audience.contains(f" {seat.id} ")))
        with storage_errors(), self._engine.begin() as connection:
            if cursor is not None:
                start = connection.execute(readable.where(facts.c.id == cursor)).first()
                if start is None:
                    raise Refusal("bad-cursor", "That cursor is not the id of an entry in this log.")
                here, there = tuple_(*place), tuple_(start.position, start.line)
                readable = readable.where(here < there if backwards else here > there)
            order = [column.desc() if backwards else column.asc() for column in place]
            rows = sorted(connection.execute(readable.order_by(*order).limit(limit)), key=lambda row: row[:2])
        return [entry for row in rows if (entry := Fact.model_validate_json(row.body).seen_by(seat))]

    def add_token(self, campaign: str, seat: str, token: str) -> None:
        with storage_errors(), self._engine.begin() as connection:
            connection.execute(insert(tokens), {"hash": _hashed(token), "campaign": campaign, "seat": seat})

    def seat_with(self, campaign: str, token: str) -> str | None:
        query = select(tokens.c.seat).where(tokens.c.hash == _hashed(token), tokens.c.campaign == campaign)
        with storage_errors(), self._engine.begin() as connection:
            seat: str | None = connection.scalar(query)
            return seat


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _write(connection: Connection, campaign: str, record: Record, token: str | None) -> None:
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    key = {"campaign": campaign, "position": record.position}
    body = record.model_dump_json(exclude={"facts"})
    connection.execute(
        insert(records), {**key, "seat": record.seat, "command_id": record.command_id, "at": now, "body": body}
    )
    lines = [
        {
            **key,
            "line": line,
            "id": fact.entry.id,
            "audience": None if fact.audience is None else f" {' '.join(fact.audience)} ",
            "body": fact.model_dump_json(),
        }
        for line, fact in enumerate(record.facts)
    ]
    if lines:
        connection.execute(insert(facts), lines)
    if token:
        connection.execute(insert(tokens), {"hash": _hashed(token), "campaign": campaign, "seat": record.seat})
    listed = update(campaigns).where(campaigns.c.id == campaign).values(played=now)
    for change in record.changes:
        if change.id == "campaign" and change.after:
            listed = listed.values(name=change.after["name"])
    connection.execute(listed)


def _read(connection: Connection, campaign: str, which: ColumnElement[bool]) -> list[Record]:
    chosen = select(records.c.position, records.c.body).where(records.c.campaign == campaign, which)
    bodies = {row.position: _readable(row.body) for row in connection.execute(chosen.order_by(records.c.position))}
    if not bodies:
        return []
    told: defaultdict[int, list[Any]] = defaultdict(list)
    theirs = facts.c.position.in_(chosen.with_only_columns(records.c.position))
    for row in connection.execute(select(facts).where(facts.c.campaign == campaign, theirs).order_by(facts.c.line)):
        told[row.position].append(json.loads(row.body))
    return [Record.model_validate({**body, "facts": told[position]}) for position, body in bodies.items()]


def _readable(text: str) -> dict[str, Any]:
    body: dict[str, Any] = json.loads(text)
    if body["format"] > FORMAT:
        raise StorageError("too-new", "This campaign was saved by a newer Tablewright. Upgrade to open it.")
    return body
