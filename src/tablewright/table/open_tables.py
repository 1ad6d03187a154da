"""The campaigns that are in memory: keeping them level with other servers, and letting the idle ones go."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from tablewright.table.database import StorageError
from tablewright.table.live import LiveTable
from tablewright.table.store import Store

IDLE_SECONDS = 300.0
ROUND_SECONDS = 5.0


class OpenTables:
    """A table is held for a while after each use. After that it lasts only as long as a socket or a request holds it,
    and can still be found, so there are never two of one campaign.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._held: dict[str, tuple[LiveTable, float]] = {}
        self._catching_up: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._open)

    def get(self, campaign: str) -> LiveTable | None:
        if table := self._open.get(campaign):
            self._held[campaign] = table, time.monotonic()
        return table

    def keep(self, table: LiveTable) -> LiveTable:
        """This table, unless another request opened the same campaign first."""
        self._open.setdefault(table.id, table)
        return self.get(table.id) or table

    @asynccontextmanager
    async def tended(self) -> AsyncIterator[None]:
        loop, due = asyncio.get_running_loop(), asyncio.Event()

        def on_loop(call: Callable[..., None]) -> Callable[..., object]:
            return lambda *arguments: loop.call_soon_threadsafe(call, *arguments)

        listener = self._store.listen(on_loop(self._heard), on_loop(due.set)) if self._store.shared else None
        rounds = asyncio.create_task(self._do_rounds(due))
        try:
            yield
        finally:
            rounds.cancel()
            if listener:
                await asyncio.to_thread(listener.stop)

    async def _do_rounds(self, due: asyncio.Event) -> None:
        """Notices only make other servers' commits arrive sooner. Any that is missed is made good here."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS):
                    await due.wait()
            due.clear()
            idle_since = time.monotonic() - IDLE_SECONDS
            self._held = {id: held for id, held in self._held.items() if held[1] > idle_since}
            if self._store.shared and self._open:
                with suppress(StorageError):
                    for id, position in (await asyncio.to_thread(self._store.positions, list(self._open))).items():
                        self._heard(id, position)

    def _heard(self, campaign: str, position: int) -> None:
        if (table := self._open.get(campaign)) and position > table.state.position:
            task = asyncio.create_task(_catch_up(table, position))
            self._catching_up.add(task)
            task.add_done_callback(self._catching_up.discard)


async def _catch_up(table: LiveTable, position: int) -> None:
    with suppress(StorageError):
        await table.catch_up(position)
