"""Backgrounds and disorders: the lasting things, other than ranks, that give or take dice."""

from typing import Literal

from tablewright.engine.catalogue import Entry
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Span
from tablewright.games.opening_the_dark.parts import Asset
from tablewright.games.opening_the_dark.sheets import Sheet

FOCUS, FAMOUS, WEALTH, NETWORK = "focus", "famous", "wealth", "network"


class Background(Entry):
    """`asks` is the question that tells one of them from another. A character can hold a `single` one only once."""

    kind = "backgrounds"
    asks: str
    single: bool = False


class BackgroundOption(Entry):
    """One priced line. An `addition` goes on top of another. `allowance` is dollars to spend in a month."""

    kind = "background-options"
    background: str
    ranks: int
    addition: bool = False
    allowance: int = 0


class DisorderCheck(Model):
    """A roll that a disorder calls for: Will, unless a `skill` is named."""

    purpose: str
    skill: str = ""
    difficulty: int = 1


class Disorder(Entry):
    """While it is active, `dice` go to rolls in its `scope`. Only one `symptom` of anxiety is active at a time."""

    kind = "disorders"
    group: str
    dice: int = 0
    scope: Literal["all", "actions", "physical", "mental", "social"] = "all"
    constant: bool = False
    symptom: bool = False
    check: DisorderCheck | None = None
    lasts: Span | None = None


def ranks_of(view: View, asset: Asset) -> int:
    return sum(view.catalogue[BackgroundOption][option].ranks for option in asset.options)


def assets(sheet: Sheet, background: str) -> list[Asset]:
    return [asset for asset in sheet.backgrounds if asset.background == background]


def wealth_of(view: View, sheet: Sheet) -> int:
    return max([0, *(ranks_of(view, asset) for asset in assets(sheet, WEALTH))])


def wealth_tiers(view: View) -> dict[int, BackgroundOption]:
    return {each.ranks: each for each in view.catalogue[BackgroundOption].values() if each.background == WEALTH}


def allowance(view: View, wealth: int) -> int:
    """Dollars a month. With no Wealth, a hundred is the most that can be found."""
    tiers = wealth_tiers(view)
    return tiers[min(wealth, max(tiers))].allowance if wealth > 0 else 100


def active_disorders(view: View, sheet: Sheet) -> list[Disorder]:
    return [view.catalogue[Disorder][each.disorder] for each in sheet.disorders if each.active]
