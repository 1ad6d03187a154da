"""The window after a roll, in which fate points buy bonuses and rerolls."""

from collections.abc import Iterator
from fractions import Fraction

from pydantic import Field

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import PASS, Answer, Next, Procedure, Question, Throw, Window, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.aspects import Aspect
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_to_reach, mark
from tablewright.games.spirit_of_the_century.sheets import Sheet

INVOKE_BONUS = 2
FLAT_BONUS = 1


class Roll(Model):
    """One character's effort, and the aspects already `used` on it."""

    effort: Total
    used: list[Id] = Field(default_factory=list)


class Invocable(Procedure):
    """A procedure whose `rolls`, by character, stay open to fate points until everyone has passed."""

    rolls: dict[Id, Roll] = Field(default_factory=dict)
    rerolling: Id | None = None

    def needs(self, character: Id) -> int:
        """The least effort with which this character gets their way."""
        raise NotImplementedError

    def goal(self, character: Id) -> str:
        """What getting their way is called: "succeed", "hit"."""
        raise NotImplementedError

    def conclude(self, draft: Draft) -> Next:
        raise NotImplementedError

    def open_window(self) -> Next:
        return Window(list(self.rolls), self.what_to_invoke, self.spend, self.close_window)

    @step("what-to-invoke")
    def what_to_invoke(self, view: View, character: Id) -> Question:
        sheet, effort = view.need(Sheet, character), self.rolls[character].effort
        options = {PASS: Offer(f"Keep {signed(effort.value)}")}
        if sheet.fate_points:
            if aspects := self._aspects_open_to(view, character):
                fields = [
                    Choice("aspect", "Aspect", [Pick(a.id, _label(view, a, sheet), name=a.name) for a in aspects])
                ]
                reroll = Preview(chances={f"to {self.goal(character)} on a reroll": self._chance_on_reroll(character)})
                cost = "1 fate point"
                options["invoke"] = Offer("Add +2", "Invoke {aspect}", fields, cost=cost)
                options["reroll"] = Offer("Reroll", "Invoke {aspect}", fields, cost=cost, preview=lambda _: reroll)
            if view.switch("flat-bonus"):
                options["bonus"] = Offer("Add +1, no aspect", cost="1 fate point")
        short = self.needs(character) - effort.value
        standing = f"needs {short} more" if short > 0 else "has enough"
        text = (
            f"{sheet.name} {standing} to {self.goal(character)}, and holds {counted(sheet.fate_points, 'fate point')}."
        )
        # The GM's characters interrupt play only when one invocation would turn the roll.
        worth_asking = "invoke" in options and 0 < short <= INVOKE_BONUS
        return Question(text, options, None if worth_asking else {"choice": PASS}, topic="fate points after a roll")

    def _chance_on_reroll(self, character: Id) -> Fraction:
        return chance_to_reach(self.rolls[character].effort.bonus, self.needs(character))

    def _aspects_open_to(self, view: View, character: Id) -> list[Aspect]:
        """Their own, then the scene's and the opponent's that are known to all; each once a roll."""
        usable = [
            aspect
            for aspect in view.all(Aspect)
            if aspect.id not in self.rolls[character].used
            and (
                aspect.owner == character or (aspect.owner in (None, *self.rolls) and aspect.audience(view) is EVERYONE)
            )
        ]
        return sorted(usable, key=lambda aspect: aspect.owner != character)

    @step("spend")
    def spend(self, draft: Draft, answer: Answer) -> Next:
        sheet, roll = draft.get(Sheet, answer.character), self.rolls[answer.character]
        sheet.fate_points -= 1
        if answer.choice == "bonus":
            roll.effort.add(FLAT_BONUS, "fate-point", "Fate point")
            self.log(draft, "sotc.bonus-bought", f"{sheet.name} spends a fate point for +1.", rule="flat-bonus")
            return self.open_window()
        aspect = draft.gm_view.need(Aspect, answer["aspect"])
        roll.used.append(aspect.id)
        own = aspect.owner == sheet.id
        if aspect.owner and not own:
            draft.get(Sheet, aspect.owner).owed += 1
        named = f"“{aspect.name}”" if aspect.audience(draft.gm_view) is EVERYONE else "an aspect"
        gain = "a reroll" if answer.choice == "reroll" else "+2"
        text = f"{sheet.name} {'invokes' if own else 'tags'} {named} for {gain}."
        self.log(draft, "sotc.aspect-invoked", text, rule="invoke" if own else "tag")
        if answer.choice == "reroll":
            self.rerolling = sheet.id
            return Throw(sheet.id, FOUR_DICE, "the reroll", self.rerolled)
        roll.effort.add(INVOKE_BONUS, "aspect", aspect.name)
        return self.open_window()

    @step("rerolled")
    def rerolled(self, draft: Draft, thrown: Thrown) -> Next:
        """The new dice stand, and bonuses already bought stay."""
        assert self.rerolling is not None
        self.rolls[self.rerolling].effort.set_dice(thrown, mark=mark)
        self.rerolling = None
        return self.open_window()

    @step("close-window")
    def close_window(self, draft: Draft) -> Next:
        return self.conclude(draft)

    def values(self, view: View) -> Iterator[Value]:
        for character, roll in self.rolls.items():
            label = f"Effort of {view.figure(character).name}"
            yield number(f"rolls.{character}.effort", label, roll.effort.value, -20, 40)


def _label(view: View, aspect: Aspect, user: Sheet) -> str:
    if aspect.owner == user.id:
        return aspect.name
    return f"{aspect.name} (tag {view.figure(aspect.owner).name if aspect.owner else 'the scene'})"
