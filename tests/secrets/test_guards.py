"""Cookies, Host and Origin, headers, limits, and faults of our own."""

from contextlib import ExitStack

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablewright.engine.common.cast import ManageCharacter
from tablewright.engine.common.conflicts import EndScene
from tablewright.errors import Refusal, TablewrightError
from tablewright.files.text import MOST_BYTES
from tablewright.web.addresses import Addresses, public_origin
from tablewright.web.limits import Pace
from tablewright.web.problems import OUR_FAULT
from tests.support.api import new_campaign
from tests.support.server import HOST_KEY
from tests.support.visitors import HTML, Visitor, bearer, site_in

PUBLIC = "https://table.example.org"


def marks(response):
    return {mark.strip().lower() for mark in response.headers["set-cookie"].split(";")}


def test_cookies_are_kept_from_scripts_and_other_sites_and_are_secure_over_tls(site, gm):
    invitation = gm.api("GET", "invitation").json()["link"]
    for scheme in ("http:", "https:"):
        host = site.get(f"{scheme}//127.0.0.1/", params={"key": HOST_KEY})
        for response in (host, site.post(invitation.replace("http:", scheme), data={"name": "Ann"})):
            assert {"httponly", "samesite=lax"} <= marks(response)
            assert ("secure" in marks(response)) == (scheme == "https:")


def test_behind_a_proxy_links_use_the_public_address_and_cookies_are_secure(tmp_path):
    with site_in(tmp_path, public_url=PUBLIC) as site:
        invitation = Visitor.as_gm(site).api("GET", "invitation").json()["link"]
        assert invitation.startswith(f"{PUBLIC}/table/")
        # Some proxies pass the name on, and some put their upstream's in its place.
        for name in ("table.example.org", "127.0.0.1:8420"):
            sent = {"Host": name, "Origin": PUBLIC}
            assert "secure" in marks(site.post(invitation.removeprefix(PUBLIC), data={"name": "Ann"}, headers=sent))


def test_a_tls_proxy_that_passes_its_name_on_needs_no_option(gm):
    name = {"Host": "table.example.org"}
    assert gm.page(headers=name).status_code == 403
    assert gm.page(headers=name | {"Sec-Fetch-Site": "none"}).status_code == 200
    say = {"id": "proxied", "kind": "say", "text": "Hello"}
    for origin, status in ((PUBLIC, 200), ("http://table.example.org", 403), ("https://other.example", 403)):
        assert gm.page("/commands", "POST", name | {"Origin": origin}, json=say).status_code == status
    with gm.socket(**name, Origin=PUBLIC) as socket:
        assert socket.receive_json()["regions"]


@pytest.mark.parametrize("name", ["localhost:8420", "192.168.1.20:8420", "[::1]:8420", "study", "Study.local:8420"])
def test_pages_answer_to_the_names_of_a_home_network(name):
    assert Addresses().check(name, f"http://{name}") is None


@pytest.mark.parametrize(
    "name", ["other.example", "127.0.0.1.other.example", "table.example.org.other.example", "", "["]
)
def test_pages_answer_to_no_other_name(name):
    with pytest.raises(Refusal, match="--public-url"):
        Addresses(public=PUBLIC).check(name, None)


def test_a_program_is_answered_under_any_name_and_from_any_site(site, gm):
    sent = bearer(gm.token) | {"Host": "other.example", "Origin": "https://another.example"}
    assert site.get(f"/api/v1/campaigns/{gm.campaign}/view", headers=sent).status_code == 200
    assert site.get("/healthz", headers=sent).status_code == 200


def test_the_public_address_is_read_as_a_browser_would_give_it():
    assert public_origin("HTTPS://Table.Example.org:443/") == PUBLIC
    assert public_origin("https://bücher.example:8443") == "https://xn--bcher-kva.example:8443"
    for wrong in ("table.example.org", f"{PUBLIC}/games", "ftp://example.org", "https://", f"{PUBLIC}:port"):
        with pytest.raises(TablewrightError, match="an address with no path"):
            public_origin(wrong)


