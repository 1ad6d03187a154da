"""Who may sit at the table. Undo passes over these, so that taking back a move lets nobody in again."""

from collections.abc import Iterable

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Invitations, Seat
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View, not_found


class RemoveSeat(Command):
    """Take a player's seat away for good. Their characters stay, for someone else to take."""

    kind = "remove-seat"
    verb = "Remove"
    about = "seat"
    undoable = False
    bookkeeping = True
    seat: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [seat.id for seat in (*view.players(), *view.screens())]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        if subject not in cls.subjects(view):
            raise not_found(Seat)
        sentence = "Take this seat away for good. Its characters stay, for someone else to take."
        return Offer(cls.verb, sentence, heading=view.need(Seat, subject).name)

    def apply(self, draft: Draft) -> None:
        seat = draft.get(Seat, self.seat)
        seat.removed = True
        for character in draft.view.all(Character):
            if character.seat == seat.id:
                draft.game.hand_over(draft, character.id, None)
        draft.log("seat-removed", f"{seat.name} leaves the table.", tone="note")


class ReplaceInvitation(Command):
    """End the invitation link, and make a new one. Those who have a seat keep it."""

    kind = "replace-invitation"
    verb = "Replace the invitation"
    undoable = False
    bookkeeping = True

    def apply(self, draft: Draft) -> None:
        kept = draft.get_or_add(Invitations())
        kept.replaced += 1
        draft.log("invitation-replaced", "The invitation link is replaced.", audience=GM_ONLY, tone="note")
