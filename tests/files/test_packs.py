"""Packs in a campaign: what they add, what they replace, and what may be taken out again."""

import asyncio

import pytest

from tablewright.engine import importing
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.offers import checked
from tablewright.files import packs
from tablewright.table.script import Script
from tests.support.command_line import tablewright
from tests.support.scenes import Scene, role
from tests.support.server import host_in

DIVING = {
    "name": "Pearl coast",
    "stunts": [{"name": "Deep Lungs", "skill": "Diving", "effects": [{"bonus": "+2", "skills": ["diving"]}]}],
    "skills": [{"name": "Diving", "category": "physical", "scopes": ["physical"]}],
}
DIVER = {"name": "Mako", "skills": {"Diving": "Good"}, "stunts": ["Deep Lungs"]}


def pearl_coast():
    scene = Scene("sotc", role("Jet", "Ann"))
    scene.do("GM", "add-pack", pack=DIVING)
    return scene


def bonus_to_dive(scene):
    return scene.preview("GM", "sotc.roll", character="Mako", skill="Diving").sums[0].value


def test_entries_may_name_each_other_in_any_order_and_work_on_rolls():
    scene = pearl_coast()
    scene.do("GM", "import-character", file=DIVER, anyway=True)
    assert bonus_to_dive(scene) == 3 + 2


def test_a_pack_touches_no_other_campaign_and_undo_takes_it_back():
    scene = pearl_coast()
    assert "diving" not in Scene("sotc", role("Jet")).view().catalogue.of_kind("skills")
    scene.do("GM", "undo")
    assert "diving" not in scene.view().catalogue.of_kind("skills")


def test_a_later_copy_replaces_what_it_names_and_leaves_the_rest():
    scene = pearl_coast()
    scene.do("GM", "import-character", file=DIVER, anyway=True)
    weaker = {"name": "deep  lungs", "skill": "Diving", "effects": [{"bonus": 1}]}
    scene.do("GM", "add-pack", pack={"name": "PEARL COAST", "stunts": [weaker]})
    assert bonus_to_dive(scene) == 3 + 1


def test_an_exported_character_carries_its_house_entries_to_another_table():
    home, away = pearl_coast(), Scene("sotc", role("Jet", "Ann"))
    home.do("GM", "import-character", file=DIVER, anyway=True)
    file = importing.export(home.view(), home.sheet("Mako"))
    with away.refused("against-the-rules", "house rules that this campaign lacks"):
        away.do("Ann", "import-character", file=file)
    away.do("GM", "import-character", file=file, anyway=True)
    assert bonus_to_dive(away) == 3 + 2
    assert importing.export(away.view(), away.sheet("Mako")) == file


def test_what_a_sheet_or_another_entry_uses_cannot_be_removed():
    scene = pearl_coast()
    scene.do("GM", "import-character", file=DIVER, anyway=True)
    with scene.refused("in-use", "Deep Lungs"):
        scene.do("GM", "remove-pack", pack="Pearl coast")
    scene.do("GM", "remove-character", character="Mako")
    with scene.refused("illegal-value"):
        scene.do("GM", "remove-pack", pack="Pearl coast", entry="Diving")
    scene.do("GM", "remove-pack", pack="Pearl coast")
    assert "diving" not in scene.view().catalogue.of_kind("skills")


@pytest.mark.parametrize(
    ("pack", "saying"),
    [
        ({"stunts": [{**DIVING["stunts"][0], "skill": "Gunz"}]}, "Did you mean “Guns”?"),
        ({"stnts": []}, "Did you mean “stunts”?"),
        ({"skills": DIVING["skills"] * 2}, "given twice"),
        ({"skills": [{**DIVING["skills"][0], "id": "new", "name": "Guns"}]}, "is taken"),
        ({"skills": [{**DIVING["skills"][0], "id": "a.b"}]}, "letters, digits and hyphens"),
        ({"rules": []}, "not a known key"),
        ({"skills": [{}] * 10_001}, "at most 10,000"),
        ({**DIVING, "opponents": [{"name": "Eel", "sheet": {"skills": {"fins": 2}}}]}, "Eel"),
        ({**DIVING, "opponents": [{"name": "Eel", "sheet": {"id": "campaign"}}]}, "cannot set"),
        ({**DIVING, "format": 2}, "Upgrade"),
        ({}, "holds no entries"),
    ],
)
def test_a_pack_with_any_fault_is_not_taken_in_at_all(pack, saying):
    scene = Scene("sotc", role("Jet"))
    with scene.refused("too-new" if "format" in pack else "malformed", saying):
        scene.do("GM", "add-pack", pack=pack)


