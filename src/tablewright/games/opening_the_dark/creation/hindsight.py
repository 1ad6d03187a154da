"""Working back from a finished sheet to how it could have been built, and what the rest of it must have cost."""

from fractions import Fraction
from functools import partial
from itertools import permutations
from math import ceil

from tablewright.engine.views import View
from tablewright.games.opening_the_dark.creation.budgets import Account, Spread, TraitPrice
from tablewright.games.opening_the_dark.parts import Making
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import ranks_of


def starting_pairs(view: View, sheet: Sheet) -> list[tuple[int, int]]:
    """Each Will and Ethos that the free ranks of Emotional Traits can give, from the highest Ethos down."""
    passion, others = sheet.emotion("passion"), sheet.emotion("prudence") + sheet.emotion("stoicism")
    free = min(passion + others, 3 + view.catalogue[Spread][sheet.spread].emotions)
    least = min(passion, max(1, free - others))
    return [(will, free - will) for will in range(least, max(least, min(passion, free - 2)) + 1)]


def thriftiest(view: View, sheet: Sheet, free_will: int | None = None) -> Account:
    """The priorities that make a sheet cheapest, and the free Passion that leaves its Ethos within reach."""
    if free_will is None:
        pairs = starting_pairs(view, sheet)
        free_will = max((will for will, ethos in pairs if ethos >= sheet.ethos), default=pairs[0][0])
    making = Making(adjustment=sheet.extra_bonus_traits)
    account = Account(view, sheet, making)

    def overflow(key: str, group: str, order: tuple[str, ...]) -> int:
        tried = Account(view, sheet, making.model_copy(update={key: order}))
        return sum(pot.bought for pot in getattr(tried, group).values())

    for key, group in (("attribute_order", "attributes"), ("skill_order", "skills")):
        setattr(making, key, list(min(permutations(getattr(making, key)), key=partial(overflow, key, group))))
    bought, owed = account.making.bought, account.emotions.bought
    bought["will"], bought["passion"] = max(0, sheet.will - free_will), sheet.emotion("passion") - free_will
    bought["prudence"] = max(0, min(sheet.emotion("prudence") - 1, owed - bought["passion"]))
    bought["stoicism"] = max(0, owed - bought["passion"] - bought["prudence"])
    return account


def least_xp(view: View, sheet: Sheet) -> int:
    """No way of building a sheet and then raising it takes less XP. It is 0 exactly when a new character can have it.

    Ranks above the starting caps are priced exactly. Any further overspending is put down to the cheapest ranks.
    """
    prices, account = view.catalogue[TraitPrice], thriftiest(view, sheet)
    start, certain, ranks = sheet.model_copy(deep=True), 0, []
    for group, base in (("emotions", 1), ("attributes", 1), ("skills", 0)):
        cap, held = account.cap(group), getattr(start, group)
        for id, rank in held.items():
            certain += prices[group].xp * sum(range(cap + 1, rank + 1))
            held[id] = min(cap, rank)
            ranks += _rates(prices[group], base, held[id])
    for asset in sheet.backgrounds:
        ranks += _rates(prices["backgrounds"], 0, ranks_of(view, asset))
    beyond = sum(max(0, ranks_of(view, asset) - account.cap("backgrounds")) for asset in sheet.backgrounds)
    ranks += _rates(prices["will"], 0, sheet.will)
    ranks.sort()

    def rest(will: int, ethos: int) -> int:
        over = max(0, sheet.bonus_traits - thriftiest(view, start, will).bonus.value)
        return ceil(sum(ranks[:over])) + prices["ethos"].xp * sum(range(ethos + 1, sheet.ethos + 1))

    return certain + max(beyond, min(rest(*pair) for pair in starting_pairs(view, start)))


def _rates(price: TraitPrice, base: int, rank: int) -> list[Fraction]:
    """For each Bonus Trait that a trait is worth, the XP that it takes on average."""
    bonus = price.bonus or 1
    return [Fraction(price.xp * (base + 1 + rank), 2 * bonus)] * (bonus * (rank - base))


def xp_spent(view: View, sheet: Sheet) -> int:
    """A sheet that has kept no count is taken to have come by its ranks fairly."""
    if sheet.xp_spent is not None:
        return sheet.xp_spent
    return 0 if sheet.spirit or sheet.making or sheet.side != "party" else least_xp(view, sheet)


def note_growth(view: View, sheet: Sheet, xp: int) -> None:
    """Call this before the sheet gains what is worth so much."""
    sheet.xp_spent = xp_spent(view, sheet) + xp
