"""Opposed rolls, retries, cooperation, and the optional ways to roll."""

from fractions import Fraction
from itertools import product

import pytest

from tests.games.opening_the_dark.tables import Table, dice, said, summed
from tests.support.scenes import role

rule = pytest.mark.rule
FOUR = {"skills": {"athletics": 3}}
THROWS = list(product(range(1, 11), repeat=2))


def scored(faces, least=7):
    return sum(face >= least for face in faces) + faces.count(10)


@rule("OD-16")
@pytest.mark.parametrize(
    ("mine", "theirs", "keys", "result"),
    [
        (2, 2, {}, "a success, with margin 0"),
        (2, 2, {"loses_ties": True}, "a failure, on a tie"),
        (0, 0, {}, "a failure, with no successes"),
        (1, 3, {}, "2 successes short"),
    ],
)
def test_the_rivals_successes_are_the_difficulty(mine, theirs, keys, result):
    table = Table(FOUR, FOUR)
    assert result in said(table.jo("roll", dice(mine, 4) + dice(theirs), skill="athletics", rival="Thug", **keys))


@rule("OD-16", "OD-25")
@pytest.mark.parametrize(("on", "least"), [((), 7), (["floating-difficulty"], 6)])
def test_opposed_odds_match_brute_force(on, least):
    two = {"skills": {"athletics": 1}}
    wins = sum(scored(a, least) >= max(1, scored(b, least)) for a in THROWS for b in THROWS)
    chances = Table(two, two, on=on).odds("roll", skill="athletics", rival="Thug").chances
    assert chances["to win"] == Fraction(wins, 10**4)


@rule("OD-12", "OD-16")
def test_a_player_who_is_rolled_against_is_asked_about_will():
    table = Table({"will_points": 1}, FOUR)
    table.thug("roll", skill="athletics", rival="Jo", their_skill="will")
    assert table.asked() == {"Jo": ["roll", "will"]}
    assert "1 success short" in said(table.reply("Ann", "will", dice(1, 4) + dice(1)))
    assert table.her.will_points == 0


@rule("OD-18")
@pytest.mark.parametrize(
    ("policy", "sizes"), [("free", [4, 4, 4, 4]), ("rising", [4, 5, 6, 4]), ("fading", [4, 3, 2, 1])]
)
def test_two_failures_and_a_critical_one_under_each_policy(policy, sizes):
    table = Table(FOUR)
    rolls = [table.jo("roll", faces, skill="athletics", retry=policy) for faces in ([], [], [1], [7])]
    assert [entries[0].sums[0].value for entries in rolls] == sizes
    assert table.held() == {}


@rule("OD-18")
def test_with_no_second_try_only_a_new_scene_or_the_gm_gives_one():
    table = Table(FOUR)
    table.jo("roll", skill="athletics", retry="none")
    with table.breaks("1 attempt"):
        table.jo("roll", skill="athletics")
    table.gm("end-scene")
    assert "a success" in said(table.jo("roll", [7], skill="athletics"))


@rule("OD-19")
def test_cooperation_adds_separate_rolls_and_a_player_may_stay_out():
    table = Table({"skills": {"athletics": 1}}, {"skills": {"athletics": 1}}, role("Bo", "Ben"))
    keys = {"skill": "athletics", "difficulty": 3}
    enough = sum(scored(a + b) >= 3 for a in THROWS for b in THROWS)
    assert table.odds("cooperate", helpers=["Thug"], **keys).chances == {"to succeed together": Fraction(enough, 10**4)}
    table.jo("cooperate", [7, 2, 10, 1], helpers=["Thug", "Bo"], **keys)
    assert "3 against Difficulty 3, a success" in said(table.reply("Ben", "decline"))


@rule("OD-12", "OD-20")
def test_will_comes_back_with_a_session_unless_after_a_cliffhanger_and_with_each_day():
    table = Table({"will": 5})
    table.gm("next-session", cliffhanger=True)
    assert table.her.will_points == 0
    table.gm("next-session")
    table.wait(23, "hour")
    assert table.her.will_points == 1
    table.wait(25, "hour")
    assert table.her.will_points == 3


