"""A campaign's state as one text.

Entities of a kind are mostly alike, so the first is written out as a pattern and the others give only what differs.
That halves the time that a large campaign takes to open. Format 1 had every entity whole.
"""

from typing import Any
from zlib import crc32

from pydantic_core import to_json

from tablewright.engine.entities import Stored
from tablewright.engine.state import State
from tablewright.table.rows import readable

FORMAT = 2
_SEAL = b', "crc": '


def write(state: State) -> str:
    """The last key is a checksum, since damage that leaves good JSON would otherwise become the campaign's state."""
    patterns: dict[tuple[str, ...], tuple[int, Stored]] = {}
    follows, differences = [], []
    for entity in state.stored.values():
        number, pattern = patterns.setdefault((entity["kind"], *entity), (len(patterns), entity))
        follows.append(number)
        differences.append({key: value for key, value in entity.items() if not _same(value, pattern[key])})
    body = {
        "format": FORMAT,
        "patterns": [pattern for _, pattern in patterns.values()],
        "follows": follows,
        "differences": differences,
        "undoable": [record.position for record in state.undoable],
    }
    opening = to_json(body, ensure_ascii=True).removesuffix(b"}")
    return (b"%s%s%d}" % (opening, _SEAL, crc32(opening, state.position))).decode()


def _same(value: Any, other: Any) -> bool:
    """Stricter than `==`, for which True is 1 and a mapping's order does not count."""
    return type(value) is type(other) and not (value and isinstance(value, dict | list)) and value == other


def read(text: str, position: int) -> tuple[list[Stored], list[int]]:
    body, encoded = readable(text, FORMAT), text.encode()
    if body["format"] == 1:
        return body["entities"], body["undoable"]
    if body["crc"] != crc32(memoryview(encoded)[: encoded.rindex(_SEAL)], position):
        raise ValueError("The checksum does not match")
    patterns, rows = body["patterns"], zip(body["follows"], body["differences"], strict=True)
    return [patterns[number] | differences for number, differences in rows], body["undoable"]