def test_only_the_gm_adds_packs_and_their_opponents_are_secret():
    plain, secretive = Scene("sotc", role("Jet", "Ann")), Scene("sotc", role("Jet", "Ann"))
    with plain.refused("forbidden"):
        plain.do("Ann", "add-pack", pack=DIVING)
    secretive.do("GM", "add-pack", pack={"opponents": [{"name": "Eel", "sheet": {"Skills": {"Fists": "Great"}}}]})
    assert secretive.known_to("Ann") == plain.known_to("Ann")
    secretive.do("GM", "add-character", ready_made="Eel")
    assert (secretive.sheet("Eel").skills, secretive.sheet("Eel").side) == ({"fists": 4}, "opposition")


@pytest.mark.parametrize("game", game_ids())
def test_any_character_can_be_kept_as_an_opponent(game):
    script = Script(game, "Test", seed=0)
    first = script.view("gm").figures()[0]
    script.play("GM", {"kind": "keep-opponent", "character": first.id, "name": "Double"})
    script.play("GM", {"kind": "add-character", "ready_made": "Double"})
    view = script.view("gm")
    files = {each.name: importing.export(view, each) for each in view.all(view.game.character)}
    assert files["Double"] == {**files[first.name], "name": "Double", "side": "opposition"}


@pytest.mark.parametrize("game", game_ids())
def test_the_form_saves_an_entry_of_the_book_as_it_found_it(game):
    script = Script(game, "Test", seed=0, cast=[])
    for shape in load_game(game).packable:
        entries = list(load_game(game).catalogue[shape].values())
        for entry in entries[:: 1 + len(entries) // 6]:
            script.send("gm", {"id": script.next_id("gm"), "kind": "write-entry", "entry": f"{shape.kind}/{entry.id}"})
            assert script.view("gm").catalogue[shape][entry.id] == entry


@pytest.mark.parametrize("game", game_ids())
def test_every_kind_has_an_empty_form_that_asks_for_a_name(game):
    view = Script(game, "Test", seed=0, cast=[]).view("gm")
    for shape in view.game.packable:
        offer = view.game.command_kinds["write-entry"].offer_for(view, {"entry": shape.kind})
        assert checked(offer.fields, {"name": "New"})["name"] == "New"


def test_a_campaign_keeps_its_own_copy_through_a_restart(tmp_path):
    async def play():
        table, _ = await host_in(tmp_path).create("sotc", "Test")
        await table.send(table.gm, {"id": "1", "kind": "add-pack", "pack": DIVING})
        again = await host_in(tmp_path).table(table.id)
        return again.view(again.gm).catalogue.of_kind("stunts")["deep-lungs"].effects[0].bonus

    assert asyncio.run(play()) == 2


def test_the_command_line_checks_a_pack_and_lends_it_to_a_character(tmp_path):
    pack, diver = tmp_path / "coast.yaml", tmp_path / "mako.yaml"
    pack.write_text("game: sotc\nskills:\n  - {name: Diving, category: physical, scopes: [physcal]}\n")
    diver.write_text("game: sotc\nname: Mako\nskills: {Diving: 3}\n")
    outcome = tablewright("pack check", pack)
    assert (outcome.status, "line 3" in outcome.out, "“physical”?" in outcome.out) == (1, True, True)

    pack.write_text(pack.read_text().replace("physcal", "physical"))
    assert packs.check(pack, None)[1].name == "coast"
    assert tablewright("character export", diver).is_refused("“Diving” is not among")
    exported = tablewright("character export --json --pack", pack, diver).json["character"]
    assert [each["name"] for each in exported["house"]["skills"]] == ["Diving"]
