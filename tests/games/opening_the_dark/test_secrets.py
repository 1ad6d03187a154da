"""What a player cannot learn."""

import pytest

from tests.support.scenes import Scene, role


def against(**thug):
    jo = role("Jo", "Ann", attributes={"dexterity": 2}, weapons=["pistol-9mm"], skills={"firearms": 1})
    return Scene("dark", jo, role("Thug", shown="name", **thug))


def test_a_closed_defender_shows_no_pool_toughness_or_wounds():
    def play(faces, **thug):
        scene = against(**thug)
        odds = scene.preview("Ann", "dark.attack", character="Jo", target="Thug").describe()
        scene.do("Ann", "dark.attack", character="Jo", target="Thug")
        waiting = scene.known_to("Ann")
        scene.answer("GM", "defend", faces)
        return odds, waiting, scene.known_to("Ann")

    frail = play("7 7 2  7  7 7 2 2")
    tough = play("7 7 2  7 1 1  10", skills={"dodge": 4}, armor="undercover-vest", stun=2, will_points=1)
    assert frail == tough


def test_a_closed_attacker_shows_no_pool_will_or_strength():
    def play(faces, will, **thug):
        scene = against(will_points=1, **thug)
        scene.do("GM", "dark.attack", character="Thug", target="Jo", will=will)
        waiting = scene.known_to("Ann")
        scene.answer("Ann", "defend", faces)
        return waiting, scene.known_to("Ann")

    assert play("7  2 2  7", "none") == play("2 2 2  2 2  7 2 2", "success", attributes={"strength": 3, "dexterity": 3})


def test_a_player_with_real_dice_is_not_asked_to_throw_a_closed_sheets_damage():
    scene = against()
    scene.do("Ann", "set-preferences", own_dice=True)
    scene.do("Ann", "dark.attack", character="Jo", target="Thug")
    scene.answer("GM", "no-defence")
    scene.answer("Ann", "faces", "7 2 2 2", faces="7 2 2")
    assert scene.log("Ann")[-1] == "Thug takes 1 Health."
    assert scene.log("GM")[-1] == "The dice behind that roll."


@pytest.mark.parametrize("kind", [{"kind": "dark.roll", "skill": "dodge"}, {"kind": "dark.resist"}])
def test_a_gm_only_roll_leaves_no_trace(kind):
    scene = against()
    before = scene.known_to("Ann")
    scene.script.play("GM", {**kind, "character": "Thug", "audience": "gm"}, [1])
    assert scene.log("GM")[-1].endswith("a critical failure.")
    assert scene.known_to("Ann") == before
