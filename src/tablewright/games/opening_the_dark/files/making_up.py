"""Random characters: an archetype says what matters, and the builder's own account says what is left to spend."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import Field

from tablewright.engine.catalogue import read_yaml
from tablewright.engine.characters import Side
from tablewright.engine.lots import Lots
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.chronicle import chronicle
from tablewright.games.opening_the_dark.creation.budgets import MOST_WILL, Account, Persona, Spread, derive
from tablewright.games.opening_the_dark.effects import Effect
from tablewright.games.opening_the_dark.gear import Maneuver, Weapon
from tablewright.games.opening_the_dark.lore import DARK_ART, skills_at
from tablewright.games.opening_the_dark.parts import Affliction, Asset, Gift, Making, Spirit
from tablewright.games.opening_the_dark.powers.spirits import SPIRIT_TRAITS, SpiritTier, spirit_sheet
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import Disorder, ranks_of
from tablewright.games.opening_the_dark.traits import Attribute, all_skills

Cast = Literal["people", "rabble", "creatures", "adepts"]
_PREDATORY = ("dodge", "athletics", "listen-spot", "search", "survival", "sense-motive", "knowledge/arcane-lore")
_EVERYDAY = ("dodge", "listen-spot", "athletics", "drive", "search", "knowledge/urban", "repair", "computer-use")


class Level(Model):
    """People are built on a `spread`, and spirits to a `tier`. `powers` is the rank of what the GM adds."""

    name: str
    cast: Cast = "people"
    spread: str = ""
    tier: str = ""
    powers: int = 0


class Archetype(Model):
    """Its traits are in order of importance. One of each list of gear is taken, where "" is none."""

    cast: Cast = "people"
    concepts: list[str]
    names: list[str] = Field(default_factory=list)
    emotion: str
    attributes: list[str]
    skills: list[str]
    weapons: list[str]
    armor: list[str] = Field(default_factory=lambda: [""])
    backgrounds: list[Asset] = Field(default_factory=list)
    paths: list[str] = Field(default_factory=list)
    praxes: list[str] = Field(default_factory=list)
    sheet: dict[str, Any] = Field(default_factory=dict)


class Haunting(Model):
    name: str
    concept: str
    nature: str
    domain: str
    nemesis: str
    vulnerability: str


class Makings(Model):
    levels: dict[str, Level]
    first_names: list[str]
    surnames: list[str]
    beings: list[tuple[str, str, str]]
    archetypes: list[Archetype]
    hauntings: list[Haunting]


@cache
def _makings() -> Makings:
    return Makings.model_validate(read_yaml(files("tablewright.games.opening_the_dark") / "data" / "random.yaml"))


def levels(view: View) -> Mapping[str, Level]:
    spreads = sorted(view.catalogue[Spread].values(), key=lambda spread: spread.id != chronicle(view).spread)
    usual = {each.id: Level(name=each.name, spread=each.id) for each in spreads}
    return usual | {id: level for id, level in _makings().levels.items() if id not in usual}


def make_up(view: View, lots: Lots, level: Level, side: Side) -> Sheet:
    if level.tier:
        return _spirit(view, lots, view.catalogue[SpiritTier][level.tier], side)
    makings = _makings()
    archetype = lots.one(each for each in makings.archetypes if each.cast == level.cast)
    being, strength, weakness = lots.one(makings.beings)
    sheet = Sheet(
        name=lots.one(archetype.names or [f"{lots.one(makings.first_names)} {lots.one(makings.surnames)}"]),
        concept=lots.one(archetype.concepts),
        side=side,
        # Whatever a member of the party is, they are built as the rest of it is.
        spread=chronicle(view).spread if side == "party" and level.cast != "people" else level.spread,
        persona=lots.one(view.catalogue[Persona].values()).name,
        being=being,
        strength_of_being=strength,
        weakness_of_being=weakness,
        languages="English",
        weapons=[_weapon(view, lots, archetype)],
        armor=lots.one(archetype.armor),
        will_points=1,
        xp_spent=0,
    )
    build = _Build(Account(view, sheet, Making()), lots, archetype)
    build.place_free_ranks()
    if side == "party" or level.cast != "rabble":
        build.spend_bonus_traits()
    sheet = sheet.model_copy(update=archetype.sheet, deep=True)
    _empower(view, lots, sheet, archetype, level.powers)
    return sheet


def _weapon(view: View, lots: Lots, archetype: Archetype) -> str:
    """Now and then one of the campaign's own, if it is of the same sort and no deadlier than these."""
    weapons, printed = view.catalogue[Weapon], view.game.catalogue[Weapon]
    usual = weapons[lots.one(archetype.weapons)]
    most = max(weapons[id].damage for id in archetype.weapons)
    house = [
        id for id, each in weapons.items() if id not in printed and each.group == usual.group and each.damage <= most
    ]
    return lots.one(house) if house and usual.group != "natural" and lots.between(1, 3) == 1 else usual.id


