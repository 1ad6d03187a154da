"""The things that a campaign's state is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import Field

from tablewright.engine import fields
from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.model import Id, Model
from tablewright.engine.totals import Total

if TYPE_CHECKING:
    from tablewright.engine.views import View

Stored = dict[str, Any]
"""An entity as JSON holds it, with its `kind`."""


@dataclass(frozen=True, slots=True)
class Value:
    """Something that the GM may correct.

    The field's name is the dotted path to it inside the entity, and the field's default is what it is now.
    """

    field: fields.Field
    secret: bool = False


def number(path: str, label: str, now: int, least: int = 0, most: int = 99, *, secret: bool = False) -> Value:
    return Value(fields.Number(path, label, min(least, now), max(most, now), now), secret)


class Entity(Model):
    """One separately stored, separately visible thing. `kind` is its stored name, which outlives any class name."""

    kind: ClassVar[str]
    id: Id = ""

    def stored(self) -> Stored:
        return {"kind": self.kind, **self.model_dump(mode="json")}

    def audience(self, view: "View") -> Audience:
        """Who may see all of this. It should hold nothing that any of them may not know."""
        return GM_ONLY

    def outline(self) -> "Entity | None":
        """What the seats outside its audience see in its place."""
        return None

    def title(self, view: "View") -> str:
        """What to call it in a log line."""
        return self.kind

    def values(self, view: "View") -> Iterator[Value]:
        return iter(())

    def correct(self, path: str, to: Any) -> None:
        """Set one of `values`. A total is corrected by a further part, so that it still adds up."""
        *steps, last = path.split(".")
        holder: Any = self
        for step in steps:
            holder = _reach(holder, step)
        if isinstance(holder, dict):
            holder[last] = to
        elif isinstance(old := _reach(holder, last), Total):
            old.add_any(to - old.value, "correction", "Correction")
        elif isinstance(holder, list):
            holder[int(last)] = to
        else:
            setattr(holder, last, to)


def _reach(holder: Any, step: str) -> Any:
    if isinstance(holder, dict):
        return holder[step]
    return holder[int(step)] if isinstance(holder, list) else getattr(holder, step)


class Public(Entity):
    """An entity with no secrets."""

    def audience(self, view: "View") -> Audience:
        return EVERYONE


class Campaign(Public):
    """`seconds` is how much of the story's own time has gone by."""

    kind = "campaign"
    id: Id = "campaign"
    name: str
    game: str
    gm: Id
    scene: int = 1
    seconds: int = 0
    night: int = 1
    switches: dict[str, bool] = Field(default_factory=dict)

    def title(self, view: "View") -> str:
        return "The campaign"

    def values(self, view: "View") -> Iterator[Value]:
        yield Value(fields.Text("name", "Name", default=self.name, most=fields.NAME_LENGTH))
        yield number("scene", "Scene", self.scene, 1, 9999)


class Pack(Entity):
    """A campaign's own copy of some house content, by kind. Of two entries with one id, the later `turn` stands."""

    kind = "pack"
    name: str
    turn: int = 0
    entries: dict[str, list[dict[str, Any]]] = Field(default_factory=dict)

    def title(self, view: "View") -> str:
        return self.name


class Invitations(Entity):
    """How often the invitation link has been replaced. The link is worked out from this, and is in no record."""

    kind = "invitations"
    id: Id = "invitations"
    replaced: int = 0


class Pause(Public):
    """The pause card, while it is up."""

    kind = "pause"
    id: Id = "pause"


class Seat(Public):
    """A person at the table, or a shared screen that only watches.

    One that is `removed` is let in no more, and is kept for what still names it.
    """

    kind = "seat"
    name: str
    role: Literal["gm", "player", "screen"]
    own_dice: bool = False
    dialect: str = "native"
    removed: bool = False

    def admitted(self, audience: Audience) -> bool:
        return audience is None or self.role == "gm" or self.id in audience
