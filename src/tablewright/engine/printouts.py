"""A character as plain data, for a game's `print/layout.typ` to set. Every string is printed as it stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tablewright.engine import fields
from tablewright.engine.wording import listed

if TYPE_CHECKING:
    from tablewright.engine.characters import Character
    from tablewright.engine.views import View

MOST_BOXES = 200
"""Nobody would tick off more."""
MOST_ROUNDS = 50


@dataclass(frozen=True, slots=True)
class Boxes:
    """A track to tick, numbered from 1, with a gap after every `group` of boxes."""

    count: int
    marked: Sequence[int] = ()
    group: int = 5


def tally(count: int, used: int = 0, group: int = 5) -> Boxes:
    """A track that fills from the left."""
    count = min(count, MOST_BOXES)
    return Boxes(count, list(range(1, min(used, count) + 1)), max(1, group))


def magazine(rounds: int, fired: int) -> Boxes | None:
    """A box for each round, unless there is only the one, or a whole belt of them."""
    return tally(rounds, fired) if 1 < rounds <= MOST_ROUNDS else None


@dataclass(frozen=True, slots=True)
class Line:
    """A thing, its rating, and what it does. In a table, `cells` stand under the section's `heads`."""

    name: str
    value: str = ""
    text: str = ""
    boxes: Boxes | None = None
    cells: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Section:
    """A headed list. A sheet adds `room` ruled lines to write on, and one with neither lines nor room is left out."""

    title: str
    lines: Sequence[Line] = ()
    room: int = 0
    heads: Sequence[str] = ()
    on_card: bool = True


@dataclass(frozen=True, slots=True)
class Printout:
    """`figures` are what the game's layout draws in its own way. `sections` flow on after them, then the `story`."""

    figures: dict[str, Any] = field(default_factory=dict)
    sections: Sequence[Section] = ()
    story: Sequence[Line] = ()


def remarks(*parts: object, joiner: str = ", ") -> str:
    """Those of the parts that apply."""
    return joiner.join(str(part) for part in parts if part)


def plain_printout(view: "View", character: "Character | None") -> Printout:
    """Whatever the GM could correct, for a game with no layout of its own. A blank sheet has the labels alone."""
    sheet = character or view.game.character.model_construct(name="")
    try:
        values = [each.field for each in sheet.values(view) if view.is_gm or not each.secret]
    except AttributeError:
        if character:
            raise
        values = []  # A sheet with required fields has no empty form to take labels from.
    lines = [_line(each) if character else Line(each.label) for each in values if each.name not in _IN_THE_HEADING]
    return Printout({"values": lines})


_IN_THE_HEADING = ("name", "concept", "side", "journal")


def _line(blank: fields.Field) -> Line:
    match blank:
        case fields.Choice():
            return Line(blank.label, text=_labels(blank.picks, [blank.default]))
        case fields.Several():
            return Line(blank.label, text=_labels(blank.picks, blank.default))
        case fields.Flag():
            return Line(blank.label, boxes=tally(1, blank.default))
        case fields.Number():
            return Line(blank.label, str(blank.default))
    return Line(blank.label, text=blank.default or "")


def _labels(picks: Iterable[fields.Pick], chosen: Sequence[str | int]) -> str:
    return listed(pick.label for pick in picks if pick.value in chosen)
