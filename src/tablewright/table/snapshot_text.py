"""A campaign's state as one text."""

import json

from tablewright.engine.entities import Stored
from tablewright.engine.records import FORMAT
from tablewright.engine.state import State
from tablewright.table.rows import readable


def write(state: State) -> str:
    undoable = [record.position for record in state.undoable]
    return json.dumps({"format": FORMAT, "entities": list(state.stored.values()), "undoable": undoable})


def read(text: str) -> tuple[list[Stored], list[int]]:
    body = readable(text)
    return body["entities"], body["undoable"]
