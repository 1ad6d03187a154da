"""The stunts that are a bonus or a swap, and those that spare their owner stress or sleep."""

import pytest

from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tests.games.spirit_of_the_century.people.dealing import alone, effort, read
from tests.games.spirit_of_the_century.playing import duel, having

SKILLS = {"deceit": 5, "empathy": 4, "gambling": 3, "mysteries": 2, "rapport": 1, "science": 6, "resolve": 7}


@pytest.mark.parametrize(
    ("tick", "skill", "total"),
    [
        ("the-honest-lie", "deceit", 7),
        ("takes-one-to-know-one", "empathy", 5),
        ("track-the-soul", "investigation", 4),
        ("the-skeptics-ear", "empathy", 6),
        ("hit-them-where-it-hurts", "intimidation", 4),
        ("never-bluff-a-bluffer", "deceit", 3),
        ("never-bluff-a-bluffer", "empathy", 3),
        ("winnings", "resources", 3),
        ("players-club", "contacting", 3),
        ("hypnotic-speech", "rapport", 2),
        ("hypnotic-speech", "deceit", 2),
        ("herbal-remedies", "survival", 2),
        ("secrets-of-the-arcane", "mysteries", 3),
        ("secrets-of-the-arcane/2", "mysteries", 4),
        ("psychic", "investigation", 2),
        ("voices-from-beyond/2", "resolve", 2),
        ("voices-from-beyond/2", "mysteries", 7),
        ("ladies-man", "rapport", 3),
        ("smooth-over", "rapport", 3),
        ("forensic-medicine", "investigation", 6),
    ],
)
def test_a_tick_box_counts_on_its_own_skill_when_ticked_and_is_offered_on_no_other(tick, skill, total):
    play = duel(having(tick.partition("/")[0], **SKILLS))
    assert effort(play, "Jet", skill) == SKILLS.get(skill, 0)
    assert effort(play, "Jet", skill, stunts=[tick]) == total
    assert Reckoning.of(play.view(), Attempt(character=play.sheet("Jet").id, skill="might")).tick_boxes == {}


def test_winnings_serve_once_a_session():
    play = duel(having("winnings"))
    play.roll("Jet", "resources", stunts=["winnings"])
    with play.against_the_rules("once each session"):
        play.roll("Jet", "resources", stunts=["winnings"])


def test_the_right_questions_gather_information_with_rapport():
    play = duel(having("the-right-questions", rapport=3))
    alone(play, "Jet", "gather-information", stunts=["the-right-questions"])
    assert play.efforts[0] == 3


def test_secrets_of_the_arcane_speed_research_in_the_speciality():
    play = duel(having("secrets-of-the-arcane"))
    alone(play, "Jet", "research", skill="mysteries", difficulty=2, stunts=["secrets-of-the-arcane/2"])
    assert play.told("takes 15 minutes")


def test_palm_reader_reads_with_mysteries():
    play = duel(having("palm-reader", mysteries=3))
    read(play, stunts=["palm-reader"])
    assert play.told("with Mysteries, +3 against +0")


@pytest.mark.parametrize(("cause", "total"), [("familiarity", 0), ("distraction", -2)])
def test_international_is_never_hindered_by_strange_customs(cause, total):
    assert effort(duel(having("international")), "Jet", "rapport", modifier=-2, cause=cause) == total


@pytest.mark.parametrize(
    ("nature", "rival", "first"), [("social", 3, "Jet"), ("social", 4, "Ape"), ("physical", 0, "Ape")]
)
def test_preemptive_grace_is_two_higher_in_social_initiative_and_wins_ties(nature, rival, first):
    play = duel(having("preemptive-grace", empathy=1), having(empathy=rival, resolve=3))
    assert play.fight(nature).up() == [first]


@pytest.mark.parametrize(("choice", "left", "points"), [("box-1", [3, 4], 1), ("box-3", [1, 4], 0)])
def test_cool_customer_clears_the_first_box_or_for_a_fate_point_one_up_to_the_shifts(choice, left, points):
    play = duel({**having("cool-customer", points=1, resolve=3), "composure": [1, 3, 4]}).fight("social")
    alone(play, "Jet", "keep-cool")
    assert play.asked()["Jet"] == ["box-1", "box-3"]
    play.say("Jet", choice)
    assert (play.sheet("Jet").composure, play.points("Jet"), play.up()) == (left, points, ["Ape"])


@pytest.mark.parametrize(
    ("shifts", "sleep"), [(1, "a few hours"), (2, "an hour"), (3, "half an hour"), (4, "15 minutes")]
)
def test_tireless_shortens_the_night_by_the_time_table(shifts, sleep):
    """The book's own example skips a row at four shifts."""
    play = duel(having("tireless", endurance=shifts))
    alone(play, "Jet", "short-sleep")
    assert play.log()[-1] == f"Jet is rested after {sleep}."


def test_each_night_that_the_tireless_skip_is_a_step_harder_until_they_sleep():
    play, results = duel(having("tireless", endurance=2)), []
    for _ in range(4):
        alone(play, "Jet", "short-sleep", plan="stay-up")
        results.append(play.log()[-1].startswith("Jet stays up"))
    assert results == [True, True, False, True]
