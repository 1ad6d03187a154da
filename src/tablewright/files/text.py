"""Files as editors, spreadsheets and chats save them, turned into text."""

import codecs
import filecmp
import os
import re
from collections.abc import Iterable
from pathlib import Path

from tablewright.errors import TablewrightError

MOST_BYTES = 4_000_000


def unreadable(name: object, cause: str, line: int | None = None) -> TablewrightError:
    return TablewrightError("unreadable", f"{name}{f', line {line}' if line else ''}: {cause}.")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise unreadable(path, str(error.strerror)) from None


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def as_text(data: bytes, name: object) -> str:
    """With plain line ends, and without the code fence that a copy from a chat brings."""
    if len(data) > MOST_BYTES:
        raise TablewrightError("too-large", f"{name} is larger than {MOST_BYTES:,} bytes.")
    try:
        text = _decoded(data).removesuffix("\x1a")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise TablewrightError("unreadable", f"{name} is not text in UTF-8, UTF-16 or Windows-1252.")
    text = re.sub(r"\r+\n?", lambda ends: "\n" * (1 if ends[0].endswith("\n") else len(ends[0])), text)
    if text.lstrip().startswith("```"):
        text = re.sub(r"```\w*", "", text, count=1).rstrip().removesuffix("```")
    return text


def write_new(path: Path, content: bytes, *, replace: bool) -> None:
    write_pieces(path, [content], replace=replace)


def write_pieces(path: Path, pieces: Iterable[bytes], *, replace: bool) -> None:
    """All of it or nothing, and over an existing file only when told to."""
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                device.writelines(pieces)
            return
        partial = path.with_name(f".{path.name}.part")
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if path.is_file() and path.stat().st_size and not replace and not filecmp.cmp(path, partial, shallow=False):
                raise TablewrightError("exists", f"{path} exists already. Give --force to replace it.")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise TablewrightError("unwritable", f"{path} cannot be written: {error.strerror}.") from None
