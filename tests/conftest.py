import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import PATIENCE_MS, Room
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium if there is one, and otherwise the one that Playwright installed."""
    installed = os.environ.get("TABLEWRIGHT_CHROMIUM") or shutil.which("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # The pages need nothing but loopback, so nothing else is given an address.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=installed, args=[offline])


@pytest.fixture
def room(browser, server):
    room = Room(browser, server)
    yield room
    for person in room.people:
        # pytest shows this only when the test has failed.
        print(f"--- {person.name} last saw:", person.page.locator("body").inner_text()[-1500:])
        person.context.close()
    assert [error for person in room.people for error in person.errors] == []