@dataclass(slots=True)
class _Build:
    account: Account
    lots: Lots
    archetype: Archetype

    @property
    def _fighting(self) -> Maneuver:
        catalogue = self.account.view.catalogue
        return catalogue[Maneuver][catalogue[Weapon][self.account.sheet.weapons[0]].maneuvers[0]]

    def _raise(self, group: str, wanted: Sequence[str], others: Iterable[str], cap: int) -> bool:
        """A rank for one that is wanted, the earlier the likelier, or for another once those are at the cap."""
        ranks, base = getattr(self.account.sheet, group), int(group != "skills")
        weights = {id: max(1, 4 - place) for place, id in enumerate(wanted) if ranks.get(id, base) < cap}
        if weights := weights or {id: 1 for id in others if ranks.get(id, base) < cap}:
            id = self.lots.weighted(weights)
            ranks[id] = ranks.get(id, base) + 1
        return bool(weights)

    def place_free_ranks(self) -> None:
        account, archetype = self.account, self.archetype
        view, sheet, making, caps = account.view, account.sheet, account.making, account.spread.caps
        attributes, skills = view.catalogue[Attribute], skills_at(view)
        making.attribute_order = [
            *dict.fromkeys([*(attributes[id].category for id in archetype.attributes), *making.attribute_order])
        ]
        making.skill_order = [*dict.fromkeys([*(skills[id].category for id in archetype.skills), *making.skill_order])]
        self._fill(
            "emotions",
            account.spread.emotions,
            dict.fromkeys(SPIRIT_TRAITS, 2),
            [archetype.emotion, *SPIRIT_TRAITS],
            SPIRIT_TRAITS,
        )
        for category, pot in account.attributes.items():
            own = [id for id, each in attributes.items() if each.category == category]
            wanted = [id for id in archetype.attributes if id in own]
            self._fill("attributes", pot.budget, dict.fromkeys([*wanted, *own], 2), [*wanted, *own], own)
        house = [id for id in skills if id not in all_skills(view.game.catalogue)]
        favoured = [*archetype.skills, *self.lots.some(house, 1), *(_PREDATORY if archetype.names else _EVERYDAY)]
        least = {self._fighting.skill: 2, "dodge": 1, archetype.skills[0]: caps["skills"]}
        for category, pot in account.skills.items():
            own = [id for id, each in skills.items() if each.category == category]
            wanted = [id for id in dict.fromkeys(favoured) if id in own][: 2 + pot.budget // 3]
            self._fill("skills", pot.budget, {id: rank for id, rank in least.items() if id in own}, wanted, own)
        derive(view, sheet, making)

    def _fill(
        self, group: str, budget: int, least: Mapping[str, int], wanted: Sequence[str], others: Sequence[str]
    ) -> None:
        cap, wanted = self.account.spread.caps[group], list(dict.fromkeys(wanted))
        for _ in range(budget):
            if not any(self._raise(group, [id], (), min(cap, rank)) for id, rank in least.items()):
                self._raise(group, wanted, others, cap)

    def spend_bonus_traits(self) -> None:
        """Every price but a Skill's is even, so Skills are bought in pairs, and Will takes up what is left."""
        account = self.account
        if account.bonus.value % 2 and account.bonus.value >= 3:
            self._buy_skill()
        self._buy_background()
        dear = [(self._buy_skill, self._buy_skill), (self._buy_attribute,), (self._buy_background, self._buy_will)]
        for turn in range(account.spread.bonus_traits):
            if (left := account.bonus.value) < 2:
                return
            for buy in dear[-1] if left < 6 else self.lots.one(dear) if turn else dear[0]:
                if account.bonus.value >= 2:
                    buy()

    def _buy_skill(self) -> None:
        wanted = list(dict.fromkeys([self._fighting.skill, *self.archetype.skills]))
        self._raise("skills", wanted, skills_at(self.account.view), min(4, self.account.spread.caps["skills"] + 1))

    def _buy_attribute(self) -> None:
        wanted = list(dict.fromkeys([self._fighting.attribute, *self.archetype.attributes]))
        self._raise("attributes", wanted, (), self.account.cap("attributes"))

    def _buy_background(self) -> None:
        account, held = self.account, self.account.sheet.backgrounds
        most = min(account.cap("backgrounds"), account.bonus.value // 2)
        open = [
            each for each in self.archetype.backgrounds if each not in held and ranks_of(account.view, each) <= most
        ]
        held += [each.model_copy(deep=True) for each in self.lots.some(open, 1)]

    def _buy_will(self) -> None:
        sheet, making = self.account.sheet, self.account.making
        if sheet.will < MOST_WILL:
            making.bought["will"] = making.bought.get("will", 0) + 1
            derive(self.account.view, sheet, making)


def _empower(view: View, lots: Lots, sheet: Sheet, archetype: Archetype, rank: int) -> None:
    """The first power comes at the level's rank, and each of the rest at one lower."""
    if not rank:
        return
    for place, path in enumerate(archetype.paths):
        sheet.powers += [Gift(path=path, rank=each) for each in range(1, max(1, rank - bool(place)) + 1)]
    for place, praxis in enumerate(archetype.praxes):
        sheet.praxes[praxis] = rank + (not place)
        if (art := praxis.partition("/")[0]) != DARK_ART:
            sheet.arts[art] = rank + 1
    sheet.essence = sheet.essence_rank
    disorders = [each for each in view.catalogue[Disorder].values() if not each.dice]
    sheet.disorders = [
        Affliction(disorder=each.id, active=each.constant) for each in lots.some(disorders, sheet.madness)
    ]


def _spirit(view: View, lots: Lots, tier: SpiritTier, side: Side) -> Sheet:
    """It comes in solid form, as a summoned one does, so that it can fight at once."""
    haunting, traits = lots.one(_makings().hauntings), dict.fromkeys(SPIRIT_TRAITS, 1)
    for _ in range(lots.between(tier.least, tier.most) - len(traits)):
        traits[lots.one(id for id, rank in traits.items() if rank < tier.cap)] += 1
    powers = ["communication", "corporeal-form", *["possession"] * (haunting.nature != "anima")]
    spirit = Spirit(tier=tier.id, powers=powers, **haunting.model_dump(include={"nature", "domain", "nemesis"}))
    sheet = Sheet(
        **spirit_sheet(haunting.name, traits, spirit), concept=haunting.concept, spread=chronicle(view).spread
    )
    sheet.side, sheet.vulnerabilities = side, [haunting.vulnerability]
    sheet.effects = [Effect(type="corporeal", name="Corporeal", until="ended")]
    return sheet
