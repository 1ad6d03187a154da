"""Just enough HTTP and WebSocket to load a server. A full client would cost more than the floor that it measures."""

import asyncio
import json
import re
import time

from benchmarks.live.evenings import SEATS, Evening, Move, token

UPGRADE = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 22
PING, CLOSE = 9, 8


class Link(asyncio.Protocol):
    def __init__(self) -> None:
        self.held = b""
        self.arrival: asyncio.Future | None = None

    def connection_made(self, transport) -> None:
        self.transport = transport

    def connection_lost(self, _) -> None:
        if self.arrival and not self.arrival.done():
            self.arrival.set_exception(ConnectionError())

    def expect(self) -> asyncio.Future:
        self.arrival = asyncio.get_running_loop().create_future()
        return self.arrival

    def arrived(self, problem: bytes = b"") -> None:
        if self.arrival and not self.arrival.done():
            self.arrival.set_exception(RuntimeError(problem)) if problem else self.arrival.set_result(None)


class Poster(Link):
    def data_received(self, data: bytes) -> None:
        self.held += data
        head, gap, body = self.held.partition(b"\r\n\r\n")
        if gap and len(body) >= int(re.search(rb"content-length: (\d+)", head)[1]):
            self.held = b""
            self.arrived(b"" if head.startswith(b"HTTP/1.1 200") else body or head)


class Follower(Link):
    """Its `arrival` is the first message that holds `awaited`."""

    awaited = b""
    upgraded = False

    def data_received(self, data: bytes) -> None:
        self.held += data
        if not self.upgraded and b"\r\n\r\n" in self.held:
            self.upgraded, self.held = True, self.held.partition(b"\r\n\r\n")[2]
        while self.upgraded and len(self.held) >= 2:
            start = {126: 4, 127: 10}.get(self.held[1], 2)
            end = start + (int.from_bytes(self.held[2:start]) if start > 2 else self.held[1])
            if len(self.held) < end:
                return
            kind, message, self.held = self.held[0] & 15, self.held[start:end], self.held[end:]
            if kind == PING:
                self.transport.write(bytes([0x8A, 0x80 | len(message), 0, 0, 0, 0]) + message)
            elif kind == CLOSE:
                self.arrived(b"closed: " + message)
            elif self.awaited in message:
                self.arrived()


class TableClient:
    """Six seats of one table, through the API, the pages, or the floor's likeness of the API."""

    def __init__(self, port: int, campaign: str, evening: Evening, way: str) -> None:
        self._port, self._campaign, self._evening, self._way = port, campaign, evening, way
        self._followers: dict[str, Follower] = {}
        self._poster: Poster | None = None
        self._played = 0

    async def connect(self) -> None:
        public = [f.entry.id for record in self._evening.earlier for f in record.facts if f.audience is None]
        for seat in SEATS:
            self._followers[seat] = follower = await self._open(Follower)
            follower.transport.write(self._head("GET", seat, f"socket?after={public[-1]}", UPGRADE + "=="))
            await follower.expect()

    def close(self) -> None:
        for link in filter(None, [self._poster, *self._followers.values()]):
            link.transport.abort()

    @property
    def finished(self) -> bool:
        return self._way != "floor" and self._played == len(self._evening.moves)

    async def play(self) -> float:
        """Send the next command. Answers with the time by which it was answered, and read by all who may read it."""
        move = self._evening.moves[self._played % len(self._evening.moves)]
        self._played += 1
        arrivals = self._listen_for(move)
        try:
            await self._post(move)
        except ConnectionError:
            # A server that is far behind may close a connection as idle just as it is used.
            await self._post(move)
        for arrival in arrivals:
            await arrival
        return time.perf_counter()

    async def _post(self, move: Move) -> None:
        if self._poster is None or self._poster.transport.is_closing():
            self._poster = await self._open(Poster)
        body = json.dumps(move.body).encode()
        self._poster.transport.write(self._head("POST", move.seat, "commands", f"Content-Length: {len(body)}") + body)
        await self._poster.expect()

    def _listen_for(self, move: Move) -> list[asyncio.Future]:
        heard = dict.fromkeys(SEATS, move.body["id"]) if self._way == "floor" else move.heard
        for seat, text in heard.items():
            self._followers[seat].awaited = text.encode()
        return [self._followers[seat].expect() for seat in heard]

    async def _open(self, kind: type[Link]):
        return (await asyncio.get_running_loop().create_connection(kind, "127.0.0.1", self._port))[1]

    def _head(self, method: str, seat: str, route: str, more: str) -> bytes:
        key = token(self._campaign, seat)
        if self._way == "pages":
            path, who = f"/table/{self._campaign}/{seat}", f"Cookie: tablewright-seat-{seat}={key}"
        else:
            path, who = f"/api/v1/campaigns/{self._campaign}", f"Authorization: Bearer {key}"
        return f"{method} {path}/{route} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n{who}\r\n{more}\r\n\r\n".encode()
