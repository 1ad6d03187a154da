"""The keys of a character's file. They are released for good: add to them, with defaults, and rename nothing."""

from typing import Annotated, Literal

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.engine.character_files import CharacterFile
from tablewright.engine.documents.shapes import Brief, Named, Names
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.opening_the_dark import lore
from tablewright.games.opening_the_dark.effects import Boon
from tablewright.games.opening_the_dark.lore import AnArt, ASkill, Praxis
from tablewright.games.opening_the_dark.magic.designs import BOND, DOMAIN
from tablewright.games.opening_the_dark.sheets import DEAD, LOST, POINTS
from tablewright.games.opening_the_dark.tasks.animals import ALesson
from tablewright.games.opening_the_dark.traits import AnAttribute, Training

MOST_RANKS, MOST_ITEMS, MOST_POINTS, MOST_SECONDS = 40, 200, 99_999, 999_999_999


def _praxes(view: View) -> Names:
    """Several Arts have a Praxis of one name, so each goes by both. It stands for the entry that a file would carry."""
    arts, own = lore.portable_arts(view), lore.portable_praxes(view)
    behind = {lore.praxis_id(each.art, each.name): each for each in view.catalogue[Praxis].values()} | dict(own)
    found: dict[str, Entry] = {}
    for id, praxis in lore.all_praxes(view).items():
        art, carried = arts[praxis.art], behind.get(id)
        found[id] = (carried or art).model_copy(update={"name": f"{art.name} ({(carried or praxis).name})"})
    return found


def _words(**names: str) -> Names:
    return names


Line = Annotated[str, Field(max_length=LINE_LENGTH)]
Label = Annotated[str, Field(min_length=1, max_length=LINE_LENGTH)]
Rank = Annotated[int, Field(ge=0, le=MOST_RANKS)]
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Seconds = Annotated[int, Field(ge=0, le=MOST_SECONDS, description="Of story time, still to run")]
Category = Literal["physical", "mental", "social"]
ACode = Annotated[str, Named(lore.portable_codes, noun="codes of Ethos")]
APraxis = Annotated[str, Named(_praxes, noun="Praxes")]
APower = Annotated[str, Named(lore.portable_arts, lore.portable_paths, noun="Arts and Power Paths")]
ADuration = Annotated[str, Named("spell-durations")]
ATrait = Annotated[str, Named("attributes", lore.named_skills, noun="attributes and skills")]
AHurt = Annotated[
    str, Named("attributes", lambda _: _words(stun="Stun", health="Health", will="Will", essence="Essence"))
]


class BackgroundFile(Model):
    background: Annotated[str, Named("backgrounds")]
    skill: ASkill = Field(default="", description="For a Focus")
    detail: Line = Field(default="", description="Who or what it is")
    options: list[Annotated[str, Named("background-options")]] = Field(
        default_factory=list, max_length=20, description="One priced line, and any additions to it"
    )
    ranks: int | None = Field(
        default=None, ge=1, le=12, description="In place of options: the first line of this price"
    )


class DisorderFile(Brief):
    disorder: Annotated[str, Named("disorders")]
    detail: Line = ""
    active: bool | None = Field(default=None, description="Unless it is given, only a constant disorder is")


class PowerFile(Brief):
    path: Annotated[str, Named(lore.portable_paths, noun="Power Paths")]
    ranks: list[Annotated[int, Field(ge=1, le=5)]] = Field(
        default=[1], min_length=1, max_length=MOST_ITEMS, description="Every rank that is held, such as [1, 2]"
    )
    form: Line = Field(default="", description="The shape or sense, for a rank that can be held twice")


class EssenceFile(Brief):
    rank: Points
    points: Points | None = Field(default=None, description="Full, unless it is given")
    ways: list[Annotated[str, Named("essence-ways")]] = Field(default_factory=list, max_length=20)
    boosts: Category | None = None


class SpiritFile(Model):
    kind: Annotated[str, Named("spirit-kinds")] = "ghost"
    tier: Annotated[str, Named("spirit-tiers")] | None = Field(default=None, description="Else by its ranks in all")
    domain: Line
    nemesis: Line
    powers: list[Annotated[str, Named("spirit-powers")]] = Field(default_factory=list, max_length=20)
    reforming: bool = False


