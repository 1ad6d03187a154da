"""A Storm for Sale, played as its notes say, and the end of the night."""

import pytest

from tablewright.engine.preparation import PreparedScene
from tablewright.games.spirit_of_the_century import GAME
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.table.script import Script

ODILE = "Odile Marchetti"


@pytest.fixture
def table():
    table = Script("sotc", "Test", seed=0)
    table.join("Ann")
    table.play("Ann", {"kind": "take-character", "character": ODILE})
    return table


def gm(table, kind, **keys):
    table.play("GM", {"kind": kind, **keys})


def sheet(table, name):
    return next(each for each in table.view(table.gm).all(Sheet) if each.name == name)


def test_each_scene_brings_on_its_own_opponents(table):
    baroness, met = sheet(table, "Baroness Quill").id, []
    for scene in table.view(table.gm).all(PreparedScene):
        gm(table, "open-scene", scene=scene.id)
        met.append({each.name for each in table.view(table.seat_called("Ann")).figures() if each.side != "party"})
    assert met == [
        {"Brass Porter", "Deck Crew"},
        {"Lucian Pell", "The Smart Set"},
        {"Vesna Kord"},
        {"Baroness Quill", "Iron Colossus", "Colonel Strake", "Guard Squad"},
    ]
    assert not table.view(table.gm).need(Sheet, baroness).hidden


def test_every_step_of_the_end_of_a_night_can_be_taken_in_order(table):
    gm(table, "apply-preset", preset="long-game")
    for _ in range(2):
        gm(table, "sotc.miss-sleep", character=ODILE)
    gm(table, "correct", entity=ODILE, value="fate_points", to=2)
    for _ in range(2):
        gm(table, "sotc.advance")
    blanks = {
        "sotc.award": {"character": ODILE, "next_session": True},
        "sotc.advance": {},
        "sotc.keep-consequence": {"character": ODILE, "name": "Never Sleeps"},
        "sotc.write-aspect": {"character": ODILE, "name": "Struck Twice"},
        "sotc.take-stunt": {"character": ODILE, "stunt": "Flying Ace"},
        "sotc.swap-aspect": {"character": ODILE, "old": "Raised in a Hangar", "new": "Rode the Storm"},
        "sotc.swap-skill": {"character": ODILE, "old": "drive", "new": "engineering"},
        "sotc.swap-stunt": {"character": ODILE, "old": "One Shot Left", "new": "Quick Draw"},
        "sotc.end-session": {},
    }
    for step in GAME.about.end_of_night:
        gm(table, step.command, **blanks.pop(step.command))

    odile, view = sheet(table, ODILE), table.view(table.gm)
    assert not blanks
    assert {"Never Sleeps", "Struck Twice", "Rode the Storm"} <= {aspect.name for aspect in own_aspects(view, odile.id)}
    assert (odile.skills["drive"], odile.skills["engineering"]) == (3, 2)
    assert {"flying-ace", "quick-draw"} <= {taken.stunt for taken in odile.stunts}
    assert not consequences_of(view, odile.id)
    # Twelve aspects, and the award on top.
    assert odile.fate_points == 13
