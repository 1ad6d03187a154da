"""The pages before the table: the host's list of campaigns, the invitation, and the credits."""

import asyncio
from contextlib import suppress
from importlib.resources import files

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tablewright.engine.common.cast import TakeCharacter
from tablewright.engine.entities import Seat
from tablewright.engine.game import Game, all_games, load_game
from tablewright.errors import Refusal
from tablewright.table.database import StorageError
from tablewright.table.host import same_secret
from tablewright.table.live import LiveTable
from tablewright.web.access import AS, SEAT_COOKIE, host_cookie, host_of, is_host, remember, require_own_page, take_seat
from tablewright.web.bodies import read_form
from tablewright.web.rendering import html_page

router = APIRouter()


@router.get("/")
async def home(request: Request, key: str | None = None) -> Response:
    host = host_of(request)
    if key is not None and same_secret(key, host.key):
        response = RedirectResponse("/", 303)
        remember(response, host_cookie(request), key, "/")
        return response
    if not is_host(request):
        return html_page("welcome.html")
    games = {game.id: game for game in all_games()}
    try:
        campaigns, trouble = await asyncio.to_thread(host.store.listings), host.backups and host.backups.problem
    except StorageError as error:
        campaigns, trouble = [], error.message
    news = request.query_params
    return html_page("home.html", games=games, campaigns=campaigns, backups=host.backups, trouble=trouble, news=news)


def require_host(request: Request) -> None:
    require_own_page(request)
    if not is_host(request):
        raise Refusal("unauthorized", "Only the host can do that. Open the link that the server printed as it started.")


@router.post("/table")
async def start_campaign(request: Request) -> Response:
    require_host(request)
    form = await read_form(request)
    game = load_game(form.get("game", ""))
    name, begin = form.get("name", "").strip(), form.get("begin")
    if begin == "try":
        return await _try_it(request, game, name or game.adventure.name or game.name)
    table, token = await host_of(request).create(game.id, name or game.name, empty=begin == "empty")
    return take_seat(table.id, table.gm, token, "?sheet=set-up" if begin == "empty" else "")


async def _try_it(request: Request, game: Game, name: str) -> Response:
    """The game's adventure, seen through the eyes of a player who has its first character."""
    table, token = await host_of(request).create(game.id, name)
    player, _ = await table.join("Guest")
    if offer := next(TakeCharacter.offers(table.view(player)), None):
        await table.send(player, {"id": "try-it", "kind": offer.kind, **offer.fixed})
    return take_seat(table.id, table.gm, token, AS + player)


@router.post("/table/{campaign}")
async def resume_campaign(request: Request, campaign: str) -> Response:
    require_host(request)
    return take_seat(campaign, *await host_of(request).admit_gm(campaign))


async def _invited_to(request: Request, campaign: str, invite: str) -> LiveTable:
    with suppress(Refusal):
        table = await host_of(request).table(campaign)
        if same_secret(invite, table.invite):
            return table
    raise Refusal("not-found", "This invitation does not lead to a table. Ask your GM for the link again.")


async def _seats_held(request: Request, table: LiveTable) -> list[Seat]:
    seats = []
    for name, token in request.cookies.items():
        if name.startswith(SEAT_COOKIE):
            with suppress(Refusal):
                _, seat = await host_of(request).seat_with(table.id, token)
                seats.append(table.view(seat).seat)
    return seats


async def _invitation(request: Request, table: LiveTable, name: str = "", problem: str = "") -> Response:
    view, held = table.view(table.gm), await _seats_held(request, table)
    context = {"game": view.game, "title": view.campaign.name, "campaign": table.id, "held": held}
    return html_page("join.html", 400 if problem else 200, name=name, problem=problem, **context)


@router.get("/table/{campaign}/join/{invite}")
async def invitation(request: Request, campaign: str, invite: str) -> Response:
    return await _invitation(request, await _invited_to(request, campaign, invite))


@router.post("/table/{campaign}/join/{invite}")
async def join(request: Request, campaign: str, invite: str) -> Response:
    require_own_page(request)
    table = await _invited_to(request, campaign, invite)
    form = await read_form(request)
    name = form.get("name", "")
    try:
        if "screen" in form:
            return await _shared_screen(request, table)
        return take_seat(campaign, *await table.join(name))
    except Refusal as refusal:
        return await _invitation(request, table, name, refusal.message)


async def _shared_screen(request: Request, table: LiveTable) -> Response:
    for seat in await _seats_held(request, table):
        if seat.role == "screen":
            return RedirectResponse(f"/table/{table.id}/{seat.id}", 303)
    return take_seat(table.id, *await table.join("A shared screen", "screen"))


@router.get("/credits")
async def credits() -> Response:
    notices = [(game.folder / "NOTICE.md").read_text(encoding="utf-8") for game in all_games()]
    licence = (files("tablewright") / "OGL.txt").read_text(encoding="utf-8")
    return html_page("credits.html", notices=notices, licence=licence)
