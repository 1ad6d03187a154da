"""A seat's page: drawn once, then kept up to date over a WebSocket. Commands come back as POSTs."""

import asyncio
from contextlib import aclosing, suppress

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse, JSONResponse

from tablewright.engine import admission
from tablewright.engine.records import Entry
from tablewright.errors import Refusal, TablewrightError
from tablewright.table.live import no_such_token
from tablewright.web import api
from tablewright.web.access import CookieSeat, Seated, limits_of, seated_by_cookie
from tablewright.web.bodies import read_json
from tablewright.web.invitations import invitation_for
from tablewright.web.page import Page
from tablewright.web.palette import palette
from tablewright.web.redrawing import Redrawer
from tablewright.web.rendering import html_page
from tablewright.web.sockets import TRY_LATER, until_one_ends

ENTRIES_AT_ONCE = 60
START_AGAIN = 4000
"""The close code that tells a page to reload, because reconnecting would not help."""

router = APIRouter(prefix="/table/{campaign}/{seat}")


@router.get("")
async def table_page(request: Request, seated: CookieSeat, sheet: str = "", was: str = "") -> Response:
    """`was` is the player whose eyes the GM has just left, and may want back."""
    entries = await seated.table.log(seated.seat, None, ENTRIES_AT_ONCE, backwards=True)
    page = Page(seated.view, invitation_for(request, seated), sheet, seated.looker)
    more = len(entries) == ENTRIES_AT_ONCE
    left = next((player for player in page.players if player.id == was and page.view.is_gm), None)
    regions, log = page.despite_faults(), page.log(entries)
    return html_page("table.html", game=page.game, page=page, regions=regions, log=log, more=more, left=left)


@router.post("/commands")
async def send_command(request: Request, seated: CookieSeat) -> Response:
    return await api.run_command(request, seated)


@router.post("/form")
async def offer_form(request: Request, seated: CookieSeat) -> Response:
    """The form for a command, filled in as far as the body goes, with its odds."""
    values = await read_json(request)
    view = seated.view
    offer = admission.command_class(view, values).offer_for(view, values)
    return HTMLResponse(Page(view).form(offer, values))


@router.get("/palette")
async def palette_lines(seated: CookieSeat) -> Response:
    return HTMLResponse(Page(seated.view).render("table/palette.html", lines=palette(seated.view)))


@router.get("/log")
async def earlier_entries(seated: CookieSeat, before: str) -> Response:
    entries = await seated.table.log(seated.seat, before, ENTRIES_AT_ONCE, backwards=True)
    return JSONResponse({"log": Page(seated.view).log(entries), "more": len(entries) == ENTRIES_AT_ONCE})


@router.websocket("/socket")
async def socket(websocket: WebSocket, campaign: str, seat: str, after: str = "", sheet: str = "") -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            seated = await seated_by_cookie(websocket, campaign, seat)
            with limits_of(websocket).socket_for((campaign, seated.seat)):
                await _Feed(websocket, seated, sheet).run(after or None)
        except TablewrightError as error:
            if error.code == "overloaded":
                await websocket.close(TRY_LATER, error.message)
            else:
                await websocket.close(START_AGAIN if isinstance(error, Refusal) else TRY_LATER)


class _Feed:
    """Sends a page its new log entries and its changed regions, and nothing at all when neither has changed.

    The page sends the id of the sheet that it wants shown. That always gets a reply, so it serves as a heartbeat too.
    """

    def __init__(self, websocket: WebSocket, seated: Seated, sheet: str) -> None:
        self._websocket = websocket
        self._seated = seated
        self._sheet = sheet
        self._invitation = invitation_for(websocket, seated)
        self._wake = asyncio.Event()
        self._owed_reply = False

    async def run(self, cursor: str | None) -> None:
        await until_one_ends(self._speak(cursor), self._listen())

    async def _listen(self) -> None:
        while (message := await self._websocket.receive())["type"] != "websocket.disconnect":
            await limits_of(self._websocket).pages.admit((self._seated.table.id, self._seated.seat))
            self._sheet, self._owed_reply = message.get("text") or "", True
            self._wake.set()

    async def _speak(self, cursor: str | None) -> None:
        table, looker = self._seated.table, self._seated.looker
        redrawer = Redrawer(table.state, self._seated.seat, self._invitation, looker)
        admitted = table.revocations[looker or ""]
        async with aclosing(self._seated.table.follow(self._seated.seat, cursor, self._wake)) as batches:
            async for texts in batches:
                if looker and table.revocations[looker] != admitted:
                    raise no_such_token()
                entries = [Entry.model_validate_json(text) for text in texts]
                changed = redrawer.changed(self._sheet)
                if changed or entries or self._owed_reply:
                    self._owed_reply = False
                    log = Page(self._seated.view).log(entries) if entries else ""
                    await self._websocket.send_json({"regions": changed, "log": log})
