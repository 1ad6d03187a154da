"""House entries written in a form on the page."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import ConfigDict

from tablewright.engine.catalogue import Entry, Opponent
from tablewright.engine.commands import Command
from tablewright.engine.common.house import examine_pack, take_in
from tablewright.engine.documents.blanks import Blanks
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Flag
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values, checked, fill, refuse_extras
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

REPLACES = "#replaces"


class _Form:
    """`subject` is a kind of entry, with `/ID` after it to start from one that exists."""

    def __init__(self, view: View, subject: str) -> None:
        self.kind, _, id = subject.partition("/")
        kinds = [kind for kind in view.game.house_kinds if kind != Opponent.kind]
        if self.kind not in kinds:
            raise Refusal("not-found", f"There is no form for {quoted(self.kind)}.{suggestion(self.kind, kinds)}")
        shape = view.game.house_kinds[self.kind]
        self.start: Entry | None = view.catalogue.need(shape, id) if id else None
        self.blanks = Blanks(view)
        self.fields: list[Field] = self.blanks.of(shape, self.start)
        if self.start:
            self.fields.append(Flag(REPLACES, f"Replace {self.start.name}, whatever the new name", default=True))

    def pack(self, values: Values) -> dict[str, Any]:
        in_play = {field.name: value for field, value in fill(self.fields, lambda field: values[field.name])}
        same = {"id": self.start.id} if self.start and values[REPLACES] else {}
        return {self.kind: [{**same, **self.blanks.document(in_play)}]}


class WriteEntry(Command):
    """The page's form for one house entry. Its keys follow the form and may change, so programs send `add-pack`."""

    model_config = ConfigDict(extra="allow")
    kind = "write-entry"
    verb = "Save"
    about = "entry"
    bookkeeping = True
    entry: str

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        """It is left out of the list of offers, where its nested choices would run to megabytes."""
        return []

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        form = _Form(view, subject)

        def preview(values: Values) -> Preview:
            delivery = examine_pack(view, form.pack(values))
            faults = " ".join(problem.text for problem in delivery.problems)
            return Preview(warning=faults, note="" if faults else delivery.contents(view))

        heading = form.start.name if form.start else f"Add to the {form.kind.replace('-', ' ')}"
        return Offer(cls.verb, "", form.fields, heading, preview=preview, tucked=form.blanks.tucked)

    def checked_against(self, offer: Offer) -> Self:
        given = self.model_extra or {}
        values = checked(offer.fields, given)
        refuse_extras(given, values)
        return type(self)(entry=self.entry, **values)

    def apply(self, draft: Draft) -> None:
        take_in(draft, _Form(draft.view, self.entry).pack(self.model_extra or {}))
