"""Who is asking. Programs send a bearer token; browsers hold the same tokens in cookies."""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Response
from fastapi.responses import RedirectResponse
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from tablewright.engine.entities import Seat
from tablewright.engine.views import View, not_found
from tablewright.errors import Refusal
from tablewright.table.host import Host, same_secret
from tablewright.table.live import LiveTable
from tablewright.web.addresses import Addresses
from tablewright.web.limits import Limits, Pace

HOST_COOKIE = "tablewright-host"
SEAT_COOKIE = "tablewright-seat-"
AS = "~as~"
COOKIE_SECONDS = 400 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Seated:
    """`looker` is the GM's seat, while the GM looks through this one's eyes."""

    table: LiveTable
    seat: str
    looker: str | None = None

    @property
    def view(self) -> View:
        return self.table.view(self.seat)


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def addresses_of(connection: HTTPConnection) -> Addresses:
    addresses: Addresses = connection.app.state.addresses
    return addresses


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def bearer_token(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("unauthorized", "Send a token in the header “Authorization: Bearer TOKEN”.")
    return token.strip()


async def _bearer(connection: HTTPConnection, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> str:
    """Depending on `HTTPBearer` is what puts the scheme in the OpenAPI document."""
    return bearer_token(connection)


Bearer = Annotated[str, Depends(_bearer)]


async def _seated(connection: HTTPConnection, campaign: str, token: str, pace: Pace) -> Seated:
    try:
        table, seat = await host_of(connection).seat_with(campaign, token)
    except Refusal:
        await pace_stranger(connection)
        raise
    if await pace.admit((campaign, seat)):
        # The token may have been revoked while the request waited.
        table, seat = await host_of(connection).seat_with(campaign, token)
    return Seated(table, seat)


async def seated_by_token(connection: HTTPConnection, campaign: str, token: Bearer) -> Seated:
    return await _seated(connection, campaign, token, limits_of(connection).programs)


async def seated_by_cookie(connection: HTTPConnection, campaign: str, seat: str) -> Seated:
    require_own_page(connection)
    own, looks, other = seat.partition(AS)
    token = connection.cookies.get(SEAT_COOKIE + own, "")
    try:
        seated = await _seated(connection, campaign, token, limits_of(connection).pages)
    except Refusal as refusal:
        if refusal.code != "unauthorized":
            raise
        advice = "If you had one, ask your GM for a link back to it. If you are new, ask for the invitation."
        raise Refusal("unauthorized", f"This browser has no seat here. {advice}") from None
    return _through_the_eyes_of(seated, other) if looks else seated


def _through_the_eyes_of(gm: Seated, other: str) -> Seated:
    view = gm.view
    if not view.is_gm:
        raise Refusal("forbidden", f"Only the {view.game.words.gm} can look through another's eyes.")
    if other not in [seat.id for seat in view.players()]:
        raise not_found(Seat)
    return Seated(gm.table, other, gm.seat)


TokenSeat = Annotated[Seated, Depends(seated_by_token)]
CookieSeat = Annotated[Seated, Depends(seated_by_cookie)]


def require_own_page(connection: HTTPConnection) -> None:
    """For every route that reads or sets a cookie. A bearer token is good from anywhere, under any name."""
    headers = connection.headers
    addresses_of(connection).check(headers.get("host", ""), headers.get("origin"), over_tls=_over_tls(connection))


def _over_tls(connection: HTTPConnection) -> bool:
    """By the browser's word, or else a proxy's. To a public name, browsers send Sec-Fetch headers only over TLS."""
    if origin := connection.headers.get("origin"):
        return origin.startswith("https:")
    return "sec-fetch-site" in connection.headers or connection.scope["scheme"] in ("https", "wss")


async def pace_stranger(connection: HTTPConnection) -> None:
    await limits_of(connection).strangers.admit(connection.client and connection.client.host)


def is_host(connection: HTTPConnection) -> bool:
    return same_secret(connection.cookies.get(host_cookie(connection), ""), host_of(connection).key)


def host_cookie(connection: HTTPConnection) -> str:
    """Cookies ignore ports, so two servers on one machine need different names."""
    return f"{HOST_COOKIE}-{urlsplit(str(connection.base_url)).port or 0}"


def remember(response: Response, name: str, token: str, path: str) -> None:
    response.set_cookie(name, token, COOKIE_SECONDS, path=path, httponly=True, samesite="lax")


def take_seat(campaign: str, seat: str, token: str, then: str = "") -> Response:
    """Each seat has an address and a cookie of its own, so one browser can hold several."""
    response = RedirectResponse(f"/table/{campaign}/{seat}{then}", 303)
    remember(response, SEAT_COOKIE + seat, token, f"/table/{campaign}")
    return response
