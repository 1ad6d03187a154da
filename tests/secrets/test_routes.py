"""Every route, against everyone who should be kept out. A route that is on no list here must be the GM's alone."""

from collections import defaultdict
from dataclasses import replace

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.server import HOST_KEY
from tests.support.visitors import Visitor, bearer, routes_of

API, PAGE = "/api/v1/campaigns/{campaign}", "/table/{campaign}/{seat}"
FOR_ANYONE = {"/", "/healthz", "/openapi.json", "/credits", "/odds", "/odds.csv"}
BY_LINK = {"/table/{campaign}/join/{invite}", "/table/{campaign}/return/{ticket}"}
FOR_THE_HOST = {"/api/v1/campaigns", "/table", "/table/{campaign}", "/campaigns/import", "/backups", "/backups/{name}"}
_FOR_BOTH = ("/commands", "/log", "/socket", "/characters/{character}")
_PRINTS = ("blank", "sheet/{character}", "card/{character}", "cards/{side}")
FOR_ANY_SEAT = {
    *(API + route for route in (*_FOR_BOTH, "/preview", "/view", "/offers")),
    *(PAGE + route for route in (*_FOR_BOTH, "", "/form")),
    *(f"{PAGE}/print/{what}" for what in _PRINTS),
}


def status(site, method, path, headers, **blanks):
    """A socket's is 101 if it is told anything, and otherwise 403."""
    url = path.format_map(defaultdict(lambda: "x", side="party", what="pack", **blanks))
    if method != "SOCKET":
        return site.request(method, url, headers=headers, params={"run": 1, "before": "x"}, json={}).status_code
    with site.websocket_connect(url, headers=headers) as socket:
        try:
            socket.receive_text()
        except WebSocketDisconnect:
            return 403
    return 101


def statuses(visitor, routes, **more):
    headers = bearer(visitor.token) | visitor.cookie | more if visitor.token else {}
    return {
        route: status(visitor.site, *route, headers, campaign=visitor.campaign, seat=visitor.seat) for route in routes
    }


def other_than(allowed, found):
    assert found
    return {route: code for route, code in found.items() if code not in allowed}


@pytest.fixture
def guarded(site):
    return [(method, path) for method, path in routes_of(site) if path not in FOR_ANYONE | BY_LINK]


def test_the_lists_name_real_routes(site):
    assert {path for _, path in routes_of(site)} >= FOR_ANYONE | BY_LINK | FOR_THE_HOST | FOR_ANY_SEAT


def test_nothing_opens_to_no_token_a_made_up_one_or_another_campaigns(site, gm, guarded):
    for token in ("", "made-up", Visitor.as_gm(site).token):
        assert other_than({401, 403}, statuses(replace(gm, token=token), guarded)) == {}


def test_the_host_key_is_no_seats_token_and_the_gm_is_not_the_host(gm, guarded):
    hosts, seats = [r for r in guarded if r[1] in FOR_THE_HOST], [r for r in guarded if r[1] not in FOR_THE_HOST]
    assert other_than({401, 403}, statuses(replace(gm, token=HOST_KEY), seats)) == {}
    assert other_than({401}, statuses(gm, hosts)) == {}


def test_a_made_up_link_leads_nowhere(site, gm):
    assert other_than({404}, statuses(gm, [route for route in routes_of(site) if route[1] in BY_LINK])) == {}


def test_a_player_is_kept_out_of_everything_else_even_at_the_gms_address(gm, ann, guarded):
    gms = [route for route in guarded if route[1] not in FOR_ANY_SEAT | FOR_THE_HOST]
    for player in (ann, replace(ann, seat=gm.seat)):
        # A pack that a seat may not see is not there.
        assert other_than({403}, statuses(player, gms)) == {("GET", PAGE + "/packs/{pack}"): 404}
    assert "Seats and new phones" not in replace(ann, seat=gm.seat).page().text


def test_a_player_does_get_in(ann, guarded):
    found = statuses(ann, [route for route in guarded if route[1] in FOR_ANY_SEAT and "print" not in route[1]])
    assert other_than({101, 200, 400, 404}, found) == {}


@pytest.mark.parametrize("header", [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Host": "other.example"}])
def test_no_route_that_reads_a_cookie_answers_another_site(site, gm, header):
    host = site.get("/", params={"key": HOST_KEY}).headers["set-cookie"].partition(";")[0]
    pages = [route for route in routes_of(site) if route[1] not in FOR_ANYONE - {"/"} and "/api/" not in route[1]]
    assert other_than({403}, statuses(gm, pages, Cookie=f"{host}; {gm.cookie['Cookie']}", **header)) == {}
