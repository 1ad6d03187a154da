"""Backups of a SQLite database, in a folder beside it: when they are made, and which are kept."""

import re
import sqlite3
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from filelock import FileLock

from tablewright.table import copies
from tablewright.table.database import StorageError
from tablewright.table.faults import explained

EVERY = timedelta(hours=1)
LOOK_EVERY_SECONDS = 60.0

KEPT = {"%F %T": 6, "%F": 7, "%G-%V": 4}
"""Of the automatic backups, the last in each of so many seconds, days and weeks that have one."""

Reason = Literal["automatic", "manual", "before-upgrade", "before-restore"]
_STAMP = "%Y%m%dT%H%M%SZ"


@dataclass(frozen=True, slots=True)
class Backup:
    made: datetime
    reason: str
    file: Path


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@contextmanager
def failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError("storage", f"{what}: {explained(error)}") from error


class Backups:
    """`problem` says why the last automatic backup failed, until one succeeds."""

    def __init__(self, database: Path) -> None:
        self.database = database
        self.folder = database.parent / "backups"
        self.problem = ""

    def listed(self) -> list[Backup]:
        """The newest first. Any other file in the folder is never touched."""
        named = re.compile(rf"{re.escape(self.database.stem)}-(\d{{8}}T\d{{6}}Z)-(automatic|manual|before-\w+)\.db")
        found = []
        for file in self.folder.glob("*.db"):
            if match := named.fullmatch(file.name):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), match[2], file))
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def next_name(self, reason: str) -> Backup:
        """No two share a second, so that their order is never in doubt."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        made = now()
        while any(self.folder.glob(f"*-{made:{_STAMP}}-*")):
            made += timedelta(seconds=1)
        return Backup(made, reason, self.folder / f"{self.database.stem}-{made:{_STAMP}}-{reason}.db")

    def make(self, reason: Reason) -> Backup:
        with failing_as("No backup was made"):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            # The server and the command line take turns, and each clears away what a killed one left.
            with FileLock(self.folder / ".lock"):
                backup, partial = self.next_name(reason), self.folder / ".partial"
                copies.copy(self.database, partial)
                copies.put_in_place(partial, backup.file)
                if reason == "automatic":
                    self._rotate(backup)
        self.problem = ""
        return backup

    def _rotate(self, newest: Backup) -> None:
        """History only grows. If the newest lacks any of an old backup, something is wrong, so the old one stays."""
        for old in _surplus([each for each in self.listed() if each.reason == "automatic"]):
            with suppress(sqlite3.Error, OSError):
                if old != newest and copies.covers(newest.file, old.file):
                    old.file.unlink()

    def make_if_due(self, after: timedelta) -> None:
        """Back up if anything has been played since the last one, and that was long enough ago. Play goes on anyhow."""
        try:
            with failing_as("No backup was made"):
                due = self._due(after)
            if due:
                self.make("automatic")
        except StorageError as error:
            if error.message != self.problem:
                # The log may be on the disk that is full.
                with suppress(OSError):
                    print(f"tablewright: {error}", file=sys.stderr, flush=True)
            self.problem = error.message

    def _due(self, after: timedelta) -> bool:
        last = next(iter(self.listed()), None)
        if last and last.made <= now() < last.made + after and not self.problem:
            return False
        played = copies.progress(self.database)
        with suppress(sqlite3.Error):
            if last and played == copies.progress(last.file):
                return False
        return bool(played)

    @contextmanager
    def on_schedule(self) -> Iterator[None]:
        """On a thread of its own: as the server starts, every hour, and as it stops."""
        stopping = threading.Event()

        def watch() -> None:
            self.make_if_due(timedelta())
            while not stopping.wait(LOOK_EVERY_SECONDS):
                self.make_if_due(EVERY)
            self.make_if_due(timedelta())

        thread = threading.Thread(target=watch, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopping.set()
            with suppress(KeyboardInterrupt):
                thread.join()


def _surplus(newest_first: Sequence[Backup]) -> list[Backup]:
    kept: set[Backup] = set()
    for period, count in KEPT.items():
        last_in: dict[str, Backup] = {}
        for backup in newest_first:
            last_in.setdefault(f"{backup.made:{period}}", backup)
        kept.update(list(last_in.values())[:count])
    return [backup for backup in newest_first if backup not in kept]
