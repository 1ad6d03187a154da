"""Rolls that are forced on a character, and the harm that comes of them."""

from typing import Any

from tablewright.engine.characters import Figure
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import Answer, Ask, Next, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, mark
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.composing import tick_boxes
from tablewright.games.spirit_of_the_century.rolls.trials import Trial
from tablewright.games.spirit_of_the_century.sheets import Sheet


def hurt(victim: Id, **harm: Any) -> Hit:
    """Harm that nobody deals, and that no follower can take instead."""
    return Hit(victim=victim, harm=Harm(personal=True, **harm))


def heads(view: View, victim: Id) -> int:
    """How many times over a danger to everyone strikes: once, or once for each minion."""
    minions = view.need(Sheet, victim).minions
    return minions.count if minions else 1


def alone(character: Id, skill: str, *tags: str) -> Attempt:
    """A roll in which numbers are no help."""
    return Attempt(character=character, skill=skill, tags=[*tags, "no-numbers"])


def in_sight(view: View) -> list[Figure]:
    """Everyone who is revealed and on their feet, closed sheet or not."""
    return [each for each in view.in_sight() if not each.out]


def present(view: View) -> list[Figure]:
    """Those of them who are in the conflict, or with none, all but the heroes whom nobody has chosen to play."""
    able, conflict = in_sight(view), conflict_in(view)
    if conflict:
        return [each for each in able if each.id in conflict.combatants]
    spare = {each.id for each in able if _is_spare(view, each)} if any(each.seat for each in able) else ()
    return [each for each in able if each.id not in spare]


def _is_spare(view: View, figure: Figure) -> bool:
    sheet = view.find(Sheet, figure.id)
    return figure.side == "party" and not figure.seat and not (sheet and sheet.follower)


def roll_unseen(draft: Draft, attempt: Attempt) -> Total:
    """The table throws for a character who must not learn that there was anything to roll for."""
    return Reckoning.of(draft.gm_view, attempt).effort("Effort").set_dice(FOUR_DICE.throw(draft), mark=mark)


def way_to_roll(reckoning: Reckoning, verb: str) -> Offer:
    """An answer that brings the roll's tick-boxes."""
    offer = Offer(verb, "", tick_boxes(reckoning))
    if offer.fields:
        offer.breaches = lambda values: Reckoning(
            reckoning.abilities, reckoning.attempt.model_copy(update={"ticked": values["stunts"]})
        ).breaches()
    return offer


class Ordeal(Trial):
    """The roller filled in no form, so is asked about any stunts that might apply."""

    holds_turn = True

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
        return super().begin(draft)
