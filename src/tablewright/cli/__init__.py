"""The command line. Start-up dominates a one-off roll, so each command imports what it needs when it runs."""

import sys

from tablewright.errors import TablewrightError


def main() -> None:
    from tablewright.cli.app import app

    try:
        app(prog_name="tablewright")
    except TablewrightError as error:
        print(f"tablewright: {error}", file=sys.stderr)
        sys.exit(2)
