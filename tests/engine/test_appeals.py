"""What the rules forbid is refused with the rule and the numbers, and the GM can allow it anyway."""

import pytest

from tests.support.scenes import Scene, role

PUNCH = {"character": "Jet", "target": "Ape", "skill": "fists"}
TOO_FAR = "Range: Ape is 1 zone away, and this reaches 0."


@pytest.fixture
def scene():
    scene = Scene("sotc", role("Jet", "Ann"), role("Sal", "Bo"), role("Ape"))
    scene.do("GM", "sotc.add-zone", name="Deck")
    scene.do("GM", "sotc.add-zone", name="Hold")
    scene.do("GM", "sotc.place", zone="Hold", characters=["Ape"])
    return scene


@pytest.mark.parametrize("seat", ["Ann", "GM"])
def test_a_breach_is_shown_beforehand_and_refused(scene, seat):
    assert scene.preview(seat, "sotc.attack", **PUNCH).objections == [TOO_FAR]
    with scene.refused("against-the-rules", TOO_FAR):
        scene.do(seat, "sotc.attack", **PUNCH)


def test_the_gm_goes_ahead_anyway(scene):
    scene.do("GM", "sotc.attack", anyway=True, **PUNCH)
    assert (scene.log()[-1], list(scene.asked())) == (f"Allowed anyway. {TOO_FAR}", ["Ape"])


def test_a_player_needs_the_gms_leave_and_nobody_else_hears_of_it(scene):
    before = scene.known_to("Bo")
    scene.do("Ann", "sotc.attack", anyway=True, **PUNCH)
    assert scene.known_to("GM")[0]["exchanges"][0]["lines"] == ["Jet: Attack Ape with Fists +0", TOO_FAR]
    assert scene.known_to("Bo") == before
    with scene.refused("forbidden"):
        scene.answer("Ann", "allow", prompt="the GM")

    scene.answer("GM", "allow")
    assert list(scene.asked()) == ["Ape"]


def test_leave_can_be_declined(scene):
    scene.do("Ann", "sotc.attack", anyway=True, **PUNCH)
    scene.answer("GM", "decline")
    assert (scene.log("Ann")[-1], scene.asked()) == (f"Not allowed. {TOO_FAR}", {})


def test_leave_cannot_be_given_for_what_has_since_become_impossible(scene):
    scene.do("Ann", "sotc.attack", anyway=True, **PUNCH)
    scene.do("GM", "remove-character", character="Ape")
    assert scene.asked() == {"the GM": ["decline"]}


def test_anyway_opens_nothing_that_is_closed_to_the_seat(scene):
    with scene.refused("forbidden"):
        scene.do("Bo", "sotc.attack", anyway=True, **PUNCH)