def test_every_kind_of_answer_has_the_strict_policy_and_only_files_may_be_kept(site, gm):
    for answer in (gm.page(), gm.api("GET", "view"), site.get("/nowhere"), site.get("/static/table.js")):
        policy = dict(each.split(" ", 1) for each in answer.headers["content-security-policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert set(policy.values()) == {"'none'", "'self'"}
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert (answer.headers["cache-control"] == "no-store") == ("static" not in answer.url.path)


def test_a_body_that_is_too_large_is_refused_with_the_limit(gm):
    command = gm.tries("say", text="x" * 65_536)
    file = gm.page("/files/character", "POST", {}, content=b"x" * (MOST_BYTES + 1))
    assert (command.status_code, command.json()["message"]) == (413, "A request may hold at most 64 KB.")
    assert (file.status_code, file.json()["code"]) == (413, "too-large")


def test_a_sender_who_awaits_each_answer_is_slowed_to_the_rate_and_never_refused():
    pace, now = Pace("A seat", rate=10, burst=20), 0
    for _ in range(1020):
        now += pace.wait_for("bot", now)
    assert now == pytest.approx(100)
    assert pace.wait_for("someone else", now) == 0


def test_a_flood_is_refused_with_the_limit_and_holds_up_no_other_seat(site, gm, ann, monkeypatch):
    for kind in ("programs", "pages", "strangers"):
        monkeypatch.setattr(site.app.state.limits, kind, Pace("A sender", rate=1, burst=1))
    monkeypatch.setattr("tablewright.web.limits.MOST_WAIT", 0.001)
    monkeypatch.setattr("tablewright.web.limits.time", type("Stopped", (), {"monotonic": lambda: 0}))
    for ask in (lambda: ann.api("GET", "view"), lambda: ann.page(headers={}), lambda: site.get("/")):
        first, second = ask(), ask()
        assert (first.status_code, second.status_code, second.headers["retry-after"]) == (200, 429, "2")
        assert "is served 1 requests a second" in second.json()["message"]
    assert gm.view()["you"] == gm.seat


def test_a_seat_holds_sixteen_sockets_and_the_next_is_told_why_not(gm, ann):
    with ExitStack() as tabs:
        for _ in range(16):
            tabs.enter_context(ann.socket()).receive_json()
        with ann.socket() as another, pytest.raises(WebSocketDisconnect) as closed:
            another.receive_json()
        assert closed.value.reason == "This seat is open in 16 other tabs. Close one of them."
        assert tabs.enter_context(gm.socket()).receive_json()["regions"]
    with ann.socket() as later:
        assert later.receive_json()["regions"]


def test_a_socket_that_sends_over_a_kilobyte_is_closed(server):
    gm = new_campaign(server.url, HOST_KEY)
    with connect(f"{gm.url.replace('http', 'ws')}/socket", additional_headers=gm.headers, proxy=None) as socket:
        socket.recv()
        socket.send("x" * 1025)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(timeout=20)


def test_a_fault_in_a_rule_tells_nothing_changes_nothing_and_play_goes_on(gm, monkeypatch, caplog):
    secret, sound = "the butler " + "did it", EndScene.apply

    def faulty(self, draft):
        sound(self, draft)
        raise KeyError(secret)

    before, command = gm.view(), {"id": "once", "kind": "end-scene"}
    with monkeypatch.context() as patch:
        patch.setattr(EndScene, "apply", faulty)
        program, page = gm.api("POST", "commands", json=command), gm.page("/commands", "POST", HTML, json=command)
    assert (program.status_code, program.json()) == (500, {"code": "internal", "message": OUR_FAULT})
    assert (page.status_code, "a fault of its own" in page.text) == (500, True)
    assert "content-security-policy" in page.headers
    assert "in faulty" in caplog.text
    assert secret not in page.text + caplog.text
    assert gm.view() == before
    assert gm.api("POST", "commands", json=command).json()["entries"][0]["text"] == "Scene 2"


def test_a_fault_in_an_offer_leaves_the_rest_of_the_page_and_undo(gm, monkeypatch):
    gm.send("end-scene")
    monkeypatch.setattr(ManageCharacter, "offer_to", lambda *_: 1 / 0)
    with gm.socket() as socket:
        regions = socket.receive_json()["regions"]
    assert [name for name, html in regions.items() if "a fault of its own" in html] == ["sheet"]
    assert "Undo" in regions["title"]
    assert "ZeroDivision" not in gm.page().raise_for_status().text
