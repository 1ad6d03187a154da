"""The pyramid, stunts and their prerequisites, packages, and the check of a finished sheet."""

from collections import Counter

import pytest

from tablewright.engine.game import load_game
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.creation.catalogues import Archetype, Package
from tablewright.games.spirit_of_the_century.creation.finishing import sheet_problems
from tablewright.games.spirit_of_the_century.creation.picking import suggested_extras
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt
from tests.games.spirit_of_the_century.creation.blanks import blank_sheet, stunts, take
from tests.games.spirit_of_the_century.followers.retinue import fit
from tests.games.spirit_of_the_century.playing import Play

CATALOGUE = load_game("sotc").catalogue

# The pyramid of the book's one whole character.
PYRAMID = {
    5: ["rapport"],
    4: ["endurance", "stealth"],
    3: ["investigation", "engineering", "deceit"],
    2: ["athletics", "guns", "burglary", "mysteries"],
    1: ["sleight-of-hand", "survival", "pilot", "resolve", "alertness"],
}


def whole_sheet():
    play = blank_sheet("mighty-leap", "danger-sense", "clever-disguise", "personal-gadget")
    play.gm("sotc.invent-stunt", character="Jet", name="Bodger", skill="engineering", does="waive", hindrance="tools")
    for skill in (skill for tier in PYRAMID.values() for skill in tier):
        play.act("Jet", "place-skill", skill=skill)
    for number in range(10):
        play.act("Jet", "write-aspect", name=f"Aspect {number}")
    return play


@pytest.mark.rule("SC-10")
def test_the_books_sample_sheet_is_legal_with_seven_health_and_six_composure():
    play = whole_sheet()
    play.act("Jet", "finish-character")
    sheet = play.sheet("Jet")
    abilities = Abilities(play.view(), sheet.id)
    assert sheet.skills == {skill: rating for rating, tier in PYRAMID.items() for skill in tier}
    assert (abilities.boxes("health"), abilities.boxes("composure"), sheet.fate_points) == (7, 6, 10)


@pytest.mark.rule("SC-10")
def test_an_unfinished_sheet_is_told_all_that_it_lacks():
    play = blank_sheet("mighty-leap")
    play.act("Jet", "place-skill", skill="guns")
    with play.against_the_rules(
        r"10 aspects still to write. Skills still to choose: 2 at Great \(\+4\), 3 at Good \(\+3\), "
        r"4 at Fair \(\+2\) and 5 at Average \(\+1\). 4 stunts still to choose."
    ):
        play.act("Jet", "finish-character")


@pytest.mark.rule("SC-10")
def test_a_rung_holds_only_so_many_and_a_skill_stands_on_one():
    play = blank_sheet()
    play.act("Jet", "place-skill", skill="guns")
    with play.against_the_rules(r"Superb \(\+5\) holds 1 skill, and is full"):
        play.act("Jet", "place-skill", skill="fists", rating=5)
    with play.refused("illegal-value"):
        play.act("Jet", "place-skill", skill="guns", rating=4)


def test_two_skills_change_places_and_one_can_be_emptied():
    play = blank_sheet()
    for skill in ("guns", "fists", "art"):
        play.act("Jet", "place-skill", skill=skill)
    play.act("Jet", "replace-skill", old="guns", skill="fists")
    play.act("Jet", "replace-skill", old="art", skill="")
    assert play.sheet("Jet").skills == {"fists": 5, "guns": 4}


def test_a_finished_sheet_is_closed_until_the_gm_opens_it():
    play = whole_sheet()
    play.act("Jet", "finish-character")
    with play.refused("not-offered"):
        play.act("Jet", "drop-stunt", stunt="mighty-leap")
    play.gm("sotc.reopen-character", character="Jet")
    play.act("Jet", "drop-stunt", stunt="mighty-leap")
    assert len(stunts(play)) == 4


def test_the_ready_made_characters_are_legal():
    play = Play()
    for id in CATALOGUE.of_kind("characters"):
        play.gm("add-character", ready_made=id)
    sheets = play.view().all(Sheet)
    assert sheets
    assert [
        problem for sheet in sheets for part in sheet_problems(play.view(), sheet).values() for problem in part
    ] == []


@pytest.mark.rule("SC-12")
@pytest.mark.parametrize(
    ("stunt", "needs", "too_few", "the_rest"),
    [
        ("saw-it-coming", "Danger Sense", [], ["danger-sense"]),
        ("master-of-disguise", "Mimicry", ["clever-disguise"], ["mimicry"]),
        ("take-it-all-in", "2 other Alertness stunts", ["danger-sense", "mighty-leap"], ["on-top-of-it"]),
        ("uncanny-hunch", "1 other Empathy stunt", ["lip-reading"], ["ebb-and-flow"]),
        ("unstoppable", "1 other Might stunt", ["herculean-strength"], ["piledriver"]),
        ("clever-facade", "The Honest Lie or Takes One to Know One", [], ["takes-one-to-know-one"]),
    ],
)
def test_a_stunt_is_refused_with_what_it_needs_until_that_is_there(stunt, needs, too_few, the_rest):
    play = blank_sheet(*too_few)
    with play.against_the_rules(f"needs {needs}"):
        take(play, stunt)
    for each in (*the_rest, stunt):
        take(play, each)
    assert stunts(play)[-1] == stunt


