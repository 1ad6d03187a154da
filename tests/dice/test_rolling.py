"""Where the faces come from, and what a result keeps of them."""

import os
import subprocess
import sys
from collections import Counter
from hashlib import blake2b

import pytest

from tablewright import TablewrightError, roll
from tablewright.dice.sources import D6, FATE, TENS, SeededDice, SystemDice, read_faces


def test_a_result_keeps_every_die():
    result = roll("3d6ro1!kh2+1d4", faces=[1, 6, 2, 4, 5, 3])
    assert [(die.die, die.value, die.kept, die.rerolled, die.exploded) for die in result.dice] == [
        ("d6", 1, False, True, False),
        ("d6", 6, True, False, True),
        ("d6", 2, False, False, False),
        ("d6", 4, False, False, False),
        ("d6", 5, True, False, False),
        ("d4", 3, True, False, False),
    ]
    assert result.working == "3d6ro1!kh2 [1 rerolled, 6!, 2 dropped, 4 dropped, 5] + 1d4 [3]"


def test_a_compounded_die_keeps_all_its_faces():
    assert [(die.faces, die.value) for die in roll("2d6!!", faces=[6, 2, 6, 1]).dice] == [((6, 6, 1), 13), ((2,), 2)]


def test_counted_dice_carry_their_scores():
    assert [die.score for die in roll("3d10>=7f1", faces=[1, 5, 9]).dice] == [-1, 0, 1]


def test_the_dice_of_a_dropped_total_are_dropped():
    assert [die.kept for die in roll("{2d6,1d20}kh1", faces=[1, 2, 9]).dice] == [False, False, True]


def test_sorting_changes_only_the_working():
    result = roll("3d6sd", faces=[2, 6, 4])
    assert (result.working, [die.value for die in result.dice]) == ("3d6sd [6, 4, 2]", [2, 6, 4])


def test_a_seed_gives_the_faces_of_its_hash():
    """Worked out afresh here, since a seed that someone has written down must keep its roll."""
    faces = [byte % 6 + 1 for byte in blake2b(b"2a 1").digest() if byte < 252]
    assert [die.value for die in roll("10d6", seed=42).dice] == faces[:10]


@pytest.mark.parametrize("die", [D6, FATE, TENS, range(1, 101), range(1, 256)], ids=len)
def test_every_face_stands_for_equally_many_bytes(die, monkeypatch):
    monkeypatch.setattr(os, "urandom", lambda size: bytes(range(256)))
    each = 256 // len(die)
    assert Counter(SystemDice().throw(die, 2 * each * len(die))) == dict.fromkeys(die, 2 * each)


def test_a_large_die_shows_all_its_faces():
    assert set(SeededDice(1).throw(range(1, 301), 6000)) == set(range(1, 301))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_process_does_not_repeat_its_parents_dice():
    program = (
        "import os, tablewright as t; t.roll('d6'); os.fork(); os.write(1, t.roll('60d6').working.encode() + b'|')"
    )
    first, second, _ = subprocess.check_output([sys.executable, "-c", program], text=True).split("|")
    assert first != second


@pytest.mark.parametrize(
    ("how", "code"),
    [
        ({"faces": [1, 1]}, "too-few-faces"),
        ({"faces": [1, 1, 1, 1, 1]}, "too-many-faces"),
        ({"faces": [-1, 0, 1, 2]}, "bad-face"),
        ({"faces": [1.0, 0, 0, 0]}, "bad-face"),
        ({"faces": 4}, "bad-face"),
        ({"seed": "lucky"}, "bad-seed"),
        ({"seed": 1, "faces": [0, 0, 0, 0]}, "usage"),
    ],
)
def test_faces_and_seeds_are_checked(how, code):
    with pytest.raises(TablewrightError) as raised:
        roll("4dF", **how)
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("6,4, 10 6", [6, 4, 10, 6]),
        ("-1 0 +1 1", [-1, 0, 1, 1]),
        ("+,0,-", [1, 0, -1]),
        ("+-0+", [1, -1, 0, 1]),
        ("−–0＋", [-1, -1, 0, 1]),
        ("６，１０", [6, 10]),
        ("", []),
    ],
)
def test_faces_are_read_as_people_type_them(text, faces):
    assert read_faces(text) == faces


@pytest.mark.parametrize("text", ["six", "1.5", "1_0", "9" * 5000], ids=lambda text: text[:5])
def test_anything_else_is_not_a_face(text):
    with pytest.raises(TablewrightError, match="as a number"):
        read_faces(text)
