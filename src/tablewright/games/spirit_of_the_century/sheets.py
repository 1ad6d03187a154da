"""Characters and their skills."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.characters import Character
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Flag, Pick, Several
from tablewright.engine.model import Model
from tablewright.engine.totals import Total
from tablewright.engine.views import View

Track = Literal["health", "composure"]
TRACK_SKILLS: dict[Track, str] = {"health": "endurance", "composure": "resolve"}


class AttackUse(Model):
    """Which track a skill strikes at, and the skills that can stop it."""

    track: Track
    defences: list[str]


class Skill(Entry):
    kind = "skills"
    category: str
    attack: AttackUse | None = None


class Sheet(Character):
    """`health` and `composure` list the boxes that are marked. `owed` is fate points due when the exchange ends."""

    skills: dict[str, int] = Field(default_factory=dict)
    fate_points: int = Field(0, ge=0)
    owed: int = Field(0, ge=0)
    health: list[int] = Field(default_factory=list)
    composure: list[int] = Field(default_factory=list)
    taken_out: bool = False

    @property
    def out(self) -> str | None:
        return "taken out" if self.taken_out else None

    def rating(self, skill: str) -> int:
        """A skill that is not on the sheet is Mediocre."""
        return self.skills.get(skill, 0)

    def effort(self, skill: Skill, label: str) -> Total:
        return Total(label=label, owner=self.id).add(self.rating(skill.id), "skill", skill.name)

    def boxes(self, track: Track) -> int:
        """Five, and one more for every two rungs of Endurance or Resolve above Mediocre, up to three ("Stress")."""
        return 5 + min(3, max(0, (self.rating(TRACK_SKILLS[track]) + 1) // 2))

    def marked(self, track: Track) -> list[int]:
        return self.health if track == "health" else self.composure

    def check(self, catalogue: Catalogue) -> None:
        for skill in self.skills:
            catalogue.need(Skill, skill)

    def values(self, view: View) -> Iterator[Value]:
        yield number("fate_points", "Fate points", self.fate_points)
        yield number("owed", "Fate points due for tags", self.owed)
        for track in TRACK_SKILLS:
            boxes = sorted({*range(1, self.boxes(track) + 1), *self.marked(track)})
            picks = [Pick(box, f"box {box}") for box in boxes]
            yield Value(Several(track, f"{track.capitalize()} marked", picks, tuple(self.marked(track)), least=0))
        yield Value(Flag("taken_out", "Taken out", self.taken_out))
        yield from super().values(view)
        for skill in view.catalogue[Skill].values():
            yield number(f"skills.{skill.id}", skill.name, self.rating(skill.id), -2, 8)
