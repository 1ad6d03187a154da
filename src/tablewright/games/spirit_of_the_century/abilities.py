"""Everything that a character can draw on: skills, stunts, gadgets and passing conditions."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.belongings import (
    FarReaching,
    Influence,
    Influential,
    Patronised,
    impose,
    influences_from,
)
from tablewright.games.spirit_of_the_century.effects import Effect, Exempt, Extra, Grant, Option, Rating
from tablewright.games.spirit_of_the_century.sheets import TRACK_SKILLS, Sheet, Skill, Track, Use, followers_of
from tablewright.games.spirit_of_the_century.stunts import Stunt

E = TypeVar("E", bound=Effect)

LEAST_BOXES = 5


class _Influences(dict[type[Effect], list[Any]]):
    """Some influences, and those of each kind of effect, which are picked out when they are first asked for."""

    def __init__(self, influences: list[Influence]) -> None:
        self.all = influences

    def __missing__(self, kind: type[Effect]) -> list[Any]:
        return self.setdefault(kind, [(each, each.effect) for each in self.all if isinstance(each.effect, kind)])


def _of_stunts(stunts: Sequence[tuple[Stunt, str]]) -> _Influences:
    replaced = {id for stunt, _ in stunts for id in stunt.replaces}
    held = [(stunt, detail) for stunt, detail in stunts if stunt.id not in replaced]
    return _Influences([each for s, detail in held for each in influences_from(s.id, s.name, s.effects, detail)])


@lru_cache(maxsize=256)
def _of_listed_stunts(catalogue: Catalogue, taken: tuple[tuple[str, str], ...]) -> _Influences:
    """Every roll asks for these several times over."""
    return _of_stunts([(catalogue.need(Stunt, id), detail) for id, detail in taken])


class Abilities:
    """A snapshot, from one seat's view. What depends on the roll at hand is a `Reckoning`'s to say."""

    def __init__(self, view: View, character: Id) -> None:
        self.view = view
        self.sheet = view.need(Sheet, character)
        self._gathered: _Influences | None = None

    def _gather(self) -> _Influences:
        view, taken = self.view, self.sheet.stunts
        listed = tuple([(each.stunt, each.detail) for each in taken if not each.own])
        if len(listed) == len(taken):
            found = _of_listed_stunts(view.catalogue, listed)
        else:
            found = _of_stunts([(each.entry(view.catalogue), each.detail) for each in taken])
        others: list[Influential] = [*view.all(FarReaching), *view.where(Patronised, "patron", self.sheet.id)]
        near = view.where(Influential, "owner", None, self.sheet.id, *(each.owner for each in others))
        more = [each for belonging in near for each in belonging.influences(view, self.sheet)]
        self._gathered = _Influences(found.all + more) if more else found
        return self._gathered

    @property
    def influences(self) -> Sequence[Influence]:
        return (self._gather() if self._gathered is None else self._gathered).all

    @cached_property
    def followers(self) -> list[Sheet]:
        return followers_of(self.view, self.sheet.id)

    def of_kind(self, kind: type[E]) -> Sequence[tuple[Influence, E]]:
        return (self._gather() if self._gathered is None else self._gathered)[kind]

    def has(self, rule: str) -> bool:
        return any(effect.rule == rule for _, effect in self.of_kind(Exempt))

    def extra(self, name: str) -> int:
        return sum(effect.amount for _, effect in self.of_kind(Extra) if effect.extra == name)

    def grants(self, name: str) -> list[tuple[Influence, Grant]]:
        return [(influence, effect) for influence, effect in self.of_kind(Grant) if effect.grant == name]

    def option(self, name: str, opponent: Id | None = None) -> Influence | None:
        """The source of a further answer, if it can be paid for and is not used up."""
        found = (influence for influence, effect in self.of_kind(Option) if effect.option == name)
        return next((influence for influence in found if self.can_use(influence, opponent)), None)

    def rating(self, skill: str) -> int:
        """Followers have at least their quality in their own kind of conflict ("Minions")."""
        for _, effect in self.of_kind(Rating):
            if skill in effect.skills and not effect.during and not effect.optional:
                return effect.rating
        follower = self.sheet.follower
        if follower and set(follower.scopes) & set(self.view.catalogue[Skill][skill].scopes):
            return max(follower.quality, self.sheet.skills.get(skill, 0))
        return self.sheet.skills.get(skill, self.sheet.untrained)

    def boxes(self, track: Track) -> int:
        """Five, and one more for every two rungs of Endurance or Resolve above Mediocre, up to three ("Stress")."""
        earned = min(3, max(0, (self.rating(TRACK_SKILLS[track]) + 1) // 2))
        return max(1, LEAST_BOXES + earned + (self.extra("health-boxes") if track == "health" else 0))

    def times_used(self, key: str) -> int:
        return sum(use.key == key for use in self.sheet.uses)

    def can_use(self, influence: Influence, opponent: Id | None = None) -> bool:
        return not any(self.against_using([influence], opponent))

    def against_using(self, influences: list[Influence], opponent: Id | None = None) -> Iterator[Breach]:
        """Each of `influences` is the one that carries its tick-box's cost and limit."""
        for influence in influences:
            effect = influence.effect
            allowed = effect.times * self._purchases(influence)
            if effect.limit and self.times_used(_use_key(influence, opponent)) >= allowed:
                yield Breach("stunt-effects", f"{influence.name} has been used, and is for {limit_of(effect)}.")
        cost = sum(influence.effect.cost for influence in influences)
        if cost > self.sheet.fate_points:
            has = f"{self.sheet.name} has {self.sheet.fate_points}"
            yield Breach("stunt-effects", f"That costs {counted(cost, 'fate point')}, and {has}.")

    def _purchases(self, influence: Influence) -> int:
        return max(1, sum(taken.stunt == influence.source for taken in self.sheet.stunts))


def _use_key(influence: Influence, opponent: Id | None) -> str:
    return f"{influence.key} on {opponent}" if influence.effect.each_opponent else influence.key


def limit_of(effect: Effect) -> str:
    often = "once" if effect.times == 1 else f"{effect.times} times"
    period = f"every {effect.rest + 1} {effect.limit}s" if effect.rest else f"each {effect.limit}"
    return f"{often} {period}{' for each opponent' if effect.each_opponent else ''}"


def price_of(effect: Effect) -> str:
    prices = [counted(effect.cost, "fate point") if effect.cost else "", limit_of(effect) if effect.limit else ""]
    return ", ".join(filter(None, prices))


def pay_for(draft: Draft, character: Id, influence: Influence, opponent: Id | None = None) -> None:
    """Take the cost, count the use, and bring on whatever follows from it."""
    sheet, effect = draft.get(Sheet, character), influence.effect
    sheet.spend(effect.cost)
    if effect.limit:
        sheet.uses.append(Use(key=_use_key(influence, opponent), until=effect.limit, lingers=effect.rest))
    if effect.then:
        impose(draft, character, effect.then)
