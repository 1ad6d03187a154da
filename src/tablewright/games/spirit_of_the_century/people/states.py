"""What dealings with people leave on a sheet, for the page to list and the GM to end."""

from collections.abc import Iterable

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.belongings import Belonging
from tablewright.games.spirit_of_the_century.people.blather import Patter
from tablewright.games.spirit_of_the_century.people.gambling import Invitation
from tablewright.games.spirit_of_the_century.people.personas import Cover
from tablewright.games.spirit_of_the_century.people.thralls import Shadow
from tablewright.games.spirit_of_the_century.people.trances import Trance

_SHAPES: tuple[type[Belonging], ...] = (Cover, Trance, Patter, Invitation, Shadow)


def _states(view: View) -> list[Belonging]:
    return [each for shape in _SHAPES for each in view.all(shape)]


def social_states(view: View, character: Id) -> list[Belonging]:
    return [each for each in _states(view) if each.owner == character]


class EndState(Command):
    """End a trance, a cover, a patter, an invitation or a false memory."""

    kind = "sotc.end-state"
    verb = "End it"
    about = "state"
    bookkeeping = True
    state: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [each.id for each in _states(view)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        state = view.find(Belonging, subject)
        return Offer(cls.verb, "This is over.", heading=state.title(view)) if isinstance(state, _SHAPES) else None

    def apply(self, draft: Draft) -> None:
        state = draft.view.need(Belonging, self.state)
        text = f"Over for {draft.view.figure(state.owner or '').name}: {state.title(draft.view)}."
        draft.log("sotc.state-ended", text, audience=state.audience(draft.view), tone="note")
        state.discard(draft)
