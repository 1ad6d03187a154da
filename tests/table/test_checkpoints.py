"""SQLite's write-ahead log is folded into the database a little at a time, by the writer alone."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from tablewright.table.database import file_url, storage_errors
from tablewright.table.writer import CHECKPOINT_IF_IDLE
from tests.support.tables import said, say

pytestmark = pytest.mark.anyio


@pytest.fixture
def file(tmp_path):
    return tmp_path / "campaigns.db"


@pytest.fixture
def database(file):
    return file_url(file)


def records_without_the_log(file):
    with closing(sqlite3.connect(shutil.copy(file, file.with_name("alone.db")))) as alone:
        return alone.execute("SELECT count(*) FROM records").fetchone()[0]


async def chat(table, times):
    lines = [f"Line {number}" for number in range(times)]
    for line in lines:
        await table.send(table.gm, say(line.replace(" ", "-"), line))
    return lines


async def test_the_database_keeps_up_with_play(new_host, file):
    table, _ = await new_host().create("sotc", "Table")
    await chat(table, 3 * CHECKPOINT_IF_IDLE + 1)
    assert records_without_the_log(file) == 1 + 3 * CHECKPOINT_IF_IDLE


async def test_no_other_connection_makes_a_checkpoint(new_host, file):
    host = new_host()
    table, _ = await host.create("sotc", "Table")
    host.store.checkpoint()
    before = file.read_bytes()
    # Twice what SQLite would let gather by itself.
    fill = "INSERT INTO snapshots VALUES (?, 1, zeroblob(8000000))"
    new_host().store.run(lambda connection: connection.exec_driver_sql(fill, (table.id,)))
    assert file.read_bytes() == before


async def test_a_failed_checkpoint_loses_nothing_and_stops_nobody(new_host, monkeypatch):
    host, tries = new_host(), []

    def on_a_full_disk():
        tries.append(table.state.position)
        with storage_errors():
            raise OperationalError("", None, sqlite3.OperationalError("database or disk is full"))

    monkeypatch.setattr(host.store, "checkpoint", on_a_full_disk)
    table, _ = await host.create("sotc", "Table")
    lines = await chat(table, 2 * CHECKPOINT_IF_IDLE + 1)
    assert len(tries) == 2
    assert await said(await new_host().table(table.id)) == lines
