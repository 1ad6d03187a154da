"""What tasks leave on the table, which stays until it is put away."""

from collections.abc import Iterable

from tablewright.engine.audiences import Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.belongings import Belonging


class Kept(Belonging):
    """Its owner's player or the GM may put it away. Unless it says otherwise, only they know of it."""

    name: str

    def audience(self, view: View) -> Audience:
        return view.confidants_of(self.owner)

    def title(self, view: View) -> str:
        return self.name

    def note(self, view: View) -> str:
        """What is shown beside its name."""
        return ""


def kept_by(view: View, owner: Id | None) -> list[Kept]:
    return view.where(Kept, "owner", owner)


class PutAway(Command):
    """Be done with a load, a language, a rumour, a hunch or whatever else a task has left."""

    kind = "sotc.put-away"
    verb = "Remove"
    sent_by = "anyone"
    about = "thing"
    bookkeeping = True
    thing: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [thing.id for thing in view.all(Kept)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        thing = view.need(Kept, subject)
        if not view.is_gm and not (thing.owner and view.controls(view.figure(thing.owner))):
            return None
        return Offer(cls.verb, "Take this off the table.", heading=thing.name)

    def apply(self, draft: Draft) -> None:
        thing = draft.view.need(Kept, self.thing)
        draft.log("sotc.dismissed", f"No more: {thing.name}.", audience=thing.audience(draft.gm_view), tone="note")
        thing.discard(draft)
