"""The book's difficulty tables, and the stunts that bend them."""

from collections import Counter

import pytest

from tablewright.games.spirit_of_the_century.tasks.catalogue import Task, Trapping
from tests.games.spirit_of_the_century.playing import duel, having
from tests.games.spirit_of_the_century.tasks.trying import attempt, needed


def difficulty(task, *stunts, **keys):
    return needed(attempt(duel(having(*stunts)), task, **keys))


def table(task, factor, **keys):
    rows = next(each.rows for each in duel().view().catalogue[Task][task].factors if each.name == factor)
    return [difficulty(task, **{factor: row}, **keys) for row in rows if row != "No tools"]


@pytest.mark.rule("SC-55")
def test_a_climb_goes_by_height_and_three_conditions():
    assert [difficulty("climb", height=each) for each in ("short", "medium", "long", "extreme")] == [0, 2, 4, 6]
    for condition in ("surface", "visibility", "distractions"):
        assert table("climb", condition) == [0, 1, 2]
    worst = {"surface": "quite-smooth", "visibility": "pitch-black", "distractions": "dangerous-ones"}
    assert difficulty("climb", height="extreme", **worst) == 12


@pytest.mark.rule("SC-55")
@pytest.mark.parametrize(
    ("height", "effort"), [("medium", 3), ("long", 2), ("extreme", 2), ("long-with-places-to-rest", 3)]
)
def test_endurance_restricts_a_long_climb_with_no_rest(height, effort):
    assert attempt(duel(having(athletics=3, endurance=1)), "climb", height=height).efforts[0] == effort


def test_a_human_spider_pays_to_ignore_the_wall_but_not_the_gunfire():
    play = duel(having("human-spider", points=1))
    wall = {
        "height": "medium",
        "surface": "quite-smooth",
        "visibility": "dark-or-raining",
        "distractions": "dangerous-ones",
    }
    assert attempt(play, "climb", **wall).efforts == [2, 7]
    assert attempt(play, "climb", **wall, stunts=["human-spider"]).efforts == [2, 4]
    with play.against_the_rules("costs 1 fate point, and Jet has 0"):
        attempt(play, "climb", stunts=["human-spider"])


@pytest.mark.rule("SC-57")
def test_locks_run_from_mediocre_to_fantastic_and_need_tools():
    assert table("pick-lock", "lock") == [0, 1, 2, 3, 4, 5, 6]
    assert difficulty("pick-lock", lock="prison-cell", tools="makeshift-tools") == 5
    play = duel(having("hatpin-maestro"))
    with play.against_the_rules("without some kind of tool"):
        attempt(play, "pick-lock", tools="no-tools")


@pytest.mark.rule("SC-57")
def test_shifts_open_a_lock_sooner():
    play = attempt(duel(having(burglary=4)), "pick-lock", lock="security-door")
    play.say("Jet", "spend", speed=2)
    assert play.told("Jet takes half a minute.")


def test_a_hatpin_maestro_needs_no_proper_tools_and_is_quicker_with_them():
    play = attempt(duel(having("hatpin-maestro")), "pick-lock", tools="makeshift-tools")
    assert (needed(play), play.log()[-1]) == (0, "Jet takes a few minutes.")
    assert attempt(play, "pick-lock").log()[-1] == "Jet takes a minute."


@pytest.mark.rule("SC-65")
def test_breaking_goes_by_the_thing_the_tool_the_helpers_and_the_tries():
    assert table("break", "thing") == [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12]
    assert table("break", "tool", thing="security-door") == [6, 5, 4]
    assert [difficulty("break", thing="security-door", tries=earlier) for earlier in range(4)] == [6, 6, 7, 8]
    assert attempt(duel(having(might=3)), "break", helpers=2).efforts[0] == 5


@pytest.mark.rule("SC-54")
def test_the_difficulties_of_art():
    assert table("perform", "mood", name="Hopeful") == [2, 3, 5]
    assert table("perform", "distractions", name="Hopeful") == [2, 3, 5, 7]
    assert table("forge", "subject") == [0, 3, 5]
    assert table("forge", "subject", original="an-original") == [-1, 2, 4]


def test_stage_presence_halves_distractions_rounding_down():
    rooms = ("a-noisy-room", "hard-to-attend-to", "no-reason-to-look")
    assert [difficulty("perform", "stage-presence", name="Awed", distractions=each) for each in rooms] == [2, 3, 4]


@pytest.mark.rule("SC-58")
def test_a_strange_place_eases_by_one_a_week():
    weeks = [difficulty("gather-information", difficulty=1, strange=4, strange_eased=each) for each in (0, 1, 4)]
    assert weeks == [5, 4, 1]
    assert difficulty("tip-off", difficulty=1, strange=1, strange_eased=3) == 1
    assert difficulty("gather-information", "walk-the-walk", difficulty=1, strange=4) == 1


@pytest.mark.rule("SC-71")
def test_scavenging_goes_by_rarity_and_requirements():
    assert table("scavenge", "rarity") == [0, 3, 5]
    assert difficulty("scavenge", requirements=2) == 2


@pytest.mark.parametrize(
    ("task", "skills", "effort"),
    [
        ("set-trap", {"engineering": 2, "survival": 3}, 3),
        ("set-trap", {"engineering": 2}, 1),
        ("write", {"art": 2, "academics": 3}, 3),
        ("give-a-speech", {"rapport": 2}, 1),
        ("forge", {"art": 2, "deceit": 3}, 3),
        ("forge", {"art": 2}, 2),
        ("plant-falsehood", {"academics": 2}, 1),
    ],
)
def test_some_tasks_bring_a_second_skill(task, skills, effort):
    assert attempt(duel(having(**skills)), task).efforts[0] == effort


def test_the_gms_difficulty_is_made_harder_by_the_tasks_own_factors():
    play = duel()
    play.act("Jet", "task", task="navigate", difficulty="ask", strange=2)
    play.say("the GM", "set", difficulty=3)
    play.keep()
    assert needed(play) == 5


def test_the_preview_gives_the_odds_against_the_whole_difficulty():
    preview = duel(having(athletics=3)).preview(
        "Ann", "sotc.task", character="Jet", task="climb", height="medium", surface="quite-smooth"
    )
    assert str(preview.chances["to succeed"]) == "31/81"


def test_a_task_that_is_an_action_waits_for_the_turn_and_spends_it():
    play = duel(None, having(alertness=1)).fight()
    with play.against_the_rules("not Jet's turn"):
        attempt(play, "break")
    assert attempt(play, "break", who="Ape").up() == ["Jet"]


def test_every_trapping_is_listed():
    skills = Counter(trapping.skill for trapping in duel().view().catalogue[Trapping].values())
    assert (skills.total(), skills["academics"], skills["might"]) == (60 + 13, 5, 5)
