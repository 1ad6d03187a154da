"""What an earlier version stored opens whole, and play goes on from it. `record.py` makes the fixtures."""

import json
import sqlite3
from contextlib import closing

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution
from tablewright.engine.prompts import exchanges
from tablewright.table.reports import view_report
from tests.saves.record import HERE, names_in_use
from tests.support.random_play import RandomPlayer
from tests.support.server import host_in

each_version = pytest.mark.parametrize("kept", sorted(HERE.glob("*.json")), ids=lambda path: path.stem)


def as_then(now, then):
    """Today's answer, less any keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@each_version
def test_saved_campaigns_open_as_they_were_and_play_on(kept, tmp_path):
    with closing(sqlite3.connect(tmp_path / "campaigns.db")) as database:
        database.executescript(kept.with_suffix(".sql").read_text(encoding="utf-8"))
    store = host_in(tmp_path).store
    for game, then in json.loads(kept.read_text(encoding="utf-8"))["views"].items():
        _, state = store.load(game)
        now = view_report(state.view("gm"))
        # A question may be reworded, so long as the same people are being asked.
        for view in (now, then):
            view["exchanges"] = [[prompt["id"] for prompt in each["prompts"]] for each in view["exchanges"]]
        assert as_then(now, then) == then
        assert store.log(game, state.view("gm").seat, 1, None)[0].text == "Scene 1"

        paused, player = exchanges(state.view("gm"))[0].id, RandomPlayer(1)
        while state.peek(paused):
            seat, _, command = player.next_command(state)
            body = {"id": f"later {state.position}", **command}
            state.apply(execution.execute(state, state.view(seat).seat, body, SeededDice(state.position)))


@each_version
def test_no_stored_or_published_name_has_gone(kept):
    then, now = json.loads(kept.read_text(encoding="utf-8")), names_in_use()
    del then["views"]
    gone = {name: set(parts.split()) - set(now.get(name, "").split()) for name, parts in then.items()}
    assert (then.keys() - now.keys(), {name: parts for name, parts in gone.items() if parts}) == (set(), {})
