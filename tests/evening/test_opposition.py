"""The table takes the opposition's turns when the GM hands a round over."""

import pytest

from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.procedures import PASS
from tablewright.engine.prompts import exchanges
from tablewright.engine.turns import conflict_in
from tablewright.table.script import Script


def ten_against_four(game):
    script, catalogue = Script(game, "Test", seed=3, cast=[]), load_game(game).catalogue
    ann = script.join("Ann")
    for hero in catalogue[ReadyMade]:
        script.play("GM", {"kind": "add-character", "ready_made": hero})
    for figure in script.view(ann).figures():
        script.play("Ann", {"kind": "take-character", "character": figure.id})
    script.play("GM", {"kind": "add-character", "ready_made": next(iter(catalogue[Opponent])), "count": 10})
    script.play("GM", {"kind": "start-conflict"})
    return script


def answer_one(script):
    """Whoever is asked passes if they can. Returns their seat's name, or nothing if no question is open."""
    view = script.view(script.gm)
    for prompt in (prompt for exchange in exchanges(view) for prompt in exchange.prompts):
        seat = "Ann" if prompt.character and view.figure(prompt.character).seat else "GM"
        legal = [choice for choice, option in prompt.question.options.items() if not option.why_not]
        choice = PASS if PASS in legal else legal[0]
        blanks = prompt.question.options[choice].fields
        words = {each.name: each.default or "Hurt" for each in blanks if each.type == "text"}
        script.play(seat, {"kind": "answer", "prompt": prompt.id, "choice": choice, **words})
        return seat
    return ""


@pytest.mark.parametrize("game", game_ids())
def test_ten_opponents_take_their_turns_after_one_command(game):
    script = ten_against_four(game)
    while answer_one(script):
        pass
    opponents = {each.id: each.name for each in script.view(script.gm).figures() if each.side == "opposition"}
    told_before = len(script.log(script.gm))
    script.play("GM", {"kind": "play-opposition"})
    while conflict_in(view := script.view(script.gm)).round == 1:
        if not answer_one(script):
            up = conflict_in(view).up(view)
            if all(figure.out for figure in view.figures() if figure.side == "party"):
                break
            assert not opponents.keys() & up
            script.play("Ann", {"kind": "end-turn", "character": up[0]})
    told = [entry for entry in script.log(script.gm)[told_before:] if entry["sums"]]
    assert sum(any(f"{name} " in entry["text"] for entry in told) for name in opponents.values()) >= 4


def test_the_next_round_is_the_gms_again_and_so_is_an_opponent_who_is_not_automatic():
    script = ten_against_four("sotc")
    boss = script.view(script.gm).figures()[-1].id
    script.play("GM", {"kind": "manage-character", "character": boss, "automatic": False})
    script.play("GM", {"kind": "play-opposition"})
    by_hand = []
    while len(by_hand) < 2:
        if not answer_one(script):
            conflict = conflict_in(view := script.view(script.gm))
            actor = view.figure(conflict.up(view)[0])
            by_hand += [(conflict.round, actor.id == boss)] if actor.side == "opposition" else []
            script.play("GM", {"kind": "end-turn", "character": actor.id})
    assert by_hand == [(1, True), (2, False)]
