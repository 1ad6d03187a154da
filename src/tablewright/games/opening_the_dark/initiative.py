"""Initiative: one die plus Dexterity and Wisdom, rolled once in a fight."""

from collections import Counter
from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Card, Next, Procedure, ThrowTogether, step
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import Conflict, set_order
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.traits import Attribute

ONE_DIE = Handful(count=1, sides=10)
REFLEXES = ("dexterity", "wisdom")


def forget_initiative(draft: Draft) -> None:
    for character in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.initiative is not None]:
        sheet = draft.get(Sheet, character)
        sheet.initiative, sheet.roll_offs = None, []


def _standing(sheet: Sheet) -> tuple[int, ...]:
    """The book leaves ties open. We give them to the higher Dexterity and Wisdom, and then to a roll-off."""
    return sheet.initiative or 0, sum(map(sheet.attribute, REFLEXES)), *sheet.roll_offs


class Initiative(Procedure):
    """Opens every turn, though only newcomers and the tied have anything to roll."""

    kind = "dark.initiative"
    holds_turn = True
    decides_order = True

    def cast(self) -> Sequence[Id]:
        return [prompt.character for prompt in self.wait.prompts] if self.wait else []

    def card(self, view: View) -> Card:
        return Card("Initiative")

    def begin(self, draft: Draft) -> Next:
        view = draft.gm_view
        sheets = [view.need(Sheet, id) for id in view.need(Conflict, "conflict").combatants]
        able = [sheet for sheet in sheets if not sheet.out]
        if newcomers := {sheet.id: ONE_DIE for sheet in able if sheet.initiative is None}:
            return ThrowTogether(newcomers, "initiative", self.rolled)
        standings = Counter(map(_standing, able))
        if tied := {sheet.id: ONE_DIE for sheet in able if standings[_standing(sheet)] > 1}:
            return ThrowTogether(tied, "a tie in initiative", self.rolled_off)
        set_order(draft, [(sheet.id, _standing(sheet), f"Initiative {sheet.initiative}") for sheet in able])
        return DONE

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        totals = []
        for character, thrown in throws.items():
            sheet = draft.get(Sheet, character)
            total = Total(label=sheet.name, owner=character).set_dice(thrown)
            for id in REFLEXES:
                total.add(sheet.attribute(id), "attribute", draft.catalogue[Attribute][id].name)
            sheet.initiative = total.value
            totals.append(total)
        totals.sort(key=lambda total: -total.value)
        self.log(draft, "dark.initiative-rolled", "Initiative.", sums=totals, rule="initiative")
        return self.begin(draft)

    @step("rolled-off")
    def rolled_off(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        totals = []
        for character, thrown in throws.items():
            sheet = draft.get(Sheet, character)
            sheet.roll_offs += thrown.faces
            totals.append(Total(label=sheet.name, owner=character).set_dice(thrown))
        self.log(draft, "dark.initiative-rolled-off", "A roll-off for the tie.", sums=totals, rule="initiative")
        return self.begin(draft)
