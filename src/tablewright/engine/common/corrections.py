"""The GM's last word on any value."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic import Field

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.fields import Choice, Pick, Text, in_words
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View


class Correct(Command):
    """Set a value on a sheet, in the turn order or in an open exchange, and say so in the log."""

    kind = "correct"
    bookkeeping = True
    verb = "Correct"
    about = "entity"
    entity: Id
    value: str = Field(description="Which value, as the offer names it")
    to: Any
    reason: str = ""

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [entity.id for entity in view.all(Entity)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        entity = view.need(Entity, subject)
        blanks = [value.field for value in entity.values(view)]
        if not blanks:
            return None
        picks = [Pick(blank.name, blank.label, [replace(blank, name="to")]) for blank in blanks]
        form = (Choice("value", "Value", picks), Text("reason", "Why, if you care to say", required=False))
        return Offer(cls.verb, "Set {value} to {to}", form, entity.title(view))

    def apply(self, draft: Draft) -> None:
        view, entity = draft.view, draft.get(Entity, self.entity)
        value = next(value for value in entity.values(view) if value.field.name == self.value)
        field = value.field
        text = (
            f"{draft.seat.name} corrects {entity.title(view)}: {field.label}, "
            f"from {in_words(field, field.default)} to {in_words(field, self.to)}."
        )
        audience = GM_ONLY if value.secret else entity.audience(view)
        draft.log("value-corrected", f"{text} {self.reason}".strip(), audience=audience, tone="note")
        entity.correct(self.value, self.to)
