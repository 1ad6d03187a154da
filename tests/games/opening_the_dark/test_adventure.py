"""The adventure, the presets and the end of a night, played as their notes say."""

import pytest

from tablewright.engine.catalogue import Opponent
from tablewright.engine.game import load_game
from tablewright.engine.preparation import Handout
from tablewright.engine.presets import Preset
from tablewright.games.opening_the_dark.powers.spirits import SpiritTier, tier_breaches
from tablewright.table.script import Script
from tablewright.web.page import Page
from tests.games.opening_the_dark.tables import Table, dice, said

GAME = load_game("dark")
READER = "Casimir Oyelaran"


class Evening(Table):
    """A new campaign, in which Ann plays the archivist."""

    def __init__(self):
        self.script = Script("dark", "Test", seed=0)
        self.script.join("Ann")
        self.send("Ann", "take-character", character=READER)

    def ann(self, kind, faces=(), /, **keys):
        return self.send("Ann", kind, faces, character=READER, **keys)

    def open(self, scene):
        """Returns the opponents whom the players then see."""
        self.gm("open-scene", scene=scene)
        return [figure.name for figure in self.view("Ann").figures() if figure.side == "opposition"]


def test_the_adventure_is_played_to_the_end_of_the_night():
    table = Evening()
    assert table.view("Ann").all(Handout) == []

    assert table.open("The attendants' office") == ["The Lifeguard"]
    table.gm("disturb", rating=3)
    table.reply("Ann", "roll", dice(2))
    table.ann("offend", offence=6)
    table.reply("Ann", "roll", dice(0))
    assert (table.sheet(READER).madness, table.sheet(READER).ethos) == (1, 6)

    assert len(table.open("The slipper baths")) == 10

    # A spell is 1 and a moderate effect 3. Madness 1, a tome of 3 and three assistants' 2 make six dice.
    assert table.open("The spring") == []
    rite = {"praxis": "tome", "tome_praxis": "Necromancy", "tome": 3, "grade": "moderate"}
    assert table.ann("begin-ritual", name="Wren wakes", **rite)[0].sums[0].value == 4
    table.reply("Ann", "roll", dice(2))
    assert table.odds("work-ritual", READER, assistants=3).sums[0].value == 6
    table.ann("work-ritual", dice(3), assistants=3)
    assert "Wren wakes takes hold" in said(table.ann("work-ritual", dice(3), assistants=3))

    assert sorted(table.open("Last one out")) == ["Deacon Thrale", "Devotee", "Devotee 2", "Devotee 3", "The Undertow"]
    table.set(READER, will_points=1, stun=2, health=3)

    blanks = {
        "dark.take-disorder": ("Ann", {"character": READER, "disorder": "phobia"}),
        "dark.regain-will": ("GM", {"character": READER}),
        "dark.award-xp": ("GM", {"basic": 2, "chapter": 1}),
        "dark.advance": ("Ann", {"character": READER, "trait": "skills.stealth"}),
        "dark.treat": ("GM", {"character": "Noor Halloran", "treatment": "care", "patient": READER}),
        "dark.rest": ("GM", {"hours": 8, "new_day": True}),
        "dark.next-session": ("GM", {}),
    }
    assert [step.command for step in GAME.about.end_of_night] == list(blanks)
    for step in GAME.about.end_of_night:
        seat, keys = blanks[step.command]
        assert f"<h3>{step.name}</h3>" in Page(table.view(seat), wanted="night").regions()["sheet"]
        table.send(seat, step.command, dice(5) if step.command == "dark.treat" else (), **keys)
    # Two ranks of Will went into the well. A point comes back for his Being, for the day and for the session.
    reader = table.sheet(READER)
    assert (reader.will, reader.will_points, reader.stun, reader.xp, reader.skill("stealth")) == (4, 4, 0, 0, 1)
    assert (len(reader.disorders), bool(reader.having("care"))) == (1, True)


def test_each_ready_made_spirit_is_within_its_tier():
    spirits = [each.sheet for each in GAME.catalogue[Opponent].values() if "spirit" in each.sheet]
    assert len(spirits) == 3
    for sheet in spirits:
        ranks = list(sheet["emotions"].values())
        assert not list(tier_breaches(GAME.catalogue[SpiritTier][sheet["spirit"]["tier"]], ranks))
        assert sheet["essence_rank"] == sum(ranks)


@pytest.mark.parametrize("preset", GAME.catalogue[Preset].values(), ids=lambda preset: preset.id)
def test_a_preset_leaves_only_its_own_switches_on(preset):
    table = Table(on=["floating-difficulty"])
    table.gm("apply-preset", preset=preset.id)
    assert {id for id in GAME.switches if table.view().switch(id)} == set(preset.switches)


def test_the_dead_answer_for_nothing():
    table = Table({"health": 10})
    with table.refused("out-of-action", "Jo is dead"):
        table.jo("offend")


def test_the_undertow_stays_solid_until_the_gm_says_otherwise():
    table = Table()
    table.gm("add-character", ready_made="undertow")
    table.gm("end-scene")
    assert table.sheet("The Undertow").having("corporeal")
    table.set("The Undertow", effects__0__until="scene")
    table.gm("end-scene")
    assert not table.sheet("The Undertow").having("corporeal")
