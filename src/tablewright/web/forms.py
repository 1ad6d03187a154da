"""An offer laid out as a form that reads as a sentence."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from tablewright.engine.execution import preview_of
from tablewright.engine.fields import Choice, Faces, Field, Text
from tablewright.engine.offers import Offer, Preview, Values, checked
from tablewright.engine.views import View
from tablewright.errors import TablewrightError


@dataclass(frozen=True, slots=True)
class Control:
    """A field with what it now holds. `under` names the choices that it depends on, and is reset with."""

    id: str
    field: Field
    value: Any
    under: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Form:
    """`sentence` alternates words and controls; `others` and `tucked` are the controls that it does not name."""

    id: str
    offer: Offer
    command: dict[str, Any]
    sentence: Sequence[str | Control]
    others: Sequence[Control]
    tucked: Sequence[Control]
    preview: Preview | None
    problem: str


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=6).hexdigest()


def build_form(view: View, offer: Offer, given: Values) -> Form:
    """Half-filled values are kept as they are. They only hold back the odds, with the reason in their place."""
    command = {"kind": offer.kind, **offer.fixed}
    id = f"form-{_digest(command)}"
    controls = {control.field.name: control for control in _controls(offer.fields, given, id, ())}
    values = {name: control.value for name, control in controls.items()}
    unfilled = any(_unfilled(control) for control in controls.values())
    pieces = re.split(r"\{(\w+)\}", offer.sentence)
    sentence = [controls.pop(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
    preview, problem = None, ""
    if (offer.preview or offer.breaches) and not unfilled:
        try:
            preview = preview_of(view, offer, {**offer.fixed, **checked(offer.fields, values)})
        except TablewrightError as error:
            problem = error.message
    tucked = [controls.pop(name) for name in list(controls) if name in offer.tucked]
    return Form(id, offer, command, sentence if offer.sentence else [], [*controls.values()], tucked, preview, problem)


def _unfilled(control: Control) -> bool:
    field = control.field
    return not control.value and (isinstance(field, Faces) or (isinstance(field, Text) and field.required))


def _controls(fields: Sequence[Field], given: Values, place: str, under: tuple[str, ...]) -> Iterator[Control]:
    for field in fields:
        value = given.get(field.name, field.default)
        if isinstance(field, Choice) and value not in [pick.value for pick in field.picks]:
            value = field.default
        yield Control(f"{place}-{field.name}", field, value, under)
        if isinstance(field, Choice):
            pick = next(pick for pick in field.picks if pick.value == value)
            yield from _controls(pick.fields, given, f"{place}-{_digest(pick.value)}", (*under, field.name))
