"""Each limit, from both sides. How quickly a refusal comes is measured in `benchmarks/`."""

import pytest

from tablewright import TablewrightError, odds, roll
from tablewright.dice import quick_odds
from tablewright.dice.exact.budget import FULL, Budget


def short(text):
    return str(text)[:24]


@pytest.mark.parametrize(
    ("within", "beyond", "code"),
    [
        ("1" + "+1" * 499 + " ", "1" + "+1" * 500, "too-long"),
        ("!rr 100 1d6", "!rr 9999 1d6", "too-long"),
        ("(" * 30 + "1" + ")" * 30, "(" * 31 + "1" + ")" * 31, "too-deep"),
        ("-" * 30 + "1", "-" * 900 + "1", "too-deep"),
        ("1**" * 30 + "1", "1**" * 300 + "1", "too-deep"),
        ("10000d6", "10001d6", "too-many-dice"),
        ("5000d6+5000d6", "5000d6+5001d6", "too-many-dice"),
        ("8000d6!", "10000d6!", "too-many-dice"),
        ("1000d6!+8000d6", "5000d6!+5000d6", "too-many-dice"),
        ("(1d2)d6", "(1d2+10000)d6", "too-many-dice"),
        ("d100rr<100", "d1000000000rr<1000000000", "too-many-dice"),
        ("d1000000000", "d1000000001", "bad-die"),
        ("9" * 100, "9" * 101, "too-many-digits"),
        ("10**99", "9**9**9**9", "too-many-digits"),
        ("1/7**99", "1/7**99+1/9**99", "too-many-digits"),
        ("10000d6" + "dl1" * 5, "10000d6" + "dl1" * 300, "too-much-work"),
    ],
    ids=short,
)
def test_a_roll_is_refused_just_past_each_limit(within, beyond, code):
    assert roll(within, seed=1).working
    with pytest.raises(TablewrightError) as raised:
        roll(beyond, seed=1)
    assert raised.value.code == code


@pytest.mark.parametrize(
    "text",
    [
        "10000d6",
        "d1000000000",
        "10000d1000kh1",
        "1000d100kh500",
        "d100!>=2",
        "1d1000*1d1000",
        "1000d20*1000d20",
        "(1d1000)d100",
        "12d12rol3",
        "5000dF!!kh3*1d20000",
        "+".join(f"100d{sides}kh50" for sides in range(20, 90)),
        "*".join(["1d20"] * 150),
    ],
    ids=short,
)
def test_odds_that_are_too_dear_are_refused_before_the_work_is_done(text, monkeypatch):
    granted, spend = [0], Budget.spend

    def watched(budget, steps):
        spend(budget, steps)
        granted.append(steps)

    monkeypatch.setattr(Budget, "spend", watched)
    with pytest.raises(TablewrightError) as raised:
        odds(text)
    assert raised.value.code in ("too-much-work", "too-many-outcomes")
    assert sum(granted) < FULL / 50


@pytest.mark.parametrize("text", ["1000d20", "100d100kh50", "d100000", "10000d6kh1", "200d10!>=9cs>=7", "8d4kh4!"])
def test_odds_far_larger_than_any_game_needs_are_answered(text):
    assert not odds(text).cut_off


def test_a_total_absurdly_far_into_an_endless_tail_is_refused():
    for text in ("1d6!", "1d6!-1d6!"):
        with pytest.raises(TablewrightError):
            odds(text).at_least(10**400)


def test_quick_odds_give_up_on_all_but_slight_work():
    assert quick_odds("10d6!+4d6kh3").mean == odds("10d6!+4d6kh3").mean
    assert quick_odds("1000d20") is None
    with pytest.raises(TablewrightError, match="two meanings"):
        quick_odds("10d10>7")
