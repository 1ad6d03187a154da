"""The catalogue of stunts."""

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.model import Model
from tablewright.games.spirit_of_the_century.effects import AnyEffect


class Requirements(Model):
    """Every part must hold. `others` counts other stunts by their skill, beyond those named in `stunts`."""

    stunts: list[str] = Field(default_factory=list)
    one_of: list[str] = Field(default_factory=list)
    others: dict[str, int] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    aspect: str = ""
    element: str = ""


class Stunt(Entry):
    """`detail` says what is chosen on taking it; effects may name the choice as {detail}.

    It is taken from `least` to `most` times, and while held, the effects of those that it `replaces` are off.
    """

    kind = "stunts"
    skill: str
    group: str = ""
    requires: Requirements = Requirements()
    detail: str = ""
    least: int = 1
    most: int = 1
    replaces: list[str] = Field(default_factory=list)
    effects: list[AnyEffect]


class Taken(Model):
    """A stunt on a sheet: one of the catalogue's by id, or a custom one, which carries its `own` entry."""

    stunt: str
    detail: str = ""
    own: Stunt | None = None

    def entry(self, catalogue: Catalogue) -> Stunt:
        return self.own or catalogue.need(Stunt, self.stunt)
