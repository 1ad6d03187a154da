"""What the `campaign` commands do, and what they print."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from tablewright.cli.printing import printable
from tablewright.engine.wording import counted, listed, quoted, suggestion
from tablewright.errors import Refusal, TablewrightError
from tablewright.files import campaigns
from tablewright.files.text import unreadable, write_pieces
from tablewright.table import archive, restoring
from tablewright.table.backups import Backup, Backups
from tablewright.table.database import file_url, open_database
from tablewright.table.premises import Premises
from tablewright.table.store import Store


class Keeper:
    def __init__(self, data: Path | None, database: str | None, as_json: bool) -> None:
        self._premises = Premises(data, database)
        self._as_json = as_json

    def list_campaigns(self) -> None:
        found = []
        if self._premises.has_database:
            with closing(self._premises.open_store()) as store:
                found = archive.outlines(store)
        rows = [(each.id, each.game, each.played[:10], f"{each.records:,}", each.name) for each in found]
        lines = _columns(("id", "game", "last played", "records", "name"), rows)
        self._say(list(map(asdict, found)), *lines or [self._no_campaigns])

    def export(self, campaign: str, output: Path | None, backup: str | None, *, force: bool) -> None:
        with self._store_of(backup) as store:
            chosen = _called(campaign, archive.outlines(store))
            file = output or Path(("-".join(re.findall(r"\w+", chosen.name)) or "file") + campaigns.SUFFIX)
            write_pieces(file, campaigns.exported(store, chosen), replace=force)
        self._say({**asdict(chosen), "file": str(file)}, f"Wrote {chosen.name} to {file}. It holds the GM's secrets.")

    def import_(self, path: Path) -> None:
        try:
            with ExitStack() as held:
                file: IO[bytes] = held.enter_context(path.open("rb"))
                if not file.seekable():
                    pipe, file = file, held.enter_context(TemporaryFile())
                    shutil.copyfileobj(pipe, file)
                    file.seek(0)
                store = held.enter_context(closing(self._premises.open_store()))
                added = archive.outline(store, campaigns.imported(store, file, str(path)).id)
        except OSError as error:
            raise unreadable(path, str(error.strerror)) from None
        said = f"Imported {added.name}, with {counted(added.records, 'record')}, as {added.id}."
        self._say(asdict(added), said, "Open it from the host's page, and give each player their seat back.")

    def back_up(self) -> None:
        backups = self._backups
        if not self._premises.has_database:
            raise Refusal("not-found", self._no_campaigns)
        made = backups.make("manual")
        self._say(_described(made), f"Backed up to {made.file}.")

    def list_backups(self) -> None:
        found = self._backups.listed()
        rows = [(f"{each.made:%Y-%m-%d %H:%M}", each.file.name) for each in found]
        lines = _columns(("made (UTC)", "backup"), rows)
        where = self._backups.folder
        closing_line = f"Give one of these, or “latest”. They are in {where}." if found else f"{where} has no backups."
        self._say(list(map(_described, found)), *lines, closing_line)

    def restore(self, backup: str) -> None:
        file = self._backup_called(backup)
        self._premises.make_folder()
        kept = restoring.restore(self._backups, file)
        replaced = [f"What it replaced is kept as {kept}."] if kept else []
        self._say({"restored": str(file), "kept": kept and str(kept)}, f"Restored {file}.", *replaced)

    @property
    def _no_campaigns(self) -> str:
        return f"There are no campaigns in {self._premises.file or 'that database'}."

    @property
    def _backups(self) -> Backups:
        if self._premises.backups is None:
            advice = "Use pg_dump and pg_restore for PostgreSQL, or export each campaign."
            raise TablewrightError("not-offered", f"Tablewright backs up SQLite files alone. {advice}")
        return self._premises.backups

    def _backup_called(self, name: str) -> Path:
        if name != "latest":
            return Path(name) if Path(name).exists() or Path(name).name != name else self._backups.folder / name
        # What a restore replaced is what was not wanted.
        for backup in self._backups.listed():
            if backup.reason != "before-restore":
                return backup.file
        raise Refusal("not-found", f"{self._backups.folder} has no backups.")

    @contextmanager
    def _store_of(self, backup: str | None) -> Iterator[Store]:
        """A backup is read through a copy, since opening it might migrate it."""
        if backup is None:
            if not self._premises.has_database:
                raise Refusal("not-found", self._no_campaigns)
            with closing(self._premises.open_store()) as store:
                yield store
            return
        with TemporaryDirectory() as folder:
            restoring.checked_copy(self._backup_called(backup), copy := Path(folder) / "copy.db")
            with closing(Store(open_database(file_url(copy)))) as store:
                yield store

    def _say(self, document: object, *lines: str) -> None:
        print(json.dumps(document) if self._as_json else "\n".join(map(printable, lines)))


def _called(wanted: str, known: Sequence[archive.Outline]) -> archive.Outline:
    found = [each for each in known if each.id == wanted]
    found = found or [each for each in known if each.name.casefold() == wanted.casefold()]
    if len(found) > 1:
        ids = listed((f"{each.id} (last played {each.played[:10]})" for each in found), "or")
        raise Refusal("ambiguous", f"{len(found)} campaigns are called {quoted(wanted)}. Give its id: {ids}.")
    if not found:
        hint = suggestion(wanted, (printable(each.name) for each in known))
        raise Refusal("not-found", f"There is no campaign {quoted(wanted)}.{hint}")
    return found[0]


def _described(backup: Backup) -> dict[str, str]:
    return {"file": str(backup.file), "made": backup.made.isoformat(), "reason": backup.reason}


def _columns(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Nothing is cut or folded, so that an id or a file's name can be copied."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in (heads, *rows) if rows]
