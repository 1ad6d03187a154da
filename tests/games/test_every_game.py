"""What must hold in each game, whatever its rules."""

import ast
import re
from pathlib import Path

import pytest

from tablewright import web
from tablewright.engine.catalogue import Rule
from tablewright.engine.characters import Character
from tablewright.engine.common.cast import ready_made
from tablewright.engine.game import all_games, game_ids, load_game
from tablewright.table.script import Script
from tests.support.scenes import everything_told

each_game = pytest.mark.parametrize("game", game_ids())


def rules_that_tests_prove():
    markers = (
        ast.literal_eval(f"[{arguments}]")
        for file in Path(__file__).parent.rglob("test_*.py")
        for arguments in re.findall(r"(?:mark\.|@)rule\((.*?)\)", file.read_text(encoding="utf-8"))
    )
    return {id for ids in markers for id in ids}


def test_every_rule_in_an_index_has_a_test_and_every_marker_a_rule():
    assert {id for game in all_games() for id in game.catalogue[Rule]} == rules_that_tests_prove()


@each_game
def test_every_catalogue_loads(game):
    catalogue = load_game(game).catalogue
    assert {kind for kind in catalogue.shapes if not catalogue.of_kind(kind)} <= {"professions", "praxes"}


@each_game
def test_the_gm_can_correct_every_part_of_every_ready_made_sheet(game):
    script = Script(game, "Test", seed=0, cast=[])
    for id in ready_made(script.state.game.catalogue):
        script.play("GM", {"kind": "add-character", "ready_made": id})
    view = script.view(script.gm)
    own_fields = set(view.game.character.model_fields) - set(Character.model_fields)
    for character in view.all(Character):
        correctable = {value.field.name.partition(".")[0] for value in character.values(view)}
        held = {name for name in own_fields if getattr(character, name) not in ([], {}, None)}
        assert held <= correctable


@each_game
def test_a_hidden_ambusher_leaves_no_name_gap_or_count(game):
    def play(*, ambush):
        script = Script(game, "Test", seed=0)
        ann = script.join("Ann")
        if ambush:
            first = next(iter(ready_made(script.state.game.catalogue)))
            script.send(script.gm, {"id": "x", "kind": "add-character", "ready_made": first, "shown": "nothing"})
        script.play("GM", {"kind": "start-conflict"})
        return everything_told(script, ann)

    assert play(ambush=True) == play(ambush=False)


@each_game
def test_every_command_has_a_place_on_the_page(game):
    folders = (Path(str(load_game(game).folder)), Path(web.__file__).parent)
    pages = "".join(file.read_text(encoding="utf-8") for folder in folders for file in folder.rglob("*.html"))
    by_itself = {"answer", "say", *(step.command for step in load_game(game).about.end_of_night)}
    for kind, command in load_game(game).command_kinds.items():
        has_a_button = command.quick or (
            command in load_game(game).commands and not command.about and not command.on_desk
        )
        assert has_a_button or kind in by_itself or f'"{kind}"' in pages, kind
