"""An illegal, stale or malformed command gets a code and a sentence, and changes nothing."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright import Table, TablewrightError
from tablewright.engine.game import game_ids
from tests.support.scenes import Scene, role


@pytest.fixture
def scene():
    return Scene("sotc", role("Jet", "Ann", fate_points=2, aspects=["Ace"]), role("Sal", "Bo"), role("Ape"))


def send(scene, seat, **body):
    return scene.script.send(scene.script.seat_called(seat), {"id": "raw", **body})


@pytest.mark.parametrize(
    ("body", "code", "saying"),
    [
        ({}, "malformed", "needs a “kind”"),
        ({"kind": "say", "text": "Hi", "id": 7}, "malformed", "needs an “id”"),
        ({"kind": "sya", "text": "Hi"}, "unknown-command", "no command “sya”"),
        ({"kind": "say"}, "malformed", "“text” is missing"),
        ({"kind": "say", "txt": "Hi"}, "malformed", "Did you mean “text”"),
        ({"kind": "say", "text": 5}, "malformed", "should be a valid string"),
        ({"kind": "say", "text": "  "}, "illegal-value", "cannot be left empty"),
        ({"kind": "say", "text": "a" * 4001}, "illegal-value", "at most 4,000 characters fit, and this has 4,001"),
        ({"kind": "say", "text": "\x1b[2J"}, "illegal-value", "control characters"),
        ({"kind": "say", "text": "Hi", "audience": "Bo"}, "malformed", "'all' or 'gm'"),
        ({"kind": "undo"}, "forbidden", "Only the GM"),
        ({"kind": "sotc.roll", "character": "nobody", "skill": "guns"}, "not-found", "no such character"),
        ({"kind": "answer", "prompt": "gone", "choice": "pass"}, "stale", "no longer open"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(scene, body, code, saying):
    with scene.refused(code, saying):
        send(scene, "Ann", **body)


def test_a_player_acts_only_for_their_own_character(scene):
    with scene.refused("forbidden", "Sal is not your character"):
        scene.do("Ann", "sotc.roll", character="Sal", skill="guns")


def test_a_player_acts_only_in_turn_and_the_gm_at_any_time(scene):
    scene.do("GM", "start-conflict")
    with scene.refused("not-your-turn", "Waiting for Jet"):
        scene.do("Bo", "sotc.attack", character="Sal", target="Ape", skill="guns")
    scene.do("GM", "sotc.attack", character="Sal", target="Ape", skill="guns")
    assert list(scene.asked()) == ["Ape"]


def test_a_character_is_in_one_exchange_at_a_time(scene):
    scene.do("Ann", "sotc.attack", character="Jet", target="Ape", skill="guns")
    with scene.refused("busy"):
        scene.do("Ann", "sotc.roll", character="Jet", skill="guns")


def test_a_rule_that_fails_halfway_spends_nothing(scene):
    scene.do("Ann", "sotc.roll", "0 0 0 0", character="Jet", skill="guns")
    with scene.refused("too-few-faces"):
        scene.answer("Ann", "invoke", "+", aspect="Ace", benefit="reroll")
    assert scene.sheet("Jet").fate_points == 2


def test_a_repeated_id_gets_the_first_answer_and_rolls_nothing():
    table = Table("sotc", seed=1)
    first, again, new = (table.send(table.gm, {"id": id, "kind": "roll", "expression": "1d1000"}) for id in "aab")
    assert again == first
    assert [entry for entry in table.log(table.gm) if entry["roll"]] == first["entries"] + new["entries"]


def test_two_players_cannot_take_one_character():
    table = Table("sotc")
    ann, bo = table.add_seat("Ann"), table.add_seat("Bo")
    take = next(offer["command"] for offer in table.offers(bo) if offer["command"]["kind"] == "take-character")
    table.send(ann, take)
    with pytest.raises(TablewrightError, match="Ann is already playing"):
        table.send(bo, take)


@pytest.mark.parametrize("name", ["Dr. Müller", "Run!", "../{name}", "a.b.c", "<i>"])
def test_names_are_never_keys(scene, name):
    scene.do("GM", "sotc.add-aspect", name=name, owner="Jet")
    scene.do("GM", "correct", entity=name, value="name", to=f"{name} II")
    scene.do("GM", "sotc.remove-aspect", aspect=f"{name} II")
    assert scene.log("Ann")[-1] == f"“{name} II” is gone."


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def in_conflict(game):
    table = Table(game, seed=0)
    table.send(table.gm, {"kind": "start-conflict"})
    return table


@cache
def opening_offers(game):
    table = in_conflict(game)
    return [
        {**offer["command"], **{field["name"]: field["default"] for field in offer["fields"]}}
        for offer in table.offers(table.gm)
    ]


@pytest.mark.parametrize("game", game_ids())
@settings(max_examples=250, derandomize=True, deadline=None)
@given(data=st.data())
def test_any_value_in_any_blank_is_accepted_or_refused_in_our_words(game, data):
    table, command = in_conflict(game), dict(data.draw(st.sampled_from(opening_offers(game))))
    command[data.draw(st.sampled_from([*command, "to", "stray"]))] = data.draw(JSON)
    before = table.view(table.gm), table.log(table.gm)
    try:
        table.send(table.gm, command)
    except TablewrightError:
        assert (table.view(table.gm), table.log(table.gm)) == before
