"""Run Interference: with a held action, make someone say what they are about to do, and block it."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, PASS, Answer, Ask, Call, Card, Next, Procedure, Question, step
from tablewright.engine.turns import has_turn_left, spend_turn, targets
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence, impose, lift
from tablewright.games.spirit_of_the_century.conflict.blocks import Blocking
from tablewright.games.spirit_of_the_century.conflict.order import holds_action, require_lull
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import AnyEffect, Bonus, Exempt, Lasting
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.trials import HOLDING
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill


class RunInterference(Deed):
    name = "run-interference"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        view, character = abilities.view, abilities.sheet.id
        require_lull(view, character)
        picks = [Pick(each.id, each.name) for each in targets(view, character) if has_turn_left(view, each.id)]
        if not picks or not holds_action(abilities):
            raise Refusal("not-offered", "That takes a held action, and someone who has yet to act.")
        return Choice("target", "Whom", picks), Flag("committed", "Block whatever it is, and keep the fate point")

    def breaches(self, abilities: Abilities, values: Values) -> Iterator[Breach]:
        if not values["committed"] and not abilities.sheet.fate_points:
            yield Breach("stunt-effects", f"That costs a fate point, and {abilities.sheet.name} has none.")

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.get(Sheet, character).spend(not values["committed"])
        draft.start(Interference(blocker=character, target=values["target"], committed=values["committed"]))


class Interference(Procedure):
    kind = "sotc.interference"
    holds_turn = True
    blocker: Id
    target: Id
    committed: bool
    intent: str = ""

    def cast(self) -> Sequence[Id]:
        return [self.blocker, self.target]

    def card(self, view: View) -> Card:
        title = f"{view.figure(self.blocker).name} reads {view.figure(self.target).name}'s next move"
        return Card(title, lines=[self.intent] if self.intent else [])

    def begin(self, draft: Draft) -> Next:
        return Ask(self.target, self.what_is_meant, self.declare)

    @step("what-is-meant")
    def what_is_meant(self, view: View, target: Id) -> Question:
        option = Offer("Say so", "{intent}", [Text("intent", "The truth", "Running for the door")])
        return Question(f"What is {view.figure(target).name} about to do?", {"declare": option})

    @step("declare")
    def declare(self, draft: Draft, answer: Answer) -> Next:
        self.intent = answer["intent"]
        self.log(draft, "sotc.intent-declared", f"{draft.gm_view.figure(self.target).name} means to act: {self.intent}")
        return Ask(self.blocker, self.whether_to_block, self.block)

    @step("whether-to-block")
    def whether_to_block(self, view: View, blocker: Id) -> Question:
        skill = composing.skill_choice(
            Abilities(view, blocker), list(view.catalogue[Skill].values()), more=lambda _: ()
        )
        options = {"block": Offer("Block", "With {skill}", [skill])}
        return Question("Do you block it?", options if self.committed else {**options, PASS: Offer("Let it happen")})

    @step("block")
    def block(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == PASS:
            waiting: list[AnyEffect] = [Exempt(rule="holding"), Exempt(rule=f"waits for {self.target}")]
            impose(draft, self.blocker, Lasting(name=HOLDING, until="exchange", effects=waiting))
            return DONE
        lift(draft, self.blocker, HOLDING)
        spend_turn(draft, self.blocker)
        attempt = composing.attempt_from(Abilities(draft.gm_view, self.blocker), answer["skill"], ["block"], {})
        return Call(Blocking(attempt=attempt, what=self.intent), self.blocked)

    @step("blocked")
    def blocked(self, draft: Draft, _: Procedure) -> Next:
        return Ask(self.target, self.whether_to_rethink, self.rethink)

    @step("whether-to-rethink")
    def whether_to_rethink(self, view: View, target: Id) -> Question:
        options = {"persist": Offer("Go on, against the block"), "rethink": Offer("Do something else, at −1")}
        return Question(f"Does {view.figure(target).name} still mean to?", options)

    @step("rethink")
    def rethink(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "rethink":
            late = Bonus(bonus=-1, not_during=["defence"])
            impose(draft, self.target, Lasting(name="Change of mind", until="exchange", once=True, effects=[late]))
            text = f"{draft.gm_view.figure(self.target).name} thinks again, and acts at −1."
            self.log(draft, "sotc.mind-changed", text, rule="supplemental")
        return DONE
