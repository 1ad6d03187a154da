"""Raising traits with XP, and the powers that only the GM can give ("Spending XP", "Power XP Costs")."""

from collections.abc import Iterable, Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Number, Pick, Several, Text
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.creation.budgets import MOST_WILL, Spread, TraitPrice
from tablewright.games.opening_the_dark.creation.dots import mundane_traits, rank_in
from tablewright.games.opening_the_dark.creation.experience import (
    AT_LIST_PRICE,
    pay_xp,
    paying_fields,
    xp_breaches,
    xp_cost,
)
from tablewright.games.opening_the_dark.creation.hindsight import note_growth
from tablewright.games.opening_the_dark.lore import DARK_ART, all_arts, all_paths, all_praxes, power_name
from tablewright.games.opening_the_dark.madness.insanity import ease_madness, gain_madness
from tablewright.games.opening_the_dark.parts import Gift
from tablewright.games.opening_the_dark.powers.essence import STARTING_ESSENCE, EssenceWay
from tablewright.games.opening_the_dark.powers.paths import order_breaches
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, tell


def _power_picks(view: View, sheet: Sheet) -> list[Pick]:
    def rank(key: str) -> list[Field]:
        return [Number("rank", "Rank", 1, 12, min(12, rank_in(sheet, key) + 1))]

    picks = []
    for id, path in all_paths(view).items():
        following = min(5, 1 + max([0, *(gift.rank for gift in sheet.powers if gift.path == id)]))
        form = [Text("form", "The shape or sense", "Raven", most=NAME_LENGTH, required=False)] * path.repeats
        picks.append(
            Pick(f"paths.{id}", path.name, [Number("rank", "Rank", 1, 5, following), *form], group="Power Paths")
        )
    arts = all_arts(view)
    picks += [
        Pick(f"arts.{id}", art.name, rank(f"arts.{id}"), group="Arts") for id, art in arts.items() if id != DARK_ART
    ]
    for id, praxis in all_praxes(view).items():
        picks.append(
            Pick(f"praxes.{id}", praxis.name, rank(f"praxes.{id}"), group=f"Praxes of {arts[praxis.art].name}")
        )
    return picks


def _name(view: View, sheet: Sheet, key: str) -> str:
    names = mundane_traits(view) | {"ethos": "Ethos", "essence": "Essence"}
    return names.get(key) or next(pick.label for pick in _power_picks(view, sheet) if pick.value == key)


def limit_breaches(view: View, sheet: Sheet, trait: str, rank: int) -> Iterator[Breach]:
    group, _, id = trait.partition(".")
    caps = {"will": MOST_WILL, "ethos": 99 if view.switch("ethos-above-ten") else 10, "essence": 99}
    if group == "paths":
        yield from order_breaches(sheet, all_paths(view)[id], rank)
    elif rank > (cap := caps.get(group, view.catalogue[Spread][sheet.spread].later_cap)):
        yield Breach("xp", f"That goes no higher than {cap}.")
    if group == "praxes" and (art := all_praxes(view)[id].art) != DARK_ART and not sheet.arts.get(art):
        yield Breach("nemesis", f"That Praxis needs at least 1 rank of {power_name(view, art)}.")


def way_breaches(view: View, ways: Iterable[str]) -> Iterator[Breach]:
    if {id for id, way in view.catalogue[EssenceWay].items() if not way.use} <= set(ways):
        yield Breach("charges", "No creature regains Essence in all 4 ways.")


def _raise(draft: Draft, sheet: Sheet, key: str, rank: int, form: str) -> None:
    (group, _, id), before = key.partition("."), 0 if key.startswith("paths") else rank_in(sheet, key)
    if group == "paths":
        sheet.powers.append(Gift(path=id, rank=rank, form=form))
    elif id:
        getattr(sheet, group)[id] = rank
    elif group == "essence":
        sheet.essence_rank, sheet.essence = rank, min(rank, sheet.essence + max(0, rank - before))
    else:
        setattr(sheet, group, rank)
        for _ in range(before, rank):
            ease_madness(draft, sheet)
    if group == "praxes" and not before and all_praxes(draft.view)[id].art == DARK_ART:
        gain_madness(draft, sheet, "It cannot be unlearned.")


