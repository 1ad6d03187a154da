"""Art, rumours, security and whatever else outlasts the roll that made it."""

import pytest

from tablewright.games.spirit_of_the_century.tasks.obstacles import Obstacle
from tests.games.spirit_of_the_century.playing import duel, having
from tests.games.spirit_of_the_century.tasks.trying import attempt, id_of, judged, kept, needed


@pytest.mark.rule("SC-54")
@pytest.mark.parametrize(
    ("art", "result"), [(-1, "not even adequate"), (1, "adequate, but moves nobody"), (2, "The mood is “Hopeful”")]
)
def test_a_performance_is_adequate_at_mediocre_and_sets_a_mood_at_fair(art, result):
    play = attempt(duel(having(art=art)), "perform", name="Hopeful")
    assert play.told(result)
    assert play.free_tags() == ({"Hopeful": "Jet"} if art == 2 else {})


@pytest.mark.rule("SC-54")
def test_changing_a_mood_takes_the_old_one_away():
    play = attempt(duel(having(art=5)), "perform", name="Sombre")
    with play.against_the_rules("adds 3"):
        attempt(play, "perform", name="Merry", replaces="Sombre")
    assert attempt(play, "perform", name="Merry", replaces="Sombre", mood="changing-a-mood").aspects() == ["Merry"]
    play.gm("end-scene")
    assert play.aspects() == []


def test_poison_words_name_names_and_a_moving_performance_outlasts_the_scene():
    play = duel(having("poison-words", "moving-performance", art=2))
    with play.against_the_rules("must be a broad one"):
        attempt(play, "perform", who="Ape", name="Hate Jet", pointed=True)
    attempt(play, "perform", name="Hate the Ape", pointed=True).gm("end-scene")
    assert play.aspects() == ["Hate the Ape"]


@pytest.mark.rule("SC-54")
def test_satire_is_a_maneuver_or_an_attack_against_unrolled_contacting():
    play = attempt(duel(having(art=4), having(contacting=2)), "satire", target="Ape")
    assert (needed(play), play.free_tags()) == (2, {"Laughing Stock": "Jet"})
    attempt(play, "satire", target="Ape", aim="stress").say("Ape", "stress")
    assert play.sheet("Ape").composure == [2]


def test_satire_does_not_give_away_a_closed_sheet():
    plays = [
        attempt(duel(having(art=4), {**having(contacting=each), "shown": "name"}), "satire", target="Ape")
        for each in (1, 2)
    ]
    assert plays[0].known_to("Ann") == plays[1].known_to("Ann")


@pytest.mark.rule("SC-54")
def test_a_work_is_as_good_as_its_maker_and_an_improvised_one_fades():
    play = attempt(duel(having(art=3)), "create-art", name="A bust")
    assert play.told("Jet makes a Good (+3) work in a few days")
    attempt(play, "improvise", "+ 0 0 0", name="A sketch")
    for quality in ("Great", "Good", "Fair"):
        assert quality in kept(play)["A sketch"]
        play.gm("end-scene")


def test_a_virtuoso_works_better_and_faster():
    play = attempt(duel(having("virtuoso", art=3)), "create-art", name="A bust", stunts=["virtuoso", "virtuoso/2"])
    assert play.told("Jet makes a Superb (+5) work in a day")


@pytest.mark.parametrize(
    ("making", "skill", "seeking", "other"),
    [
        pytest.param("forge", "art", "detect-forgery", "investigation", marks=pytest.mark.rule("SC-54")),
        pytest.param("plant-rumour", "contacting", "trace-rumour", "contacting", marks=pytest.mark.rule("SC-58")),
        pytest.param("conceal", "sleight-of-hand", "find-hidden", "investigation", marks=pytest.mark.rule("SC-63")),
    ],
)
def test_the_makers_roll_is_the_seekers_difficulty(making, skill, seeking, other):
    play = attempt(duel(having(**{other: 2}), having(**{skill: 2})), making, "+ 0 0 0", who="Ape", name="The thing")
    assert kept(play, "Ann") == {}
    assert judged(play, seeking, "work").log()[-1] == "Against Good (+3), that is a failure."
    assert "The thing" not in str(play.known_to("Ann"))
    assert judged(play, seeking, "work", modifier=1).told("Jet gets to the bottom of “The thing”")
    assert play.told("the work of Ape") is (making == "plant-rumour")


@pytest.mark.rule("SC-58")
@pytest.mark.parametrize(
    ("effort", "fate"), [(0, "in passing"), (1, "in passing"), (2, "goes round"), (3, "goes round"), (4, "act on it")]
)
def test_a_rumour_spreads_by_its_roll(effort, fate):
    assert attempt(duel(having(contacting=effort + 1)), "plant-rumour", plausibility="far-fetched").told(fate)


@pytest.mark.rule("SC-57")
@pytest.mark.parametrize(("own_use", "cost"), [(False, "Great"), (True, "Good")])
def test_security_is_as_good_as_its_builder_and_falls_to_one_roll(own_use, cost):
    play = duel(having(burglary=3), having(burglary=1, engineering=4))
    play.gm("sotc.add-obstacle", name="Alarms", builder="Ape", own_use=own_use)
    assert play.told(f"quality is Great (+4), and as a security system it costs {cost}")
    assert kept(attempt(play, "wear-down")) == {"Alarms": "Great (+4)"}
    assert kept(attempt(play, "wear-down", "+ 0 0 0")) == {}


@pytest.mark.rule("SC-57")
def test_security_with_a_stress_track_is_worn_down():
    play = duel(having(burglary=4))
    play.gm("sotc.add-obstacle", name="Alarms", quality=2, boxes=3)
    for marked in ((2,), (2, 3)):
        assert attempt(play, "wear-down").view().all(Obstacle)[0].marked == marked
    with play.refused("not-offered"):
        play.do("Ann", "sotc.put-away", thing=id_of(play, "Alarms"))
    assert attempt(play, "wear-down").told("Alarms: overcome.")


def test_brickbreaker_doubles_stress_to_a_thing():
    play = duel(having("brickbreaker", fists=4))
    play.gm("sotc.add-obstacle", name="Wall", quality=2, boxes=5)
    assert attempt(play, "wear-down", stunts=["brickbreaker"]).told("4 stress marks box 4")
