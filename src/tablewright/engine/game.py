"""What a rule set gives the engine, and how rule sets are found."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from importlib.metadata import entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar

from pydantic import Field

from tablewright.engine.appeals import Appeal
from tablewright.engine.catalogue import Catalogue, Entry, Opponent, Rule, Switch, read_yaml
from tablewright.engine.character_files import CharacterFormat
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.common import COMMON_COMMANDS
from tablewright.engine.core_rolls import CoreRoll
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign, Entity, Invitations, Pack, Pause, Seat, Stored
from tablewright.engine.model import Id, Model, validated
from tablewright.engine.preparation import Adventure, Handout, Picture, PreparedScene
from tablewright.engine.printouts import Printout, plain_printout
from tablewright.engine.tactics import Tactics
from tablewright.engine.topics import Topic
from tablewright.engine.turns import Conflict
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

ENTRY_POINT = "tablewright.games"
COMMON_ENTITIES: tuple[type[Entity], ...] = (
    *(Campaign, Seat, Invitations, Pack, Conflict, Appeal),
    *(Pause, PreparedScene, Handout, Picture),
)


class Words(Model):
    """The book's own words for things that every game has."""

    gm: str = "GM"
    round: str = "round"
    conflict: str = "conflict"


class Desk(Model):
    """A page of the game's own, `templates/desks/ID.html`, shown in place of a sheet.

    One with a `name` is listed. One with a `switch` is there only while that is on.
    """

    id: str
    name: str = ""
    gm_only: bool = False
    switch: str = ""


class Step(Model):
    """Something to do at the end of a night.

    A `command` that hangs on a character is offered for each of the party, and so is a `desk` of the game's.
    """

    name: str
    summary: str
    command: str = ""
    desk: str = ""


class About(Model):
    """A game's `data/game.yaml`. `natures` are the kinds of conflict, where the book tells them apart."""

    name: str
    summary: str
    words: Words = Words()
    natures: list[str] = Field(default_factory=list)
    desks: list[Desk] = Field(default_factory=list)
    end_of_night: list[Step] = Field(default_factory=list)
    example_roll: str
    opening: str


