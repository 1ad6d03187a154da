"""Schemathesis sends what our own OpenAPI document allows, and what it does not, to a server on loopback.

TABLEWRIGHT_FUZZ_EXAMPLES=40 makes a longer run, with other examples each time.
"""

import json
import os
from collections import Counter
from functools import cache

import httpx
import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tablewright.engine.game import all_games, load_game
from tests.support.api import new_campaign
from tests.support.server import HOST_KEY, Server
from tests.support.visitors import bearer

LONGER = int(os.environ.get("TABLEWRIGHT_FUZZ_EXAMPLES", "0"))
GAMES = [game.id for game in all_games()]
BATCHES = 12
"""Schemathesis cannot generate from a union of all a game's commands. A quick run takes the first batch alone."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("fuzzed"))
    server.start()
    yield server
    server.stop()


@cache
def published(server):
    return httpx.get(f"{server.url}/openapi.json").text


def fuzz(server, game, paths, examples, batch=0):
    """Returns the statuses seen. Made-up ids would never pass the door, so the campaign and its tokens are real."""
    gm = new_campaign(server.url, HOST_KEY, game)
    ann = gm.add_seat("Ann")
    gm.add_seat("Bo")
    view, document = gm.get("view").json(), json.loads(published(server))
    narrow_to_table(document, list(load_game(game).command_kinds)[batch::BATCHES], view)
    real = {"seat": view["seats"][-1]["id"], "character": view["characters"][0]["id"]}
    schema = schemathesis.openapi.from_dict(document).include(path_regex=paths)
    seen = []

    def send(case):
        for name, value in case.path_parameters.items():
            case.path_parameters[name] = (
                real.get(name, gm.url.rpartition("/")[2]) if name == "campaign" or len(value) % 2 else value
            )
        for token in (ann.token, gm.token) if case.path_parameters else (HOST_KEY,):
            case.headers = bearer(token)
            answer = case.call_and_validate(base_url=server.url, session=session, checks=[not_a_server_error])
            seen.append(answer.status_code)

    chosen = settings(
        derandomize=not LONGER,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    with requests.Session() as session:
        session.trust_env = False
        for operation in (each.ok() for each in schema.get_all_operations()):
            breaking = operation.body and (LONGER or operation.path.endswith("commands"))
            for mode in GenerationMode if breaking else [GenerationMode.POSITIVE]:
                most = 1 if operation.path.endswith(("/view", "/offers")) else LONGER or examples
                settings(chosen, max_examples=most)(given(operation.as_strategy(generation_mode=mode))(send))()
    print(Counter(seen))
    return set(seen)


def narrow_to_table(document, kinds, view):
    """Keep these commands alone, and have them name characters who are there."""
    ids = [each["id"] for each in view["characters"]]
    for route in ("commands", "preview"):
        body = document["paths"][f"/api/v1/campaigns/{{campaign}}/{route}"]["post"]["requestBody"]
        schema = body["content"]["application/json"]["schema"]
        shapes = [shape for shape in schema.pop("oneOf") if shape["title"] in kinds]
        for shape in shapes:
            shape["properties"] |= {key: {"enum": ids} for key in shape["properties"].keys() & {"character", "target"}}
        schema["anyOf"] = shapes


def test_no_route_gives_a_server_error(server):
    assert fuzz(server, "sotc", "(?<!commands)(?<!preview)$", 2) >= {200, 201, 403}


@pytest.mark.parametrize("batch", range(BATCHES if LONGER else 1))
@pytest.mark.parametrize("game", GAMES)
def test_no_command_gives_a_server_error(server, game, batch):
    assert fuzz(server, game, "(commands|preview)$" if LONGER else "commands$", 6, batch) >= {400}
