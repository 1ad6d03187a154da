"""Attacks, stress, consequences, concessions and recovery."""

import pytest

from tablewright.games.spirit_of_the_century.abilities import Abilities
from tests.games.spirit_of_the_century.playing import duel, having

rule = pytest.mark.rule
ALL_THREE = ["mild", "moderate", "severe"]


@rule("SC-29")
@pytest.mark.parametrize(("faces", "result"), [("++00 -000", "a hit for 4."), ("0000 +000", "no hit.")])
def test_the_attackers_margin_is_the_hit_and_a_tie_does_nothing(faces, result):
    play = duel(having(guns=3), having(athletics=2))
    play.act("Jet", "attack", faces, target="Ape", skill="guns", form="rifle")
    play.resist("Ape", "athletics")
    assert play.log()[-1].endswith(result)


@rule("SC-29", "SC-31")
@pytest.mark.parametrize(
    ("skill", "defences", "track"),
    [
        ("fists", "athletics fists weapons", "health"),
        ("guns", "athletics fists weapons", "health"),
        ("weapons", "athletics fists weapons", "health"),
        ("might", "might", "health"),
        ("deceit", "empathy resolve", "composure"),
        ("intimidation", "resolve", "composure"),
        ("rapport", "deceit resolve", "composure"),
    ],
)
def test_each_attack_has_its_defences_and_its_track(skill, defences, track):
    play = duel(None, {"shown": "name", **having(guns=5)})
    play.act("Jet", "attack", target="Ape", skill=skill, modifier=3)
    assert sorted(play.asked()["Ape"]) == defences.split()
    play.resist("Ape")
    play.say("Ape", "stress")
    assert play.sheet("Ape").marked(track) == [3]


@rule("SC-29")
def test_athletics_cannot_attack():
    play = duel()
    with play.refused("illegal-value"):
        play.attack("Jet", "Ape", skill="athletics")


@rule("SC-29")
def test_an_unanswered_mismatch_of_weapons_is_minus_one():
    play = duel(on=["weapon-mismatch"])
    play.attack("Jet", "Ape", mismatched=True)
    assert play.efforts == [-1, 0]


@rule("SC-30")
@pytest.mark.parametrize(("on", "efforts"), [([], [0] * 5), (["reloading"], [0, 0, 0, -1, 0])])
def test_reloading_is_a_supplemental_action_after_three_shots(on, efforts):
    play = duel(on=on)
    for effort in efforts:
        play.attack("Jet", "Ape", skill="guns")
        assert play.efforts[0] == effort


@rule("SC-31")
@pytest.mark.parametrize(("rating", "boxes"), [(-1, 5), (0, 5), (1, 6), (2, 6), (3, 7), (4, 7), (5, 8), (6, 8), (8, 8)])
@pytest.mark.parametrize(("skill", "attack"), [("endurance", "fists"), ("resolve", "deceit")])
def test_endurance_and_resolve_lengthen_their_tracks(skill, attack, rating, boxes):
    for stress in (boxes, boxes + 1):
        play = duel(having(**{attack: stress}), having(**{skill: rating}))
        play.attack("Jet", "Ape", skill=attack, defence="fists" if attack == "fists" else "empathy")
        assert ("stress" in play.asked()["Ape"]) == (stress == boxes)


@rule("SC-31", "SC-13")
def test_thick_skin_and_superb_endurance_make_nine_boxes():
    play = duel(having(fists=9), having("thick-skinned", endurance=5))
    play.attack("Jet", "Ape")
    play.say("Ape", "stress")
    abilities = Abilities(play.view(), play.sheet("Ape").id)
    assert (play.sheet("Ape").health, abilities.boxes("health"), abilities.boxes("composure")) == ([9], 9, 5)


@rule("SC-31", "SC-90")
def test_stress_clears_with_the_scene():
    play = duel({"health": [1, 4], "composure": [2]})
    play.gm("end-scene")
    assert (play.sheet("Jet").health, play.sheet("Jet").composure) == ([], [])


@rule("SC-32")
@pytest.mark.parametrize(("marked", "after"), [([], [3]), ([3], [3, 4]), ([3, 4], [3, 4, 5])])
def test_a_hit_marks_its_own_box_or_the_next_empty_one_above(marked, after):
    play = duel(None, {"health": marked})
    play.attack("Jet", "Ape", 3)
    play.say("Ape", "stress")
    assert play.sheet("Ape").health == after


@rule("SC-32", "SC-33")
def test_with_no_box_above_a_consequence_is_forced_and_takes_the_whole_hit():
    play = duel(None, {"health": [3, 4, 5]})
    play.attack("Jet", "Ape", 3)
    assert play.asked() == {"Ape": ["consequence", "concede"]}
    play.say("Ape", "consequence", name="Winded")
    assert (play.sheet("Ape").health, play.aspects("Ann")) == ([3, 4, 5], ["Winded"])


@rule("SC-33")
@pytest.mark.parametrize(("on", "held"), [([], ALL_THREE), (["separate-consequences"], ["mild", "mild", "moderate"])])
def test_consequences_come_in_order_in_one_set_for_both_tracks(on, held):
    play = duel(on=on)
    play.wound("Ape", "Rattled", skill="intimidation")
    play.wound("Ape", "Winded", "Lame")
    assert play.consequences("Ape") == held


