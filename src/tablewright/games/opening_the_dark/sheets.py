"""Characters, and the state that their wounds, their minds and their natures leave them in."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.characters import Character, Figure
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import LINE_LENGTH, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.records import Tone
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.corrections import check_sheet, correctable
from tablewright.games.opening_the_dark.effects import Effect, EffectType
from tablewright.games.opening_the_dark.gear import UNARMED, Armor, Weapon
from tablewright.games.opening_the_dark.parts import Affliction, Asset, Clinch, Gift, Making, Mending, Spirit, Turn

POINTS = 8
DYING = 9
DEAD = 10
LOST = 6
"""The rank of Madness that takes a character out of play."""


class Sheet(Character):
    """`will` is the permanent rank. `stun`, `health` and `injuries` count damage taken. `initiative` lasts one fight.

    `lacks` lists the Attributes and Skills that a creature has none of, which is not the same as 0: it rolls
    `instinct` dice in their place. `grievous` is the part of `health` that came from a vulnerability. `prices` holds
    the kind of Charge that each power takes, and `charges` those that sacrifices have stored for it. `boosts` is the
    category of Attributes that its Essence can raise. `xp_spent` is all that it has gained since it was built, at the
    book's prices, and is None for a sheet that has kept no count. `extra_bonus_traits` were the GM's gift at the start.
    """

    persona: str = Field(default="", max_length=LINE_LENGTH)
    being: str = Field(default="", max_length=LINE_LENGTH)
    strength_of_being: str = Field(default="", max_length=LINE_LENGTH)
    weakness_of_being: str = Field(default="", max_length=LINE_LENGTH)
    emotions: dict[str, int] = Field(default_factory=dict)
    attributes: dict[str, int] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    ethos: int = Field(default=2, ge=0)
    will: int = Field(default=1, ge=0)
    will_points: int = Field(default=0, ge=0)
    stun: int = Field(default=0, ge=0, le=POINTS)
    health: int = Field(default=0, ge=0, le=DEAD)
    weapons: list[str] = Field(default_factory=list)
    armor: str = ""
    turn: Turn = Field(default_factory=Turn)
    initiative: int | None = None
    roll_offs: list[int] = Field(default_factory=list)

    spread: str = "standard"
    making: Making | None = None
    backgrounds: list[Asset] = Field(default_factory=list)
    languages: str = Field(default="", max_length=LINE_LENGTH)
    xp: int = Field(default=0, ge=0)
    xp_to_come: int = Field(default=0, ge=0)
    xp_spent: int | None = None
    bonus_traits: int = Field(default=0, ge=0)
    extra_bonus_traits: int = 0

    code: str = "humane-compassion"
    next_code: str | None = None
    madness: int = Field(default=0, ge=0, le=LOST)
    disorders: list[Affliction] = Field(default_factory=list)

    size: Literal["child", "adult", "bear"] = "adult"
    major: bool = False
    lacks: list[str] = Field(default_factory=list)
    instinct: int = Field(default=0, ge=0, le=20)
    effects: list[Effect] = Field(default_factory=list)
    clinch: Clinch | None = None
    fired: dict[str, int] = Field(default_factory=dict)
    injuries: dict[str, int] = Field(default_factory=dict)
    grievous: int = Field(default=0, ge=0)
    mending: Mending = Field(default_factory=Mending)

    vulnerabilities: list[str] = Field(default_factory=list)
    powers: list[Gift] = Field(default_factory=list)
    arts: dict[str, int] = Field(default_factory=dict)
    praxes: dict[str, int] = Field(default_factory=dict)
    prices: dict[str, str] = Field(default_factory=dict)
    charges: dict[str, int] = Field(default_factory=dict)
    essence: int = Field(default=0, ge=0)
    essence_rank: int = Field(default=0, ge=0)
    essence_ways: list[str] = Field(default_factory=list)
    boosts: str | None = None
    spirit: Spirit | None = None

    def has(self, trait: str) -> bool:
        return self.spirit is None and trait not in self.lacks

    def attribute(self, id: str) -> int:
        """As it stands now, with injuries and boosts. A curse never takes the last rank."""
        sound = self.attributes.get(id, 1) - self.injuries.get(id, 0) if self.has(id) else 0
        return max(1, sound + self.worth("attribute", id)) if sound > 0 else 0

    def emotion(self, id: str) -> int:
        return self.emotions.get(id, 1)

    def skill(self, id: str) -> int:
        return self.skills.get(id, 0)

    def having(self, type: EffectType, key: str | None = None) -> list[Effect]:
        return [each for each in self.effects if each.type == type and key in (None, each.key)] if self.effects else []

    def worth(self, type: EffectType, key: str | None = None) -> int:
        return sum(effect.amount for effect in self.having(type, key)) if self.effects else 0

    def lose(self, type: EffectType, key: str | None = None) -> None:
        if lost := self.having(type, key):
            self.effects = [effect for effect in self.effects if effect not in lost]

    def renew(self, effect: Effect) -> None:
        """Gain an effect in place of any that has the same type, key and name."""
        same = [each for each in self.having(effect.type, effect.key) if each.name == effect.name]
        self.effects = [*(each for each in self.effects if each not in same), effect]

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
        if self.spirit:
            return "banished" if self.spirit.reforming else None
        whole = not self.injuries and all(self.attributes.values())
        if whole and not self.effects and self.stun < POINTS and self.health < POINTS and self.madness < LOST:
            return None
        spent = (
            () if whole else [id for id in self.attributes | self.injuries if self.has(id) and not self.attribute(id)]
        )
        if self.health >= DEAD or "constitution" in spent:
            return "dead"
        if self.health == DYING:
            return "dying"
        if spent:
            return "helpless"
        if self.madness >= LOST and self.side == "party":
            return "lost to madness"
        if felled := self.having("out"):
            return felled[0].key
        return "down" if self.disabled and not self.will_points else None

    @property
    def domain(self) -> int:
        """A spirit's: the average of its three Emotional Traits, rounded down."""
        return sum(map(self.emotion, ("passion", "prudence", "stoicism"))) // 3

    def worn(self, catalogue: Catalogue) -> Armor | None:
        return catalogue[Armor].get(self.armor)

    def arms(self, catalogue: Catalogue) -> list[Weapon]:
        granted = [effect.key for effect in self.having("weapon")]
        return [catalogue[Weapon][id] for id in dict.fromkeys([*granted, *self.weapons, UNARMED])]

    def speed(self, catalogue: Catalogue) -> int:
        """Feet in a turn: 30 or the armor's figure, less 3 for each die of wound penalty."""
        if "dexterity" in self.lacks:
            return 0
        armor = self.worn(catalogue)
        base = (armor.speed if armor else 30) * max([1, *(effect.amount for effect in self.having("speed"))])
        return max(0, base - (0 if self.ignoring_wounds else 3 * self.wound_penalty))

    def check(self, catalogue: Catalogue) -> None:
        check_sheet(self, catalogue)

    def correct(self, path: str, to: Any) -> None:
        super().correct(path, to)
        self.will_points = min(self.will_points, self.will)
        self.essence = min(self.essence, self.essence_rank)
        self.grievous = min(self.grievous, self.health)
        self.powers = [gift for gift in self.powers if gift.rank]
        del self.disorders[self.madness :]
        if self.spirit and path == "essence":
            self.spirit.reforming = not self.essence

    def values(self, view: View) -> Iterator[Value]:
        yield from correctable(self, view, super().values(view))


class SheetCommand(CharacterCommand):
    """A character's command whose offer is made from the sheet."""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        return cls.offer_on(view, view.need(Sheet, character))

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        raise NotImplementedError

    def sheet_in(self, draft: Draft) -> Sheet:
        return draft.get(Sheet, self.character)


def tell(draft: Draft, sheet: Sheet, kind: str, text: str, rule: str, tone: Tone = "plain") -> None:
    """Log a change to a sheet, for those who can read it."""
    draft.log(kind, text, audience=sheet.audience(draft.gm_view), rule=rule, tone=tone)


def in_sight(view: View, but: Id = "") -> list[Figure]:
    """The living whom everyone can see, the other side first."""
    side = view.figure(but).side if but else None
    seen = [each for each in view.in_sight() if each.id != but and each.out != "dead"]
    return sorted(seen, key=lambda figure: figure.side == side)


def by_name(named: Iterable[Any]) -> list[Pick]:
    """Picks of characters, things or catalogue entries."""
    return [Pick(each.id, each.name) for each in named]
