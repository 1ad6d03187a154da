"""What each spelling means, shown with dice that are written down."""

from fractions import Fraction

import pytest

from tablewright import TablewrightError, odds, roll

# The text, the faces in the order thrown, and the total.
NATIVE = [
    ("3d6+2", [1, 2, 3], 8),
    ("d20", [17], 17),
    ("(2+1)d6", [1, 2, 3], 6),
    ("(1d4)d6", [2, 5, 6], 11),
    ("2d(1d4+2)!", [1, 3, 1, 2], 6),
    ("4dF", [-1, 0, 1, 1], 1),
    ("d%", [100], 100),
    ("4d6k3", [1, 5, 3, 6], 14),
    ("4d6kh", [1, 5, 3, 6], 6),
    ("4d6kl3", [1, 5, 3, 6], 9),
    ("4d6d1", [1, 5, 3, 6], 14),
    ("4d6dh1", [1, 5, 3, 6], 9),
    ("4d6pl1", [1, 5, 3, 6], 14),
    ("3d6ph1pl1", [4, 4, 4], 4),
    ("4d6kh9", [1, 5, 3, 6], 15),
    ("4d6k=3", [1, 3, 3, 6], 6),
    ("4d6k>3", [1, 5, 3, 6], 11),
    ("4d6p1", [1, 1, 3, 6], 9),
    ("4d6kh1kl1", [1, 5, 3, 6], 6),
    ("4d6k(h1,l1)", [1, 5, 3, 6], 7),
    ("2d6!", [6, 2, 6, 1], 15),
    ("2d6!>5", [5, 2, 1], 8),
    ("2d6x>5", [5, 2], 7),
    ("2d6e>4", [5, 2, 1], 8),
    ("2d6e5e6", [6, 2, 5, 1], 14),
    ("2d6!=3", [3, 6, 1], 10),
    ("2d6xo", [6, 6, 6, 6], 24),
    ("2d6ra6", [6, 6, 6], 18),
    ("2d6!kh1", [6, 5, 4], 6),
    ("2d6!!kh1", [6, 5, 6, 4], 16),
    ("2d6!p", [6, 2, 6, 1], 13),
    ("2d6ro1", [1, 4, 1], 5),
    ("2d6rr1", [1, 4, 1, 3], 7),
    ("1d6rr1rr2", [2, 1, 3], 3),
    ("1d6rr<3", [2, 3], 3),
    ("4d6rol1", [2, 5, 3, 6, 1], 15),
    ("4d10>=7", [6, 7, 10, 1], 2),
    ("4d10cs>7", [6, 7, 10, 1], 1),
    ("4d10>=7f1", [6, 7, 10, 1], 1),
    ("4d10>=7f<2", [2, 7, 10, 1], 0),
    ("4d10cs>=7df=1", [6, 7, 10, 1], 1),
    ("3d10cs>=7kl2", [7, 10, 1], 1),
    ("2d10cs>=7!", [10, 1, 8], 2),
    ("3d6df", [1, 4, 5], 8),
    ("3d6cs>3df", [1, 2, 5], -1),
    ("3d6sf<3", [1, 2, 5], 2),
    ("3d6cf1", [1, 1, 5], 2),
    ("3d6even", [1, 2, 4], 2),
    ("3d6odd", [1, 2, 4], 1),
    ("3d6ms>12", [6, 5, 4], 3),
    ("3d6ms<12", [6, 5, 4], -3),
    ("3d6min2max5", [1, 3, 6], 10),
    ("3d6mi2ma5", [1, 3, 6], 10),
    ("3d6 vs 12", [6, 5, 1], 1),
    ("3d6 vs 13", [6, 5, 1], 0),
    ("3d6 vs <=10", [4, 5, 1], 1),
    ("1d20+5>=15", [10], 1),
    ("1d20 vs 1d20+1", [10, 10], 0),
    ("{3d6}cs>=12", [6, 5, 1], 1),
    ("{3d6,0d0}>12", [6, 5, 1], 1),
    ("{3d6,2d10}kh1", [6, 5, 1, 9, 2], 12),
    ("(3d6,2d10)kl1", [6, 5, 1, 9, 2], 11),
    ("(4d6)kh3", [1, 5, 3, 6], 14),
    ("{2d6+2d8}k2", [6, 1, 7, 2], 13),
    ("{2d6+3}kh1", [6, 1], 9),
    ("{3d20+5}>21", [15, 16, 17], 2),
    ("2d6[fire] + 1d4 [cold]", [1, 2, 3], 6),
    ("7/2", [], Fraction(7, 2)),
    ("7/2*2", [], 7),
    ("-7//2", [], -4),
    ("-7%3", [], 2),
    ("0.1+0.2", [], Fraction(3, 10)),
    ("2+3*4**2", [], 50),
    ("2**3**2", [], 512),
    ("-2**2", [], -4),
    ("2**-1", [], Fraction(1, 2)),
    ("round(5/2)*10+round(-5/2)", [], 28),
    ("floor(7/2)*10+ceil(7/2)", [], 34),
    ("abs(1d4-9)", [2], 7),
    ("max(1d4,1d6,3)-min(1,2)", [2, 1], 2),
    ("/roll 1d6", [4], 4),
    ("/r 1d6", [4], 4),
    ("!r 1d6", [4], 4),
    ("!rr 3 1d6+1", [1, 2, 3], 9),
    ("1d20+5 adv", [3, 17], 22),
    ("1d20+5 dis", [3, 17], 8),
    (" 4D6KH3 + 2 ", [1, 5, 3, 6], 16),
    ("3 d 6", [1, 2, 3], 6),
    ("２ｄ６＋１０", [1, 2], 13),
    ("2d6 × 3 – 4 ÷ 2", [1, 2], 7),
    ("2d10≥7", [7, 2], 1),
]

