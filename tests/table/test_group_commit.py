"""Commands that wait together are stored together, and each still stands or falls alone."""

import asyncio
import threading

import pytest
from sqlalchemy import event

from tablewright.table.database import StorageError
from tablewright.table.reports import Receipt
from tests.support.tables import PATIENCE_SECONDS, said, say, until

pytestmark = pytest.mark.anyio


class SlowDisk:
    """Holds the host's next commit until it is released. `commits` has the number of records in each."""

    def __init__(self, store):
        self.busy, self.release, self.commits, self._pending = threading.Event(), threading.Event(), [], {}
        event.listen(store.engine, "after_cursor_execute", self._note)
        event.listen(store.engine, "commit", self._commit)

    def _note(self, connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO records"):
            self._pending[connection] = cursor.rowcount

    def _commit(self, connection):
        if records := self._pending.pop(connection, 0):
            self.busy.set()
            assert self.release.wait(PATIENCE_SECONDS)
            self.commits.append(records)


@pytest.fixture
def host(new_host):
    return new_host()


@pytest.fixture
async def tables(host):
    return [(await host.create("sotc", f"Table {number}"))[0] for number in range(6)]


@pytest.fixture
def disk(host, tables):
    disk = SlowDisk(host.store)
    yield disk
    disk.release.set()


async def pile_up(disk, tables):
    """A command from each table: the first is being committed, and the rest wait behind it."""
    sending = []
    for table in tables:
        sending.append(asyncio.create_task(table.send(table.gm, say(table.id))))
        await until(disk.busy.is_set)
    await asyncio.sleep(0.02)
    return sending


async def stored(host, tables):
    return [await said(await host.table(table.id)) for table in tables]


async def test_nobody_hears_of_a_command_until_its_group_is_stored(new_host, tables, disk):
    feed = tables[0].follow(tables[0].gm, None, asyncio.Event())
    await anext(feed)
    hearing, sending = asyncio.ensure_future(anext(feed)), await pile_up(disk, tables)

    assert not any(each.done() for each in (hearing, *sending))
    assert [await said(table) for table in tables] == [[]] * 6

    disk.release.set()
    await asyncio.gather(hearing, *sending)
    assert disk.commits == [1, 5]
    assert await stored(new_host(), tables) == [[table.id] for table in tables]


async def test_a_record_that_lost_its_race_does_not_spoil_its_group(new_host, tables, disk):
    elsewhere = await new_host().table(tables[3].id)
    await elsewhere.send(elsewhere.gm, say("First"))
    sending = await pile_up(disk, tables)
    disk.release.set()
    await asyncio.gather(*sending)
    assert await stored(new_host(), tables) == [["First"] * (table is tables[3]) + [table.id] for table in tables]


async def test_a_record_that_the_database_turns_down_fails_alone(new_host, host, tables, disk):
    for name in ("tokens", "facts", "records", "campaigns"):
        vanish = f"DELETE FROM {name} WHERE {'id' if name == 'campaigns' else 'campaign'} = '{tables[3].id}'"
        host.store.run(lambda connection, vanish=vanish: connection.exec_driver_sql(vanish))
    sending = await pile_up(disk, tables)
    disk.release.set()
    answers = await asyncio.gather(*sending, return_exceptions=True)

    assert [type(answer) for answer in answers] == [Receipt, Receipt, Receipt, StorageError, Receipt, Receipt]
    assert await said(tables.pop(3)) == []
    assert await stored(new_host(), tables) == [[table.id] for table in tables]


async def test_a_sender_that_hangs_up_leaves_memory_and_the_store_in_step(new_host, tables, disk):
    sending = await pile_up(disk, tables[:2])
    for each in sending:
        each.cancel()
    disk.release.set()
    for table in tables[:2]:
        await table.send(table.gm, say("Next"))
        assert [await said(table)] == await stored(new_host(), [table]) == [[table.id, "Next"]]
