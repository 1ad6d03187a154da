"""Stunt actions: a universal gadget spent on one grand effect, and a weapon that finds its way back."""

from collections.abc import Iterator, Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, step
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.gadgets.allowances import allowances, toy_key
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget, gadgets_of
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use


class WonderfulToy(Deed):
    name = "wonderful-toy"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_free(abilities.view, abilities.sheet.id)
        return [Text("effect", "What it does", "Puts every guard in the room to sleep")]

    def breaches(self, abilities: Abilities, values: Values) -> Iterator[Breach]:
        allowance = allowances(abilities).get(values["stunt"])
        if allowance and allowance.spare(gadgets_of(abilities.view, abilities.sheet.id)) < 1:
            yield Breach("stunt-gadgets", f"{allowance.name} is used up for this adventure.")

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.start(Toy(character=character, stunt=influence.source, effect=values["effect"]))


class Toy(Procedure):
    """The GM may veto the effect, and then nothing is spent."""

    kind = "sotc.wonderful-toy"
    character: Id
    stunt: str
    effect: str

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} has just the thing", lines=[self.effect])

    def begin(self, draft: Draft) -> Next:
        if draft.view.is_gm:
            return self._go_off(draft)
        return Ask(THE_GM, self.whether_to_allow, self.rule_on)

    @step("whether-to-allow")
    def whether_to_allow(self, view: View, _: Id) -> Question:
        return Question("Does it work, just this once?", {"allow": Offer("It works"), "veto": Offer("Veto it")})

    @step("rule-on")
    def rule_on(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "allow":
            return self._go_off(draft)
        self.log(draft, "sotc.toy-vetoed", f"The GM vetoes “{self.effect}”. Nothing is spent.", rule="stunt-gadgets")
        return DONE

    def _go_off(self, draft: Draft) -> Next:
        sheet = draft.get(Sheet, self.character)
        sheet.uses.append(Use(key=toy_key(self.stunt), until="adventure"))
        text = f"{sheet.name} has just the thing, and it works once: “{self.effect}”."
        self.log(draft, "sotc.toy-used", text, rule="stunt-gadgets", tone="good")
        return DONE


class Reclaim(Deed):
    name = "reclaim-gadget"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        for gadget in gadgets_of(draft.gm_view, character):
            if gadget.stunt == influence.source:
                draft.get(Gadget, gadget.id).lost = False
