"""Several servers on one PostgreSQL."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tablewright.errors import Refusal
from tablewright.table import open_tables, postgres, store
from tablewright.table.database import StorageError
from tests.support.api import Client, new_campaign
from tests.support.command_line import serving, tablewright
from tests.support.postgresql import PASSWORD
from tests.support.server import HOST_KEY
from tests.support.tables import said, say, until

pytestmark = pytest.mark.anyio


@pytest.fixture
def database(cluster):
    return cluster.new_database()


@pytest.fixture
def round_seconds():
    """So long that only a notice, or the listener's reconnecting, can bring news."""
    return 3600


@pytest.fixture
async def hosts(new_host, round_seconds, monkeypatch):
    monkeypatch.setattr(open_tables, "ROUND_SECONDS", round_seconds)
    monkeypatch.setattr(postgres, "RECONNECT_SECONDS", 0.02)
    one, other = new_host(), new_host()
    async with one.running(), other.running():
        yield one, other


@pytest.fixture
async def tables(hosts):
    """One campaign, open on both servers."""
    here, _ = await hosts[0].create("sotc", "Test")
    return here, await hosts[1].table(here.id)


async def level(here, there):
    await until(lambda: there.state.position == here.state.position)
    assert there.state.stored == here.state.stored


def test_two_players_on_two_servers_play_on_when_one_is_killed(database, tmp_path):
    def start():
        program, options = [sys.executable, "-m", "tablewright"], ["--data", "data", "--database", database]
        return running.enter_context(serving(program, tmp_path, *options, TABLEWRIGHT_HOST_KEY=HOST_KEY))

    with ExitStack() as running, ThreadPoolExecutor() as threads:
        # They start together on an empty database, so they race to migrate it too.
        (doomed, one, _), (_, other, _) = [each.result() for each in (threads.submit(start), threads.submit(start))]
        gm = new_campaign(one, HOST_KEY)
        ann, bo = gm.add_seat("Ann"), Client(gm.url.replace(one, other), gm.add_seat("Bo").token)
        with ann.follow() as ann_hears, bo.follow() as bo_hears:
            bo.send(say("Bo is here"))
            last_heard = ann_hears.up_to("Bo is here")[-1]
            ann.send(ann.offer("take-character"))
            roll = {"id": "roll", **ann.offer("sotc.roll"), "skill": "pilot", "difficulty": 8}
            rolled, goodbye = ann.send(roll), ann.send(say("Goodbye"))
            doomed.kill()
            doomed.wait()

            bo.send(say("Still here"))
            ann = Client(bo.url, ann.token)
            assert [ann.send(roll), ann.send(say("Goodbye"))] == [rolled, goodbye]
            ann.send(ann.offer("answer"))
            ann.send(say("Back again"))
            log = bo.get("log").json()["entries"]
            assert bo_hears.up_to("Back again") == log
        with ann.follow(after=last_heard["id"]) as ann_hears:
            assert ann_hears.up_to("Back again") == log[log.index(last_heard) + 1 :]
    assert [entry["text"] for entry in log if entry["kind"] == "said"] == [
        "Bo is here",
        "Goodbye",
        "Still here",
        "Back again",
    ]


async def test_a_notice_brings_each_commit_to_the_other_server(tables):
    for number in range(4):
        here, there = tables[number % 2], tables[1 - number % 2]
        await here.send(here.gm, {"id": str(number), "kind": "end-scene"})
        await level(here, there)


@pytest.mark.parametrize("round_seconds", [0.05])
async def test_a_missed_notice_is_made_good(tables, monkeypatch):
    here, there = tables
    monkeypatch.setattr(postgres, "announce", lambda *_: None)
    for text in ("One", "Two"):
        await here.send(here.gm, say(text))
        await level(here, there)
    assert await said(there) == ["One", "Two"]


