"""The routes. They work in another process: in a thread, arithmetic on huge integers would hold up every table."""

from collections.abc import Callable

import anyio
import anyio.to_process
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tablewright.errors import Refusal
from tablewright.web.odds.documents import as_csv, as_page

MOST_WAITING = 8
MOST_SECONDS = 30


def router() -> APIRouter:
    one_at_a_time = anyio.CapacityLimiter(1)

    async def elsewhere(work: Callable[[str], str], request: Request) -> str:
        if one_at_a_time.statistics().tasks_waiting < MOST_WAITING:
            with anyio.move_on_after(MOST_SECONDS):
                return await anyio.to_process.run_sync(work, request.url.query, cancellable=True, limiter=one_at_a_time)
        raise Refusal("overloaded", "The server has too many odds to work out just now. Try again in a moment.")

    async def page(request: Request) -> Response:
        return HTMLResponse(await elsewhere(as_page, request))

    async def download(request: Request) -> Response:
        headers = {"Content-Disposition": 'attachment; filename="odds.csv"'}
        return Response(await elsewhere(as_csv, request), media_type="text/csv", headers=headers)

    routes = APIRouter()
    routes.get("/odds")(page)
    routes.get("/odds.csv")(download)
    return routes
