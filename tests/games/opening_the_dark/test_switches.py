"""Seeded random play under mixed switches, by characters who have something of everything."""

import random

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution, founding
from tablewright.engine.game import load_game
from tablewright.engine.state import State
from tablewright.web.page import Page
from tests.games.test_random_play import assert_nothing_is_stranded
from tests.support.random_play import RandomPlayer

GAME = load_game("dark")
GIFTED = {
    "powers": [{"path": path, "rank": 3} for path in GAME.catalogue.of_kind("power-paths")],
    "arts": {"faith": 5},
    "praxes": {"faith/healing": 5},
    "essence": 10,
    "essence_rank": 10,
    "essence_ways": list(GAME.catalogue.of_kind("essence-ways")),
    "weapons": ["carbine", "chain"],
    "xp": 40,
}


@pytest.mark.parametrize("seed", range(3))
def test_every_offer_is_accepted_and_every_desk_can_be_drawn(seed):
    state, dice, player, chance = State(GAME, "salt"), SeededDice(seed), RandomPlayer(seed), random.Random(seed)
    state.apply(founding.found(state, "gm", "Switches", [{**sheet, **GIFTED} for sheet in founding.opening_cast(GAME)]))
    state.apply(founding.join(state, "Ann", "Ann"))

    def send(seat, command):
        state.apply(execution.execute(state, state.view(seat).seat, {"id": str(state.position), **command}, dice))

    for switch in GAME.switches:
        send("gm", {"kind": "set-switch", "switch": switch, "on": chance.random() < 0.5})
    send("gm", {"kind": "add-character", "ready_made": "lifeguard"})
    for model in ("suv", "dirt-bike"):
        send("gm", {"kind": "dark.add-vehicle", "model": model})
    for step in range(200):
        seat, _, command = player.next_command(state)
        execution.preview(state.view(seat), command).describe()
        send(seat, command)
        assert_nothing_is_stranded(state)
        if step % 10 == 0:
            desk = f"{chance.choice(GAME.about.desks).id}:{command.get('character', '')}"
            assert "<b>bold</b>" not in Page(state.view(seat), wanted=desk).regions()["sheet"]
