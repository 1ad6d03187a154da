"""One command's path through the rules: from a body and a seat to a record, with state left untouched."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tablewright.dice.sources import DiceSource
from tablewright.engine import runner, turns
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.fields import Text
from tablewright.engine.model import validated
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

Body = Mapping[str, Any]
"""A command as it is sent: its "id", its "kind" and its own keys."""


def offers(view: View) -> Iterator[Offer]:
    for command in view.game.command_kinds.values():
        yield from command.offers(view)


def command_id(body: object) -> str:
    if not isinstance(body, Mapping):
        raise Refusal("malformed", "A command is an object with an “id” and a “kind”.")
    id = body.get("id")
    if not isinstance(id, str) or not id:
        raise Refusal("malformed", "A command needs an “id”: any text that this seat has not used before.")
    Text("id", "The command's id", required=False).check(id.replace(" ", "_"))
    return id


def command_class(view: View, body: Body) -> type[Command]:
    kind = body.get("kind") if isinstance(body, Mapping) else None
    if not isinstance(kind, str):
        raise Refusal("malformed", "A command needs a “kind”, such as “say”.")
    if kind not in view.game.command_kinds:
        hint = suggestion(kind, view.game.command_kinds)
        raise Refusal("unknown-command", f"{view.game.name} has no command {quoted(kind)}.{hint}")
    return view.game.command_kinds[kind]


def admit(view: View, body: Body) -> tuple[Command, Offer]:
    """The typed command, if it is well formed and fills in one of this seat's offers."""
    shape = command_class(view, body)
    keys = {key: value for key, value in body.items() if key not in ("id", "kind")}
    command = validated(shape, keys, f"In “{shape.kind}”", strict=True)
    offer = shape.offer_for(view, keys)
    return command.checked_against(offer), offer


def preview(view: View, body: Body) -> Preview:
    command, offer = admit(view, body)
    return offer.preview(command.model_dump()) if offer.preview else Preview()


def execute(state: State, seat: Seat, body: Body, dice: DiceSource) -> Record:
    id = command_id(body)
    command, offer = admit(View(state, seat), body)
    sent = {"kind": command.kind, **command.model_dump(mode="json")}
    return run(state, seat, id, sent, command.apply, dice, verb=offer.verb, undoable=command.undoable)


def run(
    state: State,
    seat: Seat,
    id: str,
    sent: dict[str, Any],
    rule: Callable[[Draft], None],
    dice: DiceSource,
    *,
    verb: str = "",
    undoable: bool = False,
) -> Record:
    """Run a rule on a draft, and everything that follows from it without anyone being asked."""
    draft = Draft(state, seat, id, dice)
    rule(draft)
    while draft.starting or turns.advance(draft):
        if draft.starting:
            runner.begin(draft, draft.starting.popleft())
    changes = draft.changes()
    return Record(
        position=state.position + 1,
        seat=seat.id,
        command_id=id,
        command=sent,
        summary=draft.facts[0].entry.text if draft.facts else f"{seat.name}: {verb}",
        dice=draft.faces,
        changes=changes,
        facts=draft.facts,
        # Talk and free rolls change nothing, and undo passes over them. A roll by the rules can be taken back.
        undoable=undoable and bool(changes or draft.facts),
        undoes=draft.undoes,
    )
