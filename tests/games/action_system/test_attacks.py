"""Hitting, rolling with the blow, and the damage dice."""

from fractions import Fraction
from itertools import product

import pytest

from tests.games.action_system.fighters import attack, be_attacked, duel, end_turns, foresee
from tests.support.scenes import parts


def throws(count):
    return [sum(faces) for faces in product(range(1, 7), repeat=count)]


def share(count, test):
    return Fraction(sum(map(test, throws(count))), 6**count)


@pytest.mark.rule("AS-68")
def test_an_attack_that_reaches_def_hits():
    scene = duel()
    (miss,) = attack(scene, "3 3 3")
    assert miss.text == "Kit attacks Thug with a punch: a miss."
    (hit,) = attack(scene, "3 3 4")
    assert [parts(total) for total in hit.sums] == [
        {"3d6": 10, "REF": 5, "Unarmed Combat (Brawling)": 2},
        {"Base": 10, "REF": 5, "Unarmed Combat (Brawling)": 2},
    ]
    (taken,) = scene.answer("GM", "pass", "4 5")
    assert taken.text == "Thug takes 6 stunning damage: 19 of 25 LIF left."


@pytest.mark.rule("AS-31")
def test_three_sixes_hit_any_def():
    assert attack(duel(), "6 6 6", modifier=-20)[0].text.endswith("a hit on three sixes.")


@pytest.mark.rule("AS-68", "AS-90")
@pytest.mark.parametrize(
    ("strength", "weapon", "dice"),
    [
        (1, "punch", "1d3"),
        (3, "punch", "1d6+2"),
        (3, "kick", "2d6"),
        (10, "punch", "5d6"),
        (3, "chain", "3d6"),
        (4, "chain", "4d6"),
        (1, "chain", "1d6"),
        (4, "knife", "2d6"),
        (1, "knife", "0d6"),
        (8, "pistol-9mm", "4d6"),
        (1, "pistol-9mm", "4d6"),
    ],
)
def test_damage_dice_follow_strength(strength, weapon, dice):
    scene = duel({"STR": strength, "weapons": ["chain", "knife", "pistol-9mm"]})
    assert foresee(scene, weapon).note.startswith(f"A hit does {dice} ")


@pytest.mark.rule("AS-90")
def test_the_dice_for_strength_are_thrown_and_itemised():
    scene = duel({"STR": 4, "weapons": ["knife"]})
    attack(scene, "6 6 5", "knife")
    assert parts(scene.answer("GM", "pass", "3 4")[0].sums[0]) == {"2d6 (+1d6 for STR)": 7}


@pytest.mark.rule("AS-89", "AS-90")
def test_accuracy_and_a_lack_of_strength_count_against_the_roll():
    (entry,) = attack(duel({"STR": 1, "weapons": ["chain"], "skills": {"flexible-weapons": 5}}), "1 1 1", "chain")
    assert parts(entry.sums[0]) == {"3d6": 3, "REF": 5, "Flexible Weapons": 5, "Accuracy": -1, "Too heavy": -2}


@pytest.mark.rule("AS-89")
@pytest.mark.parametrize(("metres", "penalty"), [(1, 0), (3, 0), (6, -1), (20, -2), (40, -4)])
def test_the_range_modifier_only_cancels_distance(metres, penalty):
    assert foresee(duel({"weapons": ["pistol-9mm"]}), "pistol-9mm", distance=metres).sums[0].value == 5 + penalty


@pytest.mark.rule("AS-89")
def test_there_is_no_shooting_past_maximum_range():
    scene = duel({"weapons": ["pistol-9mm"]})
    with scene.refused("against-the-rules", "carries 50 m, not 51 m"):
        attack(scene, "", "pistol-9mm", distance=51)


@pytest.mark.rule("AS-57")
@pytest.mark.parametrize(
    ("weapon", "held", "keys", "expected"),
    [
        ("punch", [], {}, 20),
        ("knife", [], {}, 15),
        ("knife", ["knife"], {}, 18),
        ("punch", ["knife"], {}, 20),
        ("pistol-9mm", ["knife"], {}, 15),
        ("knife", ["pistol-9mm"], {}, 15),
        ("punch", [], {"unaware": True}, 10),
    ],
)
def test_def_counts_reflexes_and_a_suitable_skill_for_those_who_see_it_coming(weapon, held, keys, expected):
    thug = {"skills": {"unarmed-combat": 3, "knives": 3, "pistols": 6}, "weapons": held}
    assert foresee(duel({"weapons": ["knife", "pistol-9mm"]}, thug), weapon, **keys).sums[1].value == expected


def test_a_switch_keeps_skill_out_of_def():
    assert foresee(duel(skill_in_def=False)).sums[1].value == 15