class DesignFile(Model):
    """A spell, in the words of the spell builder."""

    name: Line = ""
    praxis: Annotated[str, Named(_praxes, lambda _: {DOMAIN: "Domain"}, noun="Praxes")] = ""
    tome: Rank = Field(default=0, description="The rank of the tome that it was cast from")
    effect: Annotated[str, Named("spell-effects")] = "general"
    grade: Annotated[str, Named("spell-grades")] = "minor"
    amount: int = Field(default=1, ge=1, le=99, description="Points of damage, Toughness, dice or ranks")
    track: Literal["stun", "health", "will"] = "stun"
    barrier: bool = False
    enhances: Annotated[
        str, Named("attributes", lore.named_skills, lambda _: _words(will="Will", magic="Spells"), noun="traits")
    ] = ""
    curse: bool = False
    summons: dict[Annotated[str, Named("emotional-traits")], Annotated[int, Field(ge=1, le=12)]] = Field(
        default_factory=dict, description="The spirit's Emotional Traits"
    )
    on_self: bool = False
    targets: int = Field(default=0, ge=0, le=999, description="How many others")
    square_feet: int = Field(default=0, ge=0, le=999_999_999)
    range: Annotated[str, Named("spell-ranges", lambda _: {BOND: "A sympathetic bond"})] = "sight"
    duration: ADuration = "instant"
    dismissal: Line = Field(default="", description="How anyone can end it")
    spare_successes: int = Field(default=0, ge=0, le=99)
    spare_buy: Literal["effect", "area", "targets"] = "effect"
    seconds: Seconds | None = Field(default=None, description="Of story time, still to run. Else the whole of it")


class SpellFile(DesignFile):
    hung: ADuration = Field(default="", description="How long it is hung for. Without this, it is running")
    trigger: Line = Field(default="", description="How anyone can release it")
    secret: bool = False


class EnchantmentFile(DesignFile):
    mode: Annotated[str, Named("artifact-modes")] = "fading"
    capacity: int = Field(default=2, ge=1, le=20)
    charges: int = Field(default=0, ge=0, le=20)
    successes: int = Field(default=1, ge=0, le=999, description="Added to the Difficulty of a further spell in it")
    severed: bool = False
    own_work: bool = True


class ArtifactFile(Brief):
    name: Label
    spells: list[EnchantmentFile] = Field(default_factory=list, max_length=50)


class BondFile(Brief):
    name: Label
    kind: Annotated[str, Named("sympathetic-links")] = "part-of-target"


class AnimalFile(Brief):
    name: Label
    wild: bool = False
    loyal: bool = False
    tricks: list[ALesson] = Field(default_factory=list, max_length=50)
    purpose: ALesson = ""


class WorkFile(Model):
    """The kept result of a roll, such as a disguise or a forgery."""

    name: str = Field(min_length=1, max_length=4 * LINE_LENGTH)
    kind: str = Field(min_length=1, max_length=NAME_LENGTH)
    successes: Points = 0
    secret: bool = False


class EvidenceFile(Brief):
    name: Label
    dice: int = Field(default=0, ge=-10, le=10)


class EffectFile(Boon):
    """It lasts until it is ended, unless it has `seconds`."""

    until: Literal["ended"] = "ended"
    seconds: Seconds | None = None


class IllnessFile(Brief):
    disease: Annotated[str, Named("diseases")]
    incubating: bool = False
    medicine: bool = False
    rallies: int = Field(default=0, ge=0, le=1, description="Daily rolls made in a row")
    seconds: Seconds = Field(default=86_400, description="Until it next strikes")


