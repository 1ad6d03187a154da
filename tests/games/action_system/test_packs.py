"""House content: that it can be written simply, is checked, and works in play."""

from pathlib import Path
from typing import get_args

import pytest

from tablewright.engine.common.house import examine_pack
from tablewright.engine.documents.writing import Writer
from tablewright.engine.game import load_game
from tablewright.engine.packs import read_entries, write_entries
from tablewright.files.findings import empty_table
from tablewright.files.packs import parse_pack
from tablewright.games.action_system.armor import Blow
from tablewright.games.action_system.tasks.catalogue import Result
from tablewright.games.action_system.tasks.results import RESULTS
from tests.games.action_system.fighters import (
    attack,
    before_dice,
    derived,
    duel,
    gm_does,
    has,
    kit_does,
    task,
    thug_does,
)

GAME = load_game("action")
TABLE = empty_table(GAME)
EXAMPLE = Path(__file__).parents[3] / "examples" / "packs" / "action.yaml"


def with_pack(scene, pack):
    scene.script.send("gm", {"id": scene.script.next_id("gm"), "kind": "add-pack", "pack": pack})
    return scene


def harbour():
    return with_pack(duel({"experience": 20}), parse_pack(EXAMPLE.read_bytes(), EXAMPLE.name, GAME).data)


def read(lists):
    entries, problems = read_entries(TABLE, lists)
    assert problems == []
    return TABLE.catalogue.extended(entries)


@pytest.mark.parametrize("shape", GAME.packable, ids=lambda shape: shape.kind)
def test_each_of_the_books_entries_could_have_come_from_a_pack(shape):
    book = GAME.catalogue[shape]
    assert read(write_entries(Writer(TABLE), book.values()))[shape] == book


@pytest.mark.parametrize("entry", ["traits/short", "traits/duty", "tasks/sneak", "weapons/longbow", "armor/chainmail"])
def test_an_entry_saved_from_its_form_untouched_is_unchanged(entry):
    scene, (kind, id) = duel(), entry.split("/")
    scene.script.send("gm", {"id": "form", "kind": "write-entry", "entry": entry})
    saved, printed = scene.view().catalogue.of_kind(kind)[id], GAME.catalogue.of_kind(kind)[id]
    assert saved is not printed
    assert saved == printed


def test_a_task_may_name_each_further_result():
    assert set(get_args(Result)) == {"", *RESULTS}


def test_the_books_own_columns_make_the_books_weapon():
    rows = (
        "Name;Skill;Damage;Blow;Accuracy;RMod;STR minimum;Range;Shots;Ammunition;Kilograms\n"
        "Copy;Rifles;5d6;P/L;+1;+3;4;200;4;5;3\n"
        "Stone;Throwing;1D6 + 2;B/S;;;;STRx5;;;0,5\n"
    )
    weapons = read({"weapons": parse_pack(rows.encode(), "guns.csv", GAME).data["weapons"]}).of_kind("weapons")
    words = {"id", "name", "summary", "category"}
    assert weapons["copy"].model_dump(exclude=words) == weapons["carbine-30"].model_dump(exclude=words)
    stone = weapons["stone"]
    assert (str(stone.damage), str(stone.blow), stone.range.maximum(4)) == ("1d6+2", "blunt stunning", 20)


@pytest.mark.parametrize(
    ("words", "blow"),
    [
        ("Blunt", ("blunt", "lethal", False)),
        ("Sp/Sp", ("special", "special", False)),
        ("special, lethal", ("special", "lethal", False)),
        ("P/S pointed", ("penetrating", "stunning", True)),
    ],
)
def test_a_blow_is_read_from_words_or_letters(words, blow):
    found = Blow.model_validate(words)
    assert (found.type, found.form, found.pointed) == blow


def test_a_packs_weapon_and_armor_meet_in_a_fight():
    scene = harbour()
    kit_does(scene, "equip", item="flare-pistol")
    thug_does(scene, "equip", item="immersion-suit")
    attack(scene, "6 6 5 4 3", "flare-pistol")
    assert scene.sheet("Thug").lethal == 4 + 3 - 3
    assert scene.sheet("Kit").fired == {"flare-pistol": 1}


