"""From a body to a typed command that fills in one of its sender's offers."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.commands import Command
from tablewright.engine.fields import Text
from tablewright.engine.model import validated
from tablewright.engine.offers import Offer, Values
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

Body = Mapping[str, Any]
"""A command as it is sent: the keys of the `ENVELOPE`, and its own."""

ENVELOPE = ("id", "kind", "anyway")


def command_id(body: object) -> str:
    if not isinstance(body, Mapping):
        raise Refusal("malformed", "A command is an object with an “id” and a “kind”.")
    id = body.get("id")
    if not isinstance(id, str) or not id:
        raise Refusal("malformed", "A command needs an “id”: any text that this seat has not used before.")
    Text("id", "The command's id", required=False).check(id.replace(" ", "_"))
    return id


def command_class(view: View, body: Body) -> type[Command]:
    if view.seat.removed:
        raise Refusal("forbidden", f"{view.seat.name} no longer has a seat at this table.")
    if view.seat.role == "screen":
        raise Refusal("forbidden", "A shared screen only watches.")
    kind = body.get("kind") if isinstance(body, Mapping) else None
    if not isinstance(kind, str):
        raise Refusal("malformed", "A command needs a “kind”, such as “say”.")
    if kind not in view.game.command_kinds:
        hint = suggestion(kind, view.game.command_kinds)
        raise Refusal("unknown-command", f"{view.game.name} has no command {quoted(kind)}.{hint}")
    return view.game.command_kinds[kind]


def admit(view: View, body: Body) -> tuple[Command, Offer]:
    shape = command_class(view, body)
    keys = {key: value for key, value in body.items() if key not in ENVELOPE}
    command = validated(shape, keys, f"In “{shape.kind}”", strict=True)
    offer = shape.offer_for(view, keys)
    return command.checked_against(offer), offer


def objections(view: View, offer: Offer, values: Values) -> list[str]:
    """What the rules have against these values, each with the name of its rule."""
    breaches = offer.breaches(values) if offer.breaches else ()
    return [f"{view.game.rules[each.rule].name}: {each.problem}" if each.rule else each.problem for each in breaches]
