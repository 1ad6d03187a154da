"""Chat, and the choice of who hears a thing."""

from typing import Literal

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.fields import Choice, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.views import View

CHAT_LENGTH = 4000

Hearing = Literal["all", "gm"]


def audience_choice(view: View, *more: Pick) -> Choice:
    private = "me alone" if view.is_gm else f"the {view.game.words.gm} and me"
    return Choice("audience", "Seen by", [Pick("all", "everyone"), Pick("gm", private), *more])


def audience_for(draft: Draft, hearing: str, character: Character | None = None) -> Audience:
    """Whom a value of `audience_choice` lets in. A character's own player is let in on its rolls."""
    if hearing == "all":
        return EVERYONE
    if character:
        return character.confidants
    return GM_ONLY if draft.view.is_gm else (draft.seat.id,)


class Say(Command):
    """Say something in the log, or whisper it to one player. The GM reads every whisper."""

    kind = "say"
    verb = "Say"
    sent_by = "anyone"
    undoable = False
    text: str
    audience: Hearing | Literal["whisper"] = "all"
    to: Id | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        others = [Pick(seat.id, seat.name) for seat in view.players() if seat.id != view.seat.id]
        label = "one player" if view.is_gm else f"one player and the {view.game.words.gm}"
        whisper = [Pick("whisper", label, [Choice("to", "Whisper to", others)])] if others else []
        message = Text("text", "Message", "Hello", most=CHAT_LENGTH)
        return Offer(cls.verb, "Say {text}", [message, audience_choice(view, *whisper)])

    def apply(self, draft: Draft) -> None:
        if self.to is None:
            draft.log("said", self.text, audience=audience_for(draft, self.audience), tone="chat")
        else:
            pair = (self.to,) if draft.view.is_gm else (draft.seat.id, self.to)
            by = f"{draft.seat.name} to {draft.view.need(Seat, self.to).name}"
            draft.log("whispered", self.text, audience=pair, tone="chat", by=by)
