"""A list of gear as a spreadsheet saves it: one row an entry, one column a key."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from tablewright.engine.catalogue import Opponent
from tablewright.engine.documents.cells import from_cell
from tablewright.engine.documents.reading import Place
from tablewright.engine.documents.shapes import Kind, kinds_in, plain
from tablewright.engine.game import Game
from tablewright.engine.wording import listed, quoted, suggestion
from tablewright.files.text import as_text, unreadable
from tablewright.files.yaml_files import Parsed

SEPARATORS = ",;\t|"
LINES_ABOVE = 50
"""How far down the header is looked for."""

Row = tuple[int, list[str]]
Column = tuple[tuple[str, ...], Kind]


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty, each with the line that it begins on."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield line, [_unwrapped(cell.strip()) for cell in cells]
        line = reader.line_num + 1


def _unwrapped(cell: str) -> str:
    """Spreadsheets keep +3 or 007 as text by writing '+3 or ="007"."""
    return re.sub(r"""\A(?:="(.*)"|'([-+=\d].*))\Z""", lambda found: found[1] or found[2] or "", cell)


def _table(text: str, name: object) -> list[Row]:
    """From the header down. That is the widest row with a column called name, by any separator."""
    top = "\n".join(line[:5000] for line in text.split("\n", LINES_ABOVE)[:LINES_ABOVE])
    headers = [
        (sum(map(bool, cells)), -line, separator)
        for separator in SEPARATORS
        for line, cells in _rows(top, separator)
        if "name" in map(plain, cells)
    ]
    if not headers:
        raise unreadable(name, "no row is a header, which needs a column called “name”")
    _, above, separator = max(headers)
    if text.count('"') % 2 and (rows := list(_rows(text, separator))) and "\n" in rows[-1][1][-1]:
        raise unreadable(name, "a quote is opened and never closed", rows[-1][0])
    return [row for row in _rows(text, separator) if row[0] >= -above]


def _columns(shape: type[BaseModel], above: tuple[str, ...] = ()) -> dict[str, Column]:
    """By the plain form of each heading that is understood: a key, its label in the form, or `range.short`."""
    found: dict[str, Column] = {}
    for key, kind in kinds_in(shape).items():
        path = (*above, key)
        found[plain(" ".join(path))] = path, kind
        if not above:
            found.setdefault(plain(shape.model_fields[key].title or key), (path, kind))
            found |= _columns(kind.origin, path) if kind.is_model else {}
    if "summary" in found:
        found.setdefault("description", found["summary"])
    return found


def _heading(cell: str) -> str:
    return plain(cell.replace(".", " "))


def _kind_for(game: Game, name: object, header: list[str], line: int) -> str:
    """The one kind that has the most of these columns, or else the one that the file is named for."""
    kinds = [kind for kind in game.house_kinds if kind != Opponent.kind]
    fits = {kind: sum(_heading(cell) in _columns(game.house_kinds[kind]) for cell in header) for kind in kinds}
    best = [kind for kind in kinds if fits[kind] == max(fits.values())]
    named = [kind for kind in best if plain(kind).removesuffix("s") in plain(name).replace("armour", "armor")]
    if len(best) != 1 and len(named) != 1:
        raise unreadable(name, f"these columns could be for {listed(best, 'or')}; say which kind they are", line)
    return (named or best)[0]


def _understood(known: Mapping[str, Column], header: list[str], name: object, line: int) -> list[Column | None]:
    columns = [known.get(_heading(cell)) for cell in header]
    keys = list(dict.fromkeys(".".join(path) for path, _ in known.values()))
    faults = []
    for index, (cell, column) in enumerate(zip(header, columns, strict=True)):
        if cell and not column:
            faults.append(f"{quoted(cell)} is not a known column.{suggestion(cell, keys)}")
        elif column and column in columns[:index]:
            faults.append(f"The column {quoted(cell)} is given twice.")
    if any(cell and not column and not suggestion(cell, keys) for cell, column in zip(header, columns, strict=True)):
        faults.insert(10, f"The columns can be {listed(sorted({key.partition('.')[0] for key in keys}), 'or')}.")
    if faults:
        raise unreadable(name, " ".join(faults[:11]).rstrip("."), line)
    return columns


def parse_csv(data: bytes, name: object, game: Game, kind: str | None = None) -> Parsed:
    """The document of a pack with one list. An empty cell is a key left out."""
    try:
        (first, header), *rows = _table(as_text(data, name), name)
    except csv.Error as error:
        raise unreadable(name, f"it is not CSV ({error})") from None
    kind = plain(kind).replace(" ", "-") if kind else _kind_for(game, name, header, first)
    if kind not in game.house_kinds:
        raise unreadable(name, f"a pack holds no {quoted(kind)}.{suggestion(kind, game.house_kinds)}".rstrip("."))
    columns = _understood(_columns(game.house_kinds[kind]), header, name, first)
    entries: list[dict[str, Any]] = []
    lines: dict[Place, int] = {(): first}
    for line, cells in (row for row in rows if row[1] != header):
        entry: dict[str, Any] = {}
        for index, cell in ((index, cell) for index, cell in enumerate(cells) if cell):
            if index >= len(columns) or not (column := columns[index]):
                raise unreadable(name, f"{quoted(cell)} is under no heading; quote a cell that holds a separator", line)
            holder = entry.setdefault(column[0][0], {}) if len(column[0]) > 1 else entry
            if not isinstance(holder, dict) or column[0][-1] in holder:
                raise unreadable(name, f"{quoted(column[0][0])} is given both whole and in parts", line)
            holder[column[0][-1]] = from_cell(column[1], cell)
        lines[kind, len(entries)] = line
        entries.append(entry)
    return Parsed({kind: entries}, lines)
