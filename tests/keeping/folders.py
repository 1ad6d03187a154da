"""Data folders with campaigns in them, and ways to look inside."""

import asyncio
import io
import sqlite3
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest

from tablewright.files import campaigns
from tablewright.table import archive
from tablewright.table.store import Listing
from tests.support.server import host_in


def sql(folder, statement, *values, file="campaigns.db"):
    with closing(sqlite3.connect(folder / file, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def play(folder, work):
    async def run():
        async with (host := host_in(folder)).running():
            return await work(host)

    return asyncio.run(run())


def start(folder, name="Test", game="sotc"):
    """A new campaign's id."""
    return play(folder, lambda host: host.create(game, name))[0].id


def send(folder, campaign, *commands):
    """As the GM. Text is said in the chat."""

    async def work(host):
        table = await host.table(campaign)
        for command in commands:
            body = {"kind": "say", "text": command} if isinstance(command, str) else command
            await table.send(table.gm, {"id": str(uuid4()), **body})

    play(folder, work)


def said(folder, file="campaigns.db"):
    chat = "SELECT json_extract(body, '$.entry.text') FROM facts WHERE body LIKE '%\"said\"%' ORDER BY position"
    return [text for (text,) in sql(folder, chat, file=file)]


def export(store, campaign):
    return b"".join(campaigns.exported(store, archive.outline(store, campaign)))


def import_(store, content):
    return campaigns.imported(store, io.BufferedReader(io.BytesIO(content)), "The file").id


def keep(scene, store):
    """Store a scene that was played in memory. Returns the campaign's id."""
    first, *later = scene.script.records.values()
    store.create(Listing("kept", scene.script.state.game.id, "", "invite", "Kept"), first, "token")
    for record in later:
        store.append("kept", record)
    return "kept"


def move(scene, folder):
    """Store a scene, export it, import it on another server, and go on from what that one loads."""
    (folder / "away").mkdir()
    with closing(host_in(folder).store) as home, closing(host_in(folder / "away").store) as away:
        _, scene.script.state = away.load(import_(away, export(home, keep(scene, home))))


def scribble_on(file):
    """Overwrite every page of a database but the first few."""
    content = file.read_bytes()
    file.write_bytes(content[: 3 * 4096].ljust(len(content), b"\xa5"))


@contextmanager
def no_file_larger_than(size):
    """As good as a full disk, for this process alone. Python ignores the signal, so the write fails."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
