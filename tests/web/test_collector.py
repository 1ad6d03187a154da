import asyncio
import gc
import weakref

from tablewright.web.collector import Sweeping


class Knot:
    def __init__(self):
        self.end = self


def test_the_cycles_that_a_request_leaves_are_freed_as_it_ends():
    left = []

    async def app(*_):
        left.append(weakref.ref(Knot()))

    async def left_behind_by(app):
        await app({"type": "http"}, None, None)
        return left.pop()()

    gc.disable()
    try:
        assert asyncio.run(left_behind_by(app)) is not None
        assert asyncio.run(left_behind_by(Sweeping(app))) is None
    finally:
        gc.enable()
