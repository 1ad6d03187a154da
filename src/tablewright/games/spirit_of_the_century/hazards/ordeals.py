"""Rolls that are forced on a character, and the harm that comes of them."""

from typing import Any

from tablewright.engine.common.conflicts import in_play, likely
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import THE_GM, Answer, Ask, Card, Next, Question, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, mark
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.composing import tick_boxes
from tablewright.games.spirit_of_the_century.rolls.trials import Trial


def hurt(victim: Id, **harm: Any) -> Hit:
    """Harm that nobody deals, and that no follower can take instead."""
    return Hit(victim=victim, harm=Harm(**harm))


def alone(character: Id, skill: str, *tags: str) -> Attempt:
    """A roll in which numbers are no help."""
    return Attempt(character=character, skill=skill, tags=[*tags, "no-numbers"])


def present(view: View) -> list[Id]:
    """Everyone in the scene who is in sight and on their feet."""
    able, conflict = in_play(view), conflict_in(view)
    return [each.id for each in able if each.id in conflict.combatants] if conflict else likely(able)


def way_to_roll(reckoning: Reckoning, verb: str) -> Offer:
    """An answer that brings the roll's tick-boxes."""
    offer = Offer(verb, "", tick_boxes(reckoning))
    if offer.fields:
        offer.breaches = lambda values: Reckoning(
            reckoning.abilities, reckoning.attempt.model_copy(update={"ticked": values["stunts"]})
        ).breaches()
    return offer


class Ordeal(Trial):
    """The roller filled in no form, so is asked about any stunts that might apply.

    A difficulty that `attacks` has four dice of its own, which the GM throws first.
    """

    holds_turn = True
    attacks: bool = False

    @property
    def sums(self) -> list[Total]:
        efforts = [roll.effort for roll in self.rolls.values()]
        return [self.difficulty, *efforts] if self.attacks and self.difficulty else super().sums

    def card(self, view: View) -> Card:
        return Card(self.describe(view), [total for total in self.sums if total.dice])

    def begin(self, draft: Draft) -> Next:
        if self.reckoning(draft.gm_view).tick_boxes:
            return Ask(self.actor, self.which_stunts, self.tick)
        return self.face_it(draft)

    @step("which-stunts")
    def which_stunts(self, view: View, _: Id) -> Question:
        reckoning = self.reckoning(view)
        options = {"roll": way_to_roll(reckoning, f"Roll {reckoning.skill.name}")}
        return Question(f"{reckoning.abilities.sheet.name} must roll.", options, {"choice": "roll"})

    @step("tick")
    def tick(self, draft: Draft, answer: Answer) -> Next:
        self.attempt.ticked = list(answer.values.get("stunts", []))
        return self.face_it(draft)

    def face_it(self, draft: Draft) -> Next:
        """The stunts are settled."""
        if self.attacks and self.difficulty:
            return Throw(THE_GM, FOUR_DICE, f"the {self.difficulty.label.lower()}", self.attacked)
        return super().begin(draft)

    @step("attacked")
    def attacked(self, draft: Draft, thrown: Thrown) -> Next:
        assert self.difficulty is not None
        self.difficulty.set_dice(thrown, mark=mark)
        return super().begin(draft)
