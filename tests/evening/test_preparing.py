"""Scenes, notes and opponents, made ready in secret."""

import pytest

from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.preparation import Handout, PreparedScene
from tests.support.scenes import Scene, role

each_game = pytest.mark.parametrize("game", game_ids())


def table(game="sotc"):
    scene = Scene(game)
    scene.script.join("Ann")
    return scene


def prepare(scene, name, *parts):
    scene.do("GM", "prepare-scene", name=name, text=f"You reach {name}.", notes="The butler did it.")
    id = scene.view().all(PreparedScene)[-1].id
    for part in parts:
        scene.do("GM", "cast-scene", scene=id, **part)
    return id


def in_sight(scene):
    return [figure.name for figure in scene.view("Ann").figures()]


@each_game
def test_preparing_tells_a_player_nothing(game):
    scene = table(game)
    before = scene.known_to("Ann")
    prepare(scene, "The vault", {"who": next(iter(load_game(game).catalogue[Opponent])), "count": 3})
    scene.do("GM", "write-handout", name="A letter", text="Flee.")
    assert scene.known_to("Ann") == before


def test_opening_a_scene_tells_its_words_and_brings_on_its_cast_but_not_its_notes():
    scene = table()
    vault = prepare(scene, "The vault", {"who": "rigger", "count": 2}, {"who": "baroness", "shown": "nothing"})
    scene.do("GM", "open-scene", scene=vault)
    assert {"Scene 2: The vault", "You reach The vault."} <= set(scene.log("Ann"))
    assert in_sight(scene) == ["Hired Rigger", "Hired Rigger 2"]
    assert scene.sheet("Baroness Quill").hidden
    assert "butler" not in repr(scene.known_to("Ann"))
    assert "Baroness" not in repr(scene.known_to("Ann"))
    scene.do("GM", "undo")
    assert scene.view().figures() == []


def test_a_villain_comes_back_as_she_was_and_the_rest_go_out_of_sight():
    scene = table()
    first = prepare(scene, "The vault", {"who": "rigger"}, {"who": "baroness"})
    second = prepare(scene, "The roof", {"who": "stoker"})
    third = prepare(scene, "The air", {"who": "baroness"})
    scene.do("GM", "open-scene", scene=first)
    baroness = scene.sheet("Baroness Quill").id
    scene.do("GM", "correct", entity=baroness, value="fate_points", to=9)
    scene.do("GM", "open-scene", scene=second)
    assert in_sight(scene) == ["Stoker Grell"]
    scene.do("GM", "open-scene", scene=third)
    assert [figure.id for figure in scene.view("Ann").figures()] == [baroness]
    assert scene.sheet("Baroness Quill").fate_points == 9


def test_a_scene_waits_for_the_fight_to_end_and_a_count_of_none_takes_a_part_out():
    scene = Scene("sotc", role("Kit", "Ann"), role("Thug"))
    vault = prepare(scene, "The vault", {"who": "rigger", "count": 2}, {"who": "rigger", "count": 0})
    assert scene.view().need(PreparedScene, vault).cast == []
    scene.do("GM", "start-conflict")
    with scene.refused("busy", "End the conflict first"):
        scene.do("GM", "open-scene", scene=vault)


def test_a_note_is_shown_edited_and_taken_back():
    scene = table()
    scene.do("GM", "write-handout", name="A letter", text="Flee.")
    (letter,) = scene.view().all(Handout)
    scene.do("GM", "show-handout", handout=letter.id)
    scene.do("GM", "rewrite-handout", handout=letter.id, text="Stay.")
    assert [(each.name, each.text) for each in scene.view("Ann").all(Handout)] == [("A letter", "Stay.")]
    with scene.refused("forbidden"):
        scene.do("Ann", "discard-handout", handout=letter.id)
    scene.do("GM", "hide-handout", handout=letter.id)
    assert scene.view("Ann").all(Handout) == []


def test_a_note_for_the_gms_eyes_cannot_be_shown_until_that_is_unticked():
    scene = table()
    scene.do("GM", "write-handout", name="The plot", private=True)
    (plot,) = scene.view().all(Handout)
    scene.do("GM", "rewrite-handout", handout=plot.id, text="The butler.")
    with scene.refused("not-offered"):
        scene.do("GM", "show-handout", handout=plot.id)
    scene.do("GM", "rewrite-handout", handout=plot.id, private=False)
    scene.do("GM", "show-handout", handout=plot.id)
    assert [each.text for each in scene.view("Ann").all(Handout)] == ["The butler."]


@each_game
def test_each_game_ships_an_adventure_with_four_characters_and_a_dozen_opponents(game):
    game = load_game(game)
    assert len(game.catalogue[ReadyMade]) == 4
    assert len(game.catalogue[Opponent]) >= 12
    assert len(game.adventure.scenes) >= 3
    assert game.adventure.handouts[0].private


def test_ten_opponents_come_with_one_command_and_the_fallen_go_with_one():
    scene = table()
    scene.do("GM", "add-character", ready_made="rigger", count=10, name="Goon")
    assert in_sight(scene) == ["Goon", *(f"Goon {n}" for n in range(2, 11))]
    for name in ("Goon", "Goon 10"):
        scene.do("GM", "correct", entity=scene.sheet(name).id, value="taken_out", to=True)
    scene.do("GM", "clear-opponents")
    assert in_sight(scene) == [f"Goon {n}" for n in range(2, 10)]
