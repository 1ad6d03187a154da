"""First impressions, threats and fast talk."""

import pytest

from tablewright.games.spirit_of_the_century.people.impressions import attitudes_about
from tests.games.spirit_of_the_century.people.dealing import against, alone, begin, states, use
from tests.games.spirit_of_the_century.playing import duel, having
from tests.support.scenes import role


def feeling(play):
    return [attitude.feeling for attitude in attitudes_about(play.view("Ann"), play.sheet("Jet").id)]


def meeting(attitude, jet=None, ape=None):
    play = duel(jet, ape)
    play.gm("sotc.attitude", character="Ape", toward="Jet", attitude=attitude)
    return play


@pytest.mark.rule("SC-60")
@pytest.mark.parametrize(("die", "attitude"), [("-", "negative"), ("0", "neutral"), ("+", "positive")])
def test_one_die_gives_a_strangers_attitude_when_the_gm_asks_or_when_charm_is_tried(die, attitude):
    asked, charmed = duel(), duel()
    asked.do("GM", "sotc.attitude", die, character="Ape", toward="Jet")
    against(charmed, "first-impression", thrown=die)
    assert feeling(asked) == feeling(charmed) == [attitude]


@pytest.mark.rule("SC-60")
@pytest.mark.parametrize(("task", "skill"), [("first-impression", "rapport"), ("animal-impression", "survival")])
@pytest.mark.parametrize(
    ("before", "by", "after"),
    [
        (-1, 1, "neutral"),
        (0, 1, "positive"),
        (1, 4, "positive"),
        (0, 0, "neutral"),
        (0, -2, "neutral"),
        (0, -3, "negative"),
        (1, -3, "neutral"),
        (-1, -3, "negative"),
    ],
)
def test_a_shift_improves_an_attitude_and_opposing_spin_worsens_it(task, skill, before, by, after):
    play = meeting(before, having(**{skill: 2}), having(resolve=2))
    against(play, task, by)
    assert feeling(play) == [after]
    with play.against_the_rules("first impression has been made"):
        against(play, task)


@pytest.mark.rule("SC-60")
@pytest.mark.parametrize("ruling", ["neutral", "positive"])
def test_with_spin_the_gm_may_turn_an_attitude_right_round(ruling):
    play = meeting(-1)
    against(play, "first-impression", 3)
    play.say("the GM", ruling)
    assert feeling(play) == [ruling]


def test_best_foot_forward_never_makes_things_worse():
    play = meeting(0, having("best-foot-forward"))
    against(play, "first-impression", -5)
    assert feeling(play) == ["neutral"]


def test_five_minute_friends_cost_a_fate_point_each():
    play = duel(having("five-minute-friends", points=2))
    use(play, "Jet", "Make a friend", friend="Ape")
    use(play, "Jet", "Make a friend", friend="new", name="The clerk")
    assert (feeling(play), play.log()[-1]) == (["positive"], "Jet has a firm friend: The clerk.")
    with play.against_the_rules("costs 1 fate point"):
        use(play, "Jet", "Make a friend", friend="Ape")


@pytest.mark.rule("SC-61")
@pytest.mark.parametrize(
    ("power", "hit"),
    [("on-even-terms", 3), ("unable-to-stop-you", 4), ("helpless", 5), ("better-armed", 2), ("quite-secure", 1)],
)
def test_a_threat_favours_whoever_holds_the_power(power, hit):
    play = duel(having(intimidation=4), having(resolve=1)).fight()
    play.skip("Ape")
    against(play, "threaten", power=power)
    play.say("Ape", "stress")
    assert (play.sheet("Ape").composure, play.up()) == ([hit], ["Ape"])


@pytest.mark.rule("SC-61")
@pytest.mark.parametrize(("by", "passes"), [(0, False), (1, True)])
def test_a_brush_off_is_a_contest_against_resolve(by, passes):
    play = duel(having(intimidation=2), having(resolve=2))
    against(play, "brush-off", by)
    assert play.told("They give way") == passes


@pytest.mark.rule("SC-61")
def test_nobody_is_brushed_off_in_a_fight_or_when_ready_for_one():
    play = duel()
    with play.against_the_rules("ready for a fight"):
        against(play, "brush-off", readiness="ready-for-a-fight")
    play.fight()
    with play.against_the_rules("once a fight has begun"):
        against(play, "brush-off")


def test_blather_sets_the_difficulty_of_noticing_for_as_long_as_the_talk_goes_on():
    play = duel(having("blather", points=1, rapport=3))
    against(play, "blather", 2)
    alone(play, "Ape", "notice-despite-blather", 4)
    assert play.told("against Superb (+5): Great (+4), a failure")
    against(play, "blather", -4)
    play.say("Jet", "talk-on")
    assert (play.points("Jet"), states(play, "Jet")) == (0, [distracted("Superb (+5)")])
    against(play, "blather", -2)
    assert states(play, "Jet") == [distracted("Good (+3)")]
    against(play, "blather", -4)
    assert states(play, "Jet") == []


def distracted(level):
    return f"Distracting Ape, who must reach {level} to notice anything"


def test_blather_is_at_minus_one_for_each_further_listener_and_each_defends():
    play = duel(having("blather", rapport=4), None, role("Guard", skills={"rapport": 2}))
    begin(play, "Jet", "blather", target="Ape", others=["Guard"])
    play.say("Ape", "resolve")
    play.resist("Guard", "rapport")
    assert play.efforts == [3, 0, 2]
    use(play, "Jet", "Stop talking")
    assert states(play, "Jet") == []
