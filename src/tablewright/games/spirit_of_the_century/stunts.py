"""The catalogue of stunts."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.model import Model
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.effects import Effects
from tablewright.games.spirit_of_the_century.references import (
    Count,
    Line,
    Name,
    Rated,
    SkillId,
    Stunts,
)


class Requirements(Model):
    """Every part must hold. `others` counts other stunts by their skill, beyond those named in `stunts`."""

    stunts: Stunts = Field(default_factory=list, title="All of these stunts")
    one_of: Stunts = Field(default_factory=list, title="One of these stunts")
    others: dict[SkillId, Count] = Field(default_factory=dict, title="Other stunts, by skill")
    skills: dict[SkillId, Rated] = Field(default_factory=dict, title="Skills of at least")
    aspect: Line = Field(default="", title="An aspect, described")
    element: Annotated[str, Named("elements")] = Field(default="", title="A headquarters with")


class Stunt(Entry):
    """`detail` says what is chosen on taking it; effects may name the choice as {detail}.

    It is taken from `least` to `most` times, and while held, the effects of those that it `replaces` are off.
    """

    kind = "stunts"
    skill: SkillId
    group: Name = ""
    requires: Requirements = Requirements()
    detail: Line = Field(default="", title="What is chosen on taking it")
    least: int = Field(default=1, ge=1, le=9, title="Times that it must be taken")
    most: int = Field(default=1, ge=1, le=99, title="Times that it may be taken")
    replaces: Stunts = Field(default_factory=list, title="Switches off these stunts")
    effects: Effects = Field(default_factory=list)

    def faults(self, view: View) -> Iterator[str]:
        # The rules that read effects are built on this module.
        from tablewright.games.spirit_of_the_century.entry_faults import effect_faults

        if self.least > self.most:
            yield f"It must be taken {self.least} times, and may be taken only {self.most}."
        if self.id in (*self.requires.stunts, *self.replaces):
            yield "It cannot need or replace itself."
        yield from effect_faults(view, self.effects)


class Taken(Model):
    """A stunt on a sheet: one of the catalogue's by id, or a custom one, which carries its `own` entry."""

    stunt: str
    detail: str = ""
    own: Stunt | None = None

    def entry(self, catalogue: Catalogue) -> Stunt:
        return self.own or catalogue.need(Stunt, self.stunt)
