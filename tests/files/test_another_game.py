"""A separate package adds a rule set through the entry point, as docs/new-game.md says."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tablewright import kit
from tests.support.api import new_campaign
from tests.support.command_line import serving

ROOT = Path(__file__).parent.parent.parent
EXAMPLE = ROOT / "examples" / "snowball"
FIGHT = """
game: snowball
characters: [{ready_made: Mina, player: Ann}, {ready_made: Big Tom}]
commands:
  - {kind: add-pack, pack: {missiles: [{name: an icicle, bonus: +2}]}}
  - {kind: start-conflict}
  - {seat: Ann, kind: snowball.throw, character: Mina, missile: a snowball, dice: 3}
  - {seat: Ann, kind: snowball.throw, character: Mina, refused: not-your-turn}
  - {kind: snowball.throw, character: Big Tom, missile: a handful of slush, dice: 4}
  - {seat: Ann, kind: snowball.throw, character: Mina, missile: an icicle, dice: 1}
"""


@pytest.fixture(scope="module")
def with_snowball(tmp_path_factory):
    """The search path of a Python that has the example installed."""
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", folder, EXAMPLE], check=True)
    return os.pathsep.join([str(folder), *filter(None, [os.environ.get("PYTHONPATH")])])


def test_it_plays_a_scenario_with_a_pack(with_snowball, tmp_path):
    (tmp_path / "fight.yaml").write_text(FIGHT)
    command = [sys.executable, "-m", "tablewright", "play", tmp_path / "fight.yaml", "--json"]
    played = json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": with_snowball}))

    throws = [entry["text"] for entry in played["log"] if entry["rule"] == "SB-1"]
    assert throws == ["Mina hits Big Tom.", "Big Tom misses Mina.", "Mina hits Big Tom."]
    assert [each["sheet"]["hits_left"] for each in played["state"]["characters"]] == [2, 1]


def test_it_has_a_page_and_the_api(with_snowball, tmp_path):
    with (
        serving([sys.executable, "-m", "tablewright"], tmp_path, "--data", "data", PYTHONPATH=with_snowball) as found,
        httpx.Client(base_url=found[1], follow_redirects=True, params={"key": found[2]}) as host,
    ):
        assert "Start Snowball" in host.get("/").text
        assert "Soaked after 3 more hits" in host.post("/table", data={"game": "snowball"}).text
        gm = new_campaign(*found[1:], game="snowball")
        # Mina's arm is 2, so four faces of the six reach 5.
        assert gm.post("preview", gm.offer("snowball.throw")).json()["chances"][0]["exact"] == "2/3"


def test_the_example_needs_only_the_kit_and_the_docs_list_all_of_it():
    source = ast.parse((EXAMPLE / "snowball" / "__init__.py").read_text())
    modules = {node.module for node in ast.walk(source) if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("tablewright")} == {"tablewright"}
    assert set(kit.__all__) <= set(re.findall(r"`(\w+)", (ROOT / "docs" / "new-game.md").read_text()))
