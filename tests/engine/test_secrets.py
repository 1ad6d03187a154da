"""Two tables that differ only in a secret look the same to an outsider."""

import pytest

from tablewright.engine.prompts import exchanges
from tablewright.errors import TablewrightError
from tests.support.scenes import Scene, role


def table():
    return Scene("sotc", role("Jet", "Ann"), role("Sal", "Bo", fate_points=1), role("Ape", shown="name"))


def secretly(scene, seat, kind, **keys):
    return scene.script.play(seat, {"id": f"secret {kind}", "kind": kind, **keys})


SECRETS = {
    "a whisper": lambda scene: secretly(scene, "Bo", "say", text="I steal it", audience="gm"),
    "the GM's note": lambda scene: secretly(scene, "GM", "say", text="A trap", audience="gm"),
    "a free roll": lambda scene: secretly(scene, "Bo", "roll", expression="4dF", audience="gm"),
    "an open roll": lambda scene: secretly(scene, "Bo", "sotc.roll", character="Sal", skill="guns", audience="gm"),
    "a closed sheet's value": lambda scene: secretly(scene, "GM", "correct", entity="Ape", value="Guns", to=5),
    "a closed sheet's aspect": lambda scene: secretly(scene, "GM", "sotc.add-aspect", name="Shy", owner="Ape"),
    "a hidden character": lambda scene: secretly(scene, "GM", "add-character", ready_made="stoker", shown="nothing"),
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("undone", [False, True])
def test_a_secret_leaves_no_trace(secret, undone):
    plain, secretive = table(), table()
    record = SECRETS[secret](secretive)
    if undone and record.undoable:
        secretly(secretive, "GM", "undo")
    for scene in (plain, secretive):
        scene.do("Ann", "say", text="Anything?")

    assert secretive.known_to("GM") != plain.known_to("GM")
    assert secretive.known_to("Ann") == plain.known_to("Ann")


def test_a_whisper_reaches_its_sender_and_the_gm():
    scene = table()
    SECRETS["a whisper"](scene)
    assert scene.log("Bo")[-1] == scene.log("GM")[-1] == "I steal it"


def test_a_blind_roll_never_reaches_the_one_who_rolled_it():
    high, low = table(), table()
    high.do("Ann", "roll", "+ + + +", expression="4dF", audience="blind")
    low.do("Ann", "roll", "- - - -", expression="4dF", audience="blind")
    assert high.known_to("Ann") == low.known_to("Ann")
    assert high.known_to("GM") != low.known_to("GM")


def test_a_hidden_character_is_refused_in_the_same_words_as_one_who_is_not_there():
    scene = table()
    hidden = SECRETS["a hidden character"](scene).changes[0].id

    def refusal(command, key, id):
        with pytest.raises(TablewrightError) as caught:
            scene.script.send("seat-1", {"id": "probe", **command, key: id})
        return caught.value.code, caught.value.message.replace(id, "")

    attack = {"kind": "sotc.attack", "character": scene.sheet("Jet").id, "skill": "guns"}
    for command, key in (({"kind": "take-character"}, "character"), (attack, "target")):
        assert refusal(command, key, hidden) == refusal(command, key, "0" * len(hidden))


def test_a_revealed_character_joins_the_next_round():
    scene = table()
    scene.do("GM", "start-conflict", combatants=["Jet"])
    SECRETS["a hidden character"](scene)
    scene.do("GM", "reveal-character", character="Stoker Grell")
    scene.do("Ann", "end-turn", character="Jet")
    assert scene.up() == ["Stoker Grell"]


def test_the_gm_is_still_asked_when_a_player_takes_a_character_in_a_secret_exchange():
    scene = Scene("sotc", role("Jet", "Ann"), role("Kit", side="party", automatic=False, fate_points=1))
    scene.do("GM", "sotc.roll", "0000", character="Kit", skill="guns", difficulty=1, audience="gm")
    scene.do("Ann", "take-character", character="Kit")
    assert exchanges(scene.view("Ann")) == []
    assert [prompt.mine for exchange in exchanges(scene.view()) for prompt in exchange.prompts] == [True]
