"""A campaign that nobody is using leaves memory, and comes back as it was."""

import asyncio
import gc
import weakref

import pytest

from tablewright.table import open_tables
from tablewright.table.reports import offers_report, view_report
from tests.support.server import host_in
from tests.support.tables import say, until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def host(tmp_path, monkeypatch):
    monkeypatch.setattr(open_tables, "ROUND_SECONDS", 0.01)
    monkeypatch.setattr(open_tables, "IDLE_SECONDS", 0.03)
    host = host_in(tmp_path)
    # A server that is idle makes too little garbage for the collector to run.
    gc.disable()
    try:
        async with host.running():
            yield host
    finally:
        gc.enable()


async def all_that_is_shown(table, seat):
    return view_report(table.view(seat)), offers_report(table.view(seat)), await table.log(seat, None, 1000)


async def test_an_idle_campaign_leaves_memory_in_mid_exchange_and_comes_back_whole(host):
    table, _ = await host.create("sotc", "Test")
    ann, token = await table.join("Ann")
    character = table.view(ann).figures()[0].id
    await table.send(ann, {"id": "take", "kind": "take-character", "character": character})
    roll = {"id": "roll", "kind": "sotc.roll", "character": character, "skill": "pilot", "difficulty": 8}
    answer = await table.send(ann, roll)
    campaign, state, before = table.id, weakref.ref(table.state), await all_that_is_shown(table, ann)
    assert before[0]["exchanges"]

    del table
    await until(lambda: state() is None)

    assert len(host.tables) == 0
    table, seat = await host.seat_with(campaign, token)
    assert await all_that_is_shown(table, seat) == before
    assert await table.send(ann, roll) == answer


async def test_a_campaign_stays_while_someone_listens_and_is_never_open_twice(host):
    table, _ = await host.create("sotc", "Test")
    campaign, feed = table.id, table.follow(table.gm, None, asyncio.Event())
    await anext(feed)
    del table
    await asyncio.sleep(0.1)

    table = await host.table(campaign)
    await table.send(table.gm, say("Still there?"))
    assert "Still there?" in (await asyncio.wait_for(anext(feed), 30))[0]

    del table
    await feed.aclose()
    await until(lambda: len(host.tables) == 0)
