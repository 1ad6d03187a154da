"""Blinds, tracks and animals."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having
from tests.games.spirit_of_the_century.tasks.trying import attempt, kept


@pytest.mark.rule("SC-71")
def test_a_blind_lasts_a_day_and_one_a_shift_and_lets_survival_modify_stealth():
    play = attempt(duel(having(survival=3, stealth=1)), "build-blind")
    assert kept(play) == {"A blind": "Good for 4 days"}
    assert attempt(play, "hide", target="Ape", stunts=["A blind: Hiding in it"]).efforts[0] == 2


@pytest.mark.rule("SC-71")
def test_an_animal_is_won_over_with_survival_against_its_resolve():
    play = attempt(duel(having(survival=3), having(resolve=2)), "handle-animal", target="Ape")
    assert (play.efforts, play.told("It will not attack")) == ([3, 2], True)


@pytest.mark.parametrize(
    ("stunt", "task", "skill"), [("tracker", "track", "survival"), ("contortionist", "contort", "athletics")]
)
def test_tracking_and_contortion_are_mediocre_without_their_stunts(stunt, task, skill):
    assert [attempt(duel(having(*stunts, **{skill: 3})), task).efforts[0] for stunts in ([], [stunt])] == [0, 3]


@pytest.mark.parametrize(("size", "count"), [(1, 3), (10, 30), (100, 300)])
def test_the_call_of_the_wild_brings_creatures_by_the_shift(size, count):
    play = attempt(duel(having("call-of-the-wild", survival=3)), "call-animals", size=size)
    assert play.told(f"up to {count} creatures")


def test_a_mount_is_broken_in_by_its_first_consequence():
    play = attempt(duel(having("breaking-it-in", survival=1)), "break-mount", target="Ape")
    play.say("Ape", "stress")
    assert (play.sheet("Ape").composure, play.told("broken in")) == ([3], False)
    attempt(play, "break-mount", "+ + + +", target="Ape").say("Ape", "consequence", name="Cowed")
    assert (play.sheet("Ape").composure, play.told("Ape is broken in.")) == ([], True)
    assert attempt(play, "ride", stunts=["Broke in Ape: Handling Ape"]).efforts[0] == 2


def test_a_rider_who_concedes_is_thrown():
    play = attempt(duel(None, having(might=6)), "buck", who="Ape", target="Jet")
    play.say("Jet", "concede", terms="I land in the trough")
    play.say("Ape", "accept")
    assert play.told("Jet is thrown.")
