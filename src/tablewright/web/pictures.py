"""Portraits and handouts' pictures, on their way in and out."""

import asyncio
import binascii
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from fastapi import APIRouter, Request, Response

from tablewright.engine.common.handouts import illustrated, set_picture
from tablewright.engine.preparation import Handout, Picture
from tablewright.engine.views import not_found
from tablewright.web.access import CookieSeat
from tablewright.web.api import as_response
from tablewright.web.bodies import read_bytes

router = APIRouter(prefix="/table/{campaign}/{seat}/pictures/{of}")

# A large picture takes a few hundred megabytes to open, so they are opened one at a time.
_DARKROOM = ThreadPoolExecutor(1)


@router.get("")
async def read_picture(seated: CookieSeat, of: str) -> Response:
    try:
        return Response(b64decode(seated.view.need(Picture, Picture.id_for(of)).data), media_type="image/webp")
    except (binascii.Error, ValueError):
        raise not_found(Picture) from None


@router.post("")
async def upload_picture(request: Request, seated: CookieSeat, of: str, id: str = "") -> Response:
    # Imported late, so that a server whose tables have no pictures does not carry Pillow.
    from tablewright.files import pictures

    revocations = seated.table.revocations[seated.seat]
    redraw = pictures.as_handout if isinstance(illustrated(seated.view, of), Handout) else pictures.as_portrait
    data = await read_bytes(request, pictures.MOST_BYTES)
    webp = await asyncio.get_running_loop().run_in_executor(_DARKROOM, redraw, data)
    sent, rule = {"id": id, "kind": "set-picture", "of": of}, partial(set_picture, subject=of, webp=webp)
    return as_response(await seated.table.send(seated.seat, sent, revocations, rule))
