"""Compels: the GM offers a fate point for letting an aspect cause trouble."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.aspects.keeping import AspectCommand
from tablewright.games.spirit_of_the_century.sheets import Sheet

HIGHEST_STAKE = 3
MANNERS = [
    Pick("offer", "now, to take or buy off"),
    Pick("off-screen", "off screen, with no refusing"),
    Pick("played", "already played out: pay it now"),
    Pick("next-session", "already played out: pay next session"),
]


def _points(stake: int) -> str:
    return "a fate point" if stake == 1 else counted(stake, "fate point")


class CompelAspect(AspectCommand):
    """Let an aspect cause trouble, for a fate point.

    The GM compels, or a player suggests a compel of their own. Two may be open on a character at once.
    """

    kind = "sotc.compel"
    verb = "Compel"
    sent_by = "anyone"
    trouble: str = ""
    character: Id | None = None
    manner: str = "offer"
    stake: int = 1

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        aspect = view.need(Aspect, subject)
        people = [each for each in view.all(Sheet) if view.controls(each) and aspect.owner in (None, each.id)]
        if not people or aspect.dormant:
            return None
        picks = [
            Pick(each.id, each.name, _stakes(view, each)) for each in sorted(people, key=lambda each: not each.seat)
        ]
        trouble = Text("trouble", "The trouble it causes", "It would be just like you to follow her", required=False)
        fields: list[Field] = [trouble, Choice("character", "Who is compelled", picks)]
        tucked = ["manner", "character"] if aspect.owner else ["manner"]
        if not view.is_gm:
            return Offer("Suggest a compel", "This could cause trouble: {trouble}", fields, aspect.name, tucked=tucked)
        fields.append(Choice("manner", "When", MANNERS))
        return Offer(cls.verb, "Offer a fate point for this: {trouble}", fields, aspect.name, tucked=tucked)

    def apply(self, draft: Draft) -> None:
        aspect, sheet = draft.view.need(Aspect, self.aspect), draft.get(Sheet, self.character or "")
        if self.manner == "offer":
            draft.start(
                compel(draft.gm_view, aspect, sheet.id, self.trouble, self.stake, suggested=not draft.view.is_gm)
            )
            return
        later = self.manner == "next-session"
        sheet.fate_points += 0 if later else self.stake
        sheet.promised += self.stake if later else 0
        gains = f"will have {_points(self.stake)} next session" if later else f"gains {_points(self.stake)}"
        text = f"{sheet.name} {gains} for the trouble that “{aspect.name}” brings. {self.trouble}".strip()
        draft.log("sotc.compel-settled", text, about=sheet, audience=aspect.audience(draft.view), rule="compel")


def _stakes(view: View, sheet: Sheet) -> list[Field]:
    if not Abilities(view, sheet.id).has("gambling-compels"):
        return []
    return [Choice("stake", "About gambling", [Pick(1, "no: one point"), Pick(2, "yes: two points")])]


def compel(
    view: View, aspect: Aspect, character: Id, trouble: str, stake: int = 1, *, suggested: bool = False
) -> "Compel":
    """Its own player learns of a secret aspect that is used to compel a character."""
    audience, confidants = aspect.audience(view), view.need(Sheet, character).confidants
    return Compel(
        witnesses=None if audience is None else (*audience, *(confidants or ())),
        character=character,
        aspect=aspect.name,
        trouble=trouble,
        stake=stake,
        binding=aspect.binding,
        suggested=suggested,
    )


class Compel(Procedure):
    kind = "sotc.compel"
    character: Id
    aspect: str
    trouble: str
    stake: int = 1
    binding: bool = False
    suggested: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        title = f"“{self.aspect}” compels {view.figure(self.character).name}"
        return Card(title, lines=[self.trouble] if self.trouble else [])

    def begin(self, draft: Draft) -> Next:
        return Ask(THE_GM, self.whether_to_compel, self.rule_on_it) if self.suggested else self._offer(draft)

    @step("whether-to-compel")
    def whether_to_compel(self, view: View, _: Id) -> Question:
        options = {"compel": Offer("Yes, offer the point"), "defer": Offer("Not this time")}
        return Question("The player suggests this. Is it a compel?", options)

    @step("rule-on-it")
    def rule_on_it(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "compel":
            return self._offer(draft)
        self.log(draft, "sotc.compel-deferred", f"“{self.aspect}” is not compelled this time.", rule="compel")
        return DONE

    def _offer(self, draft: Draft) -> Next:
        self.log(draft, "sotc.compelled", f"{self.title(draft.gm_view)}. {self.trouble}".strip(), rule="compel")
        return Ask(self.character, self.accept_or_refuse, self.consider)

    @step("accept-or-refuse")
    def accept_or_refuse(self, view: View, character: Id) -> Question:
        sheet = view.need(Sheet, character)
        refuse = Offer("Refuse", cost=counted(self.stake, "fate point"))
        if self.binding:
            refuse.why_not = Refusal("binding", f"“{self.aspect}” cannot be bought off.")
        elif sheet.fate_points < self.stake:
            refuse.why_not = Refusal("no-fate-points", f"{sheet.name} has too few fate points to refuse.")
        options = {"accept": Offer(f"Accept, and gain {_points(self.stake)}"), "refuse": refuse}
        return Question(f"Does {sheet.name} go along with it?", options, {"choice": "accept"})

    @step("consider")
    def consider(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "refuse" and draft.gm_view.switch("escalation") and self.stake < HIGHEST_STAKE:
            return Ask(THE_GM, self.whether_to_escalate, self.escalate)
        return self._settle(draft, accepted=answer.choice == "accept")

    @step("whether-to-escalate")
    def whether_to_escalate(self, view: View, _: Id) -> Question:
        options = {"leave": Offer("Let it go"), "escalate": Offer(f"Raise it to {self.stake + 1}")}
        return Question(f"{view.figure(self.character).name} would rather pay. Do you escalate?", options)

    @step("escalate")
    def escalate(self, draft: Draft, answer: Answer) -> Next:
        """Only the final stake changes hands."""
        if answer.choice == "leave":
            return self._settle(draft, accepted=False)
        self.stake += 1
        self.log(draft, "sotc.escalated", f"The compel rises to {_points(self.stake)}.", rule="escalation")
        return Ask(self.character, self.accept_or_refuse, self.consider)

    def _settle(self, draft: Draft, *, accepted: bool) -> Next:
        sheet = draft.get(Sheet, self.character)
        sheet.spend(-self.stake if accepted else self.stake)
        result = "accepts the compel and gains" if accepted else "refuses the compel and pays"
        self.log(draft, "sotc.compel-settled", f"{sheet.name} {result} {_points(self.stake)}.", rule="compel")
        return DONE
