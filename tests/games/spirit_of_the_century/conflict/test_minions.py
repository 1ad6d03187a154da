"""Minions, loose, attached and commanded."""

import pytest

from tablewright.games.spirit_of_the_century.sheets import Sheet
from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.support.scenes import role

rule = pytest.mark.rule


def standing(play):
    follower = play.sheet("Thugs").follower
    return follower.count, follower.stress


@rule("SC-49")
@pytest.mark.parametrize(("count", "bonus"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (9, 3), (10, 4), (30, 4)])
def test_minions_act_and_react_at_their_quality_and_a_bonus_for_numbers(count, bonus):
    play = duel(None, None, mob(count, 2))
    play.roll("Thugs", "fists")
    assert play.efforts == [2 + bonus]
    play.attack("Jet", "Thugs")
    assert play.efforts[1] == 2 + bonus


@rule("SC-49")
def test_outside_their_kind_of_conflict_minions_are_mediocre():
    play = duel(None, None, mob(6, 3))
    play.attack("Jet", "Thugs", skill="intimidation")
    assert play.efforts == [0, 0]


@rule("SC-49")
def test_stress_fills_every_box_and_spills_and_the_bonus_is_counted_afresh():
    play = duel(having(fists=9), None, mob(5, 2))
    play.attack("Jet", "Thugs")
    assert (play.efforts, standing(play)) == ([9, 4], (3, 1))
    play.attack("Jet", "Thugs", -1)
    assert (play.efforts, standing(play), play.sheet("Thugs").taken_out) == ([8, 3], (0, 0), True)


@rule("SC-49")
def test_minions_come_in_a_group_for_each_hero_and_can_be_split():
    play = duel(None, None, role("Mo", "Ben"))
    play.gm("sotc.minions", name="Goons", count=9)
    play.act("Goons 1", "split", count=2)
    assert [each.minions.count for each in play.view().all(Sheet) if each.minions] == [3, 4, 2]


def led(count, quality=1, jet=None, **skills):
    play = duel(jet, having(**skills))
    play.gm("sotc.minions", name="Thugs", count=count, quality=quality, leader="Ape")
    return play


@rule("SC-50", "SC-27")
def test_a_leader_counts_in_the_group_and_acts_for_it():
    play = led(3, 3, fists=1).fight()
    play.skip("Jet")
    play.attack("Ape", "Jet", -3)
    assert (play.efforts, play.log()[-1]) == ([0, 0], "Exchange 2")
    with play.against_the_rules("cannot act while attached"):
        play.attack("Thugs", "Jet")


@rule("SC-50")
@pytest.mark.parametrize(("fists", "left", "marked"), [(4, (1, 0), []), (5, (0, 0), []), (7, (0, 0), [2])])
def test_a_leader_is_hurt_only_by_what_the_minions_cannot_take(fists, left, marked):
    play = led(3, jet=having(fists=fists))
    play.attack("Jet", "Ape")
    if marked:
        play.say("Ape", "stress")
    assert (standing(play), play.sheet("Ape").health, play.asked()) == (left, marked, {})


@rule("SC-50")
def test_attaching_and_leaving_take_no_action():
    play = led(3, alertness=1).fight()
    for bonus in (0, 2):
        play.act("Thugs", "attach")
        play.roll("Ape", "fists")
        assert (play.efforts, play.up()) == ([bonus], ["Ape"])


@rule("SC-51")
@pytest.mark.parametrize(("leadership", "effort"), [(4, 5), (3, 4), (2, 3)])
def test_a_small_group_of_good_minions_is_superb_under_a_fine_leader(leadership, effort):
    play = led(3, 3, leadership=leadership).fight()
    play.skip("Jet")
    play.act("Ape", "command")
    play.attack("Thugs", "Jet")
    play.say("Jet", "stress")
    assert (play.efforts[0], play.log()[-1]) == (effort, "Exchange 2")


@rule("SC-51")
def test_an_organisation_is_as_hard_to_bribe_as_its_heads_leadership():
    play = duel(having(resources=3), having(leadership=4))
    play.act("Jet", "task", task="subvert-organisation", skill="resources", head="Ape")
    assert play.told("against Great (+4): Good (+3), a failure")
