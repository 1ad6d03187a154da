"""The map of a scene: zones, the borders between them, and who stands where."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

from pydantic import Field

from tablewright.engine import fields
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Belonging, InPlainSight
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.sheets import followers_of

COLUMNS = 3
MOST_ZONES = 12

BorderKind = Literal["plain", "height", "breakable"]
BORDER_KINDS = [
    fields.Pick("plain", "rough going"),
    fields.Pick("height", "a climb or a drop"),
    fields.Pick("breakable", "something to smash through"),
]


class Zone(Belonging):
    """`place` is its cell on the map, counted along the rows."""

    kind = "sotc.zone"
    until: Clock | None = "scene"
    name: str
    place: int

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        taken = {zone.place for zone in view.all(Zone)} - {self.place}
        cells = [
            fields.Pick(cell, f"row {cell // COLUMNS + 1}, column {cell % COLUMNS + 1}")
            for cell in range(MOST_ZONES)
            if cell not in taken
        ]
        yield Value(fields.Text("name", "Name", default=self.name, most=fields.NAME_LENGTH))
        yield Value(fields.Choice("place", "Place on the map", cells, self.place))


class Border(Belonging):
    """Two zones touch if there is one of these between them, if only with a `value` of 0."""

    kind = "sotc.border"
    until: Clock | None = "scene"
    zones: list[Id] = Field(min_length=2, max_length=2)
    value: int = 0
    nature: BorderKind = "plain"

    def title(self, view: View) -> str:
        return "The border between " + " and ".join(view.need(Zone, zone).name for zone in self.zones)

    def values(self, view: View) -> Iterator[Value]:
        yield number("value", "Border", self.value, 0, 20)
        yield Value(fields.Choice("nature", "Kind", BORDER_KINDS, self.nature))

    def value_for(self, abilities: Abilities | None) -> int:
        if abilities is None or self.nature == "plain":
            return self.value
        return max(0, self.value - abilities.extra("leap" if self.nature == "height" else "smash"))


class Position(InPlainSight):
    """Where a character stands. Someone with none is in reach of everyone."""

    kind = "sotc.position"
    until: Clock | None = "scene"
    zone: Id


@dataclass(frozen=True, slots=True)
class Route:
    """The zones entered, in order, and the sum of the borders crossed."""

    zones: tuple[Id, ...] = ()
    borders: int = 0

    @property
    def cost(self) -> int:
        return len(self.zones) + self.borders


def zone_of(view: View, character: Id) -> Id | None:
    return next((position.zone for position in view.all(Position) if position.owner == character), None)


def standing_in(view: View, zone: Id) -> list[Id]:
    return [position.owner for position in view.all(Position) if position.zone == zone and position.owner]


def routes_from(
    view: View, start: Id | None, mover: Abilities | None = None, *, flying: bool = False
) -> dict[Id, Route]:
    """The cheapest way to every zone that can be reached. What is `flying`, like a bullet, ignores borders."""
    found = {start: Route()} if start else {}
    borders, frontier = view.all(Border), list(found)
    while frontier:
        here = frontier.pop(0)
        for border in borders:
            if here in border.zones:
                there = border.zones[1 - border.zones.index(here)]
                crossing = 0 if flying else border.value_for(mover)
                route = Route((*found[here].zones, there), found[here].borders + crossing)
                if there not in found or route.cost < found[there].cost:
                    found[there] = route
                    frontier.append(there)
    return found


def distance(view: View, start: Id | None, end: Id | None) -> int | None:
    """Zones apart, or None where nothing joins them. Anyone off the map is next to everyone."""
    if start is None or end is None:
        return 0
    route = routes_from(view, start, flying=True).get(end)
    return len(route.zones) if route else None


def put(draft: Draft, character: Id, zone: Id | None) -> None:
    """Stand a character in a zone, or off the map, along with whoever is attached to them."""
    movers = {character, *(follower.id for follower in followers_of(draft.gm_view, character))}
    for position in draft.gm_view.all(Position):
        if position.owner in movers:
            draft.remove(position.id)
    if zone is None:
        return
    for mover in sorted(movers):
        draft.add(Position(id=f"position-{mover}", owner=mover, zone=zone))


def free_place(view: View, beside: Zone | None) -> int:
    """The empty cell that is nearest to a neighbour, so that borders are short lines."""
    taken = {zone.place for zone in view.all(Zone)}
    if beside is None:
        return next(cell for cell in count() if cell not in taken)
    row, column = divmod(beside.place, COLUMNS)
    empty = [cell for cell in range(MOST_ZONES) if cell not in taken]
    return min(empty, key=lambda cell: (cell // COLUMNS - row) ** 2 + (cell % COLUMNS - column) ** 2)
