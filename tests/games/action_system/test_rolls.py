"""Rolls against a difficulty, and the Action Points that follow them."""

from fractions import Fraction
from itertools import product

import pytest

from tablewright.dice.sources import GivenDice
from tablewright.engine.game import core_rolls
from tests.games.action_system.fighters import duel, end_turns, roll
from tests.support.scenes import parts

THROWS = list(product(range(1, 7), repeat=3))


def counted_out(bonus, target):
    return Fraction(sum(sum(faces) + bonus >= target or faces == (6, 6, 6) for faces in THROWS), 216)


@pytest.mark.rule("AS-27", "AS-32")
@pytest.mark.parametrize(
    ("faces", "result"),
    [
        ("4 4 5", "success, effect number 1"),
        ("4 4 4", "success, effect number 0"),
        ("4 4 2", "failure, effect number −2"),
    ],
)
def test_reaching_the_target_number_succeeds(faces, result):
    (entry,) = roll(duel({"skills": {"axes": 4}}), faces, "axes", "Difficult")
    assert entry.text == f"Kit rolls Axes against Difficult (21): a {result}."


@pytest.mark.rule("AS-32")
def test_any_number_can_be_the_target():
    (entry,) = roll(duel(), "4 4 4", difficulty="other", target_number=14)
    assert (entry.sums[0].value, entry.text) == (19, "Kit rolls Climbing against 14: a success, effect number 5.")


@pytest.mark.rule("AS-27")
def test_three_ones_are_no_fumble():
    (entry,) = roll(duel(), "1 1 1", difficulty=12, modifier=2)
    assert parts(entry.sums[0]) == {"3d6": 3, "STR": 5, "Climbing": 2, "Circumstances": 2}
    assert "a success" in entry.text


@pytest.mark.rule("AS-28")
def test_the_attribute_is_chosen_for_each_roll():
    scene = duel({"REF": 7, "HLT": 3})
    assert parts(roll(scene, "3 3 3", "driving")[0].sums[0]) == {"3d6": 9, "REF": 7, "Driving": 2}
    assert parts(roll(scene, "3 3 3", "driving", attribute="hlt")[0].sums[0]) == {"3d6": 9, "HLT": 3, "Driving": 2}


@pytest.mark.rule("AS-29")
def test_an_attribute_roll_counts_the_attribute_twice():
    scene = duel({"REF": 4})
    (entry,) = scene.do("Ann", "action.roll-attribute", "4 4 5", character="Kit", attribute="ref", difficulty=21)
    assert parts(entry.sums[0]) == {"3d6": 13, "REF × 2": 8}
    assert entry.text == "Kit rolls Reflexes against Difficult (21): a success, effect number 0."


@pytest.mark.rule("AS-30")
def test_the_untrained_have_their_attribute_once():
    (entry,) = roll(duel(), "3 3 3", "piloting")
    assert parts(entry.sums[0]) == {"3d6": 9, "REF": 5, "Piloting": 0}


@pytest.mark.rule("AS-31")
def test_three_sixes_reach_any_target():
    scene = duel()
    assert roll(scene, "6 6 6", difficulty=30)[0].text.endswith("a success on three sixes, effect number 0.")
    assert roll(scene, "6 6 5", difficulty=30)[0].text.endswith("a failure, effect number −6.")


@pytest.mark.rule("AS-31")
@pytest.mark.parametrize(
    ("bonus", "target", "note"),
    [(8, 12, "must show 4 "), (9, 12, "cannot fail"), (7, 24, "must show 17 "), (7, 30, "Only three sixes")],
)
def test_the_player_is_told_what_the_dice_must_show(bonus, target, note):
    keys = {"character": "Kit", "skill": "climbing", "difficulty": target, "modifier": bonus - 7}
    assert note in duel().preview("Ann", "action.roll", **keys).note


@pytest.mark.parametrize("target", range(15, 31, 3))
def test_the_odds_are_exact(target):
    preview = duel({"action_points": 1}).preview(
        "Ann", "action.roll", character="Kit", skill="climbing", difficulty=target
    )
    assert preview.chances == {"to succeed": counted_out(7, target), "with an Action Point": counted_out(12, target)}


