"""Campaigns as files, from the page: the GM exports, and the host imports and backs up."""

import asyncio
from collections.abc import Iterator
from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse, StreamingResponse

from tablewright.errors import Refusal
from tablewright.files import campaigns
from tablewright.table import archive
from tablewright.table.backups import failing_as
from tablewright.web.access import CookieSeat, host_of
from tablewright.web.downloads import attachment
from tablewright.web.lobby import require_host

CHUNK_BYTES = 256 * 1024

for_the_gm, for_the_host = APIRouter(), APIRouter()


@for_the_gm.get("/table/{campaign}/{seat}/export")
async def export_campaign(request: Request, seated: CookieSeat) -> Response:
    if not seated.view.is_gm:
        raise Refusal("forbidden", f"Only the {seated.view.game.words.gm} can export the campaign: it holds secrets.")
    store = host_of(request).store
    outline = await asyncio.to_thread(archive.outline, store, seated.table.id)
    # Read through once first, so that damage gets a message and not half a file. Nothing is written, since the disk
    # may be full just when a copy is wanted most.
    size = await asyncio.to_thread(sum, map(len, campaigns.exported(store, outline)))
    headers = {**attachment(outline.name, campaigns.SUFFIX), "Content-Length": str(size)}
    return StreamingResponse(_chunks(campaigns.exported(store, outline)), 200, headers, "application/jsonl")


def _chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for line in lines:
        chunk += line
        if len(chunk) >= CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


@for_the_host.post("/campaigns/import")
async def import_campaign(request: Request, name: str = "The file") -> Response:
    require_host(request)
    with failing_as("The file could not be taken in"), TemporaryFile() as file:
        async for chunk in request.stream():
            file.write(chunk)
            if file.tell() > campaigns.MOST_BYTES:
                break
        file.seek(0)
        listing = await asyncio.to_thread(campaigns.imported, host_of(request).store, file, name[-200:])
    return JSONResponse({"id": listing.id})


@for_the_host.post("/campaigns/backup")
async def back_up(request: Request) -> Response:
    require_host(request)
    if (backups := host_of(request).backups) is None:
        raise Refusal("not-offered", "This database is backed up with its own tools.")
    await asyncio.to_thread(backups.make, "manual")
    return RedirectResponse("/#keeping", 303)
