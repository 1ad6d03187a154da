"""Poisons: fast, slow, exotic, and those that only serve the plot."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field as Key

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, THE_GM, Call, Card, Next, Procedure, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Aspect, place_aspect
from tablewright.games.spirit_of_the_century.belongings import InPlainSight
from tablewright.games.spirit_of_the_century.conflict.consequences import Consequence, consequences_of
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, hurt, roll_unseen
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, SPIN, mark, rated
from tablewright.games.spirit_of_the_century.rolls.invoking import Roll
from tablewright.games.spirit_of_the_century.sheets import Sheet

Course = Literal["fast", "slow", "exotic", "special"]
Rarity = Literal["common", "uncommon", "familiar"]
UNTIL_CURED = "a-lifetime"


class PoisonKind(Entry):
    kind = "poisons"


class Ailment(InPlainSight):
    """All that the table knows of a poison that has been felt but not identified."""

    kind = "sotc.ailment"
    poison: Id

    def title(self, view: View) -> str:
        return f"{view.figure(self.owner or '').name} is poisoned"


class Poison(Hazard, InPlainSight):
    """A dose in its owner. The players are told nothing until it is `felt`, and not what it is until it is `known`.

    `symptoms` are the aspects that an exotic one brings. `marks` are the aspects and consequences that it has left, and
    `wins` the rolls that a slow one has won.
    """

    kind = "sotc.poison"
    ending = "Cure it"
    course: Course
    potency: int
    subtlety: int
    means: str
    rarity: Rarity = "uncommon"
    spin_ends: bool = True
    symptoms: list[str] = Key(default_factory=list)
    marks: list[Id] = Key(default_factory=list)
    wins: int = 0
    felt: bool = False
    known: bool = False

    @property
    def pressing(self) -> bool:
        return self.course == "fast"

    def audience(self, view: View) -> Audience:
        return super().audience(view) if self.known else GM_ONLY

    def state(self, view: View) -> str:
        course = view.catalogue[PoisonKind][self.course].name
        potency, subtlety = (rated(view.catalogue, value) for value in (self.potency, self.subtlety))
        return (
            f"{course}, in {view.figure(self.owner or '').name} by {self.means}; potency {potency}, subtlety {subtlety}"
        )

    def aware(self, view: View) -> Audience:
        """Who knows that there is a poison at all."""
        return super().audience(view) if self.felt else GM_ONLY

    def feel(self, draft: Draft) -> None:
        self.felt = True
        ailment = draft.add(Ailment(owner=self.owner, poison=self.id))
        view = draft.gm_view
        draft.log("sotc.poison-felt", f"{ailment.title(view)}.", audience=self.aware(view), rule="poison", tone="bad")

    def identify(self, draft: Draft) -> None:
        self.felt = self.known = True
        self._drop_ailment(draft)

    def _drop_ailment(self, draft: Draft) -> None:
        for ailment in draft.gm_view.all(Ailment):
            if ailment.poison == self.id:
                draft.remove(ailment.id)

    def ended(self, draft: Draft) -> None:
        view = draft.gm_view
        text = f"{view.figure(self.owner or '').name} is cured of {self.name if self.known else 'the poison'}."
        draft.log("sotc.poison-cured", text, audience=self.aware(view), rule="poison", tone="good")

    def take_hold(self, draft: Draft) -> None:
        abilities = Abilities(draft.gm_view, self.owner or "")
        if self.rarity == "common" and abilities.has("poison-immunity"):
            text = f"{abilities.sheet.name} is immune to a common poison."
            draft.log("sotc.poison-shrugged-off", text, audience=self.aware(draft.gm_view), rule="poison", tone="good")
            self.discard(draft)
        elif self.course != "special" and not (self.pressing and conflict_in(draft.gm_view)):
            self._work(draft)

    def _work(self, draft: Draft) -> None:
        tags = ["poison", *["familiar-poison"] * (self.rarity == "familiar")]
        draft.start(
            Poisoning(
                attempt=alone(self.owner or "", "endurance", *tags),
                difficulty=Total(label="Poison").add(self.potency, "difficulty", "Potency"),
                course=self.course,
                poison=self.id,
            )
        )

    def on_exchange(self, draft: Draft) -> None:
        if self.pressing:
            self._work(draft)

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if self.course == "slow" and clock == "scene":
            self.hold_consequences(draft)
            self._work(draft)

    def hold_consequences(self, draft: Draft) -> None:
        for aspect in self._left_behind(draft):
            if aspect.severity:
                aspect.heals_in = UNTIL_CURED

    def _left_behind(self, draft: Draft) -> list[Aspect]:
        return [draft.get(Aspect, id) for id in self.marks if draft.peek(id)]

    def discard(self, draft: Draft) -> None:
        """Symptoms pass, and consequences start to heal."""
        for aspect in self._left_behind(draft):
            if aspect.severity:
                aspect.heals_in = draft.catalogue[Consequence][aspect.severity].heals_in
            else:
                aspect.discard(draft)
        self._drop_ailment(draft)
        super().discard(draft)

    def values(self, view: View) -> Iterator[Value]:
        yield number("potency", "Potency", self.potency, -2, 8, secret=True)
        yield number("subtlety", "Subtlety", self.subtlety, -2, 8, secret=True)


class Poisoning(Ordeal):
    """Until a poison is felt, the table rolls out of sight, and shows the dice only if the victim loses."""

    kind = "sotc.poisoning"
    poison: Id
    course: Course
    held: list[Id] = Key(default_factory=list)

    @property
    def least(self) -> int:
        return 1 - SPIN if self.course == "slow" else 0

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} fights a poison"

    def goal(self, character: Id) -> str:
        return "hold it off"

    @property
    def sums(self) -> list[Total]:
        return [*filter(None, [self.difficulty]), *(roll.effort for roll in self.rolls.values())]

    def card(self, view: View) -> Card:
        return Card(self.describe(view), [total for total in self.sums if total.dice])

    def begin(self, draft: Draft) -> Next:
        if not draft.peek(self.poison):
            return DONE
        poison = draft.get(Poison, self.poison)
        poison.hold_consequences(draft)
        if poison.wins > len(SEVERITIES) or draft.gm_view.need(Sheet, self.actor).taken_out:
            return DONE
        return super().begin(draft) if poison.felt else self._work_unseen(draft, poison)

    def _work_unseen(self, draft: Draft, poison: Poison) -> Next:
        if self.course != "exotic":
            self._attack_with(FOUR_DICE.throw(draft))
        self.rolls[self.actor] = Roll(attempt=self.attempt, effort=roll_unseen(draft, self.attempt))
        if self.won:
            self.witnesses = GM_ONLY
            self._hold_off(draft, poison)
            return DONE
        poison.feel(draft)
        return self.open_window()

    def face_it(self, draft: Draft) -> Next:
        if self.course == "exotic":
            return super().face_it(draft)
        return Throw(THE_GM, FOUR_DICE, "the poison", self.attacked)

    @step("attacked")
    def attacked(self, draft: Draft, thrown: Thrown) -> Next:
        self._attack_with(thrown)
        return super().face_it(draft)

    def _attack_with(self, thrown: Thrown) -> None:
        assert self.difficulty is not None
        self.difficulty.set_dice(thrown, mark=mark)

    def _hold_off(self, draft: Draft, poison: Poison) -> None:
        over = self.course == "exotic" or (self.course == "fast" and poison.spin_ends and self.margin >= SPIN)
        self._tell(draft, "it is thrown off" if over else "no harm this time")
        if over:
            poison.discard(draft)

    def settle(self, draft: Draft) -> Next:
        if not draft.peek(self.poison):
            return self.finish(draft)
        poison = draft.get(Poison, self.poison)
        if self.won:
            self._hold_off(draft, poison)
            return self.finish(draft)
        if self.course == "fast":
            self._tell(draft, f"{-self.margin} stress")
            return Call(hurt(self.actor, stress=-self.margin), self.finish)
        if self.course == "exotic":
            self._tell(draft, f"it leaves {listed(f'“{name}”' for name in poison.symptoms)}")
            terms = {"until": poison.until, "binding": True}
            poison.marks = [place_aspect(draft, name, self.actor, None, **terms).id for name in poison.symptoms]
            return self.finish(draft)
        self._tell(draft, "it tightens its grip")
        self.held = [each.id for each in consequences_of(draft.gm_view, self.actor)]
        poison.wins += 1
        if poison.wins > len(SEVERITIES):
            return Call(hurt(self.actor, fatal=True), self.sickened)
        return Call(hurt(self.actor, consequences=1, least=SEVERITIES[poison.wins - 1]), self.sickened)

    def _tell(self, draft: Draft, result: str) -> None:
        text = f"{self.scores(draft.gm_view)}: {result}."
        self.log(draft, "sotc.poison-resisted", text, sums=self.sums, rule="poison", tone="good" if self.won else "bad")

    @step("sickened")
    def sickened(self, draft: Draft, _: Procedure) -> Next:
        if draft.peek(self.poison):
            poison = draft.get(Poison, self.poison)
            poison.marks += [each.id for each in consequences_of(draft.gm_view, self.actor) if each.id not in self.held]
            poison.hold_consequences(draft)
        return self.finish(draft)
