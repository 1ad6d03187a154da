"""What a player cannot learn."""

import pytest

from tests.games.opening_the_dark.tables import Table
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


@pytest.mark.rule("OD-47")
def test_an_open_retry_does_not_show_how_a_secret_try_went():
    def play(faces):
        table = Table({"attributes": {"senses": 2}})
        table.jo("task", faces, task="spot", audience="secret", retry="rising")
        table.jo("task", task="spot", audience="all", retry="rising")
        return table.known_to("Ann")

    assert play([7]) == play([2])


@pytest.mark.rule("OD-47")
def test_a_secret_roll_does_not_move_a_public_total_unasked():
    table = Table(on=["extended-tasks"])
    table.gm("begin-project", name="Digging")
    with table.breaks("give this roll away"):
        table.thug("roll", skill="dodge", project="Digging", audience="gm")


def test_a_closed_casters_difficulty_is_not_itemised():
    table = Table(None, {"shown": "name", "arts": {"faith": 2}, "praxes": {"faith/wrath": 2}})
    table.thug("cast", price="stun")
    (cast,) = [entry for entry in table.script.log(table.script.seat_called("Ann")) if entry["kind"] == "dark.cast"]
    assert cast["sums"][0]["parts"] == []
