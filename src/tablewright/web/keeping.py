"""Campaigns as files, from the page: the GM exports, and the host imports, backs up and brings back."""

import asyncio
from collections.abc import Iterator
from tempfile import TemporaryFile

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse, StreamingResponse

from tablewright.errors import Refusal
from tablewright.files import campaigns
from tablewright.table import archive, restoring
from tablewright.table.backups import Backups, failing_as
from tablewright.web.access import CookieSeat, host_of
from tablewright.web.bodies import read_form
from tablewright.web.downloads import attachment
from tablewright.web.lobby import require_host
from tablewright.web.rendering import html_page

CHUNK_BYTES = 256 * 1024
MOST_UPLOAD_BYTES = 2_000_000_000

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
            if file.tell() > MOST_UPLOAD_BYTES:
                advice = "“tablewright campaign import” takes any size."
                raise Refusal("too-large", f"The file is larger than {MOST_UPLOAD_BYTES:,} bytes. {advice}")
        file.seek(0)
        listing = await asyncio.to_thread(campaigns.imported, host_of(request).store, file, name[-200:])
    return JSONResponse({"id": listing.id})


def _backups(request: Request) -> Backups:
    require_host(request)
    if (backups := host_of(request).backups) is None:
        raise Refusal("not-offered", "This database is backed up with its own tools.")
    return backups


@for_the_host.get("/backups")
async def backups_page(request: Request) -> Response:
    return html_page("backups.html", campaigns=await asyncio.to_thread(restoring.versions, _backups(request)))


@for_the_host.post("/backups")
async def back_up(request: Request) -> Response:
    await asyncio.to_thread(_backups(request).make, "manual")
    return RedirectResponse("/?backed_up=1#keeping", 303)


@for_the_host.post("/backups/{name}")
async def bring_back(request: Request, name: str) -> Response:
    files = {each.file.name: each.file for each in _backups(request).listed()}
    if name not in files:
        raise Refusal("not-found", "That backup is no longer kept. Go back, reload the list, and choose again.")
    campaign = (await read_form(request)).get("campaign", "")

    def copy() -> str:
        with failing_as("Nothing was brought back"), restoring.store_in(files[name]) as source:
            return campaigns.copied(source, campaign, host_of(request).store).id

    return RedirectResponse(f"/?added={await asyncio.to_thread(copy)}", 303)
