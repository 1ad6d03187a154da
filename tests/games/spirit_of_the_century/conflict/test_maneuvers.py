"""Zones, movement, maneuvers, spin and overflow."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.support.scenes import role

rule = pytest.mark.rule


@rule("SC-26")
def test_a_sprint_takes_the_cheapest_way_over_the_map_which_goes_with_the_scene():
    play = duel(having(athletics=2)).draw(4, 0)
    play.gm("sotc.join-zones", zone="A", other="C")
    play.act("Jet", "sprint", zone="B")
    assert play.where("Jet") == "B"
    play.gm("end-scene")
    with play.refused("not-offered"):
        play.act("Jet", "walk")


@rule("SC-26", "SC-45")
def test_in_a_conflict_only_a_borderless_step_needs_no_roll():
    play = duel().draw(0, 0).fight()
    with play.against_the_rules("costs 2 shifts"):
        play.act("Jet", "walk", zone="C")
    play.act("Jet", "walk", zone="B")
    assert (play.where("Jet"), play.up()) == ("B", ["Ape"])


@rule("SC-30", "SC-13")
@pytest.mark.parametrize(
    ("stunts", "attack", "reach"),
    [
        ([], {"skill": "fists"}, 0),
        ([], {"skill": "weapons", "form": "in-hand"}, 0),
        ([], {"skill": "weapons", "form": "long"}, 1),
        ([], {"skill": "weapons", "form": "thrown"}, 1),
        ([], {"skill": "guns", "form": "pistol"}, 2),
        ([], {"skill": "guns", "form": "rifle"}, 3),
        (["long-shot"], {"skill": "guns", "form": "pistol"}, 3),
        (["long-shot"], {"skill": "guns", "form": "rifle"}, 4),
        (["good-arm"], {"skill": "weapons", "form": "thrown"}, 2),
    ],
)
def test_each_attack_has_its_reach(stunts, attack, reach):
    play = duel(having(*stunts)).draw(2, 0, 0, 0, 0, Ape="ABCDEF"[reach + 1])
    with play.against_the_rules(f"this reaches {reach}"):
        play.attack("Jet", "Ape", **attack)
    play.gm("sotc.place", zone="ABCDEF"[reach], characters=["Ape"])
    play.attack("Jet", "Ape", **attack)
    assert play.efforts == [-1 if "good-arm" in stunts else 0, 0]


@rule("SC-44", "SC-40", "SC-13")
@pytest.mark.parametrize(
    ("stunts", "border", "keys", "effort"),
    [
        ([], 0, {"supplemental": 1}, -1),
        ([], 0, {"supplemental": 2}, -2),
        ([], 0, {"move": "B"}, -1),
        ([], 2, {"move": "B"}, -3),
        ([], 0, {"move": "B", "modify": "athletics"}, 0),
        ([], 0, {"move": "B", "carrying": 2}, -3),
        (["faster-than-a-leopard"], 0, {"move": "B"}, 0),
        (["faster-than-a-leopard"], 1, {"move": "B"}, -1),
        (["flying-kick"], 0, {"move": "B"}, 0),
        (["flying-kick"], 0, {"move": "C"}, -1),
        (["flying-kick"], 0, {"move": "B", "skill": "weapons"}, -1),
    ],
)
def test_a_supplemental_action_costs_one_and_a_move_its_border_and_load(stunts, border, keys, effort):
    play = duel(having(*stunts, athletics=3), {"automatic": True}).draw(border, 0)
    if zone := keys.get("move"):
        play.gm("sotc.place", zone=zone, characters=["Ape"])
    play.attack("Jet", "Ape", **keys)
    assert (play.efforts[0], play.where("Jet")) == (effort, zone or "A")


@rule("SC-44", "SC-13")
def test_only_a_kick_crosses_two_zones():
    play = duel(having("flying-kick")).draw(0, 0, Ape="C")
    with play.against_the_rules("covers one"):
        play.attack("Jet", "Ape", skill="weapons", move="C")


@rule("SC-45", "SC-13")
@pytest.mark.parametrize(
    ("jet", "borders", "nature", "reached"),
    [
        (having(athletics=-2), (0, 0, 0), "plain", "B"),
        (having(athletics=2), (0, 0, 0), "plain", "C"),
        (having(athletics=2), (2, 0, 0), "plain", "A"),
        (having(athletics=4), (2, 0, 0), "plain", "C"),
        (having("mighty-leap", athletics=2), (4, 0, 0), "height", "B"),
        (having("mighty-leap", athletics=2), (4, 0, 0), "plain", "A"),
        (having("unstoppable", might=3), (3, 0, 0), "breakable", "C"),
    ],
)
def test_a_sprints_shifts_pay_for_zones_and_borders(jet, borders, nature, reached):
    play = duel(jet).draw(*borders, nature=nature).fight()
    play.act("Jet", "sprint", zone="D")
    assert (play.where("Jet"), play.up()) == (reached, ["Ape"])


@rule("SC-38")
@pytest.mark.parametrize(("maneuver", "aspects"), [("alter-scene", ["Overturned Tables"]), ("feat", [])])
@pytest.mark.parametrize("might", [1, 2])
def test_an_unopposed_maneuver_needs_only_to_meet_its_difficulty(maneuver, aspects, might):
    play = duel(having(might=might)).fight()
    play.act("Jet", "maneuver", maneuver=maneuver, skill="might", difficulty=2)
    assert (play.told("success"), play.aspects(), play.up()) == (might == 2, aspects * (might == 2), ["Ape"])


@rule("SC-38")
@pytest.mark.parametrize(
    ("maneuver", "skill", "aspect"),
    [("blind", "Weapons", "Blinded"), ("mark", "Weapons", "Marked"), ("indirect", "Might", "Pinned")],
)
def test_a_maneuver_on_someone_needs_a_shift(maneuver, skill, aspect):
    play = duel(None, having(athletics=2))
    play.maneuver("Jet", "Ape", maneuver, 2, skill=skill)
    assert play.aspects() == []
    play.maneuver("Jet", "Ape", maneuver, 3, skill=skill)
    assert (play.free_tags(), play.sheet("Ape").health) == ({aspect: "Jet"}, [])


@rule("SC-38")
def test_a_fate_point_avoids_a_maneuvers_aspect():
    play = duel(None, having(points=1))
    play.maneuver("Jet", "Ape", "blind", 1)
    play.say("Ape", "refuse")
    assert (play.aspects(), play.points("Ape")) == ([], 0)


@rule("SC-38", "SC-23")
def test_a_maneuver_clears_a_sticky_aspect():
    play = duel()
    play.gm("sotc.add-aspect", name="On Fire")
    play.act("Jet", "maneuver", maneuver="clear", skill="survival", aspect="On Fire")
    assert play.aspects() == []


def disarmed():
    play = duel(None, having(weapons=4))
    play.maneuver("Jet", "Ape", "disarm", 3, "athletics", skill="weapons")
    return play


@rule("SC-39")
def test_disarmed_by_three_there_is_no_parry_and_the_weapon_comes_back_at_minus_four():
    play = disarmed()
    play.act("Jet", "attack", target="Ape", skill="fists")
    assert play.asked() == {"Ape": ["fists", "athletics"]}
    play.resist("Ape")
    assert play.efforts == [0, 0]
    for effort in (0, 4):
        play.attack("Ape", "Jet", skill="weapons")
        assert play.efforts[0] == effort


@rule("SC-39")
def test_a_whole_action_rearms_and_fists_need_no_weapon():
    play = disarmed()
    play.attack("Ape", "Jet")
    assert (play.efforts[0], play.conditions("Ape")) == (0, ["Disarmed"])
    play.fight().skip("Jet")
    play.act("Ape", "use-stunt", stunt="Spend the action on re-arming")
    assert (play.conditions("Ape"), play.log()[-1]) == ([], "Exchange 2")


@rule("SC-40", "SC-13")
@pytest.mark.parametrize(
    ("maneuver", "shifts", "terms", "reached"),
    [
        *(("knockback", shifts, {}, zone) for shifts, zone in zip((2, 3, 6, 7, 11, 12), "ABBCCD", strict=True)),
        *(("push", shifts, {}, zone) for shifts, zone in zip((2, 3, 5, 6, 9), "ABBCD", strict=True)),
        ("push", 4, {"border": 2}, "A"),
        ("push", 5, {"border": 2}, "B"),
        ("knockback", 4, {"on": ["weight-once"]}, "C"),
        ("knockback", 2, {"stunts": ["body-toss"]}, "B"),
        ("push", 4, {"stunts": ["body-toss"]}, "C"),
    ],
)
def test_a_push_moves_both_at_a_flat_cost_and_a_throw_one_at_a_rising_cost(maneuver, shifts, terms, reached):
    play = duel(having(*terms.get("stunts", []), might=shifts), on=terms.get("on", ())).draw(
        terms.get("border", 0), 0, 0
    )
    play.maneuver("Jet", "Ape", maneuver, skill="might", toward="D")
    assert (play.where("Ape"), play.where("Jet")) == (reached, reached if maneuver == "push" else "A")


@rule("SC-40")
def test_nobody_is_pushed_from_another_zone():
    play = duel().draw(0, 0, Ape="B")
    with play.against_the_rules("out of reach"):
        play.maneuver("Jet", "Ape", "push", toward="C")


def spun():
    play = duel(None, None, role("Mo", "Ben")).draw(1, 0)
    play.attack("Ape", "Jet", -3)
    return play


@rule("SC-46")
@pytest.mark.parametrize(
    ("choice", "efforts"),
    [
        ("help-actor", [1, 0]),
        ("hinder-actor", [-1, 0]),
        ("help-opponent", [0, 1]),
        ("hinder-opponent", [0, -1]),
        ("pass", [0, 0]),
    ],
)
def test_spin_is_one_either_way_on_the_very_next_action_only(choice, efforts):
    play = spun()
    play.say("Jet", "spin")
    play.act("Mo", "contest", target="Ape", skill="might")
    play.say("Jet", choice)
    assert play.efforts == efforts
    play.roll("Jet", "art")
    assert play.log()[-1].endswith("0 shifts.")


@rule("SC-46")
def test_spin_is_lost_to_an_action_with_no_roll():
    play = spun()
    play.say("Jet", "spin")
    play.act("Mo", "walk", zone="B")
    play.roll("Jet", "art")
    assert play.asked() == {}


@rule("SC-46", "SC-13")
@pytest.mark.parametrize(("stunts", "by", "spin"), [([], -2, False), ([], -3, True), (["cut-off"], -5, False)])
def test_a_defence_by_three_is_spin_unless_it_is_cut_off(stunts, by, spin):
    play = duel(having(*stunts))
    play.attack("Jet", "Ape", by)
    assert play.asked() == ({"Ape": ["spin", "overflow"]} if spin else {})


@rule("SC-46", "SC-47")
def test_a_fine_defence_may_be_three_shifts_of_overflow_instead():
    play = spun()
    play.say("Jet", "overflow")
    play.say("Jet", "move", zone="C")
    play.roll("Mo", "art")
    assert (play.where("Jet"), play.asked()) == ("C", {})


@rule("SC-47")
@pytest.mark.parametrize(("marked", "hit", "overflow"), [([], 6, 0), ([], 8, 2), ([4, 5], 5, 1)])
def test_against_a_named_foe_overflow_is_what_a_consequence_did_not_need(marked, hit, overflow):
    play = duel(having(fists=hit), {"health": marked})
    play.attack("Jet", "Ape")
    play.say("Ape", "consequence")
    if overflow:
        play.say("Jet", "act", what="Grab the idol")
        assert play.told(f"has {overflow} shift")
    assert play.asked() == {}


@rule("SC-47")
def test_against_minions_overflow_is_what_is_left_when_the_last_falls():
    play = duel(having(fists=5), None, mob(1, 2)).draw(0, 0)
    play.attack("Jet", "Thugs")
    assert play.asked() == {"Jet": ["pass", "move", "act"]}
    with play.refused("illegal-value"):
        play.say("Jet", "move", zone="C")
    play.say("Jet", "move", zone="B")
    assert play.where("Jet") == "B"
