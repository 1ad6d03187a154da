"""What each of the book's topics adds to the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.engine import topics
from tablewright.engine.draft import Draft
from tablewright.games.spirit_of_the_century.sheets import Sheet


@dataclass(frozen=True, slots=True)
class Topic(topics.Topic):
    """`writers` read the keys of a written sheet that become entities of their own, such as its aspects."""

    writers: Mapping[str, Callable[[Draft, Sheet, Any], None]] = field(default_factory=dict)
