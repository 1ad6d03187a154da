"""Modifiers to any roll, contests, long tasks and the other dice."""

from fractions import Fraction
from itertools import product

import pytest

from tests.games.action_system.fighters import (
    against_the_rules,
    attack,
    before_dice,
    derived,
    duel,
    end_turns,
    fight,
    fighter,
    foresee,
    gm_does,
    kit_does,
    roll,
    task,
)
from tests.support.scenes import Scene, parts

rule = pytest.mark.rule

# The book's two grids of what the dice must show. A dash is "no roll".
THREE_DICE = """
    11 14 17 20 23 26 29 | 10 13 16 19 22 25 28 | 9 12 15 18 21 24 27 | 8 11 14 17 20 23 26 | 7 10 13 16 19 22 25
    6 9 12 15 18 21 24 | 5 8 11 14 17 20 23 | 4 7 10 13 16 19 22 | - 6 9 12 15 18 21 | - 5 8 11 14 17 20
    - 4 7 10 13 16 19 | - - 6 9 12 15 18 | - - 5 8 11 14 17 | - - 4 7 10 13 16 | - - - 6 9 12 15
    - - - 5 8 11 14 | - - - 4 7 10 13 | - - - - 6 9 12 | - - - - 5 8 11 | - - - - 4 7 10
"""
ONE_DIE = """
    4 9 14 19 24 29 34 | 3 8 13 18 23 28 33 | 2 7 12 17 22 27 32 | 1 6 11 16 21 26 31 | - 5 10 15 20 25 30
    - 4 9 14 19 24 29 | - 3 8 13 18 23 28 | - 2 7 12 17 22 27 | - 1 6 11 16 21 26 | - - 5 10 15 20 25
    - - 4 9 14 19 24 | - - 3 8 13 18 23 | - - 2 7 12 17 22 | - - 1 6 11 16 21 | - - - 5 10 15 20
    - - - 4 9 14 19 | - - - 3 8 13 18 | - - - 2 7 12 17 | - - - 1 6 11 16 | - - - - 5 10 15
"""
DIFFICULTIES = ["Average", "Tricky", "Challenging", "Difficult", "Demanding", "Extreme", "Legendary"]


