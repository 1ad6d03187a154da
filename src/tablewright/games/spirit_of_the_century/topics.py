"""What each of the book's topics adds to the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.games.spirit_of_the_century.sheets import Sheet


@dataclass(frozen=True, slots=True)
class Topic:
    """`writers` read the keys of a written sheet that become entities of their own, such as its aspects."""

    commands: tuple[type[Command], ...] = ()
    entities: tuple[type[Entity], ...] = ()
    entries: tuple[type[Entry], ...] = ()
    helpers: tuple[Callable[..., Any], ...] = ()
    writers: Mapping[str, Callable[[Draft, Sheet, Any], None]] = field(default_factory=dict)
