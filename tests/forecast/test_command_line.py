import os
import signal
import subprocess
import sys
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest

from tests.support.command_line import tablewright

DUEL = "forecast --game dark --side contractor --side devotee:2 --workers 1"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("characters")
    for name, game in (("ann", "action"), ("bo", "sotc")):
        assert tablewright(f"character new {game} --random --seed 1 -o", folder / f"{name}.yaml").status == 0
    return folder


@pytest.fixture
def files(folder, monkeypatch):
    monkeypatch.chdir(folder)


def test_sides_come_from_files_and_names(files):
    report = tablewright("forecast --side ann.yaml,ann.yaml --side Boarder --runs 10 --workers 1 --json").json
    party, opposition = report["sides"]
    first, second = (each["name"] for each in party["characters"])
    assert (report["runs"], second, opposition["characters"][0]["name"]) == (10, f"{first} 2", "Boarder")
    assert party["interval"][0] <= party["win"] <= party["interval"][1]
    assert party["win"] + opposition["win"] + report["draw"] + report["both_down"] == pytest.approx(1)


def test_wounds_in_a_file_count(files):
    Path("hurt.yaml").write_text(Path("ann.yaml").read_text(encoding="utf-8") + "harm: {stunning: 25}\n", "utf-8")
    on_ann, on_hurt = (
        tablewright(f"forecast --side boarder --side {file} --attack --json").json["attacks"][0]["outcomes"]
        for file in ("ann.yaml", "hurt.yaml")
    )
    assert Fraction(on_hurt["is unconscious"]) > Fraction(on_ann.get("is unconscious", 0))


def test_the_report_has_bars_and_says_what_was_left_unused():
    text = tablewright(f"{DUEL} --runs 10 --tactics all-out --tactics cautious,hoard").out
    for words in ("The party wins", "█", "Devotee 2", "Will points spent", "(all-out)", "(hoard)", "Left unused: "):
        assert words in text


def test_a_game_without_dice_says_so():
    text = tablewright(
        "forecast --game exploits --side voss --side pike --runs 3 --workers 1 --switch scene-engine"
    ).out
    assert "about tactics, not luck" in " ".join(text.split())
    assert "As one Scene Engine scene" in text


def test_each_sample_ends_as_the_report_says():
    for outcome, run in tablewright(f"{DUEL} --runs 10 --json").json["samples"].items():
        sample = tablewright(f"{DUEL} --sample {run} --json").json
        assert sample["outcome"] == outcome
        assert sample["log"][0]["kind"] == "conflict-began"
    assert tablewright(f"{DUEL} --sample {run}").out.endswith(f"{sample['ending']}.\n")


def test_one_attack_is_given_in_fractions_that_add_up():
    attacks = tablewright(f"{DUEL} --attack --json").json["attacks"]
    assert [each["attacker"] for each in attacks] == ["Night Contractor", "Devotee"]
    assert [sum(map(Fraction, each["outcomes"].values())) for each in attacks] == [1, 1]


def test_tuning_names_the_nearest_count():
    assert "× Devotee, where the party wins" in tablewright(f"{DUEL} --tune devotee --target 50 --runs 4").out


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        ("--side ann.yaml --side bo.yaml", "Keep to one game"),
        ("--side odile --side boarder", "Keep to one game"),
        ("--side ann.yaml --side boarder --game dark", "Keep to one game"),
        ("--side ann.yaml --side stoker", "neither a file nor a ready-made character of Action! System"),
        ("--side ann.yaml --side missing.yaml", "missing.yaml"),
        ("--side ines --side ines", "--game action or exploits"),
        ("--side odile --side ,", "The opposition has nobody in it"),
        ("--side odile", "exactly two sides, not 1"),
        ("--side odile --side stoker:30", "at most 30 characters"),
        ("--side odile --side stoker --runs 100001", "from 1 to 100000"),
        ("--side odile --side stoker --runs 0", "from 1 to 100000"),
        ("--side odile --side stoker --rounds 101", "from 1 to 100,"),
        ("--side odile --side stoker --tactics cautius", "Did you mean “cautious”?"),
        ("--side odile --side stoker --tactics cautious,all-out", "cannot be both"),
        ("--side odile --side stoker --kind verbal", "physical"),
        ("--side odile --side stoker --switch gritt", "Did you mean “grit”?"),
        ("--side odile --side stoker --tune rigger", "does not name one character"),
        ("--side odile --side stoker --attack --sample 1", "ask different questions"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, saying, files):
    assert tablewright(f"forecast {options}").is_refused(saying)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a terminal and process groups.")
def test_ctrl_c_reports_what_was_played_and_leaves_no_process():
    terminal, errors = os.openpty()
    command = [sys.executable, "-m", "tablewright", *DUEL.split()[:-1], "2", "--runs", "100000"]
    # A test run in the background ignores Ctrl+C, and its children would too.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdout": subprocess.PIPE, "stderr": errors, "text": True}
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heeding, **pipes) as process:
        try:
            os.close(errors)
            assert b"of 100,000 fights: the party wins" in os.read(terminal, 200)
            os.killpg(process.pid, signal.SIGINT)
            assert "stopped early" in process.communicate(timeout=60)[0]
        finally:
            process.kill()
    os.close(terminal)
    assert process.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
