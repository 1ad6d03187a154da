"""Totals that are kept as the number that an observer must reach: a disguise, a forgery, a hiding place."""

from collections.abc import Iterable, Iterator

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.views import View
from tablewright.games.action_system.belongings import Belonging
from tablewright.games.action_system.dice import target_number
from tablewright.games.action_system.rolls.circumstances import MODIFIER
from tablewright.games.action_system.rolls.skill_rolls import SkillRoll
from tablewright.games.action_system.rolls.throwing import Roll, target_of
from tablewright.games.action_system.rolls.totals import skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import best_at


class Concealment(Belonging):
    """One that is not `lasting` ends with the scene. A `named_difficulty` changes with the campaign's dice."""

    kind = "action.concealment"
    what: str
    total: int
    lasting: bool = False
    named_difficulty: bool = False

    def audience(self, view: View) -> Audience:
        return GM_ONLY

    def title(self, view: View) -> str:
        return f"{view.figure(self.owner).name}'s {self.what}"

    def values(self, view: View) -> Iterator[Value]:
        yield number("total", "Total", self.total, -20, secret=True)


def conceal(draft: Draft, new: Concealment) -> None:
    for old in draft.gm_view.all(Concealment):
        if (old.owner, old.what) == (new.owner, new.what):
            draft.remove(old.id)
    draft.add(new)


def forget_the_passing(draft: Draft) -> None:
    for each in draft.gm_view.all(Concealment):
        if not each.lasting:
            draft.remove(each.id)


class Concealing(Roll):
    kind = "action.concealing"
    goal: str = "go unnoticed"
    what: str
    lasting: bool
    rule: str

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name}'s {self.what}", [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, f"the {self.what}")

    def worth(self, points: int = 0) -> int:
        return points

    def standing(self) -> str:
        return f"will be noticed by anyone who rolls {self.roll.value}"

    def conclude(self, draft: Draft) -> Next:
        conceal(draft, Concealment(owner=self.character, what=self.what, total=self.roll.value, lasting=self.lasting))
        text = f"It takes {self.roll.value} to notice {self.title(draft.gm_view)}."
        self.log(draft, "action.concealed", text, sums=[self.roll], rule=self.rule)
        return DONE


class Observe(Command):
    """Roll Awareness in secret for those who might see through something, or forget about it."""

    kind = "action.observe"
    verb = "Roll to notice"
    about = "concealment"
    concealment: Id
    do: str = "roll"
    observers: list[Id] | None = None
    modifier: int | None = None

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [each.id for each in view.all(Concealment)]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        hidden = view.need(Concealment, subject)
        others = [figure for figure in view.figures() if figure.id != hidden.owner and not figure.out]
        foes = [figure.id for figure in others if figure.side != view.figure(hidden.owner).side]
        observers = Several("observers", "Who", [Pick(figure.id, figure.name) for figure in others], foes, least=0)
        picks = [Pick("roll", "Roll Awareness in secret", [observers, MODIFIER]), Pick("forget", "Forget about it")]
        return Offer("Do it", "{do}", [Choice("do", "What to do", picks)], hidden.title(view))

    def apply(self, draft: Draft) -> None:
        view, hidden = draft.gm_view, draft.gm_view.need(Concealment, self.concealment)
        if self.do == "forget":
            draft.remove(hidden.id)
        for sheet in (view.need(Sheet, id) for id in self.observers or ()):
            roll = skill_total(view, sheet, best_at(view, sheet, "awareness"))
            draft.start(
                SkillRoll(
                    witnesses=GM_ONLY,
                    blind=True,
                    character=sheet.id,
                    ability=f"Awareness for {hidden.title(view)}",
                    roll=roll.add_any(self.modifier or 0, "circumstance", MODIFIER.label),
                    against=target_of(target_number(view, hidden.total) if hidden.named_difficulty else hidden.total),
                )
            )
