"""A bare pool: reading the dice, and odds checked against brute force and icepool."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tablewright.dice.sources import GivenDice, read_faces
from tablewright.engine.game import core_rolls
from tablewright.engine.offers import checked

_, ROLL = core_rolls()["dark"]


def resolve(faces, **options):
    dice = GivenDice(read_faces(faces))
    result = ROLL.resolve(checked(ROLL.options(), options), dice)
    dice.finish()
    return result


def chances(**options):
    return ROLL.chances(checked(ROLL.options(), options))


def by_the_book(pool, faces, difficulty, will):
    if pool > 0:
        successes = will + sum(face >= 7 for face in faces) + faces.count(10)
        if successes == 0 and 1 in faces:
            return "critical-failure"
    elif 1 in faces:
        return "critical-failure"
    else:
        successes = will + (0 if min(faces) < 7 else 2 if 10 in faces else 1)
    return "success" if successes >= difficulty else "failure"


@pytest.mark.rule("OD-15")
@pytest.mark.parametrize(
    ("faces", "difficulty", "outcome", "total"),
    [
        ("10 7 1 1", 3, "success", 3),
        ("10 10 9 6", 3, "success", 5),
        ("7 1 1 1", 2, "failure", 1),
        ("6 5 3 2", 1, "failure", 0),
        ("6 5 3 1", 1, "critical-failure", 0),
    ],
)
def test_tens_count_twice_and_ones_cancel_nothing(faces, difficulty, outcome, total):
    result = resolve(faces, pool=4, difficulty=difficulty)
    assert (result.outcome, result.total.value, result.margin) == (outcome, total, total - difficulty)


@pytest.mark.rule("OD-17")
@pytest.mark.parametrize(
    ("pool", "faces", "outcome", "total"),
    [
        (0, "7 9", "success", 1),
        (0, "10 10", "success", 2),
        (0, "10 6", "failure", 0),
        (-1, "7 10 8", "success", 2),
        (-2, "10 10 10 1", "critical-failure", 0),
    ],
)
@pytest.mark.parametrize("explode", [False, True])
def test_an_empty_pool_rolls_faint_hope_which_never_explodes(pool, faces, outcome, total, explode):
    result = resolve(faces, pool=pool, difficulty=1, explode=explode)
    assert (result.outcome, result.total.value) == (outcome, total)


@pytest.mark.rule("OD-17")
def test_faint_hope_of_more_dice_than_the_attribute_and_one_fails_unrolled():
    assert resolve("7 7 7", pool=-1, difficulty=1, attribute=2).outcome == "success"
    result = resolve("", pool=-2, difficulty=1, attribute=2, will=True)
    assert (result.outcome, result.total.value) == ("failure", 0)
    assert chances(pool=-2, difficulty=1, attribute=2) == {"success": 0, "failure": 1, "critical-failure": 0}


@pytest.mark.rule("OD-23")
def test_an_exploding_ten_is_one_success_and_another_die():
    assert resolve("10 3  10  1", pool=2, difficulty=2, explode=True).total.value == 2


@pytest.mark.parametrize("will", [False, True])
@pytest.mark.parametrize("difficulty", [1, 2, 3])
@pytest.mark.parametrize("pool", range(-2, 5))
def test_the_odds_match_brute_force(pool, difficulty, will):
    count = pool if pool > 0 else 2 - pool
    seen = Counter(by_the_book(pool, faces, difficulty, will) for faces in product(range(1, 11), repeat=count))
    expected = {name: Fraction(seen[name], 10**count) for name in ("success", "failure", "critical-failure")}
    assert chances(pool=pool, difficulty=difficulty, will=will) == expected


@pytest.mark.rule("OD-23")
@pytest.mark.parametrize(("pool", "difficulty"), [(1, 1), (1, 16), (5, 3), (14, 8)])
def test_exploding_odds_match_icepool(pool, difficulty):
    # A die that has exploded `difficulty` times has succeeded already, so stopping there loses nothing.
    die = icepool.Die([0] * 6 + [1] * 3 + [1 + icepool.Again], again_depth=difficulty, again_end=0)
    found = chances(pool=pool, difficulty=difficulty, explode=True)
    assert found["success"] == (pool @ die).probability(">=", difficulty)
    assert found["critical-failure"] == Fraction(6, 10) ** pool - Fraction(5, 10) ** pool


def test_the_wound_penalty_reaches_the_roll_and_the_odds():
    result = resolve("7 7 2 2", pool=6, wounds=2, difficulty=1)
    assert result.total.parts[0].source == "Dice (pool 6, wounds −2)"
    assert chances(pool=6, wounds=2, difficulty=1)["success"] == 1 - Fraction(6, 10) ** 4