@rule("OD-20")
def test_effects_end_with_the_turn_the_scene_or_the_clock():
    spans = {"turn": {}, "scene": {}, "time": {"ends": 3600}}
    table = Table(
        {"effects": [{"type": "note", "name": until, "until": until, **more} for until, more in spans.items()]}
    )
    table.fight()
    for name in ("Jo", "Thug"):
        table.gm("end-turn", character=name)
    assert ([each.name for each in table.her.effects], table.view().campaign.seconds) == (["scene", "time"], 5)
    table.gm("end-conflict")
    table.gm("end-scene")
    table.wait(59, "minute")
    assert [each.name for each in table.her.effects] == ["time"]
    table.wait(1, "minute")
    assert table.her.effects == []


@rule("OD-21")
def test_several_tasks_in_one_interval():
    table = Table(FOUR)
    assert table.pool("roll", skill="athletics", nth=1)["Several tasks at once"] == -2
    with table.breaks("A penalty of 4 leaves nothing of a pool of 4"):
        table.jo("roll", skill="athletics", nth=2, modifier=5)


@rule("OD-14")
def test_a_formal_skill_fails_with_neither_training_nor_equipment():
    table = Table({"attributes": {"dexterity": 5}, "skills": {"drive": 1}})
    assert table.odds("roll", skill="firearms", handicaps=["unequipped"]).chances["to succeed"] == 0
    assert table.odds("roll", skill="drive", handicaps=["unequipped"]).chances["to succeed"] > 0


@rule("OD-22")
def test_safe_success_is_a_quarter_of_the_final_pool_without_dice_or_will_or_a_fight():
    table = Table(FOUR | {"will_points": 1})
    keys = {"skill": "athletics", "safe": True, "difficulty": 2}
    assert [table.odds("roll", modifier=more, **keys).chances["to succeed"] for more in (3, 4)] == [0, 1]
    (entry,) = table.do("Ann", "dark.roll", "", character="Jo", modifier=7, **keys)
    assert entry.sums[1].value == 2
    with table.breaks("Will cannot add"):
        table.jo("roll", will="success", **keys)
    table.fight()
    with table.refused("illegal-value"):
        table.jo("roll", **keys)


@rule("OD-24")
def test_an_extended_task_gathers_successes_and_a_critical_failure_empties_it():
    table = Table(FOUR)
    with table.refused("not-offered"):
        table.gm("begin-project", name="Dig")
    table.gm("set-switch", switch="extended-tasks", on=True)
    table.gm("begin-project", name="Dig", goal=8)
    news = [
        table.jo("roll", faces, skill="athletics", project="Dig")[1].text for faces in (dice(3), [1], [10] * 3, dice(2))
    ]
    assert news == ["Dig: 3 of 8.", "Dig: all the work so far is lost.", "Dig: 6 of 8.", "Dig is done, with 8 of 8."]


@rule("OD-25")
@pytest.mark.parametrize(
    ("keys", "face", "count"),
    [
        ({"difficulty": 3}, 9, 4),
        ({"difficulty": 5}, 9, 2),
        ({"difficulty": 1, "modifier": -1, "on_face": True}, 8, 4),
        ({"difficulty": 1, "modifier": 6, "on_face": True}, 3, 6),
    ],
)
def test_floating_difficulty_moves_the_face_within_three_and_nine(keys, face, count):
    table = Table(FOUR, on=["floating-difficulty"])
    assert table.odds("roll", skill="athletics", **keys).chances["to succeed"] == 1 - Fraction(face - 1, 10) ** count
    assert "a success" in said(table.jo("roll", [face], skill="athletics", **keys))
    assert "a failure" in said(table.jo("roll", [face - 1] * count, skill="athletics", **keys))


@rule("OD-25")
def test_the_excess_can_be_further_successes_instead():
    table = Table(FOUR, on=["floating-difficulty", "floating-adds-successes"])
    entries = table.jo("roll", [9, 9], skill="athletics", difficulty=5)
    assert "1 success short" in said(entries)
    assert summed(entries, "Pool") == [{"Dexterity": 1, "Athletics": 3}]
