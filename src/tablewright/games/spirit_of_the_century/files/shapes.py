"""The keys of a character file. They are released for good: add to them, with defaults, and change none."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from tablewright.engine.character_files import CharacterFile
from tablewright.engine.characters import JOURNAL_LENGTH
from tablewright.engine.documents.shapes import Brief, Named
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.aspects.board import Severity
from tablewright.games.spirit_of_the_century.creation.stories import Way
from tablewright.games.spirit_of_the_century.effects import AnyEffect
from tablewright.games.spirit_of_the_century.files.inventions import invented_stunts
from tablewright.games.spirit_of_the_century.gadgets.catalogues import Nature, SkillOrSpeed
from tablewright.games.spirit_of_the_century.hazards.poison import Course, Rarity
from tablewright.games.spirit_of_the_century.references import (
    LONGEST_LIST,
    Count,
    Line,
    Name,
    Paragraph,
    Rated,
    Rolled,
    SkillId,
    SkillOrNone,
    StuntOrNone,
    TimeOrNone,
)
from tablewright.games.spirit_of_the_century.sheets import Scope, Track

MOST_COMPANIONS = 30
MOST_POINTS = 9999
MODELS = Named("gadgets", "weapons", "vehicles", "explosives", or_else=True)

T = TypeVar("T")
Listed = Annotated[list[T], Field(max_length=LONGEST_LIST)]
Title = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH)]
Words = Annotated[str, Field(min_length=1, max_length=2 * LINE_LENGTH)]
Until = Annotated[Literal["adventure"] | None, Field(description="It goes when the adventure ends")]
PhaseId = Annotated[str, Named("phases")]
FacilityId = Annotated[str, Named("workspaces")]


class AspectLine(Brief):
    name: Words
    phase: PhaseId = ""
    secret: bool = False
    lie: bool = Field(default=False, description="Whoever tags it is duped")
    temporary: bool = Field(default=False, description="It stays until it is removed, but fills no slot")
    until: Until = None
    fragile: bool = False
    binding: bool = Field(default=False, description="Its compels cannot be refused")


class ConsequenceLine(Brief):
    name: Words
    severity: Severity = "mild"
    track: Track = "health"
    heals_in: TimeOrNone = Field(default="", description="The rest that it needs, if not the usual for its severity")
    treated: bool = False
    dormant: bool = Field(default=False, description="It only holds its slot")


class StuntLine(Brief):
    name: Annotated[str, Named("stunts", invented_stunts), Field(min_length=1)]
    detail: Line = Field(default="", description="What was chosen on taking it, or the aspect that it rests on")
    used: Count = Field(default=0, description="Uses that the next session does not bring back")


class ImprovementLine(Brief):
    name: Annotated[str, Named("improvements"), Field(min_length=1)]
    skill: SkillOrSpeed = ""
    instead_of: SkillOrNone = ""
    detail: Line = ""
    stunt: StuntOrNone = Field(
        default="", description="The stunt that pays for it, if not the one that gives the gadget"
    )
    built: bool = Field(default=False, description="A workshop added it to a stunt's gadget")
    planned: bool = False
    co_invented: bool = Field(default=False, description="A friend supplied the weird or mad science")
    until: Until = None


class Blast(Model):
    force: Count = 6
    area: int = Field(default=1, ge=0, le=20)
    complexity: Count = 3
    hair_trigger: bool = False


class GearLine(Brief):
    """The name of a weapon, vehicle, explosive or gadget in the catalogue brings its figures."""

    name: Annotated[str, MODELS, Field(min_length=1, max_length=LINE_LENGTH)]
    kind: Nature | None = None
    stunt: StuntOrNone = Field(default="", description="The stunt that gives it")
    artifact: bool = False
    cost: Rated | None = Field(default=None, description="Of the plain item")
    boxes: int | None = Field(default=None, ge=1, le=20, description="The stress boxes of the plain item")
    vehicle_type: Annotated[str, Named("vehicle-types")] = ""
    speed: Rated | None = None
    blast: Blast | None = None
    improvements: list[ImprovementLine] | None = Field(default=None, max_length=LONGEST_LIST)
    planned: bool = Field(default=False, description="It has yet to be built or bought")
    seller_found: bool = False
    until: Until = None
    stress: Listed[Annotated[int, Field(ge=1, le=999)]] = Field(default_factory=list)
    consequences: Listed[Severity] = Field(default_factory=list)
    worn: Count = Field(default=0, description="Quality lost to hasty repairs")
    broken: bool = False
    thumps: Count = 0
    lost: bool = False


class LanguageLine(Brief):
    name: Title
    unheard_of: bool = Field(default=False, description="It is lost, or not of this world")


class WorkLine(Model):
    """A rumour, a forgery or the like, which stands at the effort that made it."""

    name: Words
    task: Annotated[str, Named("tasks"), Field(min_length=1)]
    quality: Rolled


class ConditionLine(Brief):
    """What a stunt has left on a character, such as a voice that they can mimic."""

    name: Words
    until: Until = None
    once: bool = False
    private: bool = False
    effects: Listed[AnyEffect] = Field(default_factory=list)


class PoisonLine(Model):
    name: Title
    course: Course
    potency: Rated
    subtlety: Rated = 2
    means: Name = "unknown means"
    rarity: Rarity = "uncommon"
    spin_ends: bool = True
    symptoms: Listed[Words] = Field(default_factory=list)
    marks: Listed[Words] = Field(default_factory=list, description="The aspects and consequences that it has left")
    wins: Count = 0
    felt: bool = False
    known: bool = False


class Holdings(Model):
    """What a hero and a companion alike may have."""

    aspects: Listed[AspectLine] = Field(default_factory=list)
    skills: dict[SkillId, Rated] = Field(default_factory=dict, max_length=LONGEST_LIST)
    untrained: Rated = Field(default=0, description="The rating of any skill that is not listed")
    stunts: Listed[StuntLine] = Field(default_factory=list)
    fate_points: int | None = Field(default=None, ge=0, le=MOST_POINTS, description="If not one for each aspect")
    promised: int = Field(default=0, ge=0, le=MOST_POINTS, description="Fate points due next session")
    consequences: Listed[ConsequenceLine] = Field(default_factory=list)
    gear: Listed[GearLine] = Field(default_factory=list)
    languages: Listed[LanguageLine] = Field(default_factory=list)
    works: Listed[WorkLine] = Field(default_factory=list)
    conditions: Listed[ConditionLine] = Field(default_factory=list)
    poisons: Listed[PoisonLine] = Field(default_factory=list)
    grit: int = Field(default=0, ge=0, le=5, description="The consequences after which an opponent gives in")


class AdvanceLine(Brief):
    name: Annotated[str, Named("companion-advances", noun="advances"), Field(min_length=1)]
    scope: Scope | None = None
    skills: list[SkillId] = Field(default_factory=list, max_length=3)


class Recruit(Model):
    name: Title
    concept: Line = ""
    origin: Annotated[str, Named("companion-origins", noun="sorts of companion"), Field(min_length=1)]
    scope: Scope | None = Field(default=None, description="The kind of conflict that they help in from the start")
    skill: SkillOrNone = Field(default="", description="The one skill of a member of staff")
    mount: bool = False
    purchases: int = Field(default=1, ge=1, le=20, description="Of a stunt that reveals companions in play")
    until: Until = None
    advances: Listed[AdvanceLine] = Field(default_factory=list)
    extra_advances: Count = Field(default=0, description="Those that the GM has given")
    quality: int | None = Field(default=None, ge=0, le=40, description="If the GM has overruled their advances")


class Companion(Holdings, Recruit):
    """Their advances give their quality and skills, so `skills` holds only what the GM has set otherwise."""

    notes: str = Field(default="", max_length=JOURNAL_LENGTH)


class WorkspaceLine(Brief):
    kind: Annotated[FacilityId, Field(min_length=1)]
    name: Name = ""
    speciality: Name = ""
    quality: Rated | None = Field(default=None, description="As built or given. Without it, Resources keeps it")
    ready_in: TimeOrNone = ""
    headquarters: bool = False
    elements: Listed[Annotated[str, Named("elements"), Field(min_length=1)]] = Field(default_factory=list)
    secondary: FacilityId = Field(default="", description="The kind of its Secondary Facility")


class PhaseLine(Brief):
    """In one's own novel the `summary` is the blurb. In another's, it is the part that one played."""

    summary: Paragraph = ""
    mentor: Line = ""
    novel: Line = Field(default="", description="Its title")
    star: Name = Field(default="", description="Whose novel it is, for a guest part")
    blurb: Paragraph = Field(default="", description="Of somebody else's novel")


class Minions(Model):
    count: int = Field(default=1, ge=1, le=999)
    quality: Annotated[Rated, Field(ge=0)] = 1
    scopes: list[Scope] = Field(default=["physical"], min_length=1, max_length=3)
    companion: bool = Field(default=False, description="A companion who has no patron")


class Gains(Model):
    """What the party has earned. A campaign's own figures stand in place of these."""

    aspects: Count = 0
    stunts: Count = 0
    peak: int = Field(default=0, ge=0, le=30, description="How many steps every skill has been raised")


class CenturyFile(Holdings, CharacterFile):
    minions: Minions | None = None
    companions: list[Companion] = Field(default_factory=list, max_length=MOST_COMPANIONS)
    workspaces: Listed[WorkspaceLine] = Field(default_factory=list)
    archetype: Annotated[str, Named("archetypes")] = ""
    phases: dict[Annotated[PhaseId, Field(min_length=1)], PhaseLine] = Field(default_factory=dict)
    cameos: Listed[PhaseLine] = Field(default_factory=list, description="Parts in novels that belong to no phase")
    unfinished: Way | None = Field(default=None, description="How the sheet is being made, while it has blanks")
    advancement: Gains = Gains()
    weirdness: Annotated[str, Named("weirdness", noun="levels of weirdness")] = ""
