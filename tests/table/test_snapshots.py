"""A snapshot gives back exactly what went in."""

import json

from tablewright.engine.game import load_game
from tablewright.engine.state import State
from tablewright.table import snapshot_text


def test_entities_that_are_nearly_alike_come_back_each_as_it_was():
    values = [1, True, 1.0, 0, False, None, "", [], {}, {"a": 1, "b": 2}, {"b": 2, "a": 1}, [1], [True], "風\0"]
    for first in values:
        entities = [{"kind": "thing", "id": str(n), "value": value} for n, value in enumerate([first, *values])]
        entities.append({"kind": "thing", "id": "from before the field"})
        text = snapshot_text.write(State(load_game("sotc"), "", 7, entities))
        assert json.dumps(snapshot_text.read(text, 7)) == json.dumps([entities, []])


def test_the_first_format_is_still_read():
    entities = [{"kind": "thing", "id": "a"}]
    assert snapshot_text.read(json.dumps({"format": 1, "entities": entities, "undoable": [3]}), 7) == (entities, [3])
