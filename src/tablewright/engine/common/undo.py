"""Undo restores what was saved. It runs no rule backwards, and never rewinds the dice."""

from collections import defaultdict

from pydantic import Field

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.errors import Refusal


class Undo(Command):
    """Take back the latest command that still stands, whoever sent it. Chat and free rolls are passed over."""

    kind = "undo"
    verb = "Undo"
    undoable = False
    position: int | None = Field(None, description="From the offer: refuse if anything has happened since")

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        record = view.last_undoable
        if record is None:
            raise Refusal("nothing-to-undo", "There is nothing left to undo.")
        sentence = "Take this back, with all that followed from it."
        return Offer(cls.verb, sentence, heading=record.summary, fixed={"position": record.position})

    def apply(self, draft: Draft) -> None:
        record = draft.view.last_undoable
        assert record is not None
        draft.undoes = record.position
        for id, before in record.before.items():
            if before is None:
                draft.remove(id)
            else:
                draft.add(draft.game.parse(before))
        # Each audience hears only of the entries that it saw.
        seen: defaultdict[Audience, dict[Id, str]] = defaultdict(dict)
        for audience, id, text in record.told:
            seen[audience][id] = text
        for audience, entries in seen.items():
            text = f"{draft.seat.name} undoes: {next(iter(entries.values()))}"
            draft.log("undone", text, audience=audience, tone="note", strikes=list(entries))
        if not seen:
            draft.log("undone", f"{draft.seat.name} undoes: {record.summary}", audience=GM_ONLY, tone="note")
