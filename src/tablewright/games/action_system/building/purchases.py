"""Buying scores. The same commands spend points on a new sheet, and experience on one that is in play."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.errors import Refusal
from tablewright.games.action_system.building.experience import experience_breaches, price
from tablewright.games.action_system.building.ledger import ledger_of, wealth_level
from tablewright.games.action_system.building.legality import new_breaches, untimely
from tablewright.games.action_system.setting import WealthLevel, attributes_of, derived_of, groups_of
from tablewright.games.action_system.sheets import MOST_LEVELS, Sheet


def levels_field(now: int, label: str = "Levels") -> Number:
    return Number("levels", label, 0, MOST_LEVELS, now)


def set_level(levels: dict[str, int], key: str, level: int) -> None:
    levels[key] = level
    if not level:
        del levels[key]


class Purchase(CharacterCommand):
    """A change to a sheet, which is tried on a copy to find what it costs and what the rules have against it."""

    bookkeeping = True
    sentence: ClassVar[str]

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        """With none, there is nothing to offer."""
        raise NotImplementedError

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        """Make the change, and say what the sheet now has."""
        raise NotImplementedError

    @classmethod
    def explain(cls, view: View, values: Values) -> str:
        return ""

    @classmethod
    def _tried(cls, view: View, sheet: Sheet, values: Values) -> Sheet:
        after = sheet.model_copy(deep=True)
        cls.change(view, after, values)
        return after

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.stage == "submitted" and not view.is_gm:
            raise Refusal("submitted", f"{sheet.name}'s sheet is with the {view.game.words.gm}.")
        require_free(view, character)

        def preview(values: Values) -> Preview:
            after, note = cls._tried(view, sheet, values), cls.explain(view, values)
            if sheet.stage == "playing":
                return Preview(note=f"{note} It costs {price(view, sheet, after)} of {sheet.experience} EP.".strip())
            return Preview([ledger_of(view, after).points], note=note)

        def breaches(values: Values) -> Iterator[Breach]:
            after = cls._tried(view, sheet, values)
            yield from untimely(view, sheet)
            yield from new_breaches(view, sheet, after)
            yield from experience_breaches(view, sheet, after) if sheet.stage == "playing" else ()

        fields = cls.blanks(view, sheet)
        return Offer("Save", cls.sentence, fields, sheet.name, preview=preview, breaches=breaches) if fields else None

    def apply(self, draft: Draft) -> None:
        view, sheet = draft.gm_view, draft.get(Sheet, self.character)
        before = sheet.model_copy(deep=True)
        result = self.change(view, sheet, self.model_dump())
        if sheet.stage == "playing":
            full = price(view, before, sheet)
            cost = min(sheet.experience, full)
            sheet.experience -= cost
            sheet.experience_spent += full
            text = f"{sheet.name} spends {cost} EP: {result}."
            draft.log("action.improved", text, audience=sheet.audience(view), rule="spending-experience", tone="note")


class BuyAttribute(Purchase):
    """Spend points or experience on Strength, Will or another attribute."""

    kind = "action.buy-attribute"
    verb = "Buy an attribute"
    sentence = "Make {attribute} {levels}"
    attribute: str
    levels: int | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        picks = [
            Pick(id, each.name, [levels_field(sheet.attributes.get(id, 0), "Score")])
            for id, each in attributes_of(view).items()
        ]
        return [Choice("attribute", "Attribute", picks)]

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        sheet.attributes[values["attribute"]] = values["levels"]
        return f"{attributes_of(view)[values['attribute']].name} {values['levels']}"


class BuyDerived(Purchase):
    """Spend points or experience on Life, Defense or another derived attribute."""

    kind = "action.buy-derived"
    verb = "Buy a derived attribute"
    sentence = "Buy {levels} extra {attribute}"
    attribute: str
    levels: int | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        picks = [
            Pick(
                id, f"{each.name}, at {each.cost} a point", [levels_field(sheet.raised.get(id, 0), "Points")], each.name
            )
            for id, each in derived_of(view).items()
        ]
        return [Choice("attribute", "Attribute", picks)]

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        set_level(sheet.raised, values["attribute"], values["levels"])
        return f"{derived_of(view)[values['attribute']].name} {signed(values['levels'])}"


class BuyGroup(Purchase):
    """Spend points or experience on a whole group of skills."""

    kind = "action.buy-group"
    verb = "Buy a skill group"
    sentence = "Make the {group} group {levels}"
    group: str
    levels: int | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        return [
            Choice(
                "group",
                "Group",
                [Pick(id, g.name, [levels_field(sheet.groups.get(id, 0))]) for id, g in groups_of(view).items()],
            )
        ]

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        set_level(sheet.groups, values["group"], values["levels"])
        return f"the {groups_of(view)[values['group']].name} group at {values['levels']}"


class BuyWealth(Purchase):
    """Spend points or experience on a level of Wealth."""

    kind = "action.buy-wealth"
    verb = "Wealth"
    sentence = "Be {level}"
    level: int

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> Sequence[Field]:
        levels = view.catalogue[WealthLevel].values()
        picks = [
            Pick(each.level, f"{each.name}: level {each.level}, cost {signed(each.cost)}", name=each.name)
            for each in levels
        ]
        return [Choice("level", "Wealth", picks, sheet.wealth)] if view.switch("wealth") else []

    @classmethod
    def change(cls, view: View, sheet: Sheet, values: Values) -> str:
        sheet.wealth = values["level"]
        return f"Wealth {sheet.wealth}, {wealth_level(view, sheet).name.lower()}"
