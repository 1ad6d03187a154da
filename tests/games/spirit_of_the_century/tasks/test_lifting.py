"""Lifting and carrying."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having, mob
from tests.games.spirit_of_the_century.tasks.trying import attempt, id_of, kept, needed

pytestmark = pytest.mark.rule("SC-66")
TABLE = [(-2, 50, 1), (-1, 100, 1), (0, 150, 2), (1, 200, 2), (2, 250, 3), (3, 300, 3), (4, 350, 4), (5, 400, 4),
         (6, 450, 5), (7, 500, 5), (8, 600, 6), (9, 700, 6), (10, 800, 7)]  # fmt: skip


def athletics(play):
    play.roll("Jet", "athletics")
    return play.efforts[0]


@pytest.mark.parametrize(("might", "pounds", "factor"), TABLE)
def test_what_is_within_capacity_is_lifted_without_a_roll(might, pounds, factor):
    play = attempt(duel(having(might=might)), "lift", pounds=pounds)
    assert play.log()[-1] == f"Jet lifts {pounds} lb (weight factor {factor}), out of a possible {pounds}."


@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        ({"static": True}, 500),
        ({"helpers": ["Ape"]}, 250 + 400),
        ({"helpers": ["Thugs"]}, 250 + 2 * 200),
        ({"tackle": 3}, 750),
    ],
)
def test_holding_still_doubles_it_and_helpers_add_their_own(keys, limit):
    play = duel(having(might=2), having(might=5), mob(2))
    assert attempt(play, "lift", **keys).told(f"out of a possible {limit}.")


def test_dice_that_are_not_negative_reach_one_row_further():
    play = duel(having(might=2))
    assert not attempt(play, "lift", "- 0 0 0", pounds=300).told("Up it comes")
    assert attempt(play, "lift", "- + 0 0", pounds=300).told("Up it comes")
    with play.against_the_rules("301 lb, and even a great effort lifts 300"):
        attempt(play, "lift", pounds=301)


@pytest.mark.parametrize(("pounds", "penalty"), [(100, 0), (101, 1), (150, 1), (200, 2), (250, 3), (300, 4), (350, 5)])
def test_a_load_costs_one_for_each_row_above_the_fourth_below_capacity(pounds, penalty):
    play = attempt(duel(having(might=3)), "carry", pounds=pounds)
    assert athletics(play) == -penalty
    play.roll("Jet", "rapport")
    assert play.efforts == [0]
    play.do("Ann", "sotc.put-away", thing=id_of(play, f"A load of {pounds} lb"))
    assert athletics(play) == 0


def test_a_new_load_replaces_the_old():
    play = attempt(attempt(duel(having(might=3)), "carry", pounds=300), "carry", pounds=150)
    assert athletics(play) == -1


def test_after_a_scene_a_load_takes_ever_harder_endurance_rolls():
    play = attempt(duel(having(might=3, endurance=2)), "carry", pounds=250)
    play.gm("end-scene")
    assert (needed(attempt(play, "bear-load")), len(kept(play))) == (2, 1)
    play.gm("end-scene")
    assert (needed(attempt(play, "bear-load")), kept(play)) == (3, {})


def test_herculean_strength_makes_every_weight_two_rows_lighter():
    play = duel(having("herculean-strength", might=3))
    assert attempt(play, "lift").told("out of a possible 400.")
    assert athletics(attempt(play, "carry", pounds=250)) == -1
    play.gm("end-scene")
    assert needed(attempt(play, "bear-load")) == 0
