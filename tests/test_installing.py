"""The package runs outside the checkout, installed from a wheel and from a git URL.

It is installed alone into a fresh environment, which borrows this one's dependencies, so no network is needed.
"""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tablewright.engine.game import game_ids
from tests.support.command_line import serving

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The paths below are those of Linux and macOS")


def run(*command, cwd=None):
    return subprocess.run(command, check=True, cwd=cwd, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def source(tmp_path):
    """A copy of what the build reads, so that uncommitted work is tested too."""
    shutil.copytree(ROOT / "src", tmp_path / "source" / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE.md", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path / "source")
    return tmp_path / "source"


def as_wheel(source):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", source / "dist", source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=no"]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "Test"]):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(
    "packaged", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.skipif(not shutil.which("git"), reason="No git"))]
)
def test_every_game_is_served_from_an_installed_copy(packaged, source, tmp_path):
    home = tmp_path / "installed"
    venv.create(home)
    python = home / "bin" / "python"
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(python, *PIP[1:], "install", *OFFLINE, "--ignore-installed", packaged(source))
    shutil.rmtree(source)

    assert run(python, "-c", "import tablewright; print(tablewright.__file__)", cwd=tmp_path).startswith(str(home))
    with (
        serving([home / "bin" / "tablewright"], tmp_path, "--data", "data") as (_, url, key),
        httpx.Client(base_url=url, follow_redirects=True, timeout=60) as host,
    ):
        host.get("/", params={"key": key})
        for game in game_ids():
            table = host.post("/table", data={"game": game})
            assert "Scene 1" in table.text
            assert host.get(f"{table.url}/print/cards/party").content.startswith(b"%PDF")
            assert host.get(f"/static/games/{game}/game.css").status_code == 200
        assert [host.get(path).status_code for path in ("/static/table.js", "/credits", "/odds")] == [200] * 3