async def test_a_command_outlasts_a_database_restart_and_the_other_server_catches_up(cluster, tables, monkeypatch):
    here, there = tables
    monkeypatch.setattr(store, "PATIENCE_SECONDS", 60)
    await here.send(here.gm, say("Before"))
    await level(here, there)
    with monkeypatch.context() as unannounced:
        unannounced.setattr(postgres, "announce", lambda *_: None)
        await here.send(here.gm, say("Unannounced"))
    with cluster.stopped():
        pass
    await level(here, there)

    with cluster.stopped():
        sending = asyncio.create_task(here.send(here.gm, say("During")))
        await asyncio.sleep(0.2)
        assert not sending.done()
    await sending
    await level(here, there)
    assert await said(there) == ["Before", "Unannounced", "During"]


async def test_a_database_that_stays_away_is_reported_and_nothing_is_half_done(cluster, tables, monkeypatch):
    here, there = tables
    with cluster.stopped(), monkeypatch.context() as impatient:
        impatient.setattr(store, "PATIENCE_SECONDS", 0.15)
        with pytest.raises(StorageError, match="Check that PostgreSQL is running"):
            await here.send(here.gm, say("Hello"))
    assert await said(here) == []
    await here.send(here.gm, say("Hello"))
    await level(here, there)


async def test_a_commit_whose_answer_was_lost_is_not_made_twice(hosts, tables, monkeypatch):
    import psycopg

    here, dialect = tables[0], hosts[0].store.engine.dialect

    def commit_and_hang_up(connection):
        wrote = connection.execute("SELECT pg_current_xact_id_if_assigned()").fetchone()[0]
        connection.commit()
        if wrote and not cut_off:
            cut_off.append(True)
            raise psycopg.OperationalError("server closed the connection unexpectedly")

    cut_off = []
    monkeypatch.setattr(dialect, "do_commit", commit_and_hang_up)
    answer = await here.send(here.gm, say("Once"))
    assert cut_off
    assert [entry.text for entry in answer.entries] == await said(here) == ["Once"]


@pytest.mark.parametrize("announced", [True, False])
async def test_a_new_seat_and_a_revoked_token_reach_the_other_server(hosts, tables, monkeypatch, announced):
    here, there = tables
    if not announced:
        monkeypatch.setattr(postgres, "announce", lambda *_: None)
    ann, token = await here.join("Ann")
    assert await hosts[1].seat_with(here.id, token) == (there, ann)
    feed = there.follow(ann, None, asyncio.Event())
    await anext(feed)

    await hosts[0].revoke(here.id, ann)

    if announced:
        await level(here, there)
    for shut_out in (there.send(ann, say("Late"), revocations=0), hosts[1].seat_with(here.id, token), anext(feed)):
        with pytest.raises(Refusal, match="does not open a seat"):
            await shut_out
    assert await said(there) == []


def refused_start(folder, database):
    outcome = tablewright("serve --port 0 --no-browser --data", folder, "--database", database)
    assert PASSWORD not in outcome.err
    return outcome


def test_a_database_that_cannot_be_used_is_explained_without_its_password(cluster, database, tmp_path):
    cluster.run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    addresses = {
        f"postgresql://host:{PASSWORD}@/test?host={tmp_path}": "Check that PostgreSQL is running",
        cluster.url("postgres", f"not-{PASSWORD}"): "password authentication failed",
        cluster.url("missing"): 'database "missing" does not exist',
        cluster.url("postgres", f"a@{PASSWORD}"): "write any @ in the password as %40",
        cluster.url("latin"): "ENCODING 'UTF8'",
        f"{database}&colour=red": 'invalid connection option "colour"',
        database.replace("postgresql:", "mysql:"): "Give the database as a URL",
    }
    for address, saying in addresses.items():
        assert (outcome := refused_start(tmp_path, address)).is_refused(saying), outcome.err


def test_without_the_extra_the_message_says_how_to_get_it(database, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert refused_start(tmp_path, database).is_refused("pip install '.[postgres]'")
