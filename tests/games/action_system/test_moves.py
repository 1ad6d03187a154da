"""Movement, timing, defences, reach and the map."""

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    attack,
    be_attacked,
    derived,
    duel,
    end_turns,
    fight,
    fighter,
    foresee,
    gm_does,
    has,
    kit_does,
    threat,
    thug_does,
    wait,
)
from tests.support.scenes import Scene, parts

rule = pytest.mark.rule

PISTOL = {"weapons": ["pistol-9mm"]}


def trio(**sheet):
    """Kit has 11, the Thug 10 and the Boss 9."""
    scene = Scene(
        "action",
        fighter("Kit", "Ann", **sheet),
        fighter("Thug", **PISTOL),
        fighter("Boss", **PISTOL),
        switches={"shared-initiative": False},
    )
    scene.do("GM", "start-conflict", "6 5 4")
    return scene


@rule("AS-54")
@pytest.mark.parametrize(("gait", "penalty"), [("walk", 0), ("run", -3), ("sprint", -6)])
def test_one_action_goes_with_a_walk_run_or_sprint(gait, penalty):
    scene = fight(duel())
    kit_does(scene, "move", gait=gait)
    with against_the_rules(scene, "already moved"):
        kit_does(scene, "move")
    assert attack(scene, "1 1 1")[0].sums[0].value == 10 + penalty
    with scene.refused("not-your-turn"):
        attack(scene, "")
    end_turns(scene, "Thug", then="6 1")
    assert (scene.view().campaign.seconds, foresee(scene).sums[0].value) == (3, 7)


@rule("AS-62", "AS-58")
@pytest.mark.parametrize(
    ("gait", "most", "to_hit", "defence", "up"),
    [
        ("walk", 11, -4, 18, "Kit"),
        ("run", 22, -6, 18, "Kit"),
        ("sprint", 44, -8, 10, "Kit"),
        ("crawl", 6, -2, 11, "Thug"),
        ("roll", 6, -2, 20, "Thug"),
        ("climb", 6, -2, 18, "Thug"),
    ],
)
def test_each_gait_has_its_distance_and_its_def(gait, most, to_hit, defence, up):
    scene = fight(duel({"REF": 6, "STR": 4}))
    with against_the_rules(scene, f"{most} m in a turn, not {most + 1} m"):
        kit_does(scene, "move", gait=gait, metres=most + 1)
    kit_does(scene, "move", gait=gait, metres=most)
    assert ([total.value for total in threat(scene)], scene.up()) == ([7 + to_hit, defence], [up])


@rule("AS-62")
def test_a_sprint_lasts_health_turns_and_needs_a_minute_of_rest_for_each():
    scene = fight(duel())
    for _ in range(5):
        kit_does(scene, "move", gait="sprint")
        end_turns(scene, "Kit", "Thug", then="6 1")
    with against_the_rules(scene, "sprinted for 5 turns, and must rest for 5 minutes"):
        kit_does(scene, "move", gait="sprint")
    scene.do("GM", "end-conflict")
    wait(scene, 5, "minute")
    assert kit_does(fight(scene), "move", gait="sprint")[0].text == "Kit sprints 40 m."


@rule("AS-55")
def test_those_who_tie_both_act_even_if_one_drops_the_other():
    scene = duel(PISTOL, PISTOL)
    scene.do("GM", "start-conflict", "3 3")
    scene.do("GM", "correct", entity="Thug", value="stunning", to=5)
    felled = attack(scene, "6 6 5  5 5 5 5", "pistol-9mm", distance=1)[-1]
    assert felled.text == "Thug is unconscious, but acts in the same instant."
    entry, *_ = be_attacked(scene, "3 3 4  1 1 1 1  6", "pistol-9mm", distance=1)
    assert (parts(entry.sums[0]), scene.sheet("Kit").lethal) == ({"3d6": 10, "REF": 5, "Pistols": 0}, 4)
    assert scene.sheet("Thug").out == "unconscious"


@rule("AS-56")
def test_a_held_action_comes_first_on_its_trigger():
    scene = trio()
    kit_does(scene, "wait", trigger="the door")
    end_turns(scene, "Thug")
    kit_does(scene, "act-now")
    assert scene.up() == ["Kit"]
    attack(scene, "1 1 1")
    assert scene.up() == ["Boss"]


