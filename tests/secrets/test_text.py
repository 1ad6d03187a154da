"""What people type stays text in pages, spreadsheets, file names and the terminal. tests/files covers print."""

import csv
import io
import json
import re
from urllib.parse import urlencode

import pytest

from tablewright.engine.game import all_games
from tablewright.table.memory import Sitting
from tablewright.web.downloads import attachment
from tablewright.web.odds.documents import as_csv, as_page
from tablewright.web.page import Page
from tests.support.command_line import tablewright
from tests.support.random_play import RandomPlayer
from tests.support.server import HOST_KEY
from tests.support.twins import attempt, drawn
from tests.support.visitors import Visitor

MARKUP = "'\"><x-typed a={b}>&lt;"
ESCAPED = "&#39;&#34;&gt;&lt;x-typed a={b}&gt;&amp;lt;"
ESCAPES = "A\x1b[2J\x9b1m\x07B"


def is_text_in(html):
    return "<x-typed" not in html and ESCAPED in html


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_markup_typed_into_any_blank_is_text_on_every_part_of_the_page(game, monkeypatch):
    monkeypatch.setattr("tests.support.random_play.WORDS", [MARKUP])
    table, player, html = Sitting(game, MARKUP, 0), RandomPlayer(0), []
    table.join(MARKUP)
    for index, figure in enumerate(table.view("gm").figures()):
        for value in ("name", "concept"):
            table.send(
                "gm", {"id": f"{value}{index}", "kind": "correct", "entity": figure.id, "value": value, "to": MARKUP}
            )
    for step in range(25):
        seat, offer, command = player.next_command(table.state)
        html.append(Page(table.view(seat)).form(offer, command))
        attempt(table.send, seat, {**command, "id": str(step)})
    view = table.view("gm")
    page = drawn(view)
    assert is_text_in("".join(html))
    assert is_text_in("".join([*page["page"].values(), *page["sheets"]]))
    assert is_text_in(Page(view).log(entry for each in table.records.values() for entry in each.entries_for(view.seat)))


def test_markup_is_text_on_the_pages_around_the_table(site):
    gm = Visitor.as_gm(site, name=MARKUP)
    ann = gm.add_seat(MARKUP)
    host = {"Cookie": site.get("/", params={"key": HOST_KEY}).headers["set-cookie"].partition(";")[0]}
    pages = [
        site.get("/", headers=host),
        site.get(gm.api("GET", "invitation").json()["link"], headers=ann.cookie),
        site.get(gm.api("POST", f"seats/{ann.seat}/link").json()["link"]),
        ann.page(),
        gm.page("/seats"),
        gm.page("/print/blank", params={"paper": MARKUP}),
        gm.page("/files/character", "POST", params={"name": MARKUP}, json={"name": MARKUP, MARKUP: 1}),
    ]
    assert [page.url.path for page in pages if not is_text_in(page.text)] == []
    assert is_text_in(as_page(urlencode({"roll": f"1d6 # {MARKUP}"})))


@pytest.mark.parametrize("typed", ["-3d6", "+1d4", "1d4 # =1+1", "1d4 # x;=1+1;", '1d4 # x",=1+1', "1d4[x;@A1\t=2]"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_of_a_spreadsheet_is_a_formula_whatever_separator_it_is_opened_with(typed, separator):
    rows = list(csv.reader(io.StringIO(as_csv(urlencode({"roll": typed}))), delimiter=separator))
    assert len(rows) > 4
    assert [cell for row in rows for cell in row if re.match(r"[=+@]|-(?![\d.]+$)", cell)] == []


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/passwd", "etc-passwd"),
        ('a"; b=c\r\nX: y', "a-b-c-X-y"),
        ("..", "file"),
        ("a\u202egpj.exe", "a-gpj-exe"),
    ],
)
def test_a_download_is_named_with_letters_and_digits_alone(title, name):
    wanted = f"attachment; filename=\"{name}.pdf\"; filename*=UTF-8''{name}.pdf"
    assert attachment(title, ".pdf") == {"Content-Disposition": wanted}


FILES = {
    "play": [
        {"game": ESCAPES, "characters": [], "commands": []},
        {"game": "sotc", ESCAPES: 1},
        {"game": "sotc", "characters": [{"sheet": {"name": ESCAPES, ESCAPES: 1}}]},
        {"game": "sotc", "characters": [], "commands": [{"kind": "say", "text": "Hello", "refused": ESCAPES}]},
        {"game": "sotc", "characters": [], "commands": [{"kind": "say", "text": "Hello", ESCAPES: 1}]},
    ],
    "character check": [{"game": "sotc", "name": ESCAPES, "skills": {ESCAPES: 1}, "stunts": [ESCAPES]}],
    "pack check": [{"game": "sotc", "name": ESCAPES, "skills": [{"name": ESCAPES}], ESCAPES: []}],
}


@pytest.mark.parametrize(("command", "document"), [(command, each) for command in FILES for each in FILES[command]])
def test_no_escape_code_in_a_file_or_its_name_reaches_the_terminal(command, document, tmp_path):
    file = tmp_path / f"{ESCAPES}.json"
    file.write_text(json.dumps(document))
    outcome = tablewright(command, file)
    assert ".json" in outcome.out + outcome.err
    assert (outcome.out + outcome.err).replace("\n", "").isprintable()


def test_no_escape_code_in_a_rolls_comment_reaches_the_terminal():
    for command in ("roll", "odds"):
        for typed in (f"1d6 # {ESCAPES}", f"1d6[{ESCAPES}]", f"1d6+{ESCAPES}"):
            outcome = tablewright(command, typed)
            assert (outcome.out + outcome.err).replace("\n", "").isprintable()
