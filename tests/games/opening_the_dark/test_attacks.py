"""Attacks, defences, soak and wounds. Outside a fight, no roll pays for multiple actions."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.support.scenes import Scene, parts, role

SKILLS = {"unarmed-combat": 1, "melee-weapons": 1, "firearms": 1, "dodge": 1}


def duel(jo=None, switches=None, **thug):
    """Both have 2 dice for everything, unless told otherwise."""
    arms = {"weapons": ["knife", "pistol-9mm", "revolver-22", "shotgun-12", "compound-bow"], "skills": SKILLS}
    roles = role("Jo", "Ann", **arms | (jo or {})), role("Thug", **{"skills": SKILLS} | thug)
    return Scene("dark", *roles, switches=switches)


def attack(scene, weapon, **keys):
    scene.do("Ann", "dark.attack", character="Jo", target="Thug", weapon=weapon, **keys)


def land(scene, weapon, faces, **keys):
    attack(scene, weapon, **keys)
    return scene.answer("GM", "no-defence", faces)


def preview(scene, weapon, **keys):
    return scene.preview("Ann", "dark.attack", character="Jo", target="Thug", weapon=weapon, **keys)


@pytest.mark.rule("OD-52")
def test_a_tie_goes_to_the_defender():
    scene = duel()
    attack(scene, "knife")
    (entry,) = scene.answer("GM", "defend", "7 8  10 1", defence="dodge")
    assert entry.text == "Jo attacks Thug (Knife), against a dodge: a miss."


@pytest.mark.rule("OD-52", "OD-55")
def test_an_armed_strike_rolls_strength_weapon_and_margin_less_toughness():
    scene = duel({"attributes": {"strength": 3}}, attributes={"constitution": 3})
    attack(scene, "knife")
    struck, damaged = scene.answer("GM", "defend", "10 8  7 1  10 7 1 1 2")
    assert parts(struck.sums[0]) == {"Dexterity": 1, "Melee Weapons": 1}
    assert parts(damaged.sums[0]) == {"Strength": 3, "Knife": 1, "Margin": 2, "Toughness": -1}
    assert damaged.text == "Thug takes 3 Health. Wounds now cost 2 dice."


@pytest.mark.rule("OD-53")
@pytest.mark.parametrize(
    ("maneuver", "faces", "stun", "health"),
    [("strike", "7 7 2 2  7 7 7 7", 4, 0), ("kick", "7 7  7 7 7 7 7 7", 6, 0), ("vital-shot", "7 7 2 2  7 7", 0, 2)],
)
def test_strikes_kicks_and_vital_shots(maneuver, faces, stun, health):
    scene = duel({"attributes": {"strength": 3, "dexterity": 3}})
    land(scene, "unarmed", faces, maneuver=maneuver)
    assert (scene.sheet("Thug").stun, scene.sheet("Thug").health) == (stun, health)


@pytest.mark.rule("OD-56")
def test_shots_use_dexterity_or_senses_and_lose_two_dice_for_each_further_increment():
    scene = duel({"attributes": {"dexterity": 2, "senses": 5}})
    assert parts(preview(scene, "pistol-9mm").sums[0]) == {"Dexterity": 2, "Firearms": 1}
    aimed = preview(scene, "pistol-9mm", maneuver="aimed-shot", increments=3)
    assert parts(aimed.sums[0]) == {"Senses": 5, "Firearms": 1, "Range": -4}
    assert parts(preview(scene, "compound-bow").sums[0]) == {"Dexterity": 2, "Athletics": 0}


@pytest.mark.rule("OD-61", "OD-64")
@pytest.mark.parametrize(
    ("weapon", "faces", "maneuver"),
    [("shotgun-12", "7 2  7 7", {}), ("pistol-9mm", "7 2  7", {}), ("unarmed", "10 2", {"maneuver": "vital-shot"})],
)
def test_toughness_five_leaves_two_dice_of_seven_one_of_four_and_none_of_two(weapon, faces, maneuver):
    scene = duel(attributes={"constitution": 4}, armor="undercover-vest")
    land(scene, weapon, faces, **maneuver)
    assert scene.sheet("Thug").health == len(faces.split()) - 2


@pytest.mark.rule("OD-61")
def test_toughness_of_exactly_twice_the_damage_stops_it():
    scene = duel(attributes={"constitution": 4})
    assert land(scene, "unarmed", "7 2")[1].text == "Thug takes no damage."


@pytest.mark.rule("OD-61")
@pytest.mark.parametrize(("rounds_up", "table"), [(False, [0, 1, 1, 2, 2, 3]), (True, [1, 1, 2, 2, 3, 3])])
def test_health_toughness_by_constitution(rounds_up, table):
    for constitution, toughness in enumerate(table, 1):
        scene = duel(switches={"toughness-rounds-up": rounds_up}, attributes={"constitution": constitution})
        _, damaged = land(scene, "pistol-9mm", [7, 2] + [1] * (4 - toughness))
        assert parts(damaged.sums[0])["Toughness"] == -toughness


@pytest.mark.rule("OD-64")
def test_chainmail_is_five_against_a_blade_and_one_against_a_bullet_and_slows_its_wearer():
    scene = duel(armor="chainmail-shirt")
    assert parts(land(scene, "knife", "7 7  2")[1].sums[0])["Chainmail shirt"] == -5
    assert parts(land(scene, "pistol-9mm", "7 2  2 2 2")[1].sums[0])["Chainmail shirt"] == -1
    assert parts(scene.preview("GM", "dark.roll", character="Thug", skill="dodge").sums[0])["Chainmail shirt"] == -2
    assert scene.sheet("Thug").speed(scene.view().catalogue) == 20


@pytest.mark.rule("OD-58")
def test_a_parry_needs_a_weapon_and_close_quarters():
    armed, unarmed = duel(weapons=["club"]), duel()
    attack(unarmed, "knife")
    attack(armed, "pistol-9mm")
    for scene, defence in ((unarmed, "parry"), (armed, "parry"), (armed, "block")):
        with scene.refused("illegal-value"):
            scene.answer("GM", "defend", defence=defence)
    armed.answer("GM", "no-defence", "2 2")
    attack(armed, "knife")
    assert armed.answer("GM", "defend", "7 2  7 2", defence="parry")[0].text.endswith("against a parry: a miss.")


@pytest.mark.rule("OD-58", "OD-63")
def test_someone_too_slow_to_run_ten_feet_cannot_dodge_gunfire():
    # 20 feet in chainmail, less 3 for each die of wound penalty: 11 feet at 4 Stun, and 8 at 5.
    scene = duel(armor="chainmail-shirt", stun=4)
    attack(scene, "pistol-9mm")
    assert scene.asked() == {"Thug": ["defend", "no-defence"]}
    scene.do("GM", "correct", entity="Thug", value="stun", to=5)
    assert scene.asked() == {"Thug": ["no-defence"]}


@pytest.mark.rule("OD-58")
@pytest.mark.parametrize(("weapon", "damage", "soaked"), [("unarmed", "2 2", 3), ("knife", "2 2 2 2 2 2", 1)])
def test_a_block_adds_to_toughness_and_only_half_against_health(weapon, damage, soaked):
    scene = duel({"attributes": {"strength": 5}})
    attack(scene, weapon)
    _, damaged = scene.answer("GM", "defend", f"7 2  10 7  {damage}", defence="block")
    assert parts(damaged.sums[0])["Block"] == -soaked


@pytest.mark.rule("OD-63")
def test_stun_past_eight_becomes_health_without_a_second_soak():
    scene = duel({"attributes": {"strength": 4}}, stun=6, attributes={"constitution": 2})
    assert land(scene, "unarmed", "7 2  10 10 7")[-1].text == "Thug is down."
    assert (scene.sheet("Thug").stun, scene.sheet("Thug").health) == (8, 3)


@pytest.mark.rule("OD-63")
def test_a_full_track_leaves_only_will_to_act_on():
    scene = duel({"health": 8, "will_points": 1})
    with scene.refused("illegal-value"):
        attack(scene, "knife", will="none")
    assert land(scene, "knife", "2 2")[0].sums[0].value == 2
    with scene.refused("out-of-action", "Jo is down"):
        attack(scene, "knife")


@pytest.mark.rule("OD-63")
@pytest.mark.parametrize(("last", "state"), [(7, "dying"), (10, "dead")])
def test_nine_health_is_dying_and_ten_is_dead(last, state):
    scene = duel(health=2)
    land(scene, "pistol-9mm", [7, 2, 10, 10, 10, last])
    assert scene.sheet("Thug").out == state
    scene.do("GM", "end-scene")
    assert scene.sheet("Thug").out == "dead"


@pytest.mark.rule("OD-46")
def test_first_aid_at_difficulty_three_saves_the_dying():
    scene = duel({"skills": {"treat-injury": 2}}, health=9)
    scene.do("Ann", "dark.first-aid", "7 7 2", character="Jo", patient="Thug")
    assert scene.sheet("Thug").out == "dying"
    scene.do("Ann", "dark.first-aid", "7 7 7", character="Jo", patient="Thug")
    scene.do("GM", "end-scene")
    assert scene.sheet("Thug").health == 8


@pytest.mark.rule("OD-66")
def test_rest_clears_a_stun_an_hour_and_a_new_day_brings_will():
    scene = duel({"stun": 5, "health": 2})
    scene.do("GM", "dark.rest", hours=3)
    assert (scene.sheet("Jo").stun, scene.sheet("Jo").will_points) == (2, 0)
    scene.do("GM", "dark.rest", hours=8, new_day=True)
    assert (scene.sheet("Jo").stun, scene.sheet("Jo").health, scene.sheet("Jo").will_points) == (0, 2, 1)


@pytest.mark.rule("OD-23")
def test_damage_dice_explode_too():
    scene = duel(switches={"exploding-dice": True})
    land(scene, "revolver-22", "7 2  10 2 2  10  8")
    assert scene.sheet("Thug").health == 3


def test_the_gm_can_correct_a_pool_before_it_is_thrown():
    scene = duel()
    attack(scene, "knife")
    scene.do("GM", "correct", entity="Jo attacks Thug (Knife)", value="attack.size", to=3)
    assert parts(scene.answer("GM", "no-defence", "2 2 2")[0].sums[0])["Correction"] == 1


def successes(pool, faces):
    if pool > 0:
        return sum(face >= 7 for face in faces) + faces.count(10)
    return 0 if min(faces) < 7 else 2 if 10 in faces else 1


@pytest.mark.parametrize(("mine", "theirs"), [(2, 2), (0, 2), (2, 0), (0, 0)])
def test_the_chance_to_hit_matches_brute_force(mine, theirs):
    scene = duel({"will_points": 1}, stun=3 - theirs)
    throws = list(product(range(1, 11), repeat=2))
    hits = sum(successes(mine, a) > successes(theirs, d) for a in throws for d in throws)
    willed = sum(
        (successes(mine, a) + 1 if mine or 1 not in a else 0) > successes(theirs, d) for a in throws for d in throws
    )
    to_hit, with_will, *_ = preview(scene, "knife", modifier=mine - 2).chances.values()
    assert (to_hit, with_will) == (Fraction(hits, 10**4), Fraction(willed, 10**4))


def test_the_chance_to_hit_with_exploding_dice_agrees_with_icepool():
    die = icepool.Die([0] * 6 + [1] * 3 + [1 + icepool.Again], again_depth=20, again_end=0)
    to_hit, *_ = preview(duel(switches={"exploding-dice": True}), "knife", modifier=3).chances.values()
    assert abs(to_hit - (5 @ die > 2 @ die).probability(True)) < Fraction(1, 10**18)


def test_two_exploding_pools_are_compared_with_nothing_cut_off():
    # One die scores 0 with chance 0.6 and k with 0.36 × 0.1^(k − 1), so two tie with chance 0.36 + 0.36² / 0.99.
    tie = Fraction(36, 100) + Fraction(36, 100) ** 2 / Fraction(99, 100)
    scene = duel({"stun": 2}, {"exploding-dice": True}, stun=2)
    to_hit, *_ = preview(scene, "knife").chances.values()
    assert to_hit == (1 - tie) / 2
