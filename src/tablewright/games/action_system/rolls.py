"""What every roll of three dice goes through: the throw, then the window for Action Points."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Number
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import PASS, Answer, Next, Question, Throw, Window, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.action_system.action_points import BOOST, SPEND, Spending, spendable, spending_offer
from tablewright.games.action_system.derived import add_attribute
from tablewright.games.action_system.dice import THREE_DICE, chance, succeeds
from tablewright.games.action_system.sheets import Sheet, may_read
from tablewright.games.action_system.skills import Training

MODIFIER = Number("modifier", "Circumstances", -30, 30)


def skill_total(catalogue: Catalogue, sheet: Sheet, training: Training, attribute: str, label: str) -> Total:
    """Attribute plus skill. Someone without the skill has the attribute alone."""
    return training.add_to(add_attribute(catalogue, sheet, attribute, Total(label=label, owner=sheet.id)))


def before_the_dice(roll: Total) -> Total:
    return roll.model_copy(update={"label": "3d6 plus"})


def chances(sheet: Sheet, roll: Total, target: int, goal: str, *, contest: bool = False) -> dict[str, Fraction]:
    """The chance as it stands, and with an Action Point if there is one to spend and it would help."""
    found = {f"to {goal}": chance(roll.bonus, target, contest=contest)}
    if spendable(sheet) and found[f"to {goal}"] < 1:
        found["with an Action Point"] = chance(roll.bonus + BOOST, target, contest=contest)
    return found


class Roll(Spending):
    """A character's `roll`, and the number that it is made `against`. Subclasses `conclude` it."""

    goal: ClassVar[str]
    contest: ClassVar[bool] = False

    character: Id
    roll: Total
    against: Total

    def conclude(self, draft: Draft) -> Next:
        raise NotImplementedError

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def succeeds(self, points: int = 0) -> bool:
        """Whether the roll is good enough, as it is or with so many more Action Points."""
        return succeeds(self.roll, self.against.value, contest=self.contest, extra=points * BOOST)

    def throw(self, label: str) -> Next:
        return Throw(self.character, THREE_DICE, label, self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        self.roll.set_dice(thrown)
        return self._window()

    def _window(self) -> Next:
        return Window([self.character], self.whether_to_boost, self.boost, self.stand)

    @step("whether-to-boost")
    def whether_to_boost(self, view: View, character: Id) -> Question:
        """Points come after the dice and before the outcome is told ("After the Dice Are Rolled").

        They are offered only where they could turn a failure, unless the roller cannot tell or the table wants more.
        """
        sheet = view.need(Sheet, character)
        points = self.spendable(sheet)
        known = self.against.owner is None or may_read(view, character, self.against.owner) is not None
        turning = known and not self.succeeds() and self.succeeds(points)
        options = {PASS: Offer(f"Keep {self.roll.value}")}
        if points and (turning or not known or view.switch("action-points-on-any-roll")):
            options[SPEND] = spending_offer(f"Make it {self.roll.value + BOOST}", sheet)
        # A pause to ask the GM would show that a closed sheet has points to spend.
        ask_the_gm = turning and sheet.shown == "sheet"
        text = f"{sheet.name} {self._standing() if known else f'does not know whether that will {self.goal}'}."
        return Question(text, options, None if ask_the_gm else {"choice": PASS}, topic="Action Points after a roll")

    def _standing(self) -> str:
        if self.succeeds():
            return f"has enough to {self.goal}"
        short = self.against.value + self.contest - self.roll.value
        return f"needs {short} more to {self.goal}, which takes {counted(-(-short // BOOST), 'Action Point')}"

    @step("boost")
    def boost(self, draft: Draft, answer: Answer) -> Next:
        self.pay(draft, self.character, f"for +{BOOST}", "boost-roll")
        self.roll.add(BOOST, "action-point", "Action Point")
        return self._window()

    @step("stand")
    def stand(self, draft: Draft) -> Next:
        return self.conclude(draft)

    def values(self, view: View) -> Iterator[Value]:
        for path, total in (("roll", self.roll), ("against", self.against)):
            closed = total.owner is not None and view.need(Sheet, total.owner).shown != "sheet"
            yield number(path, total.label, total.value, -20, secret=closed)