def test_a_packs_skill_trait_and_task_are_bought_and_rolled():
    scene = harbour()
    kit_does(scene, "buy-skill", skill="ice-piloting", levels=3)
    kit_does(scene, "buy-group", group="transportation", levels=1)
    kit_does(scene, "take-trait", trait="sea-legs", tier=2)
    assert before_dice(scene, "sailing")["Sea Legs"] == 6
    assert task(scene, "thread-the-ice", "5 5 5")[-1].text.endswith("The ship loses no time at all.")
    with scene.refused("against-the-rules", "Sea Legs does not go with Seasick"):
        kit_does(scene, "take-trait", trait="seasick", tier=1)


def test_a_packs_skill_joins_any_list_and_a_group_gathers_skills():
    scene = duel({"groups": {"athletics": 2}})
    gm_does(scene, "set-up", skill_list="fantasy")
    skills = [{"name": "Wall Running", "group": "Athletics", "attribute": "REF"}]
    with_pack(scene, {"skills": skills, "skill-groups": [{"name": "Seafaring", "skills": ["Swimming"]}]})
    assert before_dice(scene, "wall-running")["Athletics group"] == 2
    assert "Athletics group" not in before_dice(scene, "swimming")


def test_replacing_what_a_sheet_holds_changes_it_in_place():
    scene = duel({"weapons": ["knife"], **has("fast-reflexes", 3)})
    knife = {"name": "Knife", "skill": "Knives", "damage": "2d6", "initiative": 1}
    trait = {"name": "Fast Reflexes", "tiers": {1: "quick"}, "dials": {"initiative": [1, 2, 3]}}
    with_pack(scene, {"weapons": [knife], "traits": [trait]})
    assert derived(scene)["ini"] == 5 + 3 + 1
    assert scene.known_to("Ann")


@pytest.mark.parametrize(
    ("kind", "entry", "saying"),
    [
        ("weapons", {"skill": "Pistol"}, "Did you mean “Pistols”?"),
        ("weapons", {"skill": "Pistols", "damage": "lots"}, "such as 3d6"),
        ("weapons", {"skill": "Pistols", "damage": "2d8"}, "six-sided"),
        ("weapons", {"skill": "Pistols", "damage": "900d6"}, "from 1 to 50"),
        ("weapons", {"skill": "Pistols", "blow": "blunt penetrating"}, "a type and a form"),
        ("weapons", {"skill": "Pistols", "range": "far"}, "STR x 5"),
        ("weapons", {"skill": "Pistols", "range": 9, "burst": 1}, "at least 2 rounds"),
        ("weapons", {"skill": "Throwing", "explosive": True}, "needs “damage” and a “range”"),
        ("weapons", {"name": "Leather", "skill": "Knives"}, "means something else"),
        ("armor", {"value": 3, "covers": [2]}, "at least 3"),
        ("skills", {"name": "Wealth", "group": "Social", "attribute": "PRE"}, "means something else"),
        ("traits", {"dials": {"action-points": [-1, -1, -1]}}, "cannot be negative"),
        ("traits", {"bonuses": [{"groups": ["Athletic"]}]}, "Did you mean “Athletics”?"),
        ("tasks", {"roll": {}}, "a roll needs"),
        ("tasks", {"roll": {"attribute": "WIL"}, "then": "hagle"}, "Did you mean “haggle”?"),
        ("tasks", {"roll": {"attribute": "WIL"}, "steps": {"label": "Wind", "modifiers": {"Gale": -3}}}, "must be 0"),
        ("objects", {"hits": 9, "most_hits": 3}, "cannot be less"),
        ("derived-attributes", {"cost": 2}, "the mean “of”"),
    ],
)
def test_what_would_not_work_is_refused_with_its_cause(kind, entry, saying):
    (problem,) = examine_pack(TABLE, {kind: [{"name": "Mine", **entry}]}).problems
    assert saying in problem.text
