"""Rolls against the ladder, and the fate points that follow them."""

from fractions import Fraction
from itertools import product

import pytest

from tablewright.engine.game import load_game
from tablewright.games.spirit_of_the_century.ladder import rated
from tests.support.scenes import Scene, parts, role


def scene_with(fate_points=0, **options):
    jet = role("Jet", "Ann", skills={"pilot": 3}, fate_points=fate_points, aspects=["Ace", "Lucky"])
    return Scene("sotc", jet, **options)


def roll(scene, faces, skill="pilot", difficulty=2, **keys):
    return scene.do("Ann", "sotc.roll", faces, character="Jet", skill=skill, difficulty=difficulty, **keys)


@pytest.mark.rule("SC-01")
def test_the_ladder_names_each_rung_and_leaves_the_rest_as_numbers():
    catalogue = load_game("sotc").catalogue
    rungs = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    assert [rated(catalogue, value).split()[0] for value in range(-3, 10)] == ["−3", *rungs.split(), "+9"]

    (entry,) = roll(scene_with(), "0 0 0 0", difficulty="Superb")
    assert entry.text == "Jet rolls Pilot against Superb (+5): Good (+3), a failure."


@pytest.mark.rule("SC-02")
@pytest.mark.parametrize(("faces", "worth"), [("- + - -", -2), ("+ 0 0 0", 1), ("0 + 0 -", 0)])
def test_four_dice_are_added_up(faces, worth):
    (entry,) = roll(scene_with(), faces)
    assert parts(entry.sums[0]) == {"4dF": worth, "Pilot": 3}


@pytest.mark.rule("SC-03")
@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ("- - 0 0", "a failure"),
        ("- 0 0 0", "a success with 0 shifts"),
        ("0 0 0 0", "a success with 1 shift"),
        ("+ 0 0 0", "a success with 2 shifts"),
    ],
)
def test_meeting_the_difficulty_succeeds_and_each_point_more_is_a_shift(faces, result):
    (entry,) = roll(scene_with(), faces)
    assert entry.text.endswith(f", {result}.")


@pytest.mark.rule("SC-03")
def test_a_skill_that_is_not_on_the_sheet_is_mediocre():
    (entry,) = roll(scene_with(), "+ 0 0 0", skill="burglary", modifier=-1)
    assert parts(entry.sums[0]) == {"4dF": 1, "Burglary": 0, "Circumstances": -1}


@pytest.mark.parametrize("difficulty", range(-2, 9))
def test_the_chance_shown_is_that_of_counting_every_throw(difficulty):
    def counted(bonus):
        return Fraction(sum(sum(faces) + bonus >= difficulty for faces in product((-1, 0, 1), repeat=4)), 81)

    preview = scene_with(1).preview("Ann", "sotc.roll", character="Jet", skill="pilot", difficulty=difficulty)
    assert preview.chances == {"to succeed": counted(3), "with +2 from an aspect": counted(5)}


@pytest.mark.rule("SC-16")
def test_each_aspect_gives_two_for_a_fate_point_once_a_roll():
    scene = scene_with(5)
    roll(scene, "- - - -")
    scene.answer("Ann", "invoke", aspect="Ace")
    with scene.refused("illegal-value"):
        scene.answer("Ann", "reroll", aspect="Ace")
    scene.answer("Ann", "invoke", aspect="Lucky")
    (entry,) = scene.answer("Ann", "pass")

    assert parts(entry.sums[0]) == {"4dF": -4, "Pilot": 3, "Ace": 2, "Lucky": 2}
    assert scene.sheet("Jet").fate_points == 3


@pytest.mark.rule("SC-16")
def test_a_reroll_replaces_all_four_dice_even_with_worse_and_keeps_bonuses():
    scene = scene_with(2)
    roll(scene, "+ 0 0 0")
    scene.answer("Ann", "invoke", aspect="Ace")
    *_, entry = scene.answer("Ann", "reroll", "- - 0 0", aspect="Lucky")

    assert parts(entry.sums[0]) == {"4dF": -2, "Pilot": 3, "Ace": 2}
    assert scene.sheet("Jet").fate_points == 0


@pytest.mark.rule("SC-15")
def test_a_fate_point_buys_one_with_no_aspect():
    scene = scene_with(1)
    roll(scene, "- - 0 0")
    *_, entry = scene.answer("Ann", "bonus")
    assert entry.text.endswith("a success with 0 shifts.")


@pytest.mark.rule("SC-15")
def test_the_flat_bonus_can_be_switched_off():
    scene = scene_with(1, switches={"flat-bonus": False})
    roll(scene, "- - 0 0")
    assert scene.asked() == {"Jet": ["pass", "invoke", "reroll"]}
