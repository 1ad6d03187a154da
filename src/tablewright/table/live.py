"""A stored campaign in play: one command at a time, committed before anyone hears of it."""

import asyncio
import hmac
import secrets
from collections import Counter, deque
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from tablewright.dice.sources import DiceSource, GivenDice
from tablewright.engine import admission, execution, founding
from tablewright.engine.common.evenings import RaisePause
from tablewright.engine.common.seats import RemoveSeat
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.records import Entry, Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.table.database import StorageError
from tablewright.table.recent import RecentLog
from tablewright.table.reports import Receipt
from tablewright.table.rows import REVOKE, Write, hashed
from tablewright.table.store import Listing, Overtaken, Store
from tablewright.table.writer import Writer

SNAPSHOT_EVERY = 200
LOG_PAGE = 200
IDS_REMEMBERED = 32

Rule = Callable[[Draft], None]


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def no_such_token() -> Refusal:
    return Refusal("unauthorized", "That token does not open a seat at this table.")


class LiveTable:
    """State, tokens and the end of the log are in memory, so the one thing that a command waits for is its commit."""

    def __init__(self, store: Store, writer: Writer, listing: Listing, state: State, dice: DiceSource) -> None:
        self.id = listing.id
        self._first_invite = listing.invite
        self.gm: str = state.stored["campaign"]["gm"]
        self.state = state
        self.revocations: Counter[str] = Counter()
        """How often each seat's tokens have been ended. Whoever came in under a lower count is no longer let in."""
        self._store = store
        self._writer = writer
        self._dice = dice
        self._turn = asyncio.Lock()
        self._followers: set[asyncio.Event] = set()
        self._recent = RecentLog(state.position)
        self._answered: deque[tuple[str, str]] = deque(maxlen=IDS_REMEMBERED)
        self._seats_by_token: dict[str, str] = {}

    @property
    def invite(self) -> str:
        replaced = self.state.stored.get("invitations", {}).get("replaced")
        return self.salted(f"invitation {replaced} {self._first_invite}")[:24] if replaced else self._first_invite

    def salted(self, text: str) -> str:
        """The same on every server, and beyond anyone who has not got the campaign's own record."""
        return hmac.new(self.state.salt.encode(), text.encode(errors="replace"), "sha256").hexdigest()

    def view(self, seat: str) -> View:
        return self.state.view(seat)

    async def send(
        self, seat: str, body: admission.Body, revocations: int | None = None, rule: Rule | None = None
    ) -> Receipt:
        """Run and store a command, unless the seat has sent this id before.

        `revocations` is the seat's count when its token was checked, if there has been any waiting since.
        A `rule` stands in for the command, where the server has to do part of the work first.
        """
        id = admission.command_id(body)
        author, kept = seat, id
        if body.get("kind") == RaisePause.kind:
            # Stored as the GM's, so that not even an export says who asked.
            author, kept = self.gm, self.salted(f"{seat} {id}")
        admitted = self.revocations[seat] if revocations is None else revocations

        def make() -> Record:
            if self.revocations[seat] != admitted:
                raise no_such_token()
            if rule:
                sent = {key: value for key, value in body.items() if key != "id"}
                return execution.run(self.state, self._seat(seat), id, sent, rule, self._dice, undoable=True)
            if author != seat:
                admission.admit(self.view(seat), body)
            return execution.execute(self.state, self._seat(author), {**body, "id": kept}, self._dice)

        record = await asyncio.shield(self._commit(author, kept, make))
        if self.revocations[seat] != admitted:
            raise no_such_token()
        return Receipt(id=id, entries=record.entries_for(self._seat(seat)))

    async def join(self, name: object, role: founding.Guest = "player") -> tuple[str, str]:
        """Seat a player. Returns the seat's id and its token."""
        seat, token = new_id(), new_token()
        await asyncio.shield(self._commit(seat, "", lambda: founding.join(self.state, seat, name, role), token))
        return seat, token

    async def revoke(self, seat: str) -> None:
        id = new_id()

        def make() -> Record:
            return execution.run(self.state, self._seat(seat), id, {"kind": REVOKE}, lambda _: None, GivenDice([]))

        await asyncio.shield(self._commit(seat, id, make))

    def remembered(self, token: str) -> str | None:
        """The seat of a token that has been let in before, and not revoked since."""
        return self._seats_by_token.get(hashed(token))

    async def seat_with(self, token: str) -> str:
        # In the table's turn, so that no revocation falls between reading the token and remembering it.
        async with self._turn:
            await self._catch_up()
            seat = await asyncio.to_thread(self._store.seat_with, self.id, token)
            if seat is None or self._seat(seat).removed:
                raise no_such_token()
            self._seats_by_token[hashed(token)] = seat
            return seat

    async def log(self, seat: str, cursor: str | None, limit: int, *, backwards: bool = False) -> list[Entry]:
        reader = self._seat(seat)
        if (lines := self._recent.page(reader, cursor, limit, backwards=backwards)) is not None:
            return [Entry.model_validate_json(text) for _, text in lines]
        return await asyncio.to_thread(self._store.log, self.id, reader, limit, cursor, backwards=backwards)

    async def follow(self, seat: str, cursor: str | None, wake: asyncio.Event) -> AsyncGenerator[list[str], None]:
        """The JSON of the seat's entries after `cursor`: at once, and then after each commit or whenever `wake` is set.

        Nothing is queued for a follower. It keeps its own place in the log, and reads on from memory or, if that has
        moved past it, from the store. So nothing is missed or repeated, and a slow reader holds up nobody.
        """
        reader, admitted, position = self._seat(seat), self.revocations[seat], -1
        self._followers.add(wake)
        try:
            if self._store.shared:
                # The cursor may have come from a server that is ahead of this one.
                await self.catch_up()
            while True:
                wake.clear()
                now = self.state.position
                lines = self._recent.since(reader, position)
                if lines is None:
                    lines = await self._page(reader, cursor, now)
                if self.revocations[seat] != admitted:
                    raise no_such_token()
                cursor = lines[-1][0] if lines else cursor
                yield [text for _, text in lines]
                if len(lines) < LOG_PAGE:
                    position = now
                    await wake.wait()
        finally:
            self._followers.discard(wake)

    async def _page(self, reader: Seat, cursor: str | None, until: int) -> list[tuple[str, str]]:
        if (lines := self._recent.page(reader, cursor, LOG_PAGE, backwards=False)) is not None:
            return lines
        entries = await asyncio.to_thread(self._store.log, self.id, reader, LOG_PAGE, cursor, until=until)
        return [(entry.id, entry.model_dump_json()) for entry in entries]

    async def catch_up(self, position: int | None = None) -> None:
        """Take in what other servers have stored, unless this one has already got as far as `position`."""
        async with self._turn:
            if position is None or position > self.state.position:
                await self._catch_up()

    def _seat(self, seat: str) -> Seat:
        return self.view(seat).seat

    async def _commit(self, seat: str, id: str, make: Callable[[], Record], token: str | None = None) -> Record:
        """Callers shield this: a client that hangs up must not part the store from the state in memory.

        An id is looked up only when there is reason to: it is a recent one, the command is refused, or the unique keys
        turn it away. A repeat may thus run on a draft, but only its first run is ever stored or shown.
        """
        async with self._turn:
            if (seat, id) in self._answered and (first := await self._earlier(seat, id)):
                return first
            while True:
                position = self.state.position
                try:
                    record = make()
                    await self._writer.append(Write(self.id, record, token))
                except StorageError:
                    raise
                except Exception as error:
                    if first := await self._earlier(seat, id):
                        return first
                    if self.state.position > position:
                        continue
                    if isinstance(error, Overtaken):
                        problem = "The campaign database turned down a record that it should have taken."
                        raise StorageError("storage", problem) from None
                    raise
                self._apply(record)
                if record.position % SNAPSHOT_EVERY == 0:
                    # The command is safe already, and a missed snapshot only makes the next load longer.
                    with suppress(StorageError):
                        await self._writer.between_commits(lambda: self._store.snapshot(self.id, self.state))
                return record

    async def _earlier(self, seat: str, id: str) -> Record | None:
        """The first record under this id, if there is one. The table is brought up to date in the same trip."""
        position = self.state.position
        first, missed = await asyncio.to_thread(
            lambda: (self._store.earlier(self.id, seat, id), self._store.since(self.id, position))
        )
        for record in missed:
            self._apply(record)
        return first

    async def _catch_up(self) -> None:
        for record in await asyncio.to_thread(self._store.since, self.id, self.state.position):
            self._apply(record)

    def _apply(self, record: Record) -> None:
        self.state.apply(record)
        self._recent.add(record)
        self._answered.append((record.seat, record.command_id))
        if record.command.get("kind") in (REVOKE, RemoveSeat.kind):
            ended = record.command.get("seat", record.seat)
            self.revocations[ended] += 1
            self._seats_by_token = {key: seat for key, seat in self._seats_by_token.items() if seat != ended}
        for wake in self._followers:
            wake.set()
