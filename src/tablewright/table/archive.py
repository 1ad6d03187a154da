"""A campaign's whole history, out of the store and into it, holding up the tables in play as little as can be."""

import json
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import Column, Connection, MetaData, Table, func, insert, select

from tablewright.engine.records import Record
from tablewright.errors import Refusal
from tablewright.table import rows
from tablewright.table.database import storage_errors
from tablewright.table.live import new_id, new_token
from tablewright.table.schema import campaigns, facts, records
from tablewright.table.store import Listing, Store

RECORDS_AT_ONCE = 200
BYTES_AT_ONCE = 500_000

Kept = dict[str, Any]
"""A record as it was stored, with its `facts` and the time that it was stored `at`."""


@dataclass(frozen=True, slots=True)
class Outline:
    """A campaign at one moment. Records are only ever added, so the first so many stay as they were."""

    id: str
    game: str
    name: str
    played: str
    records: int


def outlines(store: Store) -> list[Outline]:
    """Every campaign, the last played first. None is opened, so the damaged are listed too."""
    last = select(func.max(records.c.position)).where(records.c.campaign == campaigns.c.id).scalar_subquery()
    columns = (*campaigns.c["id", "game", "name", "played"], func.coalesce(last, 0).label("records"))
    query = select(*columns).order_by(campaigns.c.played.desc())
    return store.run(lambda connection: [Outline(**row) for row in connection.execute(query).mappings()])


def outline(store: Store, campaign: str) -> Outline:
    for each in outlines(store):
        if each.id == campaign:
            return each
    raise Refusal("not-found", "There is no such campaign on this server.")


def history(store: Store, campaign: Outline) -> Iterator[Kept]:
    """A few records to a transaction, so that a slow reader holds nothing open."""
    for first in range(1, max(campaign.records, 1) + 1, RECORDS_AT_ONCE):
        last = max(first, min(first + RECORDS_AT_ONCE - 1, campaign.records))
        yield from store.run(partial(_read, campaign=campaign.id, first=first, last=last))


def _read(connection: Connection, campaign: str, first: int, last: int) -> list[Kept]:
    def of(table: Table) -> Any:
        chosen = select(table).where(table.c.campaign == campaign, table.c.position.between(first, last))
        return connection.execute(chosen.order_by(*table.primary_key)).all()

    found = {row.position: row for row in of(records)}
    told: defaultdict[int, list[str]] = defaultdict(list)
    for row in of(facts):
        told[row.position].append(row.body)
    kept = []
    for position in range(first, last + 1):
        with rows.reading(f"Record {position}"):
            stored = {**rows.readable(found[position].body), "facts": list(map(json.loads, told[position]))}
            Record.model_validate(stored)
        kept.append({"at": found[position].at, **stored})
    return kept


def add(store: Store, game: str, history: Iterable[Kept]) -> Listing:
    """Store a history as a new campaign, with keys of its own. If `history` raises, nothing has been stored.

    It waits in temporary tables, which lock nothing, and only the last step takes a turn at the database.
    """
    listing = Listing(new_id(), game, new_token(), secrets.token_urlsafe(12), name="")
    with storage_errors(), store.engine.connect() as connection:
        # The temporary tables go when the connection does, so it must not return to the pool.
        connection.detach()
        waiting = {table: _temporary(connection, table) for table in (records, facts)}
        for batch in _batches(listing.id, history):
            for table, arrived in ((records, batch.records), (facts, batch.facts)):
                rows.insert_all(connection, waiting[table], arrived)
            connection.commit()
            listing = replace(listing, name=batch.name or listing.name, played=batch.played or listing.played)
        connection.execute(insert(campaigns), asdict(listing))
        for table, temporary in waiting.items():
            connection.execute(insert(table).from_select(table.columns.keys(), select(temporary)))
        connection.commit()
    return listing


def _temporary(connection: Connection, like: Table) -> Table:
    columns = (Column(column.name, column.type) for column in like.columns)
    table = Table(f"arriving_{like.name}", MetaData(), *columns, prefixes=["TEMPORARY"])
    table.create(connection)
    return table


class _Batch:
    def __init__(self) -> None:
        self.records: list[tuple[Any, ...]] = []
        self.facts: list[tuple[Any, ...]] = []
        self.name = self.played = ""
        self.size = 0

    def add(self, campaign: str, position: int, kept: Kept) -> None:
        body = _text({key: value for key, value in kept.items() if key not in ("at", "facts")})
        self.records.append((campaign, position, kept["seat"], kept["command_id"], kept["at"], body))
        for line, fact in enumerate(kept["facts"]):
            self.facts.append(
                (campaign, position, line, fact["entry"]["id"], rows.spaced(fact["audience"]), _text(fact))
            )
        for change in kept["changes"]:
            if change["id"] == "campaign" and change["after"]:
                self.name = rows.nul_free(change["after"]["name"])
        self.played = kept["at"]
        self.size += len(body)


def _batches(campaign: str, history: Iterable[Kept]) -> Iterator[_Batch]:
    batch = _Batch()
    for position, kept in enumerate(history, 1):
        batch.add(campaign, position, kept)
        if batch.size > BYTES_AT_ONCE:
            yield batch
            batch = _Batch()
    yield batch


def _text(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))
