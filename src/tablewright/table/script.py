"""A table driven by names instead of ids, and by dice that are written down. Scenarios and tests use it."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tablewright.dice.sources import GivenDice
from tablewright.engine import admission, execution
from tablewright.engine.characters import Figure
from tablewright.engine.entities import Entity, Seat
from tablewright.engine.fields import Choice, Field, Pick, Several
from tablewright.engine.offers import fill
from tablewright.engine.prompts import exchanges
from tablewright.engine.records import Record
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted, suggestion
from tablewright.errors import Refusal
from tablewright.table.memory import Sitting


class Script(Sitting):
    def seat_called(self, name: str) -> str:
        seats = [(seat.id, seat.name) for seat in self.view(self.gm).all(Seat)]
        return str(_named(name, [*seats, (self.gm, "GM")], "seat"))

    def spell_out(self, seat: str, command: Mapping[str, Any]) -> dict[str, Any]:
        """Put ids in place of the names in a command.

        An answer's "prompt" is the name of the character who is asked. It may be left out where only one is.
        """
        view, body = self.view(seat), dict(command)
        if isinstance(body.get("kind"), str):
            body["kind"] = _plain(body["kind"])
        shape = admission.command_class(view, body)
        if shape.kind == "answer":
            body["prompt"] = _prompt(view, body.get("prompt"))
        elif shape.about in body and body[shape.about] not in list(shape.subjects(view)):
            body[shape.about] = _named(body[shape.about], _titles(view), str(shape.about))

        def value_for(field: Field) -> Any:
            value = body.get(field.name)
            if value is None:
                return field.default
            if isinstance(field, Choice):
                body[field.name] = field.check(_picked(value, field.picks))
            elif isinstance(field, Several) and isinstance(value, list):
                body[field.name] = [_picked(item, field.picks) for item in value]
            return body[field.name]

        list(fill(shape.offer_for(view, body).fields, value_for))
        return body

    def play(self, seat_name: str, command: Mapping[str, Any], faces: Sequence[int] | None = None) -> Record:
        """Send a command. `faces`, if given, are all the dice that the table throws for it, in order."""
        seat = self.seat_called(seat_name)
        body = {"id": self.next_id(seat), **self.spell_out(seat, command)}
        if faces is None:
            return self.send(seat, body)
        given = GivenDice(faces)
        record = execution.execute(self.state, self.view(seat).seat, body, given)
        given.finish()
        return self.keep(record)


def _plain(name: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(name)).replace("’", "'").split()).casefold()


def _named(name: object, known: Iterable[tuple[str, str]], noun: str) -> str:
    known = list(known)
    found = {id for id, title in known if name == id or _plain(title) == _plain(name)}
    if len(found) > 1:
        raise Refusal("ambiguous", f"More than one {noun} is called {quoted(name)}.")
    if not found:
        hint = suggestion(name, dict.fromkeys(title for _, title in known))
        raise Refusal("not-found", f"No {noun} is called {quoted(name)}.{hint}")
    return found.pop()


def _titles(view: View) -> list[tuple[str, str]]:
    things = [(entity.id, entity.title(view)) for entity in view.all(Entity) if not isinstance(entity, Figure | Seat)]
    return things + [(figure.id, figure.name) for figure in view.figures()]


def _picked(value: object, picks: Sequence[Pick]) -> object:
    for pick in picks:
        if _plain(value) in (_plain(pick.value), _plain(pick.name or pick.label)):
            return pick.value
    return value


def _prompt(view: View, name: object) -> str:
    prompts = [prompt for exchange in exchanges(view) for prompt in exchange.prompts]
    if name is not None:
        return _named(name, [(prompt.id, prompt.name) for prompt in prompts], "character who is being asked")
    mine = [prompt for prompt in prompts if prompt.mine]
    if not mine:
        raise Refusal("stale", f"{view.seat.name} is not being asked anything.")
    if len(mine) > 1:
        names = listed(prompt.name for prompt in mine)
        raise Refusal("ambiguous", f"{names} are being asked. Say which one answers, under “prompt”.")
    return mine[0].id
