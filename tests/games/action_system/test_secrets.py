"""Closed sheets, and rolls for the GM's eyes."""

import pytest

from tests.games.action_system.fighters import attack, duel, fighter, foresee, roll
from tests.support.scenes import Scene


@pytest.mark.parametrize(
    "secrets",
    [
        {"REF": 6, "skills": {"unarmed-combat": 1}},
        {"HLT": 9, "WIL": 7, "armor": ["vest-iia"]},
        {"action_points": 3, "weapons": ["knife"], "lethal": 4},
    ],
)
def test_a_closed_sheet_tells_the_players_nothing(secrets):
    def fight(**thug):
        scene = duel({"action_points": 2, "INT": 9}, {"shown": "name", "automatic": True, **thug})
        seen = [scene.known_to("Ann"), foresee(scene)]
        for step in (
            lambda: scene.do("GM", "start-conflict", "6 1"),
            lambda: attack(scene, "4 4 4"),
            lambda: scene.answer("Ann", "pass", "3 3"),
            lambda: scene.answer("Ann", "spend"),
            lambda: scene.answer("Ann", "pass"),
        ):
            step()
            seen.append(scene.known_to("Ann"))
        return seen

    assert fight(**secrets) == fight()


def test_against_a_closed_sheet_points_are_spent_before_the_hit_is_known():
    def window(reflexes):
        scene = duel({"action_points": 1}, {"shown": "name", "REF": reflexes})
        attack(scene, "4 4 4")
        assert scene.asked() == {"Kit": ["pass", "spend"]}
        return scene.known_to("Ann")

    assert window(1) == window(10)


def test_the_leader_of_a_side_with_a_closed_sheet_is_not_given_away():
    def order(presence):
        scene = Scene("action", fighter("Kit", "Ann"), fighter("Thug"), fighter("Boss", shown="name", PRE=presence))
        scene.do("GM", "start-conflict", "6 1")
        return scene.known_to("Ann")

    assert order(2) == order(9)


def test_the_gm_is_told_what_the_players_are_not():
    scene = duel(thug={"shown": "name", "automatic": True})
    attack(scene, "4 4 4  5 5")
    assert scene.log("Ann")[-1] == "Thug is hit for 12 blunt stunning."
    assert scene.log()[-1] == "Thug takes 7 stunning damage: 18 of 25 LIF left."


def test_a_roll_for_the_gm_is_kept_from_the_other_players():
    scene = Scene("action", fighter("Kit", "Ann", action_points=1), fighter("Lou", "Bo"))
    before = scene.known_to("Bo")
    roll(scene, "3 3 3", audience="gm")
    assert scene.known_to("Bo") == before
    scene.answer("Ann", "pass")
    assert scene.known_to("Bo") == before
    assert "a failure" in scene.log("Ann")[-1]