@rule("AS-56")
def test_a_held_action_without_a_trigger_goes_alongside_or_lapses():
    scene = trio()
    kit_does(scene, "wait")
    kit_does(scene, "act-now")
    assert scene.up() == ["Kit", "Thug"]
    scene = trio()
    kit_does(scene, "wait")
    end_turns(scene, "Thug", "Boss", "Kit", then="1 5 4")
    with scene.refused("not-offered"):
        kit_does(scene, "act-now")


@rule("AS-56", "AS-60")
def test_an_action_is_given_up_for_a_dodge_before_the_dice():
    scene = duel(thug=PISTOL)
    scene.do("GM", "start-conflict", "1 6")
    be_attacked(scene, "", "pistol-9mm", distance=1, warn=True)
    assert scene.asked() == {"Kit": ["pass", "dodge"]}
    _, miss, *_ = scene.answer("Ann", "dodge", "4 4 4  1 6")
    assert ([total.value for total in miss.sums], miss.tone, scene.sheet("Kit").fray.leeway) == ([17, 18], "bad", 5)
    assert threat(scene, "pistol-9mm")[1].value == 18
    end_turns(scene, "Thug")
    assert threat(scene, "pistol-9mm")[1].value == 15


@rule("AS-60")
@pytest.mark.parametrize("why", ["unaware", "acted"])
def test_nobody_dodges_what_they_do_not_see_or_after_acting(why):
    scene = fight(duel())
    if why == "acted":
        end_turns(scene, "Kit")
        with scene.refused("no-action"):
            kit_does(scene, "defend")
    be_attacked(scene, "1 1 1" + " 6 1" * (why == "acted"), warn=True, unaware=why == "unaware", modifier=-9)
    assert scene.asked() == {}


@rule("AS-59", "AS-55")
def test_a_tie_blocks_and_earns_initiative_against_that_attacker():
    scene = Scene("action", fighter("Kit", "Ann"), fighter("Thug"), fighter("Boss"))
    scene.do("GM", "start-conflict", "1 6")
    end_turns(scene, "Boss")
    be_attacked(scene, "", warn=True)
    _, hit, block, _, order = scene.answer("Ann", "block", "4 4 5  4 4 4  1 3")
    assert ([total.value for total in hit.sums], parts(block.sums[0])["Block"], block.tone) == ([20, 19], 1, "good")
    assert (parts(order.sums[0])["Blocked Thug"], scene.up(), scene.sheet("Kit").life) == (4, ["Kit"], 25)
    with against_the_rules(scene, "only against the one they blocked"):
        kit_does(scene, "attack", target="Boss")


@rule("AS-59")
def test_a_block_does_nothing_against_a_bullet_and_brawling_nothing_against_an_edge():
    scene = duel(thug={"weapons": ["knife", "pistol-9mm"]})
    be_attacked(scene, "", "knife", warn=True)
    assert scene.asked() == {"Kit": ["pass", "dodge"]}
    scene = duel(
        {"types": {"karate": {"skill": "unarmed-combat", "name": "Karate"}}}, {"weapons": ["knife", "pistol-9mm"]}
    )
    kit_does(scene, "defend", defence="block")
    assert [threat(scene, weapon)[1].value for weapon in ("knife", "pistol-9mm")] == [17, 15]
    assert be_attacked(scene, "4 4 4  1 1 1", "knife")[-1].text == "Kit blocks, against 17: it gets through."


@rule("AS-33", "AS-59")
def test_the_books_block_of_21_against_15():
    scene = duel({"skills": {"swords": 6}, "weapons": ["long-sword"]}, {"weapons": ["club"]})
    kit_does(scene, "defend", defence="block")
    block = be_attacked(scene, "3 3 2  3 3 3", "club", unaware=True)[-1]
    assert (block.text, block.sums[0].value) == ("Kit blocks, against 15: the blow is turned aside.", 21)


