"""Workspaces, and the headquarters that one of them may become."""

import pytest

from tablewright.games.spirit_of_the_century.followers.workspaces import Element, Facility
from tests.games.spirit_of_the_century.followers.retinue import (
    advance,
    at_headquarters,
    budget,
    fit,
    patron,
    quality,
    use,
)

pytestmark = pytest.mark.rule("SC-69")
ELEMENTS = ["expert-staff", "secondary-facility", "extensive-security", "utmost-secrecy", "communications-center"]
DOME = ("lair", "stately-pleasure-dome")


def build(play, thrown="", **keys):
    play.act("Jet", "task", thrown, task="build-workspace", facility="workshop", **keys)
    play.keep()


def test_there_are_five_kinds_five_elements_and_four_marvels():
    catalogue = patron().view().catalogue
    assert len(catalogue[Facility]) == 5
    assert [each.unique for each in catalogue[Element].values()] == [False] * 5 + [True] * 4


@pytest.mark.parametrize(("speciality", "free", "headquarters"), [("", 2, 4), ("guns", 3, 5)])
def test_great_resources_keep_a_workspace_for_free_and_a_headquarters_is_two_better(speciality, free, headquarters):
    play = patron("headquarters", resources=4)
    play.act("Jet", "keep-workspace", facility="workshop", speciality=speciality)
    assert (quality(play, "workshop", in_speciality=True), quality(play, "lab")) == (free, None)
    assert quality(play, "workshop") == (None if speciality else free)
    fit(play)
    assert quality(play, "workshop", in_speciality=True) == headquarters


@pytest.mark.parametrize(("stunts", "free"), [([], 1), (["home-away-from-home"], 2)])
def test_one_is_free_or_two_with_a_home_away_from_home(stunts, free):
    play = patron(*stunts)
    for _ in range(free):
        play.act("Jet", "keep-workspace", facility="lab")
    with play.against_the_rules(f"may keep {free} free workspace"):
        play.act("Jet", "keep-workspace", facility="library")


def test_a_free_workspace_follows_resources_and_one_from_the_gm_does_not():
    play = patron(resources=4)
    play.act("Jet", "keep-workspace", facility="lab")
    play.gm("sotc.keep-workspace", character="Jet", facility="library", quality=5)
    play.gm("correct", entity="Jet", value="skills.resources", to=3)
    assert (quality(play, "lab"), quality(play, "library")) == (1, 5)
    play.gm("sotc.lose-workspace", workspace="The lab")
    assert quality(play, "lab") is None


@pytest.mark.parametrize(("speciality", "difficulty"), [("", "Superb (+5)"), ("guns", "Great (+4)")])
def test_building_a_good_one_is_two_harder_or_one_if_specialised(speciality, difficulty):
    play = patron(resources=3)
    build(play, quality=3, speciality=speciality)
    assert play.told(f"against {difficulty}")
    play.say("Jet", "give-up")
    assert quality(play, "workshop", in_speciality=True) is None
    with play.against_the_rules("one Resources roll"):
        build(play)


@pytest.mark.parametrize(
    ("command", "keys"),
    [("sotc.finish-workspace", {"workspace": "The workshop"}), ("sotc.end-session", {"then": "new-adventure"})],
)
def test_building_takes_time_which_shifts_shorten(command, keys):
    play = patron(resources=5)
    build(play, "+ + 0 0", quality=3)
    play.say("Jet", "spend", speed=2)
    assert (play.told("ready in a week"), quality(play, "workshop")) == (True, None)
    play.gm(command, **keys)
    assert quality(play, "workshop") == 3


def test_a_headquarters_needs_the_stunt_and_there_is_only_one():
    play = patron()
    play.act("Jet", "keep-workspace", facility="lab")
    with play.refused("not-offered"):
        fit(play)
    play = at_headquarters("home-away-from-home")
    play.act("Jet", "keep-workspace", facility="library")
    with play.against_the_rules("has a headquarters already"):
        play.do("Ann", "sotc.fit-headquarters", workspace="The library")


