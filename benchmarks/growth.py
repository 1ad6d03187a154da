"""What a campaign's age and size cost: opening it, and the same evening's commands, in a young one and an old one."""

import asyncio
import gc
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.live.campaigns import Size, grow
from benchmarks.live.evenings import Move, record_moves, table_dice, token
from benchmarks.tables import figure, heading, row
from tablewright.engine.game import game_ids, load_game
from tablewright.table.database import file_url, open_database
from tablewright.table.host import Host
from tablewright.table.store import Store
from tablewright.web.collector import calm_the_collector

YOUNG, OLD = Size(entries=1_000, characters=10), Size(entries=int(os.environ.get("ENTRIES", 100_000)), characters=500)
MOVES, OPENING_EVERY, PAGE = 200, 10, 60
"""The moves span a whole interval between snapshots, so both the best and the worst time to open are sampled."""


class Visit:
    """One campaign's evening. Costs are processor time in ms, since the wait for the disk would hide a difference."""

    def __init__(self, store: Store, campaign: str) -> None:
        self._store, self._campaign, self._host = store, campaign, Host(store, "unused", table_dice())
        self.openings: list[float] = []
        self.commands: list[float] = []

    async def open(self) -> None:
        """As after a restart: the state, a token, and the last page of the log."""
        start = time.process_time()
        table, seat = await Host(self._store, "unused").seat_with(self._campaign, token(self._campaign, "ann"))
        await table.log(seat, None, PAGE, backwards=True)
        self.openings.append((time.process_time() - start) * 1000)

    async def play(self, move: Move) -> None:
        table, start = await self._host.table(self._campaign), time.process_time()
        await table.send(move.seat, move.body)
        self.commands.append((time.process_time() - start) * 1000)


async def measure(young: Visit, old: Visit, moves: list[Move]) -> None:
    for number, move in enumerate(moves):
        for visit in (young, old) if number % 2 else (old, young):
            if number % OPENING_EVERY == 0:
                await visit.open()
            await visit.play(move)


def cells(young: Visit, old: Visit) -> Iterator[str]:
    for average, costs in (statistics.mean, "openings"), (statistics.median, "commands"), (statistics.mean, "commands"):
        before, after = average(getattr(young, costs)), average(getattr(old, costs))
        yield f"{figure(before)} → {figure(after)} ({after / before:.2f}×)"


def main() -> None:
    heading(f"From {YOUNG} to {OLD}", "Opening, ms", "Median command, ms", "Mean command, ms")
    for game in game_ids():
        with tempfile.TemporaryDirectory() as scratch:
            stores = [Store(open_database(file_url(Path(scratch) / f"{name}.db"))) for name in ("young", "old")]
            states = [grow(store, game, size) for store, size in zip(stores, (YOUNG, OLD), strict=True)]
            moves = record_moves(states, MOVES)
            del states
            for store in stores:
                store.checkpoint()
            load_game(game).catalogue.read_all()
            gc.collect()
            calm_the_collector()
            visits = [Visit(store, game) for store in stores]
            asyncio.run(measure(*visits, moves))
            row(load_game(game).name, *cells(*visits))
            for store in stores:
                store.close()


if __name__ == "__main__":
    main()
