"""The HTTP API, against a real server."""

import httpx
import pytest

from tablewright.engine.game import all_games
from tests.support.api import Client, new_campaign
from tests.support.server import HOST_KEY


@pytest.fixture
def gm(server):
    return new_campaign(server.url, HOST_KEY)


def test_health_needs_no_token(server):
    assert httpx.get(f"{server.url}/healthz").status_code == 200


def test_a_seat_plays_from_its_offers_and_all_of_it_survives_a_restart(server, gm):
    ann = gm.add_seat("Ann")
    ann.send(ann.offer("take-character"))
    roll = {**ann.offer("sotc.roll"), "skill": "pilot", "difficulty": 5}
    assert ann.post("preview", roll).json()["chances"][0] == {"label": "to succeed", "exact": "50/81", "percent": "62%"}
    server.dice.load("+ 0 0 0")
    ann.send(roll)
    before = [ann.get(route).json() for route in ("view", "offers", "log")]

    server.restart()

    assert [ann.get(route).json() for route in ("view", "offers", "log")] == before
    (entry,) = ann.send(ann.offer("answer"))["entries"]
    assert entry["text"].endswith("a notable success with 1 shift.")


def test_the_log_comes_in_pages_with_only_what_the_seat_may_read(gm, monkeypatch):
    monkeypatch.setattr("tablewright.web.api.LOG_PAGE", 3)
    ann = gm.add_seat("Ann")
    for number in range(6):
        gm.send({"kind": "say", "text": str(number), "audience": "gm" if number % 2 else "all"})
    pages = [ann.get("log").json()]
    while pages[-1]["next"]:
        pages.append(ann.get("log", after=pages[-1]["next"]).json())

    assert [len(page["entries"]) for page in pages] == [3, 3]
    assert [entry["text"] for entry in pages[1]["entries"]] == ["0", "2", "4"]


def test_a_secret_entry_is_no_cursor_for_a_player(gm):
    (secret,) = gm.send({"kind": "say", "text": "Trap", "audience": "gm"})["entries"]
    ann = gm.add_seat("Ann")
    assert ann.get("log", after=secret["id"]).json() == ann.get("log", after="made-up").json()


def test_each_route_is_closed_to_the_wrong_token(server, gm):
    ann, other_gm = gm.add_seat("Ann"), new_campaign(server.url, HOST_KEY)
    for token in ("wrong", other_gm.token, HOST_KEY):
        assert Client(gm.url, token).get("view").status_code == 401
    assert httpx.get(f"{gm.url}/view").json()["code"] == "unauthorized"
    assert ann.post("seats", {"name": "Bo"}).status_code == 403
    assert Client(f"{server.url}/api/v1", gm.token).post("campaigns", {"game": "sotc", "name": "X"}).status_code == 401


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "malformed"),
        (b"[]", 400, "malformed"),
        (b"\xff\xfe\x00", 400, "malformed"),
        (b"[" * 60_000, 400, "malformed"),
        (b'{"id": "a", "kind": "say", "text": "\\ud800"}', 400, "malformed"),
        (b'{"id": "a", "kind": "say", "text": NaN}', 400, "malformed"),
        (b'{"id": "a", "kind": "fly"}', 400, "unknown-command"),
        (b'{"id": "a", "kind": "undo"}', 409, "nothing-to-undo"),
        (b" " * 70_000, 413, "too-large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_gets_a_code_and_a_sentence(gm, body, status, code):
    response = httpx.post(f"{gm.url}/commands", content=body, headers=gm.headers)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"].endswith(".")


@pytest.mark.parametrize(
    ("body", "saying"),
    [({"game": "sotk", "name": "X"}, "Did you mean “sotc”?"), ({"game": "sotc"}, "“name” is missing")],
)
def test_a_bad_campaign_is_refused_with_its_cause(server, body, saying):
    response = Client(f"{server.url}/api/v1", HOST_KEY).post("campaigns", body)
    assert response.status_code == 400
    assert saying in response.json()["message"]


def test_openapi_describes_every_command_and_refers_to_nothing_missing(server):
    document = httpx.get(f"{server.url}/openapi.json").json()
    route = document["paths"]["/api/v1/campaigns/{campaign}/commands"]["post"]
    described = {schema["title"] for schema in route["requestBody"]["content"]["application/json"]["schema"]["oneOf"]}
    assert described == {kind for game in all_games() for kind in game.command_kinds}
    assert "#/$defs" not in str(document)
