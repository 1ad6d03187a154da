"""What every game's characters have in common."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from tablewright.engine import fields
from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.entities import Entity, Value
from tablewright.engine.model import Id

if TYPE_CHECKING:
    from tablewright.engine.catalogue import Catalogue
    from tablewright.engine.views import View

JOURNAL_LENGTH = 20_000

Side = Literal["party", "opposition"]
Shown = Literal["sheet", "name", "nothing"]
IN_SIGHT: tuple[Shown, ...] = ("sheet", "name")


class Figure(Entity):
    """A character as seen from across the table."""

    kind = "figure"
    name: str
    concept: str
    side: Side
    seat: Id | None
    out: str | None


class Character(Entity):
    """Each game subclasses this with its own sheet.

    A character with no `seat` is the GM's. While `automatic`, it answers prompts with the game's defaults.
    `standing` holds its player's standing answers, by the question's topic.
    """

    kind = "character"
    name: str = Field(min_length=1, max_length=fields.NAME_LENGTH)
    concept: str = Field(default="", max_length=fields.LINE_LENGTH)
    side: Side = "party"
    seat: Id | None = None
    shown: Shown = "sheet"
    automatic: bool = False
    standing: dict[str, str] = Field(default_factory=dict)
    journal: str = Field(default="", max_length=JOURNAL_LENGTH)

    @property
    def out(self) -> str | None:
        """Why this character cannot act ("taken out", "unconscious"), if so."""
        return None

    @property
    def answerer(self) -> Id | None:
        """The seat that answers this character's prompts. None is the GM, to whom a rule may hand them for a time."""
        return self.seat

    @property
    def hidden(self) -> bool:
        return self.shown == "nothing"

    def check(self, catalogue: "Catalogue") -> None:
        """Refuse a sheet that refers to something which the catalogue lacks."""

    def audience(self, view: "View") -> Audience:
        return EVERYONE if self.shown == "sheet" else self.confidants

    @property
    def confidants(self) -> Audience:
        """The GM and this character's own player."""
        return (self.seat,) if self.seat else ()

    def figure(self) -> Figure:
        return Figure(id=self.id, name=self.name, concept=self.concept, side=self.side, seat=self.seat, out=self.out)

    def outline(self) -> Figure | None:
        return None if self.hidden else self.figure()

    def title(self, view: "View") -> str:
        return self.name

    def values(self, view: "View") -> Iterator[Value]:
        sides = [fields.Pick("party", "the party"), fields.Pick("opposition", "the opposition")]
        yield Value(fields.Text("name", "Name", default=self.name, most=fields.NAME_LENGTH))
        yield Value(fields.Text("concept", "Concept", default=self.concept, required=False))
        yield Value(fields.Choice("side", "Side", sides, self.side))