class Advance(SheetCommand):
    """Raise a trait or a power with experience.

    A `trait` such as "skills.dodge", "ethos" or "paths.psychokinesis" is bought rank by rank, up to `rank`.
    """

    kind = "dark.advance"
    verb = "Spend XP"
    bookkeeping = True
    trait: str
    rank: int | None = None
    form: str = ""
    multiplier: int | None = None
    discount: bool = False
    saved: bool = False

    @staticmethod
    def _cost(view: View, sheet: Sheet, values: Values) -> Total:
        """Essence beyond the first ten is priced as if it began again from 1."""
        key, rank = values["trait"], values["rank"]
        group = key.partition(".")[0]
        ranks = range(rank if group == "paths" else rank_in(sheet, key) + 1, rank + 1)
        offset = STARTING_ESSENCE * (group == "essence")
        return xp_cost(view, group, [max(1, each - offset) for each in ranks], values)

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if sheet.making or sheet.spirit or sheet.out == "dead":
            return None

        def picks() -> list[Pick]:
            found, prices = [], view.catalogue[TraitPrice]
            for key, name in (
                mundane_traits(view) | {"ethos": "Ethos"} | ({"essence": "Essence"} if sheet.essence_rank else {})
            ).items():
                now, price = rank_in(sheet, key), prices[key.partition(".")[0]]
                blanks = [Number("rank", "Rank", now + 1, now + 6, now + 1)]
                blanks += [Number("multiplier", "Multiplier, which the book leaves out", 1, 12, price.xp)] * (
                    key == "ethos"
                )
                found.append(Pick(key, f"{name} {now}", blanks, name, price.name))
            return [*found, *_power_picks(view, sheet)]

        def breaches(values: Values) -> Iterator[Breach]:
            yield from limit_breaches(view, sheet, values["trait"], values["rank"])
            yield from xp_breaches(view, sheet, cost := cls._cost(view, sheet, values), values)
            group, _, id = values["trait"].partition(".")
            new = (
                all(gift.path != id for gift in sheet.powers)
                if group == "paths"
                else group == "arts" and not sheet.arts.get(id)
            )
            if not cost.parts:
                yield Breach("xp", f"{sheet.name} has rank {values['rank']} already.")
            if not view.is_gm and (new or group in ("ethos", "essence")):
                yield Breach("xp", "That has to be earned in the story, so it takes the GM's word.")

        fields = [Choice("trait", "Trait", Lazy(picks)), *paying_fields(sheet)]
        heading = f"{sheet.name} has {sheet.xp} XP"
        return Offer(
            "Buy it",
            "Raise {trait} to {rank}",
            fields,
            heading,
            "",
            lambda v: Preview([cls._cost(view, sheet, v)]),
            breaches,
        )

    def apply(self, draft: Draft) -> None:
        sheet, values = self.sheet_in(draft), self.model_dump()
        note_growth(draft.view, sheet, self._cost(draft.view, sheet, values | AT_LIST_PRICE).value)
        pay_xp(
            draft,
            sheet,
            self._cost(draft.view, sheet, values),
            values,
            f"{_name(draft.view, sheet, self.trait)} {self.rank}",
        )
        _raise(draft, sheet, self.trait, self.rank or 1, self.form)


class GrantPower(SheetCommand):
    """Gain an Art, a Praxis, a Power Path or Essence, as the GM's gift.

    The book prices none of them at the start.
    """

    kind = "dark.grant"
    verb = "Gain a power"
    bookkeeping = True
    trait: str
    rank: int | None = None
    form: str = ""
    ways: list[str] | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if sheet.spirit:
            return None
        ways = view.catalogue[EssenceWay]

        def picks() -> list[Pick]:
            rank = Number("rank", "Rank", 1, 99, sheet.essence_rank or STARTING_ESSENCE)
            blanks: list[Field] = [
                rank,
                Several("ways", "Gains and uses", by_name(ways.values()), sheet.essence_ways, 0),
            ]
            return [*_power_picks(view, sheet), Pick("essence", "Essence", blanks, group="Essence")]

        def breaches(values: Values) -> Iterator[Breach]:
            yield from limit_breaches(view, sheet, values["trait"], values["rank"])
            yield from way_breaches(view, values.get("ways") or ())
            if not view.is_gm:
                yield Breach("power-paths", "Powers are the GM's to give.")

        fields = [Choice("trait", "Power", Lazy(picks), "arts.thaumaturgy")]
        return Offer("Gain it", "{trait} at rank {rank}", fields, sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        tell(
            draft,
            sheet,
            "dark.granted",
            f"{sheet.name} gains {_name(draft.view, sheet, self.trait)} {self.rank}.",
            "nemesis" if self.trait.startswith(("arts", "praxes")) else "power-paths",
        )
        _raise(draft, sheet, self.trait, self.rank or 1, self.form)
        if self.ways is not None:
            sheet.essence_ways = self.ways
