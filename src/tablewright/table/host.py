"""All the campaigns of one server, and the keys to them."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tablewright.dice.sources import DiceSource, SystemDice
from tablewright.engine import founding
from tablewright.engine.game import load_game
from tablewright.engine.state import State
from tablewright.table.backups import Backups, failing_as
from tablewright.table.copies import put_in_place
from tablewright.table.database import file_url, open_database
from tablewright.table.live import LiveTable, new_id, new_token, no_such_token
from tablewright.table.open_tables import OpenTables
from tablewright.table.store import Listing, Store
from tablewright.table.writer import Writer


def same_secret(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), kept.encode(errors="replace"))


class Host:
    """Whoever holds `key` may start campaigns, and take the GM's seat at any of them."""

    def __init__(self, store: Store, key: str, dice: DiceSource | None = None) -> None:
        self.store = store
        self.key = key
        self.backups: Backups | None = None
        self.tables = OpenTables(store)
        self._dice = dice or SystemDice()
        self._writer = Writer(store)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """For as long as the server serves. The store is closed afterwards."""
        try:
            async with self.tables.tended():
                yield
        finally:
            self._writer.close()
            self.store.close()

    def dice_for(self, campaign: str) -> DiceSource:
        return self._dice

    async def create(self, game: str, name: object, *, empty: bool = False) -> tuple[LiveTable, str]:
        """Start a campaign, with the game's adventure or `empty`. Returns its table and the GM's token."""
        state, token = State(load_game(game), salt=new_token()), new_token()
        first = founding.found(state, new_id(), name, [] if empty else None)
        state.apply(first)
        listing = Listing(new_id(), game, state.salt, secrets.token_urlsafe(12), state.view(first.seat).campaign.name)
        await self._writer.between_commits(lambda: self.store.create(listing, first, token))
        return self._open(listing, state), token

    async def table(self, campaign: str) -> LiveTable:
        return self.tables.get(campaign) or self._open(*await asyncio.to_thread(self._load, campaign))

    def _load(self, campaign: str) -> tuple[Listing, State]:
        listing, state = self.store.load(campaign)
        state.game.catalogue.read_all()
        return listing, state

    def _open(self, listing: Listing, state: State) -> LiveTable:
        return self.tables.keep(LiveTable(self.store, self._writer, listing, state, self.dice_for(listing.id)))

    async def seat_with(self, campaign: str, token: str) -> tuple[LiveTable, str]:
        if (table := self.tables.get(campaign)) and (seat := table.remembered(token)):
            return table, seat
        # A stranger's request opens no campaign, and takes no table's turn.
        if await asyncio.to_thread(self.store.seat_with, campaign, token) is None:
            raise no_such_token()
        table = await self.table(campaign)
        return table, await table.seat_with(token)

    async def issue_token(self, campaign: str, seat: str, token: str = "") -> str:
        """A further token for a seat. Those that it has already go on working."""
        table, token = await self.table(campaign), token or new_token()
        await table.catch_up()
        table.view(seat)
        await self._writer.between_commits(lambda: self.store.add_token(campaign, seat, token))
        return token

    async def revoke(self, campaign: str, seat: str) -> None:
        """End all of a seat's tokens and close its sockets, on every server. The seat and its characters stay."""
        await (await self.table(campaign)).revoke(seat)

    async def admit_gm(self, campaign: str) -> tuple[str, str]:
        """The GM's seat, and a further token for it."""
        seat = (await self.table(campaign)).gm
        return seat, await self.issue_token(campaign, seat)


def open_host(folder: Path, database: str | None = None) -> Host:
    with failing_as(f"The data folder {folder} cannot be used"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = os.environ.get("TABLEWRIGHT_HOST_KEY") or _kept_key(folder / "host-key")
    return Host(Store(open_database(database or file_url(folder / "campaigns.db"))), key)


def _kept_key(file: Path) -> str:
    """The key is kept readable, unlike seats' tokens, because each start puts it in the link that it prints."""
    file.touch(mode=0o600)
    if not (key := file.read_text(errors="replace").strip()):
        key = new_token()
        # A full disk must not leave the first few letters to be taken for the key.
        partial = file.with_name(f".{file.name}.{os.getpid()}")
        try:
            partial.touch(mode=0o600)
            partial.write_text(key + "\n")
            put_in_place(partial, file)
        finally:
            partial.unlink(missing_ok=True)
    return key
