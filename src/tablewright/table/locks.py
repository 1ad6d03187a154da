"""One server at a time on a SQLite file. The system holds the lock, so it ends with the process, however that ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tablewright.table.database import StorageError
from tablewright.table.faults import explained


@contextmanager
def sole_use(database: Path, advice: str) -> Iterator[None]:
    lock = FileLock(database.with_name(f"{database.name}.lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise StorageError("in-use", f"Tablewright is already running on {database}. {advice}") from None
    except OSError as error:
        raise StorageError("storage", f"The folder {database.parent} cannot be used: {explained(error)}") from error
    try:
        yield
    finally:
        lock.release()
