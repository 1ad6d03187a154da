"""A night's recap, to download."""

from typing import Literal

from fastapi import APIRouter, Response

from tablewright.errors import Refusal
from tablewright.files.recaps import Night, recap
from tablewright.web.access import CookieSeat
from tablewright.web.downloads import download

ENTRIES_AT_ONCE = 1000

router = APIRouter(prefix="/table/{campaign}/{seat}")


@router.get("/recap")
async def download_recap(seated: CookieSeat, night: int = 0, version: Literal["players", "gm"] = "players") -> Response:
    view = seated.view
    if version == "gm" and not view.is_gm:
        raise Refusal("forbidden", f"That version is for the {view.game.words.gm} alone.")
    tonight = view.campaign.night
    if not 0 <= night <= tonight:
        raise Refusal("not-found", f"This is night {tonight}, so there is no recap of night {night}.")
    found, cursor = Night(night or tonight, tonight), None
    while not found.whole and (page := await seated.table.log(seated.seat, cursor, ENTRIES_AT_ONCE, backwards=True)):
        found.take(reversed(page))
        cursor = page[0].id
    title = f"{view.campaign.name} night {found.number}{' secrets' if version == 'gm' else ''}"
    return download(recap(view, found, secrets=version == "gm").encode(), title, ".md", "text/markdown")