OTHERS = [
    ("roll20", "4d10>7", [6, 7, 10, 1], 2),
    ("roll20", "2d6r2r4", [2, 5, 4, 2, 1], 6),
    ("roll20", "3d4kh1!", [4, 4, 1, 2, 3], 4),
    ("roll20", "1d6r1!", [6, 1, 6, 2], 14),
    ("roll20", "1d20cs>19", [20], 20),
    ("roll20", "-7%3", [], -1),
    ("roll20", "7/2", [], Fraction(7, 2)),
    ("foundry", "1d6r1", [1, 1], 1),
    ("foundry", "3d4kh1x", [4, 4, 1, 2], 6),
    ("foundry", "3d6x10", [1, 2, 3], 6),
    ("foundry", "{2d6+2d8}kh2", [6, 1, 7, 2], 16),
    ("foundry", "1d6rr1rr2", [2, 1], 1),
    # These are the totals that d20 1.1.2 gives.
    ("avrae", "4d6k3", [1, 3, 3, 6], 6),
    ("avrae", "4d6kh1kl1", [1, 5, 3, 6], 7),
    ("avrae", "2d6kh1kl1", [4, 4], 4),
    ("avrae", "d%", [0], 0),
    ("avrae", "4d10>7", [1, 2, 3, 2], 1),
    ("avrae", "3d6!=3", [1, 1, 1], 0),
    ("avrae", "3d6!= d4", [1, 1, 1, 2], 1),
    ("avrae", "-7/2", [], -3),
    ("avrae", "7/2*2", [], 7),
    ("avrae", "-7%3", [], 2),
    ("avrae", "1d4*1.5", [3], 4),
    ("avrae", "0.29*100", [], 28),
    ("avrae", "(1,2.5,3)p<2", [], 5),
    ("avrae", "(1d4+1)k2", [2], 0),
    ("avrae", "()", [], 0),
    ("avrae", "2d6eh1", [3, 2, 5, 1], 11),
]


@pytest.mark.parametrize(("dialect", "text", "faces", "total"), [*(("native", *row) for row in NATIVE), *OTHERS])
def test_a_spelling_has_its_meaning(dialect, text, faces, total):
    result = roll(text, dialect=dialect, faces=faces)
    assert (result.total, type(result.total)) == (total, type(total))
    assert odds(text, dialect=dialect).probability(total) > 0


@pytest.mark.parametrize(
    ("dialect", "text", "mean"),
    [
        ("roll20", "10d10>7", 4),
        ("foundry", "10d10cs>7", 3),
        ("roll20", "1d6r1", 4),
        ("foundry", "1d6r1", Fraction(47, 12)),
        ("roll20", "1d6ro<2", Fraction(25, 6)),
        ("avrae", "1d6ro<2", Fraction(47, 12)),
        ("roll20", "4d6k3", Fraction(15869, 1296)),
        ("avrae", "4d6k3", 2),
        ("native", "d%", Fraction(101, 2)),
        ("avrae", "d%", 45),
        ("native", "1d6!", Fraction(21, 5)),
        ("native", "1d6!p", 4),
    ],
)
def test_the_same_text_has_each_dialects_mean(dialect, text, mean):
    assert odds(text, dialect=dialect).mean == mean


@pytest.mark.parametrize(
    ("dialect", "text", "notation"),
    [
        ("native", "D20 + 5 [Magic] to hit", "1d20+5[Magic]"),
        ("native", "4d6d1", "4d6dl1"),
        ("roll20", "10d10>7f1", "10d10cs>=7f=1"),
        ("roll20", "8d6r2r4", "8d6rr(2,4)"),
        ("roll20", "8d4kh4!", "8d4!kh4"),
        ("foundry", "10d10cs>7", "10d10cs>=8"),
        ("foundry", "1d6r1", "1d6ro1"),
        ("avrae", "4d6k3", "4d6k=3"),
        ("avrae", "3d6>=12", "3d6 vs 12"),
        ("avrae", "d%/3", "trunc(1dT/3)"),
    ],
)
def test_a_result_spells_the_roll_so_that_it_has_one_meaning(dialect, text, notation):
    assert roll(text, dialect=dialect).notation == notation


