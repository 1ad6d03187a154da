"""Ranking the categories, and placing dots in them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from tablewright.engine.fields import Choice, Lazy, Number, Pick
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.creation.budgets import Account, derive
from tablewright.games.opening_the_dark.creation.builder import BuildCommand
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.parts import Making
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.traits import Attribute, Emotion


class Prioritize(BuildCommand):
    """Choose which kinds of Attribute and Skill get the most dots.

    An order is written as "mental physical social".
    """

    kind = "dark.prioritize"
    verb = "Priorities"
    attributes: str | None = None
    skills: str | None = None

    @classmethod
    def offer_for_build(cls, account: Account) -> Offer:
        def choice(name: str, now: list[str], budgets: list[int]) -> Choice:
            orders = permutations(sorted(now))
            picks = [
                Pick(" ".join(each), ", ".join(f"{c.capitalize()} {n}" for c, n in zip(each, budgets, strict=True)))
                for each in orders
            ]
            return Choice(name, name.capitalize(), picks, " ".join(now))

        making, spread = account.making, account.spread
        fields = (
            choice("attributes", making.attribute_order, spread.attributes),
            choice("skills", making.skill_order, spread.skills),
        )
        return replace(cls.costed(account, Offer("Save", "", fields)), breaches=None)

    def change(self, view: View, sheet: Sheet, making: Making) -> None:
        making.attribute_order, making.skill_order = (self.attributes or "").split(), (self.skills or "").split()


class SetRank(BuildCommand):
    """Set a trait of a new character. Ranks beyond the free ones cost Bonus Traits.

    A `trait` is written as "skills.dodge" or "will".
    """

    kind = "dark.set-rank"
    verb = "Set a rank"
    trait: str
    rank: int | None = None

    @classmethod
    def offer_for_build(cls, account: Account) -> Offer:
        view, sheet = account.view, account.sheet

        def picks() -> list[Pick]:
            found = []
            for key, name in mundane_traits(view).items():
                least = (
                    0
                    if key.startswith("skills")
                    else sheet.will - account.making.bought.get("will", 0)
                    if key == "will"
                    else 1
                )
                rank = Number("rank", "Rank", least, max(12, least), max(least, min(12, rank_in(sheet, key))))
                found.append(Pick(key, name, [rank]))
            return found

        def breaches(values: Values) -> Iterator[Breach]:
            return account.over_cap(values["trait"].partition(".")[0], values["rank"])

        return cls.costed(
            account, Offer("Save", "Set {trait} to {rank}", [Choice("trait", "Trait", Lazy(picks))], breaches=breaches)
        )

    def change(self, view: View, sheet: Sheet, making: Making) -> None:
        (group, _, id), rank = self.trait.partition("."), self.rank or 0
        if group == "will":
            making.bought["will"] = making.bought.get("will", 0) + rank - sheet.will
        else:
            getattr(sheet, group)[id] = rank
        derive(view, sheet, making, id)


def mundane_traits(view: View) -> dict[str, str]:
    """The name of everything that the builder has dots for."""
    groups = {
        "emotions": view.catalogue[Emotion],
        "attributes": view.catalogue[Attribute],
        "skills": skills_at(view),
    }
    return {f"{group}.{id}": each.name for group, entries in groups.items() for id, each in entries.items()} | {
        "will": "Will"
    }


def rank_in(sheet: Sheet, key: str) -> int:
    group, _, id = key.partition(".")
    if not id:
        return {"will": sheet.will, "ethos": sheet.ethos, "essence": sheet.essence_rank}[key]
    rank: int = getattr(sheet, group).get(id, int(group in ("emotions", "attributes")))
    return rank
