"""What each of a book's topics adds to its game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.entities import Entity


@dataclass(frozen=True, slots=True)
class Topic:
    """`helpers` are functions that the game's templates may call by name."""

    commands: tuple[type[Command], ...] = ()
    entities: tuple[type[Entity], ...] = ()
    entries: tuple[type[Entry], ...] = ()
    helpers: tuple[Callable[..., Any], ...] = ()