@rule("AS-63")
def test_a_dive_is_ten_and_two_a_metre_up_to_half_strength():
    scene = fight(duel())
    with against_the_rules(scene, "can dive 3 m, not 4 m"):
        kit_does(scene, "defend", defence="dive", metres=4)
    (entry,) = kit_does(scene, "defend", "4 4 3", defence="dive", metres=3)
    assert (entry.text, threat(scene)[1].value, scene.up()) == ("Kit dives 3 m, against 16: clear.", 20, ["Thug"])


@rule("AS-64")
def test_the_snipers_two_turns_of_aim():
    scene, needs = duel({"weapons": ["rifle-50"], "STR": 6}), []
    for _ in range(5):
        roll, against = foresee(scene, "rifle-50", distance=400, unaware=True).sums
        needs.append(against.value - sum(part.amount for part in roll.parts if part.source in ("400 metres", "Aim")))
        kit_does(scene, "aim", target="Thug")
    assert (needs, threat(scene)[1].value) == ([21, 19, 17, 15, 15], 10)
    kit_does(scene, "defend", defence="dodge")
    assert ("Aim" in parts(foresee(scene, "rifle-50").sums[0]), threat(scene)[1].value) == (False, 20)


@rule("AS-69")
def test_a_fast_draw_is_two_sooner_and_three_worse_for_one_turn():
    scene = trio()
    gm_does(scene, "fast-draw", character="Boss")
    assert scene.up() == ["Kit", "Boss"]
    thug_does(scene, "fast-draw")
    assert (scene.up(), parts(threat(scene, "pistol-9mm")[0])["Fast draw"]) == (["Thug"], -3)
    end_turns(scene, "Thug", "Kit", "Boss", then="1 6 1")
    assert "Fast draw" not in parts(threat(scene, "pistol-9mm")[0])


@rule("AS-69", "AS-58")
def test_mounting_takes_the_action_and_ref_from_def_and_puts_the_rider_higher():
    scene = fight(duel())
    kit_does(scene, "mount")
    assert ([total.value for total in threat(scene)], scene.up()) == ([9, 10], ["Thug"])
    end_turns(scene, "Thug", then="6 1")
    assert (threat(scene)[1].value, parts(foresee(scene).sums[0])["Target is lower"]) == (17, 1)


@rule("AS-88", "AS-57", "AS-55")
def test_reach_passes_to_the_short_sword_and_comes_back():
    scene = duel({"weapons": ["spear"]}, {"weapons": ["short-sword"], "automatic": True}, skill_in_def=False)

    def edges():
        return threat(scene, "short-sword")[1].value - 15, foresee(scene, "spear").sums[1].value - 15

    kit_does(scene, "ready", weapon="spear", foe="Thug")
    assert (parts(scene.do("GM", "start-conflict", "6 1")[-1].sums[0])["Reach"], edges()) == (3, (3, 0))
    end_turns(scene, "Kit")
    order = be_attacked(scene, "5 5 5  1 1 1 1  6 1", "short-sword")[-1]
    assert (["Reach" in parts(total) for total in order.sums], edges()) == ([False, True], (0, 3))
    kit_does(scene, "move", metres=2, back_off=True)
    assert edges() == (3, 0)


@rule("AS-57")
@pytest.mark.parametrize(("kilograms", "defence"), [(4, 15), (5, 14), (75, 14), (76, 12)])
def test_with_the_switch_a_load_lowers_def(kilograms, defence):
    sheet = {"gear": [{"name": "Sack", "kilograms": kilograms}]}
    assert (derived(duel(sheet, encumbrance=True))["def"], derived(duel(sheet))["def"]) == (defence, 15)


@rule("AS-58")
@pytest.mark.parametrize(
    ("keys", "change"),
    [
        ({"visibility": "obscured"}, -5),
        ({"cover": "head-only"}, -3),
        ({"cover": "silhouetted", "elevation": "higher"}, 4),
        ({"situation": ["braced", "surprise"]}, 7),
        ({"situation": ["hip-shot", "improvised"]}, -4),
    ],
)
def test_modifiers_that_the_attacker_names(keys, change):
    assert foresee(duel(PISTOL), "pistol-9mm", distance=1, **keys).sums[0].value == 5 + change


@rule("AS-58")
def test_the_books_shot_at_forty_metres():
    roll, against = foresee(duel(PISTOL), "pistol-9mm", distance=40).sums
    assert against.value - parts(roll)["40 metres"] == 21


