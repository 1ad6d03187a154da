"""The GM's say over who is at the table, from the Seats page and from the API."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from tablewright.engine.entities import Seat
from tablewright.engine.model import Model
from tablewright.engine.views import not_found
from tablewright.errors import Refusal
from tablewright.table import handovers
from tablewright.table.live import new_id
from tablewright.web.access import CookieSeat, Seated, TokenSeat, host_of, take_seat
from tablewright.web.api import Admission, Problem
from tablewright.web.bodies import read_form
from tablewright.web.invitations import Invitation, invitation_for, link_to
from tablewright.web.rendering import html_page

pages = APIRouter(prefix="/table/{campaign}/{seat}/seats")
returning = APIRouter(prefix="/table/{campaign}/return/{ticket}")
api = APIRouter(prefix="/api/v1/campaigns/{campaign}", responses={"4XX": {"model": Problem}, 503: {"model": Problem}})


class Link(Model):
    link: str


def _as_gm(seated: Seated) -> Seated:
    if not seated.view.is_gm:
        raise Refusal("forbidden", f"Only the {seated.view.game.words.gm} looks after the seats.")
    return seated


async def _gm_by_cookie(seated: CookieSeat) -> Seated:
    return _as_gm(seated)


async def _gm_by_token(seated: TokenSeat) -> Seated:
    return _as_gm(seated)


GmPage = Annotated[Seated, Depends(_gm_by_cookie)]
GmProgram = Annotated[Seated, Depends(_gm_by_token)]


def _player(gm: Seated, id: str) -> Seat:
    for seat in gm.view.players():
        if seat.id == id:
            return seat
    raise not_found(Seat)


async def _way_back(request: Request, gm: Seated, player: Seat) -> Invitation:
    ticket = await handovers.issue(host_of(request), gm.table, player.id)
    return link_to(request, f"/table/{gm.table.id}/return/{ticket}")


@api.delete("/seats/{seat}/tokens", status_code=204)
async def revoke_tokens(request: Request, gm: GmProgram, seat: str) -> None:
    """Sign a player out everywhere, as the GM. The seat and its characters stay."""
    await host_of(request).revoke(gm.table.id, _player(gm, seat).id)


@api.post("/seats/{seat}/tokens", status_code=201)
async def renew_token(request: Request, gm: GmProgram, seat: str) -> Admission:
    """A new token for any seat, the GM's own too, in place of all that it had."""
    id = seat if seat == gm.seat else _player(gm, seat).id
    return Admission(id=id, token=await handovers.renew(host_of(request), gm.table.id, id))


@api.post("/seats/{seat}/link", status_code=201)
async def link_to_seat(request: Request, gm: GmProgram, seat: str) -> Link:
    """A link that moves a player's seat to the browser that opens it. It works once, within 30 minutes."""
    return Link(link=(await _way_back(request, gm, _player(gm, seat))).link)


@api.get("/invitation")
async def read_invitation(request: Request, gm: GmProgram) -> Link:
    """The link with which players join. The command `replace-invitation` changes it."""
    invitation = invitation_for(request, gm)
    assert invitation
    return Link(link=invitation.link)


@pages.get("")
async def seats_page(request: Request, gm: GmPage) -> Response:
    return _page(request, gm)


def _page(request: Request, gm: Seated, **news: Any) -> Response:
    context = {"view": gm.view, "game": gm.view.game, "table": f"/table/{gm.table.id}/{gm.seat}"}
    return html_page(
        "seats.html", 200, invitation=invitation_for(request, gm), minutes=handovers.MINUTES, **context, **news
    )


@pages.post("")
async def change_seats(request: Request, gm: GmPage) -> Response:
    form, host, campaign = await read_form(request), host_of(request), gm.table.id
    match form.get("do"):
        case "link":
            player = _player(gm, form.get("seat", ""))
            return _page(request, gm, moving=player, way_back=await _way_back(request, gm, player))
        case "sign-out":
            player = _player(gm, form.get("seat", ""))
            await host.revoke(campaign, player.id)
            return _page(request, gm, done=f"{player.name} is signed out everywhere, and keeps the seat.")
        case "sign-out-others":
            return take_seat(campaign, gm.seat, await handovers.renew(host, campaign, gm.seat))
        case "remove-seat":
            await gm.table.send(gm.seat, {"id": new_id(), "kind": "remove-seat", "seat": form.get("seat", "")})
        case "replace-invitation":
            await gm.table.send(gm.seat, {"id": new_id(), "kind": "replace-invitation"})
        case _:
            raise Refusal("malformed", "That is not one of the Seats page's buttons.")
    return RedirectResponse(f"/table/{campaign}/{gm.seat}/seats", 303)


@returning.get("")
async def offer_seat(request: Request, campaign: str, ticket: str) -> Response:
    """Opening the link changes nothing, since messaging apps open links to preview them."""
    table, seat = await handovers.seat_for(host_of(request), campaign, ticket)
    return html_page("return.html", view=table.view(seat), game=table.state.game)


@returning.post("")
async def move_seat(request: Request, campaign: str, ticket: str) -> Response:
    _, seat = await handovers.seat_for(host_of(request), campaign, ticket)
    return take_seat(campaign, seat, await handovers.renew(host_of(request), campaign, seat))
