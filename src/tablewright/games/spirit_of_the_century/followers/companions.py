"""What ties a companion to a patron, and the sheet that their advances come to."""

from collections.abc import Iterator
from functools import cached_property

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id, Model
from tablewright.engine.turns import leave_conflict
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Influence,
    Patronised,
    Restless,
    influences_from,
)
from tablewright.games.spirit_of_the_century.conflict.minions import attach
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Bonus, Clock, Rating
from tablewright.games.spirit_of_the_century.followers.origins import Advance, Origin, allowances
from tablewright.games.spirit_of_the_century.sheets import Scope, Sheet, Skill
from tablewright.games.spirit_of_the_century.zones import put

MOST_SHARED = 6
"""Of the advances that are shared among contacts, the most that one may have."""


class Spent(Model):
    """One advance, with the `scope` or the `skills` that it bought."""

    advance: str
    scope: Scope | None = None
    skills: list[str] = Field(default_factory=list)

    def in_words(self, view: View) -> str:
        bought = self.scope or listed(view.catalogue[Skill][skill].name for skill in self.skills)
        name = view.catalogue[Advance][self.advance].name
        return f"{name} ({bought})" if bought else name


class Bond(Patronised, Restless):
    """Its `owner` is the companion, who goes when it expires.

    `purchases` are those that went into a companion who does not get them all, and `more` is any further advances.
    `quality` and `skills` are as they were last written to the sheet, so that the GM's corrections stand.
    """

    kind = "sotc.bond"
    owner: Id
    origin: str
    purchases: int = 1
    more: int = 0
    skill: str = ""
    mount: bool = False
    spent: list[Spent] = Field(default_factory=list)
    quality: int = 1
    skills: dict[str, int] = Field(default_factory=dict)

    def times(self, *advances: str) -> int:
        return sum(each.advance in advances for each in self.spent)

    def influences(self, view: View, sheet: Sheet) -> Iterator[Influence]:
        origin = view.catalogue[Origin][self.origin]
        if sheet.id == self.owner:
            yield from influences_from(self.id, origin.name, origin.effects)
        elif sheet.id == self.patron:
            yield from influences_from(self.id, origin.name, self._for_patron(view.need(Sheet, self.owner), origin))

    def _for_patron(self, companion: Sheet, origin: Origin) -> list[AnyEffect]:
        if origin.away and companion.away == origin.away:
            deed = "call-spirit" if origin.summons else "call-staff"
            return [Action(action=f"Call on {companion.name}", deed=deed, cost=origin.summons)]
        if not self.mount or companion.out or not companion.follower:
            return []
        athletics = companion.skills.get("athletics", companion.follower.quality)
        led = Rating(rating=athletics, skills=["survival"], when=f"Riding on {companion.name}'s own Athletics")
        ridden = Bonus(bonus=1, skills=["survival"], when=f"Riding {companion.name}")
        return [ridden, led]

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        """Between scenes a companion goes back to wherever they wait, or if they cannot act alone, to their patron."""
        if clock == "exchange" or not draft.gm_view.find(Sheet, self.patron):
            return
        write_sheet(draft, self.id)
        build = Build(draft.gm_view, self)
        if build.origin.away and not build.travels:
            send_away(draft, self.owner, build.origin.away)
        elif not (build.independent or any(each.out or each.hidden for each in (build.sheet, build.patron.sheet))):
            attach(draft, self.owner, self.patron)

    def on_leaving(self, draft: Draft, character: Id) -> None:
        """With no patron to call on them, they wait no longer."""
        if character == self.patron:
            draft.get(Sheet, self.owner).away = ""

    def expire(self, draft: Draft) -> None:
        sheet = draft.gm_view.need(Sheet, self.owner)
        draft.log("sotc.companion-left", f"{sheet.name} is called away.", about=sheet, rule="companions", tone="note")
        leave_conflict(draft, sheet.id)
        draft.game.remove_character(draft, sheet.id)

    def title(self, view: View) -> str:
        return f"The advances of {view.figure(self.owner).name}"

    def values(self, view: View) -> Iterator[Value]:
        yield number("more", "Advances beyond what stunts give", self.more, 0, 20)


