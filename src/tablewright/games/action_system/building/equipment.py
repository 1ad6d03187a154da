"""Picking things up and putting them down. The book sets no prices."""

from decimal import Decimal

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Lazy, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.building.legality import untimely
from tablewright.games.action_system.combat.attack_odds import damage_of
from tablewright.games.action_system.combat.to_hit import attack_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Item
from tablewright.games.action_system.weapons import UNARMED, Weapon

OTHER = "other"


def _described(view: View, sheet: Sheet, item: str) -> Preview:
    weapon, armor = view.catalogue[Weapon].get(item), view.catalogue[Armor].get(item)
    if weapon:
        reach = f", out to {weapon.range.maximum(sheet.score('str')):,} m" if weapon.range else ""
        bonus = attack_total(view, sheet, weapon, {}).value
        note = f"{signed(bonus)} to hit, for {damage_of(view, sheet, weapon)} {weapon.blow}{reach}."
    elif armor:
        note = f"It stops {armor.value}{f', or half if {armor.halved_against}' if armor.halved_against else ''}."
    if not (thing := weapon or armor):
        return Preview()
    weak = f"It needs STR {thing.min_str}." if thing.min_str > sheet.score("str") else ""
    return Preview(note=f"{note} {thing.kilograms} kg. {thing.summary}".strip(), warning=weak)


def _tell(draft: Draft, sheet: Sheet, doing: str) -> None:
    if sheet.stage == "playing":
        draft.log("action.equipped", f"{sheet.name} {doing}.", audience=sheet.audience(draft.gm_view), tone="note")


class Equip(CharacterCommand):
    """Add a weapon, a piece of armour or any other gear to a sheet."""

    kind = "action.equip"
    verb = "Add gear"
    bookkeeping = True
    item: str
    name: str | None = None
    kilograms: int | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_free(view, character)
        sheet = view.need(Sheet, character)

        def picks() -> list[Pick]:
            weapons = [each for id, each in view.catalogue[Weapon].items() if id not in (*UNARMED, *sheet.weapons)]
            other = Text("name", "What", "Coil of rope", most=NAME_LENGTH), Number("kilograms", "Kilograms", 0, 9999, 1)
            return [
                *(Pick(each.id, each.name, group=each.category.replace("-", " ").capitalize()) for each in weapons),
                *(
                    Pick(id, each.name, group="Armour")
                    for id, each in view.catalogue[Armor].items()
                    if id not in sheet.armor
                ),
                Pick(OTHER, "Something else", other, group="Other gear"),
            ]

        def preview(values: Values) -> Preview:
            return _described(view, sheet, values["item"])

        return Offer(
            "Add",
            "Add {item}",
            [Choice("item", "Item", Lazy(picks))],
            sheet.name,
            preview=preview,
            breaches=lambda _: untimely(view, sheet),
        )

    def apply(self, draft: Draft) -> None:
        sheet, weapons, armor = draft.get(Sheet, self.character), draft.catalogue[Weapon], draft.catalogue[Armor]
        if self.name:
            sheet.gear.append(Item(name=self.name, kilograms=Decimal(self.kilograms or 0)))
        else:
            (sheet.weapons if self.item in weapons else sheet.armor).append(self.item)
        _tell(draft, sheet, f"gains: {self.name or (weapons.get(self.item) or armor[self.item]).name}")


class Unequip(CharacterCommand):
    """Take a weapon, a piece of armour or other gear off a sheet."""

    kind = "action.unequip"
    verb = "Put something down"
    bookkeeping = True
    item: str | int

    @classmethod
    def _held(cls, view: View, sheet: Sheet) -> dict[str | int, str]:
        held: dict[str | int, str] = {id: view.catalogue[Weapon][id].name for id in sheet.weapons}
        held |= {id: view.catalogue[Armor][id].name for id in sheet.armor}
        return held | {index: item.name for index, item in enumerate(sheet.gear)}

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        require_free(view, character)
        sheet = view.need(Sheet, character)
        picks = [Pick(key, name) for key, name in cls._held(view, sheet).items()]
        return Offer("Put it down", "Put down {item}", [Choice("item", "Item", picks)], sheet.name) if picks else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        _tell(draft, sheet, f"puts down: {self._held(draft.view, sheet)[self.item]}")
        if isinstance(self.item, int):
            del sheet.gear[self.item]
        else:
            for ids in (sheet.weapons, sheet.armor, sheet.dropped):
                ids[:] = [id for id in ids if id != self.item]
