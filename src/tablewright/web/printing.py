"""A seat's sheets and cards, as PDFs to download."""

import re
import unicodedata
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Response

from tablewright.engine.characters import Character, Side
from tablewright.files.printing import Job, cards_job, sheet_job
from tablewright.web.access import CookieSeat

router = APIRouter(prefix="/table/{campaign}/{seat}/print")


@router.get("/blank")
async def blank_sheet(seated: CookieSeat, paper: str = "a4") -> Response:
    view = seated.view
    return await _download(sheet_job(view, None, paper), view.game.name, "blank sheet")


@router.get("/sheet/{character}")
async def sheet(seated: CookieSeat, character: str, paper: str = "a4") -> Response:
    view = seated.view
    return await _download(sheet_job(view, character, paper), view.figure(character).name, "sheet")


@router.get("/card/{character}")
async def card(seated: CookieSeat, character: str, paper: str = "a4") -> Response:
    view = seated.view
    return await _download(cards_job(view, [character], paper), view.figure(character).name, "card")


@router.get("/cards/{side}")
async def cards(seated: CookieSeat, side: Side, paper: str = "a4") -> Response:
    """Everyone on one side whose sheet this seat can read."""
    view = seated.view
    characters = [character.id for character in view.all(Character) if character.side == side]
    return await _download(cards_job(view, characters, paper), view.campaign.name, f"{side} cards")


async def _download(job: Job, name: str, what: str) -> Response:
    """The file name keeps letters and digits alone, and comes in ASCII too for clients that read nothing else."""
    title = f"{name} {what}"
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", title) if not unicodedata.combining(sign))
    plain, full = "-".join(re.findall("[A-Za-z0-9]+", bare)), "-".join(re.findall(r"\w+", title))
    disposition = f"attachment; filename=\"{plain}.pdf\"; filename*=UTF-8''{quote(full)}.pdf"
    pdf = await to_thread.run_sync(job.pdf)
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": disposition})
