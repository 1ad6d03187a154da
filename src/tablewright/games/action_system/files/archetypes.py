"""What random characters are made from. None of it is the book's."""

from pydantic import Field

from tablewright.engine.catalogue import Entry
from tablewright.games.action_system.traits import Taken

HERO = "hero"


class Standing(Entry):
    """How much someone matters to the story.

    They have these percentages of a new character's `attributes`, `points` and `cap`, and then spend `experience`.
    They know the first so many `skills` of their archetype, and have up to so many `traits` of each kind.
    """

    kind = "standings"
    attributes: int = 100
    points: int = 100
    experience: int = 0
    cap: int = 100
    skills: int = 99
    traits: int = 2
    action_points: int = 0


class Archetype(Entry):
    """`attributes`, `groups` and `skills` are in order of importance. `fields` names a skill's Type or specialty.

    Each row of `weapons` gives one weapon. The rows, and `armor`, run from the humblest to the best.
    """

    kind = "archetypes"
    lists: list[str]
    concepts: list[str]
    social_class: str = ""
    attributes: list[str]
    groups: list[str]
    skills: list[str]
    fields: dict[str, str] = Field(default_factory=dict)
    traits: list[Taken]
    weapons: list[list[str]]
    armor: list[str]
    gear: list[str]


class People(Entry):
    """Names that go together. Its own `name` is the language."""

    kind = "peoples"
    lists: list[str]
    homes: list[str]
    given: list[str]
    family: list[str]
