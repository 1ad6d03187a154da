"""One evening on two servers, with secrets at one of them: a player's browser and program get the same bytes."""

import random
from collections import defaultdict
from contextlib import ExitStack

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine.common.cast import ready_made
from tablewright.engine.game import all_games, load_game
from tests.support.visitors import HTML, Visitor, bearer, routes_of, site_in


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    with ExitStack() as running:
        yield [running.enter_context(site_in(tmp_path_factory.mktemp("twin"), SeededDice(seed))) for seed in (1, 2)]


def secrets_of(game, gm, bo, closed):
    """Yields after each, and last of all the ids of what it has hidden."""
    before = {each["id"] for each in gm.view()["characters"]}
    gm.send("add-character", ready_made=next(iter(ready_made(load_game(game).catalogue))), shown="nothing")
    (hidden,) = {each["id"] for each in gm.view()["characters"]} - before
    yield hidden
    gm.send("keep-opponent", character=hidden, name="Lurker")
    gm.send("correct", entity=hidden, value="name", to="Lurker")
    yield hidden
    gm.send("write-notes", character=closed, notes="Works for the Lurker")
    yield hidden
    gm.send("undo")
    yield hidden
    bo.send("say", text="I steal it", audience="gm")
    gm.send("roll", expression="4dF", audience="gm")
    yield hidden


def evening(site, game, *, secretive, hidden=None):
    gm = Visitor.as_gm(site, game)
    ann, bo = gm.add_seat("Ann"), gm.add_seat("Bo")
    ann.take_a_character(id="take")
    closed = next(each["id"] for each in gm.view()["characters"] if each["side"] == "opposition")
    gm.send("manage-character", id="close", character=closed, shown="name")
    plot, told = secrets_of(game, gm, bo, closed), []
    with ann.socket() as page, ann.api_socket() as program:
        told += page.receive_text(), program.receive_text()
        for step in range(5):
            hidden = next(plot) if secretive else hidden
            # The two servers' dice differ.
            told.append(ann.send("roll", id=str(step), expression="4d100", audience="blind"))
            told += page.receive_text(), program.receive_text()
    return hidden, told + list(fetched(ann, [hidden, closed], before=told[-3]["entries"][0]["id"]))


def fetched(ann, characters, **query):
    """Whatever any route of the campaign gives her or refuses her, when she names these characters."""
    paths = [path for method, path in routes_of(ann.site) if method == "GET" and "{campaign}" in path]
    blanks = {"campaign": ann.campaign, "seat": ann.seat, "side": "opposition"}
    urls = {path.format_map(defaultdict(lambda id=id: id, blanks)) for path in paths for id in characters}
    for url in sorted(url for url in urls if not url.endswith("/blank")):
        answer = ann.site.get(url, params=query, headers=bearer(ann.token) | ann.cookie | HTML)
        yield url, answer.status_code, answer.headers.multi_items(), answer.content
    for id in characters:
        body = {"id": "pry", "kind": "take-character", "character": id}
        yield [ann.api("POST", route, json=body).text for route in ("commands", "preview")]
        yield ann.page("/form", "POST", json=body).text


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_pages_sockets_downloads_and_refusals_are_the_same(sites, game, monkeypatch):
    def at(site, **terms):
        monkeypatch.setattr("secrets.token_bytes", random.Random(game).randbytes)
        return evening(site, game, **terms)

    hidden, with_secrets = at(sites[0], secretive=True)
    assert at(sites[1], secretive=False, hidden=hidden)[1] == with_secrets
    assert {answer[1] for answer in with_secrets if isinstance(answer, tuple)} >= {200, 403, 404}
