"""Files that a seat uploads or downloads: characters and packs."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from tablewright.engine import importing
from tablewright.engine.characters import Character
from tablewright.engine.common.house import examine_pack
from tablewright.engine.common.imports import leave_needed
from tablewright.engine.entities import Pack
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.files import characters, packs
from tablewright.files.findings import Finding, findings, naming
from tablewright.files.text import MOST_BYTES
from tablewright.files.yaml_files import Parsed, dump, parse
from tablewright.web.access import CookieSeat
from tablewright.web.api import as_response
from tablewright.web.bodies import read_bytes
from tablewright.web.downloads import download
from tablewright.web.page import Page

router = APIRouter(prefix="/table/{campaign}/{seat}")


@dataclass(frozen=True, slots=True)
class Upload:
    """What a file would do if it were taken in. Findings with a rule, and `asks`, are the GM's to allow."""

    command: dict[str, Any]
    title: str
    about: str
    findings: Sequence[Finding]
    asks: Sequence[str] = ()
    unmapped: Sequence[str] = ()


async def _character(view: View, data: bytes, name: str) -> Upload:
    conversion = characters.from_another_tool(view, data, name)
    parsed = Parsed(conversion.document, {}) if conversion else await asyncio.to_thread(parse, data, name)
    with naming(name):
        arrival = importing.examine(view, parsed.data)
    return Upload(
        {"kind": "import-character", "file": parsed.data},
        arrival.file.name if arrival.file else name,
        arrival.file.concept if arrival.file else "",
        findings(view.game, parsed, arrival.problems),
        [breach.problem for breach in leave_needed(view, arrival)],
        conversion.unmapped if conversion else (),
    )


async def _pack(view: View, data: bytes, name: str, kind: str) -> Upload:
    if not view.is_gm:
        raise Refusal("forbidden", f"Only the {view.game.words.gm} can add a pack.")
    parsed = await asyncio.to_thread(packs.parse_pack, data, name, view.game, kind or None)
    with naming(name):
        # A long pack takes seconds, so it is read against a copy that play cannot change meanwhile.
        delivery = await asyncio.to_thread(examine_pack, importing.trial(view).view, parsed.data)
    problems = findings(view.game, parsed, delivery.problems)
    return Upload({"kind": "add-pack", "pack": parsed.data}, delivery.name, delivery.contents(view), problems)


@router.post("/files/{what}")
async def upload(
    request: Request,
    seated: CookieSeat,
    what: Literal["character", "pack"],
    name: str = "The file",
    kind: str = "",
    id: str = "",
    shown: str = "",
    anyway: bool = False,
) -> Response:
    """Without an `id`, a report on the file. With one, the command that takes it in."""
    data, view, name = await read_bytes(request, MOST_BYTES), seated.view, name[-200:]
    found = await (_character(view, data, name) if what == "character" else _pack(view, data, name, kind))
    if not id:
        return HTMLResponse(Page(view).render("table/upload.html", upload=found, what=what))
    options = {"id": id, "anyway": anyway, **({"shown": shown} if shown else {})}
    return as_response(await seated.table.send(seated.seat, {**found.command, **options}))


@router.get("/characters/{character}")
async def download_character(seated: CookieSeat, character: str, to: str = "yaml") -> Response:
    sheet = seated.view.need(Character, character)
    document = characters.export(seated.view, sheet, to).document
    if to == "yaml":
        return download(dump(document), sheet.name, ".yaml", "application/yaml")
    suffix = ".json" if to == "json" else f".{to}.json"
    return download(dump(document, as_json=True), sheet.name, suffix, "application/json")


@router.get("/packs/{pack}")
async def download_pack(seated: CookieSeat, pack: str) -> Response:
    kept = seated.view.need(Pack, pack)
    document = packs.document_of(seated.view, kept.name, kept.entries)
    return download(await asyncio.to_thread(dump, document), kept.name, ".yaml", "application/yaml")
