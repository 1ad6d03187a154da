"""What a GM makes ready in secret: scenes, notes and handouts. A game ships one adventure made of them."""

from typing import TYPE_CHECKING

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.characters import Shown
from tablewright.engine.entities import Entity
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Id, Model

if TYPE_CHECKING:
    from tablewright.engine.views import View

PAGE_LENGTH = 8000
MOST_ALIKE = 20


class Part(Model):
    """So many of one opponent from the library, and how much of them the players will see."""

    who: str
    count: int = Field(default=1, ge=1, le=MOST_ALIKE)
    shown: Shown = "sheet"


class PreparedScene(Entity):
    """Opening it tells the players its `name` and `text`. Its `notes` stay with the GM."""

    kind = "prepared-scene"
    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    text: str = Field(default="", max_length=PAGE_LENGTH)
    notes: str = Field(default="", max_length=PAGE_LENGTH)
    cast: list[Part] = Field(default_factory=list)
    opened_as: int | None = None

    def title(self, view: "View") -> str:
        return self.name


class Handout(Entity):
    """The GM's own note, until it is `shown_in` some scene. A `private` one cannot be shown by a slip."""

    kind = "handout"
    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    text: str = Field(default="", max_length=PAGE_LENGTH)
    private: bool = False
    shown_in: int | None = None

    def audience(self, view: "View") -> Audience:
        return EVERYONE if self.shown_in else GM_ONLY

    def title(self, view: "View") -> str:
        return self.name


class Picture(Entity):
    """A portrait or a handout's image, as WebP in base64. It is seen by whoever can see what it is `of`."""

    kind = "picture"
    of: Id
    digest: str
    data: str

    @staticmethod
    def id_for(subject: Id) -> Id:
        return f"picture-{subject}"

    def audience(self, view: "View") -> Audience:
        return EVERYONE if not self.of.startswith("picture-") and view.see(self.of) else GM_ONLY


class Adventure(Model):
    """A game's `data/adventure.yaml`. It goes on from the opening scene, which every ready-made campaign begins in."""

    name: str = ""
    scenes: list[PreparedScene] = Field(default_factory=list)
    handouts: list[Handout] = Field(default_factory=list)
