"""When the disk, the database or one campaign fails: a clear message, no harm, and play goes on afterwards."""

import socket
import sqlite3
from contextlib import closing

import httpx
import pytest

from tablewright.table import database, live
from tablewright.table.premises import Premises
from tests.keeping.folders import no_file_larger_than, said, scribble_on, send, sql, start
from tests.support.api import new_campaign
from tests.support.command_line import tablewright
from tests.support.server import HOST_KEY, host_in


def say(gm, text):
    return gm.post("commands", {"id": text, "kind": "say", "text": text})


def is_unavailable(answer, saying):
    assert answer.status_code == 503
    return saying in answer.json()["message"]


def home_page(server):
    with httpx.Client(follow_redirects=True) as browser:
        return browser.get(f"{server.url}/?key={HOST_KEY}").raise_for_status().text


def test_a_full_disk_turns_commands_away_until_there_is_room(server, tmp_path):
    gm = new_campaign(server.url, HOST_KEY)
    say(gm, "Before")
    with no_file_larger_than((tmp_path / "campaigns.db-wal").stat().st_size):
        assert is_unavailable(say(gm, "During"), "Check that the disk has room")
        assert gm.get("log").json()["entries"][-1]["text"] == "Before"
    assert say(gm, "During").is_success
    assert (said(tmp_path), sql(tmp_path, "PRAGMA integrity_check")) == (["Before", "During"], [("ok",)])


def test_a_locked_database_turns_commands_away_until_it_is_let_go(server, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    server.restart()
    gm = new_campaign(server.url, HOST_KEY)
    with closing(sqlite3.connect(tmp_path / "campaigns.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert is_unavailable(say(gm, "Hello"), "Another program has it locked")
    assert say(gm, "Hello").is_success
    assert said(tmp_path) == ["Hello"]


def test_a_damaged_database_is_named_as_such_and_left_as_it_is(server, tmp_path):
    start(tmp_path)
    server.stop()
    file = tmp_path / "campaigns.db"
    sql(tmp_path, "PRAGMA wal_checkpoint(TRUNCATE)")
    scribble_on(file)
    damaged = file.read_bytes()
    for line in ("campaign list", "campaign backup"):
        assert tablewright(f"{line} --data", tmp_path).is_refused("tablewright campaign restore")
    server.start()
    assert "It is damaged" in home_page(server)
    assert file.read_bytes() == damaged


def test_a_second_server_on_one_database_is_refused(tmp_path):
    """That a kill lets go of the lock is shown by every restart in `tests/soak`."""
    with Premises(tmp_path).hosting():
        assert tablewright("serve --data", tmp_path).is_refused("already running")
        by_url = f"sqlite:///{tmp_path}/other/../campaigns.db"
        assert tablewright("serve --database", by_url, "--data", tmp_path / "other").is_refused("already running")
        with Premises(tmp_path / "other").hosting() as other:
            assert other.store.listings() == []


def test_a_failed_start_leaves_nothing_in_the_way_of_the_next(tmp_path, monkeypatch):
    monkeypatch.delenv("TABLEWRIGHT_HOST_KEY", raising=False)
    for room in (0, 10, 5000, 40_000):
        with no_file_larger_than(room):
            assert tablewright("serve --data", tmp_path).is_refused("the disk has room")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert tablewright(f"serve --port {taken.getsockname()[1]} --data", tmp_path).is_refused("another --port")
    with Premises(tmp_path).hosting() as host:
        assert (host.store.listings(), len(host.key)) == ([], 43)


HARMS = [
    ("UPDATE records SET body = '{' WHERE position = 2 AND campaign = ?", "Record 2 of this campaign is damaged"),
    ("UPDATE records SET body = CAST(x'ff' AS TEXT) || body WHERE campaign = ?", "It is damaged"),
    ("UPDATE records SET body = replace(body, 'role', 'rule') WHERE campaign = ?", "is damaged"),
    ("UPDATE facts SET body = '[]' WHERE position = 2 AND campaign = ?", "Record 2 of this campaign is damaged"),
    ("DELETE FROM records WHERE position = 2 AND campaign = ?", "Record 2 of this campaign is damaged"),
    ("UPDATE records SET body = json_set(body, '$.format', 99) WHERE campaign = ?", "newer Tablewright"),
    ("UPDATE campaigns SET game = 'chess' WHERE id = ?", "“chess”, which is not installed"),
]


def test_campaigns_that_will_not_load_stop_nothing_else(server, tmp_path):
    sound = new_campaign(server.url, HOST_KEY)
    with httpx.Client(follow_redirects=True) as browser:
        for number, (harm, saying) in enumerate(HARMS):
            campaign = start(tmp_path, f"Unlucky {number}")
            send(tmp_path, campaign, "A secret", "Another")
            sql(tmp_path, harm, campaign)
            assert f"Unlucky {number}" in browser.get(f"{server.url}/?key={HOST_KEY}").text
            answer = browser.post(f"{server.url}/table/{campaign}")
            assert is_unavailable(answer, saying), harm
            assert "changes" not in answer.text
            assert say(sound, f"Hello {number}").is_success


@pytest.mark.parametrize(
    "harm",
    [
        "body = substr(body, 1, 200)",
        "body = CAST(x'ff' AS TEXT)",
        "body = '{}'",
        "body = replace(body, 'Odile', 'Odila')",
        "position = 99",
        "position = 2",
    ],
)
def test_a_damaged_snapshot_is_passed_over_for_the_records(harm, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "SNAPSHOT_EVERY", 3)
    campaign = start(tmp_path)
    send(tmp_path, campaign, *[{"kind": "end-scene"}] * 3)
    with closing(host_in(tmp_path).store) as store:
        _, sound = store.load(campaign)
        assert sql(tmp_path, f"UPDATE snapshots SET {harm} RETURNING 1") == [(1,)]
        _, state = store.load(campaign)
    assert (state.position, state.stored, state.undoable) == (4, sound.stored, sound.undoable)