class Build:
    """A companion's advances, set against what their patron's stunts allow. The seat must see both sheets."""

    def __init__(self, view: View, bond: Bond) -> None:
        self.bond = bond
        self.origin = view.catalogue[Origin][bond.origin]
        self.sheet = view.need(Sheet, bond.owner)
        self.patron = Abilities(view, bond.patron)

    @cached_property
    def purchases(self) -> int:
        allowance = allowances(self.patron).get(self.origin.id)
        takes_all = not (self.origin.several or self.origin.until)
        return allowance.purchases if allowance and takes_all else self.bond.purchases

    @property
    def travels(self) -> bool:
        return self.patron.has(f"{self.origin.id}-travels")

    @property
    def independent(self) -> bool:
        return self.origin.independent or self.travels or bool(self.bond.times("independent"))

    @property
    def quality(self) -> int:
        free = self.origin.quality_at.get(self.purchases, self.origin.quality)
        return free + self.patron.extra(f"{self.origin.id}-quality") + self.bond.times("quality")

    @property
    def best_quality(self) -> int:
        return max(self.patron.sheet.skills.values(), default=0) - 1

    @property
    def skills(self) -> dict[str, int]:
        """One advance buys a skill at quality, two at one less, or three at two less."""
        bought = {skill: self.quality + 1 - len(each.skills) for each in self.bond.spent for skill in each.skills}
        if self.bond.skill:
            bought[self.bond.skill] = self.quality + self.patron.extra(f"{self.origin.id}-skill")
        return bought

    def _own_budget(self, bond: Bond) -> int:
        granted = self.origin.advances * self.purchases + self.origin.adjust
        return granted + bond.more + self.patron.extra(f"{self.origin.id}-advances")

    @cached_property
    def budget(self) -> int:
        """Their own advances, with whatever is left to them of any that are shared."""
        others = [each for each in bonds_of(self.patron.view, self.bond.patron) if each.id != self.bond.id]
        drawn = sum(
            max(0, len(each.spent) - self._own_budget(each)) for each in others if each.origin == self.origin.id
        )
        shared = self.patron.extra(f"{self.origin.id}-shared") - drawn
        return self._own_budget(self.bond) + max(0, min(MOST_SHARED, shared))

    @property
    def left(self) -> int:
        return self.budget - len(self.bond.spent)


def bonds_of(view: View, patron: Id) -> list[Bond]:
    return view.where(Bond, "patron", patron)


def build_of(view: View, companion: Id) -> Build | None:
    bond = next(iter(view.where(Bond, "owner", companion)), None)
    return Build(view, bond) if bond and view.find(Sheet, bond.patron) else None


def write_sheet(draft: Draft, id: Id) -> None:
    """Bring a companion's sheet up to date with their advances and their patron's stunts."""
    bond = draft.get(Bond, id)
    build, sheet = Build(draft.gm_view, bond), draft.get(Sheet, bond.owner)
    assert sheet.follower is not None
    sheet.follower.quality = max(0, sheet.follower.quality + build.quality - bond.quality)
    sheet.follower.independent = build.independent
    for skill in bond.skills.keys() - build.skills.keys():
        sheet.skills.pop(skill, None)
    sheet.skills |= {skill: rating for skill, rating in build.skills.items() if bond.skills.get(skill) != rating}
    bond.quality, bond.skills = build.quality, build.skills
    if build.travels and sheet.away == build.origin.away:
        sheet.away = ""


def send_away(draft: Draft, companion: Id, where: str) -> None:
    attach(draft, companion, None)
    put(draft, companion, None)
    draft.get(Sheet, companion).away = where
