"""200 tables of six sockets playing real commands on loopback, beside a floor that has no rules. Linux only.

Name `api` to leave out the rendered pages.
"""

import asyncio
import gc
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.live.clients import TableClient
from benchmarks.live.evenings import Evening, record_evening, set_tables
from benchmarks.tables import figure, heading, row
from tablewright.engine.game import game_ids
from tablewright.table.database import file_url, open_database
from tablewright.table.store import Store

TABLES = int(os.environ.get("TABLES", 200))
WAYS = {"floor": "The floor", "api": "API sockets", "pages": "Rendered pages"}
# Tables that share an evening keep in step, so it takes many evenings for a few seconds to hold a fair mix of commands.
SEEDS, EARLIER, MOVES = 6, 60, 72
RATE, PACED_SECONDS, FLAT_OUT_SECONDS, WARMING_MOVES = 200, 10, 6, 2
TURNS, GIVE_UP_SECONDS = 6, 240


@dataclass
class Result:
    rate: float = 0
    cpu: float = 0
    paced_rate: float = 0
    median: float = 0
    p99: float = 0
    megabytes: float = 0


def cpu_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: int) -> float:
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


async def paced(tables: list[TableClient]) -> list[float]:
    """Each wait is counted from when the command was due, so a server that falls behind is charged for it."""
    start, waits = time.perf_counter() + 0.1, []

    async def play(first: int, table: TableClient) -> None:
        for number in range(first, RATE * PACED_SECONDS, len(tables)):
            due = start + number / RATE
            await asyncio.sleep(due - time.perf_counter())
            if time.perf_counter() < start + PACED_SECONDS and not table.finished:
                waits.append(await table.play() - due)

    await asyncio.gather(*map(play, range(len(tables)), tables))
    return sorted(waits)


async def flat_out(tables: list[TableClient], seconds: float) -> int:
    """Each table sends its next command as soon as everyone has seen the last."""
    end, played = time.perf_counter() + seconds, []

    async def play(table: TableClient) -> None:
        while time.perf_counter() < end and not table.finished:
            played.append(await table.play())

    await asyncio.gather(*map(play, tables))
    return len(played)


class Server:
    """One server, its clients, and what has been measured of it."""

    def __init__(self, process: int, tables: list[TableClient]) -> None:
        self._process, self._tables, self._result = process, tables, Result()
        self._played, self._seconds, self._cpu = 0, 0.0, 0.0

    async def warm_up(self) -> None:
        await asyncio.gather(*(table.play() for table in self._tables))

    async def play_paced(self) -> None:
        for table in self._tables:
            await table.connect()
        for _ in range(WARMING_MOVES):
            await self.warm_up()
        start, result = time.perf_counter(), self._result
        waits = await paced(self._tables)
        result.paced_rate = len(waits) / (time.perf_counter() - start - 0.1)
        result.median, result.p99 = (waits[int(len(waits) * share)] * 1000 for share in (0.5, 0.99))

    async def play_flat_out(self, seconds: float) -> None:
        start, cpu = time.perf_counter(), cpu_seconds(self._process)
        self._played += await flat_out(self._tables, seconds)
        self._seconds += time.perf_counter() - start
        self._cpu += cpu_seconds(self._process) - cpu

    def finish(self) -> Result:
        result = self._result
        result.rate, result.cpu = self._played / self._seconds, self._cpu * 1000 / self._played
        result.megabytes = peak_megabytes(self._process)
        for table in self._tables:
            table.close()
        return result


async def measure(servers: list[Server]) -> list[Result]:
    """The machine's speed drifts, so servers that are to be compared go flat out by turns."""
    turns = TURNS if len(servers) > 1 else 1
    async with asyncio.timeout(GIVE_UP_SECONDS):
        for server in servers:
            await server.play_paced()
        for server in servers[:-1]:
            # Its connections have been closed as idle meanwhile.
            await server.warm_up()
        for server in servers * turns:
            await server.play_flat_out(FLAT_OUT_SECONDS / turns)
    return [server.finish() for server in servers]


def run(ways: tuple[str, ...], tables: dict[str, Evening], prepared: Path) -> dict[str, Result]:
    with ExitStack() as running:
        servers = []
        for way in ways:
            folder = shutil.copytree(prepared, prepared.with_name(way))
            command = [sys.executable, "-m", "benchmarks.live.server", "floor" if way == "floor" else "tablewright"]
            process = subprocess.Popen([*command, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            port = int(running.enter_context(process).stdout.readline())
            servers.append(Server(process.pid, [TableClient(port, id, each, way) for id, each in tables.items()]))
        os.sync()
        return dict(zip(ways, asyncio.run(measure(servers)), strict=True))


def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    evenings = [record_evening(game, seed, EARLIER, MOVES) for seed in range(SEEDS) for game in game_ids()]
    tables = {f"table{number}": evenings[number % len(evenings)] for number in range(TABLES)}
    with tempfile.TemporaryDirectory() as scratch:
        (prepared := Path(scratch) / "prepared").mkdir()
        store = Store(open_database(file_url(prepared / "campaigns.db")))
        set_tables(store, tables)
        store.close()
        # A pause of the client's would be charged to the server.
        gc.disable()
        heading("", "Flat out, a second", "CPU ms a command", f"Of {RATE} a second", "Median ms", "p99 ms", "Peak MB")
        results = run(("floor", "api"), tables, prepared)
        if sys.argv[1:] != ["api"]:
            results |= run(("pages",), tables, prepared)
    floor = vars(results["floor"])
    for way, result in results.items():
        cells = [
            figure(value) + ("" if way == "floor" or key == "paced_rate" else f" ({value / floor[key]:,.2f}×)")
            for key, value in vars(result).items()
        ]
        row(WAYS[way], *cells)


if __name__ == "__main__":
    main()
