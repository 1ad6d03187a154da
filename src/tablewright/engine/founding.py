"""The two records that no seat sends: a campaign's first, and a player's arrival."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from tablewright.dice.sources import GivenDice
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.common.cast import sheet_of
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Campaign, Seat
from tablewright.engine.execution import run
from tablewright.engine.fields import NAME_LENGTH, Text
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.errors import Refusal

MOST_SEATS = 64

Sheet = Mapping[str, Any]
Guest = Literal["player", "screen"]


def opening_cast(game: Game) -> list[Sheet]:
    """Every ready-made character, and the opponents of the first scene."""
    opponents = [entry for entry in game.catalogue[Opponent].values() if entry.opening]
    return [sheet_of(entry) for entry in (*game.catalogue[ReadyMade].values(), *opponents)]


def found(state: State, gm: Id, name: object, cast: Iterable[Sheet] | None = None) -> Record:
    """Start a campaign with the GM's seat, and with the game's adventure unless a `cast` is given."""
    game = state.game
    seat = Seat(id=gm, name=game.words.gm[0].upper() + game.words.gm[1:], role="gm")
    campaign = Campaign(name=Text("name", "The campaign's name", most=NAME_LENGTH).check(name), game=game.id, gm=gm)

    def rule(draft: Draft) -> None:
        draft.add(campaign)
        draft.add(seat)
        draft.log("scene-began", "Scene 1", tone="heading")
        for sheet in opening_cast(game) if cast is None else cast:
            game.add_character(draft, sheet)
        if cast is None:
            draft.log("scene-described", game.about.opening)
            for prepared in (*game.adventure.scenes, *game.adventure.handouts):
                draft.add(prepared.model_copy(deep=True))

    return run(state, seat, "", {"kind": "found"}, rule, GivenDice([]))


def join(state: State, id: Id, name: object, role: Guest = "player") -> Record:
    seat = Seat(id=id, name=Text("name", "Your name", most=NAME_LENGTH).check(name), role=role)
    view = View(state, seat)
    if 1 + len(view.players()) + len(view.screens()) >= MOST_SEATS:
        raise Refusal("table-full", f"This table is full: it has {MOST_SEATS} seats.")

    def rule(draft: Draft) -> None:
        draft.add(seat)
        draft.log("seat-joined", f"{seat.name} joins the table.", tone="note")

    return run(state, seat, "", {"kind": "join"}, rule, GivenDice([]))
