"""Opening the database: its settings, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from tablewright.errors import TablewrightError


class StorageError(TablewrightError):
    """The database could not be read or written. The fault is not in the command."""


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StorageError("storage", f"The campaign database cannot be used: {error.orig}.") from error


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def open_database(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except ArgumentError:
        raise StorageError("storage", "Give the database as a URL, such as sqlite:///campaigns.db.") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("storage", "Campaigns are kept in a SQLite file: give a URL such as sqlite:///campaigns.db.")
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin)
    with storage_errors(), engine.begin() as connection:
        _migrate(connection)
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    # Left to itself, sqlite3 opens no transaction for reads or for schema changes. `_begin` opens them all.
    connection.isolation_level = None
    for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {setting}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tablewright.table:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise StorageError("too-new", "This database was written by a newer Tablewright. Upgrade to open it.")
    command.upgrade(config, "head")
