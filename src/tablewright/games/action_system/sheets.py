"""Characters."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from tablewright.engine.characters import Character
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, PARAGRAPH_LENGTH, Choice, Flag, Pick, Several, Text
from tablewright.engine.lasting import lasting
from tablewright.engine.views import View
from tablewright.games.action_system.actions import Action, modifiers_in
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import SCALES, Scale
from tablewright.games.action_system.setting import (
    attributes_of,
    derived_of,
    groups_of,
    skill_called,
    skills_of,
    traits_of,
)
from tablewright.games.action_system.skills import SkillType, Specialty
from tablewright.games.action_system.states import Effect, Fray, Item, Scope, Vitals, Wound
from tablewright.games.action_system.traits import Dial, Held, Taken
from tablewright.games.action_system.weapons import UNARMED, Weapon

DEAD_AT = -10
MOST_LEVELS = 120
USUAL_WEALTH = 4

Level = Annotated[int, Field(ge=0, le=MOST_LEVELS)]
Adjustment = Annotated[int, Field(ge=-MOST_LEVELS, le=9999)]
Key = Annotated[str, Field(pattern=r"^[a-z0-9-]+$")]
Stage = Literal["building", "submitted", "playing"]


class Sheet(Character):
    """`attributes`, `raised`, `groups` and `skills` hold what was bought, without free levels or traits.

    A key of `types` may stand in `skills` beside the catalogue's ids. The Type that has a skill's free levels goes
    under that skill's own id. `adjustments` are the GM's changes to derived attributes, and `boosts` those that Action
    Points have made for now. `stunned` counts the ends of turns until it wears off, and a `stance` lasts until the
    character's next action. `fired` is the rounds gone from each weapon, and `loading` the turns spent on filling it.
    The next explosion that they cause has `rigged` dice set to six. `experience_spent` is the price of every
    improvement since play began, which is how a file accounts for more than a new character could have.
    """

    attributes: dict[str, Level]
    raised: dict[str, Level] = Field(default_factory=dict)
    adjustments: dict[str, Adjustment] = Field(default_factory=dict)
    boosts: dict[str, Level] = Field(default_factory=dict)
    groups: dict[str, Level] = Field(default_factory=dict)
    skills: dict[str, Level] = Field(default_factory=dict)
    types: dict[Key, SkillType] = Field(default_factory=dict)
    specialties: list[Specialty] = Field(default_factory=list)
    traits: list[Taken] = Field(default_factory=list)
    wealth: int = Field(default=USUAL_WEALTH, ge=1, le=10)
    social_class: str = ""
    scale: Scale = "human"
    size: str = "medium"
    background: str = Field(default="", max_length=PARAGRAPH_LENGTH)
    stage: Stage = "playing"
    experience: int = 0
    experience_spent: int = 0
    weapons: list[str] = Field(default_factory=list)
    last_used: str | None = None
    dropped: list[str] = Field(default_factory=list)
    fired: dict[str, int] = Field(default_factory=dict)
    loading: dict[str, int] = Field(default_factory=dict)
    rigged: int = 0
    armor: list[str] = Field(default_factory=list)
    gear: list[Item] = Field(default_factory=list)
    action_points: int = Field(default=0, ge=0)
    spent_this_turn: int = Field(default=0, ge=0)
    stunning: int = Field(default=0, ge=0)
    lethal: int = Field(default=0, ge=0)
    stunned: int = Field(default=0, ge=0)
    stable: bool = False
    wounds: list[Wound] = Field(default_factory=list)
    effects: list[Effect] = Field(default_factory=list)
    vitals: Vitals = Field(default_factory=Vitals)
    stance: str = ""
    fray: Fray = Field(default_factory=Fray)

    def score(self, attribute: str) -> int:
        """What was bought, and what traits add for good. Derived attributes come from this."""
        score = self.attributes.get(attribute, 0)
        for taken in self.traits:
            if taken.shift and taken.affects == f"attribute:{attribute}":
                score += taken.shift
        return score if score > 0 else 0

    @property
    def full_life(self) -> int:
        life = 3 * self.score("hlt") + 2 * self.score("wil")
        if self.raised or self.adjustments or self.boosts:
            life += self.raised.get("lif", 0) + self.adjustments.get("lif", 0) + self.boosts.get("lif", 0)
        return life

    @property
    def life(self) -> int:
        """What is left of LIF. Only lethal damage takes it below zero."""
        after_lethal = self.full_life - self.lethal
        return max(0, after_lethal - self.stunning) if self.stunning and after_lethal > 0 else after_lethal

    @property
    def state(self) -> str | None:
        life = self.life
        if life <= DEAD_AT or not self.score("hlt"):
            return "dead"
        if self.vitals.drowned:
            return "not breathing"
        if life < 0 and not (self.stable or self.vitals.tended):
            return "dying"
        return "unconscious" if life <= 0 else None

    @property
    def out(self) -> str | None:
        """Actions in the same place in the order are simultaneous, so neither can prevent the other."""
        return None if self.fray.in_the_act or self._plainly_standing else self.state

    @property
    def _plainly_standing(self) -> bool:
        """The turn order asks about everyone all the time, and for most this settles it without the whole sum."""
        if self.raised or self.adjustments or self.boosts or self.vitals.drowned:
            return False
        return self.lethal + self.stunning < 3 * self.score("hlt")

    @property
    def reeling(self) -> bool:
        return bool(self.stunned) and not self.fray.in_the_act

    @property
    def attacks(self) -> list[str]:
        """The weapons carried, then fists and feet."""
        return list(dict.fromkeys([*(id for id in self.weapons if id not in self.dropped), *UNARMED]))

    @property
    def in_hand(self) -> str:
        return self.last_used if self.last_used in self.attacks else self.attacks[0]

    def rounds_in(self, weapon: Weapon) -> int:
        return max(0, weapon.ammunition - self.fired.get(weapon.id, 0))

    def under(self, scope: Scope) -> list[Effect]:
        return [effect for effect in self.effects if effect.scope == scope]

    def add_effect(self, effect: Effect) -> None:
        """A new effect takes the place of an earlier one of its name."""
        self.effects = [*(other for other in self.effects if other.name != effect.name), effect]

    def held(self, view: View) -> list[Held]:
        traits = traits_of(view) if self.traits else {}
        return [Held(index, traits[taken.trait], taken) for index, taken in enumerate(self.traits)]

    def dials(self, view: View, dial: Dial) -> list[tuple[Held, int]]:
        return _dials(view, self, dial) if self.traits else []

    def dial(self, view: View, dial: Dial, otherwise: int = 0) -> int:
        return next((amount for _, amount in self.dials(view, dial)), otherwise)

    def correct(self, path: str, to: Any) -> None:
        super().correct(path, to)
        if not self.lethal:
            self.wounds = []

    def values(self, view: View) -> Iterator[Value]:
        yield from self._condition(view)
        yield from self._equipment(view)
        yield from super().values(view)
        yield from self._person(view)
        yield from self._abilities(view)

    def _condition(self, view: View) -> Iterator[Value]:
        yield number("action_points", "Action Points", self.action_points)
        yield number("spent_this_turn", "Action Points spent this turn", self.spent_this_turn, 0, 3)
        yield number("stunning", "Stunning damage", self.stunning, 0, 999)
        yield number("lethal", "Lethal damage", self.lethal, 0, 999)
        yield number("vitals.special", "Special damage", self.vitals.special, 0, 999)
        yield number("stunned", "Turns left stunned", self.stunned, 0, 2)
        yield Value(Flag("stable", "Stabilised", self.stable))
        yield Value(Flag("vitals.drowned", "Not breathing", self.vitals.drowned))
        for index, wound in enumerate(self.wounds):
            yield Value(
                Flag(f"wounds.{index}.treated", f"Treated: {wound.grade} wound of {wound.damage}", wound.treated)
            )
        stances = [Pick(each.stance, each.stance) for each in view.catalogue[Action].values() if each.stance]
        yield Value(Choice("stance", "Stance", [Pick("", "none"), *stances], self.stance))
        covers = [Pick(row.id, row.name) for row in modifiers_in(view.catalogue, "cover")]
        yield Value(Choice("fray.cover", "Cover", [Pick("", "none"), *covers], self.fray.cover))
        yield Value(Flag("fray.prone", "On the ground", self.fray.prone))
        yield number("fray.moved", "Metres moved this turn", self.fray.moved, 0, 9999)
        for id, boost in self.boosts.items():
            yield number(f"boosts.{id}", f"Boost to {id.upper()}", boost)

    def _equipment(self, view: View) -> Iterator[Value]:
        catalogue = view.catalogue
        weapons = {id: Pick(id, weapon.name) for id, weapon in catalogue[Weapon].items()}
        armor = [Pick(id, piece.name) for id, piece in catalogue[Armor].items()]
        carried = [pick for id, pick in weapons.items() if id not in UNARMED or id in self.weapons]
        yield Value(Several("weapons", "Weapons", carried, tuple(self.weapons), least=0))
        yield Value(Choice("last_used", "Weapon in hand", [weapons[id] for id in self.attacks], self.in_hand))
        yield Value(Several("armor", "Armour", armor, tuple(self.armor), least=0))
        for index, item in enumerate(self.gear):
            yield Value(Text(f"gear.{index}.name", f"Gear: {item.name}", default=item.name, most=NAME_LENGTH))
        for weapon in (catalogue[Weapon][id] for id in self.attacks):
            if weapon.counts_rounds:
                label = f"Rounds gone from {weapon.name}"
                yield number(f"fired.{weapon.id}", label, self.fired.get(weapon.id, 0), 0, weapon.ammunition)
        yield number("rigged", "Dice of the next explosion set to 6", self.rigged)

    def _person(self, view: View) -> Iterator[Value]:
        yield number("experience", "Experience Points", self.experience, 0, 999)
        yield number("experience_spent", "Experience Points spent", self.experience_spent, 0, 9999)
        yield number("wealth", "Wealth", self.wealth, 1, 10)
        yield Value(Text("social_class", "Social class", default=self.social_class, required=False))
        yield Value(Choice("scale", "Scale", [Pick(scale, scale) for scale in SCALES], self.scale))
        sizes = [Pick(row.id, row.name) for row in modifiers_in(view.catalogue, "size")]
        yield Value(Choice("size", "Size", sizes, self.size))
        stages = [Pick("building", "being built"), Pick("submitted", "awaiting approval"), Pick("playing", "in play")]
        yield Value(Choice("stage", "Sheet", stages, self.stage))
        story = Text("background", "Background", "", self.background, PARAGRAPH_LENGTH, required=False, paragraph=True)
        yield Value(story)
        for held in self.held(view):
            yield Value(Flag(f"traits.{held.index}.active", f"Set off: {held.name}", held.taken.active))

    def _abilities(self, view: View) -> Iterator[Value]:
        for id, attribute in attributes_of(view).items():
            yield number(f"attributes.{id}", attribute.name, self.attributes.get(id, 0), 0, 20)
        for id in derived_of(view):
            yield number(f"adjustments.{id}", f"Extra {id.upper()}", self.adjustments.get(id, 0), -20)
        for id, bought in self.raised.items():
            yield number(f"raised.{id}", f"{id.upper()} bought", bought)
        for id, group in groups_of(view).items():
            yield number(f"groups.{id}", f"{group.name} group", self.groups.get(id, 0), 0, 20)
        listed = skills_of(view)
        for key in dict.fromkeys([*listed, *self.types, *self.skills]):
            chosen = self.types.get(key)
            name = skill_called(view, chosen.skill if chosen else key, listed).name
            label = f"Levels bought in {name} ({chosen.name})" if chosen else f"Levels bought in {name}"
            yield number(f"skills.{key}", label, self.skills.get(key, 0))
            if chosen:
                yield Value(Text(f"types.{key}.name", f"Type of {name}", default=chosen.name, most=NAME_LENGTH))
        for index, specialty in enumerate(self.specialties):
            yield number(f"specialties.{index}.levels", f"Specialty in {specialty.name}", specialty.levels)


@lasting
def _dials(view: View, sheet: Sheet, dial: Dial) -> list[tuple[Held, int]]:
    return [(held, held.of(held.trait.dials[dial])) for held in sheet.held(view) if dial in held.trait.dials]


def may_read(view: View, reader: str, character: str) -> Sheet | None:
    """A character's sheet, if whoever plays `reader` may see it.

    A question goes by this and not by the view alone, so that it is the same when the GM answers for a player.
    """
    sheet, seat = view.find(Sheet, character), view.figure(reader).seat
    return sheet if sheet and (sheet.shown == "sheet" or seat in (None, sheet.seat)) else None
