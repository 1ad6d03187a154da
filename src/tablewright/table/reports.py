"""A seat's view, offers and log as plain JSON, the same from the library and over HTTP."""

from collections.abc import Iterable
from typing import Any

from tablewright.engine import execution
from tablewright.engine.characters import Character
from tablewright.engine.entities import Campaign, Entity, Pause, Seat
from tablewright.engine.model import Model
from tablewright.engine.offers import describe_chances
from tablewright.engine.preparation import Handout, PreparedScene
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import Exchange, exchanges
from tablewright.engine.records import Entry
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.engine.views import View

Json = dict[str, Any]


def view_report(view: View) -> Json:
    conflict = conflict_in(view)
    told_apart = (Campaign, Seat, Character, Conflict, Procedure)
    shapes: tuple[type[Entity], ...] = (*view.game.entities, Pause, PreparedScene, Handout)
    own_kinds = [shape for shape in shapes if not issubclass(shape, told_apart)]
    return {
        "campaign": {
            **view.campaign.model_dump(mode="json"),
            "switches": {id: view.switch(id) for id in view.game.switches},
        },
        "you": view.seat.id,
        "seats": [seat.model_dump(mode="json") for seat in view.all(Seat)],
        "characters": [
            {**figure.model_dump(mode="json", include=_FIGURE), "sheet": _sheet(view, figure.id)}
            for figure in view.figures()
        ],
        "things": [thing.stored() for shape in own_kinds for thing in view.all(shape)],
        "conflict": conflict
        and {
            **conflict.model_dump(mode="json", include={"nature", "combatants", "round", "places"}),
            "up": conflict.up(view),
        },
        "exchanges": [_exchange(exchange) for exchange in exchanges(view)],
    }


_FIGURE = {"id", "name", "concept", "side", "seat", "out"}


def _sheet(view: View, id: str) -> Json | None:
    """Standing answers are for whoever plays the character, since one may be a sealed bid."""
    if (character := view.find(Character, id)) is None:
        return None
    sheet = character.model_dump(mode="json", exclude=_FIGURE)
    return sheet if view.controls(character) else {**sheet, "standing": {}}


def _exchange(exchange: Exchange) -> Json:
    return {
        "id": exchange.id,
        "title": exchange.title,
        "sums": [shown.model_dump(mode="json") for shown in exchange.sums],
        "lines": list(exchange.lines),
        "chances": describe_chances(exchange.chances),
        "prompts": [
            {
                "id": prompt.id,
                "character": prompt.character or None,
                "question": prompt.question and prompt.question.text,
            }
            for prompt in exchange.prompts
        ],
    }


def offers_report(view: View) -> Json:
    return {"offers": [offer.describe() for offer in execution.offers(view)]}


def entries_report(entries: Iterable[Entry]) -> list[Json]:
    return [entry.model_dump(mode="json") for entry in entries]


class Receipt(Model):
    """The answer to a stored command. It is made from the record alone, so a repeat gets the same one."""

    id: str
    entries: list[Entry]
