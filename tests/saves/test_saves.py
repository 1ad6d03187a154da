"""What an earlier version stored opens whole, and play goes on from it. `record.py` makes the fixtures."""

import json
import sqlite3
from contextlib import closing

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution
from tablewright.engine.prompts import exchanges
from tablewright.table.premises import Premises
from tablewright.table.reports import view_report
from tests.keeping.folders import export, import_
from tests.saves.record import HERE, names_in_use, read, write_with
from tests.support.random_play import RandomPlayer
from tests.support.server import host_in

each_version = pytest.mark.parametrize("kept", sorted(HERE.glob("*.json")), ids=lambda path: path.stem)


def each_file(ending):
    return pytest.mark.parametrize(
        "file", sorted(HERE.glob(f"*/*.{ending}")), ids=lambda f: f"{f.parent.name}/{f.name}"
    )


def as_then(now, then):
    """Today's answer, less any keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def views_in(kept):
    return json.loads(kept.read_text(encoding="utf-8"))["views"]


def is_as_it_was_and_plays_on(store, campaign, then):
    _, state = store.load(campaign)
    now = view_report(state.view("gm"))
    # A question may be reworded, so long as the same people are being asked.
    for view in (now, then):
        view["exchanges"] = [[prompt["id"] for prompt in each["prompts"]] for each in view["exchanges"]]
    assert as_then(now, then) == then
    assert store.log(campaign, state.view("gm").seat, 1, None)[0].text == "Scene 1"

    paused, player = exchanges(state.view("gm"))[0].id, RandomPlayer(1)
    while state.peek(paused):
        seat, _, command = player.next_command(state)
        body = {"id": f"later {state.position}", **command}
        record = execution.execute(state, state.view(seat).seat, body, SeededDice(state.position))
        store.append(campaign, record)
        state.apply(record)
    # An import replays every record, the old and the new, and takes no short cut through a snapshot.
    assert store.load(import_(store, export(store, campaign)))[1].stored == state.stored


@each_version
def test_saved_campaigns_open_as_they_were_and_play_on(kept, tmp_path):
    with closing(sqlite3.connect(tmp_path / "campaigns.db")) as database:
        database.executescript(kept.with_suffix(".sql").read_text(encoding="utf-8"))
    with Premises(tmp_path).hosting() as host:
        for game, then in views_in(kept).items():
            is_as_it_was_and_plays_on(host.store, game, then)


@each_file("campaign.jsonl")
def test_exported_campaigns_import_as_they_were_and_play_on(file, tmp_path):
    then = views_in(HERE / f"{file.parent.name}.json")[file.name.partition(".")[0]]
    with closing(host_in(tmp_path).store) as store:
        campaign = import_(store, file.read_bytes())
        assert export(store, campaign).splitlines() == file.read_bytes().splitlines()
        is_as_it_was_and_plays_on(store, campaign, then)


@each_file("character.yaml")
def test_character_files_come_in_whole(file, tmp_path):
    write_with("character export", file, to=tmp_path / "again.yaml")
    assert as_then(read(tmp_path / "again.yaml"), read(file)) == read(file)


@each_file("pack.yaml")
def test_packs_come_in_whole(file, tmp_path):
    write_with("pack import", file, to=tmp_path / "again.yaml")
    assert as_then(read(tmp_path / "again.yaml"), read(file)) == read(file)


@each_version
def test_no_stored_or_published_name_has_gone(kept):
    then, now = json.loads(kept.read_text(encoding="utf-8")), names_in_use()
    del then["views"]
    gone = {name: set(parts.split()) - set(now.get(name, "").split()) for name, parts in then.items()}
    assert (then.keys() - now.keys(), {name: parts for name, parts in gone.items() if parts}) == (set(), {})
