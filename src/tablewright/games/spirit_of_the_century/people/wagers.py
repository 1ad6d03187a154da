"""Any roll of Gambling, with Double or Nothing; and playing head to head, with Know When to Fold 'Em."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.procedures import PASS, Answer, Ask, Call, Card, Next, Question, Throw, ThrowTogether, step
from tablewright.engine.throws import Thrown
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities, pay_for, price_of
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, mark
from tablewright.games.spirit_of_the_century.people.routines import FaceToFace
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll

DOUBLE = "double-or-nothing"
SPENT_ON_ONE_ROLL = ("aspect", "fate-point", "spin")

MARKER = "Someone Big Holds My Marker"


def marker_id(character: Id) -> Id:
    """Fixed, since a character owes one big favour at most."""
    return f"marker-{character}"


def leave_to_chance(abilities: Abilities, roll: TaskRoll) -> None:
    """Skill is no help at a game of pure chance, except to a cheat or with the Devil's Own Luck."""
    reckoning = Reckoning(abilities, roll.attempt)
    if "pure-chance" in roll.attempt.tags and not reckoning.has("skilled-at-chance") and not reckoning.has("cheating"):
        roll.attempt.modify(-max(0, abilities.rating(reckoning.skill.id)), "chance", "Pure chance")


class Wager(TaskRoll):
    """`loss` is what the loser lost by. Whoever has `doubled` has called for a second roll to settle it."""

    loss: int = 0
    doubled: Id | None = None

    def pay_out(self, draft: Draft, loser: Id | None) -> Next:
        raise NotImplementedError

    def raise_stakes(self, draft: Draft) -> None:
        pass

    @property
    def loser(self) -> Id | None:
        if self.margin < 0:
            return self.actor
        return self.resistances[0].character if self.resistances and self.margin else None

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "gambling")
        if self.doubled:
            return self._settle_double(draft, self.doubled)
        self.loss = abs(self.margin)
        return Ask(self.loser, self.whether_to_double, self.double) if self.loser else self.pay_out(draft, None)

    def _settle_double(self, draft: Draft, caller: Id) -> Next:
        """A tie is neither a win nor a loss, so the first result stands."""
        if self.loser == caller:
            self.loss *= 2
        elif self.loser or not self.resistances:
            self.log(draft, "sotc.scratched", "It is a scratch: nobody loses anything.", rule="stunt-effects")
            return self.finish(draft)
        return self.pay_out(draft, caller)

    @step("whether-to-double")
    def whether_to_double(self, view: View, character: Id) -> Question:
        options, text = {PASS: Offer("Take the loss")}, f"Lost by {self.loss}."
        if stunt := self.reckoning(view, character).option(DOUBLE):
            options["double"] = Offer(f"{stunt.name}!", cost=price_of(stunt.effect))
            text += f" Win a second roll to wipe that out, or lose it and take a hit of {2 * self.loss}."
        return Question(text, options, {"choice": PASS})

    @step("double")
    def double(self, draft: Draft, answer: Answer) -> Next:
        stunt = self.reckoning(draft.gm_view, answer.character).option(DOUBLE)
        if answer.choice == PASS or not stunt:
            return self.pay_out(draft, answer.character)
        self.doubled = answer.character
        pay_for(draft, self.doubled, stunt)
        text = f"{draft.gm_view.figure(self.doubled).name} calls {stunt.name}."
        self.log(draft, "sotc.stunt-used", text, rule="stunt-effects")
        self.raise_stakes(draft)
        for roll in self.rolls.values():
            roll.effort.parts = [part for part in roll.effort.parts if part.type not in SPENT_ON_ONE_ROLL]
            roll.used, roll.tagged_free = [], False
        return self.throw()

    def caught(self, draft: Draft, loser: Id) -> bool:
        """A cheat who loses is found out."""
        if caught := self.reckoning(draft.gm_view, loser).has("cheating"):
            text = f"{draft.gm_view.figure(loser).name} is caught cheating, which makes it a loss at high stakes."
            self.log(draft, "sotc.caught-cheating", text, rule="stunt-effects", tone="bad")
        return caught

    def gain(self, draft: Draft, character: Id, id: Id, name: str) -> None:
        draft.add(Aspect(id=id, name=name, owner=character, placed=True))
        text = f"{draft.gm_view.figure(character).name} gains the aspect “{name}”."
        self.log(draft, "sotc.aspect-placed", text, rule="gambling")

    def owe_a_favour(self, draft: Draft, loser: Id) -> None:
        if not draft.gm_view.find(Aspect, marker_id(loser)):
            self.gain(draft, loser, marker_id(loser), MARKER)

    def rival_of(self, character: Id) -> Id | None:
        return next((each for each in self.rolls if each != character), None)

    def hurt(self, draft: Draft, loser: Id) -> Next:
        harm = Harm(track="composure", by=self.rival_of(loser), stress=self.loss)
        return Call(Hit(victim=loser, harm=harm), self.finish)


class HeadToHead(Wager):
    """A hand of a long game, played as a social conflict. The `wary` player has yet to say whether they are in."""

    kind = "sotc.head-to-head"
    wary: Id | None = None

    def card(self, view: View) -> Card:
        return Card(self.describe(view)) if self.wary and not view.is_gm else super().card(view)

    def goal(self, character: Id) -> str:
        return "win the hand" if character == self.actor else "hold them"

    def pay_out(self, draft: Draft, loser: Id | None) -> Next:
        if loser and self.caught(draft, loser):
            self.owe_a_favour(draft, loser)
        return self.hurt(draft, loser) if loser else self.finish(draft)

    @step("resist")
    def resist(self, draft: Draft, answer: Answer) -> Next:
        following, view = super().resist(draft, answer), draft.gm_view
        for player in self.rolls if isinstance(following, ThrowTogether) else ():
            rival = self.rival_of(player)
            if rival and not view.figure(rival).seat and self.reckoning(view, player).has("knows-when-to-fold"):
                self.wary = player
                return Throw(rival, FOUR_DICE, "a hand that stays face down", self.dealt)
        return following

    @step("dealt")
    def dealt(self, draft: Draft, thrown: Thrown) -> Next:
        wary = self.wary or self.actor
        self.rolls[self.rival_of(wary) or ""].effort.set_dice(thrown, mark=mark)
        return Ask(wary, self.whether_to_fold, self.fold_or_play)

    @step("whether-to-fold")
    def whether_to_fold(self, view: View, character: Id) -> Question:
        rival = self.rival_of(character) or ""
        lead = self.rolls[rival].effort.value - Abilities(view, character).rating("gambling")
        where = "above" if lead > 0 else "below" if lead < 0 else "level with"
        options = {"play": Offer("Play the hand"), "fold": Offer("Fold")}
        text = f"{view.figure(rival).name}'s roll is {where} your Gambling."
        return Question(text, options, {"choice": "fold" if lead > 0 else "play"})

    @step("fold-or-play")
    def fold_or_play(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "fold":
            self.log(draft, "sotc.folded", f"{draft.gm_view.figure(answer.character).name} folds.", rule="gambling")
            return self.finish(draft)
        self.wary = None
        return ThrowTogether({answer.character: FOUR_DICE}, "this hand", self.rolled)


class GambleAgainst(FaceToFace):
    name = "gamble-against"
    shape = HeadToHead