def refusal(text, dialect="native"):
    with pytest.raises(TablewrightError) as by_the_roller:
        roll(text, dialect=dialect, faces=[])
    with pytest.raises(TablewrightError) as by_the_odds:
        odds(text, dialect=dialect)
    assert by_the_roller.value.args == by_the_odds.value.args
    return by_the_roller.value


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("10d10>7", ["10d10cs>=7", "10d10 vs 8"]),
        ("10d10 >= 7", ["10d10cs>=7", "10d10 vs 7"]),
        ("3d6>=12", ["3d6 vs 12"]),
        ("3d6<=10", ["3d6 vs <=10"]),
        ("1d20+1d4>=15", ["1d20+1d4 vs 15"]),
        ("1d20>=1d20", ["1d20cs>=1d20", "1d20 vs 1d20"]),
        ("1d6r1", ["1d6ro1", "1d6rr1"]),
        ("8d6r2r4+1", ["8d6ro2ro4+1", "8d6rr2rr4+1"]),
        ("2d6ro<3", ["2d6ro<=2", "2d6ro<=3"]),
        ("3d6x10", ["3d6*10"]),
        ("3d6 x 5", ["3d6*5"]),
    ],
)
def test_text_with_two_meanings_is_refused_with_spellings_that_work(text, offers):
    error = refusal(text)
    assert error.code == "ambiguous"
    for offer in offers:
        assert f"“{offer}”" in error.message
        roll(offer)


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("3d6x5", "explodes on 5"),
        ("5d10cs>7", "counts dice"),
        ("5d10cf1", "counts dice"),
        ("8d4kh4!", "Roll20 would explode them all first"),
        ("4d6 kh3", "a space ends the modifiers"),
        ("2d6 adv", "begins with 1d20"),
    ],
)
def test_a_reading_that_might_surprise_is_noted_every_time(text, saying):
    assert saying in roll(text).notes[0]
    assert saying in roll(f"0+{text}").notes[0]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("3d6+", "character 5: 3d6+▸"),
        ("3d6 + * 2", "character 7: 3d6 + ▸* 2"),
        ("(1d6+2", "character 7: (1d6+2▸"),
        ("1d6)", "character 4: 1d6▸)"),
        ("３ｄ６z", "character 4: ３ｄ６▸z"),
        ("1d6 2d6", "character 5: 1d6 ▸2d6"),
        ("2d6[fire", "character 4: 2d6▸[fire"),
        ("1+sqrt(4)", "character 3: 1+▸sqrt(4)"),
        ("floor(1,2)", "character 1: ▸floor(1,2)"),
        ("{1d6,1d8}!", "character 10: {1d6,1d8}▸!"),
        ("{2*1d6}kh1", "character 8: {2*1d6}▸kh1"),
    ],
)
def test_an_error_points_at_the_spot(text, marked):
    assert refusal(text).message.endswith(marked)


@pytest.mark.parametrize(
    ("dialect", "text"), [("avrae", "1d6r1"), ("avrae", "4d6kh"), ("foundry", "3d6!"), ("roll20", "1d20+5>=15")]
)
def test_a_chosen_dialect_does_not_borrow_from_another(dialect, text):
    assert refusal(text, dialect).code == "bad-notation"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-notation"),
        ("d0", "bad-die"),
        ("(-3)d6", "bad-count"),
        ("1.5d6", "bad-count"),
        ("1d6/0", "division-by-zero"),
        ("1d6%(2-2)", "division-by-zero"),
        ("d1!", "endless"),
        ("d6rr<=6", "endless"),
        ("d2rr1rr2", "endless"),
        ("d1000!>=1", "endless"),
        ("2d6rrl1", "endless"),
        ("d2rr1&!", "endless"),
    ],
)
def test_a_roll_that_cannot_work_is_refused_before_any_die_is_thrown(text, code):
    assert refusal(text).code == code


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("1d20 please work", "please work"),
        ("1d20 keep the Dragon grappled", "keep the Dragon grappled"),
        ("1d20#kh1", "kh1"),
        ("1d20 vs goblin", "vs goblin"),
        ("1d20 2nd try", "2nd try"),
    ],
)
def test_a_comment_is_never_taken_for_a_modifier(text, comment):
    result = roll(text, faces=[7])
    assert (result.total, result.notation, result.comment) == (7, "1d20", comment)


def test_both_of_two_drops_are_made():
    assert roll("3d6dh1dl1", faces=[6, 4, 6]).total == 6


def test_no_dice_come_to_nothing():
    assert roll("0d6", faces=[]).total == 0


@pytest.mark.parametrize(("text", "lowest", "highest"), [("-3d6", -18, -3), ("1d4 − 1", 0, 3)])
def test_a_minus_subtracts(text, lowest, highest):
    assert (odds(text).lowest, odds(text).highest) == (lowest, highest)


@pytest.mark.parametrize("call", [lambda: roll(None), lambda: odds(["d6"]), lambda: roll("d6", dialect="anydice")])
def test_arguments_of_the_wrong_kind_raise_our_own_error(call):
    with pytest.raises(TablewrightError):
        call()
