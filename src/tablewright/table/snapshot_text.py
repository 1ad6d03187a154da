"""A campaign's state as one text."""

import json
from zlib import crc32

from tablewright.engine.entities import Stored
from tablewright.engine.records import FORMAT
from tablewright.engine.state import State
from tablewright.table.rows import readable

_SEAL = ', "crc": '


def write(state: State) -> str:
    undoable = [record.position for record in state.undoable]
    text = json.dumps({"format": FORMAT, "entities": list(state.stored.values()), "undoable": undoable})
    return _sealed(text.removesuffix("}"), state.position)


def _sealed(opening: str, position: int) -> str:
    """The last key is a checksum, since damage that leaves good JSON would otherwise become the campaign's state."""
    return f"{opening}{_SEAL}{crc32(opening.encode(), position)}}}"


def read(text: str, position: int) -> tuple[list[Stored], list[int]]:
    body = readable(text)
    # Version 0.1.0 wrote no checksum.
    if "crc" in body and text != _sealed(text.rpartition(_SEAL)[0], position):
        raise ValueError("The checksum does not match")
    return body["entities"], body["undoable"]
