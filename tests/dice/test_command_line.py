"""`tablewright roll` and `tablewright odds`."""

import subprocess
import sys

import pytest

from tablewright import roll
from tests.support.command_line import tablewright


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll 3d6dh1dl1 --faces 6,4,6", 6),
        ("roll -3d6 --faces 1,2,3", -6),
        ("roll 4dF --faces -,0,+,+", 1),
        ("roll 2d6 + 3 --faces '1 2'", 6),
        ("roll -1d6 --faces=4 --dialect=foundry", -4),
        ("roll 7/2", "7/2"),
        ("roll 7/2 --dialect avrae", 3),
        ("roll 100d100 --seed 7", roll("100d100", seed=7).total),
    ],
)
def test_a_roll_as_json(line, total):
    assert tablewright(f"{line} --json").json["total"] == total


def test_a_roll_shows_its_working_comment_and_notes():
    lines = tablewright("roll '2d6x5 \x1b[31mfire' --faces 5,1,2").out.splitlines()
    assert lines[0] == "2d6!5 [5!, 1, 2] = 8  #  [31mfire"
    assert "explodes on 5" in lines[1]


def test_a_plain_roll_loads_no_other_package():
    program = "import sys; from tablewright.cli import main; main(); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", program, "roll", "3d1", "--seed", "1"], text=True).split()
    assert words[:6] == ["3d1", "[1,", "1,", "1]", "=", "3"]
    assert not {"typer", "click", "rich", "pydantic", "tablewright.engine", "tablewright.dice.exact"} & set(words)


def test_odds_as_json():
    assert tablewright("odds d% --dialect=avrae --json").json["mean"] == 45
    document = tablewright("odds 3d6 --json").json
    assert (document["outcomes"]["3"], document["mean"], document["tail"]) == ("1/216", "21/2", 0)
    assert tablewright("odds 1d2/2 --json").json["outcomes"] == {"1/2": "1/2", "1": "1/2"}


def test_a_chance_with_more_digits_than_python_will_print():
    chance = tablewright("odds 5000d10kh1 --json").json["outcomes"]["1"]
    assert chance == "1/1" + "0" * 5000


def test_the_chart_has_a_bar_for_each_total():
    assert tablewright("odds 2d2").out.splitlines()[2:] == [
        "total   chance  at least",
        "    2   25.00%   100.00%  " + "#" * 20,
        "    3   50.00%    75.00%  " + "#" * 40,
        "    4   25.00%    25.00%  " + "#" * 20,
    ]


def test_the_chart_of_a_great_many_totals_stays_short():
    assert len(tablewright("odds 1000d6").out.splitlines()) < 110


@pytest.mark.parametrize(("text", "saying"), [("1d6!", "not listed"), ("2d6!!kh1", "cut off")])
def test_the_chart_states_its_tail(text, saying):
    assert saying in tablewright("odds", text).out.splitlines()[-1]


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("roll 3d6+", "character 5"),
        ("odds 'd1!'", "never end"),
        ("roll 4dF --faces 2,0,0,0", "never 2"),
        ("roll d6 --seed 1 --faces 1", "not both"),
        ("roll d6 --dialect anydice", "roll20"),
        ("roll d6 --sede 1", "no option --sede"),
        ("odds 10000d6", "too long"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(line, saying):
    assert tablewright(line).is_refused(saying)
