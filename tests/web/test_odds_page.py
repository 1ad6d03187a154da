"""The Odds page and its spreadsheets. The published table of 3d6 is the oracle."""

import csv
import io
import os
import threading
from fractions import Fraction
from urllib.parse import urlencode

import httpx
import pytest

from tablewright.engine.game import core_rolls
from tablewright.errors import TablewrightError
from tablewright.web.odds.chart import draw
from tablewright.web.odds.comparison import compare
from tablewright.web.odds.documents import as_csv, as_page
from tests.support.api import new_campaign
from tests.support.server import HOST_KEY, spin_until_told

WAYS_OF_3D6 = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]


def address(*rolls, **settings):
    return urlencode({"roll": rolls, **settings}, doseq=True)


def rows(query):
    return list(csv.DictReader(io.StringIO(as_csv(query).removeprefix("\ufeff"))))


def fraction(row):
    return Fraction(int(row["numerator"]), int(row["denominator"]))


def test_the_spreadsheet_has_every_total_of_every_roll():
    found = rows(address("3d6", "1d4"))
    assert [(row["roll"], int(row["total"]), fraction(row)) for row in found] == [
        *(("A: 3d6", total, Fraction(ways, 216)) for total, ways in enumerate(WAYS_OF_3D6, 3)),
        *(("B: 1d4", total, Fraction(1, 4)) for total in range(1, 5)),
    ]
    assert (found[8]["at least"], found[7]["at most"]) == ("0.5", "0.5")


def test_rolls_of_different_ranges_share_one_table():
    chart = draw(compare(address("1d2", "1d2+2")).series, "at-least")
    half = Fraction(1, 2)
    assert chart.rows == [(1, [1, 1]), (2, [half, 1]), (3, [0, 1]), (4, [0, half])]


def test_one_roll_against_another():
    assert compare(address("1d6", "1d6")).contests() == {
        "A against B": (Fraction(15, 36), Fraction(6, 36), Fraction(15, 36))
    }


def test_a_games_grid_runs_skill_against_difficulty():
    grid = {(row["skill"], row["difficulty"]): fraction(row) for row in rows(address(game="sotc", grid=1))}
    assert [grid["3", str(difficulty)] * 81 for difficulty in range(2, 9)] == [66, 50, 31, 15, 5, 1, 0]


@pytest.mark.parametrize("game", core_rolls())
def test_every_games_roll_is_charted_beside_an_expression(game):
    comparison = compare(address("2d6", game=game))
    assert [series.letter for series in comparison.series] == ["A", "B"]
    assert Fraction(99, 100) < sum(comparison.series[1].chances.values()) <= 1
    assert "Chance of success" in as_page(address("2d6", game=game))


@pytest.mark.parametrize(
    ("query", "saying"),
    [
        (address("10d10>7"), "10d10cs&gt;=7"),
        (address("1d6!"), "The totals go on for ever"),
        (address(*["1d4"] * 7), "the last 2 were left out"),
        (address(game="sotk"), "Did you mean “sotc”?"),
        (address(game="sotc", **{"sotc.skill": "lots"}), "Skill: give a whole number"),
        (address("1d6", dialect="klingon"), "native, roll20"),
        (address("1d6 <b>bold</b>"), "&lt;b&gt;bold"),
        (address("1000d6"), "Some totals are left out"),
    ],
)
def test_the_page_says_what_it_cannot_show(query, saying):
    assert saying in as_page(query)


@pytest.mark.parametrize("roll", ["0", "1d3/2", "-1d6!", "1d6*10**30", "1d2/1000", "1d10000", "1/1d6!"])
@pytest.mark.parametrize("show", ["exactly", "at-least", "at-most"])
def test_odd_ranges_stay_on_the_chart(roll, show):
    (line,) = draw(compare(address(roll)).series, show).lines
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in line.points)
    assert "<polyline" in as_page(address(roll, show=show))


def test_a_spreadsheet_is_whole_or_refused():
    with pytest.raises(TablewrightError, match="zero"):
        as_csv(address("3d6", "1d6/0"))


def test_a_table_answers_while_odds_are_being_worked_out(server, tmp_path, monkeypatch):
    gm, pipe = new_campaign(server.url, HOST_KEY), tmp_path / "go-on"
    monkeypatch.setattr("tablewright.web.odds.routes.as_page", spin_until_told)
    answers = []
    slow = threading.Thread(target=lambda: answers.append(httpx.get(f"{server.url}/odds?{pipe}", timeout=60).text))
    slow.start()
    while not pipe.with_suffix(".busy").exists():
        assert slow.is_alive()
        slow.join(0.02)

    gm.send({"kind": "say", "text": "Still here"})

    pipe.touch()
    slow.join()
    assert answers != [str(os.getpid())]
    assert answers[0].isdigit()
