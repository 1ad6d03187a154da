"""Pack files: YAML, JSON, or a spreadsheet's CSV."""

from pathlib import Path, PurePath

from tablewright.engine import importing
from tablewright.engine.catalogue import Entries
from tablewright.engine.character_files import Json
from tablewright.engine.common.house import Delivery, examine_pack
from tablewright.engine.documents.writing import Writer
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.game import Game
from tablewright.engine.packs import write_entries
from tablewright.engine.views import View
from tablewright.errors import TablewrightError
from tablewright.files.findings import Finding, empty_table, findings, game_of, naming
from tablewright.files.spreadsheets import parse_csv
from tablewright.files.text import read_bytes
from tablewright.files.yaml_files import Parsed, parse

SPREADSHEETS = (".csv", ".tsv")


def parse_pack(data: bytes, name: str, game: Game | None, kind: str | None = None) -> Parsed:
    """A pack that has no name takes its file's."""
    file = PurePath(name)
    if file.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise TablewrightError("unreadable", f"{name} is a workbook. Save its sheet as CSV, and give that.")
    if not kind and file.suffix.lower() not in SPREADSHEETS:
        parsed = parse(data, name)
    elif game is None:
        raise TablewrightError("malformed", f"{name} does not say which game it is for. Give --game.")
    else:
        parsed = parse_csv(data, name, game, kind)
    with naming(name):
        named, rest = importing.split_off(parsed.data, "name")
    stem = "".join(filter(str.isprintable, file.stem))[:NAME_LENGTH].strip()
    return Parsed({"name": named.get("name") or stem, **rest}, parsed.lines)


def check(path: Path, view: View | None, kind: str | None = None) -> tuple[View, Delivery, list[Finding]]:
    """A pack as it would come into this campaign, or with none, into a new one of its own game."""
    parsed = parse_pack(read_bytes(path), str(path), view.game if view else None, kind)
    with naming(path):
        view = view or empty_table(game_of(parsed.data))
        delivery = examine_pack(view, parsed.data)
    return view, delivery, findings(view.game, parsed, delivery.problems)


def document_of(view: View, name: str, entries: Entries) -> Json:
    view = view.with_catalogue(view.catalogue.extended(entries))
    listed = [view.catalogue.of_kind(kind)[entry["id"]] for kind in entries for entry in entries[kind]]
    return {"format": importing.FORMAT, "game": view.game.id, "name": name, **write_entries(Writer(view), listed)}
