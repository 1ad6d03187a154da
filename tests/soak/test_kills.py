"""A killed writer leaves whole commands, and every one that it acknowledged."""

import os
import signal
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import event

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution
from tests.soak.kills import soak
from tests.support.random_play import StoredGame
from tests.support.server import host_in

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="Each kill needs a process, which a fork makes quickly")


def test_a_few_kills_under_concurrent_writers(tmp_path):
    figures = soak(tmp_path, kills=3, games=["sotc", "dark"])
    assert (figures["kills"], figures["acknowledged"] >= 3) == (3, True)


def die_at(point, folder, record):
    """In a child: store the record, but be killed at the nth step of doing so. One step past the last is not killed."""
    steps = count(1)

    def step(*_):
        if next(steps) == point:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        store = host_in(folder).store
        for moment in ("before_cursor_execute", "commit"):
            event.listen(store.engine, moment, step)
        store.append("sotc", record)
        step()
    finally:
        os._exit(0)


def test_a_kill_at_each_step_of_a_commit_leaves_all_of_the_command_or_none(tmp_path):
    table = StoredGame("sotc", 0, tmp_path)
    table.store.close()
    gm = table.state.view("gm").seat
    rename = {"id": "a", "kind": "correct", "entity": "campaign", "value": "name", "to": "New"}
    record = execution.execute(table.state, gm, rename, SeededDice(0))

    found = []
    while not found or found[-1][0] != "New":
        if (child := os.fork()) == 0:
            die_at(len(found) + 1, tmp_path, record)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
        with closing(host_in(tmp_path).store) as store:
            listing, state = store.load("sotc")
            found.append((listing.name, state.view("gm").campaign.name, len(store.log("sotc", gm, 99, None))))
    *before, after = found
    assert len(before) >= 4
    assert set(before) == {("Random play", "Random play", after[2] - 1)}
    assert after[:2] == ("New", "New")
