"""Scenario files, as people write and save them."""

import json
from pathlib import Path

import pytest

from tests.support.command_line import tablewright

EXAMPLES = Path(__file__).parents[2] / "examples"
DUEL = (EXAMPLES / "gantry-duel.yaml").read_text(encoding="utf-8")


@pytest.fixture
def play(tmp_path):
    def play(text, encoding="utf-8"):
        (tmp_path / "scene.yaml").write_bytes(text.encode(encoding))
        return tablewright("play --json", tmp_path / "scene.yaml")

    return play


def test_a_scenario_gives_the_log_and_the_final_state(play):
    # Guns +4, one minus and a tag make 5; Athletics +1 and one plus make 2. Box 3 is taken, so the hit rolls up.
    result = play(DUEL).json
    assert result["log"][-1]["text"] == "Señor Müller marks Health box 4, rolling up from box 3."
    assert [character["sheet"]["health"] for character in result["state"]["characters"]] == [[], [3, 4]]


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.name)
def test_every_example_plays(example):
    outcome = tablewright("play", example)
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.startswith("== Scene 1 ==")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_what_windows_editors_save(play, encoding):
    assert play(DUEL.replace("\n", "\r\n"), encoding).json == play(DUEL).json


@pytest.mark.parametrize(
    "pasted",
    [
        f"```yaml\n{DUEL}```\n",
        DUEL.replace("game: ", "game:\xa0").replace("  - ", "\xa0\xa0- "),
        DUEL.replace("kind: answer", "kind: ANSWER"),
        DUEL.replace("target: Señor", "target: Sen\u0303or"),
        DUEL.replace("format: 1", "format:"),
    ],
    ids=["fenced", "no-break spaces", "capitals", "decomposed accents", "empty key"],
)
def test_it_reads_what_pasting_and_typing_do(play, pasted):
    assert play(pasted).json == play(DUEL).json


def test_json_may_escape_an_emoji(play):
    scenario = {"game": "sotc", "characters": [{"sheet": {"name": "Ace 🎲"}}]}
    assert play(json.dumps(scenario)).json["state"]["characters"][0]["name"] == "Ace 🎲"


@pytest.mark.parametrize("name", ["No", "007", "2026-01-01", "1:30"])
def test_a_name_that_looks_like_something_else_stays_a_name(play, name):
    assert play(DUEL.replace("Señor Müller", name)).json["state"]["characters"][1]["name"] == name


@pytest.mark.parametrize(
    ("right", "wrong", "saying"),
    [
        ("format: 1", "format: 2", "Upgrade Tablewright"),
        ("commands:", "comands:", "Did you mean “commands”?"),
        ("game: sotc", "game: sotc\ngame: dark", "line 4: the key “game” is given twice"),
        ("  flat-bonus", "\tflat-bonus", "line 6: tabs cannot indent"),
        ("name: A duel", "name: !!python/name:id A duel", "tags (!name) are not supported"),
        ("guns: 2", "gunz: 2", "Did you mean “guns”?"),
        ("ready_made: Odile Marchetti", "ready_made: Odile Marcheti", "Did you mean “Odile Marchetti”?"),
        ("+ 0 0 0", "+ 0 0", "command 3: This roll needs 1 more dF"),
        ("    refused: not-your-turn\n", "", "command 7: It is not Odile Marchetti's turn"),
        ("choice: stress", "choice: stress, refused: stale", "command 6: It was accepted"),
    ],
)
def test_a_mistake_is_named_with_its_place(play, right, wrong, saying):
    assert right in DUEL
    assert play(DUEL.replace(right, wrong)).is_refused(saying)


def test_a_missing_or_empty_file_is_explained(play):
    assert tablewright("play nowhere.yaml").is_refused("nowhere.yaml: No such file")
    assert play("").is_refused("should be a set of keys and values")
