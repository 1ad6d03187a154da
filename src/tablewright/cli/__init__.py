"""The command line. Start-up dominates a one-off roll, so each command imports what it needs when it runs."""

import os
import sys

from tablewright.errors import TablewrightError


def main() -> None:
    try:
        _run(sys.argv[1:])
        sys.stdout.flush()
    except TablewrightError as error:
        print(f"tablewright: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run(words: list[str]) -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    plain = [word for word in words if word != "--json"]
    if words[:1] == ["roll"] and len(plain) > 1 and not any(word.startswith("-") for word in plain):
        # With no options to parse, a roll need not wait for Typer, which takes longer to load than all the rest.
        from tablewright.cli.dice_printing import print_roll
        from tablewright.dice import roll

        print_roll(roll(" ".join(plain[1:])), as_json="--json" in words)
    else:
        from tablewright.cli.app import app

        app(prog_name="tablewright")
