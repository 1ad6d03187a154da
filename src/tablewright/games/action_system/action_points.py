"""Action Points: how many may be spent, and how they are gained."""

from pydantic import Field

from tablewright.engine.audiences import narrowest
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import conflict_in
from tablewright.games.action_system.sheets import Sheet

BOOST = 5
MOST_AT_ONCE = 3
SPEND = "spend"


def spendable(sheet: Sheet, on_this_action: int = 0) -> int:
    """No more than three go on one action, or in one turn ("What Action Points Do")."""
    return max(0, min(sheet.action_points, MOST_AT_ONCE - max(on_this_action, sheet.spent_this_turn)))


def spending_offer(verb: str, sheet: Sheet, note: str = "") -> Offer:
    cost = "your last Action Point" if sheet.action_points == 1 else f"1 of {sheet.action_points} Action Points"
    return Offer(verb, cost=cost, preview=lambda _: Preview(note=note))


class Spending(Procedure):
    """A procedure in which Action Points may be spent. `spent` counts them, by character, over the whole action."""

    spent: dict[Id, int] = Field(default_factory=dict)

    def spendable(self, sheet: Sheet) -> int:
        return spendable(sheet, self.spent.get(sheet.id, 0))

    def pay(self, draft: Draft, character: Id, gain: str, rule: str) -> None:
        sheet = draft.get(Sheet, character)
        sheet.action_points -= 1
        self.spent[character] = self.spent.get(character, 0) + 1
        if conflict_in(draft.gm_view):
            sheet.spent_this_turn += 1
        audience = narrowest(self.witnesses, sheet.audience(draft.gm_view))
        draft.log("action.point-spent", f"{sheet.name} spends an Action Point {gain}.", audience=audience, rule=rule)


class AwardActionPoint(CharacterCommand):
    """Give a character an Action Point, for daring or for good play."""

    kind = "action.award"
    verb = "Award an Action Point"
    sent_by = "gm"

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        sheet.action_points += 1
        text = f"{sheet.name} earns an Action Point, and now has {sheet.action_points}."
        draft.log("action.point-awarded", text, audience=sheet.audience(draft.gm_view), rule="award", tone="good")
