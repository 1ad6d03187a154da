"""Using a backup: reading campaigns out of it, or putting it in the database's place and keeping what was there."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.table import copies
from tablewright.table.archive import Outline
from tablewright.table.backups import Backup, Backups, failing_as
from tablewright.table.database import StorageError, file_url, known_revisions, open_database
from tablewright.table.faults import is_damage
from tablewright.table.locks import sole_use
from tablewright.table.store import Store


def campaigns_in(backup: Backup) -> list[Outline]:
    """None are found in a backup that cannot be read."""
    try:
        return [Outline(*row) for row in copies.progress(backup.file)]
    except sqlite3.Error:
        return []


def versions(backups: Backups) -> list[dict[Outline, Backup]]:
    """For each campaign, the states that backups have it in, and the newest backup of each. The last played first."""
    found = [(outline, backup) for backup in backups.listed() for outline in campaigns_in(backup)]
    by_campaign: dict[str, dict[Outline, Backup]] = {}
    for outline, backup in sorted(found, key=lambda pair: pair[0].played, reverse=True):
        by_campaign.setdefault(outline.id, {}).setdefault(outline, backup)
    return list(by_campaign.values())


@contextmanager
def store_in(backup: Path) -> Iterator[Store]:
    """A backup is read through a copy, since opening it might migrate it."""
    with TemporaryDirectory() as folder:
        _checked_copy(backup, copy := Path(folder) / "copy.db")
        with closing(Store(open_database(file_url(copy)))) as store:
            yield store


def _checked_copy(backup: Path, target: Path) -> None:
    """Copy a backup that this version can open, or say why it cannot."""
    if not backup.is_file():
        raise StorageError("not-found", f"There is no backup at {backup}.")
    with failing_as(f"{backup} cannot be copied"):
        try:
            revision = copies.revision(backup)
            if revision is None:
                raise StorageError("storage", f"{backup} is not a backup of campaigns.")
            if revision not in known_revisions():
                raise StorageError("too-new", f"{backup} was written by a newer Tablewright. Upgrade to open it.")
            copies.copy(backup, target)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            advice = "Choose another. An exported campaign goes to “tablewright campaign import”."
            raise StorageError("storage", f"{backup} is damaged, or is not a backup: {error}. {advice}") from None


def restore(backups: Backups, backup: Path) -> Path | None:
    """Returns where the database that it replaced is now kept, if there was one."""
    database = backups.database
    partial = database.with_name(f".{database.name}.part")
    with sole_use(database, "Stop it, and then restore."), failing_as("Nothing was restored"):
        try:
            _checked_copy(backup, partial)
            kept = _set_aside(backups) if database.exists() else None
            _, *journals = copies.with_journals(database)
            for journal in journals:
                journal.unlink(missing_ok=True)
            copies.put_in_place(partial, database)
        finally:
            copies.remove(partial)
    return kept


def _set_aside(backups: Backups) -> Path:
    try:
        with copies.opened(backups.database) as database:
            # This folds the log into the file, and is refused while any other program has it open.
            database.execute("PRAGMA journal_mode=DELETE")
        return backups.make("before-restore").file
    except (sqlite3.Error, StorageError) as error:
        if not is_damage(error.__cause__ or error):
            raise
    # Byte for byte, since a recovery tool may yet get something out of it.
    kept = backups.next_name("damaged").file
    for part, copy in zip(copies.with_journals(backups.database), copies.with_journals(kept), strict=True):
        if part.exists():
            shutil.copy(part, copy)
            copies.put_in_place(copy, copy)
    return kept
