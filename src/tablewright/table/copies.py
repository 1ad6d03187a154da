"""Copying and comparing SQLite files. These raise what sqlite3 and the system raise."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tablewright.table.faults import damage

SPARE_BYTES = 20_000_000
"""A copy is not begun unless it would leave this much for the tables in play."""

# What a campaign is rebuilt from: each table's key, and the column that must match.
_HISTORY = (
    ("campaigns", "id", "game"),
    ("records", "campaign position", "body"),
    ("facts", "campaign position line", "body"),
)


def _address(file: Path) -> str:
    return f"{file.absolute().as_uri()}?mode=rw"


def opened(file: Path) -> closing[sqlite3.Connection]:
    """A file that is missing is not created."""
    return closing(sqlite3.connect(_address(file), uri=True, isolation_level=None))


def with_journals(file: Path) -> list[Path]:
    """The database, and the files beside it that may hold part of it."""
    return [file.with_name(file.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def remove(file: Path) -> None:
    for part in with_journals(file):
        part.unlink(missing_ok=True)


def copy(source: Path, target: Path) -> None:
    """Make `target` one checked file that holds the database as it stood at one moment, or leave no `target`.

    The backup API copies it all in one read transaction, which in WAL mode holds up no writer.
    """
    needed = sum(part.stat().st_size for part in with_journals(source)[:2] if part.exists())
    if shutil.disk_usage(target.parent).free < needed + SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    remove(target)
    target.touch(mode=0o600)
    try:
        with opened(source) as original, opened(target) as duplicate:
            # The backup API would wait for ever on a lock. A read gives up, and then holds what the backup needs.
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master").fetchone()
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")
            (finding,) = duplicate.execute("PRAGMA integrity_check(1)").fetchone()
        if finding != "ok":
            raise damage(f"the database fails its integrity check ({finding.splitlines()[-1]})")
    except BaseException:
        remove(target)
        raise


def put_in_place(finished: Path, file: Path) -> None:
    """Rename a file so that a power cut leaves the old one or the whole new one."""
    with finished.open("rb+") as written:
        os.fsync(written.fileno())
    finished.replace(file)
    # Windows cannot open a folder.
    with suppress(PermissionError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def revision(file: Path) -> str | None:
    """The last migration that was run on it, or None if it is not one of ours."""
    with opened(file) as database:
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone() is None:
            return None
        found: str | None = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
        return found


def progress(file: Path) -> list[Any]:
    """Each campaign's id, game and name, when it was last played, and how many records it has."""
    last = "SELECT coalesce(max(position), 0) FROM records WHERE campaign = campaigns.id"
    with opened(file) as database:
        return database.execute(f"SELECT id, game, name, played, ({last}) FROM campaigns ORDER BY id").fetchall()


def covers(newer: Path, older: Path) -> bool:
    """Whether `newer` holds all the history that `older` does, to the letter."""
    with opened(newer) as database:
        database.execute("ATTACH ? AS older", [_address(older)])
        for table, key, content in _HISTORY:
            same = " AND ".join(f"new.{column} = old.{column}" for column in (*key.split(), content))
            lost = f"SELECT 1 FROM older.{table} old WHERE NOT EXISTS (SELECT 1 FROM main.{table} new WHERE {same})"
            if database.execute(f"{lost} LIMIT 1").fetchone():
                return False
    return True