@rule("AS-27", "AS-31", "AS-99")
@pytest.mark.parametrize(
    ("grid", "count", "sides", "best"),
    [(THREE_DICE, 3, 6, "three sixes"), (ONE_DIE, 1, 20, "a twenty")],
    ids=["3d6", "1d20"],
)
def test_the_books_grid_of_target_numbers(grid, count, sides, best):
    cells, scene = iter(grid.replace("|", "").split()), duel({"STR": 1}, one_d20=count == 1)
    throws = [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
    for bonus, difficulty in product(range(1, 21), DIFFICULTIES):
        if difficulty == "Average":
            scene.do("GM", "correct", entity="Kit", value="skills.swimming", to=bonus - 1)
        shown = scene.preview(
            "Ann", "action.roll", character="Kit", skill="swimming", attribute="str", difficulty=difficulty
        )
        needed = min(max(throws), int(next(cells).replace("-", "0")))
        told = (
            "cannot fail" if needed <= count else f"Only {best}" if needed == max(throws) else f"must show {needed} or"
        )
        assert told in shown.note
        assert shown.chances["to succeed"] == Fraction(sum(throw >= needed for throw in throws), len(throws))
    assert next(cells, None) is None


@rule("AS-99")
def test_two_tens_change_nothing_but_the_dice():
    scene = duel({"action_points": 1}, {"automatic": True}, two_d10=True)
    roll(scene, "3 3", off_hand=True, difficulty=15)
    assert parts(scene.answer("Ann", "spend")[-1].sums[0]) == {
        "2d10": 6,
        "STR": 5,
        "Climbing": 2,
        "Off hand": -3,
        "Action Point": 5,
    }
    assert "a success on two tens" in roll(scene, "10 10", difficulty=30)[0].text
    assert attack(scene, "9 9  6 6")[-1].sums[0].value == 14


@rule("AS-99")
def test_one_die_halves_modifiers_and_makes_a_point_worth_three():
    scene = duel({"action_points": 1}, one_d20=True)
    assert (
        before_dice(scene, tools="special")["Specialised tools"],
        before_dice(scene, off_hand=True)["Off hand"],
    ) == (2, -2)
    roll(scene, "5")
    assert (
        scene.answer("Ann", "spend")[-1].text
        == "Kit rolls Climbing against Challenging (15): a success, effect number 0."
    )
    assert foresee(scene).sums[1].value == 17


@rule("AS-34")
def test_a_complementary_skill_adds_half_its_score():
    scene = duel({"skills": {"sub-machineguns": 4, "tactics": 5}})
    assert before_dice(scene, "sub-machineguns", support="tactics") == {
        "REF": 5,
        "Sub-machineguns": 4,
        "Half of Tactics": 2,
    }
    assert len(before_dice(scene, "tactics", support="tactics")) == 2


@rule("AS-36", "AS-37")
@pytest.mark.parametrize(
    ("usual", "taken", "retries", "change"),
    [
        ("30 seconds", "5 minutes", 0, 3),
        ("30 seconds", "1 hour", 0, 6),
        ("5 minutes", "30 seconds", 0, -3),
        ("5 minutes", "30 seconds", 1, -6),
        ("1 day", None, 2, -6),
    ],
)
def test_time_taken_and_earlier_failures(usual, taken, retries, change):
    assert sum(before_dice(duel(), usual_time=usual, time_taken=taken, retries=retries).values()) == 7 + change


@rule("AS-38")
def test_tools_and_portrayal():
    scene = duel()
    assert [
        sum(before_dice(scene, "lockpicking", **keys).values())
        for keys in ({"tools": "improvised"}, {"tools": "special"}, {"portrayal": 3})
    ] == [2, 8, 8]
    with against_the_rules(scene, "Lockpicking cannot be used without tools"):
        roll(scene, "", "lockpicking", tools="none")
    with against_the_rules(scene, "cannot be improvised"):
        roll(scene, "", "pistols", tools="improvised")
    with scene.refused("illegal-value"):
        roll(scene, "", portrayal=4)


@rule("AS-32")
def test_effect_numbers_add_up_to_finish_a_long_task():
    scene = duel()
    gm_does(scene, "start-project", name="The wall", needed=8)
    texts = [roll(scene, faces, difficulty=12, project="The wall")[-1].text for faces in ("3 3 4", "1 1 1", "3 3 3")]
    assert texts == ["The wall: 5 of 8.", "The wall: 5 of 8.", "The wall: 9 of 8, and done."]


@rule("AS-33")
@pytest.mark.parametrize(
    ("faces", "verdict"),
    [("4 4 4  3 3 3", "Kit wins by 3"), ("3 3 3  3 3 3", "nobody wins"), ("6 6 6  6 6 5", "Kit wins by 1")],
)
def test_the_higher_total_wins_a_contest(faces, verdict):
    (entry,) = kit_does(duel(), "contest", faces, skill="stealth", against="awareness", opponents=["Thug"])
    assert entry.text == f"Kit pits Stealth against Thug: {verdict}."


@rule("AS-33")
def test_an_archery_match_has_many_entrants_and_a_target_number():
    scene = Scene("action", fighter("Kit", "Ann", skills={"bows": 8}), fighter("Thug"), fighter("Boss"))
    keys = {"skill": "bows", "opponents": ["Thug", "Boss"]}
    (entry,) = kit_does(scene, "contest", "4 5 5  2 3 3  4 4 3", target_number=15, **keys)
    assert entry.text.endswith("Kit wins by 11. Effect numbers against 15: Kit +12, Thug −2 and Boss +1.")
    assert "nobody wins" in kit_does(scene, "contest", "1 1 1  1 1 1  1 1 1", target_number=17, **keys)[0].text


@rule("AS-33", "AS-50")
def test_whoever_is_behind_may_answer_a_point_with_a_point():
    scene = duel({"action_points": 1}, {"action_points": 1})
    kit_does(scene, "contest", "3 3 3  3 3 4", skill="climbing", opponents=["Thug"])
    scene.answer("Ann", "spend")
    assert scene.answer("GM", "spend")[-1].text.endswith("Thug wins by 1.")


def test_the_odds_of_a_contest_are_exact():
    throws = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    shown = duel({"skills": {"climbing": 2}}).preview(
        "Ann", "action.contest", character="Kit", skill="climbing", opponents=["Thug"]
    )
    assert shown.chances == {"to win": Fraction(sum(a + 2 > b for a in throws for b in throws), 216**2)}


@rule("AS-39")
def test_a_blind_roll_tells_the_player_nothing():
    def told(faces):
        scene = duel({"action_points": 3})
        roll(scene, faces, "intuition", audience="blind")
        return scene.known_to("Ann"), scene.log()[-1]

    (good, won), (bad, lost) = told("6 6 5"), told("3 3 3")
    assert good == bad
    assert ("a success" in won, "a failure" in lost) == (True, True)


@rule("AS-52")
def test_a_boost_to_strength_lasts_the_fight_and_leaves_toughness_alone():
    scene = fight(duel({"STR": 3, "action_points": 2}))
    kit_does(scene, "boost", attribute="str")
    kit_does(scene, "boost", attribute="def")
    end_turns(scene, "Kit", "Thug", then="6 1")
    assert foresee(scene).note.startswith("A hit does 2d6 blunt")
    assert (derived(scene)["tgh"], derived(scene)["def"], sum(before_dice(scene).values())) == (4, 20, 6)
    with scene.refused("no-points"):
        kit_does(scene, "boost", attribute="str")
    scene.do("GM", "end-conflict")
    assert (foresee(scene).note[:17], derived(scene)["def"]) == ("A hit does 1d6+2 ", 15)


@rule("AS-96")
def test_wealth_buys_things_and_stands_in_for_an_attribute_or_a_skill():
    scene = duel({"wealth": 9}, wealth=True)
    (entry,) = task(scene, "buy", "4 4 5", difficulty="Up to $500,000")
    assert ([total.value for total in entry.sums], entry.tone) == ([22, 21], "good")
    assert before_dice(scene, "persuasion", attribute="wealth") == {"Wealth": 9, "Persuasion": 2}
    assert before_dice(scene, "wealth") == {"PRE": 5, "Wealth": 9}
