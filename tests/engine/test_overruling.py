"""Undo, and the GM's corrections."""

import pytest

from tests.support.scenes import Scene, parts, role


@pytest.fixture
def scene():
    return Scene("sotc", role("Jet", "Ann", fate_points=3, aspects=["Ace"]), role("Ape", shown="name"))


def test_undo_steps_back_through_an_exchange_and_gives_back_what_was_spent(scene):
    states = [dict(scene.script.state.stored)]
    scene.do("Ann", "sotc.roll", "0 0 0 0", character="Jet", skill="guns")
    states.append(dict(scene.script.state.stored))
    scene.answer("Ann", "invoke", aspect="Ace")
    states.append(dict(scene.script.state.stored))
    scene.answer("Ann", "pass")

    for earlier in reversed(states):
        scene.do("GM", "undo")
        assert scene.script.state.stored == earlier


def test_undo_strikes_entries_out_and_passes_over_chat(scene):
    (added,) = scene.do("GM", "sotc.add-aspect", name="Smoke")
    scene.do("Ann", "say", text="Wait")
    (undone,) = scene.do("GM", "undo")
    assert undone.strikes == [added.id]
    assert scene.log("Ann")[-3:] == [added.text, "Wait", f"GM undoes: {added.text}"]


def test_undo_never_rewinds_the_dice(scene):
    def roll():
        return scene.script.play("GM", {"kind": "sotc.roll", "character": "Ape", "skill": "guns"}).dice

    throws = set()
    for _ in range(5):
        throws.add(tuple(roll()))
        scene.do("GM", "undo")
    assert len(throws) > 1


def test_undo_is_refused_if_something_has_happened_since_it_was_offered(scene):
    scene.do("GM", "sotc.add-aspect", name="Smoke")
    offered = scene.script.state.position
    scene.do("GM", "sotc.add-aspect", name="Fire")
    with scene.refused("stale"):
        scene.do("GM", "undo", position=offered)


def test_undo_brings_back_a_removed_character_whole(scene):
    before = dict(scene.script.state.stored)
    scene.do("GM", "remove-character", character="Jet")
    scene.do("GM", "undo")
    assert scene.script.state.stored == before


def test_a_correction_is_logged_with_both_values_and_the_reason(scene):
    scene.do("GM", "correct", entity="Jet", value="fate_points", to=0, reason="Spent last week.")
    assert scene.sheet("Jet").fate_points == 0
    assert scene.log("Ann")[-1] == "GM corrects Jet: Fate points, from 3 to 0. Spent last week."


def test_a_corrected_total_still_adds_up(scene):
    scene.do("Ann", "sotc.roll", "+ 0 0 0", character="Jet", skill="guns")
    scene.do("GM", "correct", entity="Jet rolls Guns against Mediocre (+0)", value="Effort of Jet", to=4)
    (entry,) = scene.answer("Ann", "pass")
    assert parts(entry.sums[0]) == {"4dF": 1, "Guns": 0, "Correction": 3}


def test_only_the_gm_corrects_and_only_to_a_value_that_the_sheet_can_hold(scene):
    with scene.refused("forbidden"):
        scene.do("Ann", "correct", entity="Jet", value="fate_points", to=9)
    with scene.refused("illegal-value", "from 0 to 99"):
        scene.do("GM", "correct", entity="Jet", value="fate_points", to=-1)
    with scene.refused("illegal-value"):
        scene.do("GM", "correct", entity="Jet", value="seat", to="gm")
