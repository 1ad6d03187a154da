"""The stunts that add to a roll, swap a skill, save time or open a task."""

import pytest

from tests.games.spirit_of_the_century.playing import duel, having
from tests.games.spirit_of_the_century.tasks.trying import attempt, id_of, kept, needed
from tests.support.scenes import role

pytestmark = pytest.mark.rule("SC-13")
SKILLS = {"academics": 3, "art": 4, "burglary": 5, "contacting": 6, "sleight-of-hand": 7, "survival": 2}


def expert(*stunts):
    return duel(having(*stunts, points=2, **SKILLS))


@pytest.mark.parametrize(
    ("ticks", "skill", "effort", "cost"),
    [
        ("scholar", "academics", 4, 0),
        ("scholar scholar/2", "academics", 5, 0),
        ("scholar/3", "rapport", 1, 0),
        ("dizzying-intellect", "deceit", 3, 0),
        ("the-artists-eye", "investigation", 4, 0),
        ("virtuoso", "art", 5, 0),
        ("razor-tongue", "rapport", 1, 0),
        ("razor-tongue", "intimidation", 2, 0),
        ("all-the-worlds-a-stage", "deceit", 4, 0),
        ("commissions", "resources", 4, 0),
        ("do-you-know-who-i-am", "deceit", 1, 0),
        ("weight-of-reputation", "rapport", 4, 1),
        ("weight-of-reputation/2", "rapport", 4, 2),
        ("criminal-mind", "investigation", 5, 0),
        ("criminal-mind criminal-mind/2", "investigation", 6, 0),
        ("tripwire-sensibilities", "alertness", 5, 0),
        ("i-know-a-guy-who-knows-a-guy", "contacting", 8, 0),
        ("insider", "leadership", 6, 0),
        ("big-man", "resources", 6, 0),
        ("talk-the-talk", "rapport", 2, 0),
        ("talk-the-talk/2", "rapport", 6, 0),
        ("big-name", "intimidation", 2, 0),
        ("big-name/2", "rapport", 2, 1),
        ("big-reputation", "resolve", 6, 1),
        ("big-reputation big-name", "rapport", 8, 1),
        ("piledriver unbound", "might", 6, 0),
        ("juggler", "sleight-of-hand", 9, 0),
        ("legerdemain", "art", 8, 0),
        ("legerdemain/2", "stealth", 1, 0),
        ("lightfoot", "athletics", 2, 0),
        ("animal-friend", "rapport", 4, 0),
        ("king-of-the-beasts", "intimidation", 4, 0),
    ],
)
def test_a_tick_box_counts_only_when_ticked(ticks, skill, effort, cost):
    play = expert(*dict.fromkeys(tick.split("/")[0] for tick in ticks.split()))
    play.roll("Jet", skill)
    assert play.efforts == [SKILLS.get(skill, 0)]
    play.roll("Jet", skill, stunts=ticks.split())
    assert (play.efforts, play.points("Jet")) == ([effort], 2 - cost)


@pytest.mark.parametrize(
    ("stunt", "task", "keys", "effort", "difficulty"),
    [
        ("piledriver", "break", {}, 4, 0),
        ("juggler", "perform", {"name": "Dazzled", "stunts": ["juggler/2"]}, 7, 2),
        ("due-north", "navigate", {"strange": 3, "stunts": ["due-north"]}, 4, 0),
        ("impossible-detail", "search", {"subtlety": 5}, 0, 0),
        ("lip-reading", "read-lips", {"stunts": ["lip-reading/2"]}, 2, 0),
        ("cool-hand", "pick-lock", {"modifier": -2, "cause": "environment"}, 5, 0),
        ("cool-hand", "conceal", {"modifier": -2, "cause": "distraction"}, 5, 0),
        ("cool-hand", "conceal", {"modifier": -2, "cause": "distraction", "stunts": ["cool-hand/2"]}, 7, 0),
    ],
)
def test_on_a_task(stunt, task, keys, effort, difficulty):
    play = attempt(expert(stunt), task, **keys)
    assert (play.efforts[0], needed(play)) == (effort, difficulty)