@pytest.mark.parametrize(("stunts", "most"), [([], 1), (["lair"], 3), (DOME, 5)])
def test_a_headquarters_has_one_three_or_five_elements_which_stay(stunts, most):
    play = at_headquarters(*stunts, elements=ELEMENTS[:most])
    with play.against_the_rules(f"Jet may have {most}"):
        fit(play, *ELEMENTS[: most + 1], **({"marvel": "mobile"} if most == 5 else {}))
    with play.against_the_rules("An element stays"):
        fit(play, *ELEMENTS[1:most])


def test_a_secondary_facility_is_three_below_resources():
    play = at_headquarters(elements=["secondary-facility"], secondary="arcane-library")
    assert quality(play, "arcane-library") == 1


@pytest.mark.parametrize(
    ("element", "task", "keys", "difficulty"),
    [
        ("utmost-secrecy", "find-headquarters", {}, "Great (+4)"),
        ("extensive-security", "enter-headquarters", {"difficulty": 2}, "Good (+3)"),
    ],
)
def test_secrecy_and_security_stand_against_an_intruder(element, task, keys, difficulty):
    play = at_headquarters(elements=[element])
    play.act("Ape", "task", task=task, **keys)
    play.keep()
    assert play.told(f"against {difficulty}")


def test_word_goes_a_step_sooner_through_a_communications_center():
    play = at_headquarters(elements=["communications-center"])
    play.roll("Jet", "contacting", stunts=["communications-center"], time="a-day")
    assert play.told("Jet takes an afternoon")


def test_a_world_class_lab_is_traded_for_an_element_and_is_two_better_and_a_step_quicker():
    play = at_headquarters(*DOME, elements=ELEMENTS)
    fit(play, *ELEMENTS[1:], marvel="world-class")
    assert quality(play, "lab") == 6
    play.act(
        "Jet",
        "task",
        task="research",
        skill="science",
        difficulty=0,
        facility="lab",
        time="a-day",
        stunts=["world-class"],
    )
    play.keep()
    assert play.told("an afternoon")


def hire(play, **staff):
    for name, origin in staff.items():
        play.act("Jet", "take-companion", name=name, origin=origin, skill="engineering")
    return [play.sheet(name).skills["engineering"] for name in staff]


def test_an_expert_staff_is_a_fair_head_and_two_average_hands_and_a_larger_one_is_better():
    play = at_headquarters(*DOME, elements=ELEMENTS)
    assert hire(play, Pip="head", Moss="staff", Dot="staff") == [2, 1, 1]
    with play.against_the_rules("Jet may have 2"):
        hire(play, Fourth="staff")
    fit(play, *ELEMENTS[1:], marvel="larger-staff")
    assert play.sheet("Pip").skills == {"engineering": 3}
    assert hire(play, Fourth="staff", Fifth="deputy", Sixth="deputy") == [1, 2, 2]


@pytest.mark.parametrize(("at_home", "rating"), [(True, 2), (False, 0)])
def test_staff_are_companions_at_the_headquarters_and_mediocre_anywhere_else(at_home, rating):
    play = at_headquarters(elements=["expert-staff"])
    hire(play, Pip="head")
    use(play, "Call on Pip", at_home=at_home)
    for name in ("Jet", "Pip"):
        play.roll(name, "engineering")
        assert play.efforts == [rating]
    play.gm("end-scene")
    assert play.sheet("Pip").out == "at headquarters"


def test_a_trusted_employee_travels_and_is_independent_with_three_advances():
    play = at_headquarters("trusted-employee", elements=["expert-staff"])
    hire(play, Pip="head")
    advance(play, "quality")
    play.gm("end-scene")
    pip = play.sheet("Pip")
    assert (pip.out, pip.follower.independent, pip.follower.quality, budget(play)) == (None, True, 3, 3)
