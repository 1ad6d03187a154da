"""The odds beside published tables, brute force, icepool and sums done by hand."""

from fractions import Fraction

import pytest
from icepool import Die, Pool, d

from tablewright import TablewrightError, odds
from tablewright.dice import pool
from tablewright.dice.sources import D6, D10
from tests.dice.brute_force import agrees_with_brute_force


def table(first, ways):
    return [(first + index, Fraction(count, sum(ways))) for index, count in enumerate(ways)]


def test_the_published_table_for_fate_dice():
    assert odds("4dF").items() == table(-4, [1, 4, 10, 16, 19, 16, 10, 4, 1])


def test_the_published_table_for_3d6():
    assert odds("3d6").items() == table(3, [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1])


def test_the_questions_that_a_distribution_answers():
    spread = odds("3d6")
    assert (spread.at_least(17), spread.at_most(4), spread.probability(19)) == (Fraction(4, 216), Fraction(4, 216), 0)
    assert spread.at_least(10.5) == spread.at_most(Fraction(21, 2)) == Fraction(1, 2)
    assert (spread.mean, spread.variance) == (Fraction(21, 2), Fraction(35, 4))
    assert spread.deviation == pytest.approx(2.958, abs=0.001)
    assert [spread.quantile(share) for share in (0, 0.25, 0.5, 0.51, 1)] == [3, 8, 10, 11, 18]
    assert (spread.lowest, spread.highest, spread.tail, spread.cut_off) == (3, 18, 0, False)


def test_one_roll_against_another():
    assert odds("1d6").against(odds("1d4")) == (Fraction(14, 24), Fraction(4, 24), Fraction(6, 24))
    assert odds("1d6").against(5) == (Fraction(1, 6), Fraction(1, 6), Fraction(4, 6))


def test_distributions_add_and_subtract():
    assert (2 + odds("2d6") - odds("1d4") - 1).items() == odds("2d6-1d4+1").items()
    assert (5 - odds("1d4/2")).items() == odds("5-1d4/2").items()


ENDING = """
4d6kh3 4d6kl2 3d6dh1dl1 4d4k(h1,l1) 3d4ro1kh2 3d4p1kh1 4d4kh3min2 3d4rol1 3d4kh2ro1 2d4xo 3d4ra4 2d3eh1 2d3xoxo
3d4cs>=3f1 3d4sf 3d6ms<10 3dTkh1 {2d4+2d3}kh2 {3d3kh2+1d4}kl2 {1d6,2d3,1d6}dl1 {1d6/2,1d3}kl1 {1d4,1d6}k>2 (1d3)d4
1d(1d4) 1d6*1d6 1d6/1d3 1d6*1000+1d4 1d4**1d3 max(1d6,1d4,2) min(1d6,2d3) rem(1d9-5,1d3) 2d6vs1d12 round(2d6/4)
"""


@pytest.mark.parametrize("text", ENDING.split())
def test_a_roll_that_ends_equals_brute_force(text):
    assert not odds(text).tail
    assert agrees_with_brute_force(odds(text), text)


EXACT = """
2d4! 2d4!p 2d6!>=5 2d4rr1&! 3d3!kh2 3d4!pkh2 3d3kh2! 3d4!cs>=3 2d4!!cs>=6 {1d4!}cs>=6 {1d4!+1d3!}kh1 (1d2)d3! 2*1d4!
-2d3! 5-1d4!p 2d3!df3 1d4!-1d4! 2d3!-1d4!+1d2 1d4!vs1d4! 2dF!
"""
CUT_OFF = """
2d4!!kh1 3d3!dl1 2d4x3x4 floor(1d4!/2) 1d4!>=3-1d3! 2d4p1!!kl1 3d3kh2!!kl1 1d6!(1,6)cs=6df=1
"""


@pytest.mark.parametrize("text", (EXACT + CUT_OFF).split())
def test_exploding_dice_lie_within_what_brute_force_can_count(text):
    spread = odds(text)
    assert agrees_with_brute_force(spread, text, least=Fraction(1, 5000))
    assert spread.cut_off == (text in CUT_OFF.split())
    assert sum(chance for _, chance in spread.items()) + spread.tail == 1
    assert spread.tail < Fraction(1, 10**8)