@pytest.mark.parametrize(
    ("stunts", "task", "keys", "time"),
    [
        ("scholar", "research", {"stunts": ["scholar/2"], "difficulty": 2}, "15 minutes"),
        ("i-know-a-guy-who-knows-a-guy", "gather-information", {}, "15 minutes"),
        ("quick-eye", "search", {}, "a few minutes"),
        ("quick-eye", "search", {"stunts": ["quick-eye"]}, "a minute"),
        ("stage-magic", "grand-illusion", {}, "half an hour"),
        ("stage-magic master-of-illusion", "grand-illusion", {}, "a minute"),
    ],
)
def test_some_save_time(stunts, task, keys, time):
    assert attempt(duel(having(*stunts.split())), task, **keys).log()[-1] == f"Jet takes {time}."


@pytest.mark.parametrize(
    ("stunt", "task", "cost"), [("scene-of-the-crime", "spot-changes", 0), ("eye-for-detail", "revisit", 1)]
)
def test_some_open_a_task_to_their_owner_alone(stunt, task, cost):
    play = attempt(expert(stunt), task)
    assert play.points("Jet") == 2 - cost
    with play.refused("illegal-value", "not on offer"):
        attempt(play, task, who="Ape")


def test_a_scholar_complements_as_two_higher_in_the_speciality():
    play = duel(having("scholar", academics=3, rapport=4))
    for tick, effort in (("scholar/3", 4), ("scholar/4", 5)):
        play.roll("Jet", "rapport", stunts=[tick])
        assert play.efforts == [effort]


def test_commissions_come_once_a_session():
    play = expert("commissions")
    play.roll("Jet", "resources", stunts=["commissions"])
    with play.against_the_rules("once each session"):
        play.roll("Jet", "resources", stunts=["commissions"])


def test_talk_the_talk_is_the_bonus_or_the_swap_but_not_both():
    play = expert("talk-the-talk")
    with play.against_the_rules("rules out Contacting"):
        play.roll("Jet", "rapport", stunts=["talk-the-talk", "talk-the-talk/2"])


@pytest.mark.parametrize(
    ("stunt", "keys", "effort"),
    [("sucker-punch", {"stunts": ["sucker-punch"]}, 7), ("juggler", {"skill": "weapons", "form": "thrown"}, 1)],
)
def test_sleight_of_hand_in_an_attack(stunt, keys, effort):
    play = expert(stunt)
    play.attack("Jet", "Ape", **keys)
    assert play.efforts[0] == effort


@pytest.mark.parametrize(("uses", "first"), [(0, "Ape"), (1, "Jet")])
def test_trespass_tempo_makes_burglary_the_initiative(uses, first):
    play = duel(having("trespass-tempo", burglary=3), having(alertness=2))
    for _ in range(uses):
        play.act("Jet", "use-stunt", stunt="trespass-tempo")
    assert play.fight().up() == [first]


def test_focused_senses_help_investigation_until_any_other_roll_which_suffers():
    play, sense = duel(having("focused-senses")), ["Focused: Using that sense"]
    play.act("Jet", "use-stunt", stunt="focused-senses")
    for skill, ticks, effort in (
        ("investigation", sense, 2),
        ("investigation", sense, 2),
        ("fists", [], -2),
        ("fists", [], 0),
    ):
        play.roll("Jet", skill, stunts=ticks)
        assert play.efforts == [effort]
    with play.refused("illegal-value"):
        play.roll("Jet", "investigation", stunts=sense)


def test_a_hunch_is_kept_for_the_gm_and_once_proved_replaces_any_skill_for_an_exchange():
    play = duel(having("uncanny-hunch", investigation=4), None, role("Moll", "Bo"))
    play.act("Jet", "use-stunt", stunt="uncanny-hunch", hunch="The Ape can read")
    assert "can read" not in str(play.known_to("Bo"))
    play.gm("sotc.prove-hunch", hunch=id_of(play, "The Ape can read"))
    play.act("Jet", "use-stunt", stunt="Play the hunch")
    play.roll("Jet", "guns", stunts=["Playing a hunch: It bears on this"])
    assert (play.efforts, kept(play), play.conditions("Jet")) == ([4], {}, [])
