"""Game nights, and improving a character who is in play."""

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    duel,
    gm_does,
    has,
    kit_does,
    roll,
    thug_does,
)

rule = pytest.mark.rule


def cost(scene, kind, **keys):
    before = scene.sheet("Kit").experience
    kit_does(scene, kind, **keys)
    return before - scene.sheet("Kit").experience


def veteran(sheet=None, **switches):
    return duel({"experience": 99, **(sheet or {})}, **switches)


@rule("AS-49")
@pytest.mark.parametrize(
    ("carried", "trait", "starts_with"),
    [(0, {}, 1), (2, {}, 3), (7, {}, 3), (7, has("lucky", 2), 4), (0, has("lucky", 3), 3)],
)
def test_a_game_night_brings_a_point_up_to_three_and_luck_on_top(carried, trait, starts_with):
    scene = duel({"action_points": carried, **trait})
    gm_does(scene, "game-night")
    assert (scene.sheet("Kit").action_points, scene.sheet("Thug").action_points) == (starts_with, 0)


@rule("AS-93")
@pytest.mark.parametrize(
    ("keys", "earned"),
    [
        ({"ending": "failure"}, 0),
        ({"length": "long"}, 3),
        ({"length": "very-long", "ending": "setback", "deeds": ["risk", "major-plot"]}, 6),
    ],
)
def test_the_checklist_adds_up_an_award(keys, earned):
    scene = duel()
    gm_does(scene, "award-experience", **keys)
    assert scene.sheet("Kit").experience == earned


@rule("AS-93")
def test_an_action_point_costs_ten_with_leave_and_cashes_in_for_one():
    scene = veteran()
    with against_the_rules(scene, "needs the GM's leave"):
        kit_does(scene, "trade-points", trade="buy")
    kit_does(scene, "trade-points", trade="buy", anyway=True)
    scene.answer("GM", "allow")
    assert (scene.sheet("Kit").experience, scene.sheet("Kit").action_points) == (89, 1)
    assert (cost(scene, "trade-points", trade="cash"), scene.sheet("Kit").action_points) == (-1, 0)


@rule("AS-94")
@pytest.mark.parametrize(
    ("sheet", "kind", "keys", "price"),
    [
        ({"STR": 3}, "buy-attribute", {"attribute": "str", "levels": 4}, 20),
        ({"STR": 3}, "buy-attribute", {"attribute": "str", "levels": 5}, 45),
        ({"groups": {"covert": 1}}, "buy-group", {"group": "covert", "levels": 2}, 10),
        ({"groups": {"covert": 3}}, "buy-skill", {"skill": "stealth", "levels": 1}, 3),
        ({}, "buy-skill", {"skill": "swords", "levels": 3}, 6),
        ({}, "buy-specialty", {"skill": "awareness", "name": "Sight", "levels": 4}, 3),
        ({}, "buy-derived", {"attribute": "lif", "levels": 2}, 4),
        ({}, "take-trait", {"trait": "famous", "tier": 2}, 5),
        ({}, "take-trait", {"trait": "honest", "tier": 3}, 0),
        (has("fast-learner", affects="group:melee-weapons"), "buy-skill", {"skill": "swords", "levels": 3}, 4),
        (has("fast-learner", affects="group:covert"), "buy-skill", {"skill": "swords", "levels": 3}, 6),
        (has("slow-learner"), "buy-skill", {"skill": "swords", "levels": 3}, 12),
    ],
)
def test_what_each_improvement_costs(sheet, kind, keys, price):
    assert cost(veteran(sheet), kind, **keys) == price


@rule("AS-94")
@pytest.mark.parametrize(
    ("sheet", "kind", "keys", "price"),
    [
        (has("famous"), "take-trait", {"trait": "famous", "tier": 3}, 8),
        (has("honest", 2), "drop-trait", {"trait": "Honest"}, 5),
    ],
)
def test_raising_an_advantage_or_buying_off_a_disadvantage_needs_leave(sheet, kind, keys, price):
    scene = veteran(sheet)
    kit_does(scene, kind, anyway=True, **keys)
    scene.answer("GM", "allow")
    assert scene.sheet("Kit").experience == 99 - price


@rule("AS-94")
def test_experience_runs_out_and_nothing_is_sold_back():
    scene = duel({"experience": 29})
    with against_the_rules(scene, "costs 30 EP, and Kit has 29"):
        kit_does(scene, "buy-attribute", attribute="str", levels=6)
    with against_the_rules(scene, "cannot be sold back"):
        kit_does(scene, "buy-attribute", attribute="str", levels=4)


@rule("AS-13")
def test_with_the_switch_an_innate_trait_is_for_new_characters_only():
    assert cost(veteran(), "take-trait", trait="tall") == 2
    scene = veteran(innate_traits=True)
    assert cost(scene, "take-trait", trait="famous") == 2
    with against_the_rules(scene, "Tall is innate"):
        kit_does(scene, "take-trait", trait="tall")


@rule("AS-94")
def test_with_the_switch_only_a_skill_that_was_used_tonight_improves():
    scene = veteran(used_skills_only=True)
    roll(scene, "1 1 1", "swords")
    assert cost(scene, "buy-skill", skill="swords", levels=1) == 1
    gm_does(scene, "game-night")
    with against_the_rules(scene, "Swords was not used tonight"):
        kit_does(scene, "buy-skill", skill="swords", levels=2)


@rule("AS-94")
def test_with_the_switch_training_stops_at_the_starting_cap():
    scene = veteran({"skills": {"swords": 7}}, training_cap=True)
    assert cost(scene, "buy-skill", skill="swords", levels=8) == 8
    with against_the_rules(scene, "Training stops at 8"):
        kit_does(scene, "buy-skill", skill="swords", levels=9)
    roll(scene, "1 1 1", "swords")
    assert cost(scene, "buy-skill", skill="swords", levels=9) == 9


@rule("AS-48")
def test_a_pupil_is_brought_to_the_mean_of_instruction_and_the_subject():
    scene = duel({"experience": 99}, {"skills": {"instruction": 2, "swords": 6}}, used_skills_only=True)
    assert thug_does(scene, "teach", pupil="Kit", skill="swords")[0].text.endswith("as far as 5.")
    assert cost(scene, "buy-skill", skill="swords", levels=5) == 15
    with against_the_rules(scene, "taught only as far as 5"):
        kit_does(scene, "buy-skill", skill="swords", levels=6)
