"""Traces that a secret could leave, each too rare for a short evening of random play to be sure of meeting it."""

import pytest

from tablewright.engine import execution
from tests.support.scenes import Scene, role


def table(**ape):
    return Scene("sotc", role("Jet", "Ann"), role("Sal", "Bo", fate_points=0), role("Ape", **ape))


def test_a_hidden_character_goes_shopping_unseen():
    scene = table(shown="nothing", skills={"resources": 5})
    before = scene.known_to("Ann")
    scene.do("GM", "sotc.buy", character="Ape", goods="decent clothes")
    assert "Ape" in scene.log("GM")[-1]
    assert scene.known_to("Ann") == before


def test_the_turn_does_not_wait_for_a_hidden_characters_roll():
    scene = table(shown="nothing", automatic=False, fate_points=1)
    scene.do("GM", "start-conflict", combatants=["Jet"])
    scene.do("GM", "sotc.roll", "0000", character="Ape", skill="guns", difficulty=1)
    scene.do("Ann", "end-turn", character="Jet")
    assert (bool(scene.asked()), scene.up()) == (True, ["Jet"])


def test_an_opponent_pauses_over_a_roll_however_near_its_secret_difficulty_is():
    def play(difficulty):
        scene = table(fate_points=1)
        scene.do("GM", "sotc.roll", character="Ape", skill="guns", difficulty="ask")
        scene.do("GM", "answer", "0000", choice="set", difficulty=difficulty, secret=True)
        return scene.known_to("Ann")

    assert play(-1) == play(1) == play(6)


def test_what_a_private_roll_declares_is_private():
    scene = table()
    before = scene.known_to("Ann")
    scene.do("Bo", "sotc.task", character="Sal", task="declare", skill="academics", name="A False Wall", audience="gm")
    scene.do("GM", "answer", "++++", choice="set", difficulty=0)
    assert "A False Wall" in scene.log("Bo")[-1]
    assert scene.known_to("Ann") == before


@pytest.mark.parametrize(
    ("shown", "audience", "warned"), [("sheet", "gm", True), ("name", "gm", False), ("sheet", "all", False)]
)
def test_a_private_roll_says_beforehand_that_an_open_sheet_will_show_its_cost(shown, audience, warned):
    scene = table(shown=shown)
    roll = {"kind": "sotc.roll", "character": scene.sheet("Ape").id, "skill": "guns", "audience": audience}
    assert ("Ape's sheet is open" in execution.preview(scene.view(), roll).note) == warned
