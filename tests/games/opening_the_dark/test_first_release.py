"""Scenarios that were written for 0.1.0, with every die given, still run."""

from tests.support.scenes import Scene, role


def test_like_opponents_each_roll_their_own_initiative():
    scene = Scene("dark", role("Jo", "Ann"), role("Thug", automatic=True), role("Twin", automatic=True))
    scene.do("GM", "start-conflict", "3 5 9")
    assert scene.up() == ["Twin"]


def test_an_opponent_does_not_dodge_on_the_strength_of_throwing_its_knife():
    skills = {"athletics": 5, "dodge": 2}
    thug = role("Thug", automatic=True, attributes={"dexterity": 2}, skills=skills, weapons=["knife"])
    scene = Scene("dark", role("Jo", "Ann"), thug)
    scene.do("GM", "start-conflict", "10 1")
    assert "undefended" in scene.do("Ann", "dark.attack", "2", character="Jo", target="Thug")[0].text


def test_the_gms_own_secret_dice_are_asked_for_under_the_characters_name():
    scene = Scene("dark", role("Jo", "Ann"), role("Thug"))
    scene.do("GM", "set-preferences", own_dice=True)
    scene.do("GM", "dark.roll", character="Thug", skill="dodge", audience="gm")
    assert "a success" in scene.answer("GM", "faces", prompt="Thug", faces="7")[0].text
