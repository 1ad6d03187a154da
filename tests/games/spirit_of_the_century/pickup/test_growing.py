"""Advancement, and shuffling a sheet."""

import pytest

from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.pickup.advancement import gains_waiting
from tests.games.spirit_of_the_century.playing import duel
from tests.support.scenes import role

advancement, shuffle = pytest.mark.rule("SC-85"), pytest.mark.rule("SC-86")

SKILLS = {"deceit": 4, "guns": 3, "fists": 3, "pilot": 2, "drive": 1}
STUNTS = ["linguist", "gift-of-tongues", "quick-draw", "long-shot", "fortuneteller"]


def hero(name="Jet", **sheet):
    return {"aspects": [f"{name} {number}" for number in range(1, 11)], "skills": SKILLS, "stunts": STUNTS, **sheet}


def campaign(**jet):
    kit = role("Kit", "Bo", **hero("Kit"))
    return duel(hero(**jet), {"skills": {"fists": 3}}, kit, on=["advancement", "sheet-shuffle"])


def waiting(play, name):
    return gains_waiting(play.view(), play.sheet(name))


def aspects(play, name):
    return [aspect.name for aspect in own_aspects(play.view(), play.sheet(name).id)]


def swap(play, part, old, new, **keys):
    play.act("Jet", f"swap-{part}", old=old, new=new, **keys)
    play.say("the GM", "approve")


@advancement
@shuffle
def test_both_are_optional():
    play = duel(hero())
    with play.refused("not-offered"):
        play.gm("sotc.advance")
    with play.refused("not-offered"):
        play.act("Jet", "swap-skill", old="drive", new="art")


@advancement
def test_everyone_gains_an_aspect_an_aspect_and_a_stunt_whether_or_not_they_came():
    play, gains = campaign(), []
    play.gm("sotc.call-roll", present=["Jet"])
    for _ in range(6):
        play.gm("sotc.advance")
        gains.append(waiting(play, "Kit"))
    assert gains == [(1, 0), (2, 0), (2, 1), (3, 1), (4, 1), (4, 2)]
    assert waiting(play, "Jet") == (4, 2)
    with play.against_the_rules("an aspect comes next"):
        play.gm("sotc.advance", gain="stunt")


@advancement
def test_a_consequence_can_become_the_new_aspect_which_adds_to_the_refresh():
    play = campaign()
    play.attack("Ape", "Jet", 6)
    play.say("Jet", "consequence", name="Split Lip")
    with play.refused("not-offered"):
        play.act("Jet", "keep-consequence")
    play.gm("sotc.advance")
    play.act("Jet", "keep-consequence", name="Crooked Grin")
    play.gm("sotc.refresh")
    assert (play.points("Jet"), play.points("Kit")) == (11, 10)
    assert (play.consequences("Jet"), aspects(play, "Jet")[-1], waiting(play, "Jet")) == ([], "Crooked Grin", (0, 0))


@advancement
def test_raising_the_peak_lifts_every_skill_and_the_default_and_leaves_the_world_behind():
    play = campaign()
    play.gm("sotc.advance", gain="peak")
    for name, skill, effort in [("Jet", "deceit", 5), ("Kit", "drive", 2), ("Jet", "art", 1), ("Ape", "fists", 3)]:
        play.roll(name, skill)
        assert play.efforts[0] == effort
    play.gm("sotc.advance")
    assert waiting(play, "Jet") == (1, 0)


@advancement
def test_a_newcomer_is_the_peer_of_the_rest():
    play = campaign()
    play.gm("sotc.advance")
    play.gm("sotc.advance", gain="peak")
    play.gm("add-character", ready_made=next(iter(play.view().catalogue.of_kind("characters"))), name="Lou")
    play.act("Lou", "catch-up")
    assert (max(play.sheet("Lou").skills.values()), play.sheet("Lou").untrained) == (6, 1)
    assert waiting(play, "Lou") == (1, 0)
    with play.refused("not-offered"):
        play.act("Lou", "catch-up")


