"""Armour, Toughness, Life, and Action Points on damage."""

import pytest

from tests.games.action_system.fighters import attack, be_attacked, duel, end_turns, foresee, hurt, roll, wound
from tests.support.scenes import parts

LIF_19 = {"HLT": 3}
LIF_20 = {"HLT": 4, "WIL": 4, "STR": 6}


def marks(scene):
    kit = scene.sheet("Kit")
    return kit.stunning, kit.lethal, kit.out


@pytest.mark.rule("AS-74", "AS-91")
@pytest.mark.parametrize(
    ("kit", "amount", "type", "taken"),
    [
        ({"STR": 8, "WIL": 8}, 19, "blunt", 11),
        ({}, 5, "blunt", 0),
        ({"armor": ["vest-iia"]}, 16, "penetrating", 6),
        ({"armor": ["vest-iia"]}, 16, "blunt", 1),
        ({"armor": ["leather"]}, 16, "blunt", 8),
        ({"armor": ["leather"]}, 16, "penetrating", 10),
        ({"armor": ["leather", "vest-iia"]}, 16, "penetrating", 6),
        ({"armor": ["vest-iia"]}, 4, "penetrating", 0),
    ],
)
def test_armour_stops_any_damage_and_toughness_only_blunt(kit, amount, type, taken):
    scene = duel(kit)
    entry, *_ = hurt(scene, amount, type, "lethal")
    assert (entry.sums[1].value, scene.sheet("Kit").lethal) == (taken, taken)


@pytest.mark.rule("AS-91")
def test_a_vest_is_half_as_good_against_a_knife():
    scene = duel({"weapons": ["knife"]}, {"armor": ["vest-iia"]})
    attack(scene, "4 4 4", "knife")
    assert parts(scene.answer("GM", "pass", "4 4")[0].sums[1]) == {"Damage": 8, "Level IIA vest, halved": -5}


@pytest.mark.rule("AS-75", "AS-77")
def test_both_kinds_of_damage_together_knock_a_character_out():
    scene = duel(LIF_19)
    wound(scene, 11, "stunning")
    assert scene.sheet("Kit").life == 8
    assert wound(scene, 8)[-1].text == "Kit is unconscious."
    with scene.refused("out-of-action"):
        roll(scene, "")
    scene.do("GM", "correct", entity="Kit", value="stunning", to=10)
    assert scene.sheet("Kit").out is None


@pytest.mark.rule("AS-75")
def test_on_a_full_track_lethal_replaces_stunning_and_more_stunning_is_lost():
    scene = duel(LIF_20)
    wound(scene, 12, "stunning")
    wound(scene, 8)
    wound(scene, 5)
    assert marks(scene) == (7, 13, "unconscious")
    wound(scene, 40, "stunning")
    assert marks(scene) == (7, 13, "unconscious")


@pytest.mark.rule("AS-77")
@pytest.mark.parametrize(
    ("lethal", "out"), [(19, None), (20, "unconscious"), (21, "dying"), (29, "dying"), (30, "dead")]
)
def test_lethal_damage_past_zero_is_dying_and_ten_past_is_dead(lethal, out):
    scene = duel(LIF_20)
    wound(scene, lethal)
    assert scene.sheet("Kit").out == out


@pytest.mark.rule("AS-77")
def test_the_dying_lose_a_point_a_turn_unless_stabilised():
    scene = duel(LIF_20)
    scene.do("GM", "start-conflict", "1 6")
    wound(scene, 27)
    end_turns(scene, "Thug", then="1")
    scene.do("GM", "correct", entity="Kit", value="stable", to=True)
    end_turns(scene, "Thug", then="1")
    assert marks(scene) == (0, 28, "unconscious")
    wound(scene, 1)
    end_turns(scene, "Thug", then="1")
    assert "Kit dies." in scene.log("Ann")


@pytest.mark.rule("AS-76")
@pytest.mark.parametrize(
    ("kit", "amount", "stunned"), [(LIF_20, 17, 1), (LIF_20, 15, 0), (LIF_19, 15, 0), (LIF_19, 16, 1)]
)
def test_more_than_half_of_life_from_one_hit_stuns(kit, amount, stunned):
    scene = duel(kit)
    hurt(scene, amount)
    assert scene.sheet("Kit").stunned == stunned


