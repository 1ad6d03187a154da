"""Poisons of each kind, and what the players may know of them. A poison's dice are thrown before its victim's."""

import pytest

from tablewright.games.spirit_of_the_century.hazards.poison import Poison
from tests.games.spirit_of_the_century.playing import duel, having

pytestmark = pytest.mark.rule("SC-76")


def dose(play, thrown="", victim="Jet", **terms):
    play.do("GM", "sotc.poison", thrown, victim=victim, **terms)
    play.keep()
    return play


def poisons(play, seat="GM"):
    return play.view(seat).all(Poison)


def identify(play, seat="Ann", **keys):
    play.do(seat, "sotc.identify-poison", poison=poisons(play)[0].id, character="Jet", **keys)
    play.keep()


def next_scene(play, thrown=""):
    play.do("GM", "end-scene", thrown)
    play.keep()


def test_a_fast_poison_attacks_endurance_before_each_exchange_until_the_scene_ends():
    play = dose(duel(having(endurance=2)).fight(), potency=4)
    assert not play.asked()
    for _ in range(2):
        play.skip("Jet", "Ape")
        play.keep()
        assert play.asked() == {"Jet": ["stress", "consequence"]}
        play.say("Jet", "stress")
    assert play.sheet("Jet").health == [2, 3]
    play.gm("end-conflict")
    next_scene(play)
    assert not poisons(play)


@pytest.mark.parametrize(
    ("thrown", "spin_ends", "lasts"),
    [("--00 0000", True, True), ("--00 +000", True, False), ("--00 +000", False, True)],
)
def test_spin_may_end_a_fast_poison(thrown, spin_ends, lasts):
    play = dose(duel(having(endurance=2)), thrown, potency=2, spin_ends=spin_ends)
    assert bool(poisons(play)) == lasts


@pytest.mark.parametrize(("potency", "asked"), [(2, {}), (3, {"Jet": ["consequence"]})])
def test_a_slow_poison_must_win_by_three_and_allows_no_concession(potency, asked):
    assert dose(duel(), course="slow", potency=potency).asked() == asked


def test_a_slow_poison_worsens_scene_by_scene_and_its_fourth_win_takes_the_victim_out():
    play = dose(duel(), course="slow", potency=3)
    for _ in range(3):
        play.say("Jet", "consequence")
        next_scene(play)
    assert play.consequences("Jet") == ["mild", "moderate", "severe"]
    assert play.sheet("Jet").taken_out


def test_a_slow_poisons_consequences_heal_only_after_the_cure():
    play = dose(duel(), course="slow", potency=3)
    play.say("Jet", "consequence")
    play.gm("sotc.rest", time="a-month")
    assert play.consequences("Jet") == ["mild"]
    play.gm("sotc.end-hazard", hazard="The poison")
    assert play.log("Ann")[-1] == "Jet is cured of the poison."
    next_scene(play)
    assert play.consequences("Jet") == []


@pytest.mark.parametrize(("endurance", "aspects"), [(3, []), (2, ["Giddy", "Talkative"])])
def test_an_exotic_poison_is_a_simple_test_that_leaves_aspects_for_its_duration(endurance, aspects):
    play = duel(having(endurance=endurance))
    dose(play, course="exotic", potency=3, symptoms="Giddy; Talkative", lasts="session")
    next_scene(play)
    assert (play.aspects(), play.consequences("Jet")) == (aspects, [])
    play.gm("sotc.end-session", then="later")
    assert play.aspects() == []


def test_a_special_poison_rolls_nothing_and_waits_for_its_cure():
    play = dose(duel(), course="special", potency=8)
    next_scene(play)
    assert poisons(play)
    assert not any(entry.sums for entry in play.entries)


@pytest.mark.parametrize(("rarity", "effort"), [("uncommon", 3), ("familiar", 7)])
def test_developed_immunities_resist_a_new_poison_at_two_and_a_familiar_one_at_six(rarity, effort):
    play = dose(duel(having("developed-immunities", endurance=1)), rarity=rarity)
    assert play.efforts == [2, effort]


@pytest.mark.parametrize(("stunts", "immune"), [(["developed-immunities"], True), ([], False)])
def test_developed_immunities_ignore_a_common_poison(stunts, immune):
    play = dose(duel(having(*stunts)), rarity="common", potency=5)
    assert (play.told("is immune"), not play.asked()) == (immune, immune)


def test_noticing_a_poison_in_time_is_a_roll_against_its_subtlety():
    play = dose(duel(having(alertness=3)), awareness="may-notice", subtlety=3)
    assert (play.log("Ann")[-1], poisons(play)) == ("Jet notices a poison in time.", [])


@pytest.mark.parametrize(
    ("jet", "skill", "found"),
    [
        (having(science=4), "science", True),
        (having(science=3), "science", False),
        (having(investigation=0), "investigation", False),
        (having("impossible-detail", investigation=0), "investigation", True),
    ],
)
def test_a_player_identifies_a_poison_against_its_subtlety_which_impossible_detail_makes_mediocre(jet, skill, found):
    play = dose(duel(jet), victim="Ape", course="special", name="Curare", subtlety=4)
    identify(play, skill=skill)
    assert ("Curare" in repr(play.known_to("Ann"))) == found


@pytest.mark.parametrize(
    "terms",
    [
        {"course": "fast", "awareness": "unaware"},
        {"course": "slow", "awareness": "may-notice", "subtlety": 5},
        {"course": "exotic", "awareness": "unaware"},
        {"course": "special", "awareness": "unaware"},
        {"rarity": "common", "awareness": "unaware"},
    ],
)
def test_a_poison_that_is_unnoticed_and_has_done_no_harm_leaves_no_trace(terms):
    poisoned, clean = (duel(having("developed-immunities", points=3)) for _ in range(2))
    dose(poisoned, potency=2, **terms)
    clean.gm("sotc.add-aspect", name="Decoy", secret=True)
    for kind in ("start-conflict", "end-conflict", "end-scene", "sotc.end-session"):
        assert poisoned.known_to("Ann") == clean.known_to("Ann")
        poisoned.gm(kind)
        clean.gm(kind)
    assert poisoned.known_to("Ann") == clean.known_to("Ann")


def test_a_player_cannot_test_for_a_poison_that_nobody_has_felt_but_the_gm_can_call_for_it():
    play = dose(duel(having(science=2)), course="special", awareness="unaware")
    with play.refused("not-found"):
        identify(play)
    identify(play, "GM")
    assert poisons(play, "Ann")


def test_the_first_roll_that_an_unnoticed_poison_wins_is_shown_and_open_to_fate_points():
    play = duel({**having(points=1), "aspects": ["Cast-Iron Stomach"]})
    play.gm("sotc.poison", victim="Jet", course="slow", potency=3, awareness="unaware")
    assert play.log("Ann")[-1] == "Jet is poisoned."
    play.say("Jet", "invoke", aspect="Cast-Iron Stomach")
    play.keep()
    assert (play.efforts, play.asked()) == ([3, 2], {})


def test_a_felt_poison_keeps_its_name_subtlety_and_means_to_itself():
    one = dose(duel(having(endurance=2)), name="Curare", subtlety=3, means="food")
    other = dose(duel(having(endurance=2)), name="Hemlock", subtlety=6, means="gas")
    for play in (one, other):
        identify(play)
    assert one.known_to("Ann") == other.known_to("Ann")
