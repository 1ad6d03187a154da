"""What is acknowledged is stored, once, whatever races or fails. On SQLite and on PostgreSQL alike."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution
from tablewright.errors import TablewrightError
from tablewright.table import archive, live
from tablewright.table.database import known_revisions
from tablewright.table.host import open_host
from tablewright.table.reports import view_report
from tablewright.table.schema import metadata
from tablewright.table.store import Overtaken
from tests.support.server import host_in
from tests.support.tables import said, say

pytestmark = pytest.mark.anyio


def run_sql(host, statement):
    host.store.run(lambda connection: connection.exec_driver_sql(statement))


@pytest.fixture
async def table(new_host):
    return (await new_host().create("sotc", "Test"))[0]


def test_the_migrations_make_the_schema_and_commits_reach_the_disk(new_host):
    store = new_host().store
    settings = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2}
    settings = {"SHOW synchronous_commit": "on"} if store.shared else settings
    with store.engine.connect() as connection:
        assert compare_metadata(migrated := MigrationContext.configure(connection), metadata) == []
        assert migrated.get_current_revision() == known_revisions()[0]
        assert {query: connection.exec_driver_sql(query).scalar() for query in settings} == settings


async def test_a_repeated_id_gets_the_first_answer_here_elsewhere_and_after_a_restart(new_host, table):
    behind = await new_host().table(table.id)
    first = await table.send(table.gm, say("a", "First"))
    restarted = await new_host().table(table.id)
    for each in (table, behind, restarted):
        assert await each.send(table.gm, say("a", "Second")) == first
        assert await each.send(table.gm, {"id": "a", "kind": "no such command"}) == first
        assert await said(each) == ["First"]


async def test_one_id_sent_to_two_servers_at_once_is_rolled_once(new_host, table):
    other, roll = await new_host().table(table.id), {"id": "a", "kind": "roll", "expression": "20d1000"}
    one, two = await asyncio.gather(table.send(table.gm, roll), other.send(table.gm, roll))
    assert one == two
    assert table.state.position == other.state.position == 2


async def test_commands_sent_at_once_are_all_kept_in_one_order(table):
    seats = [(await table.join(name))[0] for name in "ABCD"]
    await asyncio.gather(*(table.send(seat, say("same id", seat)) for seat in seats * 2))
    logs = [[entry.text for entry in await table.log(seat, None, 4, backwards=True)] for seat in seats]
    assert logs == [seats] * 4


async def test_of_two_writers_racing_for_a_position_exactly_one_gets_it(new_host, table):
    stores, seat = {"one": new_host().store, "other": new_host().store}, table.view(table.gm).seat
    records = {id: execution.execute(table.state, seat, say(id), SeededDice(0)) for id in stores}
    racing = [asyncio.to_thread(stores[id].append, table.id, records[id]) for id in stores]
    outcomes = dict(zip(stores, await asyncio.gather(*racing, return_exceptions=True), strict=True))

    (winner,) = [id for id, outcome in outcomes.items() if outcome is None]
    assert [type(outcome) for outcome in outcomes.values() if outcome] == [Overtaken]
    assert stores["one"].since(table.id, 1) == [records[winner]]


async def test_the_loser_of_a_race_runs_its_command_again_on_what_the_winner_left(new_host, table):
    other = await new_host().table(table.id)
    sending = [each.send(table.gm, {"id": str(n), "kind": "end-scene"}) for n, each in enumerate([table, other] * 5)]
    await asyncio.gather(*sending)
    assert (await new_host().table(table.id)).view(table.gm).campaign.scene == 11


async def test_a_command_that_cannot_be_stored_is_not_acknowledged_or_applied(new_host, table):
    rename = {"id": "a", "kind": "correct", "entity": "campaign", "value": "name", "to": "Renamed"}
    run_sql(new_host(), "ALTER TABLE campaigns RENAME COLUMN played TO broken")
    with pytest.raises(TablewrightError) as caught:
        await table.send(table.gm, rename)
    assert (caught.value.code, table.view(table.gm).campaign.name) == ("storage", "Test")

    run_sql(new_host(), "ALTER TABLE campaigns RENAME COLUMN broken TO played")
    await table.send(table.gm, rename)
    assert [listing.name for listing in new_host().store.listings()] == ["Renamed"]


async def test_undo_reaches_back_past_a_snapshot_and_a_restart(new_host, table, monkeypatch):
    monkeypatch.setattr(live, "SNAPSHOT_EVERY", 3)
    for scene in (2, 3, 4):
        await table.send(table.gm, {"id": f"scene {scene}", "kind": "end-scene"})
    table = await new_host().table(table.id)
    for scene in (3, 2, 1):
        await table.send(table.gm, {"id": f"undo {scene}", "kind": "undo"})
        assert table.view(table.gm).campaign.scene == scene


async def test_the_stored_log_pages_both_ways_and_keeps_its_secrets(new_host, table):
    ann, _ = await table.join("Ann")
    texts = ["100%s", "secret", "風 🎲 'quoted' \\", "last"]
    for text in texts:
        await table.send(table.gm, {**say(text), "audience": "gm" if text == "secret" else "all"})
    table = await new_host().table(table.id)
    page = await table.log(ann, None, 2, backwards=True)
    (before,) = await table.log(ann, page[0].id, 1, backwards=True)

    assert [entry.text for entry in (before, *page)] == ["100%s", "風 🎲 'quoted' \\", "last"]
    assert await table.log(ann, before.id, 9) == page
    assert await said(table) == texts


async def test_a_nul_where_an_id_belongs_is_refused_like_any_wrong_id(new_host, table):
    host = new_host()
    asking = [
        host.table("\0"),
        host.seat_with("\0", "\0"),
        table.log(table.gm, "\0", 9),
        table.send(table.gm, say("\0")),
    ]
    refusals = await asyncio.gather(*asking, return_exceptions=True)
    assert [refusal.code for refusal in refusals] == ["not-found", "unauthorized", "bad-cursor", "illegal-value"]


async def test_a_campaign_moves_in_from_a_file_database_and_out_again(new_host, tmp_path):
    (home := tmp_path / "home").mkdir()
    laptop, server = host_in(home), new_host()
    table, _ = await laptop.create("sotc", "Test")
    await table.send(table.gm, say("Hello"))
    history = list(archive.history(laptop.store, archive.outline(laptop.store, table.id)))

    moved = await server.table(archive.add(server.store, "sotc", history).id)

    assert view_report(moved.view(moved.gm)) == view_report(table.view(table.gm))
    assert list(archive.history(server.store, archive.outline(server.store, moved.id))) == history


@pytest.mark.parametrize(
    "from_the_future",
    [
        "UPDATE alembic_version SET version_num = '9999'",
        """UPDATE records SET body = replace(body, '"format":1,', '"format":99,')""",
    ],
    ids=["schema", "record"],
)
async def test_what_a_newer_version_saved_is_refused_plainly(new_host, table, from_the_future):
    run_sql(new_host(), from_the_future)
    with pytest.raises(TablewrightError, match="newer Tablewright"):
        await new_host().table(table.id)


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
