"""Action Points: how many may be spent, how they are gained, and what they do for an attribute."""

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, Audience, narrowest
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import Procedure
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.action_system.setting import attributes_of, derived_of
from tablewright.games.action_system.sheets import MOST_LEVELS, Sheet

BOOST = 5
MOST_AT_ONCE = 3
SPEND = "spend"


def spendable(sheet: Sheet, on_this_action: int = 0) -> int:
    """No more than three go on one action, or in one turn ("What Action Points Do")."""
    return max(0, min(sheet.action_points, MOST_AT_ONCE - max(on_this_action, sheet.spent_this_turn)))


def price(sheet: Sheet) -> str:
    return "your last Action Point" if sheet.action_points == 1 else f"1 of {sheet.action_points} Action Points"


def spending_offer(verb: str, sheet: Sheet, note: str = "") -> Offer:
    return Offer(verb, cost=price(sheet), preview=lambda _: Preview(note=note))


def spend_point(draft: Draft, character: Id, gain: str, rule: str, witnesses: Audience = EVERYONE) -> None:
    sheet = draft.get(Sheet, character)
    sheet.action_points -= 1
    if conflict_in(draft.gm_view):
        sheet.spent_this_turn += 1
    audience = narrowest(witnesses, sheet.audience(draft.gm_view))
    draft.log("action.point-spent", f"{sheet.name} spends an Action Point {gain}.", audience=audience, rule=rule)


class Spending(Procedure):
    """A procedure in which Action Points may be spent. `spent` counts them, by character, over the whole action."""

    spent: dict[Id, int] = Field(default_factory=dict)

    def spendable(self, sheet: Sheet) -> int:
        return spendable(sheet, self.spent.get(sheet.id, 0))

    def pay(self, draft: Draft, character: Id, gain: str, rule: str) -> None:
        self.spent[character] = self.spent.get(character, 0) + 1
        spend_point(draft, character, gain, rule, self.witnesses)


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


class BoostAttribute(CharacterCommand):
    """Spend an Action Point on 1 more of a primary attribute, or 5 of a derived one, until the fight or scene ends."""

    kind = "action.boost"
    verb = "Boost an attribute"
    attribute: str

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)
        if not spendable(sheet):
            why = "has spent three Action Points this turn" if sheet.action_points else "has no Action Points"
            raise Refusal("no-points", f"{sheet.name} {why}.")
        picks = [Pick(id, f"{each.name} by 1", name=each.name) for id, each in attributes_of(view).items()]
        picks += [Pick(id, f"{each.name} by {BOOST}", name=each.name) for id, each in derived_of(view).items()]
        sentence = "Raise {attribute} until this fight or scene ends"
        return Offer("Boost", sentence, [Choice("attribute", "Attribute", picks)], sheet.name, price(sheet))

    def apply(self, draft: Draft) -> None:
        gain = 1 if self.attribute in attributes_of(draft.view) else BOOST
        spend_point(draft, self.character, f"for +{gain} {self.attribute.upper()}", "boost-attribute")
        boosts = draft.get(Sheet, self.character).boosts
        boosts[self.attribute] = min(MOST_LEVELS, boosts.get(self.attribute, 0) + gain)
