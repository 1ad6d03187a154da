"""Campaigns on disk: an append-only list of records each, with a snapshot to start from."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection, Engine, delete, func, insert, or_, select, tuple_
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from tablewright.engine.entities import Seat
from tablewright.engine.records import Entry, Fact, Record
from tablewright.engine.state import State
from tablewright.errors import Refusal
from tablewright.table import postgres, rows, snapshot_text
from tablewright.table.database import Damaged, StorageError, is_shared, storage_errors
from tablewright.table.loading import rebuilt
from tablewright.table.rows import Write, hashed, nul_free
from tablewright.table.schema import campaigns, facts, records, snapshots, tokens

PATIENCE_SECONDS = 5.0
"""How long a transaction is tried again while PostgreSQL is out of reach."""

T = TypeVar("T")


class Overtaken(Exception):
    """This position is taken, or the seat has a record under this command id already."""


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    game: str
    salt: str
    invite: str
    name: str
    played: str = ""


class Store:
    """Every method blocks until its work has been committed. Tokens are kept only as hashes."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = is_shared(engine)

    def close(self) -> None:
        self.engine.dispose()

    def listen(self, heard: Callable[[str, int], object], connected: Callable[[], object]) -> postgres.Listener:
        """For a shared store: hear the campaign and position of every commit, on another thread."""
        return postgres.Listener(self.engine, heard, connected)

    def listings(self) -> list[Listing]:
        """Every campaign, the last played first."""
        query = select(campaigns).order_by(campaigns.c.played.desc())
        return self.run(lambda connection: [Listing(**row) for row in connection.execute(query).mappings()])

    def create(self, listing: Listing, first: Record, token: str) -> None:
        def work(connection: Connection) -> None:
            row = {column.name: nul_free(getattr(listing, column.name)) for column in campaigns.columns}
            connection.execute(insert(campaigns), row)
            rows.write(connection, [Write(listing.id, first, token)])

        self.run(work)

    def append(self, campaign: str, record: Record, token: str | None = None) -> None:
        """Store a record, and with it a token for the seat that it brings to the table."""
        if failure := self.append_all([Write(campaign, record, token)])[0]:
            raise failure

    def append_all(self, writes: Sequence[Write]) -> list[Exception | None]:
        """Store records of different campaigns in one commit. Answers with what kept each out, if anything did.

        A batch that fails is tried again in halves, so a failure stays with the record that caused it.
        """

        def work(connection: Connection) -> None:
            # Servers that take their locks in one order cannot deadlock.
            rows.write(connection, sorted(writes, key=lambda write: write.campaign))
            if self.shared:
                postgres.announce(connection, [(write.campaign, write.record.position) for write in writes])

        try:
            self.run(work)
        except StorageError as error:
            if len(writes) == 1 or self._fails_everyone(error.__cause__):
                return [Overtaken() if isinstance(error.__cause__, IntegrityError) else error] * len(writes)
            half = len(writes) // 2
            return self.append_all(writes[:half]) + self.append_all(writes[half:])
        return [None] * len(writes)

    def _fails_everyone(self, error: BaseException | None) -> bool:
        """Whether the database is out of reach, locked or full, so that each half would only wait as long again."""
        return isinstance(error, OperationalError) and (not self.shared or postgres.may_pass(error))

    def checkpoint(self) -> None:
        """Fold SQLite's write-ahead log into the database, as far as can be done without waiting for anyone."""
        if not self.shared:
            self.run(lambda connection: connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close())

    def snapshot(self, campaign: str, state: State) -> None:
        row = {"campaign": campaign, "position": state.position, "body": snapshot_text.write(state)}

        def work(connection: Connection) -> None:
            connection.execute(delete(snapshots).where(snapshots.c.campaign == campaign))
            connection.execute(insert(snapshots), row)

        self.run(work)

    def load(self, campaign: str) -> tuple[Listing, State]:
        def work(connection: Connection, from_snapshot: bool = True) -> tuple[Listing, State]:
            row = connection.execute(select(campaigns).where(campaigns.c.id == nul_free(campaign))).mappings().first()
            if row is None:
                raise Refusal("not-found", "There is no such campaign on this server.")
            listing = Listing(**row)
            return listing, rebuilt(connection, campaign, listing.game, listing.salt, from_snapshot=from_snapshot)

        try:
            return self.run(work)
        except Damaged:
            return self.run(lambda connection: work(connection, from_snapshot=False))

    def since(self, campaign: str, position: int) -> list[Record]:
        return self.run(lambda connection: rows.read(connection, campaign, records.c.position > position))

    def positions(self, ids: Collection[str]) -> dict[str, int]:
        """How far each of these campaigns has got."""
        last = select(func.max(records.c.position)).where(records.c.campaign == campaigns.c.id).scalar_subquery()
        query = select(campaigns.c.id, last).where(campaigns.c.id.in_(ids))
        return self.run(lambda connection: {id: position or 0 for id, position in connection.execute(query)})

    def earlier(self, campaign: str, seat: str, command_id: str) -> Record | None:
        """The record of a command that this seat has already sent under this id."""
        which = (records.c.seat == seat) & (records.c.command_id == command_id)
        return next(iter(self.run(lambda connection: rows.read(connection, campaign, which))), None)

    def log(
        self,
        campaign: str,
        seat: Seat,
        limit: int,
        cursor: str | None,
        *,
        backwards: bool = False,
        until: int | None = None,
    ) -> list[Entry]:
        """Up to `limit` of the seat's entries after the one whose id is `cursor`, or before it; oldest first.

        Those of any record after the position `until` are left out.
        """
        place = (facts.c.position, facts.c.line)
        readable = select(*place, facts.c.body).where(facts.c.campaign == campaign)
        if seat.role != "gm":
            readable = readable.where(or_(facts.c.audience.is_(None), facts.c.audience.contains(f" {seat.id} ")))

        def work(connection: Connection) -> list[str]:
            wanted = readable if until is None else readable.where(facts.c.position <= until)
            if cursor is not None:
                start = connection.execute(readable.where(facts.c.id == nul_free(cursor))).first()
                if start is None:
                    raise Refusal("bad-cursor", "That cursor is not the id of an entry in this log.")
                here, there = tuple_(*place), tuple_(start.position, start.line)
                wanted = wanted.where(here < there if backwards else here > there)
            order = [column.desc() if backwards else column.asc() for column in place]
            return [row.body for row in sorted(connection.execute(wanted.order_by(*order).limit(limit)).all())]

        with rows.reading("The log"):
            return [entry for body in self.run(work) if (entry := Fact.model_validate_json(body).seen_by(seat))]

    def add_token(self, campaign: str, seat: str, token: str) -> None:
        row = {"hash": hashed(token), "campaign": campaign, "seat": seat}
        self.run(lambda connection: connection.execute(insert(tokens), row))

    def seat_with(self, campaign: str, token: str) -> str | None:
        query = select(tokens.c.seat).where(tokens.c.hash == hashed(token), tokens.c.campaign == nul_free(campaign))
        seat: str | None = self.run(lambda connection: connection.scalar(query))
        return seat

    def run(self, work: Callable[[Connection], T]) -> T:
        """One transaction, done again if PostgreSQL's connection is lost.

        A commit that was cut off may have gone through. Its repeat then meets the unique keys, and whoever is told
        `Overtaken` looks the command's id up, as after any lost race.
        """
        give_up = time.monotonic() + PATIENCE_SECONDS
        with storage_errors():
            while True:
                try:
                    with self.engine.begin() as connection:
                        return work(connection)
                except DBAPIError as error:
                    if not (self.shared and postgres.may_pass(error)) or time.monotonic() > give_up:
                        raise
                time.sleep(0.1)