@shuffle
@pytest.mark.parametrize(
    ("part", "first", "second"),
    [
        ("aspect", ("Jet 1", "Wiser"), ("Jet 2", "Older")),
        ("skill", ("drive", "art"), ("guns", "pilot")),
        ("stunt", ("quick-draw", "walking-library"), ("long-shot", "quick-draw")),
    ],
)
def test_each_kind_of_change_is_for_once_a_session(part, first, second):
    play = campaign()
    swap(play, part, *first)
    play.gm("end-scene")
    with play.against_the_rules("only once"):
        swap(play, part, *second)
    play.gm("sotc.end-session")
    swap(play, part, *second)
    assert [entry.kind for entry in play.entries].count("sotc.shuffled") == 2


@shuffle
def test_all_three_changes_can_be_made_together():
    play = campaign()
    swap(play, "aspect", "Jet 1", "Wiser")
    swap(play, "skill", "drive", "art")
    swap(play, "stunt", "quick-draw", "walking-library")
    assert aspects(play, "Jet")[:2] == ["Wiser", "Jet 2"]
    assert play.sheet("Jet").skills == {"deceit": 4, "guns": 3, "fists": 3, "pilot": 2, "art": 1}
    assert [taken.stunt for taken in play.sheet("Jet").stunts] == [*STUNTS[:2], "walking-library", *STUNTS[3:]]


@shuffle
def test_skills_move_one_rung_and_no_more():
    play = campaign()
    for old, new in [("pilot", "art"), ("deceit", "pilot")]:
        with play.against_the_rules("2 rungs apart"):
            swap(play, "skill", old, new)
    swap(play, "skill", "pilot", "guns")
    assert play.sheet("Jet").skills == SKILLS | {"pilot": 3, "guns": 2}


@shuffle
def test_no_change_may_leave_a_stunt_without_its_prerequisite():
    gambler = {"stunt": "gambling-man", "detail": "Jet 1"}
    play = campaign(stunts=["clever-disguise", "mimicry", "master-of-disguise", "disguise-of-the-mind", gambler])
    for change, problem in [
        (("aspect", "Jet 1", "Prudent"), "Gambling Man needs an aspect"),
        (("skill", "deceit", "guns"), "Disguise of the Mind needs Deceit at Great"),
        (("stunt", "mimicry", "linguist"), "Master of Disguise needs Mimicry"),
        (("stunt", "disguise-of-the-mind", "gift-of-tongues"), "Gift of Tongues needs Linguist"),
    ]:
        with play.against_the_rules(problem):
            swap(play, *change)


@shuffle
def test_a_change_that_the_gm_declines_is_not_made_or_counted():
    play = campaign()
    play.act("Jet", "swap-skill", old="drive", new="art")
    play.say("the GM", "decline")
    assert play.sheet("Jet").skills == SKILLS
    swap(play, "skill", "drive", "might")
    assert play.sheet("Jet").skills["might"] == 1


@shuffle
def test_the_gm_cannot_approve_a_change_that_another_has_overtaken():
    play = campaign()
    play.act("Jet", "swap-skill", old="drive", new="art")
    play.gm("sotc.swap-skill", character="Jet", old="drive", new="might")
    assert play.asked() == {"the GM": ["decline"]}


@shuffle
def test_the_gm_who_allows_a_change_against_the_rules_is_not_asked_twice():
    play = campaign()
    play.act("Jet", "swap-skill", old="deceit", new="art", anyway=True)
    play.say("the GM", "allow")
    assert (play.sheet("Jet").skills["art"], play.asked()) == (4, {})


@shuffle
def test_a_secret_aspect_is_swapped_in_secret():
    plays = [campaign(secret_aspects=["A Spy"]) for _ in range(2)]
    swap(plays[0], "aspect", "A Spy", "A Double Agent")
    swap(plays[1], "aspect", "A Spy", "A Prince")
    assert plays[0].known_to("Bo") == plays[1].known_to("Bo")
