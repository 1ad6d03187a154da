"""What every roll against a number goes through: the throw, then the window for Action Points."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import DONE, PASS, Answer, Card, Next, Question, Throw, Window, step
from tablewright.engine.records import Tone
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.action_system.attributes import divide_up
from tablewright.games.action_system.dice import DICE, Dice, Method, Test, method_of
from tablewright.games.action_system.rolls.action_points import SPEND, Spending, spendable, spending_offer
from tablewright.games.action_system.sheets import Sheet, may_read


def before_the_dice(view: View, roll: Total) -> Total:
    return roll.model_copy(update={"label": f"{method_of(view)} plus"})


def target_of(number: int, source: str = "Difficulty", owner: Id | None = None) -> Total:
    return Total(label="Target number", owner=owner).add(number, "difficulty", source)


def chances(view: View, sheet: Sheet, roll: Total, target: int, goal: str, test: Test = "reach") -> dict[str, Fraction]:
    """The chance as it stands, and with an Action Point if there is one to spend and it would help."""
    dice = DICE[method_of(view)]
    found = {f"to {goal}": dice.chance(roll.bonus, target, test)}
    if spendable(sheet) and found[f"to {goal}"] < 1:
        found["with an Action Point"] = dice.chance(roll.bonus + dice.boost, target, test)
    return found


class Roll(Spending):
    """A character's `roll`, and the number that it is made `against`. Subclasses `conclude` it.

    No point is spent on a `blind` roll, which the GM makes for a player who is not to know how it went.
    """

    character: Id
    roll: Total
    against: Total
    goal: str = "succeed"
    test: Test = "reach"
    method: Method = "3d6"
    blind: bool = False

    def conclude(self, draft: Draft) -> Next:
        raise NotImplementedError

    def cast(self) -> Sequence[Id]:
        return [self.character]

    @property
    def thrown_with(self) -> Dice:
        return DICE[self.method]

    @property
    def tone(self) -> Tone:
        return "good" if self.succeeds() else "bad"

    def succeeds(self, points: int = 0) -> bool:
        """Whether the roll is good enough, as it is or with so many more Action Points."""
        return self.thrown_with.succeeds(self.roll, self.against.value, self.test, points * self.thrown_with.boost)

    def effect_number(self, points: int = 0) -> int:
        """The margin, which is never negative on a success ("Effect Numbers")."""
        margin = self.roll.value + points * self.thrown_with.boost - self.against.value
        return max(0, margin) if self.succeeds(points) else margin

    def worth(self, points: int = 0) -> int:
        """A measure of the result. Points that would not raise it are not offered."""
        return self.succeeds(points)

    def verdict(self) -> str:
        if self.succeeds() and self.roll.value < self.against.value:
            return f"a success on {self.thrown_with.best}, effect number 0"
        effect = signed(self.effect_number()).removeprefix("+")
        return f"a {'success' if self.succeeds() else 'failure'}, effect number {effect}"

    def throw(self, draft: Draft, label: str, method: Method | None = None) -> Next:
        self.method = method or method_of(draft.gm_view)
        return Throw(self.character, self.thrown_with.handful, label, self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        self.roll.set_dice(thrown)
        return self._window()

    def _window(self) -> Next:
        return Window([] if self.blind else [self.character], self.whether_to_boost, self.boost, self.stand)

    @step("whether-to-boost")
    def whether_to_boost(self, view: View, character: Id) -> Question:
        """Points come after the dice and before the outcome is told ("After the Dice Are Rolled").

        They are offered only where they could better it, unless the roller cannot tell or the table wants more.
        """
        sheet = view.need(Sheet, character)
        points = self.spendable(sheet)
        known = self.against.owner is None or may_read(view, character, self.against.owner) is not None
        helps = not known or self.worth(points) > self.worth()
        options = {PASS: Offer(f"Keep {self.roll.value}")}
        if points and (helps or view.switch("action-points-on-any-roll")):
            options[SPEND] = spending_offer(f"Make it {self.roll.value + self.thrown_with.boost}", sheet)
        # A pause to ask the GM would show that a closed sheet has points to spend.
        ask_the_gm = known and not self.succeeds() and self.succeeds(points) and sheet.shown == "sheet"
        text = f"{sheet.name} {self.standing() if known else f'does not know whether that will {self.goal}'}."
        return Question(text, options, None if ask_the_gm else {"choice": PASS}, topic="Action Points after a roll")

    def standing(self) -> str:
        if self.succeeds():
            return f"has enough to {self.goal}"
        short = self.against.value + (self.test == "beat") - self.roll.value
        points = divide_up(short, self.thrown_with.boost)
        return f"needs {short} more to {self.goal}, which takes {counted(points, 'Action Point')}"

    @step("boost")
    def boost(self, draft: Draft, answer: Answer) -> Next:
        self.pay(draft, self.character, f"for +{self.thrown_with.boost}", "boost-roll")
        self.roll.add(self.thrown_with.boost, "action-point", "Action Point")
        return self._window()

    @step("stand")
    def stand(self, draft: Draft) -> Next:
        return self.conclude(draft)

    def values(self, view: View) -> Iterator[Value]:
        for path, total in (("roll", self.roll), ("against", self.against)):
            closed = total.owner is not None and view.need(Sheet, total.owner).shown != "sheet"
            yield number(path, total.label, total.value, -20, secret=closed)


class Check(Roll):
    """A roll inside another procedure, which tells the result. The effect numbers in `bands` each better it."""

    kind = "action.check"
    heading: str
    bands: list[int] = Field(default_factory=list)

    def card(self, view: View) -> Card:
        return Card(self.heading, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, f"the roll to {self.goal}")

    def worth(self, points: int = 0) -> int:
        return self.succeeds(points) + sum(self.effect_number(points) >= least for least in self.bands)

    def conclude(self, draft: Draft) -> Next:
        return DONE
