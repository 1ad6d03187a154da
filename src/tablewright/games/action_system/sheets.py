"""Characters."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.characters import Character
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Choice, Flag, Pick, Several, Text
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import DERIVED, Attribute, Derived
from tablewright.games.action_system.skills import Skill, SkillGroup, SkillType, Training
from tablewright.games.action_system.weapons import UNARMED, Weapon

DEAD_AT = -10
MOST_LEVELS = 120

Level = Annotated[int, Field(ge=0, le=MOST_LEVELS)]
Adjustment = Annotated[int, Field(ge=-MOST_LEVELS, le=MOST_LEVELS)]
Key = Annotated[str, Field(pattern=r"^[a-z0-9-]+$")]


class Sheet(Character):
    """`groups` and `skills` hold the levels bought, without the free ones.

    A key of `types` may stand in `skills` beside the catalogue's ids. The Type that has a skill's free levels goes
    under that skill's own id. `adjustments` are the GM's changes to derived attributes. `stunned` counts the ends of
    turns until it wears off, and a `stance` lasts until the character's next action.
    """

    attributes: dict[str, Level]
    adjustments: dict[Derived, Adjustment] = Field(default_factory=dict)
    groups: dict[str, Level] = Field(default_factory=dict)
    skills: dict[str, Level] = Field(default_factory=dict)
    types: dict[Key, SkillType] = Field(default_factory=dict)
    weapons: list[str] = Field(default_factory=list)
    last_used: str | None = None
    armor: list[str] = Field(default_factory=list)
    action_points: int = Field(0, ge=0)
    spent_this_turn: int = Field(0, ge=0)
    stunning: int = Field(0, ge=0)
    lethal: int = Field(0, ge=0)
    stunned: int = Field(0, ge=0)
    stable: bool = False
    stance: Literal["", "rolling"] = ""

    @property
    def full_life(self) -> int:
        return 3 * self.attributes["hlt"] + 2 * self.attributes["wil"] + self.adjustments.get("lif", 0)

    @property
    def life(self) -> int:
        """What is left of LIF. Only lethal damage takes it below zero."""
        after_lethal = self.full_life - self.lethal
        return min(after_lethal, max(0, after_lethal - self.stunning))

    @property
    def out(self) -> str | None:
        if self.life <= DEAD_AT:
            return "dead"
        if self.life < 0 and not self.stable:
            return "dying"
        return "unconscious" if self.life <= 0 else None

    @property
    def attacks(self) -> list[str]:
        """The weapons carried, then fists and feet."""
        return list(dict.fromkeys([*self.weapons, *UNARMED]))

    @property
    def in_hand(self) -> str:
        return self.last_used if self.last_used in self.attacks else self.attacks[0]

    def training(self, catalogue: Catalogue, key: str) -> Training:
        """A group's levels reach a typed skill only where a Type has been chosen ("Types")."""
        chosen = self.types.get(key)
        skill = catalogue.need(Skill, chosen.skill if chosen else key)
        type_name = chosen.name if chosen else skill.free_type
        return Training(
            key=key,
            name=f"{skill.name} ({type_name})" if type_name else skill.name,
            skill=skill,
            levels=self.skills.get(key, 0) + (skill.free if key == skill.id else 0),
            group=catalogue[SkillGroup][skill.group],
            group_levels=self.groups.get(skill.group, 0) if type_name or not skill.typed else 0,
        )

    def trainings(self, catalogue: Catalogue) -> list[Training]:
        """Every skill in the game, known or not, and every Type on the sheet, by name."""
        every = (self.training(catalogue, key) for key in dict.fromkeys([*catalogue[Skill], *self.types]))
        return sorted(every, key=lambda training: training.name)

    def best_at(self, catalogue: Catalogue, *skills: str) -> Training:
        """The highest score among these skills and their Types."""
        keys = [*skills, *(key for key, chosen in self.types.items() if chosen.skill in skills)]
        return max((self.training(catalogue, key) for key in keys), key=lambda training: training.score)

    def check(self, catalogue: Catalogue) -> None:
        named: list[tuple[type[Entry], list[str]]] = [
            (Attribute, list(self.attributes)),
            (SkillGroup, list(self.groups)),
            (Weapon, self.weapons),
            (Armor, self.armor),
        ]
        for shape, ids in named:
            for id in ids:
                catalogue.need(shape, id)
        for key in (*self.skills, *self.types):
            self.training(catalogue, key)
        for attribute in catalogue[Attribute].values():
            if attribute.id not in self.attributes:
                raise Refusal("malformed", f"{self.name} needs a score for {attribute.name}, under “{attribute.id}”.")

    def values(self, view: View) -> Iterator[Value]:
        yield from self._condition()
        yield from self._equipment(view.catalogue)
        yield from super().values(view)
        yield from self._abilities(view.catalogue)

    def _condition(self) -> Iterator[Value]:
        yield number("action_points", "Action Points", self.action_points)
        yield number("spent_this_turn", "Action Points spent this turn", self.spent_this_turn, 0, 3)
        yield number("stunning", "Stunning damage", self.stunning, 0, 999)
        yield number("lethal", "Lethal damage", self.lethal, 0, 999)
        yield number("stunned", "Turns left stunned", self.stunned, 0, 2)
        yield Value(Flag("stable", "Stabilised", self.stable))
        yield Value(Choice("stance", "Stance", [Pick("", "none"), Pick("rolling", "rolling")], self.stance))

    def _equipment(self, catalogue: Catalogue) -> Iterator[Value]:
        weapons = {id: Pick(id, weapon.name) for id, weapon in catalogue[Weapon].items()}
        armor = [Pick(id, piece.name) for id, piece in catalogue[Armor].items()]
        carried = [pick for id, pick in weapons.items() if id not in UNARMED or id in self.weapons]
        yield Value(Several("weapons", "Weapons", carried, tuple(self.weapons), least=0))
        yield Value(Choice("last_used", "Weapon in hand", [weapons[id] for id in self.attacks], self.in_hand))
        yield Value(Several("armor", "Armour", armor, tuple(self.armor), least=0))

    def _abilities(self, catalogue: Catalogue) -> Iterator[Value]:
        for id, attribute in catalogue[Attribute].items():
            yield number(f"attributes.{id}", attribute.name, self.attributes[id], 0, 20)
        for derived in DERIVED:
            yield number(f"adjustments.{derived}", f"Extra {derived.upper()}", self.adjustments.get(derived, 0), -20)
        for id, group in catalogue[SkillGroup].items():
            yield number(f"groups.{id}", f"{group.name} group", self.groups.get(id, 0), 0, 20)
        for training in self.trainings(catalogue):
            yield number(
                f"skills.{training.key}", f"Levels bought in {training.name}", self.skills.get(training.key, 0)
            )
        for key, chosen in self.types.items():
            label = f"Type of {catalogue[Skill][chosen.skill].name}"
            yield Value(Text(f"types.{key}.name", label, default=chosen.name, most=NAME_LENGTH))


def may_read(view: View, reader: str, character: str) -> Sheet | None:
    """A character's sheet, if whoever plays `reader` may see it.

    A question goes by this and not by the view alone, so that it is the same when the GM answers for a player.
    """
    sheet, seat = view.find(Sheet, character), view.figure(reader).seat
    return sheet if sheet and (sheet.shown == "sheet" or seat in (None, sheet.seat)) else None
