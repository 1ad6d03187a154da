"""What `scripts/run` and `scripts/test` do, on the standard library alone. On Windows, run it with `run` or `test`."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "constraints.txt"


def works(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def must(*command: object, otherwise: str) -> None:
    if subprocess.run(list(map(str, command)), stdout=sys.stderr, check=False).returncode:
        sys.exit(otherwise)


def make_environment() -> list[object]:
    """Returns the command that runs pip on it. Debian ships Python without the part that puts pip in one."""
    if not works(PYTHON, "-V"):
        must(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV, otherwise=f"Could not create {VENV}.")
    if works(PYTHON, "-m", "pip", "-V") or works(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    if works(sys.executable, "-m", "pip", "--python", PYTHON, "-V"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    sys.exit("This Python came without pip. Install it (on Debian or Ubuntu: apt install python3-venv) and try again.")


def install(extras: list[str]) -> None:
    """Does nothing, and so needs no network, unless the requirements have changed since the last time."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()).hexdigest()
    stamps = [VENV / "installed", *(VENV / f"installed-{extra}" for extra in extras)]
    if all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps) and works(PYTHON, "-V"):
        return
    print("Setting Tablewright up. This takes a minute, and happens once.", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", PINS]
    failed = "The packages could not be installed. The first run needs the internet; pip's message is above."
    project = f"{ROOT}[{','.join(extras)}]" if extras else ROOT
    must(*make_environment(), "install", *options, "--editable", project, otherwise=failed)
    for stamp in stamps:
        stamp.write_text(wanted)


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_from_debian(package: str) -> bool:
    quietly = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    return is_root() and works(*quietly, "update") and works(*quietly, "install", "--yes", package)


def install_chromium() -> None:
    """The system's own where there is one, or where we may install one; otherwise Playwright's."""
    if os.environ.get("TABLEWRIGHT_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium"):
        return
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    # The headless build opens a page in half the time.
    if install_from_debian("chromium-headless-shell") or install_from_debian("chromium"):
        return
    failed = "Chromium could not be installed. Install it yourself, or set TABLEWRIGHT_CHROMIUM to its path."
    must(PYTHON, "-m", "playwright", "install", *(["--with-deps"] if is_root() else []), "chromium", otherwise=failed)


def install_postgresql() -> None:
    """Only its programs are wanted: the tests start a server of their own, in a temporary folder."""
    if shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        return
    print("Installing PostgreSQL for the tests of servers that share a database.", file=sys.stderr)
    if not install_from_debian("postgresql"):
        print("It could not be installed. Those tests need its initdb on the PATH.", file=sys.stderr)


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), "-m", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(job: str = "run", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tablewright needs Python 3.11 or later. If you have one, name it: PYTHON=python3.12 scripts/run")
    shared = any(re.match(r"(--database=)?postgres[a-z+]*://", argument) for argument in arguments)
    install(["dev", "postgres"] if job == "test" else ["postgres"] if shared else [])
    if job == "test":
        install_chromium()
        install_postgresql()
        os.chdir(ROOT)
        hand_over("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments)
    elif arguments and not arguments[0].startswith("-"):
        hand_over("tablewright", *arguments)
    else:
        hand_over("tablewright", "serve", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
