"""The points that a new character has, and what has been spent on what."""

from dataclasses import dataclass

from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.setting import WealthLevel, attributes_of, derived_of, level_of
from tablewright.games.action_system.sheets import Sheet

PER_ATTRIBUTE_POINT = 10
PER_GROUP_LEVEL = 5


@dataclass(frozen=True, slots=True)
class Ledger:
    """`points` is the Character Points that are left. In a single pool, attributes come out of those too."""

    attribute_points: int
    attributes_spent: int
    single_pool: bool
    points: Total

    @property
    def attributes_left(self) -> int:
        return self.attribute_points - self.attributes_spent

    @property
    def in_hand(self) -> tuple[int, int]:
        """Attribute Points and Character Points, with none counted as both: one is traded only once it is needed."""
        kept = min(self.attributes_left, max(0, self.points.value) // PER_ATTRIBUTE_POINT)
        return kept, self.points.value - PER_ATTRIBUTE_POINT * max(0, kept) * (not self.single_pool)


def attribute_budget(view: View) -> int:
    """The level's average score for each attribute, to the nearest five ("Buying Attributes")."""
    return (2 * level_of(view).average * len(attributes_of(view)) + 5) // 10 * 5


def wealth_level(view: View, sheet: Sheet) -> WealthLevel:
    return next(each for each in view.catalogue[WealthLevel].values() if each.level == sheet.wealth)


def ledger_of(view: View, sheet: Sheet) -> Ledger:
    """Attribute Points that are not spent turn into Character Points, and never the other way."""
    level, budget, spent = level_of(view), attribute_budget(view), sum(sheet.attributes.values())
    points, single = Total(label="Character Points left", owner=sheet.id), view.switch("single-pool")
    points.add(level.character_points + single * PER_ATTRIBUTE_POINT * budget, "budget", level.name)
    costs, derived = [held.cost for held in sheet.held(view)], derived_of(view)
    lines = {
        "Attributes": -PER_ATTRIBUTE_POINT * spent * single,
        "Unspent Attribute Points": PER_ATTRIBUTE_POINT * max(0, budget - spent) * (not single),
        "Derived attributes": -sum(derived[id].cost * bought for id, bought in sheet.raised.items()),
        "Advantages": -sum(cost for cost in costs if cost > 0),
        "Disadvantages": -sum(cost for cost in costs if cost < 0),
        "Wealth": -wealth_level(view, sheet).cost * view.switch("wealth"),
        "Groups": -PER_GROUP_LEVEL * sum(sheet.groups.values()),
        "Skills": -sum(sheet.skills.values()),
        "Specialties": -sum(-(-each.levels // 2) for each in sheet.specialties),
    }
    for source, amount in lines.items():
        points.add_any(amount, "spending", source)
    return Ledger(budget, spent, single, points)
