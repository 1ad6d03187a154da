"""200 tables of six sockets playing real commands on loopback, beside a floor that has no rules. Linux only.

Name `api` or `pages` to measure that alone.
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
GIVE_UP_SECONDS = 240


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


async def flat_out(tables: list[TableClient]) -> int:
    """Each table sends its next command as soon as everyone has seen the last."""
    end, played = time.perf_counter() + FLAT_OUT_SECONDS, []

    async def play(table: TableClient) -> None:
        while time.perf_counter() < end and not table.finished:
            played.append(await table.play())

    await asyncio.gather(*map(play, tables))
    return len(played)


async def measure(process: int, tables: list[TableClient]) -> Result:
    result = Result()
    async with asyncio.timeout(GIVE_UP_SECONDS):
        for table in tables:
            await table.connect()
        for _ in range(WARMING_MOVES):
            await asyncio.gather(*(table.play() for table in tables))

        start = time.perf_counter()
        waits = await paced(tables)
        result.paced_rate = len(waits) / (time.perf_counter() - start - 0.1)
        result.median, result.p99 = (waits[int(len(waits) * share)] * 1000 for share in (0.5, 0.99))

        start, cpu = time.perf_counter(), cpu_seconds(process)
        played = await flat_out(tables)
        result.rate, result.cpu = played / (time.perf_counter() - start), (cpu_seconds(process) - cpu) * 1000 / played
    result.megabytes = peak_megabytes(process)
    for table in tables:
        table.close()
    return result


def run(way: str, tables: dict[str, Evening], prepared: Path) -> Result:
    folder = shutil.copytree(prepared, prepared.with_name(way))
    command = [sys.executable, "-m", "benchmarks.live.server", "floor" if way == "floor" else "tablewright", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        port = int(server.stdout.readline())
        os.sync()
        return asyncio.run(measure(server.pid, [TableClient(port, id, each, way) for id, each in tables.items()]))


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
        floor = None
        for way, name in WAYS.items():
            if way not in ("floor", *(sys.argv[1:] or WAYS)):
                continue
            result = run(way, tables, prepared)
            floor = floor or result
            cells = [
                figure(value)
                + ("" if result is floor or key == "paced_rate" else f" ({value / vars(floor)[key]:,.2f}×)")
                for key, value in vars(result).items()
            ]
            row(name, *cells)


if __name__ == "__main__":
    main()
