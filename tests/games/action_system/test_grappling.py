"""Holds, binds and disarming."""

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    attack,
    be_attacked,
    duel,
    foresee,
    has,
    kit_does,
    threat,
    thug_does,
    wound,
)
from tests.support.scenes import parts

rule = pytest.mark.rule


def grapple(scene, maneuver, faces="", **keys):
    return kit_does(scene, "grapple", faces, maneuver=maneuver, target="Thug", **keys)


def break_free(scene, faces):
    return thug_does(scene, "grapple", faces, maneuver="break-free", target="Kit")[0]


def holding(kit=None, thug=None):
    scene = duel(kit, thug)
    grapple(scene, "grab", "6 6 6")
    return scene


@rule("AS-66")
def test_a_grab_is_at_minus_two_costs_two_def_and_hinders_by_three():
    scene = duel()
    assert grapple(scene, "grab", "4 4 3")[0].tone == "bad"
    assert grapple(scene, "grab", "4 4 4")[-1].text == "Kit has Thug grabbed."
    attack(scene, "1 1 1")
    roll, against = threat(scene)
    assert (parts(roll)["Grabbed"], against.value) == (-3, 15)
    grapple(scene, "let-go")
    assert [total.value for total in threat(scene)] == [7, 17]


@rule("AS-66")
def test_restraining_must_be_won_outright_and_hinders_by_five():
    scene = holding()
    (tie,) = grapple(scene, "restrain", "3 3 3  4 4 3")
    assert ([total.value for total in tie.sums], tie.tone) == ([16, 16], "bad")
    grapple(scene, "restrain", "3 3 3  4 3 3")
    assert threat(scene)[0].value == 2
    with against_the_rules(scene, "can only drag, drop, throw or let go"):
        attack(scene, "")


@rule("AS-66")
def test_a_tie_in_strength_and_skill_breaks_a_hold():
    scene = holding({"STR": 6})
    assert break_free(scene, "3 3 3  3 3 3").tone == "bad"
    assert parts(break_free(scene, "3 3 4  3 3 3").sums[0]) == {"3d6": 10, "STR": 5, "Unarmed Combat (Brawling)": 2}
    assert threat(scene)[0].value == 7


def test_a_stunned_holder_lets_go():
    scene = holding()
    wound(scene, 14, "stunning")
    assert "Grabbed" not in parts(threat(scene)[0])


@rule("AS-67")
@pytest.mark.parametrize("maneuver", ["drag", "drop", "throw", "restrain"])
def test_these_need_a_hold(maneuver):
    scene = duel()
    with scene.refused("illegal-value"):
        grapple(scene, maneuver)


@rule("AS-67")
@pytest.mark.parametrize(("kit", "metres"), [({}, 3), ({"STR": 2}, 0), ({"STR": 20, "REF": 5, **has("short")}, 6)])
def test_a_drag_is_strength_and_one_less_theirs_up_to_move(kit, metres):
    assert grapple(holding(kit, {"STR": 3}), "drag")[0].text == f"Kit drags Thug {metres} m."


@rule("AS-67")
def test_the_firefighter_drags_a_hundred_kilograms_two_metres():
    assert kit_does(duel({"STR": 4}), "grapple", maneuver="haul", kilograms=100)[0].text == "Kit drags the load 2 m."


@rule("AS-67", "AS-62")
def test_a_drop_hurts_both_keeps_the_hold_and_leaves_them_on_the_ground():
    scene = holding()
    grapple(scene, "drop", "4 5")
    assert [scene.sheet(name).stunning for name in ("Kit", "Thug")] == [4, 4]
    assert ("Grabbed" in parts(threat(scene)[0]), foresee(scene).sums[1].value) == (True, 10)
    thug_does(scene, "get-up")
    assert foresee(scene).sums[1].value == 17


@rule("AS-67")
def test_a_throw_is_at_minus_one_hurts_like_a_punch_and_ends_the_hold():
    scene = holding()
    assert parts(grapple(scene, "throw", "4 4 4")[0].sums[0])["Throw"] == -1
    scene.answer("GM", "pass", "5 5")
    assert (scene.sheet("Thug").stunning, scene.sheet("Thug").fray.prone, threat(scene)[1].value) == (7, True, 18)


@rule("AS-65")
def test_a_bind_stops_both_weapons_until_a_contest_of_strength_breaks_it():
    sword = {"weapons": ["long-sword"], "skills": {"swords": 3}}
    scene = duel(sword, sword)
    assert parts(grapple(scene, "bind", "4 4 3")[0].sums[0])["Bind a weapon"] == -1
    for strike in (attack, be_attacked):
        with against_the_rules(scene, "Break the bind first"):
            strike(scene, "", "long-sword")
    assert break_free(scene, "3 3 3  3 3 3").tone == "bad"
    assert parts(break_free(scene, "3 3 4  3 3 3").sums[0]) == {"3d6": 10, "STR": 5, "Swords": 3}
    assert foresee(scene, "long-sword").objections == []


@rule("AS-65")
def test_a_disarm_is_a_contest_at_minus_two_and_the_weapon_must_be_picked_up():
    scene = duel(thug={"weapons": ["knife"]})
    assert grapple(scene, "disarm", "3 3 3  3 3 3")[0].tone == "bad"
    assert grapple(scene, "disarm", "3 3 4  3 3 3")[0].text.endswith("Thug drops a knife.")
    assert threat(scene)[1].value == 18
    with scene.refused("illegal-value"):
        be_attacked(scene, "", "knife")
    scene.do("GM", "start-conflict", "1 6")
    thug_does(scene, "ready", weapon="knife")
    assert (scene.up(), scene.sheet("Thug").in_hand) == (["Kit"], "knife")


@rule("AS-65")
def test_a_take_away_is_at_minus_three_and_keeps_the_weapon_as_it_was_loaded():
    scene = duel(thug={"weapons": ["revolver-32"], "fired": {"revolver-32": 4}})
    assert grapple(scene, "take-away", "3 3 4  3 3 3")[0].tone == "bad"
    grapple(scene, "take-away", "3 4 4  3 3 3")
    kit = scene.sheet("Kit")
    assert (kit.in_hand, kit.fired, scene.sheet("Thug").weapons, threat(scene)[1].value) == (
        "revolver-32",
        {"revolver-32": 4},
        [],
        18,
    )
