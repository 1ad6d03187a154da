"""House content: that the book's entries can be written as a pack's, and that a pack's work in play."""

import json
from pathlib import Path

import pytest

from tablewright.engine import execution, importing
from tablewright.engine.documents.writing import Writer
from tablewright.engine.game import load_game
from tablewright.engine.packs import read_entries, write_entries
from tablewright.files import characters, packs
from tablewright.files.yaml_files import parse
from tests.games.opening_the_dark.tables import Table, dice, everything, said, summed

GAME = load_game("dark")
EMPTY = characters.empty_table(GAME)
COAST = parse((Path(__file__).parents[3] / "examples" / "packs" / "dark.yaml").read_bytes(), "").data


def coast(**jo):
    table = Table({"attributes": everything(3), **jo}, {"attributes": everything(1)})
    table.gm("add-pack", pack=COAST)
    return table


@pytest.mark.parametrize("shape", GAME.packable, ids=lambda shape: shape.kind)
def test_the_books_entries_come_back_equal(shape):
    printed = list(GAME.catalogue[shape].values())
    entries, problems = read_entries(EMPTY, json.loads(json.dumps(write_entries(Writer(EMPTY), printed))))
    assert (problems, [shape.model_validate(each) for each in entries.get(shape.kind, ())]) == ([], printed)


def test_a_few_cells_make_a_weapon_of_the_right_kind():
    rows = "Name;Damage;Increment;Magazine;Group;Automatic;Pounds\n"
    rows += "Oar;2;;;;;4,5\nDerringer;2;10;2\nBren;6;90;30;Long gun;yes"
    table = Table()
    table.gm("add-pack", pack=packs.parse_pack(rows.encode(), "arms.csv", GAME).data)
    oar, derringer, bren = map(table.view().catalogue.of_kind("weapons").get, ("oar", "derringer", "bren"))
    assert (oar.maneuvers[0], oar.adds_strength, oar.parries, oar.pounds) == ("armed-strike", True, True, 4.5)
    assert (derringer.maneuvers, derringer.high_velocity) == (["combat-shot", "aimed-shot"], True)
    assert (derringer.adds_strength, derringer.parries, bren.bulk, bren.maneuvers[-1]) == (
        False,
        False,
        "two-handed",
        "strafe",
    )


def test_the_form_makes_a_gun_of_a_weapon_with_a_range_and_a_magazine():
    table = Table()
    blanks = {"entry": "weapons", "name": "Derringer", "damage": 2, "increment": "10", "magazine": "2"}
    script, body = table.script, {"id": "form", "kind": "write-entry", **blanks}
    script.keep(execution.execute(script.state, table.view().seat, body, script.dice))
    gun = table.view().catalogue.of_kind("weapons")["derringer"]
    assert (gun.group, gun.maneuvers[0], gun.adds_strength) == ("pistol", "combat-shot", False)


def test_a_packs_weapon_and_armor_change_a_fight():
    table = coast(skills={"melee-weapons": 2})
    table.jo("equip", change="take", item="Gaff hook")
    table.thug("equip", change="wear", item="Oilskins")
    table.fight()
    entries = table.jo("attack", target="Thug", weapon="Gaff hook")
    entries += table.reply("GM", "no-defence", dice(1))
    (damage,) = summed(entries, "Damage pool")
    assert (damage["Gaff hook"], damage["Strength"], damage["Oilskins"]) == (3, 3, -1)


def test_a_packs_skill_is_built_and_rolled_in_its_task():
    table = coast()
    table.gm("begin-character", name="Odile")
    table.gm("set-rank", character="Odile", trait="Tide Lore", rank=3)
    entries = table.gm("task", dice(2), character="Odile", task="Cross the sands", factors=[1])
    assert summed(entries, "Pool") == [{"Wisdom": 1, "Tide Lore": 3, "Fog": -2}]
    assert "You cross with dry feet." in said(entries)


def test_a_packs_powers_work_and_travel_with_their_owner():
    table = coast(will=2, will_points=2)
    for trait in ("Sea Witchery", "Storm", "Barnacle Hide"):
        table.gm("grant", character="Jo", trait=trait, rank=1)
    table.jo("use-power")
    assert (table.her.worth("toughness"), table.odds("cast").sums[1].value) == (1, 2)
    file = importing.export(table.view(), table.her)
    assert (file["house"].keys(), importing.examine(EMPTY, file).faults) == ({"arts", "power-paths"}, [])
    table.gm("add-character", ready_made="Wrecker")
    assert table.sheet("Wrecker").weapons == ["gaff-hook"]


def test_a_replaced_entry_changes_the_sheet_that_holds_it():
    table = Table({"attributes": everything(3), "armor": "leather-jacket"})
    table.gm("add-pack", pack={"armor": [{"name": "leather jacket", "toughness": 2, "dexterity": "-2"}]})
    assert table.pool("roll", skill="dodge")["leather jacket"] == -2


@pytest.mark.parametrize(
    ("kind", "entry", "saying"),
    [
        ("weapons", {"damage": 1, "maneuvers": ["Armed strik"]}, "Did you mean"),
        ("weapons", {"damage": 1, "group": "pistol"}, "needs an increment"),
        ("weapons", {"damage": 1, "increment": 9, "automatic": True}, "needs a magazine"),
        ("weapons", {"damage": 9999}, "at most 40"),
        ("skills", {"name": "Pilot", "category": "formal", "attribute": "Senses"}, "keep the types"),
        ("skills", {"name": "Tide Lore", "category": "formal", "attribute": "Senses", "types": "neap"}, "no types"),
        ("skills", {"name": "Will", "category": "formal", "attribute": "Senses"}, "means something else"),
        ("arts", {"name": "Sea Witchery", "pairs": [["Salt", "Rot"]]}, "to stay: storm"),
        ("background-options", {"background": "Wealth", "ranks": 9}, "no gap"),
        ("power-paths", {"ranks": [{"text": "", "effects": [{"type": "weapon", "key": "Tail"}]}] * 5}, "the weapons"),
        ("tasks", {"skill": "Dodge", "twist": "climb"}, "a twist needs the skill"),
        ("tasks", {"skill": "No Skill"}, "needs an attribute"),
        ("tasks", {"skill": "Dodge", "results": {"0": "{extra.real}"}}, "braces may hold only"),
        ("tasks", {"skill": "Dodge", "follow_up": {"task": "Odd"}}, "follow_up of its own"),
        ("tasks", {"skill": "Dodge", "counts": [{"label": "Who", "blank": "character"}]}, "is taken"),
    ],
)
def test_what_would_break_play_is_refused(holder, kind, entry, saying):
    with holder.refused("malformed", saying):
        holder.gm("add-pack", pack={kind: [{"name": "Odd", **entry}]})


@pytest.fixture(scope="module")
def holder():
    table = coast()
    table.set("Jo", **{"skills.tide-lore": 1})
    for trait in ("Sea Witchery", "Storm"):
        table.gm("grant", character="Jo", trait=trait, rank=1)
    return table


def test_a_background_is_offered_once_it_has_a_price():
    table = Table({"xp": 6})
    table.gm("add-pack", pack={"backgrounds": [{"name": "Haven"}]})
    with table.refused("illegal-value"):
        table.jo("take-background", background="haven", detail="A lighthouse")
    table.gm("add-pack", pack={"background-options": [{"name": "Warded", "background": "Haven", "ranks": 2}]})
    table.jo("take-background", background="haven", detail="A lighthouse")
    assert (table.her.xp, table.her.backgrounds[0].options) == (0, ["warded"])
