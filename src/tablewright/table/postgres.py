"""What is PostgreSQL's alone: its settings, its passing failures, and the notices between servers that share it."""

import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, text
from sqlalchemy.exc import DBAPIError, OperationalError

CHANNEL = "tablewright"
RECONNECT_SECONDS = 0.25
_MIGRATING = int.from_bytes(b"tablewri")

# Without these, a database that vanishes from the network would be waited on for a quarter of an hour.
_CONNECTING = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5", "tcp_user_timeout": "15000"}
_SETTINGS = """
    SET lock_timeout = '3s';
    SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


def engine_for(url: URL) -> Engine:
    query = {**_CONNECTING, **url.query, "client_encoding": "utf8"}
    engine = create_engine(url.set(drivername="postgresql+psycopg", query=query), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: Any, _: object) -> None:
    connection.execute(_SETTINGS)
    connection.commit()


def holds_any_text(connection: Connection) -> bool:
    return connection.scalar(text("SHOW server_encoding")) in ("UTF8", "SQL_ASCII")


def wait_to_migrate(connection: Connection) -> None:
    """Of servers that start together, one migrates; the rest wait for its transaction and find nothing left to do."""
    connection.execute(text("SET LOCAL lock_timeout = 0"))
    connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATING})


def may_pass(error: DBAPIError) -> bool:
    """Whether this was a lost connection, a restart or a deadlock, so that the same work may succeed in a moment."""
    if state := getattr(error.orig, "sqlstate", None):
        return error.connection_invalidated or state.startswith(("08", "40", "57P"))
    return isinstance(error, OperationalError)


def is_out_of_reach(error: DBAPIError) -> bool:
    """For an error of either database. Only PostgreSQL's have a `sqlstate`."""
    return hasattr(error.orig, "sqlstate") and may_pass(error)


def announce(connection: Connection, positions: Iterable[tuple[str, int]]) -> None:
    """The notices go out if the transaction commits, and not before."""
    notices = [f"{position} {campaign}" for campaign, position in positions]
    connection.exec_driver_sql(f"SELECT pg_notify('{CHANNEL}', unnest(%s::text[]))", (notices,))


class Listener:
    """Hears of every server's commits, on a thread and a connection of its own.

    Notices sent while it was not connected are gone for good, so it calls `connected` each time that it gets through.
    """

    def __init__(self, engine: Engine, heard: Callable[[str, int], object], connected: Callable[[], object]) -> None:
        self._engine = engine
        self._heard = heard
        self._connected = connected
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.is_set():
            with suppress(DBAPIError, self._engine.dialect.loaded_dbapi.Error):
                self._listen()
            self._stopping.wait(RECONNECT_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._connected()
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=RECONNECT_SECONDS):
                    position, _, campaign = notice.payload.partition(" ")
                    if position.isdecimal():
                        self._heard(campaign, int(position))
