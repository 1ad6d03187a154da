"""Finding entities by the value of a field, so that a rule about one character need not read everyone's things."""

from collections.abc import Hashable
from typing import Any

from tablewright.engine.entities import Entity, Stored
from tablewright.engine.model import Id


def value_at(entity: Entity, path: str) -> Any:
    """`path` is a field's name, or several joined by dots. It ends early at None."""
    value: Any = entity
    for step in path.split("."):
        value = None if value is None else getattr(value, step)
    return value


class Index:
    """The ids of one kind's stored entities, by what they hold at a path."""

    def __init__(self, shape: type[Entity], path: str) -> None:
        self._first, *self._rest = path.split(".")
        # What an earlier release stored lacks the fields that have been added since.
        self._default = shape.model_fields[self._first].default
        self.ids: dict[Hashable, set[Id]] = {}

    def _key(self, stored: Stored) -> Hashable:
        value = stored.get(self._first, self._default)
        for step in self._rest:
            value = None if value is None else value.get(step)
        key: Hashable = value
        return key

    def add(self, stored: Stored) -> None:
        self.ids.setdefault(self._key(stored), set()).add(stored["id"])

    def remove(self, stored: Stored) -> None:
        key = self._key(stored)
        self.ids[key].remove(stored["id"])
        if not self.ids[key]:
            del self.ids[key]
