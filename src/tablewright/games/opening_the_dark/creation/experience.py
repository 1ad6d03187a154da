"""Awarding XP, and what a rank costs in it ("XP and Advancement")."""

from collections.abc import Iterable, Iterator

from pydantic import ConfigDict

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Flag, Number, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.creation.budgets import TraitPrice
from tablewright.games.opening_the_dark.sheets import Sheet, by_name

AT_LIST_PRICE = {"discount": False, "saved": False, "multiplier": None}


class Award(Entry):
    """A reason for XP, worth 1 or 2. Only the basic one is always given."""

    kind = "xp-awards"
    usual: int = 0


class GiveXp(Command):
    """Give experience to the party, reason by reason.

    Each reason is a further key, by its id, worth up to 2.
    """

    model_config = ConfigDict(extra="allow")
    kind = "dark.award-xp"
    verb = "Award XP"
    sent_by = "anyone"
    on_desk = True
    characters: list[Id] | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (view.is_gm or view.switch("xp-by-consensus")):
            raise Refusal("forbidden", "Only the GM can do that.")
        if not (party := [each for each in view.all(Sheet) if each.side == "party" and not each.hidden]):
            return None
        fields: list[Field] = [Number(id, each.name, 0, 2, each.usual) for id, each in view.catalogue[Award].items()]
        if not view.switch("equal-xp"):
            fields.append(Several("characters", "To", by_name(party), likely([*party])))
        return Offer("Award", "", fields, cls.verb, preview=lambda values: Preview([cls._total(view, values)]))

    @staticmethod
    def _total(view: View, values: Values) -> Total:
        total = Total(label="XP")
        for id, award in view.catalogue[Award].items():
            total.add_any(values[id], "award", award.name)
        return total

    def apply(self, draft: Draft) -> None:
        view, total = draft.view, self._total(draft.view, self.model_dump())
        party = likely([each for each in view.all(Sheet) if each.side == "party" and not each.hidden])
        sheets, later = [draft.get(Sheet, id) for id in self.characters or party], view.switch("xp-by-chapter")
        for sheet in sheets:
            sheet.xp, sheet.xp_to_come = sheet.xp + total.value * (not later), sheet.xp_to_come + total.value * later
        text = f"XP for {listed(sheet.name for sheet in sheets)}{', at the end of the chapter' if later else ''}."
        draft.log("dark.xp-awarded", text, sums=[total], rule="xp", tone="good")


def paying_fields(sheet: Sheet) -> list[Field]:
    saved = [Flag("saved", f"Pay with saved Bonus Traits ({sheet.bonus_traits})")] * bool(sheet.bonus_traits)
    return [Flag("discount", "It suits the character: 1 off the multiplier"), *saved]


def xp_cost(view: View, group: str, ranks: Iterable[int], values: Values) -> Total:
    """Each new rank times the multiplier, or else its flat price in saved Bonus Traits."""
    price = view.catalogue[TraitPrice][group]
    flat, times = (
        values.get("saved") and price.bonus,
        (values.get("multiplier") or price.xp) - bool(values.get("discount")),
    )
    total = Total(label="Bonus Traits" if flat else "XP")
    for rank in ranks:
        total.add(flat or rank * times, "rank", f"Rank {rank}" if flat else f"Rank {rank} × {times}")
    return total


def xp_breaches(view: View, sheet: Sheet, cost: Total, values: Values) -> Iterator[Breach]:
    purse = sheet.xp if cost.label == "XP" else sheet.bonus_traits
    if cost.value > purse:
        yield Breach("xp", f"That costs {cost.value} {cost.label}, and {sheet.name} has {purse}.")
    if not view.is_gm and (
        values.get("discount") or values.get("multiplier") not in (None, view.catalogue[TraitPrice]["ethos"].xp)
    ):
        yield Breach("xp", "Only the GM can change a multiplier.")


def pay_xp(draft: Draft, sheet: Sheet, cost: Total, values: Values, what: str) -> None:
    purse = "xp" if cost.label == "XP" else "bonus_traits"
    setattr(sheet, purse, max(0, getattr(sheet, purse) - cost.value))
    audience = sheet.audience(draft.gm_view)
    draft.log("dark.advanced", f"{sheet.name} buys {what}.", audience=audience, sums=[cost], rule="xp", tone="good")
