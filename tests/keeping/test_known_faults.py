"""Ways in which other tables have lost or miscounted what their players had."""

import asyncio
import json
from contextlib import closing

import pytest

from tablewright import odds, roll
from tablewright.engine import importing
from tablewright.table.reports import view_report
from tests.games.action_system.fighters import duel as action_duel
from tests.games.action_system.fighters import has, kit_does
from tests.games.spirit_of_the_century.playing import Play, duel, having
from tests.keeping.folders import export, keep, move, play
from tests.support.api import new_campaign
from tests.support.command_line import tablewright
from tests.support.scenes import Scene, role
from tests.support.server import HOST_KEY, host_in


@pytest.mark.parametrize("text", ["floor(15 * (1/3))", "floor(1/3 * 15)", "(1/3 + 1/3 + 1/3) * 5 // 1"])
def test_a_third_is_exact(text):
    assert (roll(text).total, odds(text).mean) == (5, 5)


def test_the_wound_penalty_reaches_the_command_line_itemised():
    wounded = "resolve dark --pool 6 --wounds 2 --difficulty 1"
    assert "pool 6, wounds −2" in tablewright(f"{wounded} --faces 7,7,2,2").out
    assert tablewright(f"{wounded} --faces 7,7,2,2,2,2").status == 2
    assert tablewright(f"{wounded} --odds --json").json["outcomes"]["success"] == "544/625"  # 1 − 0.6⁴


def test_undoing_a_purchase_takes_back_the_skill_with_the_points():
    scene = action_duel({"experience": 10})
    before = scene.sheet("Kit")
    kit_does(scene, "buy-skill", skill="climbing", levels=1)
    assert (scene.sheet("Kit").experience < 10, scene.sheet("Kit").skills) == (True, {"climbing": 1})
    scene.do("GM", "undo")
    assert scene.sheet("Kit") == before


def test_buying_off_a_flaw_costs_points_and_removes_it():
    scene = action_duel({"experience": 10, **has("honest", 2)})
    kit_does(scene, "drop-trait", trait="Honest", anyway=True)
    scene.answer("GM", "allow")
    assert (scene.sheet("Kit").experience, scene.sheet("Kit").traits) == (5, [])


def test_no_free_tags_left_is_still_none_after_a_reload(tmp_path):
    table = duel(having(points=1))
    table.act("Jet", "maneuver", maneuver="alter-scene", skill="might", name="On Fire", sticky=True)
    table.keep()

    def points_after_invoking():
        table.act("Jet", "roll", skill="intimidation")
        table.say("Jet", "invoke", aspect="On Fire")
        table.keep()
        return table.points("Jet")

    assert points_after_invoking() == 1
    move(table, tmp_path)
    assert points_after_invoking() == 0


def test_punctuation_and_long_stunts_come_through_both_kinds_of_export(tmp_path):
    aspects = ["Dr. Müller", "Run!"]
    texts = {name: (f"{name}: “ü”, #1. " * 200)[:1999] + "!" for name in ("First", "Second", "Third")}
    home, away = Play(role("Jet", "Ann", aspects=aspects)), Play(role("Ape", "Bo"))
    stunts = [{"name": name, "skill": "Fists", "summary": text} for name, text in texts.items()]
    home.gm("add-pack", pack={"name": "Long", "stunts": stunts})
    home.gm("import-character", file={"name": "Mako", "aspects": aspects, "stunts": list(texts)}, anyway=True)
    move(home, tmp_path)
    away.gm("import-character", file=importing.export(home.view(), home.sheet("Mako")), anyway=True)
    away.do("Bo", "take-character", character="Mako", anyway=True)

    arrived = importing.export(away.view("Bo"), away.sheet("Mako"))
    assert arrived["aspects"] == aspects
    assert {stunt["name"]: stunt["summary"] for stunt in arrived["house"]["stunts"]} == texts
    with home.refused("malformed", "over 2,000 characters"):
        home.gm("add-pack", pack={"stunts": [{**stunts[0], "summary": "x" * 2001}]})


def test_a_players_edit_is_there_after_a_restart_and_in_the_gms_export(server, tmp_path):
    gm = new_campaign(server.url, HOST_KEY)
    ann = gm.add_seat("Ann")
    ann.send(ann.offer("take-character"))
    ann.send({**ann.offer("write-notes"), "notes": "The key is under the mat."})
    server.restart()
    assert "The key is under the mat." in ann.get("view").text
    with closing(host_in(tmp_path).store) as store:
        last = json.loads(export(store, store.listings()[0].id).splitlines()[-2])
    assert [change["after"]["journal"] for change in last["changes"]] == ["The key is under the mat."]


def test_four_initiatives_typed_in_at_once_are_all_kept_in_one_order(tmp_path):
    faces = {"Al": "3", "Bo": "9", "Cy": "1", "Di": "6"}
    scene = Scene("dark", *(role(name, f"{name}'s player") for name in faces))
    for name in faces:
        scene.do(f"{name}'s player", "set-preferences", own_dice=True)
    scene.do("GM", "start-conflict")
    seats = {name: scene.sheet(name).seat for name in faces}
    answers = {
        seats[name]: {
            "id": "a",
            **scene.script.spell_out(seats[name], {"kind": "answer", "choice": "faces", "faces": face}),
        }
        for name, face in faces.items()
    }

    async def at_once(host):
        table = await host.table(keep(scene, host.store))
        await asyncio.gather(*map(table.send, answers, answers.values()))
        return [view_report(table.view(seat))["conflict"]["places"] for seat in answers]

    first, *others = play(tmp_path, at_once)
    assert others == [first] * 3
    assert [place["character"] for place in first] == [scene.sheet(name).id for name in ("Bo", "Di", "Al", "Cy")]
