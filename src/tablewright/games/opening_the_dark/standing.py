"""Backgrounds and disorders: the lasting things, other than ranks, that give or take dice."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.engine.documents.shapes import Named
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.effects import Span
from tablewright.games.opening_the_dark.parts import Asset
from tablewright.games.opening_the_dark.sheets import Sheet

FOCUS, FAMOUS, WEALTH, NETWORK = "focus", "famous", "wealth", "network"


class Background(Entry):
    """`asks` is the question that tells one of them from another. A character can hold a `single` one only once."""

    kind = "backgrounds"
    asks: str = Field(default="Which", max_length=NAME_LENGTH, title="The question that tells two apart")
    single: bool = Field(default=False, title="It can be held only once")


class BackgroundOption(Entry):
    """One priced line. An `addition` goes on top of another. `allowance` is dollars to spend in a month."""

    kind = "background-options"
    background: Annotated[str, Named("backgrounds")]
    ranks: int = Field(ge=1, le=12)
    addition: bool = Field(default=False, title="It goes on top of another option")
    allowance: int = Field(default=0, ge=0, le=999_999_999, title="Dollars a month, for Wealth")

    def faults(self, view: View) -> Iterator[str]:
        printed = view.game.catalogue[BackgroundOption].get(self.id, self)
        if (printed.background, printed.addition) != (self.background, self.addition):
            yield "it must stay the kind of option that the book has, of the same Background."
        if self.background == WEALTH and len(tiers := wealth_tiers(view)) != max(tiers):
            yield "the ranks of Wealth must run from 1 with no gap."


class DisorderCheck(Model):
    """A roll that a disorder calls for: Will, unless a `skill` is named."""

    purpose: str = Field(max_length=NAME_LENGTH, title="What for, such as “to face it”")
    skill: Annotated[str, Named("skills")] = Field(default="", title="Skill, if not Will")
    difficulty: int = Field(default=1, ge=1, le=20)


class Disorder(Entry):
    """While it is active, `dice` go to rolls in its `scope`. Only one `symptom` of anxiety is active at a time."""

    kind = "disorders"
    group: str = Field(default="Other", max_length=NAME_LENGTH)
    dice: int = Field(default=0, ge=-10, le=10, title="Dice while it is active")
    scope: Literal["all", "actions", "physical", "mental", "social"] = Field(default="all", title="On which rolls")
    constant: bool = Field(default=False, title="It is always active")
    symptom: bool = Field(default=False, title="A symptom of anxiety, of which one is active at a time")
    check: DisorderCheck | None = Field(default=None, title="The roll that it calls for")
    lasts: Span | None = Field(default=None, title="How long a bout lasts")


def ranks_of(view: View, asset: Asset) -> int:
    return sum(view.catalogue[BackgroundOption][option].ranks for option in asset.options)


def assets(sheet: Sheet, background: str) -> list[Asset]:
    return [asset for asset in sheet.backgrounds if asset.background == background]


def wealth_of(view: View, sheet: Sheet) -> int:
    return max([0, *(ranks_of(view, asset) for asset in assets(sheet, WEALTH))])


def wealth_tiers(view: View) -> dict[int, BackgroundOption]:
    return _wealth_tiers(view.catalogue)


@per_catalogue
def _wealth_tiers(catalogue: Catalogue) -> dict[int, BackgroundOption]:
    return {each.ranks: each for each in catalogue[BackgroundOption].values() if each.background == WEALTH}


def allowance(view: View, wealth: int) -> int:
    """Dollars a month. With no Wealth, a hundred is the most that can be found."""
    tiers = wealth_tiers(view)
    return tiers[min(wealth, max(tiers))].allowance if wealth > 0 else 100


def active_disorders(view: View, sheet: Sheet) -> list[Disorder]:
    return [view.catalogue[Disorder][each.disorder] for each in sheet.disorders if each.active]
