"""Answering prompts, and the GM's ways past one."""

from collections.abc import Iterable, Iterator
from typing import Self

from pydantic import ConfigDict, Field

from tablewright.engine import runner
from tablewright.engine.characters import Character
from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values, checked, refuse_extras
from tablewright.engine.procedures import PASS, Answer, Procedure
from tablewright.engine.prompts import REMEMBER, exchanges, find_prompt, locate_prompt, question_for, waiting
from tablewright.engine.views import View
from tablewright.errors import Refusal


class AnswerPrompt(Command):
    """Answer an open prompt. The chosen option's own fields are further keys."""

    model_config = ConfigDict(extra="allow")
    kind = "answer"
    verb = "Answer"
    sent_by = "anyone"
    prompt: Id
    choice: str

    @classmethod
    def offers(cls, view: View, subjects: Iterable[Id] | None = None) -> Iterator[Offer]:
        for exchange in exchanges(view):
            for prompt in exchange.prompts:
                yield from prompt.question.options.values() if prompt.question else ()

    @classmethod
    def offer_for(cls, view: View, values: Values) -> Offer:
        _, prompt = find_prompt(view, values.get("prompt"))
        if prompt.question is None:
            raise Refusal("forbidden", f"That question is for {prompt.name}.")
        options = prompt.question.options
        choice = Choice("choice", "Answer", [Pick(name, name) for name in options]).check(values.get("choice"))
        offer = options[str(choice)]
        if offer.why_not:
            raise offer.why_not
        return offer

    def checked_against(self, offer: Offer) -> Self:
        given = self.model_extra or {}
        values = checked(offer.fields, given)
        refuse_extras(given, values)
        return type(self)(prompt=self.prompt, choice=self.choice, **values)

    def apply(self, draft: Draft) -> None:
        procedure, wait, prompt = locate_prompt(draft.view, self.prompt)
        values = dict(self.model_extra or {})
        if values.pop(REMEMBER.name, False):
            topic = question_for(draft.view, procedure, wait, prompt).topic
            draft.get(Character, prompt.character).standing[topic] = self.choice
        runner.answer(draft, draft.get(Procedure, procedure.id), Answer(prompt.character, self.choice, values))


class ExchangeCommand(Command):
    about = "exchange"
    exchange: Id = Field(description="The id of an open exchange")

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [procedure.id for procedure, _ in waiting(view)]

    @classmethod
    def mode_of(cls, view: View, exchange: Id) -> str:
        for procedure, wait in waiting(view):
            if procedure.id == exchange:
                return wait.mode
        raise Refusal("stale", "That exchange is already over.")


class CloseWindow(ExchangeCommand):
    """Pass for everyone who has yet to react."""

    kind = "close-window"
    verb = "Pass for everyone"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return Offer(cls.verb) if cls.mode_of(view, subject) == "window" else None

    def apply(self, draft: Draft) -> None:
        procedure = draft.get(Procedure, self.exchange)
        for prompt in procedure.wait.open if procedure.wait else ():
            runner.answer(draft, procedure, Answer(prompt.character, PASS, {}))


class CancelExchange(ExchangeCommand):
    """Drop an exchange where it stands. Unlike undo, this gives nothing back."""

    kind = "cancel"
    verb = "Call it off"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        cls.mode_of(view, subject)
        return Offer(cls.verb, "Drop this exchange where it stands. Whatever was spent stays spent.")

    def apply(self, draft: Draft) -> None:
        procedure = draft.get(Procedure, self.exchange)
        procedure.log(draft, "exchange-cancelled", f"Called off: {procedure.title(draft.view)}.", tone="note")
        runner.cancel(draft, procedure)


class AskAgain(CharacterCommand):
    """Drop a character's standing answers."""

    kind = "ask-again"
    verb = "Ask me again"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        return Offer(cls.verb) if view.need(Character, character).standing else None

    def apply(self, draft: Draft) -> None:
        draft.get(Character, self.character).standing.clear()