@pytest.mark.rule("SC-12")
def test_a_stunt_may_need_a_rating_which_then_has_to_stay():
    play = blank_sheet("clever-disguise", "mimicry", "master-of-disguise")
    with play.against_the_rules(r"needs Deceit at Great \(\+4\)"):
        take(play, "disguise-of-the-mind")
    play.act("Jet", "place-skill", skill="deceit", rating=4)
    take(play, "disguise-of-the-mind")
    with play.against_the_rules("needs Deceit"):
        play.act("Jet", "replace-skill", old="deceit", skill="art")
    with play.against_the_rules("needs Mimicry"):
        play.act("Jet", "drop-stunt", stunt="mimicry")


@pytest.mark.rule("SC-12")
def test_a_stunt_may_need_an_aspect():
    play = blank_sheet()
    with play.against_the_rules("needs an aspect about gambling"):
        take(play, "gambling-man")
    play.act("Jet", "write-aspect", name="Bets on Anything")
    take(play, "gambling-man", detail="Bets on Anything")
    assert stunts(play) == ["gambling-man"]


@pytest.mark.rule("SC-12")
def test_a_stunt_may_need_an_element_of_a_headquarters():
    play = blank_sheet("headquarters")
    play.act("Jet", "keep-workspace", facility="workshop")
    with play.against_the_rules("needs a headquarters with Expert [Ss]taff"):
        take(play, "trusted-employee")
    fit(play, "expert-staff")
    take(play, "trusted-employee")
    assert stunts(play) == ["headquarters", "trusted-employee"]


@pytest.mark.rule("SC-12")
def test_most_are_taken_once_some_again_and_a_lieutenant_two_or_three_times():
    play = blank_sheet("mighty-leap", "lieutenant")
    assert stunts(play) == ["mighty-leap", "lieutenant", "lieutenant"]
    with play.against_the_rules("only once"):
        take(play, "mighty-leap")
    take(play, "lieutenant")
    with play.against_the_rules("can be taken 3 times, and that makes 4"):
        take(play, "lieutenant")


@pytest.mark.rule("SC-12")
def test_a_choice_made_on_taking_is_asked_for_and_kept():
    play = blank_sheet()
    with play.against_the_rules("needs a choice"):
        take(play, "scholar")
    take(play, "scholar", detail="History, of Babylon")
    assert play.sheet("Jet").stunts[0].detail == "History, of Babylon"


@pytest.mark.rule("SC-12")
def test_a_sixth_stunt_takes_the_gms_leave():
    play = blank_sheet(*["linguist"] * 5)
    with play.against_the_rules("That is 6 stunts, and Jet may have 5"):
        take(play, "mighty-leap")
    take(play, "mighty-leap", anyway=True)
    play.say("the GM", "allow")
    assert len(stunts(play)) == 6


@pytest.mark.rule("SC-12")
def test_a_stunt_for_a_skill_outside_the_pyramid_only_draws_a_warning():
    play = blank_sheet()
    assert "lacks Athletics" in play.preview("Ann", "sotc.take-stunt", character="Jet", stunt="mighty-leap").warning
    take(play, "mighty-leap")
    assert stunts(play) == ["mighty-leap"]


@pytest.mark.rule("SC-12")
def test_an_invented_stunt_takes_the_gms_leave_and_then_works_on_rolls():
    play, stunt = blank_sheet(), {"name": "Lungs", "skill": "endurance", "bonus": 2}
    with play.against_the_rules(r"Lungs: \+2 to Endurance"):
        play.act("Jet", "invent-stunt", **stunt)
    play.act("Jet", "invent-stunt", anyway=True, **stunt)
    play.say("the GM", "allow")
    play.roll("Jet", "endurance")
    assert play.efforts[0] == 2


@pytest.mark.rule("SC-88")
def test_there_are_seventy_packages_with_two_to_four_for_each_skill():
    packages = CATALOGUE[Package].values()
    # The book has 23 cores of two and 43 of three. One of the 23 lacks a prerequisite, which is added here.
    assert Counter(len(each.core) + bool(each.either) for each in packages) == {2: 22, 3: 44, 4: 3, 5: 1}
    assert {sum(each.skill == skill for each in packages) for skill in CATALOGUE[Skill]} == {2, 3, 4}
    assert {id for each in packages for id in each.extras} <= CATALOGUE[Stunt].keys()
    assert {id for each in CATALOGUE[Archetype].values() for id in each.packages} <= CATALOGUE[Package].keys()


@pytest.mark.rule("SC-88")
@pytest.mark.parametrize("package", CATALOGUE[Package].values(), ids=lambda package: package.id)
def test_every_core_can_be_taken_on_an_empty_sheet(package):
    play = blank_sheet()
    play.act("Jet", "place-skill", skill=package.skill)
    play.act("Jet", "write-aspect", name="My Own")
    asking = [id for id in package.core if CATALOGUE[Stunt][id].detail or CATALOGUE[Stunt][id].requires.aspect]
    details = dict.fromkeys(("detail", "other_detail")[: len(asking)], "My Own")
    play.act("Jet", "take-package", package=package.id, **details)
    assert stunts(play) == package.either[:1] + package.core


@pytest.mark.rule("SC-88")
def test_a_package_adds_only_what_is_missing_suggests_extras_and_has_to_fit():
    play = blank_sheet("danger-sense", "on-top-of-it")
    play.act("Jet", "take-package", package="never-surprised")
    assert stunts(play) == ["danger-sense", "on-top-of-it", "saw-it-coming"]
    extras = suggested_extras(play.view(), play.sheet("Jet"))
    assert [each.id for each in extras] == ["constant-vigilance", "take-it-all-in", "ready-for-anything"]
    with play.against_the_rules("That is 6 stunts"):
        play.act("Jet", "take-package", package="sniper")
