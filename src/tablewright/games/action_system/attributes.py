"""The primary attributes, and the names of those derived from them."""

from typing import Literal

from tablewright.engine.catalogue import Entry

Derived = Literal["def", "ini", "tgh", "lif", "mov"]
DERIVED: tuple[Derived, ...] = ("def", "ini", "tgh", "lif", "mov")

LOST_WHILE_STUNNED = ("str", "ref", "pre", "int")


class Attribute(Entry):
    kind = "attributes"
    group: str

    @property
    def short(self) -> str:
        return self.id.upper()


def half_up(number: int) -> int:
    return -(-number // 2)
