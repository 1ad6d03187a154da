"""Group commit: whatever has come in while the disk was busy is stored together, on a thread of its own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tablewright.table.database import StorageError
from tablewright.table.rows import Write
from tablewright.table.store import Store

BATCH = 256
CHECKPOINT_IF_IDLE, CHECKPOINT_IF_BUSY = 16, 512
"""After how many records. A small checkpoint, made once its senders have their answers, holds up hardly anyone."""


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._working: asyncio.Task[None] | None = None
        self._since_checkpoint = 0

    def append(self, write: Write) -> asyncio.Future[None]:
        """Done once the record is on disk. It fails, with `Overtaken` or a `StorageError`, for this record alone."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return stored

    async def between_commits(self, work: Callable[[], None]) -> None:
        """Other writing takes its turn on the same thread, since SQLite makes a second writer sleep and try again."""
        await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def close(self) -> None:
        self._thread.shutdown()

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:BATCH], self._waiting[BATCH:]
            try:
                failures = await loop.run_in_executor(self._thread, self._store.append_all, [w for w, _ in batch])
            except Exception as error:
                failures = [error] * len(batch)
            for (_, stored), failure in zip(batch, failures, strict=True):
                if stored.cancelled():
                    continue
                if failure:
                    stored.set_exception(failure)
                else:
                    stored.set_result(None)
            self._since_checkpoint += len(batch)
            if self._since_checkpoint >= (CHECKPOINT_IF_BUSY if self._waiting else CHECKPOINT_IF_IDLE):
                self._since_checkpoint = 0
                # The records are safe in the log whether this fails or the writer has just been closed.
                with suppress(StorageError, RuntimeError):
                    await self.between_commits(self._store.checkpoint)