@pytest.mark.rule("AS-76")
def test_the_stunned_have_no_reflexes_and_must_recover_before_attacking():
    scene = duel(thug={"skills": {"unarmed-combat": 4}})
    wound(scene, 14, "stunning", who="Thug")
    assert foresee(scene).sums[1].value == 10
    (entry,) = scene.do("GM", "action.roll", "3 3 3", character="Thug", skill="climbing")
    assert entry.sums[0].value == 9 + 2
    with scene.refused("stunned"):
        be_attacked(scene, "")
    scene.do("GM", "action.recover", character="Thug")
    assert foresee(scene).sums[1].value == 21


@pytest.mark.rule("AS-76")
def test_stunned_before_acting_loses_this_turn():
    scene = duel()
    scene.do("GM", "start-conflict", "1 6")
    wound(scene, 14)
    end_turns(scene, "Thug", then="6 1")
    assert (scene.up(), scene.sheet("Kit").stunned) == (["Kit"], 0)


@pytest.mark.rule("AS-76")
def test_stunned_after_acting_loses_the_next_turn():
    scene = duel()
    scene.do("GM", "start-conflict", "6 1")
    end_turns(scene, "Kit")
    wound(scene, 14)
    end_turns(scene, "Thug", then="6 1")
    assert (scene.up(), scene.sheet("Kit").stunned) == (["Thug"], 1)
    end_turns(scene, "Thug", then="6 1")
    assert (scene.up(), scene.sheet("Kit").stunned) == (["Kit"], 0)


@pytest.mark.rule("AS-53")
def test_a_point_takes_five_off_after_toughness_and_can_prevent_a_stun():
    scene = duel({"STR": 3, "WIL": 3, "action_points": 1})
    hurt(scene, 17)
    scene.answer("Ann", "spend")
    assert (scene.sheet("Kit").stunning, scene.sheet("Kit").stunned) == (9, 0)


@pytest.mark.rule("AS-53")
def test_points_take_damage_no_lower_than_nothing():
    scene = duel({"action_points": 3})
    wound(scene, 3)
    assert scene.answer("Ann", "spend")[-1].text == "Kit is unharmed."
    assert (scene.sheet("Kit").life, scene.sheet("Kit").action_points) == (25, 2)


@pytest.mark.rule("AS-53")
def test_a_point_adds_five_to_damage_dealt():
    scene = duel({"STR": 4, "action_points": 1}, {"automatic": True})
    attack(scene, "4 4 4  3 3")
    assert [total.value for total in scene.answer("Ann", "spend")[-1].sums] == [11, 6]


@pytest.mark.rule("AS-53")
def test_points_raise_damage_no_higher_than_double_the_most():
    scene = duel({"STR": 2, "action_points": 3}, {"automatic": True})
    attack(scene, "4 4 4  6")
    scene.answer("Ann", "spend")
    assert scene.answer("Ann", "spend")[-1].sums[0].value == 12
    assert scene.sheet("Kit").action_points == 1


@pytest.mark.rule("AS-50")
def test_an_attack_and_its_damage_share_three_points():
    scene = duel({"action_points": 5}, {"automatic": True})
    attack(scene, "1 1 1")
    scene.answer("Ann", "spend")
    scene.answer("Ann", "spend", "3 3")
    scene.answer("Ann", "spend")
    assert (scene.sheet("Kit").action_points, scene.asked()) == (2, {})


@pytest.mark.parametrize(("amount", "points_left"), [(24, 1), (27, 0), (30, 1)])
def test_the_gms_characters_spend_a_point_only_to_stay_on_their_feet(amount, points_left):
    scene = duel(thug={"automatic": True, "action_points": 1})
    wound(scene, amount, who="Thug")
    assert scene.sheet("Thug").action_points == points_left


def test_the_gm_can_correct_the_damage_of_an_open_hit():
    scene = duel({"action_points": 1})
    hurt(scene, 12)
    scene.do("GM", "correct", entity="Kit is hit for 12 blunt stunning", value="damage", to=8)
    scene.answer("Ann", "pass")
    assert scene.sheet("Kit").stunning == 3


@pytest.mark.rule("AS-81")
@pytest.mark.parametrize(("rest", "after"), [(True, (0, 8, None)), (False, (17, 8, "unconscious"))])
def test_stunning_damage_wears_off_between_scenes(rest, after):
    scene = duel(rest_between_scenes=rest)
    wound(scene, 8)
    wound(scene, 20, "stunning")
    scene.do("GM", "end-scene")
    assert marks(scene) == after
