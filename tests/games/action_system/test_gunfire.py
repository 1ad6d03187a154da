"""Ammunition, autofire, explosions, hit locations, scale and objects."""

from fractions import Fraction
from itertools import product

import pytest

from tablewright.games.action_system.combat.to_hit import attack_total
from tablewright.games.action_system.derived import lift
from tests.games.action_system.fighters import (
    against_the_rules,
    attack,
    derived,
    duel,
    end_turns,
    fight,
    fighter,
    foresee,
    gm_does,
    hurt,
    kit_does,
    thug_does,
    wound,
)
from tests.support.scenes import Scene, parts

rule = pytest.mark.rule

RIFLEMAN = {"REF": 6, "skills": {"rifles": 5}, "weapons": ["carbine-556"]}
TARGET = {"REF": 8, "HLT": 20, "automatic": True}
GRENADIER = {"weapons": ["fragmentation-grenade", "rpg"]}
ROUND = " 1 1 1 1 1"


def left(scene, weapon):
    return scene.sheet("Kit").rounds_in(scene.view().catalogue.of_kind("weapons")[weapon])


def next_turn(scene):
    end_turns(scene, "Thug", then="6 1")


@rule("AS-70")
def test_rounds_are_counted_and_a_magazine_takes_a_turn():
    scene = fight(duel({"weapons": ["pistol-45"], "fired": {"pistol-45": 6}}))
    attack(scene, "1 1 1", "pistol-45")
    next_turn(scene)
    with against_the_rules(scene, "has 0 rounds left"):
        attack(scene, "", "pistol-45")
    kit_does(scene, "load")
    assert (left(scene, "pistol-45"), scene.up()) == (7, ["Thug"])


@rule("AS-70")
@pytest.mark.parametrize(
    ("weapon", "loose", "faces", "rounds", "up"),
    [
        ("revolver-32", True, "", 2, "Thug"),
        ("revolver-32", True, "3 3 2", 5, "Thug"),
        ("revolver-32", True, "3 2 2", 2, "Thug"),
        ("revolver-32", False, "3 3 2", 6, "Kit"),
        ("revolver-32", False, "3 2 2", 6, "Thug"),
        ("carbine-30", True, "", 1, "Thug"),
        ("shotgun-12-slug", True, "3 3 2", 2, "Thug"),
    ],
)
def test_loose_rounds_and_a_reflex_roll_to_hurry(weapon, loose, faces, rounds, up):
    scene = fight(duel({"weapons": [weapon], "fired": {weapon: 6 if "revolver" in weapon else 5}}))
    kit_does(scene, "load", faces, loose=loose, hurry=bool(faces))
    assert (left(scene, weapon), scene.up()) == (rounds, [up])


@rule("AS-70")
@pytest.mark.parametrize(
    ("weapon", "faces", "turns"), [("short-bow", "", 1), ("heavy-crossbow", "", 3), ("small-field-cannon", "5 5 5", 2)]
)
def test_a_slow_weapon_takes_its_turns_less_the_effect_of_hurrying(weapon, faces, turns):
    scene = fight(duel({"weapons": [weapon]}))
    attack(scene, "1 1 1", weapon)
    for turn in range(turns):
        next_turn(scene)
        assert "is not ready" in foresee(scene, weapon).objections[0]
        kit_does(scene, "load", "" if turn else faces, hurry=True if faces and not turn else None)
    next_turn(scene)
    assert foresee(scene, weapon).objections == []


@rule("AS-70")
def test_more_shots_in_a_turn_need_leave_and_stop_at_the_rate_of_fire():
    scene = fight(duel({"weapons": ["revolver-45"]}))
    with against_the_rules(scene, "can fire 2 shots, but a turn has one attack roll"):
        attack(scene, "", "revolver-45", keep_firing=True)
    attack(scene, "", "revolver-45", keep_firing=True, anyway=True)
    scene.answer("GM", "allow", "1 1 1")
    with scene.refused("illegal-value"):
        attack(scene, "", "revolver-45", keep_firing=True, anyway=True)
    attack(scene, "1 1 1", "revolver-45")
    assert (left(scene, "revolver-45"), scene.up()) == (4, ["Thug"])


@rule("AS-71")
@pytest.mark.parametrize(
    ("fire", "rounds", "faces", "total", "hits"),
    [
        ("burst", 4, "4 4 4", 24, 4),
        ("burst", 3, "6 6 5", 29, 3),
        ("burst", 4, "2 2 3", 19, 1),
        ("stream", 10, "5 5 4", 25, 4),
        ("stream", 11, "6 6 6", 28, 6),
    ],
)
def test_a_burst_or_stream_lands_one_round_and_another_for_two_of_effect(fire, rounds, faces, total, hits):
    scene = duel(RIFLEMAN, TARGET)
    entry, *damage = attack(scene, faces + ROUND * hits, "carbine-556", distance=1, fire=fire, rounds=rounds)
    assert [total.value for total in entry.sums] == [total, 18]
    assert (len(damage), scene.sheet("Thug").lethal, left(scene, "carbine-556")) == (hits, 7 * hits, 30 - rounds)


