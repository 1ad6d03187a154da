"""Every command of every game, against the seats that have no right to it."""

import pytest

from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.game import all_games
from tablewright.errors import Refusal
from tablewright.table.memory import Sitting
from tests.support.random_play import RandomPlayer
from tests.support.twins import attempt

GAMES = [game.id for game in all_games()]
NEEDING_NO_CHARACTER = {
    *("say", "roll", "set-preferences", "take-character", "import-character", "dark.name-profession"),
    *(f"{game}.begin-character" for game in GAMES),
}


def open_to(view, subjects):
    return [
        offer
        for shape in view.game.command_kinds.values()
        for offer in shape.offers(view, subjects(shape))
        if not offer.why_not and offer.kind not in NEEDING_NO_CHARACTER
    ]


def seated(game):
    """Ann and Bo have a character each, and Cy has none."""
    table = Sitting(game, "Test", 0)
    party = [each.id for each in table.view("gm").all(Character) if each.side == "party"]
    seats = [table.join(name) for name in ("Ann", "Bo", "Cy")]
    for seat, character in zip(seats[:2], party, strict=False):
        table.send(seat, {"id": "take", "kind": "take-character", "character": character})
    return table, *seats


def test_a_command_is_the_gms_unless_it_says_otherwise():
    class Forgetful(Command):
        kind, verb = "forgetful", "Forget"

    table, ann, *_ = seated("sotc")
    assert Forgetful.offer_for(table.view("gm"), {}).verb == "Forget"
    with pytest.raises(Refusal, match="Only the GM"):
        Forgetful.offer_for(table.view(ann), {})


@pytest.mark.parametrize("game", GAMES)
def test_no_command_lets_a_player_act_for_anothers_character_or_on_anything_with_none(game):
    table, ann, _, cy = seated(game)
    gm = table.view("gm")
    others = [each.id for each in gm.all(Character) if each.seat != ann]
    assert open_to(table.view(cy), lambda shape: [*table.state.stored, ""]) == []
    assert open_to(table.view(ann), lambda shape: others if shape.about else []) == []
    assert open_to(table.view(ann), lambda shape: shape.subjects(table.view(ann)))


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_others_send_in_play_is_refused_from_an_onlooker(game):
    table, *_, cy = seated(game)
    player, refused = RandomPlayer(0), set()
    for step in range(80):
        seat, offer, command = player.next_command(table.state)
        if seat == cy or (command.get("seat") == cy):
            continue
        body = {**command, "id": str(step)}
        if offer.kind not in NEEDING_NO_CHARACTER:
            position = table.state.position
            with pytest.raises(Refusal):
                table.send(cy, body)
            assert table.state.position == position
            refused.add(offer.kind)
        attempt(table.send, seat, body)
    assert "answer" in refused
    assert len(refused) > 10
