"""Seeded random play with a random half of the switches, between characters loaded with random traits and gear."""

import random

import pytest

from tablewright.dice.sources import SeededDice
from tablewright.engine import execution, founding
from tablewright.engine.game import load_game
from tablewright.engine.state import State
from tablewright.web.page import Page
from tests.games.test_random_play import assert_nothing_is_stranded, draw_everything
from tests.support.random_play import RandomPlayer

STEPS = 150
DESKS = (
    "map:{}",
    "gm",
    "campaign",
    "actions:{}",
    *(f"build:{{}}:{step}" for step in ("traits", "skills:focus", "gear")),
)


def equipped_table(seed):
    chance, state, dice = random.Random(seed), State(load_game("action"), "salt"), SeededDice(seed)
    state.apply(founding.found(state, "gm", "Random play"))
    for name in ("Ann", "Bo"):
        state.apply(founding.join(state, name, name))

    def send(seat, command):
        record = execution.execute(state, state.view(seat).seat, {"id": str(state.position), **command}, dice)
        state.apply(record)
        return record

    for switch in chance.sample(sorted(state.game.switches.values(), key=str), len(state.game.switches) // 2):
        send("gm", {"kind": "set-switch", "switch": switch.id, "on": not switch.default})
    weapons = state.game.catalogue.of_kind("weapons")
    traits = [id for id, trait in state.game.catalogue.of_kind("traits").items() if trait.dials or trait.bonuses]
    for figure in state.view("gm").figures():
        arms = {*chance.sample(sorted(weapons), 3), chance.choice(["carbine-556", "fragmentation-grenade"])}
        for item in sorted(arms - {"punch", "kick", *state.peek(figure.id).weapons}):
            send("gm", {"kind": "action.equip", "character": figure.id, "item": item})
        for trait in chance.sample(traits, 4):
            subject = {"subject": "Tea"} if state.game.catalogue.of_kind("traits")[trait].asks else {}
            send("gm", {"kind": "action.take-trait", "character": figure.id, "trait": trait, "anyway": True, **subject})
    return state, send


@pytest.mark.parametrize("seed", range(4))
def test_every_offer_is_accepted_and_every_desk_can_be_drawn(seed):
    (state, send), player = equipped_table(seed), RandomPlayer(seed)
    for step in range(STEPS):
        seat, offer, command = player.next_command(state)
        execution.preview(state.view(seat), command).describe()
        form = Page(state.view(seat)).form(offer, command) if step % 5 == 0 else ""
        record = send(seat, command)
        assert_nothing_is_stranded(state)
        if form:
            draw_everything(state.view(seat), form, command, record)
            desk = DESKS[step // 5 % len(DESKS)].format(command.get("character", ""))
            assert "<b>bold</b>" not in Page(state.view(seat), wanted=desk).regions()["sheet"]
