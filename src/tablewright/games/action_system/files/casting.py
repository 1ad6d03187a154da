"""A character made at random round an archetype, by the builder's own prices and limits."""

from collections.abc import Sequence
from typing import TypeVar

from tablewright.engine.characters import Side
from tablewright.engine.lots import Lots
from tablewright.engine.views import View
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import divide_up
from tablewright.games.action_system.building.beginning import AVERAGE, first_action_points
from tablewright.games.action_system.building.experience import price
from tablewright.games.action_system.building.ledger import (
    PER_ATTRIBUTE_POINT,
    PER_GROUP_LEVEL,
    attribute_budget,
    ledger_of,
)
from tablewright.games.action_system.building.legality import problems
from tablewright.games.action_system.files.archetypes import Archetype, People, Standing
from tablewright.games.action_system.setting import (
    attributes_of,
    derived_of,
    groups_of,
    level_of,
    setting_of,
    skills_of,
    traits_of,
)
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import LANGUAGE, SkillType, Specialty
from tablewright.games.action_system.states import Item
from tablewright.games.action_system.training import best_at, free_levels, training, trainings
from tablewright.games.action_system.weapons import UNARMED, Weapon

UNCAPPED = 12
"""Where the level has no cap, scores stop here all the same, so that points go round."""

Gear = TypeVar("Gear", Weapon, Armor)