def test_avrae_odds_follow_its_floating_point():
    assert agrees_with_brute_force(odds("1d100*0.29+1d3/3", dialect="avrae"), "1d100*0.29+1d3/3", "avrae")


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("100d6", lambda: 100 @ d(6)),
        ("12d100-3d20+7", lambda: 12 @ d(100) - 3 @ d(20) + 7),
        ("60d10>=7f1", lambda: 60 @ Die({-1: 1, 0: 5, 1: 4})),
        ("30d6ro<=2", lambda: 30 @ d(6).reroll([1, 2], depth=1)),
        ("100d20kh10", lambda: d(20).highest(100, 10)),
        ("50d10kl25", lambda: d(10).lowest(50, 25)),
        ("20d10kh5+20d8kl6", lambda: d(10).highest(20, 5) + d(8).lowest(20, 6)),
        ("21d12dh8dl8", lambda: d(12).middle(21, 5)),
        ("20d10ro1kh5", lambda: d(10).reroll([1], depth=1).highest(20, 5)),
        ("{8d6+6d8+4d12}kh7", lambda: Pool([d(6)] * 8 + [d(8)] * 6 + [d(12)] * 4).highest(7).sum()),
        ("{10d6,6d10,3d20}kh2", lambda: Pool([10 @ d(6), 6 @ d(10), 3 @ d(20)]).highest(2).sum()),
        ("(4d6)d10", lambda: (4 @ d(6)) @ d(10)),
    ],
)
def test_a_large_roll_equals_icepool(text, oracle):
    theirs, ours = oracle(), odds(text)
    assert ours.items() == list(zip(theirs.outcomes(), theirs.probabilities(), strict=True))
    assert (ours.mean, ours.variance) == (theirs.mean(), theirs.variance())


def test_exploding_terms_equal_icepool_as_far_as_its_depth_reaches():
    theirs, ours = 10 @ d(6).explode(depth=10), odds("10d6!")
    assert all(ours.probability(total) == theirs.probability(total) for total in range(10, 70))
    assert (ours.mean, ours.variance) == (42, Fraction(532, 5))


def test_an_exploding_die_is_exact_far_beyond_its_listing():
    assert odds("1d6!").at_least(601) == odds("-1d6!").at_most(-601) == Fraction(1, 6**100)
    assert odds("1d6!").probability(600) == 0
    assert (odds("1d6!").lowest, odds("1d6!").highest) == (1, None)


def test_two_exploding_dice_tie_as_the_geometric_series_says():
    # Five faces to stop on, after any equal number of sixes: 5/36 × (1 + 1/36 + …).
    assert odds("1d6!").against(odds("1d6!")) == (Fraction(3, 7), Fraction(1, 7), Fraction(3, 7))


@pytest.mark.parametrize(("text", "share"), [("1d6!", 1), ("-1d6!", 0), ("1d6", 2), ("1d6", "half")])
def test_a_quantile_that_has_no_answer_is_refused(text, share):
    with pytest.raises(TablewrightError):
        odds(text).quantile(share)


def test_a_roll_that_can_divide_by_zero_has_no_odds():
    with pytest.raises(TablewrightError, match="division by zero"):
        odds("6/(1d6-1)")


def successes(face):
    return 2 if face == 10 else int(face >= 7)


def is_odd(face):
    return face % 2


def odds_die(depth):
    return Die([0, 0, 0, 1, 1, 1 + odds_die(depth - 1) if depth else 1])


def test_a_pool_is_scored_by_the_games_own_function():
    theirs = 30 @ Die({0: 6, 1: 3, 2: 1})
    assert pool(30, D10, successes).items() == list(zip(theirs.outcomes(), theirs.probabilities(), strict=True))
    assert pool(0, D10, successes).items() == pool(0, D10, successes, again_on=10).items() == [(0, 1)]


def test_added_dice_can_be_scored_otherwise():
    theirs = 3 @ Die([1, 1, 1, 1, 1, 1 + odds_die(12)]) + 5 @ odds_die(12)
    ours = pool(3, D6, lambda face: 1, again_on=1, added_score=is_odd) + pool(5, D6, is_odd, again_on=1)
    assert [ours.at_most(total) for total in range(12)] == [theirs.probability("<=", total) for total in range(12)]


@pytest.mark.parametrize(("mine", "yours"), [(40, 40), (12, 37), (1, 5)])
def test_a_contest_of_exploding_pools_is_exact(mine, yours):
    first, second = pool(mine, D6, is_odd, again_on=1), pool(yours, D6, is_odd, again_on=1)
    lead = first - second
    assert not lead.cut_off
    for margin in (-30, -2, 0, 1, 9):
        # Summed the long way, as far as 150: what is missing is at most the chance of getting further.
        counted = sum(second.probability(total) * first.at_least(total + margin) for total in range(150))
        assert 0 < lead.at_least(margin) - counted < second.at_least(150) < Fraction(1, 10**50)
    assert first.against(second) == (lead.at_least(1), lead.probability(0), lead.at_most(-1))
