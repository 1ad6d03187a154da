"""Characters and their skills."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field, field_validator

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.characters import Character
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Flag, Pick, Several, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.references import (
    Count,
    Name,
    Skills,
)
from tablewright.games.spirit_of_the_century.stunts import Stunt, Taken

Track = Literal["health", "composure"]
TRACK_SKILLS: dict[Track, str] = {"health": "endurance", "composure": "resolve"}
MOST_BOXES = 10

Scope = Literal["physical", "social", "mental"]
SCOPES: tuple[Scope, ...] = ("physical", "social", "mental")


class AttackUse(Model):
    """Which track a skill strikes at, the skills that can stop it, and how many zones it reaches in each form."""

    track: Track = Field(title="Stress track")
    defences: Skills = Field(min_length=1, title="Defended with")
    reach: dict[Name, Count] = Field(default_factory=dict, max_length=20, title="Zones reached, by weapon")


class Skill(Entry):
    kind = "skills"
    category: Name = ""
    scopes: list[Scope] = Field(default_factory=list, max_length=3, title="Kinds of conflict", examples=[["social"]])
    attack: AttackUse | None = Field(default=None, title="Can attack")

    def faults(self, view: View) -> Iterator[str]:
        if self.id in ("speed", "any"):
            yield "That word has a meaning of its own wherever a skill is chosen. Give it another name or id."


def skill_picks(skills: Sequence[Skill]) -> list[Pick]:
    return [Pick(skill.id, skill.name) for skill in skills]


class Use(Model):
    """One use of something that is limited."""

    key: str
    until: Clock
    lingers: int = 0


class Follower(Model):
    """What makes a sheet a group of minions, or someone's companion. `stress` is on the first one still standing."""

    quality: int = Field(default=1, ge=0)
    scopes: list[Scope] = Field(default=["physical"])
    count: int = Field(default=1, ge=0)
    stress: int = Field(default=0, ge=0)
    lost: int = Field(default=0, ge=0)
    companion: bool = False
    independent: bool = True
    patron: Id | None = None
    attached_to: Id | None = None


class Sheet(Character):
    """`health` and `composure` list the boxes that are marked.

    Fate points that are `owed` arrive when the exchange ends, and those `promised` with the next session. `untrained`
    is the rating of any skill that is not listed. Someone who is `away` ("in disguise") is out of play meanwhile.
    """

    skills: dict[str, int] = Field(default_factory=dict)
    untrained: int = 0
    stunts: list[Taken] = Field(default_factory=list)
    uses: list[Use] = Field(default_factory=list)
    fate_points: int = Field(default=0, ge=0)
    owed: int = Field(default=0, ge=0)
    promised: int = Field(default=0, ge=0)
    health: list[int] = Field(default_factory=list)
    composure: list[int] = Field(default_factory=list)
    taken_out: bool = False
    away: str = ""
    grit: int = Field(default=0, ge=0)
    follower: Follower | None = None

    @field_validator("stunts", mode="before")
    @classmethod
    def _ids_will_do(cls, stunts: Any) -> Any:
        return (
            [{"stunt": each} if isinstance(each, str) else each for each in stunts] if type(stunts) is list else stunts
        )

    @property
    def out(self) -> str | None:
        return "taken out" if self.taken_out else self.away or None

    @property
    def minions(self) -> Follower | None:
        return self.follower if self.follower and not self.follower.companion else None

    def marked(self, track: Track) -> list[int]:
        return self.health if track == "health" else self.composure

    def spend(self, fate_points: int) -> None:
        """The GM may allow what a character cannot pay for, but nobody goes into debt."""
        self.fate_points = max(0, self.fate_points - fate_points)

    def check(self, catalogue: Catalogue) -> None:
        for skill in self.skills:
            catalogue.need(Skill, skill)
        for taken in self.stunts:
            taken.entry(catalogue)

    def values(self, view: View) -> Iterator[Value]:
        yield number("fate_points", "Fate points", self.fate_points)
        yield number("owed", "Fate points due for tags", self.owed)
        yield number("promised", "Fate points due next session", self.promised)
        for track in TRACK_SKILLS:
            picks = [Pick(box, f"box {box}") for box in sorted({*range(1, MOST_BOXES + 1), *self.marked(track)})]
            yield Value(Several(track, f"{track.capitalize()} marked", picks, tuple(self.marked(track)), least=0))
        yield Value(Flag("taken_out", "Taken out", self.taken_out))
        yield Value(Text("away", "Away, as", default=self.away, required=False))
        yield number("grit", "Grit", self.grit, 0, 5, secret=True)
        if self.follower:
            yield from _follower_values(self.follower)
        yield from super().values(view)
        yield number("untrained", "Any skill not listed", self.untrained, -2, 8)
        for skill in view.catalogue[Skill].values():
            yield number(f"skills.{skill.id}", skill.name, self.skills.get(skill.id, self.untrained), -2, 8)
        for index, taken in enumerate(self.stunts):
            if not taken.own:
                stunts = [Pick(stunt.id, stunt.name) for stunt in view.catalogue[Stunt].values()]
                yield Value(Choice(f"stunts.{index}.stunt", f"Stunt {index + 1}", stunts, taken.stunt))
            yield Value(Text(f"stunts.{index}.detail", f"Stunt {index + 1}, detail", "", taken.detail, required=False))


def _follower_values(follower: Follower) -> Iterator[Value]:
    yield number("follower.count", "Number standing", follower.count, 1)
    yield number("follower.quality", "Quality", follower.quality, 1, 8)
    yield number("follower.stress", "Stress on the first", follower.stress, 0, 7)
    yield Value(Several("follower.scopes", "Scope", [Pick(scope, scope) for scope in SCOPES], tuple(follower.scopes)))


def followers_of(view: View, leader: Id) -> list[Sheet]:
    """Those who are attached to a leader and still in the fight."""
    return [each for each in view.where(Sheet, "follower.attached_to", leader) if not each.out]
