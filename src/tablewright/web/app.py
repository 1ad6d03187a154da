"""The application: its routes, and what stands before them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from tablewright.engine.game import all_games
from tablewright.table.host import Host
from tablewright.web import (
    api,
    api_socket,
    files,
    keeping,
    lobby,
    pictures,
    printing,
    problems,
    recaps,
    seat_page,
    seats,
)
from tablewright.web.access import pace_stranger, require_own_page
from tablewright.web.addresses import Addresses
from tablewright.web.forecast import routes as forecast
from tablewright.web.forecast.jobs import Forecaster
from tablewright.web.limits import Limits
from tablewright.web.odds import routes as odds
from tablewright.web.shield import Shield


def create_app(host: Host, lan_address: str | None = None, public_url: str | None = None) -> FastAPI:
    """`lan_address` is where other devices reach this server, if they can: `http://192.168.1.20:8420`.

    `public_url` is the origin of a proxy in front of it: `https://table.example.org`.
    """

    forecaster = Forecaster()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with host.running():
            yield
            await asyncio.to_thread(forecaster.close)

    # The interactive documentation is off because it loads its scripts from the internet.
    app = FastAPI(
        title="Tablewright",
        version=version("tablewright"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        # Traces would hold addresses, and with them the host key and invitations.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.host, app.state.addresses, app.state.limits = host, Addresses(lan_address, public_url), Limits()
    app.add_middleware(Shield, secure=app.state.addresses.secure)
    for kind in problems.EXPECTED:
        app.add_exception_handler(kind, problems.explain)
    app.add_route(api.PREFIX + "/{campaign}/commands", api.send_command_directly, ["POST"], include_in_schema=False)
    app.include_router(api.router(all_games()))
    app.include_router(seats.api)
    app.include_router(api_socket.router)
    paced, own_page = Depends(pace_stranger), Depends(require_own_page)
    app.include_router(odds.router(), include_in_schema=False, dependencies=[paced])
    for seatless in (lobby.router, seats.returning, keeping.for_the_host):
        app.include_router(seatless, include_in_schema=False, dependencies=[own_page, paced])
    downloads = (files.router, pictures.router, printing.router, recaps.router, keeping.for_the_gm)
    for seated in (seat_page.router, seats.pages, forecast.router(forecaster), *downloads):
        app.include_router(seated, include_in_schema=False)
    for game in all_games():
        app.mount(f"/static/games/{game.id}", StaticFiles(directory=str(game.folder / "static")))
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once the server is ready."""
        return {"status": "ok"}

    return app
