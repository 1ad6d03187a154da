"""Fate points on a roll: invoking, tagging, free tags and guesses."""

import pytest

from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role

rule = pytest.mark.rule
BOLD = {"fate_points": 3, "aspects": ["Bold", "Quick"]}


def punch(play, name="Jet", target="Ape"):
    play.act(name, "attack", target=target, skill="fists")
    play.say(target, "athletics")


@rule("SC-15")
def test_each_fate_point_buys_one_with_no_aspect():
    play = duel(having(points=2))
    play.act("Jet", "roll", skill="art")
    play.say("Jet", "bonus")
    play.say("Jet", "bonus")
    assert (play.efforts, play.points("Jet")) == ([2], 0)


@rule("SC-15")
def test_the_flat_bonus_can_be_switched_off():
    play = duel(BOLD, off=["flat-bonus"])
    play.act("Jet", "roll", skill="art")
    assert play.asked() == {"Jet": ["pass", "invoke"]}


@rule("SC-16")
def test_a_bonus_outlasts_a_reroll_and_the_new_dice_stand():
    play = duel(BOLD)
    play.act("Jet", "roll", "+000", skill="art")
    play.say("Jet", "invoke", aspect="Bold", benefit="bonus")
    play.say("Jet", "invoke", "---0", aspect="Quick", benefit="reroll")
    play.keep()
    assert (play.efforts, play.points("Jet")) == ([-1], 1)


@rule("SC-16")
def test_an_aspect_helps_once_on_a_roll_and_again_on_the_next():
    play = duel(BOLD)
    play.act("Jet", "roll", skill="art")
    play.say("Jet", "invoke", aspect="Bold", benefit="reroll")
    with play.refused("illegal-value"):
        play.say("Jet", "invoke", aspect="Bold")
    play.keep()
    play.act("Jet", "roll", skill="art")
    play.say("Jet", "invoke", aspect="Bold")
    play.keep()
    assert play.efforts == [2]


@rule("SC-16")
def test_a_defender_who_passed_may_answer_an_invocation():
    play = duel(BOLD, {"fate_points": 1, "aspects": ["Hairy"]})
    punch(play)
    play.say("Ape", "pass")
    play.say("Jet", "invoke", aspect="Bold")
    play.say("Ape", "invoke", aspect="Hairy")
    play.keep()
    assert play.efforts == [2, 2]


@rule("SC-18", "SC-90")
def test_a_hostile_tag_pays_its_owner_when_the_exchange_ends():
    play = duel(having(points=1), {"aspects": ["Slow"]}).fight()
    punch(play)
    play.say("Jet", "invoke", aspect="Slow")
    play.say("Ape", "stress")
    assert (play.sheet("Ape").health, play.points("Jet"), play.points("Ape")) == ([2], 0, 0)
    play.skip("Ape")
    assert play.points("Ape") == 1


@rule("SC-18")
def test_a_friends_aspect_can_be_tagged_and_earns_them_nothing():
    play = duel(having(points=1), None, role("Mo", "Ben", aspects=["Inspiring"]))
    play.act("Jet", "roll", skill="resolve")
    play.say("Jet", "invoke", aspect="Inspiring")
    assert (play.efforts, play.points("Jet"), play.points("Mo")) == ([2], 0, 0)


@rule("SC-19", "SC-23", "SC-18")
def test_a_maneuver_gives_one_free_tag_which_uses_a_fragile_aspect_up_and_pays_nobody():
    play = duel()
    play.maneuver("Jet", "Ape", "advantage", 1, skill="fists", name="Reeling")
    punch(play)
    play.say("Jet", "invoke", aspect="Reeling")
    play.say("Ape", "stress")
    assert (play.efforts, play.aspects(), play.points("Ape")) == ([2, 0], [], 0)


@rule("SC-19", "SC-23")
def test_a_sticky_aspect_stays_and_its_second_tag_costs_a_point():
    play = duel(having(points=1))
    play.act("Jet", "maneuver", maneuver="alter-scene", skill="might", name="On Fire", sticky=True)
    play.keep()
    for left in (1, 0):
        play.act("Jet", "roll", skill="intimidation")
        play.say("Jet", "invoke", aspect="On Fire")
        play.keep()
        assert (play.efforts, play.points("Jet"), play.aspects()) == ([2], left, ["On Fire"])


@rule("SC-23")
@pytest.mark.parametrize(("shifts", "nature"), [(2, "fragile"), (3, "sticky")])
def test_the_gm_may_demand_spin_for_a_sticky_aspect(shifts, nature):
    play = duel(on=["sticky-needs-spin"])
    play.maneuver("Jet", "Ape", "advantage", shifts, skill="fists", sticky=True)
    assert play.told(f"gains the {nature} aspect")


