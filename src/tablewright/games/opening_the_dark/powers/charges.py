"""What power costs ("The Price")."""

from collections.abc import Iterator

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.holds import undo_influence
from tablewright.games.opening_the_dark.injury.damage import announce_fate, suffer
from tablewright.games.opening_the_dark.lore import DARK_ART, power_name
from tablewright.games.opening_the_dark.madness.insanity import gain_madness
from tablewright.games.opening_the_dark.rolls.will import spend_will_otherwise, will_breaches
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, tell
from tablewright.games.opening_the_dark.traits import Attribute

CHARGES_A_SACRIFICE = 5
_TOLLS = {
    "essence": ("essence", "1 Essence"),
    "will": ("will", "1 Will point"),
    "stun": ("damage", "2 Stun"),
    "health": ("damage", "1 Health"),
    "sacrifice": ("sacrifice", "a Charge stored from a sacrifice"),
}
"""Each way to pay: the kind of Charge that it is, and its words."""


class ChargeSource(Entry):
    kind = "charge-sources"


class SacrificeKind(Entry):
    kind = "sacrifices"


def price_choice(sheet: Sheet, power: str) -> Choice:
    """The first use of a power settles which kind of Charge it takes from then on."""
    fixed = "essence" if sheet.spirit else sheet.prices.get(power)
    picks = [Pick(toll, words) for toll, (source, words) in _TOLLS.items() if fixed in (None, source)]
    usual = "sacrifice" if sheet.charges.get(power) else "essence" if sheet.essence_rank else "will"
    return Choice("price", "The Charge" if fixed else "Its Charge, from now on", picks, usual)


def charge_breaches(sheet: Sheet, power: str, values: Values) -> Iterator[Breach]:
    price = values.get("price")
    if price == "will":
        yield from will_breaches(sheet, values)
    elif price == "essence" and not sheet.essence:
        yield Breach("charges", f"That takes 1 Essence, and {sheet.name} has 0.")
    elif price == "sacrifice" and not sheet.charges.get(power):
        yield Breach(
            "charges", f"{sheet.name} has 0 Charges stored for it. A sacrifice would make {CHARGES_A_SACRIFICE}."
        )


def spend_essence(draft: Draft, sheet: Sheet, points: int) -> None:
    sheet.essence = max(0, sheet.essence - points)
    if sheet.spirit and not sheet.essence and not sheet.spirit.reforming:
        sheet.spirit.reforming = True
        undo_influence(draft, sheet.id)
        draft.log("dark.fell", f"{sheet.name} is spent, and vanishes to its own plane.", about=sheet, rule="spirits")


def pay_charge(draft: Draft, sheet: Sheet, power: str, price: str | None) -> None:
    if price is None:
        return
    if not sheet.spirit:
        sheet.prices[power] = _TOLLS[price][0]
    if price == "will":
        spend_will_otherwise(draft, sheet)
    elif price == "essence":
        spend_essence(draft, sheet, 1)
    elif price == "sacrifice":
        sheet.charges[power] = max(0, sheet.charges.get(power, 0) - 1)
    else:
        suffer(draft, sheet.id, "stun" if price == "stun" else "health", 2 if price == "stun" else 1, "charges")


def sacrifice_choice(view: View, sheet: Sheet) -> Choice:
    ranks = [Pick(id, f"{each.name} {sheet.attributes.get(id, 1)}") for id, each in view.catalogue[Attribute].items()]
    which = [Choice("drained", "Attribute", ranks, max(view.catalogue[Attribute], key=sheet.attribute))]
    kinds = view.catalogue[SacrificeKind].values()
    return Choice(
        "sacrifice", "Sacrifice", [Pick(each.id, each.name, which * (each.id == "attribute")) for each in kinds]
    )


def sacrifice_breaches(sheet: Sheet, power: str, values: Values) -> Iterator[Breach]:
    kind = values.get("sacrifice")
    if kind == "madness" and power == DARK_ART:
        yield Breach("dark-art", "The Dark Art takes 0 sacrifices of Madness.")
    if kind == "will" and not sheet.will:
        yield Breach("charges", f"{sheet.name} has 0 ranks of Will to give.")
    if kind == "attribute" and not sheet.attribute(values["drained"]):
        yield Breach("charges", f"{sheet.name} has 0 ranks of that to give.")


def pay_sacrifice(draft: Draft, sheet: Sheet, values: Values) -> None:
    kind = values.get("sacrifice")
    if kind == "madness":
        gain_madness(draft, sheet, "It is given willingly.")
        return
    before = sheet.out
    what = "a life, which their Ethos may have to answer for"
    if kind == "attribute":
        id = values["drained"]
        sheet.attributes[id] = max(0, sheet.attributes.get(id, 1) - 1)
        what = f"a rank of {draft.catalogue[Attribute][id].name}, for good"
    elif kind == "will":
        sheet.will = max(0, sheet.will - 1)
        sheet.will_points, what = min(sheet.will_points, sheet.will), "a rank of Will, for good"
    if kind:
        tell(draft, sheet, "dark.sacrificed", f"{sheet.name} sacrifices {what}.", "charges", "bad")
    announce_fate(draft, sheet, before)


class Sacrifice(SheetCommand):
    """Turn one sacrifice into five Charges for a power. Nothing turns them back."""

    kind = "dark.sacrifice"
    verb = "Sacrifice"
    power: str | None = None
    sacrifice: str | None = None
    drained: str | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if sheet.spirit:
            return None
        require_able(view, sheet.id)

        def breaches(values: Values) -> Iterator[Breach]:
            yield from sacrifice_breaches(sheet, values["power"], values)
            if (price := sheet.prices.get(values["power"], "sacrifice")) != "sacrifice":
                yield Breach(
                    "charges", f"Its Charges are of one kind only: {view.catalogue[ChargeSource][price].name}."
                )

        powers = dict.fromkeys([*sheet.arts, *(gift.path for gift in sheet.powers), DARK_ART])
        fields = (
            sacrifice_choice(view, sheet),
            Choice("power", "For", [Pick(id, power_name(view, id)) for id in powers]),
        )
        return Offer(cls.verb, "Give up {sacrifice} for 5 Charges of {power}", fields, sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet, power = self.sheet_in(draft), self.power or DARK_ART
        pay_sacrifice(draft, sheet, self.model_dump())
        sheet.prices[power], sheet.charges[power] = "sacrifice", sheet.charges.get(power, 0) + CHARGES_A_SACRIFICE
