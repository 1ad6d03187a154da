"""Opening the database: its settings, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from tablewright.errors import TablewrightError
from tablewright.table import postgres
from tablewright.table.faults import explained, is_damage

MIGRATIONS = str(Path(__file__).with_name("migrations"))
LOCK_WAIT_SECONDS = 5.0

_GIVE_A_URL = "Give the database as a URL, such as sqlite:///campaigns.db or postgresql://user@host/tablewright."
_REACH_IT = "Check that PostgreSQL is running, and that the URL names its host, database and user rightly."
_NO_DRIVER = "PostgreSQL needs the postgres extra. In Tablewright's folder, run: pip install '.[postgres]'"


class StorageError(TablewrightError):
    """The database could not be read or written. The fault is not in the command."""


class Damaged(StorageError):
    """What was read is not what was written."""


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        kind = Damaged if is_damage(error.orig) else StorageError
        advice = f" {_REACH_IT}" if postgres.is_out_of_reach(error) else ""
        raise kind("storage", f"The campaign database cannot be used: {explained(error.orig)}{advice}") from error


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def sqlite_file(address: str | URL) -> Path | None:
    """The file at this address, if it is a SQLite one, by the one path that every way of writing it leads to."""
    url = _engine_for(address).url
    if url.drivername != "sqlite":
        return None
    name = str(url.database)
    return Path(url2pathname(urlsplit(name).path) if "uri" in url.query else name).resolve()


def open_database(address: str | URL) -> Engine:
    engine = _engine_for(address)
    with storage_errors(), engine.begin() as connection:
        if is_shared(engine):
            if not postgres.holds_any_text(connection):
                raise StorageError("storage", "That database cannot hold every name. Create one with ENCODING 'UTF8'.")
            postgres.wait_to_migrate(connection)
        _migrate(connection)
    return engine


def is_shared(engine: Engine) -> bool:
    """Whether other servers may be writing to this database too."""
    return engine.dialect.name == "postgresql"


def _engine_for(address: str | URL) -> Engine:
    """No message repeats the address, which may hold a password."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise StorageError("storage", _GIVE_A_URL) from None
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        # The rest of such a password would be taken for the host or the database, which the driver's messages name.
        if "@" in f"{url.host}{url.database}{'' if url.password is None else list(url.query)}":
            raise StorageError("storage", "In a database URL, write any @ in the password as %40.")
        try:
            return postgres.engine_for(url)
        except ImportError:
            raise StorageError("storage", _NO_DRIVER) from None
        except ArgumentError:
            raise StorageError("storage", _GIVE_A_URL) from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("storage", _GIVE_A_URL)
    # Each size of group commit is a statement of its own, and a cached one keeps the rows that it last stored.
    settings = {"timeout": LOCK_WAIT_SECONDS, "cached_statements": 16}
    engine = create_engine(url, hide_parameters=True, connect_args=settings)
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin)
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    # Left to itself, sqlite3 opens no transaction for reads or for schema changes. `_begin` opens them all.
    connection.isolation_level = None
    # Only the server's `Writer` checkpoints. Before SQLite 3.51.3, two connections that do can lose a commit:
    # https://sqlite.org/wal.html#the_wal_reset_bug
    for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "wal_autocheckpoint=0"):
        connection.execute(f"PRAGMA {setting}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def known_revisions() -> list[str]:
    """The newest first. Each migration's file is named for its revision, and they sort in order."""
    return sorted((file.stem.partition("_")[0] for file in Path(MIGRATIONS).glob("versions/[!_]*.py")), reverse=True)


def _migrate(connection: Connection) -> None:
    found, known = None, known_revisions()
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in known:
        raise StorageError("too-new", "This database was written by a newer Tablewright. Upgrade to open it.")
    if found != known[0]:
        # Alembic takes 15 MB and a quarter of a second to import, and most starts have no use for it.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
        command.upgrade(config, "head")