class Game:
    """Subclass this, and point a `tablewright.games` entry point at an instance.

    The subclass's `package` holds `data/`, `templates/`, `static/game.css` and `NOTICE.md`.
    """

    id: ClassVar[str]
    package: ClassVar[str]
    character: ClassVar[type[Character]]
    entities: ClassVar[tuple[type[Entity], ...]] = ()
    commands: ClassVar[tuple[type[Command], ...]] = ()
    entries: ClassVar[tuple[type[Entry], ...]] = ()
    core_rolls: ClassVar[tuple[CoreRoll, ...]] = ()
    tactics: ClassVar[type[Tactics[Any]] | None] = None
    """How its characters fight in a forecast."""
    helpers: ClassVar[tuple[Callable[..., Any], ...]] = ()
    """Functions that the game's templates may call by name."""
    topics: ClassVar[tuple[Topic, ...]] = ()
    """A large game lists its parts topic by topic, and they are added to those above."""
    characters: ClassVar[CharacterFormat[Any] | None] = None
    """How its characters are kept as files."""
    packable: ClassVar[tuple[type[Entry], ...]] = ()
    """The entries that a pack may add or replace, beside opponents."""

    def __init_subclass__(cls) -> None:
        for topic in vars(cls).get("topics", ()):
            cls.entities += topic.entities
            cls.commands += topic.commands
            cls.entries += topic.entries
            cls.helpers += topic.helpers

    def open_round(self, draft: Draft, conflict: Conflict, /) -> None:
        """Call `set_order`, or start a procedure that holds the turn and ends by calling it."""
        raise NotImplementedError

    def open_turn(self, draft: Draft, character: Id) -> None:
        """A character's turn has come."""

    def close_turn(self, draft: Draft) -> None:
        """Everyone of one rank has acted."""

    def close_round(self, draft: Draft) -> None:
        """Everyone has acted."""

    def close_conflict(self, draft: Draft) -> None:
        """The conflict is ending, perhaps in mid-round."""

    def close_scene(self, draft: Draft) -> None:
        """The scene is ending. No conflict or exchange is open."""

    def time_passed(self, draft: Draft, seconds: int) -> None:
        """The story's clock has moved on by so much, and now stands at the campaign's `seconds`."""

    def add_character(self, draft: Draft, sheet: Mapping[str, Any]) -> Character:
        """Bring in a character from a sheet as data files and scenarios write it."""
        character = validated(self.character, sheet, f"The sheet of {quoted(sheet.get('name', ''))}")
        character.check(draft.catalogue)
        return draft.add(character)

    def hand_over(self, draft: Draft, character: Id, seat: Id | None) -> None:
        """Give a character, and any who go with it, to a player's seat. With none, it is the GM's."""
        handed = draft.get(Character, character)
        handed.seat, handed.standing = seat, {}

    def character_hidden(self, draft: Draft, character: Id) -> None:
        """A character who was in sight has left the scene, and any conflict."""

    def remove_character(self, draft: Draft, character: Id) -> None:
        """Remove a character, and whatever only made sense with it."""
        draft.remove(character)

    def printout(self, view: View, character: Any) -> Printout:
        """What the game's `print/layout.typ` sets, for one of its characters or, given None, for a blank sheet."""
        return plain_printout(view, character)

    def house_entries(self, view: View, kind: str) -> Mapping[str, Entry]:
        """All that a campaign has of one kind. A game that keeps some of them outside packs adds those."""
        return view.catalogue.of_kind(kind)

    @cached_property
    def house_kinds(self) -> Mapping[str, type[Entry]]:
        shapes: tuple[type[Entry], ...] = (*self.packable, Opponent)
        return {shape.kind: shape for shape in shapes}

    @property
    def character_format(self) -> CharacterFormat[Any]:
        if self.characters is None:
            raise Refusal("not-offered", f"{self.name} has no character files.")
        return self.characters

    @property
    def folder(self) -> Traversable:
        return files(self.package)

    @cached_property
    def about(self) -> About:
        return validated(About, read_yaml(self.folder / "data" / "game.yaml"), "game.yaml")

    @cached_property
    def adventure(self) -> Adventure:
        file = self.folder / "data" / "adventure.yaml"
        return validated(Adventure, read_yaml(file), file.name) if file.is_file() else Adventure()

    @property
    def name(self) -> str:
        return self.about.name

    @property
    def words(self) -> Words:
        return self.about.words

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.folder / "data", self.entries)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        return {rule.key: rule for rule in self.catalogue[Rule].values()}

    @property
    def switches(self) -> Mapping[str, Switch]:
        return self.catalogue[Switch]

    @cached_property
    def command_kinds(self) -> Mapping[str, type[Command]]:
        """A game's own command takes the place of a common one of the same kind."""
        own = {command.kind: command for command in self.commands}
        return own | {command.kind: command for command in COMMON_COMMANDS if command.kind not in own}

    @cached_property
    def entity_kinds(self) -> Mapping[str, type[Entity]]:
        return {shape.kind: shape for shape in (*COMMON_ENTITIES, self.character, *self.entities)}

    @cached_property
    def _kinds_by_shape(self) -> dict[type[Entity], list[str]]:
        return {}

    def kinds_of(self, shape: type[Entity]) -> list[str]:
        if shape not in self._kinds_by_shape:
            self._kinds_by_shape[shape] = [kind for kind, own in self.entity_kinds.items() if issubclass(own, shape)]
        return self._kinds_by_shape[shape]

    def parse(self, stored: Stored) -> Entity:
        data = dict(stored)
        return self.entity_kinds[data.pop("kind")].model_validate(data)


def game_ids() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINT).names)


@cache
def load_game(id: str) -> Game:
    for entry_point in entry_points(group=ENTRY_POINT, name=id):
        game: Game = entry_point.load()
        return game
    raise Refusal("unknown-game", f"There is no game {quoted(id)}.{suggestion(id, game_ids())}")


def all_games() -> list[Game]:
    return [load_game(id) for id in game_ids()]


def core_rolls() -> dict[str, tuple[Game, CoreRoll]]:
    return {roll.id: (game, roll) for game in all_games() for roll in game.core_rolls}