@pytest.mark.parametrize(("bonus", "target"), [(9, 21), (0, 30), (9, 12), (-2, 12)])
def test_the_core_roll_agrees_with_its_odds(bonus, target):
    (_, core), values = core_rolls()["action"], {"bonus": bonus, "difficulty": target, "method": "3d6"}
    results = [core.resolve(values, GivenDice(faces)) for faces in THROWS]
    assert [(each.total.value, each.margin) for each in results] == [
        (sum(faces) + bonus, sum(faces) + bonus - target) for faces in THROWS
    ]
    wins = Fraction(sum(each.outcome == "success" for each in results), 216)
    assert wins == counted_out(bonus, target)
    assert core.chances(values) == {"success": wins, "failure": 1 - wins}


@pytest.mark.rule("AS-50", "AS-51")
def test_a_point_spent_after_the_dice_adds_five():
    scene = duel({"REF": 7, "skills": {"throwing": 3}, "action_points": 2})
    assert roll(scene, "5 5 4", "throwing", 27) == []
    _, entry = scene.answer("Ann", "spend")
    assert (entry.sums[0].value, scene.sheet("Kit").action_points) == (31, 1)
    assert entry.text.endswith("a success, effect number 4.")


@pytest.mark.rule("AS-50")
def test_the_failure_can_be_kept_and_the_point_with_it():
    scene = duel({"action_points": 1})
    roll(scene, "3 3 3")
    assert "a failure" in scene.answer("Ann", "pass")[0].text
    assert scene.sheet("Kit").action_points == 1


@pytest.mark.rule("AS-51")
@pytest.mark.parametrize(("points", "faces"), [(0, "3 3 3"), (1, "4 4 4"), (1, "1 1 1")])
def test_nobody_is_asked_when_no_point_could_turn_a_failure(points, faces):
    scene = duel({"action_points": points})
    roll(scene, faces)
    assert scene.asked() == {}


@pytest.mark.rule("AS-50", "AS-51")
def test_no_more_than_three_go_on_one_roll():
    scene = duel({"action_points": 5}, action_points_on_any_roll=True)
    roll(scene, "4 4 4")
    *_, entries = (scene.answer("Ann", "spend") for _ in range(3))
    assert (entries[-1].sums[0].value, scene.sheet("Kit").action_points, scene.asked()) == (34, 2, {})


@pytest.mark.rule("AS-50")
def test_no_more_than_three_go_in_one_turn():
    scene = duel({"action_points": 5})
    scene.do("GM", "start-conflict", "6 1")
    for _ in range(3):
        roll(scene, "3 3 3")
        scene.answer("Ann", "spend")
    roll(scene, "3 3 3")
    assert scene.asked() == {}
    end_turns(scene, "Kit", "Thug", then="6 1")
    roll(scene, "3 3 3")
    assert scene.asked() == {"Kit": ["pass", "spend"]}


@pytest.mark.rule("AS-50")
def test_the_gm_refuses_a_point_by_undoing_it():
    scene = duel({"action_points": 1})
    roll(scene, "3 3 3")
    scene.answer("Ann", "spend")
    scene.do("GM", "undo")
    assert (scene.sheet("Kit").action_points, scene.asked()) == (1, {"Kit": ["pass", "spend"]})


@pytest.mark.rule("AS-49")
def test_only_the_gm_awards_points():
    scene = duel()
    with scene.refused("forbidden"):
        scene.do("Ann", "action.award", character="Kit")
    scene.do("GM", "action.award", character="Kit")
    assert (scene.sheet("Kit").action_points, scene.log("Ann")[-1]) == (1, "Kit earns an Action Point, and now has 1.")


def test_the_gm_can_correct_an_open_roll():
    scene = duel({"action_points": 1})
    roll(scene, "3 3 3")
    scene.do("GM", "correct", entity="Kit rolls Climbing against Challenging (18)", value="against", to=15)
    assert scene.answer("Ann", "pass")[0].text == "Kit rolls Climbing against Tricky (15): a success, effect number 1."
