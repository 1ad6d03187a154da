"""Giving up an action, between the hit and the damage, for a chance to halve it."""

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.records import Tone
from tablewright.engine.totals import Total
from tablewright.engine.turns import spend_turn
from tablewright.engine.views import View
from tablewright.games.action_system.rolls import Roll, skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.turns import has_acted
from tablewright.games.action_system.weapons import Weapon


def can_roll_with(view: View, sheet: Sheet, weapon: Weapon) -> bool:
    """It answers a melee attack, and takes an action that has not been used ("Roll With the Blow")."""
    return not (weapon.range or sheet.stunned or sheet.out or has_acted(view, sheet.id))


def rolling_total(catalogue: Catalogue, sheet: Sheet) -> Total:
    return skill_total(catalogue, sheet, sheet.best_at(catalogue, "unarmed-combat", "acrobatics"), "ref", "Roll")


class RollWithTheBlow(Roll):
    """The book compares effect numbers, but gives the defender no target number. We compare the totals."""

    kind = "action.roll-with-the-blow"
    goal = "halve the damage"
    contest = True

    def card(self, view: View) -> Card:
        title = f"{view.figure(self.character).name} rolls with the blow, against {self.against.value}"
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        spend_turn(draft, self.character)
        draft.get(Sheet, self.character).stance = "rolling"
        return self.throw("rolling with the blow")

    def conclude(self, draft: Draft) -> Next:
        result = "the damage is halved" if self.succeeds() else "not enough to halve the damage"
        tone: Tone = "good" if self.succeeds() else "bad"
        text = f"{self.title(draft.gm_view)}: {result}."
        self.log(draft, "action.rolled-with-the-blow", text, sums=[self.roll], rule="roll-with-the-blow", tone=tone)
        return DONE