@rule("SC-19")
@pytest.mark.parametrize(("on", "effort"), [([], 2), (["stacking-tags"], 4)])
def test_a_roll_takes_one_free_tag_unless_they_stack(on, effort):
    play = duel(on=on)
    for name in ("Smoke", "Din"):
        play.act("Jet", "maneuver", maneuver="alter-scene", skill="might", name=name)
        play.keep()
    play.act("Jet", "roll", skill="stealth")
    while play.asked():
        play.say("Jet", "invoke")
    assert play.efforts == [effort]


@rule("SC-19")
def test_a_free_tag_can_be_passed_on_but_not_ones_aim():
    play = duel(None, None, role("Mo", "Ben"))
    play.maneuver("Jet", "Ape", "advantage", 1, skill="fists", name="Reeling")
    play.do("Ann", "sotc.pass-tag", tag="The free tag on Reeling", to="Mo")
    play.maneuver("Jet", "Ape", "aim", 1)
    with play.against_the_rules("Jet's alone"):
        play.do("Ann", "sotc.pass-tag", tag="The free tag on Lined Up", to="Mo")
    assert play.free_tags() == {"Reeling": "Mo", "Lined Up": "Jet"}


@rule("SC-19", "SC-23", "SC-90")
def test_aspects_and_free_tags_last_as_long_as_their_clocks():
    play = duel()
    for name, lasts in (("Fog", "scene"), ("Strike", "session"), ("War", "adventure")):
        play.gm("sotc.add-aspect", name=name, lasts=lasts, free_tag="Jet")
    play.gm("sotc.add-aspect", name="Hairy", owner="Ape")
    play.gm("end-scene")
    assert (play.aspects(), play.free_tags()) == (["Strike", "War", "Hairy"], {})
    play.gm("sotc.end-session", then="later")
    assert play.aspects() == ["War", "Hairy"]
    play.gm("sotc.end-session", then="new-adventure")
    assert play.aspects() == ["Hairy"]


@rule("SC-19", "SC-33")
@pytest.mark.parametrize(("on", "tags"), [([], {}), (["consequence-tags"], {"Winded": "Jet"})])
def test_a_consequence_brings_no_free_tag_unless_the_table_says_so(on, tags):
    play = duel(on=on)
    play.wound("Ape", "Winded")
    assert play.free_tags() == tags


def guessing():
    play = duel(having(points=1), {"secret_aspects": ["Remorseful"]})
    play.act("Jet", "roll", skill="intimidation")
    with play.refused("illegal-value"):
        play.say("Jet", "invoke", aspect="Remorseful")
    play.say("Jet", "invoke", aspect="guess", guess="Guilty")
    return play


@rule("SC-20")
@pytest.mark.parametrize(
    ("ruling", "effort", "left", "known"), [("near", 2, 0, ["Remorseful"]), ("refund", 0, 1, []), ("lost", 0, 0, [])]
)
def test_a_guess_is_allowed_refunded_or_lost(ruling, effort, left, known):
    play = guessing()
    play.say("the GM", ruling)
    play.keep()
    assert (play.efforts, play.points("Jet"), play.aspects("Ann")) == ([effort], left, known)


@rule("SC-20")
@pytest.mark.parametrize(("choice", "left", "tags"), [("burn", 0, {}), ("snare", 1, {"Taken In": "Ape"})])
def test_a_deceiver_wastes_the_point_or_returns_it_for_an_aspect(choice, left, tags):
    play = guessing()
    play.say("the GM", "duped", deceiver="Ape")
    with play.refused("busy"):
        play.gm("remove-character", character="Ape")
    play.say("Ape", choice)
    play.keep()
    assert (play.efforts, play.points("Jet"), play.points("Ape"), play.free_tags()) == ([0], left, 0, tags)


@rule("SC-20")
def test_tagging_a_false_aspect_gains_nothing_and_shows_it_up():
    play = duel(having(points=1))
    play.gm("sotc.add-aspect", name="Gentle", owner="Ape", lie=True)
    play.act("Jet", "roll", skill="rapport")
    play.say("Jet", "invoke", aspect="Gentle")
    play.say("Ape", "burn")
    assert (play.efforts, play.points("Jet"), play.aspects()) == ([0], 0, [])


@pytest.mark.parametrize("other", [{"secret_aspects": ["Remorseful"]}, {"aspects": ["Remorseful"], "shown": "nothing"}])
def test_an_unknown_aspect_cannot_be_invoked_by_its_id_even_by_the_gm(other):
    play = duel(BOLD, None, role("Spy", **other))
    ids = {aspect.name: aspect.id for aspect in play.view().all(Aspect)}
    play.act("Jet", "roll", skill="art")
    for seat in ("Ann", "GM"):
        with play.refused("illegal-value"):
            play.answer(seat, "invoke", prompt="Jet", aspect=ids["Remorseful"])
    play.answer("GM", "invoke", prompt="Jet", aspect=ids["Bold"])
    assert play.points("Jet") == 2
