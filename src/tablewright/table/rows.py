"""Records as the database's rows, and back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, Table, delete, select, update

from tablewright.engine.records import FORMAT, Record
from tablewright.table.database import Damaged, StorageError
from tablewright.table.schema import campaigns, facts, records, tokens

REVOKE = "revoke-tokens"
"""The kind of the record that ends all of its seat's tokens. Being in the log, it reaches every server in order."""

ROWS_AT_ONCE = 150


class Write:
    """One record, ready to be stored. With it may come a token for the seat that it brings to the table."""

    def __init__(self, campaign: str, record: Record, token: str | None = None) -> None:
        self.campaign = campaign
        self.record = record
        self.token = token
        self.body = record.model_dump_json(exclude={"facts"})
        self.facts = [
            (campaign, record.position, line, fact.entry.id, spaced(fact.audience), fact.model_dump_json())
            for line, fact in enumerate(record.facts)
        ]


def spaced(audience: Sequence[str] | None) -> str | None:
    return None if audience is None else f" {' '.join(audience)} "


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def nul_free(text: str) -> str:
    """PostgreSQL's text cannot hold a NUL, nor be compared with one. JSON escapes its own."""
    return text.replace("\0", "\ufffd")


def write(connection: Connection, writes: Sequence[Write]) -> None:
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    rows = [(w.campaign, w.record.position, w.record.seat, w.record.command_id, now, w.body) for w in writes]
    insert_all(connection, records, rows)
    insert_all(connection, facts, [fact for each in writes for fact in each.facts])
    for each in writes:
        _keep_in_step(connection, each)
    mark, ids = _mark(connection), tuple(each.campaign for each in writes)
    played = f"UPDATE campaigns SET played = {mark} WHERE id IN ({', '.join([mark] * len(ids))})"
    connection.exec_driver_sql(played, (now, *ids))


def _keep_in_step(connection: Connection, each: Write) -> None:
    """The little that is stored outside the log: tokens, and the name that the list of campaigns shows."""
    campaign, record = each.campaign, each.record
    if record.command.get("kind") == REVOKE:
        connection.execute(delete(tokens).where(tokens.c.campaign == campaign, tokens.c.seat == record.seat))
    if each.token:
        insert_all(connection, tokens, [(hashed(each.token), campaign, record.seat)])
    for change in record.changes:
        if change.id == "campaign" and change.after and change.after["name"] != (change.before or {}).get("name"):
            name = nul_free(change.after["name"])
            connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(name=name))


def insert_all(connection: Connection, table: Table, rows: Sequence[tuple[Any, ...]]) -> None:
    """Many rows to a statement, since after each statement this thread must wait for the interpreter's lock."""
    into = f"INSERT INTO {table.name} ({', '.join(table.columns.keys())}) VALUES "
    blanks = f"({', '.join([_mark(connection)] * len(table.columns))})"
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        connection.exec_driver_sql(into + ", ".join([blanks] * len(some)), tuple(cell for row in some for cell in row))


def _mark(connection: Connection) -> str:
    return "?" if connection.dialect.paramstyle == "qmark" else "%s"


def read(connection: Connection, campaign: str, which: ColumnElement[bool]) -> list[Record]:
    chosen = select(records.c.position, records.c.body).where(records.c.campaign == campaign, which)
    bodies = connection.execute(chosen.order_by(records.c.position)).all()
    if not bodies:
        return []
    told: defaultdict[int, list[str]] = defaultdict(list)
    theirs = facts.c.position.in_(chosen.with_only_columns(records.c.position))
    lines = select(facts.c.position, facts.c.body).where(facts.c.campaign == campaign, theirs)
    for position, body in connection.execute(lines.order_by(facts.c.position, facts.c.line)).all():
        told[position].append(body)
    found = []
    for position, body in bodies:
        with reading(f"Record {position}"):
            found.append(Record.model_validate({**readable(body), "facts": list(map(from_json, told[position]))}))
    return found


@contextmanager
def reading(what: str) -> Iterator[None]:
    """For stored text that may not be what was written. The message quotes none of it, since any seat may read it."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        advice = "The host can bring it back from a backup, on the page that lists the campaigns."
        raise Damaged("storage", f"{what} of this campaign is damaged. {advice}") from error


def readable(text: str, newest: int = FORMAT) -> dict[str, Any]:
    body: dict[str, Any] = from_json(text)
    if body["format"] > newest:
        raise StorageError("too-new", "This campaign was saved by a newer Tablewright. Upgrade to open it.")
    return body