class HarmFile(Model):
    stun: int = Field(default=0, ge=0, le=POINTS, description="Points lost")
    health: int = Field(default=0, ge=0, le=DEAD, description="Points lost")
    grievous: int = Field(default=0, ge=0, le=DEAD, description="The part of Health that a vulnerability took")
    injuries: dict[AnAttribute, Rank] = Field(default_factory=dict)
    diseases: list[IllnessFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    healing: dict[AHurt, Annotated[int, Field(ge=0, le=99)]] = Field(
        default_factory=dict, description="Per cent of the way to the next point"
    )
    healed_weekly: dict[AHurt, Points] = Field(default_factory=dict, description="Points regained at the weekly rate")
    ruins: int = Field(default=0, ge=0, le=MOST_ITEMS, description="Rituals gone bad since the last night's rest")


class Priorities(Model):
    attributes: list[Category] = Field(min_length=3, max_length=3)
    skills: list[Training] = Field(min_length=3, max_length=3)


class DarkFile(CharacterFile):
    spread: Annotated[str, Named("spreads")] | None = Field(default=None, description="Else the campaign's")
    persona: Line = ""
    being: Line = ""
    strength_of_being: Line = ""
    weakness_of_being: Line = ""
    spirit: SpiritFile | None = None
    emotions: dict[Annotated[str, Named("emotional-traits")], Rank] = Field(default_factory=dict)
    ethos: Annotated[int, Field(ge=0, le=999)] | None = Field(default=None, description="Else Prudence plus Stoicism")
    code: ACode | None = Field(default=None, description="Of Ethos. Else Humane Compassion")
    learning: ACode | None = Field(default=None, description="The code that is being learned")
    will: Rank | None = Field(default=None, description="The rank. Else Passion")
    will_points: Rank | None = Field(default=None, description="Full, unless it is given")
    attributes: dict[AnAttribute, Rank] = Field(default_factory=dict)
    skills: dict[ASkill, Rank] = Field(default_factory=dict, max_length=1000)
    backgrounds: list[BackgroundFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    languages: list[Line] = Field(default_factory=list, max_length=100)
    weapons: list[Annotated[str, Named("weapons")]] = Field(default_factory=list, max_length=MOST_ITEMS)
    armor: Annotated[str, Named("armor")] = ""
    madness: int = Field(default=0, ge=0, le=LOST)
    disorders: list[DisorderFile] = Field(default_factory=list, max_length=20)

    xp: Points = Field(default=0, description="In hand")
    xp_to_come: Points = Field(default=0, description="Due when the chapter ends")
    xp_spent: Points = Field(default=0, description="On all that was gained since creation, at the book's prices")
    saved_bonus_traits: int = Field(default=0, ge=0, le=999)
    extra_bonus_traits: int = Field(default=0, ge=-99, le=99, description="What the GM added to the spread's")
    unfinished: Priorities | None = Field(default=None, description="For one who is still being built: the priorities")

    arts: dict[AnArt, Rank] = Field(default_factory=dict, max_length=MOST_ITEMS)
    praxes: dict[APraxis, Rank] = Field(default_factory=dict, max_length=MOST_ITEMS)
    powers: list[PowerFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    essence: EssenceFile | None = None
    prices: dict[APower, Annotated[str, Named("charge-sources")]] = Field(
        default_factory=dict, description="The kind of Charge that each power takes"
    )
    charges: dict[APower, Points] = Field(default_factory=dict, description="Stored by sacrifices")
    vulnerabilities: list[Annotated[str, Named("vulnerabilities")]] = Field(default_factory=list, max_length=MOST_ITEMS)
    spells: list[SpellFile] = Field(default_factory=list, max_length=MOST_ITEMS, description="Hung or running")
    artifacts: list[ArtifactFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    bonds: list[BondFile] = Field(default_factory=list, max_length=MOST_ITEMS)

    size: Literal["child", "adult", "bear"] = "adult"
    major: bool = Field(default=False, description="Rolls initiative apart from their side")
    lacks: list[ATrait] = Field(default_factory=list, max_length=MOST_ITEMS, description="Traits that it has none of")
    instinct: int = Field(default=0, ge=0, le=20, description="Dice in place of a trait that it lacks")

    animals: list[AnimalFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    works: list[WorkFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    evidence: list[EvidenceFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    windfalls: list[Seconds] = Field(
        default_factory=list, max_length=MOST_ITEMS, description="Seconds until each becomes a rank of Wealth"
    )
    effects: list[EffectFile] = Field(default_factory=list, max_length=MOST_ITEMS)
    harm: HarmFile = HarmFile()