@rule("AS-58")
def test_cover_size_and_the_light_come_from_the_scene_and_the_gm_can_change_a_row():
    scene = fight(duel({"size": "very-large"}, {**PISTOL, **has("night-vision")}))
    kit_does(scene, "move", metres=2, cover="half-body")
    gm_does(scene, "set-modifier", row="half-body", modifier=-4)
    gm_does(scene, "set-visibility", visibility="mostly-obscured", dark=True)
    assert list(parts(threat(scene, "pistol-9mm", distance=1)[0]).values())[2:] == [-3, 4, -4]
    gm_does(scene, "set-visibility", visibility="partly-obscured", dark=True)
    assert (threat(scene)[0].value, foresee(scene).sums[0].value) == (11, 6)


def on_the_map(kit, thug, sheet=PISTOL, **grid):
    scene = duel(sheet, {"automatic": True}, map=True)
    gm_does(scene, "set-map", **grid)
    for name, (column, row) in {"Kit": kit, "Thug": thug}.items():
        gm_does(scene, "place", character=name, column=column, row=row)
    return scene


@rule("AS-86")
@pytest.mark.parametrize(("measure", "metres"), [("square", 12), ("free", 15), ("hex", 15)])
def test_the_map_gives_the_range(measure, metres):
    assert f"{metres} metres" in parts(
        foresee(on_the_map((1, 1), (4, 5), measure=measure, metres=3), "pistol-9mm").sums[0]
    )


@rule("AS-86")
def test_on_the_map_a_blow_must_reach_and_a_move_sets_the_speed():
    scene = fight(on_the_map((1, 1), (7, 1)))
    with against_the_rules(scene, "Thug is 12 m away, and a punch reaches 2 m"):
        attack(scene, "")
    with against_the_rules(scene, "may shift 0 m"):
        kit_does(scene, "place", column=2, row=1)
    with against_the_rules(scene, "10 m in a turn, not 14 m"):
        kit_does(scene, "move", column=8, row=2)
    kit_does(scene, "move", column=6, row=2)
    assert (parts(threat(scene)[0])["Moving 9 to 16 m"], foresee(scene).objections) == (-4, [])


@rule("AS-86", "AS-98")
@pytest.mark.parametrize(("mov", "scale", "cells"), [(200, 100, 2), (1800, 200, 9)])
def test_a_fast_mover_on_a_large_scale(mov, scale, cells):
    scene = on_the_map((1, 1), (1, 9), {"adjustments": {"mov": mov - 10}}, metres=scale, columns=12)
    kit_does(fight(scene), "move", column=1 + cells, row=1)
    assert scene.log()[-1] == f"Kit walks {mov} m."


@rule("AS-86", "AS-72", "AS-73")
@pytest.mark.parametrize(("face", "taken"), [(1, 9), (2, 15), (4, 15), (6, 18)])
def test_on_the_map_a_miss_scatters_and_the_blast_finds_its_own_victims(face, taken):
    scene = on_the_map((5, 10), (7, 3), {"weapons": ["fragmentation-grenade"]}, metres=1)
    scene.do("GM", "correct", entity="Thug", value="stunned", to=1)
    kit_does(scene, "bombard", f"1 1 2  {face}", target="spot", column=5, row=3)
    scene.answer("Ann", "pass", "3 3 3 3 3 3")
    assert scene.sheet("Thug").lethal == taken


def test_a_hidden_token_and_its_wounds_leave_no_trace():
    def seen(*, lurker):
        scene = on_the_map((1, 1), (9, 9))
        if lurker:
            scene.script.send(
                scene.script.gm, {"id": "a", "kind": "add-character", "ready_made": "boarder", "shown": "nothing"}
            )
            scene.script.send(
                scene.script.gm,
                {"id": "b", "kind": "action.place", "character": scene.sheet("Boarder").id, "column": 5, "row": 5},
            )
        scene.script.send(
            scene.script.gm, {"id": "c", "kind": "action.explode", "dice": 1, "column": 5, "row": 5, "type": "special"}
        )
        assert not lurker or scene.sheet("Boarder").lethal
        return scene.known_to("Ann")

    assert seen(lurker=True) == seen(lurker=False)
