"""Campaigns of a given size, grown by real commands."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from benchmarks.live.evenings import SALT, SEATS, token
from tablewright.dice.sources import SeededDice
from tablewright.engine import execution, founding
from tablewright.engine.characters import Character
from tablewright.engine.game import load_game
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.table.live import SNAPSHOT_EVERY
from tablewright.table.rows import Write
from tablewright.table.store import Listing, Store

IN_SIGHT = 10
TALK = [{"kind": "say", "text": "We follow the tracks down to the harbour."}] * 3 + [
    {"kind": "roll", "expression": "3d6"}
]


class Size(NamedTuple):
    entries: int
    characters: int

    def __str__(self) -> str:
        return f"{self.entries:,} entries and {self.characters} characters"


def history(state: State, size: Size) -> Iterator[Record]:
    """Ten characters are in sight, and the rest wait offstage, as those of earlier and later scenes do.

    It ends with enough small corrections to fill what can be undone, just as a snapshot falls due.
    """
    dice, ids = SeededDice(0), count()

    def send(command: dict) -> Record:
        return execution.execute(state, state.view("gm").seat, {"id": f"earlier-{next(ids)}", **command}, dice)

    yield founding.found(state, "gm", "A long story")
    for seat in SEATS[1:]:
        yield founding.join(state, seat, seat.title())
    while (cast := len(list(state.ids(Character)))) < size.characters:
        yield send({"kind": "add-random-character", "shown": "sheet" if cast < IN_SIGHT else "nothing"})
    while state.position < size.entries - SNAPSHOT_EVERY // 2:
        yield send(TALK[state.position % len(TALK)])
    while state.position < size.entries:
        yield send({"kind": "correct", "entity": "campaign", "value": "scene", "to": state.position % 2 + 2})


def grow(store: Store, game: str, size: Size) -> State:
    """The campaign's id is the game's. Each record has at least one entry."""
    state, waiting = State(load_game(game), SALT), []
    for record in history(state, size):
        state.apply(record)
        if record.position == 1:
            store.create(Listing(game, game, SALT, "invite", game), record, token(game, "gm"))
        else:
            joining = record.command["kind"] == "join"
            waiting.append(Write(game, record, token(game, record.seat) if joining else None))
        if record.position % SNAPSHOT_EVERY == 0:
            assert not any(store.append_all(waiting))
            waiting.clear()
    store.snapshot(game, state)
    return state
