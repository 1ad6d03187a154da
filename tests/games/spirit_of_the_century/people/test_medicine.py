"""First aid and proper care."""

import pytest

from tablewright.games.spirit_of_the_century.aspects.board import Aspect
from tablewright.games.spirit_of_the_century.times import step_of
from tests.games.spirit_of_the_century.people.dealing import alone
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-70")


def ward(jet=None, health=(1, 2, 3, 4, 5), *others):
    """The Ape is on Jet's side for once, and hurt."""
    return duel(jet, {"side": "party", "health": list(health)}, *others)


def aid(play, by, name="Jet", **keys):
    alone(play, name, "first-aid", by, target="Ape", **keys)


def wounded(jet, count):
    play = duel(jet)
    play.wound("Ape", *["Winded", "Gashed", "Broken"][:count])
    return play


def rest_for(play, name):
    return next(each.heals_in for each in play.view().all(Aspect) if each.name == name)


@pytest.mark.parametrize(
    ("stunts", "shifts", "reach"),
    [((), 0, 0), ((), 1, 1), ((), 2, 1), ((), 3, 2), ((), 4, 2), ((), 5, 3), (("medic",), 3, 3), (("medic",), 4, 4)],
)
def test_first_aid_reaches_a_box_higher_for_every_two_shifts_and_a_medics_for_each(stunts, shifts, reach):
    play = ward(having(*stunts))
    aid(play, shifts)
    if reach > 1:
        assert play.asked()["Ape"] == [f"box-{box}" for box in range(reach, 0, -1)]
        play.say("Ape", f"box-{reach}")
    assert play.sheet("Ape").health == [box for box in range(1, 6) if box != reach]


@pytest.mark.parametrize(("shifts", "heals"), [(5, False), (6, True)])
def test_a_medic_who_reaches_past_the_track_removes_a_mild_wound(shifts, heals):
    play = wounded(having("medic"), 2)
    aid(play, shifts)
    assert ("heal" in play.asked()["Ape"]) == heals
    play.say("Ape", "heal" if heals else "stabilise")
    assert play.consequences("Ape") == (["moderate"] if heals else ["mild", "moderate"])
    assert play.conditions("Ape") == ([] if heals else ["Stabilised: Winded"])


def test_first_aid_takes_both_actions_and_is_given_once_an_exchange():
    play = ward(having(alertness=3), (1, 2), role("Mo", "Ben", skills={"alertness": 2}), role("Thug")).fight()
    aid(play, 1)
    with play.against_the_rules("once is the limit"):
        aid(play, 3, "Mo")
    play.skip("Mo")
    assert play.up() == ["Thug"]
    play.skip("Thug")
    aid(play, 3)
    assert play.sheet("Ape").health == []


def test_a_patient_who_has_acted_forfeits_the_next_action():
    play = duel(None, {"side": "party", **having(alertness=3)}, role("Thug")).fight()
    play.skip("Ape")
    aid(play, 1)
    play.skip("Thug")
    assert play.up() == ["Jet"]
    play.skip("Jet", "Thug")
    assert play.up() == ["Ape"]


def test_first_aid_cannot_be_used_to_rob_a_foe_of_an_action():
    play = duel().fight()
    with play.against_the_rules("not on your side"):
        aid(play, 0)


@pytest.mark.parametrize(("count", "name", "difficulty"), [(1, "Winded", 0), (2, "Gashed", 2), (3, "Broken", 4)])
@pytest.mark.parametrize(("shifts", "ruling", "steps"), [(-1, "", 0), (0, "", 1), (3, "one", 1), (3, "two", 2)])
def test_one_try_at_proper_care_takes_a_step_off_recovery_or_two_with_spin(
    count, name, difficulty, shifts, ruling, steps
):
    play = wounded(having(science=difficulty), count)
    before = step_of(play.view().catalogue, rest_for(play, name))
    alone(play, "Jet", "treat", shifts, consequence=name)
    if ruling:
        play.say("the GM", ruling)
    assert step_of(play.view().catalogue, rest_for(play, name)) == before - steps
    with play.against_the_rules("only one try"):
        alone(play, "Jet", "treat", consequence=name)


def test_proper_care_is_not_for_the_middle_of_a_conflict():
    play = wounded(None, 1).fight()
    with play.against_the_rules("a scene of its own"):
        alone(play, "Jet", "treat")


@pytest.mark.parametrize(
    ("stunts", "ticks", "total", "difficulty"),
    [
        ([], [], 1, 3),
        (["doctor"], [], 3, 3),
        (["doctor", "surgeon"], ["surgeon"], 4, 3),
        (["doctor", "surgeon"], ["surgeon", "surgeon/2"], 5, 1),
        (["herbal-remedies"], [], 4, 2),
    ],
)
def test_what_stunts_make_of_care_in_a_poor_place_with_makeshift_supplies(stunts, ticks, total, difficulty):
    play = wounded(having(*stunts, science=1, mysteries=4), 1)
    alone(play, "Jet", "treat", facilities=2, supplies=1, **({"stunts": ticks} if ticks else {}))
    assert play.efforts == [total, difficulty]


@pytest.mark.parametrize(("stunt", "total"), [("doctor", 3), ("herbal-remedies", 4)])
def test_a_doctor_or_a_herbalist_gives_better_first_aid(stunt, total):
    play = ward(having(stunt, science=1, mysteries=4))
    aid(play, 0)
    assert play.efforts == [total]


@pytest.mark.parametrize(("usually", "now"), [("fair-or-easier", "Mediocre"), ("great", "Fair")])
def test_forensic_medicine_makes_an_autopsy_two_steps_easier(usually, now):
    play = duel(having("forensic-medicine"))
    alone(play, "Jet", "autopsy", usually=usually)
    assert play.told(f"against {now}")
