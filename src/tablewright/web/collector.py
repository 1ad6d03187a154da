"""Keeping Python's search for cyclic garbage from pausing the tables."""

import gc

from starlette.types import ASGIApp, Receive, Scope, Send

SEARCHES_TO_A_FULL_ONE = 50_000
"""A full search pauses everyone. It frees the kilobyte that asyncio leaves of each closed connection."""


def calm_the_collector() -> None:
    """The games and their catalogues last as long as the process, and other old objects are hardly ever garbage."""
    gc.freeze()
    gc.set_threshold(600, 2, SEARCHES_TO_A_FULL_ONE)


class Sweeping:
    """Searches the young objects after each request, when they are few and its garbage is all among them.

    Python's own trigger counts objects made less objects freed. Play replaces one with another, so thousands would
    gather unnoticed, and some command would wait several milliseconds for the search.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
        gc.collect(2 if gc.get_count()[2] >= SEARCHES_TO_A_FULL_ONE else 1)