@rule("AS-71", "AS-70")
@pytest.mark.parametrize(("fire", "rounds"), [("burst", 5), ("stream", 21)])
def test_a_burst_is_four_at_most_and_a_stream_the_rate_of_fire(fire, rounds):
    scene = duel(RIFLEMAN)
    with scene.refused("illegal-value"):
        attack(scene, "", "carbine-556", fire=fire, rounds=rounds)


@rule("AS-71")
@pytest.mark.parametrize(("width", "hits"), [(10, [0, 2, 2]), (2, [0, 2, 4])])
def test_the_books_spray_of_twenty_rounds(width, hits):
    gang = [fighter(name, HLT=20, automatic=True) for name in "ABC"]
    scene = Scene("action", fighter("Kit", "Ann", **RIFLEMAN), *gang)
    faces = f"1 1 2  3 3 3 {ROUND * hits[1]}  5 5 5 {ROUND * hits[2]}"
    entries = kit_does(scene, "spray", faces, rounds=20, width=width, distance=1, targets=list("ABC"))
    assert [entry.sums[0].value for entry in entries if entry.kind == "action.attacked"] == [14, 19, 25]
    assert ([scene.sheet(name).lethal // 7 for name in "ABC"], left(scene, "carbine-556")) == (hits, 10)


def test_the_odds_of_each_number_of_hits_and_the_spread_of_damage_are_exact():
    shown = foresee(duel(RIFLEMAN, {**TARGET, "armor": ["vest-iii"]}), "carbine-556", distance=1, fire="burst")
    throws = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    assert shown.chances["of 3 hits or more"] == Fraction(sum(throw + 12 >= 22 for throw in throws), 216)
    through = [max(0, sum(faces) + 2 - 16) for faces in product(range(1, 7), repeat=5)]
    assert shown.spread == {amount: Fraction(through.count(amount), 6**5) for amount in set(through)}


@rule("AS-72")
@pytest.mark.parametrize(
    ("weapon", "distance", "faces", "result"),
    [
        ("fragmentation-grenade", 20, "3 2 2", "on the mark"),
        ("fragmentation-grenade", 20, "1 1 2  1", "it lands 3 m to the left"),
        ("fragmentation-grenade", 20, "1 1 2  3", "it lands 3 m long"),
        ("fragmentation-grenade", 20, "1 1 2  5", "it lands 3 m short"),
        ("rpg", 20, "1 1 1  6", "it lands 4 m to the right"),
        ("fragmentation-grenade", 3, "1 1 1  2", "it lands 1 m long"),
    ],
)
def test_a_spot_is_ten_to_hit_and_a_miss_scatters_by_its_margin(weapon, distance, faces, result):
    entry = kit_does(
        duel(GRENADIER),
        "bombard",
        faces,
        weapon=weapon,
        target="Thug",
        distance=distance,
        modifier=-3 * (distance == 3),
    )[0]
    assert entry.text.endswith(f"at Thug: {result}.")


@rule("AS-89")
def test_a_grenade_carries_five_metres_for_each_point_of_strength():
    scene = duel(GRENADIER)
    with against_the_rules(scene, "carries 25 m, not 26 m"):
        kit_does(scene, "bombard", target="Thug", distance=26)


def crowd(*distances, **switches):
    cast = [fighter(f"At {metres}", HLT=20) for metres in distances]
    scene = Scene("action", *cast, switches={name.replace("_", "-"): on for name, on in switches.items()})
    gm_does(scene, "explode", dice=6, type="penetrating", warning=False)
    return scene, {scene.sheet(f"At {metres}").id: metres for metres in distances}


@rule("AS-73")
def test_the_books_blast_of_twenty_five():
    scene, distances = crowd(1, 2, 3, 8, 9)
    scene.answer("GM", "measure", "5 4 4 4 4 4", **distances)
    assert [scene.sheet(f"At {metres}").lethal for metres in distances.values()] == [25, 22, 19, 4, 0]


@rule("AS-73")
def test_with_the_switch_six_dice_reach_seven_metres_and_nothing_is_rolled_for_nobody():
    scene, distances = crowd(7, average_blast=True)
    with scene.refused("illegal-value"):
        scene.answer("GM", "measure", **dict.fromkeys(distances, 8))
    scene.answer("GM", "measure", "6 6 6 6 6 6", **distances)
    assert scene.sheet("At 7").lethal == 18
    assert "nobody caught" in crowd(7, average_blast=True)[0].answer("GM", "measure")[0].text


@rule("AS-63", "AS-56", "AS-53")
@pytest.mark.parametrize(("dive", "taken"), [("3 2 2", 0), ("2 2 2", 11)])
def test_a_dive_escapes_a_grenade_or_is_caught_in_it(dive, taken):
    scene = duel(thug={**GRENADIER, "action_points": 1})
    thug_does(scene, "bombard", "4 4 4", target="Kit")
    scene.answer("GM", "measure")
    scene.answer("Ann", "dive", f"{dive}  1 1 1 1 1 1")
    if taken:
        scene.answer("GM", "spend")
    assert scene.sheet("Kit").lethal == taken


@rule("AS-74")
def test_nothing_stops_special_damage_and_the_special_form_spares_life():
    scene = duel({"armor": ["vest-iii"]})
    hurt(scene, 9, "special", "lethal")
    hurt(scene, 20, "special", "special")
    kit = scene.sheet("Kit")
    assert (kit.life, kit.vitals.special, kit.stunned) == (16, 20, 0)


@rule("AS-87")
@pytest.mark.parametrize(("weapon", "damage"), [("chain", 9), ("pistol-9mm-short", 8)])
def test_flat_damage_is_three_a_die(weapon, damage):
    scene = duel({"STR": 3, "weapons": [weapon]}, {"stunned": 1}, flat_damage=True)
    assert attack(scene, "5 5 5", weapon)[1].sums[0].value == damage


@rule("AS-89", "AS-90")
def test_the_books_gunner_who_is_two_points_too_weak():
    scene = duel({"STR": 3, "skills": {"machine-guns": 5}, "weapons": ["light-mg-carried", "longbow", "mortar-81"]})
    assert (parts(foresee(scene, "light-mg-carried").sums[0])["Too heavy"], derived(scene)["ini"]) == (-2, 3)
    assert foresee(scene, "longbow").note.startswith("A hit does 3d6 ")
    assert foresee(duel({"STR": 9, "weapons": ["longbow"]}), "longbow").note.startswith("A hit does 4d6 ")
    assert "Too heavy" not in parts(scene.preview("Ann", "action.bombard", character="Kit", target="Thug").sums[0])


@rule("AS-91")
@pytest.mark.parametrize(("switch", "stopped"), [(True, 5), (False, 10)])
def test_with_the_switch_a_needler_halves_armour(switch, stopped):
    scene = duel({"weapons": ["needler-pistol"]}, {"armor": ["vest-iia"]}, armor_piercing=switch)
    assert attack(scene, "5 5 5  4 4 4", "needler-pistol")[1].sums[1].value == 12 - stopped


@rule("AS-91")
def test_samurai_armour_slows_someone_of_strength_four():
    bare, clad = derived(duel({"STR": 4})), derived(duel({"STR": 4, "armor": ["samurai-armor"]}))
    assert (clad["def"] - bare["def"], clad["mov"] - bare["mov"]) == (-1, -1)


def archer(armor=(), **switches):
    return duel(
        {"skills": {"bows": 6}, "weapons": ["short-bow"]},
        {"REF": 8, "HLT": 20, "armor": list(armor)},
        hit_locations=True,
        **switches,
    )


@rule("AS-97", "AS-91")
@pytest.mark.parametrize(
    ("armor", "place", "where", "taken"),
    [
        ([], "1 1 1", "head", 30),
        (["kevlar-helmet"], "1 1 2", "head", 2),
        (["kevlar-helmet"], "1 2 2", "neck", 22),
        (["leather"], "3 4 4", "chest", 9),
        (["leather"], "4 4 5", "vitals", 13),
        (["leather"], "3 3 3 | 3", "left arm", 4),
        (["leather"], "6 6 6 | 4", "right foot", 7),
    ],
)
def test_the_place_multiplies_what_gets_through_the_armour_there(armor, place, where, taken):
    place, _, side = place.partition("|")
    entry = attack(archer(armor), f"4 4 4  {place}  5 5 5 {side}", "short-bow", distance=1)[1]
    assert entry.text.startswith(f"Thug takes {taken} lethal damage to the {where}:")


@rule("AS-91", "AS-97")
def test_a_trauma_plate_adds_over_the_vitals_and_a_punch_lands_high_before_toughness():
    assert (
        foresee(
            archer(["tactical-vest", "trauma-plate"], called_shots=True), "short-bow", location="vitals"
        ).note.count("9 (Tactical vest, halved) and 20")
        == 1
    )
    scene = duel(thug={"automatic": True}, hit_locations=True)
    assert parts(attack(scene, "4 4 4  1 1  2 2")[1].sums[1]) == {"Damage": 6, "Head": 6, "TGH": -5}


@rule("AS-97")
def test_a_called_shot_pays_its_penalty_and_needs_no_roll_for_the_place():
    entry, taken, *_ = attack(archer(called_shots=True), "4 4 4  2 2 2", "short-bow", distance=1, location="head")
    assert (parts(entry.sums[0])["At the head"], taken.sums[1].value) == (-4, 12)


@rule("AS-97")
def test_the_archers_effect_of_five_moves_a_thigh_two_rows():
    scene = archer(move_location=True)
    attack(scene, "4 4 4  4 5 5", "short-bow", distance=1)
    with scene.refused("illegal-value"):
        scene.answer("Ann", "place", location="chest")
    assert scene.preview("Ann", "answer", choice="place", location="foot").objections == []
    assert "to the stomach" in scene.answer("Ann", "place", "2 2 2", location="stomach")[0].text


@rule("AS-98")
def test_a_dogs_four_points_are_forty_to_a_mouse():
    scene = duel({"scale": "micro", "adjustments": {"lif": 10}, "armor": ["vest-iia"]}, scale=True)
    wound(scene, 4)
    assert scene.sheet("Kit").life == 5


@rule("AS-98")
@pytest.mark.parametrize(
    ("kit", "thug", "taken"),
    [("micro", "human", 3), ("human", "mega", 3), ("mega", "human", 250), ("mega", "mega", 25)],
)
def test_damage_is_ten_times_more_or_less_a_scale_away_rounded_up(kit, thug, taken):
    scene = duel({"scale": kit, "weapons": ["revolver-44"]}, {"scale": thug}, scale=True)
    assert attack(scene, "5 5 5  5 5 5 5 5", "revolver-44")[1].sums[1].value == taken


@rule("AS-98")
def test_strength_toughness_and_range_across_the_scales():
    mouse, man, giant = (
        duel({"scale": scale, "STR": score}) for scale, score in (("micro", 10), ("human", 10), ("mega", 1))
    )
    assert [lift(each.view(), each.sheet("Kit")) for each in (mouse, man, giant)] == [5, 400, 400]
    assert derived(duel({"scale": "mega"}))["tgh"] == 3
    assert (
        parts(foresee(duel({"weapons": ["howitzer-155"]}), "howitzer-155", distance=1001).sums[0])["1001 metres"] == -15
    )


@rule("AS-92")
@pytest.mark.parametrize(("split", "hits"), [(None, 70), (True, 35)])
def test_two_inches_of_aluminium(split, hits):
    scene = duel()
    gm_does(scene, "add-object", what="aluminum-alloy", thickness="50 mm", split=split, name="Hatch")
    texts = [gm_does(scene, "object", object="Hatch", amount=amount)[0].text for amount in (55, 50, 70)]
    assert [text.rpartition(": ")[2] for text in texts] == [f"15 of {hits} Hits left.", "destroyed.", "beyond repair."]


@rule("AS-92")
def test_with_the_switch_a_stock_door_is_shot_to_pieces():
    scene = duel({"weapons": ["rifle-50"], "STR": 6})
    with scene.refused("illegal-value"):
        gm_does(scene, "add-object", what="Airlock door")
    scene.do("GM", "set-switch", switch="cinematic-objects", on=True)
    gm_does(scene, "add-object", what="Airlock door", size="large")
    hit, damage = kit_does(scene, "smash", "1 1 1  5 5 5 5 5 5 5 5 5", object="Airlock door", distance=1)
    assert ([total.value for total in hit.sums], damage.text) == (
        [11, 10],
        "Airlock door takes 21 past its armour of 24: destroyed.",
    )


@rule("AS-98")
def test_a_human_strength_of_five_is_fifty_to_a_mouse():
    mouse, man = duel({"scale": "micro", "STR": 50}), duel({"STR": 5})
    assert [lift(each.view(), each.sheet("Kit")) for each in (mouse, man)] == [150, 150]


def test_the_books_made_up_machine_gun_is_three_dice_and_six():
    scene = duel({"STR": 4, "skills": {"machine-guns": 5}})
    gun = scene.view().catalogue.of_kind("weapons")["mg-50"].model_copy(update={"accuracy": -2, "min_str": 6})
    assert attack_total(scene.view(), scene.sheet("Kit"), gun, {}).value == 6


@rule("AS-92", "AS-73")
def test_a_rocket_at_a_wall_blasts_it():
    scene = duel(GRENADIER)
    gm_does(scene, "add-object", what="cement", thickness="150 mm", name="Wall")
    kit_does(scene, "bombard", "5 5 5", weapon="rpg", target="Wall", distance=30)
    assert scene.answer("GM", "measure", [3] * 10)[-1].text == "Wall takes 30 past its armour of 0: destroyed."
