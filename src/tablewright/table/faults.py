"""What has gone wrong with a database or its disk, and what to do about it, in a host's words."""

import errno
import sqlite3

_DISK = "Check that the disk has room, and try again. Nothing that was saved has been lost."
_RESTORE = "With the server stopped, “tablewright campaign restore” lists the backups that can take its place."
_LOCKED = "Another program has it locked: close that program, and try again."
_PERMISSION = "Check that its folder exists, and that this user may write there."

# sqlite3 gives this error no code, and goes on to quote the cell, secrets and all.
_NOT_TEXT = "Could not decode to UTF-8"

_ADVICE = {
    sqlite3.SQLITE_FULL: _DISK,
    # A quota or a limit on file size reaches SQLite as a failed write.
    sqlite3.SQLITE_IOERR: _DISK,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: _PERMISSION,
    sqlite3.SQLITE_READONLY: _PERMISSION,
    sqlite3.SQLITE_CORRUPT: f"It is damaged. {_RESTORE}",
    sqlite3.SQLITE_NOTADB: f"If it once held campaigns, it is damaged. {_RESTORE}",
}


def _code(error: BaseException | None) -> int:
    """The primary result code, which is the low byte of an extended one."""
    if str(error).startswith(_NOT_TEXT):
        return sqlite3.SQLITE_CORRUPT
    return (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


def is_damage(error: BaseException | None) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damage(finding: str) -> sqlite3.DatabaseError:
    """The error that SQLite would have raised, for damage that a check reports instead."""
    error = sqlite3.DatabaseError(finding)
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    return error


def explained(error: BaseException | None) -> str:
    """The cause, to follow a colon, and then any advice."""
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        return f"{error.strerror or error}. {_DISK if full else ''}".strip()
    cause = _NOT_TEXT if str(error).startswith(_NOT_TEXT) else str(error).partition("\n")[0].rstrip(".")
    return f"{cause}. {_ADVICE.get(_code(error), '')}".strip()
