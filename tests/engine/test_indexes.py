"""An index finds what reading everything would, and a large cast offstage is left unread."""

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.game import game_ids
from tablewright.engine.state import State
from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.belongings import Belonging, Restless
from tablewright.table.memory import Sitting
from tests.support.random_play import RandomPlayer


def check(view):
    assert view.in_sight() == [each for each in view.figures() if not view.hidden(each.id)]
    assert view.where(Character, "seat", None) == [each for each in view.all(Character) if each.seat is None]
    owners = [None, *(each.id for each in view.figures()[::2])]
    assert view.where(Belonging, "owner", *owners) == [each for each in view.all(Belonging) if each.owner in owners]


def test_indexes_keep_up_with_random_play():
    table, player = Sitting("sotc", "Test", seed=1), RandomPlayer(1)
    seats = table.gm, table.join("Ann")
    for number in range(80):
        seat, _, command = player.next_command(table.state)
        table.send(seat, {"id": str(number), **command})
        for seat in seats:
            check(table.view(seat))


def test_a_draft_finds_what_it_has_added_moved_and_removed():
    table = Sitting("sotc", "Test", seed=1)
    draft = Draft(table.state, table.view(table.gm).seat, "a", SeededDice(0))
    first, second, third = (figure.id for figure in draft.view.figures()[:3])
    check(draft.view)
    draft.add(Aspect(name="New", owner=first))
    draft.remove(draft.view.where(Aspect, "owner", first)[0].id)
    draft.get(Aspect, draft.view.where(Aspect, "owner", second)[0].id).owner = first
    draft.get(Aspect, draft.view.where(Aspect, "owner", third)[0].id).owner = second
    draft.get(Character, first).shown = "nothing"
    check(draft.view)


def test_a_field_that_an_earlier_release_did_not_store_is_found_under_its_default():
    state = Sitting("sotc", "Test", seed=1).state
    older = [{key: value for key, value in each.items() if key != "shown"} for each in state.stored.values()]
    view = State(state.game, "", entities=older).view("gm")
    assert view.in_sight() == view.figures() != []


def test_a_belonging_with_a_hook_is_one_that_is_told():
    kinds = Sitting("sotc", "Test", seed=1).state.game.entity_kinds.values()
    hooks = ("on_exchange", "on_turn", "on_clock")
    hooked = [each for each in kinds if issubclass(each, Belonging) and any(hasattr(each, hook) for hook in hooks)]
    assert hooked == [each for each in kinds if issubclass(each, Restless)]


@pytest.mark.parametrize("game", game_ids())
def test_rolls_and_attacks_do_not_read_those_who_are_offstage(game, monkeypatch):
    table = Sitting(game, "Test", seed=1)
    before = set(table.state.stored)
    table.send(table.gm, {"id": "a", "kind": "add-random-character", "shown": "nothing"})
    offstage, read, peek = set(table.state.stored) - before, set(), table.state.peek
    view = table.view(table.gm)
    hero = view.in_sight()[0].id
    monkeypatch.setattr(table.state, "peek", lambda id: read.add(id) or peek(id))
    for kind in ("task" if game == "exploits" else "roll", "attack"):
        command = {"kind": f"{game}.{kind}", "character": hero}
        offer = view.game.command_kinds[command["kind"]].offer_for(view, command)
        table.send(table.gm, {"id": kind, **RandomPlayer(1).fill_in(offer, view)})
        table.send(table.gm, {"id": f"undo {kind}", "kind": "undo"})
    assert hero in read
    assert read & offstage == set()
