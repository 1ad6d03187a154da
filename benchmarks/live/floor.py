"""The floor: the same web stack with no rules, seats or secrets. It commits each body, then sends it to the sockets."""

import asyncio
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket


class Log:
    """Commits whatever is waiting, on a writer thread."""

    def __init__(self, file: Path) -> None:
        self._database = sqlite3.connect(file, check_same_thread=False)
        self._database.executescript(
            """PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
            CREATE TABLE records (campaign TEXT, position INTEGER, body TEXT, PRIMARY KEY (campaign, position))"""
        )
        self._positions: Counter[str] = Counter()
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[tuple, asyncio.Future]] = []
        self._working: asyncio.Task | None = None

    def append(self, campaign: str, body: str) -> asyncio.Future:
        self._positions[campaign] += 1
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(((campaign, self._positions[campaign], body), stored))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return stored

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, [row for row, _ in batch])
            for _, stored in batch:
                stored.set_result(None)

    def _commit(self, rows: list[tuple]) -> None:
        with self._database:
            blanks = ", ".join(["(?, ?, ?)"] * len(rows))
            self._database.execute(f"INSERT INTO records VALUES {blanks}", [cell for row in rows for cell in row])


def floor_app(folder: Path) -> FastAPI:
    app, log = FastAPI(), Log(folder / "floor.db")
    sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)

    @app.post("/api/v1/campaigns/{campaign}/commands")
    async def command(request: Request, campaign: str) -> Response:
        body = (await request.body()).decode()
        await log.append(campaign, body)
        for each in sockets[campaign]:
            await each.send_text(body)
        return Response("{}", media_type="application/json")

    @app.websocket("/api/v1/campaigns/{campaign}/socket")
    async def follow(websocket: WebSocket, campaign: str) -> None:
        await websocket.accept()
        await websocket.send_text("{}")
        sockets[campaign].append(websocket)
        await websocket.receive()
        sockets[campaign].remove(websocket)

    return app
