"""Stress boxes and consequence slots: where a hit can go."""

from collections import Counter

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import (
    SEVERITIES,
    Aspect,
    Severity,
    aspects_of,
    give_free_tag,
)
from tablewright.games.spirit_of_the_century.sheets import Track


class Consequence(Entry):
    """A severity, the rest that it needs, and wording to start from for a hit on each track."""

    kind = "consequences"
    heals_in: str
    suggestions: dict[Track, str]


def empty_boxes(abilities: Abilities, track: Track) -> list[int]:
    marked = abilities.sheet.marked(track)
    return [box for box in range(1, abilities.boxes(track) + 1) if box not in marked]


def box_for(abilities: Abilities, track: Track, stress: int) -> int | None:
    """The box that a hit marks: its own, or the next empty one above. Only a stunt makes boxes below any help."""
    empty = empty_boxes(abilities, track)
    above, below = [box for box in empty if box >= stress], [box for box in empty if box < stress]
    if below and stress not in empty and stress <= abilities.boxes(track) and abilities.has(f"{track}-rolls-down"):
        return below[-1]
    return above[0] if above else None


def least_to_overwhelm(abilities: Abilities, track: Track) -> int:
    """The smallest hit for which there is no box."""
    beyond = range(max(empty_boxes(abilities, track), default=0) + 1, abilities.boxes(track) + 2)
    return next(stress for stress in beyond if box_for(abilities, track, stress) is None)


def consequences_of(view: View, character: Id) -> list[Aspect]:
    return [aspect for aspect in aspects_of(view, character) if aspect.severity]


def next_consequence(abilities: Abilities, track: Track, least: Severity = "mild") -> Severity | None:
    """The lowest empty slot from `least` up. With a severe one held, there is none ("Consequences")."""
    view = abilities.view
    held = consequences_of(view, abilities.sheet.id)
    if view.switch("separate-consequences"):
        held = [aspect for aspect in held if aspect.track == track]
    severities = [aspect.severity for aspect in held]
    if "severe" in severities:
        return None
    if view.switch("rising-consequences") and "moderate" in severities and least == "mild":
        least = "moderate"
    moderates = Counter(aspect.track for aspect in held if aspect.severity == "moderate") + Counter([track])
    in_shared_slots = sum(max(0, count - abilities.extra(f"{each}-slots")) for each, count in moderates.items())
    room = {
        "mild": "mild" not in severities,
        "moderate": in_shared_slots <= 1 + abilities.extra("slots"),
        "severe": True,
    }
    return next(severity for severity in SEVERITIES[SEVERITIES.index(least) :] if room[severity])


def add_consequence(
    draft: Draft, victim: Id, name: str, severity: Severity, track: Track, by: Id | None = None
) -> Aspect:
    heals_in = draft.catalogue[Consequence][severity].heals_in
    aspect = draft.add(Aspect(name=name, owner=victim, severity=severity, track=track, heals_in=heals_in))
    if by and draft.gm_view.switch("consequence-tags"):
        give_free_tag(draft, aspect.id, by)
    return aspect
