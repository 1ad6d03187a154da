"""Who is asked, who may answer, and the answers that need nobody."""

import pytest

from tests.support.scenes import Scene, parts, role

BLANKS = "0 0 0 0  0 0 0 0"


@pytest.fixture
def scene():
    return Scene("sotc", role("Jet", "Ann", fate_points=3), role("Sal", "Bo", fate_points=3), role("Ape"))


def attack(scene, target="Sal", thrown=""):
    scene.do("Ann", "sotc.attack", thrown, character="Jet", target=target, skill="fists")


def exchange(scene):
    return scene.known_to("GM")[0]["exchanges"][0]["id"]


def test_only_the_one_asked_or_the_gm_may_answer(scene):
    attack(scene)
    with scene.refused("forbidden", "That question is for Sal"):
        scene.answer("Ann", "athletics", prompt="Sal")
    scene.answer("GM", "athletics", BLANKS, prompt="Sal")
    assert list(scene.asked()) == ["Jet", "Sal"]


def test_an_answer_to_a_window_that_has_since_reopened_is_stale(scene):
    attack(scene)
    scene.answer("Bo", "athletics", BLANKS)
    _, sals_prompt = scene.prompt_ids()
    scene.answer("Ann", "bonus")
    with scene.refused("stale"):
        scene.script.send("seat-2", {"id": "late", "kind": "answer", "prompt": sals_prompt, "choice": "pass"})


def test_the_gm_can_close_a_window(scene):
    attack(scene)
    scene.answer("Bo", "athletics", BLANKS)
    (entry,) = scene.do("GM", "close-window", exchange=exchange(scene))
    assert (entry.kind, scene.asked()) == ("sotc.attacked", {})


def test_calling_an_exchange_off_drops_those_that_wait_on_it_and_play_goes_on(scene):
    scene.do("GM", "start-conflict")
    attack(scene, "Ape")
    scene.answer("GM", "athletics", "+ 0 0 0  0 0 0 0")
    scene.answer("Ann", "pass")
    scene.do("GM", "cancel", exchange=exchange(scene))
    assert (scene.asked(), scene.sheet("Ape").health, scene.up()) == ({}, [], ["Sal"])


def test_a_standing_answer_is_given_until_it_is_dropped(scene):
    def roll():
        scene.do("Ann", "sotc.roll", "0 0 0 0", character="Jet", skill="guns")
        return list(scene.asked())

    roll()
    scene.answer("Ann", "pass", remember=True)
    assert roll() == []
    scene.do("Ann", "ask-again", character="Jet")
    assert roll() == ["Jet"]


def test_an_automatic_character_answers_for_itself():
    scene = Scene("sotc", role("Jet", "Ann"), role("Ape", automatic=True, skills={"weapons": 1}))
    attack(scene, "Ape", "+ + + 0  0 0 0 0")
    assert scene.sheet("Ape").health == [2]


def test_real_dice_are_asked_for_checked_and_marked_as_typed_in(scene):
    scene.do("Ann", "set-preferences", own_dice=True)
    scene.do("Ann", "sotc.roll", character="Jet", skill="guns")
    for typed, code in (("1 2 0 0", "bad-face"), ("+ +", "too-few-faces"), ("0 0 0 0 0", "too-many-faces")):
        with scene.refused(code):
            scene.answer("Ann", "faces", faces=typed)
    scene.answer("Ann", "faces", faces="−1, 0, +1, +1")
    (entry,) = scene.answer("Ann", "pass")
    assert (parts(entry.sums[0])["4dF"], entry.sums[0].by_hand) == (1, True)


def test_one_side_may_roll_by_hand_while_the_table_rolls_for_the_other(scene):
    scene.do("Bo", "set-preferences", own_dice=True)
    attack(scene)
    scene.answer("Bo", "athletics", "+ + 0 0")
    assert scene.known_to("Bo")[0]["exchanges"][0]["sums"] == []
    scene.answer("Bo", "faces", faces=[1, 1, 1, 0])
    (entry,) = scene.do("GM", "close-window", exchange=exchange(scene))
    assert [(total.value, total.by_hand) for total in entry.sums] == [(2, False), (3, True)]
