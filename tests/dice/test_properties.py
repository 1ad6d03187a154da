"""What holds for every roll, tried on generated ones."""

from contextlib import suppress
from fractions import Fraction

from hypothesis import given, reject
from hypothesis import strategies as st

from tablewright import TablewrightError, odds, roll
from tablewright.dice import quick_odds
from tablewright.dice.notation import read
from tablewright.dice.sources import SeededDice
from tablewright.dice.tray import Tray
from tests.dice.brute_force import agrees_with_brute_force
from tests.dice.expressions import any_rolls, jumbles, seeded, small_rolls

dialects = st.sampled_from(["native", "roll20", "foundry", "avrae"])


def rolled(text, **how):
    try:
        return roll(text, **how)
    except TablewrightError:
        reject()


@seeded(400)
@given(small_rolls)
def test_the_odds_agree_with_the_roller(text):
    try:
        spread = odds(text)
    except TablewrightError:
        reject()
    assert agrees_with_brute_force(spread, text, least=Fraction(1, 300))


@seeded(300)
@given(any_rolls | jumbles, dialects, st.integers(0, 99))
def test_the_notation_of_a_roll_is_the_same_roll_in_the_native_dialect(text, dialect, seed):
    first = rolled(text, dialect=dialect, seed=seed)
    again = roll(first.notation, seed=seed)
    assert (again.total, again.dice) == (first.total, first.dice)


@seeded(300)
@given(any_rolls, st.integers(0, 99))
def test_the_shortcut_to_a_total_agrees_with_the_full_roll(text, seed):
    quick, thrown = rolled(text, seed=seed), []
    assert read(text, "native").term.roll(Tray(SeededDice(seed), thrown)) == quick.total
    assert sorted(face for die in quick.dice for face in die.faces) == sorted(thrown)
    assert roll(text, faces=thrown).total == quick.total


@seeded(600)
@given(jumbles | st.text(max_size=20), dialects)
def test_any_text_gives_a_result_or_our_own_error(text, dialect):
    with suppress(TablewrightError):
        result = roll(text, dialect=dialect, seed=1)
        assert type(result.total) is (int if result.total.denominator == 1 else Fraction)
        assert result.working
    with suppress(TablewrightError):
        if spread := quick_odds(text, dialect=dialect):
            assert sum(chance for _, chance in spread.items()) + spread.tail == 1
