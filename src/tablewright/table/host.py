"""All the campaigns of one server, and the keys to them."""

import asyncio
import os
import secrets
from pathlib import Path

from tablewright.dice.sources import DiceSource, SystemDice
from tablewright.engine import founding
from tablewright.engine.game import load_game
from tablewright.engine.state import State
from tablewright.errors import Refusal
from tablewright.table.database import StorageError, file_url, open_database
from tablewright.table.live import LiveTable, new_id, new_token
from tablewright.table.store import Listing, Store


def same_secret(given: str, kept: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), kept.encode(errors="replace"))


class Host:
    """Whoever holds `key` may start campaigns, and take the GM's seat at any of them."""

    def __init__(self, store: Store, key: str, dice: DiceSource | None = None) -> None:
        self.store = store
        self.key = key
        self._dice = dice or SystemDice()
        self._tables: dict[str, LiveTable] = {}

    async def create(self, game: str, name: object) -> tuple[LiveTable, str]:
        """Start a campaign. Returns its table and the GM's token."""
        state, token = State(load_game(game), salt=new_token()), new_token()
        first = founding.found(state, new_id(), name)
        state.apply(first)
        listing = Listing(new_id(), game, state.salt, secrets.token_urlsafe(12), state.view(first.seat).campaign.name)
        await asyncio.to_thread(self.store.create, listing, first, token)
        return self._tables.setdefault(listing.id, LiveTable(self.store, listing, state, self._dice)), token

    async def table(self, campaign: str) -> LiveTable:
        if campaign not in self._tables:
            listing, state = await asyncio.to_thread(self.store.load, campaign)
            self._tables.setdefault(campaign, LiveTable(self.store, listing, state, self._dice))
        return self._tables[campaign]

    async def seat_with(self, campaign: str, token: str) -> tuple[LiveTable, str]:
        seat = await asyncio.to_thread(self.store.seat_with, campaign, token)
        if seat is None:
            raise Refusal("unauthorized", "That token does not open a seat at this table.")
        return await self.table(campaign), seat

    async def admit_gm(self, campaign: str) -> tuple[str, str]:
        """The GM's seat, and a further token for it."""
        seat, token = (await self.table(campaign)).gm, new_token()
        await asyncio.to_thread(self.store.add_token, campaign, seat, token)
        return seat, token


def open_host(folder: Path, database: str | None = None) -> Host:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = os.environ.get("TABLEWRIGHT_HOST_KEY") or _kept_key(folder / "host-key")
    except OSError as error:
        raise StorageError("storage", f"The data folder {folder} cannot be used: {error.strerror}.") from error
    return Host(Store(open_database(database or file_url(folder / "campaigns.db"))), key)


def _kept_key(file: Path) -> str:
    """The key is kept readable, unlike seats' tokens, because each start puts it in the link that it prints."""
    file.touch(mode=0o600)
    if not (key := file.read_text(errors="replace").strip()):
        key = new_token()
        file.write_text(key + "\n")
    return key
