"""What reading people leaves behind."""

from collections.abc import Iterable, Iterator, Sequence

from tablewright.engine.audiences import Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Field
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.discovery import Discovery
from tablewright.games.spirit_of_the_century.belongings import Influence, Influential, influences_from
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, Clock
from tablewright.games.spirit_of_the_century.people.routines import Tie
from tablewright.games.spirit_of_the_century.sheets import Sheet


class Insight(Tie):
    """How often its owner has tried to read someone, and how many aspects that has seemed to give."""

    kind = "sotc.insight"
    tries: int = 0
    found: int = 0

    def title(self, view: View) -> str:
        return f"{view.figure(self.owner or '').name}'s reading of {view.figure(self.other).name}"

    def values(self, view: View) -> Iterator[Value]:
        yield number("tries", "Tries", self.tries)
        yield number("found", "Aspects read", self.found)


def insights_of(view: View, reader: Id) -> list[Insight]:
    return view.where(Insight, "owner", reader)


def insight_into(view: View, reader: Id, subject: Id) -> Insight | None:
    return next((each for each in insights_of(view, reader) if each.other == subject), None)


class Opening(Tie, Influential):
    """A Clever Facade's read on the one whom it fooled, kept secret until its owner takes it up."""

    kind = "sotc.opening"
    until: Clock | None = "session"

    def audience(self, view: View) -> Audience:
        return self.owners_alone(view)

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        take = Action(action=f"Find out an aspect of {view.figure(self.other).name}", deed="read-back")
        return influences_from(self.id, "Clever Facade", [take]) if sheet.id == self.owner else ()

    def title(self, view: View) -> str:
        return f"A read on {view.figure(self.other).name} is in hand, and taking it up will show the trick"


class ReadBack(Deed):
    name = "read-back"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_free(abilities.view, abilities.sheet.id)
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        opening = draft.gm_view.need(Opening, influence.source)
        opening.discard(draft)
        draft.start(Discovery(finder=character, subject=opening.other))
