"""What a game gives so that its characters can be kept as files, checked, made at random and converted."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import Field

from tablewright.engine.characters import JOURNAL_LENGTH, Character, Side
from tablewright.engine.documents.reading import Problem
from tablewright.engine.draft import Draft
from tablewright.engine.fields import LINE_LENGTH, NAME_LENGTH
from tablewright.engine.lots import Lots
from tablewright.engine.model import Model
from tablewright.engine.views import View

Json = dict[str, Any]


class CharacterFile(Model):
    """Each game adds its own keys, marking with `Named` those that are written as names.

    The opposition is not held to the budgets of a new character.
    """

    name: str = Field(min_length=1, max_length=NAME_LENGTH)
    concept: str = Field(default="", max_length=LINE_LENGTH)
    side: Side = "party"
    notes: str = Field(default="", max_length=JOURNAL_LENGTH)


@dataclass(frozen=True, slots=True)
class Conversion:
    """A document for another tool or from one, and a sentence for each thing that had no place in it."""

    document: Json
    unmapped: Sequence[str]


F = TypeVar("F", bound=CharacterFile)


class CharacterFormat(Generic[F]):
    """A file holds what lasts from one evening to the next, and nothing of the scene in hand.

    What `write` gives, `add` takes in whole: writing the result again gives an equal file, in the same order.
    The engine itself carries `notes` to and from the character's journal.
    """

    shape: type[F]
    on_trust: ClassVar[tuple[str, ...]] = ()
    """The keys that no rule can check, such as experience. A player's file that has them needs the GM's leave."""
    tools: ClassVar[tuple[str, ...]] = ()
    """The other tools that `convert_to` can write for."""
    sources: ClassVar[tuple[str, ...]] = ()
    """The names of those whose files `convert_from` reads."""

    def blank(self, view: View) -> F:
        """A character to fill in."""
        return self.shape(name="New character")

    def set_table(self, draft: Draft, file: F) -> None:
        """Make an empty campaign into the one that the file was made for: its power level and optional rules."""

    def add(self, draft: Draft, file: F) -> Character:
        """Bring the character in, with whatever goes with it, legal or not."""
        raise NotImplementedError

    def write(self, view: View, character: Character) -> F:
        raise NotImplementedError

    def problems(self, view: View, character: Character, file: F) -> Iterable[Problem]:
        """What the rules have against a character that `add` has just made, each with its place in the file."""
        return ()

    def levels(self, view: View) -> Mapping[str, str]:
        """The names of the power levels that `random` takes, by id. The first is the usual one at this table."""
        return {}

    def random(self, view: View, lots: Lots, level: str, side: Side) -> F:
        """A legal character who makes sense, and is equipped."""
        raise NotImplementedError

    def convert_from(self, view: View, foreign: Any) -> Conversion | None:
        """Another tool's JSON as one of this game's documents, or None if no tool that is known wrote it."""
        return None

    def convert_to(self, view: View, file: F, tool: str) -> Conversion:
        raise NotImplementedError
