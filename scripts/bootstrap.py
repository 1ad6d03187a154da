"""What `scripts/run` and `scripts/test` do, on the standard library alone. On Windows, run it with `run` or `test`."""

from __future__ import annotations

import hashlib
import os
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


def install(*, dev: bool) -> None:
    """Does nothing, and so needs no network, unless the requirements have changed since the last time."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()).hexdigest()
    stamp = VENV / ("installed-dev" if dev else "installed")
    if stamp.exists() and stamp.read_text() == wanted and works(PYTHON, "-V"):
        return
    print("Setting Tablewright up. This takes a minute, and happens once.", file=sys.stderr)
    options = ["--quiet", "--disable-pip-version-check", "--constraint", PINS]
    failed = "The packages could not be installed. The first run needs the internet; pip's message is above."
    must(*make_environment(), "install", *options, "--editable", f"{ROOT}[dev]" if dev else ROOT, otherwise=failed)
    for file in {stamp, VENV / "installed"}:
        file.write_text(wanted)


def install_chromium() -> None:
    """The system's own where there is one, or where we may install one; otherwise Playwright's."""
    if os.environ.get("TABLEWRIGHT_CHROMIUM") or shutil.which("chromium"):
        return
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if as_root and works("apt-get", "update") and works("apt-get", "install", "--yes", "chromium"):
        return
    failed = "Chromium could not be installed. Install it yourself, or set TABLEWRIGHT_CHROMIUM to its path."
    must(PYTHON, "-m", "playwright", "install", *(["--with-deps"] if as_root else []), "chromium", otherwise=failed)


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), "-m", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(job: str = "run", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tablewright needs Python 3.11 or later. If you have one, name it: PYTHON=python3.12 scripts/run")
    install(dev=job == "test")
    if job == "test":
        install_chromium()
        os.chdir(ROOT)
        hand_over("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments)
    elif arguments and not arguments[0].startswith("-"):
        hand_over("tablewright", *arguments)
    else:
        hand_over("tablewright", "serve", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
