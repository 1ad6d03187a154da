"""The GM's leave to break a rule. The GM gives it outright; a player asks for it."""

from collections.abc import Sequence
from typing import Any

from tablewright.engine.admission import Body, admit
from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.errors import Refusal


def do_anyway(draft: Draft, body: Body, command: Command, offer: Offer, objections: list[str]) -> None:
    if draft.view.is_gm:
        draft.log("rule-waived", f"Allowed anyway. {' '.join(objections)}", audience=GM_ONLY, tone="note")
        command.apply(draft)
    else:
        seat, sent = draft.seat.id, {key: value for key, value in body.items() if key not in ("id", "anyway")}
        wish = offer.in_words(command.model_dump())
        draft.start(Appeal(witnesses=(seat,), seat=seat, command=sent, wish=wish, objections=objections))


class Appeal(Procedure):
    kind = "appeal"
    seat: Id
    command: dict[str, Any]
    wish: str
    objections: list[str]

    def cast(self) -> Sequence[Id]:
        return []

    def card(self, view: View) -> Card:
        return Card(f"{view.need(Seat, self.seat).name} asks for leave", lines=[self.wish, *self.objections])

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_to_allow, self.settle)

    @step("whether-to-allow")
    def whether_to_allow(self, view: View, _: Id) -> Question:
        allow = Offer("Allow it")
        try:
            admit(view.as_seen_by(self.seat), self.command)
        except Refusal as refusal:
            allow.why_not = refusal.with_traceback(None)
        return Question("Do you allow it?", {"allow": allow, "decline": Offer("Not this time")})

    @step("settle")
    def settle(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "decline":
            self.log(draft, "appeal-declined", f"Not allowed. {' '.join(self.objections)}", tone="note")
            return DONE
        self.log(draft, "rule-waived", f"Allowed anyway. {' '.join(self.objections)}", tone="note")
        with draft.acting_as(self.seat):
            command, _ = admit(draft.view, self.command)
            command.apply(draft)
        return DONE