def test_the_attacker_sees_exact_odds_of_hitting_and_of_getting_through():
    scene = duel({"weapons": ["pistol-9mm"], "action_points": 1}, {"armor": ["vest-iia"]})
    preview = foresee(scene, "pistol-9mm")
    assert preview.chances == {
        "to hit": share(3, lambda dice: dice + 5 >= 15),
        "with an Action Point": share(3, lambda dice: dice + 10 >= 15),
        "that a hit hurts": share(4, lambda dice: dice > 10),
        "that a hit stuns or drops them": share(4, lambda dice: dice - 10 > 13),
    }
    mean = sum(max(0, dice - 10) for dice in throws(4)) / 6**4
    assert preview.note.endswith(f"less 10 (Level IIA vest): 0 to 14 gets through, {mean:.1f} on average.")


def struck_first(kit=None, thug=None, weapon="punch"):
    """The Thug wins initiative, and hits with a 19."""
    scene = duel(kit, thug)
    scene.do("GM", "start-conflict", "1 6")
    be_attacked(scene, "4 4 4", weapon)
    return scene


@pytest.mark.rule("AS-61")
def test_beating_the_attack_halves_the_damage_before_armour_and_toughness():
    scene = struck_first({"skills": {"acrobatics": 4}, "armor": ["heavy-clothing"]}, {"STR": 7})
    assert scene.asked() == {"Kit": ["pass", "roll-with-it"]}
    rolled, taken, *_ = scene.answer("Ann", "roll-with-it", "4 4 3  5 5 5  1 6")
    assert parts(rolled.sums[0]) == {"3d6": 11, "REF": 5, "Acrobatics": 4}
    assert parts(taken.sums[1]) == {"Damage": 17, "Rolled with it": -9, "Heavy clothing": -2, "TGH": -5}
    assert scene.sheet("Kit").life == 24


@pytest.mark.rule("AS-61")
def test_a_tie_fails_but_the_action_is_gone_and_def_is_higher_until_the_next():
    scene = struck_first()
    rolled, taken, turn, _ = scene.answer("Ann", "roll-with-it", "4 4 4  5 5  1 6")
    assert (rolled.tone, taken.sums[1].value, turn.text) == ("bad", 7, "Turn 2")
    (miss,) = be_attacked(scene, "4 4 3")
    assert [total.value for total in miss.sums] == [18, 19]
    assert (scene.up(), scene.sheet("Kit").stance) == (["Kit"], "")


@pytest.mark.rule("AS-31")
def test_three_sixes_are_only_eighteen_in_a_contest():
    scene = duel()
    be_attacked(scene, "6 6 6")
    assert scene.answer("Ann", "roll-with-it", "6 6 6  1 1")[0].text.endswith("not enough to halve the damage.")


@pytest.mark.rule("AS-61")
def test_someone_who_has_acted_cannot_roll_with_the_blow():
    scene = duel()
    scene.do("GM", "start-conflict", "6 1")
    end_turns(scene, "Kit")
    be_attacked(scene, "4 4 4  5 5  6 1")
    assert scene.sheet("Kit").life == 18


@pytest.mark.rule("AS-61")
def test_nobody_rolls_with_a_bullet():
    scene = duel(thug={"weapons": ["revolver-32"]})
    be_attacked(scene, "4 4 4  2 3", "revolver-32")
    assert scene.sheet("Kit").lethal == 5


def test_nobody_is_asked_about_a_blow_that_cannot_hurt():
    scene = duel({"armor": ["vest-iia"]})
    assert be_attacked(scene, "4 4 4  6 6")[-1].text == "Kit is unharmed."


@pytest.mark.rule("AS-51")
def test_a_point_can_turn_a_miss_or_a_roll_with_the_blow():
    scene = duel({"action_points": 1}, {"action_points": 1})
    attack(scene, "2 2 2")
    assert scene.answer("Ann", "spend")[-1].text.endswith("a hit.")
    scene.answer("GM", "roll-with-it", "3 3 3")
    assert scene.answer("GM", "spend", "6 6")[-1].sums[1].value == 2


@pytest.mark.parametrize(("strength", "dice", "stance"), [(5, "1 1", ""), (12, "1 1 1  1 1 1 1 1 1", "rolling")])
def test_the_gms_characters_roll_with_a_blow_that_would_likely_stop_them(strength, dice, stance):
    scene = duel({"STR": strength}, {"automatic": True})
    attack(scene, f"4 4 4  {dice}")
    assert (scene.sheet("Thug").stance, scene.asked()) == (stance, {})


def test_every_die_of_an_attack_can_be_typed_in():
    scene = duel(thug={"automatic": True})
    scene.do("Ann", "set-preferences", own_dice=True)
    attack(scene, "")
    scene.answer("Ann", "faces", faces="4 4 4")
    with scene.refused("too-many-faces"):
        scene.answer("Ann", "faces", faces="4 4 4")
    (taken,) = scene.answer("Ann", "faces", faces="6 3")
    assert (taken.sums[0].by_hand, scene.sheet("Thug").life) == (True, 19)
