"""A campaign as one file: a heading, a line of JSON for each record, and a checksum. docs/hosting.md has the format.

Records are written as they were stored, not as today's models would write them, so a file that is imported by a later
release is exported by it unchanged.
"""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from tempfile import TemporaryFile
from typing import Any

from pydantic import PositiveInt

from tablewright.engine.game import game_ids, load_game
from tablewright.engine.model import Model, validated
from tablewright.engine.wording import counted, quoted
from tablewright.errors import Refusal, TablewrightError
from tablewright.table import archive
from tablewright.table.audit import Audit
from tablewright.table.database import StorageError
from tablewright.table.store import Listing, Store

FORMAT = 1
SUFFIX = ".campaign.jsonl"

MOST_LINE_BYTES = 64_000_000

_AFRESH = "Export the campaign again, and import that file as it is."
_OTHER_FILES = {
    b"SQLite format 3": "is a whole database. “tablewright campaign restore” takes those",
    b"PK\x03\x04": "is a zip archive. Unpack it first",
    b"\x1f\x8b": "is compressed. Unpack it first",
}

Readable = io.BufferedReader | io.BufferedRandom


class Heading(Model):
    tablewright: str = "campaign"
    format: int = FORMAT
    game: str
    name: str
    records: PositiveInt


def _line(document: object) -> bytes:
    """In ASCII, which every editor and mail program leaves alone."""
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def exported(store: Store, campaign: archive.Outline) -> Iterator[bytes]:
    """The file's lines, for the campaign as it stood when it was outlined. Play may go on meanwhile."""
    heading = _line(Heading(game=campaign.game, name=campaign.name, records=campaign.records).model_dump())
    checksum = sha256(heading)
    yield heading
    for line in map(_line, archive.history(store, campaign)):
        checksum.update(line)
        yield line
    yield _line({"sha256": checksum.hexdigest()})


def imported(store: Store, file: Readable, name: str) -> Listing:
    """Add the file's campaign as a new one, if every line of it is sound."""
    lines = _lines(file, name)
    heading = _heading(next(lines, (0, ""))[1], name)
    audit = Audit(load_game(heading.game))
    listing = archive.add(store, heading.game, _history(heading, lines, audit, name))
    # The campaign is safe already, and a missed snapshot only makes it slower to open.
    with suppress(StorageError):
        store.snapshot(listing.id, audit.state)
    return listing


def copied(source: Store, campaign: str, store: Store) -> Listing:
    """Add a campaign from a backup as a new one. It goes through a file, and so through an import's checks."""
    with TemporaryFile() as file:
        file.writelines(exported(source, archive.outline(source, campaign)))
        file.seek(0)
        return imported(store, file, "That backup")


def _lines(file: Readable, name: str) -> Iterator[tuple[int, str]]:
    """Numbered, and without any blank lines that an editor has added."""
    start = file.peek(16)
    for mark, what in _OTHER_FILES.items():
        if start.startswith(mark):
            raise TablewrightError("unreadable", f"{name} {what}.")
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(file, "utf-16" if wide else "utf-8-sig", errors="replace")
    for number in count(1):
        if not (line := text.readline(MOST_LINE_BYTES + 1)):
            return
        if len(line) > MOST_LINE_BYTES:
            raise TablewrightError("too-large", f"{name}, line {number}, is longer than {MOST_LINE_BYTES:,} bytes.")
        if line := line.strip(" \t\n\x1a"):
            yield number, line


def _parsed(line: str) -> dict[str, Any]:
    try:
        document = json.loads(line)
        # Half a surrogate pair, or NaN, could be neither stored nor shown.
        json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise Refusal("malformed", "It is not a line of JSON.")
    return document


def _heading(line: str, name: str) -> Heading:
    try:
        document = _parsed(line)
    except Refusal:
        document = {}
    if document.get("tablewright") != "campaign":
        what = "is empty" if not line else "does not begin as an exported campaign does"
        raise TablewrightError("unreadable", f"{name} {what}. {_AFRESH}")
    if isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise TablewrightError("too-new", f"{name} was exported by a newer Tablewright. Upgrade to import it.")
    heading = validated(Heading, document, f"{name} has been edited or damaged. Its first line", strict=True)
    if heading.game not in game_ids():
        raise TablewrightError(
            "unknown-game", f"{name} is for the game {quoted(heading.game)}, which is not installed."
        )
    return heading


def _history(heading: Heading, lines: Iterator[tuple[int, str]], audit: Audit, name: str) -> Iterator[archive.Kept]:
    """Each record once it has passed. The end is reached only if the whole file has."""

    def cut_short(whole: int) -> TablewrightError:
        held = f"{whole:,} of its {counted(heading.records, 'record')}, and no checksum"
        return TablewrightError("truncated", f"{name} is cut short: it holds {held}. Copy or export it again.")

    def changed(cause: str) -> TablewrightError:
        return TablewrightError("edited", f"{name} has been edited or damaged. {cause} {_AFRESH}")

    # Of the lines as we would write them, so that a tool may change their spacing or their escapes.
    checksum = sha256(_line(heading.model_dump()))
    for position in range(1, heading.records + 2):
        number, line = next(lines, (0, ""))
        try:
            document = _parsed(line)
        except Refusal as fault:
            has_its_end = next(lines, None) or (position > heading.records and line.endswith("}"))
            raise changed(f"Line {number}: {fault}") if has_its_end else cut_short(position - 1) from None
        if position > heading.records:
            break
        try:
            audit.take(document)
        except Refusal as fault:
            if fault.code == "too-new":
                raise TablewrightError("too-new", f"{name}, line {number}: {fault} Upgrade to import it.") from None
            raise changed(f"Line {number}: {fault}") from None
        checksum.update(_line(document))
        yield document
    if document != {"sha256": checksum.hexdigest()}:
        raise changed("Its checksum does not match.")
    if extra := next(lines, None):
        raise changed(f"Line {extra[0]} comes after its end.")
    try:
        audit.finish()
    except Refusal as fault:
        raise changed(fault.message) from None
