"""What the `campaign` commands do, and what they print."""

import json
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from tablewright.cli.printing import printable
from tablewright.engine.wording import counted, listed, quoted, suggestion
from tablewright.errors import Refusal, TablewrightError
from tablewright.files import campaigns
from tablewright.files.text import unreadable, write_pieces
from tablewright.table import archive, restoring
from tablewright.table.backups import Backup, Backups
from tablewright.table.premises import Premises
from tablewright.table.store import Store

_SEATS_BACK = "Open it from the host's page. Players get their seats back through Menu, Seats and new phones."


class Keeper:
    def __init__(self, data: Path | None, database: str | None, as_json: bool) -> None:
        self._premises = Premises(data, database)
        self._as_json = as_json

    def list_campaigns(self) -> None:
        found = []
        if self._premises.has_database:
            with closing(self._premises.open_store()) as store:
                found = archive.outlines(store)
        rows = [(each.id, each.game, _played(each), f"{each.records:,}", each.name) for each in found]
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
            with path.open("rb") as file, closing(self._premises.open_store()) as store:
                added = archive.outline(store, campaigns.imported(store, file, str(path)).id)
        except OSError as error:
            raise unreadable(path, str(error.strerror)) from None
        said = f"Imported {added.name}, with {counted(added.records, 'record')}, as {added.id}."
        self._say(asdict(added), said, _SEATS_BACK)

    def back_up(self) -> None:
        backups = self._backups
        if not self._premises.has_database:
            raise Refusal("not-found", self._no_campaigns)
        made = backups.make("manual")
        self._say(_described(made), f"Backed up to {made.file}.")

    def list_backups(self) -> None:
        found = self._backups.listed()
        rows = [(_local(each.made), each.file.name, _contents(each)) for each in found]
        lines = _columns(("made", "backup", "holds"), rows)
        where = self._backups.folder
        advice = (f"They are in {where}.", "Nothing has been restored. Run this again with one of them, or “latest”.")
        self._say(list(map(_described, found)), *lines, *advice if found else [f"There are no backups in {where}."])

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
        raise Refusal("not-found", f"There are no backups in {self._backups.folder}.")

    def _store_of(self, backup: str | None) -> AbstractContextManager[Store]:
        if backup is not None:
            return restoring.store_in(self._backup_called(backup))
        if not self._premises.has_database:
            raise Refusal("not-found", self._no_campaigns)
        return closing(self._premises.open_store())

    def _say(self, document: object, *lines: str) -> None:
        print(json.dumps(document) if self._as_json else "\n".join(map(printable, lines)))


def _called(wanted: str, known: Sequence[archive.Outline]) -> archive.Outline:
    found = [each for each in known if each.id == wanted]
    found = found or [each for each in known if each.name.casefold() == wanted.casefold()]
    if len(found) > 1:
        ids = listed((f"{each.id} (last played {_played(each)})" for each in found), "or")
        raise Refusal("ambiguous", f"{len(found)} campaigns are called {quoted(wanted)}. Give its id: {ids}.")
    if not found:
        hint = suggestion(wanted, (printable(each.name) for each in known))
        raise Refusal("not-found", f"There is no campaign {quoted(wanted)}.{hint}")
    return found[0]


def _local(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"


def _played(campaign: archive.Outline) -> str:
    return _local(datetime.fromisoformat(campaign.played))


def _contents(backup: Backup) -> str:
    held = restoring.campaigns_in(backup)
    return f"{counted(len(held), 'campaign')}, {counted(sum(each.records for each in held), 'record')}"


def _described(backup: Backup) -> dict[str, str]:
    return {"file": str(backup.file), "made": backup.made.isoformat(), "reason": backup.reason}


def _columns(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Nothing is cut or folded, so that an id or a file's name can be copied."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in (heads, *rows) if rows]
