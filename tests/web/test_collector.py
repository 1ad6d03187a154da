import asyncio
import gc
import weakref

import pytest

from tablewright.web import collector
from tablewright.web.collector import Sweeping


class Knot:
    def __init__(self):
        self.end = self


@pytest.fixture(autouse=True)
def no_search_unless_asked():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def request(app):
    asyncio.run(app({"type": "http"}, None, None))


def test_the_cycles_that_a_request_leaves_are_freed_as_it_ends():
    left = []

    async def app(*_):
        left.append(weakref.ref(Knot()))

    request(app)
    assert left[0]() is not None
    request(Sweeping(app))
    assert [knot() for knot in left] == [None, None]


def test_a_cycle_that_outlived_its_request_is_freed_however_light_the_requests_are(monkeypatch):
    monkeypatch.setattr(collector, "SEARCHES_TO_A_FULL_ONE", 3)
    app, connection = Sweeping(lambda *_: asyncio.sleep(0)), Knot()
    request(app)
    left = weakref.ref(connection)
    del connection
    request(app)
    request(app)
    assert left() is not None
    request(app)
    assert left() is None
