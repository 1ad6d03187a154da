"""Characters, and the state that their wounds leave them in."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.characters import Character
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import LINE_LENGTH, Choice, Pick, Several, Text
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.gear import UNARMED, Armor, Weapon
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, all_skills

POINTS = 8
DYING = 9
DEAD = 10

Plan = Literal["undeclared", "single", "multiple", "total-defence"]
WillUse = Literal["none", "success", "wounds"]

_PLANS = [
    Pick("undeclared", "nothing yet"),
    Pick("single", "a single action"),
    Pick("multiple", "multiple actions"),
    Pick("total-defence", "total defence"),
]
_WILL_USES = [Pick("none", "nothing yet"), Pick("success", "a success"), Pick("wounds", "ignoring wounds")]
_WORDS = {
    "persona": "Persona",
    "being": "Being",
    "strength_of_being": "Strength of Being",
    "weakness_of_being": "Weakness of Being",
}


class Turn(Model):
    """What a character has declared, done and spent Will on in this turn of a fight."""

    plan: Plan = "undeclared"
    actions: int = Field(default=0, ge=0)
    will: WillUse = "none"


class Sheet(Character):
    """`will` is the permanent rank. `stun` and `health` count the damage taken. `initiative` lasts for one fight."""

    persona: str = Field("", max_length=LINE_LENGTH)
    being: str = Field("", max_length=LINE_LENGTH)
    strength_of_being: str = Field("", max_length=LINE_LENGTH)
    weakness_of_being: str = Field("", max_length=LINE_LENGTH)
    emotions: dict[str, int] = Field(default_factory=dict)
    attributes: dict[str, int] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    ethos: int = Field(2, ge=0)
    will: int = Field(1, ge=0)
    will_points: int = Field(0, ge=0)
    stun: int = Field(0, ge=0, le=POINTS)
    health: int = Field(0, ge=0, le=DEAD)
    weapons: list[str] = Field(default_factory=list)
    armor: str = ""
    turn: Turn = Field(default_factory=Turn)
    initiative: int | None = None
    roll_offs: list[int] = Field(default_factory=list)

    def attribute(self, id: str) -> int:
        return self.attributes.get(id, 1)

    def emotion(self, id: str) -> int:
        return self.emotions.get(id, 1)

    def skill(self, id: str) -> int:
        return self.skills.get(id, 0)

    @property
    def wound_penalty(self) -> int:
        """One less than the damage on the worse track ("Stun Points", "Health Points")."""
        return max(self.stun, self.health, 1) - 1

    @property
    def ignoring_wounds(self) -> bool:
        return self.turn.will == "wounds"

    @property
    def disabled(self) -> bool:
        """With a track full, only Will keeps a character going."""
        return max(self.stun, self.health) >= POINTS and not self.ignoring_wounds

    @property
    def out(self) -> str | None:
        if self.health >= DEAD or not self.attribute("constitution"):
            return "dead"
        if self.health == DYING:
            return "dying"
        if 0 in self.attributes.values():
            return "helpless"
        return "down" if self.disabled and not self.will_points else None

    def worn(self, catalogue: Catalogue) -> Armor | None:
        return catalogue[Armor].get(self.armor)

    def arms(self, catalogue: Catalogue) -> list[Weapon]:
        return [catalogue[Weapon][id] for id in dict.fromkeys([*self.weapons, UNARMED])]

    def speed(self, catalogue: Catalogue) -> int:
        """Feet in a turn: 30 or the armor's figure, less 3 for each die of wound penalty."""
        armor = self.worn(catalogue)
        return max(0, (armor.speed if armor else 30) - (0 if self.ignoring_wounds else 3 * self.wound_penalty))

    def check(self, catalogue: Catalogue) -> None:
        for shape, ids in ((Attribute, self.attributes), (Emotion, self.emotions), (Weapon, self.weapons)):
            for id in ids:
                catalogue.need(shape, id)
        if self.armor:
            catalogue.need(Armor, self.armor)
        for id in self.skills:
            if id not in (known := all_skills(catalogue)):
                raise Refusal("not-found", f"{quoted(id)} is not among the skills.{suggestion(id, known)}")
        for id, rank in {**self.attributes, **self.emotions, **self.skills}.items():
            if not 0 <= rank <= 20:
                raise Refusal("malformed", f"The rank of {quoted(id)} should be from 0 to 20, not {rank}.")
        if self.will_points > self.will:
            raise Refusal("malformed", f"{self.name} cannot hold more Will points than Will ranks.")

    def correct(self, path: str, to: Any) -> None:
        super().correct(path, to)
        self.will_points = min(self.will_points, self.will)

    def values(self, view: View) -> Iterator[Value]:
        catalogue = view.catalogue
        yield number("stun", "Stun taken", self.stun, 0, POINTS)
        yield number("health", "Health taken", self.health, 0, DEAD)
        yield number("will_points", "Will points", self.will_points, 0, self.will)
        yield number("will", "Will rank", self.will, 0, 10)
        yield number("ethos", "Ethos", self.ethos, 0, 10)
        if self.initiative is not None:
            yield number("initiative", "Initiative, from the next turn", self.initiative)
        yield Value(Choice("turn.plan", "Declared this turn", _PLANS, self.turn.plan))
        yield number("turn.actions", "Actions this turn", self.turn.actions, 0, 20)
        yield Value(Choice("turn.will", "Will spent this turn on", _WILL_USES, self.turn.will))
        weapons = [Pick(each.id, each.name) for each in catalogue[Weapon].values() if each.id != UNARMED]
        carried = tuple(id for id in self.weapons if id != UNARMED)
        yield Value(Several("weapons", "Weapons", weapons, carried, least=0))
        armor = [Pick("", "none"), *(Pick(each.id, each.name) for each in catalogue[Armor].values())]
        yield Value(Choice("armor", "Armor", armor, self.armor))
        yield from super().values(view)
        for path, label in _WORDS.items():
            yield Value(Text(path, label, default=getattr(self, path), required=False))
        for attribute in catalogue[Attribute].values():
            yield number(f"attributes.{attribute.id}", attribute.name, self.attribute(attribute.id), 0, 12)
        for emotion in catalogue[Emotion].values():
            yield number(f"emotions.{emotion.id}", emotion.name, self.emotion(emotion.id), 0, 12)
        for skill in all_skills(catalogue).values():
            yield number(f"skills.{skill.id}", skill.name, self.skill(skill.id), 0, 12)
