"""Aura of Fear: one roll of Intimidation against every opponent in the scene."""

from collections.abc import Sequence
from math import ceil

from pydantic import Field as Key

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import PASS, Answer, Ask, Call, Next, Procedure, Question, step
from tablewright.engine.turns import require_turn, spend_turn, targets
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance
from tablewright.games.spirit_of_the_century.rolls.simple import SimpleAction
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet


def _foes(view: View, character: Id) -> list[Id]:
    return [each.id for each in targets(view, character) if each.side != view.figure(character).side]


class SpreadFear(Deed):
    name = "spread-fear"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_turn(abilities.view, abilities.sheet.id)
        if not _foes(abilities.view, abilities.sheet.id):
            raise Refusal("no-target", "There is nobody to frighten.")
        return ()

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        attempt = Attempt(character=character, skill="intimidation", tags=["attack", "composure-attack"])
        masterly = Abilities(draft.gm_view, character).has("master-of-fear")
        attempt.modify(0 if masterly else -2, "stunt", influence.name)
        foes, tags = _foes(draft.gm_view, character), ["defence", "composure-defence"]
        resistances = [Resistance(character=foe, skills=["resolve"], tags=tags) for foe in foes]
        spend_turn(draft, character)
        draft.start(Dread(attempt=attempt, resistances=resistances, masterly=masterly, waiting=foes))


class Dread(Trial):
    """Minions whose quality it beats lose half their number at least, or all before a master, unless rallied."""

    kind = "sotc.dread"
    holds_turn = True
    masterly: bool
    waiting: list[Id] = Key(default_factory=list)

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} strikes fear into every foe"

    def settle(self, draft: Draft) -> Next:
        self.log(draft, "sotc.feared", f"{self.describe(draft.gm_view)}.", sums=self.sums, rule="stunt-effects")
        return self.next_foe(draft)

    @step("next-foe")
    def next_foe(self, draft: Draft, _: Procedure | None = None) -> Next:
        if not self.waiting:
            return self.finish(draft)
        minions = draft.gm_view.need(Sheet, self.waiting[0]).minions
        if not minions or self.effort.value <= minions.quality:
            return self._frighten(draft, panicked=False)
        leader = draft.gm_view.find(Sheet, minions.attached_to or minions.patron or "")
        if leader and not leader.out and leader.id in self.rolls and leader.skills.get("leadership", 0) > 0:
            return Ask(leader.id, self.whether_to_rally, self.rally)
        return self._frighten(draft, panicked=True)

    @step("whether-to-rally")
    def whether_to_rally(self, view: View, leader: Id) -> Question:
        rally = Offer("Rally them with Leadership", cost="your next action" if self.masterly else "")
        text = f"{view.figure(self.waiting[0]).name}: they are about to break."
        return Question(text, {"rally": rally, PASS: Offer("Let them")}, {"choice": "rally"})

    @step("rally")
    def rally(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == PASS:
            return self._frighten(draft, panicked=True)
        if self.masterly:
            spend_turn(draft, answer.character)
        attempt = Attempt(character=answer.character, skill="leadership")
        return Call(SimpleAction(attempt=attempt, difficulty=fixed(self.effort.value)), self.rallied)

    @step("rallied")
    def rallied(self, draft: Draft, rally: SimpleAction) -> Next:
        return self._frighten(draft, panicked=not rally.won)

    def _frighten(self, draft: Draft, *, panicked: bool) -> Next:
        foe = draft.gm_view.need(Sheet, self.waiting.pop(0))
        stress = self.effort.value - self.rolls[foe.id].effort.value
        if panicked and foe.minions:
            lost = foe.minions.count if self.masterly else ceil(foe.minions.count / 2)
            stress = max(stress, lost * foe.minions.quality - foe.minions.stress)
        if stress <= 0 or foe.out:
            return self.next_foe(draft)
        return Call(Hit(victim=foe.id, harm=Harm(track="composure", by=self.actor, stress=stress)), self.next_foe)
