"""Compels: the GM offers a fate point for letting an aspect cause trouble."""

from collections.abc import Iterable, Sequence

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.aspects import Aspect
from tablewright.games.spirit_of_the_century.sheets import Sheet


class CompelAspect(Command):
    """Compel a character's aspect. Two compels may be open on one character at once."""

    kind = "sotc.compel"
    verb = "Compel"
    about = "aspect"
    aspect: Id
    trouble: str = ""

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [aspect.id for aspect in view.all(Aspect)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        aspect = view.need(Aspect, subject)
        if aspect.owner is None:
            return None
        trouble = Text("trouble", "The trouble it causes", "It would be just like you to follow her", required=False)
        return Offer(cls.verb, "Offer a fate point for this: {trouble}", [trouble], aspect.name)

    def apply(self, draft: Draft) -> None:
        aspect = draft.view.need(Aspect, self.aspect)
        witnesses = aspect.audience(draft.view)
        draft.start(Compel(witnesses=witnesses, character=aspect.owner or "", aspect=aspect.name, trouble=self.trouble))


class Compel(Procedure):
    kind = "sotc.compel"
    character: Id
    aspect: str
    trouble: str

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        title = f"“{self.aspect}” compels {view.figure(self.character).name}"
        return Card(title, lines=[self.trouble] if self.trouble else [])

    def begin(self, draft: Draft) -> Next:
        self.log(draft, "sotc.compelled", f"{self.title(draft.gm_view)}. {self.trouble}".strip(), rule="compel")
        return Ask(self.character, self.accept_or_refuse, self.settle)

    @step("accept-or-refuse")
    def accept_or_refuse(self, view: View, character: Id) -> Question:
        sheet = view.need(Sheet, character)
        refuse = Offer("Refuse", cost="1 fate point")
        if not sheet.fate_points:
            refuse.why_not = Refusal("no-fate-points", f"{sheet.name} has no fate point left to refuse with.")
        options = {"accept": Offer("Accept, and gain a fate point"), "refuse": refuse}
        return Question(f"Does {sheet.name} go along with it?", options, {"choice": "accept"})

    @step("settle")
    def settle(self, draft: Draft, answer: Answer) -> Next:
        sheet, accepted = draft.get(Sheet, self.character), answer.choice == "accept"
        sheet.fate_points += 1 if accepted else -1
        result = "accepts the compel and gains" if accepted else "refuses the compel and pays"
        self.log(draft, "sotc.compel-settled", f"{sheet.name} {result} a fate point.", rule="compel")
        return DONE
