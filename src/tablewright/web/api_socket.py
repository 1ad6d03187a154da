"""The API's WebSocket: a seat's log entries as they are stored."""

import asyncio
from contextlib import aclosing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from tablewright.errors import TablewrightError
from tablewright.web.access import Seated, bearer_token, limits_of, seated_by_token
from tablewright.web.problems import STATUS
from tablewright.web.sockets import TRY_LATER, until_one_ends

router = APIRouter()


@router.websocket("/api/v1/campaigns/{campaign}/socket")
async def socket(websocket: WebSocket, campaign: str, after: str = "") -> None:
    """Sends `{"entries": [...]}`: once at the start, and then only when there is something that the seat may read.

    A refusal closes it with 4000 plus the HTTP status, and with the refusal's code as the reason.
    """
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            seated = await seated_by_token(websocket, campaign, bearer_token(websocket))
            with limits_of(websocket).socket_for((campaign, seated.seat)):
                await until_one_ends(_speak(websocket, seated, after or None), _wait_for_close(websocket))
        except TablewrightError as error:
            await websocket.close(4000 + STATUS[error.code] if error.code in STATUS else TRY_LATER, error.code)


async def _speak(websocket: WebSocket, seated: Seated, cursor: str | None) -> None:
    first = True
    async with aclosing(seated.table.follow(seated.seat, cursor, asyncio.Event())) as batches:
        async for entries in batches:
            if entries or first:
                first = False
                await websocket.send_text(f'{{"entries":[{",".join(entries)}]}}')


async def _wait_for_close(websocket: WebSocket) -> None:
    while (await websocket.receive())["type"] != "websocket.disconnect":
        pass
