"""The HTTP API, version 1."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from tablewright.engine import execution, importing
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.game import Game
from tablewright.engine.model import Model, validated
from tablewright.engine.records import Entry
from tablewright.errors import Refusal
from tablewright.table.host import same_secret
from tablewright.table.live import LOG_PAGE
from tablewright.table.reports import Json, Receipt, offers_report, view_report
from tablewright.web.access import Bearer, Seated, TokenSeat, bearer_token, host_of, seated_by_token
from tablewright.web.bodies import read_json

PREFIX = "/api/v1/campaigns"


class NewCampaign(Model):
    game: str
    name: str


class NewSeat(Model):
    name: str


class Admission(Model):
    id: str
    token: str


class LogPage(Model):
    entries: list[Entry]
    next: str | None


class Problem(Model):
    code: str
    message: str


async def create_campaign(request: Request, key: Bearer) -> Admission:
    """Start a campaign, with the host key. Answers with the campaign's id and the GM's token."""
    host = host_of(request)
    if not same_secret(key, host.key):
        raise Refusal("unauthorized", "That is not this server's host key.")
    wanted = validated(NewCampaign, await read_json(request), "In the body")
    table, token = await host.create(wanted.game, wanted.name)
    return Admission(id=table.id, token=token)


async def add_seat(request: Request, seated: TokenSeat) -> Admission:
    """Seat a player, as the GM. Answers with the seat's id and its token."""
    if not seated.view.is_gm:
        raise Refusal("forbidden", "Only the GM can add a seat.")
    wanted = validated(NewSeat, await read_json(request), "In the body")
    seat, token = await seated.table.join(wanted.name)
    return Admission(id=seat, token=token)


async def send_command(request: Request, campaign: str) -> Response:
    """Run a command, and answer once it is stored. A repeated id gets the first answer and does nothing."""
    return await run_command(request, await seated_by_token(request, campaign, bearer_token(request)))


async def send_command_directly(request: Request) -> Response:
    """The busiest route goes ahead of the rest, and past FastAPI's dependencies, which would be a tenth of its work."""
    return await send_command(request, request.path_params["campaign"])


async def run_command(request: Request, seated: Seated) -> Response:
    revocations = seated.table.revocations[seated.seat]
    return as_response(await seated.table.send(seated.seat, await read_json(request), revocations))


def as_response(receipt: Receipt) -> Response:
    return Response(to_json(receipt), media_type="application/json")


async def preview_command(request: Request, seated: TokenSeat) -> Json:
    """The sums and exact chances of a command, as far as this seat may know them. Nothing is changed."""
    body = await read_json(request)
    return execution.preview(seated.view, body).describe()


async def read_view(seated: TokenSeat) -> Json:
    """What this seat may see."""
    return view_report(seated.view)


async def read_offers(seated: TokenSeat) -> Json:
    """What this seat may do: each offer's `command`, with a value for each of its `fields`, is a legal command."""
    return offers_report(seated.view)


async def read_character(seated: TokenSeat, character: str) -> Json:
    """A character file, as JSON, of any character whose sheet this seat can read. `import-character` takes it in."""
    return importing.export(seated.view, seated.view.need(Character, character))


async def read_log(seated: TokenSeat, after: str | None = None) -> LogPage:
    """The log, oldest first. Any entry's id is a cursor; `next` is null on the last page."""
    entries = await seated.table.log(seated.seat, after or None, LOG_PAGE + 1)
    page = entries[:LOG_PAGE]
    return LogPage(entries=page, next=page[-1].id if len(entries) > LOG_PAGE else None)


def router(games: Iterable[Game]) -> APIRouter:
    """Bodies are read by hand, so that every fault gets a code and a sentence. Their schemas are given here."""
    commands = {kind: shape for game in games for kind, shape in game.command_kinds.items()}.values()
    sent = _body({"oneOf": [_command_schema(shape, "id", "kind") for shape in commands]})
    previewed = _body({"oneOf": [_command_schema(shape, "kind") for shape in commands]})
    secured: Json = {"security": [{"HTTPBearer": []}]}
    api = APIRouter(prefix=PREFIX, responses={"4XX": {"model": Problem}, 503: {"model": Problem}})
    api.post("", status_code=201, openapi_extra=_body(NewCampaign.model_json_schema()))(create_campaign)
    api.post("/{campaign}/seats", status_code=201, openapi_extra=_body(NewSeat.model_json_schema()))(add_seat)
    api.post("/{campaign}/commands", response_model=Receipt, openapi_extra=sent | secured)(send_command)
    api.post("/{campaign}/preview", openapi_extra=previewed)(preview_command)
    api.get("/{campaign}/view")(read_view)
    api.get("/{campaign}/offers")(read_offers)
    api.get("/{campaign}/log")(read_log)
    api.get("/{campaign}/characters/{character}")(read_character)
    return api


def _body(schema: Json) -> Json:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def _command_schema(shape: type[Command], *required: str) -> dict[str, Any]:
    schema = shape.model_json_schema()
    envelope = {
        "id": {"type": "string", "minLength": 1, "maxLength": 200},
        "kind": {"const": shape.kind},
        "anyway": {
            "type": "boolean",
            "description": "Go against the rules: outright for the GM, by leave for a player",
        },
    }
    return {
        **schema,
        "title": shape.kind,
        "properties": {**envelope, **schema["properties"]},
        "required": [*required, *schema.get("required", [])],
    }
