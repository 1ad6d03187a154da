"""The spreads, and how a character who is being built stands against one ("Character Creation Steps")."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.offers import Breach
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.parts import Making
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import ranks_of
from tablewright.games.opening_the_dark.traits import Attribute, Emotion

MOST_WILL, MOST_SKILL = 10, 5
USUAL_CAPS = {"emotions": 5, "attributes": 5, "skills": 3, "backgrounds": 5}
Ranks = Annotated[int, Field(ge=0, le=40)]


class Spread(Entry):
    """The ranks to place, by priority where there are three, and the `caps` on each kind of trait at the start."""

    kind = "spreads"
    emotions: Ranks = Field(title="Ranks of Emotional Traits")
    attributes: list[Ranks] = Field(min_length=3, max_length=3, title="Ranks of Attributes, by priority")
    skills: list[Ranks] = Field(min_length=3, max_length=3, title="Ranks of Skills, by priority")
    bonus_traits: int = Field(ge=0, le=99, title="Bonus Traits")
    caps: dict[str, Annotated[int, Field(ge=1, le=12)]] = Field(
        default_factory=lambda: dict(USUAL_CAPS), title="Highest starting ranks"
    )
    later_cap: int = Field(default=5, ge=MOST_SKILL, le=12, title="Highest rank that XP can buy")

    def faults(self, view: View) -> Iterator[str]:
        if self.caps.keys() != USUAL_CAPS.keys():
            yield f"its caps are for exactly these: {listed(USUAL_CAPS)}."
        elif max(self.caps.values()) > self.later_cap or self.caps["skills"] > MOST_SKILL:
            yield f"no cap can be above its later_cap, nor that for skills above {MOST_SKILL}."
        elif self.emotions > 3 * (self.caps["emotions"] - 1) or max(self.attributes) > 3 * (
            self.caps["attributes"] - 1
        ):
            yield "it gives more ranks than its caps leave room for."


class TraitPrice(Entry):
    """What a rank costs in Bonus Traits, if those can buy it, and its multiplier in XP."""

    kind = "trait-prices"
    bonus: int | None = None
    xp: int


class Persona(Entry):
    kind = "personas"


class RankName(Entry):
    kind = "rank-names"
    of: Literal["attributes", "skills"]
    rank: int


@dataclass(frozen=True, slots=True)
class Pot:
    """One category's free ranks. Any that are placed beyond them, or above the cap, are `bought`."""

    name: str
    budget: int
    placed: int
    bought: int

    @property
    def left(self) -> int:
        return self.budget - self.placed + self.bought


@dataclass(frozen=True, slots=True)
class Account:
    view: View
    sheet: Sheet
    making: Making

    @property
    def spread(self) -> Spread:
        return self.view.catalogue[Spread][self.sheet.spread]

    @property
    def emotions(self) -> Pot:
        placed = sum(self.sheet.emotion(id) - 1 for id in self.view.catalogue[Emotion])
        return Pot("Emotional Traits", self.spread.emotions, placed, max(0, placed - self.spread.emotions))

    @property
    def attributes(self) -> dict[str, Pot]:
        pots = {}
        for category, budget in zip(self.making.attribute_order, self.spread.attributes, strict=True):
            ids = [id for id, each in self.view.catalogue[Attribute].items() if each.category == category]
            placed = sum(self.sheet.attributes.get(id, 1) - 1 for id in ids)
            pots[category] = Pot(f"{category.capitalize()} Attributes", budget, placed, max(0, placed - budget))
        return pots

    @property
    def skills(self) -> dict[str, Pot]:
        pots, skills, cap = {}, skills_at(self.view), self.spread.caps["skills"]
        for category, budget in zip(self.making.skill_order, self.spread.skills, strict=True):
            ranks = [rank for id, rank in self.sheet.skills.items() if skills[id].category == category]
            bought = max(sum(ranks) - budget, sum(max(0, rank - cap) for rank in ranks))
            pots[category] = Pot(f"{category.capitalize()} Skills", budget, sum(ranks), bought)
        return pots

    @property
    def bonus(self) -> Total:
        """The Bonus Traits that are left."""
        total = Total(label="Bonus Traits left").add(self.spread.bonus_traits, "budget", self.spread.name)
        total.add_any(self.making.adjustment, "budget", "From the GM")
        ranks = {
            "emotions": self.emotions.bought,
            "will": self.making.bought.get("will", 0),
            "attributes": sum(pot.bought for pot in self.attributes.values()),
            "skills": sum(pot.bought for pot in self.skills.values()),
            "backgrounds": sum(ranks_of(self.view, asset) for asset in self.sheet.backgrounds),
        }
        for id, count in ranks.items():
            price = self.view.catalogue[TraitPrice][id]
            total.add_any(-count * (price.bonus or 0), "spent", price.name)
        return total

    def cap(self, group: str) -> int:
        return {"will": MOST_WILL, "skills": MOST_SKILL}.get(group) or self.spread.caps[group]

    def over_cap(self, group: str, rank: int) -> Iterator[Breach]:
        if rank > (cap := self.cap(group)):
            rule = {"emotions": "emotional-traits", "will": "bonus-traits"}.get(group, group)
            yield Breach(rule, f"{self.spread.name} characters start with at most {cap}, not {rank}.")

    def overspending(self, before: "Account") -> Iterator[Breach]:
        if (left := self.bonus.value) < min(0, before.bonus.value):
            cost = before.bonus.value - left
            yield Breach("bonus-traits", f"That costs {cost} Bonus Traits, and {max(0, before.bonus.value)} are left.")

    def loose_ends(self) -> Iterator[Breach]:
        pots = {
            "emotional-traits": [self.emotions],
            "attributes": self.attributes.values(),
            "skills": self.skills.values(),
        }
        for rule, each in pots.items():
            yield from (
                Breach(rule, f"{pot.name} have {counted(pot.left, 'rank')} to place.") for pot in each if pot.left
            )
        left = self.bonus.value
        if left < 0:
            yield Breach("bonus-traits", f"{-left} more are spent than there are.")
        elif left > 1:
            yield Breach("bonus-traits", f"{left} are unspent, and can be saved only with the GM's leave.")
        yield from persona_breaches(self.sheet)


def persona_breaches(sheet: Sheet) -> Iterator[Breach]:
    if not (sheet.persona and sheet.being):
        yield Breach("persona", "A character needs 1 Persona and 1 Being.")


def account_of(view: View, sheet: Sheet) -> Account | None:
    return Account(view, sheet, sheet.making) if sheet.making else None


def derive(view: View, sheet: Sheet, making: Making, changed: str = "") -> None:
    """Work out Ethos and Will from the ranks that were not bought. Those raised last count as the bought ones."""
    bought, owed = making.bought, Account(view, sheet, making).emotions.bought
    ids = sorted(view.catalogue[Emotion], key=lambda id: id != changed)
    for id in ids:
        others = sum(bought.get(other, 0) for other in ids if other != id)
        bought[id] = max(0, min(sheet.emotion(id) - 1, owed - others))
    free = {id: sheet.emotion(id) - bought[id] for id in ids}
    sheet.ethos = free["prudence"] + free["stoicism"]
    spent, sheet.will = sheet.will - sheet.will_points, free["passion"] + bought.get("will", 0)
    sheet.will_points = max(0, sheet.will - spent)


def rank_name(view: View, group: str, rank: int) -> str:
    names = [each.name for each in view.catalogue[RankName].values() if each.of == group and each.rank <= rank]
    return names[-1] if names else ""
