"""The application: its routes, and how errors and headers leave it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablewright.engine.game import all_games
from tablewright.errors import Refusal, TablewrightError
from tablewright.table.database import StorageError
from tablewright.table.host import Host
from tablewright.web import api, files, lobby, printing, seat_page
from tablewright.web.forecast import routes as forecast
from tablewright.web.forecast.jobs import Forecaster
from tablewright.web.odds import routes as odds
from tablewright.web.rendering import html_page

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

STATUS = {
    "unauthorized": 401,
    "forbidden": 403,
    "not-found": 404,
    "too-large": 413,
    "overloaded": 429,
    **dict.fromkeys(("malformed", "illegal-value", "unknown-command", "unknown-game", "bad-cursor"), 400),
}


def create_app(host: Host, lan_address: str | None = None) -> FastAPI:
    """`lan_address` is where other devices reach this server, if they can: `http://192.168.1.20:8420`."""

    forecaster = Forecaster()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with host.running():
            yield
            await asyncio.to_thread(forecaster.close)

    # The interactive documentation is off because it loads its scripts from the internet.
    app = FastAPI(title="Tablewright", version=version("tablewright"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.host, app.state.lan_address = host, lan_address
    app.add_middleware(_WithHeaders)
    for kind in (TablewrightError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.include_router(api.router(all_games()))
    for pages in (
        lobby.router,
        seat_page.router,
        files.router,
        printing.router,
        odds.router(),
        forecast.router(forecaster),
    ):
        app.include_router(pages, include_in_schema=False)
    for game in all_games():
        app.mount(f"/static/games/{game.id}", StaticFiles(directory=str(game.folder / "static")))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once the server is ready."""
        return {"status": "ok"}

    return app


async def _explain(request: Request, error: Exception) -> Response:
    """A code and a sentence for programs; a page for someone who followed a link."""
    headers = None
    if isinstance(error, TablewrightError):
        code, message = error.code, error.message
        status = (
            503 if isinstance(error, StorageError) else STATUS.get(code, 409 if isinstance(error, Refusal) else 400)
        )
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        code, message = ("not-found", "There is nothing at this address.") if status == 404 else ("http", error.detail)
    else:
        status, code, message = 400, "malformed", "Part of the address is missing or malformed."
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return html_page("problem.html", status, message=message)
    return JSONResponse({"code": code, "message": message}, status, headers)


class _WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await self._app(scope, receive, send_with_headers)