@rule("SC-33")
@pytest.mark.parametrize(("on", "third"), [([], "mild"), (["rising-consequences"], "severe")])
def test_a_slot_that_has_healed_is_used_again(on, third):
    play = duel(on=on)
    play.wound("Ape", "Winded", "Lame")
    play.gm("end-scene")
    play.wound("Ape", "Cut")
    assert play.consequences("Ape") == ["moderate", third]


@rule("SC-34")
@pytest.mark.parametrize(
    ("choice", "left", "words"), [("taken-out", 2, "Ape says how"), ("own-terms", 0, "pays 2 fate points")]
)
def test_a_hit_past_severe_takes_out_and_all_ones_points_buy_a_say(choice, left, words):
    play = duel(having(points=2))
    play.wound("Jet", "Winded", "Lame", "Broken")
    play.attack("Ape", "Jet", 5)
    assert play.asked() == {"Jet": ["stress"]} or play.sheet("Jet").health == [5]
    play.attack("Ape", "Jet", 5)
    play.say("Jet", choice)
    assert (play.points("Jet"), play.told(words)) == (left, True)
    with play.refused("out-of-action"):
        play.attack("Jet", "Ape")


@rule("SC-34")
def test_with_no_fate_point_the_loser_has_no_say():
    play = duel()
    play.wound("Jet", "Winded", "Lame", "Broken")
    play.attack("Ape", "Jet", 6)
    assert play.log()[-1] == "Jet is taken out. Ape says how."


@rule("SC-35")
@pytest.mark.parametrize(
    ("ruling", "out", "points"), [(None, True, (1, 0)), ("fair", False, (0, 1)), ("unfair", False, (1, 0))]
)
def test_a_concession_comes_with_a_consequence_and_refusing_a_fair_one_costs_a_point(ruling, out, points):
    play = duel(having(points=1))
    play.attack("Jet", "Ape", 2)
    play.say("Ape", "concede", terms="He flees")
    play.say("Jet", "refuse" if ruling else "accept")
    if ruling:
        play.say("the GM", ruling)
    assert (play.sheet("Ape").taken_out, (play.points("Jet"), play.points("Ape"))) == (out, points)
    assert (play.consequences("Ape"), play.sheet("Ape").health, play.asked()) == (["mild"], [], {})


@rule("SC-36")
def test_the_gms_character_offers_to_concede_at_its_grit():
    play = duel(None, {"grit": 2, "automatic": True}, on=["grit"])
    for offered in (False, True):
        play.attack("Jet", "Ape", 6)
        assert (play.asked() == {"Jet": ["accept", "refuse"]}) == offered


def test_without_grit_the_gm_is_asked_whether_an_opponent_concedes():
    play = duel(None, {"grit": 1, "automatic": True})
    play.attack("Jet", "Ape", 6)
    assert play.asked() == {"Ape": ["consequence", "concede"]}


def battered(*stunts, skill="fists"):
    play = duel(having(*stunts))
    play.wound("Jet", "Winded", "Lame", "Broken", skill=skill)
    return play


def heals(play, *rests):
    for time, left in rests:
        play.gm("sotc.rest", time=time)
        assert len(play.consequences("Jet")) == left


@rule("SC-37")
def test_mild_needs_a_breather_moderate_six_hours_and_severe_weeks():
    play = battered()
    play.gm("end-scene", breather=False)
    assert play.consequences("Jet") == ALL_THREE
    play.gm("end-scene")
    heals(play, ("a-few-hours", 2), ("an-afternoon", 1), ("a-day", 1), ("a-few-weeks", 0))


@rule("SC-37", "SC-90")
@pytest.mark.parametrize(("then", "left"), [("new-adventure", []), ("later", ALL_THREE[1:]), ("at-once", ALL_THREE)])
def test_what_heals_between_sessions(then, left):
    play = battered()
    play.gm("sotc.end-session", then=then)
    assert play.consequences("Jet") == left


@rule("SC-37")
def test_across_back_to_back_sessions_each_heals_a_level_quicker():
    play = battered()
    play.gm("sotc.end-session", then="at-once")
    heals(play, ("a-few-minutes", 1), ("a-few-hours", 1), ("an-afternoon", 0))


@rule("SC-37")
def test_a_sleepless_night_is_a_consequence_that_no_breather_clears():
    play = duel()
    play.gm("sotc.miss-sleep", character="Jet")
    play.gm("end-scene")
    assert play.consequences("Jet") == ["mild"]
    heals(play, ("an-afternoon", 0))


@rule("SC-37", "SC-13")
@pytest.mark.parametrize(
    ("usual", "too_soon", "enough"),
    [
        ("a-few-months", "a-week", "a-few-weeks"),
        ("a-few-weeks", "a-day", "a-few-days"),
        ("a-few-days", "a-few-hours", "an-afternoon"),
    ],
)
def test_bouncing_back_is_two_steps_quicker(usual, too_soon, enough):
    play = battered("bounce-back")
    play.gm("correct", entity="Broken", value="heals_in", to=usual)
    play.gm("end-scene", breather=False)
    heals(play, ("half-an-hour", 2), ("an-hour", 1), (too_soon, 1), (enough, 0))


@rule("SC-13")
def test_bouncing_back_is_no_help_to_composure():
    heals(battered("bounce-back", skill="intimidation"), ("an-hour", 2))