def _favouring(ids: Sequence[str]) -> dict[str, int]:
    """Weights that fall from 6 for the first to 2 for the last."""
    return {id: 6 - 5 * place // len(ids) for place, id in enumerate(ids)}


class Casting:
    def __init__(self, view: View, lots: Lots, standing: Standing, side: Side) -> None:
        self.view, self.lots, self.standing = view, lots, standing
        self.setting, self.listed = setting_of(view), skills_of(view)
        self.cap = divide_up((level_of(view).cap or UNCAPPED) * standing.cap, 100)
        on = self.setting.skill_list
        self.archetype = lots.one(each for each in view.catalogue[Archetype].values() if on in each.lists)
        self.people = lots.one(each for each in view.catalogue[People].values() if on in each.lists)
        self.sheet = Sheet(
            name=f"{lots.one(self.people.given)} {lots.one(self.people.family)}",
            concept=lots.one(self.archetype.concepts) if standing.traits else self.archetype.name,
            side=side,
            social_class=self.archetype.social_class,
            attributes=dict.fromkeys(attributes_of(view), max(AVERAGE, level_of(view).average // 2)),
        )

    def cast(self) -> Sheet:
        sheet = self.sheet
        self._buy_attributes()
        self._take_traits()
        self._equip()
        skills = self._choose_skills()
        known = [training(self.view, sheet, key).group.id for key in skills]
        groups = [id for id in dict.fromkeys([known[0], *self.archetype.groups, *known]) if id in groups_of(self.view)]
        if self.setting.detail == "groups":
            self._buy_only_groups(groups)
        else:
            if self.setting.detail == "all":
                own = [id for id in self.archetype.groups if id in groups]
                self._buy_groups(own, self._points_left() // 3 // PER_GROUP_LEVEL * (self.standing.traits > 0))
            self._buy_skills(skills)
        self._grow(skills[:4], groups[:2])
        sheet.action_points = max(first_action_points(self.view, sheet), self.standing.action_points)
        return sheet

    def _points_left(self) -> int:
        """A lesser character gets nothing for the Attribute Points that they lack."""
        ledger, points = ledger_of(self.view, self.sheet), level_of(self.view).character_points
        withheld = points - points * self.standing.points // 100
        return ledger.points.value - PER_ATTRIBUTE_POINT * ledger.attributes_left - withheld

    def _buy_attributes(self) -> None:
        scores = self.sheet.attributes
        weights = dict.fromkeys(scores, 2) | _favouring(self.archetype.attributes)
        left = attribute_budget(self.view) * self.standing.attributes // 100 - sum(scores.values())
        # Whatever their calling, they have the Reflexes to hit something.
        for id in [self.archetype.attributes[0], "ref"][: max(0, left)]:
            scores[id], left = min(self.cap, scores[id] + 1), left - (scores[id] < self.cap)
        for _ in range(left):
            if able := {id: weight**2 for id, weight in weights.items() if scores[id] < self.cap}:
                scores[self.lots.weighted(able)] += 1

    def _take_traits(self) -> None:
        traits = traits_of(self.view)
        for advantage in (True, False):
            wanted = self.lots.between(min(1, self.standing.traits), self.standing.traits)
            for taken in self.lots.some(self.archetype.traits):
                trait = traits[taken.trait]
                if wanted and trait.advantage == advantage and (taken.rank or taken.tier in trait.tiers):
                    self.sheet.traits.append(taken.model_copy())
                    if problems(self.view, self.sheet):
                        self.sheet.traits.pop()
                    else:
                        wanted -= 1

    def _pick(self, among: Sequence[Gear]) -> list[Gear]:
        """One that they are strong enough for: from the humbler half for a nobody, and the better for a hero."""
        able = [each for each in among if each.min_str <= self.sheet.score("str")]
        if not self.standing.traits:
            able = able[: (len(able) + 1) // 2]
        elif self.standing.points == 100:
            able = able[(len(able) - 1) // 2 :]
        return self.lots.some(able, 1)

    def _equip(self) -> None:
        """A pack's weapons are as likely as the book's, where they use the same skill."""
        weapons, armor, book = self.view.catalogue[Weapon], self.view.catalogue[Armor], self.view.game.catalogue[Weapon]
        strength = self.sheet.score("str")
        added = [each for id, each in weapons.items() if id not in book and not (each.crew or each.explosive)]
        for row in self.archetype.weapons[: 2 if self.standing.traits else 1]:
            for weapon in self._pick([weapons[id] for id in row]):
                alike = [each for each in added if each.skill == weapon.skill and each.min_str <= strength]
                chosen = self.lots.one([weapon, *self.lots.some(alike, 1)])
                self.sheet.weapons += [chosen.id] if chosen.id not in self.sheet.weapons else []
        self.sheet.armor = [each.id for each in self._pick([armor[id] for id in self.archetype.armor])]
        self.sheet.gear = [Item(name=name) for name in self.lots.some(self.archetype.gear, 1 + self.standing.traits)]

    def _choose_skills(self) -> list[str]:
        """The keys of the skills to buy, the main weapon's first, with their Types and fields named."""
        sheet, weapons = self.sheet, self.view.catalogue[Weapon]
        fields = {LANGUAGE: self.people.name, "area-knowledge": self.lots.one(self.people.homes)}
        fields |= {"professional": self.archetype.name, **self.archetype.fields}
        for id in (LANGUAGE, "area-knowledge", "professional"):
            if id in self.listed and self.listed[id].typed:
                sheet.types[id] = SkillType(skill=id, name=fields[id])
        arms = [best_at(self.view, sheet, weapons[id].skill).skill for id in sheet.weapons or UNARMED[:1]]
        others = [self.listed[id] for id in self.archetype.skills if id in self.listed][: self.standing.skills]
        keys = []
        for skill in {each.id: each for each in (arms[0], *others[:4], *arms[1:], *others[4:])}.values():
            key, field = skill.id, fields.get(skill.id)
            if skill.typed and key not in sheet.types and (field or not skill.free_type):
                key = f"{key}-2" if skill.free_type or not free_levels(self.view, sheet, skill) else key
                sheet.types[key] = SkillType(skill=skill.id, name=field or self.lots.one(skill.types or [skill.name]))
            elif skill.choose and (field or skill.specialties):
                sheet.specialties.append(Specialty(skill=key, name=field or self.lots.one(skill.specialties)))
            keys.append(key)
        return keys

    def _buy_groups(self, groups: Sequence[str], levels: int) -> int:
        """Return how many levels there was no room for."""
        room = dict.fromkeys(groups, self.cap)
        for known in trainings(self.view, self.sheet):
            if (id := known.group.id) in room:
                room[id] = min(room[id], self.cap - known.levels - self.sheet.groups.get(id, 0))
        return self._spread(self.sheet.groups, room, levels)

    def _buy_only_groups(self, groups: Sequence[str]) -> None:
        """What is too little for a group goes on Life and Initiative, which cost 2 and 3."""
        points = self._points_left()
        levels = points // PER_GROUP_LEVEL - (points % PER_GROUP_LEVEL == 1)
        self._buy_groups(list(groups_of(self.view)), self._buy_groups(groups[:5], levels))
        for id, most in (("ini", self._points_left() % 2), ("lif", PER_GROUP_LEVEL)):
            if bought := max(0, min(most, self._points_left() // derived_of(self.view)[id].cost)):
                self.sheet.raised[id] = bought
                if problems(self.view, self.sheet):
                    del self.sheet.raised[id]

    def _buy_skills(self, keys: Sequence[str]) -> None:
        """Each gets a level at least. If they all fill up, the rest goes on others."""
        known = {each.key: each for each in trainings(self.view, self.sheet)}
        room = {key: self.cap - each.levels - each.group_levels for key, each in known.items()}
        left = self._points_left()
        for key in keys:
            if key in known and not known[key].score and left > 0:
                self.sheet.skills[key], room[key], left = 1, room[key] - 1, left - 1
        left = self._spread(self.sheet.skills, {key: room[key] for key in keys if key in room}, left)
        spare = [key for key, each in known.items() if key not in keys and not (each.skill.typed or each.skill.choose)]
        for key in sorted(self.lots.some(spare if left else ()), key=lambda key: not known[key].score):
            left = self._spread(self.sheet.skills, {key: room[key]}, left)

    def _spread(self, bought: dict[str, int], room: dict[str, int], levels: int) -> int:
        """The first gets a good share for certain, so that anyone can fight. Return what there was no room for."""
        weights = _favouring(list(room))
        for turn in range(levels):
            if not (able := {key: weight for key, weight in weights.items() if room[key] > 0}):
                return levels - turn
            key = next(iter(able)) if turn < min(self.cap // 2, (levels + 3) // 4) else self.lots.weighted(able)
            bought[key], room[key] = bought.get(key, 0) + 1, room[key] - 1
        return 0

    def _grow(self, skills: Sequence[str], groups: Sequence[str]) -> None:
        """Spend experience as a player would, on what they are best at. What is left stays in hand."""
        sheet = self.sheet
        sheet.experience = self.standing.experience * level_of(self.view).average
        learning = (
            [("groups", id) for id in groups] if self.setting.detail == "groups" else [("skills", k) for k in skills]
        )
        for field, key in [("attributes", self.archetype.attributes[0]), *learning * 3] if sheet.experience else ():
            levels = getattr(sheet, field)
            after = sheet.model_copy(update={field: {**levels, key: levels.get(key, 0) + 1}})
            if (cost := price(self.view, sheet, after)) <= sheet.experience and not problems(self.view, after):
                levels[key] = levels.get(key, 0) + 1
                sheet.experience -= cost
                sheet.experience_spent += cost
