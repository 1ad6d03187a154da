"""A stored campaign in play: one command at a time, committed before anyone hears of it."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager, suppress

from tablewright.dice.sources import DiceSource
from tablewright.engine import admission, execution, founding
from tablewright.engine.records import Entry, Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.table.database import StorageError
from tablewright.table.reports import Json, receipt
from tablewright.table.store import Listing, Overtaken, Store

SNAPSHOT_EVERY = 200
LOG_PAGE = 200


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(32)


class LiveTable:
    def __init__(self, store: Store, listing: Listing, state: State, dice: DiceSource) -> None:
        self.id = listing.id
        self.invite = listing.invite
        self.gm: str = state.stored["campaign"]["gm"]
        self.state = state
        self._store = store
        self._dice = dice
        self._turn = asyncio.Lock()
        self._followers: set[asyncio.Event] = set()

    def view(self, seat: str) -> View:
        return self.state.view(seat)

    async def send(self, seat: str, body: admission.Body) -> Json:
        """Run and store a command, unless the seat has sent this id before."""
        id = admission.command_id(body)

        def make() -> Record:
            return execution.execute(self.state, self.view(seat).seat, body, self._dice)

        record = await asyncio.shield(self._commit(seat, id, make))
        return receipt(record, self.view(seat).seat)

    async def join(self, name: object) -> tuple[str, str]:
        """Seat a player. Returns the seat's id and its token."""
        seat, token = new_id(), new_token()
        await asyncio.shield(self._commit(seat, "", lambda: founding.join(self.state, seat, name), token))
        return seat, token

    async def log(self, seat: str, cursor: str | None, limit: int, *, backwards: bool = False) -> list[Entry]:
        reader = self.view(seat).seat
        return await asyncio.to_thread(self._store.log, self.id, reader, limit, cursor, backwards=backwards)

    async def follow(self, seat: str, cursor: str | None, wake: asyncio.Event) -> AsyncGenerator[list[Entry], None]:
        """The seat's entries after `cursor`: at once, and then after each commit or whenever `wake` is set.

        Every follower reads the stored log from its own cursor. So catching up is the same as keeping up, nothing is
        missed or repeated, and a slow reader holds up nobody.
        """
        with self._waking(wake):
            while True:
                wake.clear()
                entries = await self.log(seat, cursor, LOG_PAGE)
                cursor = entries[-1].id if entries else cursor
                yield entries
                if len(entries) < LOG_PAGE:
                    await wake.wait()

    @contextmanager
    def _waking(self, wake: asyncio.Event) -> Iterator[None]:
        self._followers.add(wake)
        try:
            yield
        finally:
            self._followers.discard(wake)

    async def _commit(self, seat: str, id: str, make: Callable[[], Record], token: str | None = None) -> Record:
        """Callers shield this: a client that hangs up must not part the store from the state in memory."""
        async with self._turn:
            while not (record := await asyncio.to_thread(self._store.earlier, self.id, seat, id)):
                record = make()
                try:
                    await asyncio.to_thread(self._store.append, self.id, record, token)
                except Overtaken:
                    await self._catch_up()
                    continue
                self.state.apply(record)
                self._wake_followers()
                if record.position % SNAPSHOT_EVERY == 0:
                    # The command is safe already, and a missed snapshot only makes the next load longer.
                    with suppress(StorageError):
                        await asyncio.to_thread(self._store.snapshot, self.id, self.state)
                break
            if record.position > self.state.position:
                await self._catch_up()
            return record

    async def _catch_up(self) -> None:
        behind = self.state.position
        _, self.state = await asyncio.to_thread(self._store.load, self.id)
        if self.state.position == behind:
            raise StorageError("storage", "The campaign database turned down a record that it should have taken.")
        self._wake_followers()

    def _wake_followers(self) -> None:
        for wake in self._followers:
            wake.set()
