"""A seat's sheets and cards, as PDFs to download."""

from anyio import to_thread
from fastapi import APIRouter, Response

from tablewright.engine.characters import Character, Side
from tablewright.files.printing import Job, cards_job, sheet_job
from tablewright.web.access import CookieSeat
from tablewright.web.downloads import download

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
    return download(await to_thread.run_sync(job.pdf), f"{name} {what}", ".pdf", "application/pdf")
