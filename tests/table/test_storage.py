"""What is acknowledged is on disk, once, whatever races or fails."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tablewright.errors import TablewrightError
from tablewright.table import live
from tablewright.table.database import file_url, open_database
from tablewright.table.host import open_host
from tablewright.table.schema import metadata
from tests.support.server import host_in

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def say(id, text="Hello"):
    return {"id": id, "kind": "say", "text": text}


async def said(table):
    return [entry.text for entry in await table.log(table.gm, None, 1000) if entry.kind == "said"]


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "campaigns.db")) as connection:
        connection.executescript(script)


@pytest.fixture
def campaign(tmp_path):
    table, _ = asyncio.run(host_in(tmp_path).create("sotc", "Test"))
    return table.id


def test_the_migrations_make_the_schema_and_commits_reach_the_disk(tmp_path):
    with open_database(file_url(tmp_path / "campaigns.db")).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


async def test_a_repeated_id_is_ignored_even_after_a_restart(tmp_path, campaign):
    table = await host_in(tmp_path).table(campaign)
    first = await table.send(table.gm, say("a", "First"))
    table = await host_in(tmp_path).table(campaign)
    assert await table.send(table.gm, say("a", "Second")) == first
    assert await said(table) == ["First"]


async def test_commands_sent_at_once_are_all_kept_in_one_order(tmp_path, campaign):
    table = await host_in(tmp_path).table(campaign)
    seats = [(await table.join(name))[0] for name in "ABCD"]
    await asyncio.gather(*(table.send(seat, say("same id", seat)) for seat in seats * 2))
    logs = [[entry.text for entry in await table.log(seat, None, 4, backwards=True)] for seat in seats]
    assert logs == [seats] * 4


async def test_two_servers_on_one_database_lose_nothing(tmp_path, campaign):
    one, other = await host_in(tmp_path).table(campaign), await host_in(tmp_path).table(campaign)
    await asyncio.gather(*(table.send(table.gm, say(str(n), str(n))) for n, table in enumerate([one, other] * 5)))
    await one.catch_up()
    assert sorted(await said(one)) == list("0123456789")


async def test_a_command_that_cannot_be_stored_is_not_acknowledged_or_applied(tmp_path, campaign):
    table = await host_in(tmp_path).table(campaign)
    rename = {"id": "a", "kind": "correct", "entity": "campaign", "value": "name", "to": "Renamed"}
    run_sql(tmp_path, "ALTER TABLE campaigns RENAME COLUMN played TO broken")
    with pytest.raises(TablewrightError) as caught:
        await table.send(table.gm, rename)
    assert (caught.value.code, table.view(table.gm).campaign.name) == ("storage", "Test")

    run_sql(tmp_path, "ALTER TABLE campaigns RENAME COLUMN broken TO played")
    await table.send(table.gm, rename)
    assert [listing.name for listing in host_in(tmp_path).store.listings()] == ["Renamed"]


async def test_undo_reaches_back_past_a_snapshot_and_a_restart(tmp_path, campaign, monkeypatch):
    monkeypatch.setattr(live, "SNAPSHOT_EVERY", 3)
    table = await host_in(tmp_path).table(campaign)
    for scene in (2, 3, 4):
        await table.send(table.gm, {"id": f"scene {scene}", "kind": "end-scene"})
    table = await host_in(tmp_path).table(campaign)
    for scene in (3, 2, 1):
        await table.send(table.gm, {"id": f"undo {scene}", "kind": "undo"})
        assert table.view(table.gm).campaign.scene == scene


@pytest.mark.parametrize(
    "from_the_future",
    ["UPDATE alembic_version SET version_num = '9999'", "UPDATE records SET body = json_set(body, '$.format', 99)"],
)
async def test_what_a_newer_version_saved_is_refused_plainly(tmp_path, campaign, from_the_future):
    run_sql(tmp_path, from_the_future)
    with pytest.raises(TablewrightError, match="newer Tablewright"):
        await host_in(tmp_path).table(campaign)


def test_a_file_that_is_no_database_is_named_as_such_and_left_alone(tmp_path):
    (tmp_path / "campaigns.db").write_text("Shopping list\n" * 100)
    with pytest.raises(TablewrightError, match="not a database"):
        open_host(tmp_path)
    assert (tmp_path / "campaigns.db").read_text() == "Shopping list\n" * 100


async def test_tokens_are_long_and_never_stored(tmp_path):
    table, gm_token = await host_in(tmp_path).create("sotc", "Test")
    _, token = await table.join("Ann")
    on_disk = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert all(len(each) >= 43 and each.encode() not in on_disk for each in (gm_token, token))


def test_the_host_key_is_made_once_unless_the_environment_gives_one(tmp_path, monkeypatch):
    monkeypatch.delenv("TABLEWRIGHT_HOST_KEY", raising=False)
    assert open_host(tmp_path).key == open_host(tmp_path).key != open_host(tmp_path / "other").key
    monkeypatch.setenv("TABLEWRIGHT_HOST_KEY", "given")
    assert open_host(tmp_path).key == "given"
