import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import Room, launch
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def room(browser, server):
    room = Room(browser, server)
    yield room
    for person in room.people:
        # pytest shows this only when the test has failed.
        print(f"--- {person.name} last saw:", person.page.locator("body").inner_text()[-1500:])
        person.context.close()
    assert [error for person in room.people for error in person.errors] == []
