"""A command is checked against only the pick that it names. That must admit just what the whole list would."""

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution, founding
from tablewright.engine.fields import Choice, Pick, Sifted, describe
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.state import State
from tablewright.errors import Refusal
from tests.support.random_play import RandomPlayer


def colours(asked):
    def make(only):
        asked.append(only)
        return [Pick(name, name) for name in ("red", "green") if only in (None, name)]

    return Choice("colour", "Colour", Sifted(make))


def test_a_legal_value_never_has_the_whole_list_made():
    asked = []
    assert colours(asked).check("green") == "green"
    assert asked == ["green"]


def test_a_wrong_value_is_refused_with_a_hint_from_the_whole_list():
    with pytest.raises(Refusal, match=r"“gren” is not on offer.*green"):
        colours([]).check("gren")


def sifted_in(fields):
    """Below a long list, only its first pick is followed."""
    for choice in (field for field in fields if isinstance(field, Choice)):
        if isinstance(choice.picks, Sifted):
            yield choice.picks
        for pick in choice.picks[:1]:
            yield from sifted_in(pick.fields)


def shown(pick):
    return pick.label, [describe(field) for field in pick.fields]


def assert_sifting_agrees(view):
    """Every list is asked for the values of every other too. Returns how many lists there are."""
    lists = [picks for offer in execution.offers(view) for picks in sifted_in(offer.fields)]
    values = {pick.value for picks in lists for pick in picks} | {"nothing", "new:nothing", "a/b"}
    for picks in lists:
        listed = {pick.value: pick.label for pick in picks}
        for value in values:
            assert all(pick.label == listed.get(value) for pick in picks.likely(value) if pick.value == value)
        last = picks[len(picks) - 1]
        assert shown(Choice("any", "Any", picks).pick(last.value)) == shown(last)
    return len(lists)


@pytest.mark.parametrize("game", game_ids())
def test_sifting_finds_nothing_that_is_not_listed(game):
    state, player, dice = State(load_game(game), "salt"), RandomPlayer(1), SeededDice(1)
    state.apply(founding.found(state, "gm", "Sifting"))
    assert assert_sifting_agrees(state.view("gm")) > 0
    for step in range(60):
        seat, _, command = player.next_command(state)
        state.apply(execution.execute(state, state.view(seat).seat, {"id": str(step), **command}, dice))
    assert_sifting_agrees(state.view("gm"))
