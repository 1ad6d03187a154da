"""Buying Background Traits: with Bonus Traits at the start, and with XP later."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Pick, Several, Text
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.creation.budgets import Account, Spread, account_of
from tablewright.games.opening_the_dark.creation.experience import (
    AT_LIST_PRICE,
    pay_xp,
    paying_fields,
    xp_breaches,
    xp_cost,
)
from tablewright.games.opening_the_dark.creation.hindsight import note_growth
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.parts import Asset
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell
from tablewright.games.opening_the_dark.standing import FOCUS, Background, BackgroundOption, assets, ranks_of

MOST_FOCI = 3


def _blanks(view: View, background: Background) -> list[Field]:
    def picks(*, addition: bool) -> list[Pick]:
        options = [each for each in view.catalogue[BackgroundOption].values() if each.background == background.id]
        cost = signed if addition else str
        return [
            Pick(each.id, f"{each.name} ({cost(each.ranks)})", name=each.name)
            for each in options
            if each.addition == addition
        ]

    fields: list[Field] = [Choice("option", "Kind, with its ranks", picks(addition=False))]
    if additions := picks(addition=True):
        fields.append(Several("additions", "And", additions, least=0))
    if background.id == FOCUS:
        fields = [Choice("skill", "Skill", Lazy(lambda: by_name(skills_at(view).values())))]
    return [*fields, Text("detail", background.asks, most=NAME_LENGTH, required=not background.single)]


def _asset(values: Values) -> Asset:
    options = [values.get("option") or FOCUS, *(values.get("additions") or ())]
    return Asset(
        background=values["background"], options=options, detail=values["detail"], skill=values.get("skill") or ""
    )


def replaced_by(view: View, sheet: Sheet, asset: Asset) -> Asset | None:
    """The one that this improves on: of the same name, or the only one that there can be."""
    single = view.catalogue[Background][asset.background].single
    same = [each for each in assets(sheet, asset.background) if each.skill == asset.skill]
    return next((each for each in same if single or each.detail.casefold() == asset.detail.casefold()), None)


def _put(view: View, sheet: Sheet, asset: Asset) -> None:
    old = replaced_by(view, sheet, asset)
    sheet.backgrounds = [*(each for each in sheet.backgrounds if each is not old), asset]


def _xp_cost(view: View, sheet: Sheet, values: Values) -> Total:
    asset = _asset(values)
    old = replaced_by(view, sheet, asset)
    ranks = range((ranks_of(view, old) if old else 0) + 1, ranks_of(view, asset) + 1)
    return xp_cost(view, "backgrounds", ranks, values)


def asset_breaches(view: View, sheet: Sheet, asset: Asset, *, starting: bool) -> Iterator[Breach]:
    """What is against adding this to a sheet, apart from its price."""
    spread = view.catalogue[Spread][sheet.spread]
    cap = spread.caps["backgrounds"] if starting else spread.later_cap
    if (ranks := ranks_of(view, asset)) > cap:
        yield Breach("backgrounds", f"One Background can have {cap} ranks here, not {ranks}.")
    for words in ("reach", "organization"):
        if sum(option.endswith(f"-{words}") for option in asset.options) > 1:
            yield Breach("backgrounds", f"Choose only 1 kind of {words}.")
    foci = [each for each in assets(sheet, FOCUS) if each.skill == asset.skill]
    if asset.background == FOCUS and len(foci) >= MOST_FOCI and not replaced_by(view, sheet, asset):
        yield Breach("backgrounds", f"A Skill can have {MOST_FOCI} Foci.")


def _breaches(view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
    asset = _asset(values)
    yield from asset_breaches(view, sheet, asset, starting=bool(sheet.making))
    if account := account_of(view, sheet):
        yield from _after(account, asset).overspending(account)
    else:
        yield from xp_breaches(view, sheet, _xp_cost(view, sheet, values), values)


def _after(account: Account, asset: Asset) -> Account:
    sheet = account.sheet.model_copy(deep=True)
    _put(account.view, sheet, asset)
    return replace(account, sheet=sheet)


class TakeBackground(SheetCommand):
    """Buy allies, fame, wealth or another Background.

    One with the same `detail` as another improves on it, for the difference.
    """

    kind = "dark.take-background"
    verb = "Add a Background"
    bookkeeping = True
    background: str
    option: str | None = None
    additions: list[str] | None = None
    skill: str | None = None
    detail: str = ""
    discount: bool = False
    saved: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if sheet.spirit:
            return None
        backgrounds, account = view.catalogue[Background], account_of(view, sheet)

        def preview(values: Values) -> Preview:
            cost = _after(account, _asset(values)).bonus if account else _xp_cost(view, sheet, values)
            return Preview([cost], note=backgrounds[values["background"]].summary)

        priced = {each.background for each in view.catalogue[BackgroundOption].values() if not each.addition}
        picks = [
            Pick(id, each.name, Lazy(partial(_blanks, view, each))) for id, each in backgrounds.items() if id in priced
        ]
        fields = [Choice("background", "Background", picks), *([] if account else paying_fields(sheet))]
        return Offer(
            "Buy it", "{background}", fields, sheet.name, preview=preview, breaches=partial(_breaches, view, sheet)
        )

    def apply(self, draft: Draft) -> None:
        sheet, values = self.sheet_in(draft), self.model_dump()
        if not sheet.making:
            note_growth(draft.view, sheet, _xp_cost(draft.view, sheet, values | AT_LIST_PRICE).value)
            pay_xp(draft, sheet, _xp_cost(draft.view, sheet, values), values, asset_name(draft.view, _asset(values)))
        _put(draft.view, sheet, _asset(values))


def asset_name(view: View, asset: Asset) -> str:
    name = view.catalogue[Background][asset.background].name
    return f"{name}: {asset.detail}" if asset.detail else name


def asset_line(view: View, asset: Asset) -> str:
    if asset.skill:
        return f"+1 to {skills_at(view)[asset.skill].name}"
    options = [view.catalogue[BackgroundOption][id] for id in asset.options]
    return ", ".join(
        [each.name for each in options] + [f"${each.allowance:,} a month" for each in options if each.allowance]
    )


class DropBackground(SheetCommand):
    """Give up a Background. Its cost comes back only while the character is being built."""

    kind = "dark.drop-background"
    verb = "Drop a Background"
    bookkeeping = True
    which: int = 0

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        picks = [Pick(index, asset_name(view, asset)) for index, asset in enumerate(sheet.backgrounds)]
        return Offer(cls.verb, "Give up {which}", [Choice("which", "Background", picks)], sheet.name) if picks else None

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        name = asset_name(draft.view, sheet.backgrounds.pop(self.which))
        if not sheet.making:
            tell(draft, sheet, "dark.background-lost", f"{sheet.name} loses {name}.", "backgrounds", "note")
