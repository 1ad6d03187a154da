"""Where two rules meet, and where a player might take more than the rules give."""

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    attack,
    be_attacked,
    before_dice,
    derived,
    duel,
    end_turns,
    fight,
    fighter,
    gm_does,
    has,
    kit_does,
    roll,
    task,
    threat,
    thug_does,
    wait,
    wound,
)
from tests.support.scenes import Scene

rule = pytest.mark.rule

PISTOL = {"weapons": ["pistol-9mm"]}


def test_a_patient_who_dies_under_the_knife_stays_dead_and_the_gm_was_warned():
    scene = duel(flat_damage=True)
    wound(scene, 24)
    gm_does(scene, "expose", character="Kit", hazard="radiation", severity="moderate")
    thug_does(scene, "treat", "6 6", patient="Kit")
    assert scene.preview("GM", "answer", choice="pass").warning == "Kit may not live that long."
    scene.answer("GM", "pass")
    assert (scene.sheet("Kit").out, scene.asked()) == ("dead", {})


def test_a_player_changes_no_sheet_in_a_fight_or_after_death():
    scene = fight(duel({"experience": 30}))
    with against_the_rules(scene, "Kit is in a fight"):
        kit_does(scene, "equip", item="tactical-vest")
    wound(scene, 35)
    with against_the_rules(scene, "Kit is dead"):
        kit_does(scene, "buy-derived", attribute="lif", levels=11)


@rule("AS-52")
def test_losing_borrowed_life_leaves_someone_dying_and_says_so():
    scene = fight(duel({"action_points": 3}))
    for _ in range(3):
        kit_does(scene, "boost", attribute="lif")
    wound(scene, 18)
    wound(scene, 18)
    assert scene.do("GM", "end-conflict")[0].text == "Kit is dying."
    assert scene.sheet("Kit").life == -9


def test_a_blind_roll_does_not_show_in_a_long_task():
    def told(faces):
        scene = duel()
        gm_does(scene, "start-project", name="The safe")
        roll(scene, faces, audience="blind", project="The safe")
        return scene.known_to("Ann")

    assert told("6 6 6") == told("1 1 1")


@rule("AS-72")
def test_a_grenade_from_off_the_map_scatters_too():
    scene = duel({"weapons": ["fragmentation-grenade"]}, {"stunned": 1}, map=True)
    gm_does(scene, "place", character="Thug", column=5, row=5)
    kit_does(scene, "bombard", "1 1 1  1  3 3 3 3 3 3", target="Thug", distance=20)
    assert scene.sheet("Thug").lethal == 18 - 3 * (4 - 1)


@rule("AS-14")
def test_a_player_cannot_wave_a_phobia_away():
    scene = duel(has("psychological-disadvantage", 3, subject="Heights"))
    kit_does(scene, "trigger", trait=0)
    with against_the_rules(scene, "control roll of 15"):
        kit_does(scene, "trigger", trait=0)


def test_picking_up_a_weapon_and_meditating_wait_for_ones_turn():
    scene = fight(duel({**PISTOL, "dropped": ["pistol-9mm"]}))
    end_turns(scene, "Kit")
    with against_the_rules(scene, "not Kit's turn"):
        kit_does(scene, "ready", weapon="pistol-9mm")
    with against_the_rules(scene, "not Kit's turn"):
        task(scene, "meditate-to-recover")


def test_a_swimming_roll_is_no_cure_for_a_vacuum():
    scene = duel()
    gm_does(scene, "expose", character="Kit", hazard="no-air")
    task(scene, "swim", "6 6 6")
    assert scene.sheet("Kit").vitals.breath == 150


@rule("AS-56")
def test_a_stated_trigger_beats_the_attack_that_springs_it():
    scene = fight(duel(thug=PISTOL))
    kit_does(scene, "wait", trigger="a false move")
    be_attacked(scene, "", "pistol-9mm", warn=True)
    scene.answer("Ann", "act-first")
    assert (scene.up(), scene.sheet("Thug").fired) == (["Kit"], {"pistol-9mm": 0})
    attack(scene, "1 1 1")
    assert scene.up() == ["Thug"]


@rule("AS-62")
def test_last_turns_sprint_ends_with_this_turns_dodge():
    scene = fight(duel())
    kit_does(scene, "move", gait="sprint")
    end_turns(scene, "Kit", "Thug", then="1 6")
    assert (threat(scene)[1].value, len(before_dice(scene))) == (10, 2)
    kit_does(scene, "defend", defence="dodge")
    assert [total.value for total in threat(scene)] == [7, 20]


def test_a_hold_goes_with_a_hidden_holder_or_a_dead_victim():
    scene = duel()
    thug_does(scene, "grapple", "6 6 6", maneuver="grab", target="Kit")
    scene.do("GM", "manage-character", character="Thug", shown="nothing")
    assert roll(scene, "1 1 1")[0].sums[0].value == 10
    scene = duel()
    thug_does(scene, "grapple", "6 6 6", maneuver="grab", target="Kit")
    wound(scene, 40)
    assert scene.view().all(scene.view().game.entity_kinds["action.hold"]) == []


@rule("AS-75")
def test_the_unconscious_can_be_hit_again_at_def_ten():
    scene = duel(PISTOL, {"stunning": 25})
    assert attack(scene, "2 2 1  1 1 1 1", "pistol-9mm")[0].sums[1].value == 10
    assert (scene.sheet("Thug").lethal, scene.sheet("Thug").stunning) == (4, 21)


@rule("AS-18")
def test_the_free_turn_of_danger_sense_leaves_the_real_action():
    scene = duel(has("danger-sense"))
    scene.do("GM", "start-conflict", "1 6")
    gm_does(scene, "task", "6 6 5", character="Kit", task="sense-danger")
    attack(scene, "1 1 1")
    assert kit_does(scene, "defend")[0].text == "Kit is dodging."


def test_a_follower_who_blocks_gains_nothing_and_so_owes_nothing():
    scene = fight(Scene("action", fighter("Kit", "Ann"), fighter("Thug"), fighter("Boss", PRE=9)))
    attack(scene, "", warn=True)
    scene.answer("GM", "block", "4 4 4  6 6 6")
    end_turns(scene, "Boss", then="1 2")
    assert scene.sheet("Thug").fray.owed == ""


def test_time_ends_a_stun_and_a_dodge_but_a_fight_does_not_end_an_impression():
    scene = duel()
    task(scene, "mingle", "5 5 5")
    fight(scene).do("GM", "end-conflict")
    kit_does(scene, "defend")
    wound(scene, 14, "stunning", who="Thug")
    wait(scene, 3, "second")
    assert (scene.sheet("Thug").stunned, derived(scene)["def"], sum(before_dice(scene, "conversation").values())) == (
        0,
        15,
        10,
    )


@rule("AS-84")
def test_reviving_the_drowned_mends_no_other_wound():
    scene = duel(flat_damage=True, simple_healing=True)
    wound(scene, 10)
    wound(scene, 10)
    gm_does(scene, "expose", character="Kit", hazard="no-air")
    wait(scene, 5, "minute")
    thug_does(scene, "stabilise", "5 5 5", patient="Kit")
    assert scene.sheet("Kit").life == 5
