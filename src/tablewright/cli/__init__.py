"""The command line. Start-up dominates a one-off roll, so each command imports what it needs when it runs."""

import os
import sys

from tablewright.errors import TablewrightError


def main() -> None:
    try:
        _run(sys.argv[1:])
        sys.stdout.flush()
    except TablewrightError as error:
        from tablewright.dice.typography import printable

        # A message may name a file that someone else has named, and a terminal would obey an escape code in it.
        print("tablewright:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run(words: list[str]) -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    if words[:1] in (["roll"], ["odds"]):
        from tablewright.cli.dice_running import run_unaided

        if run_unaided(words[0], words[1:]):
            return
    from tablewright.cli.app import app

    app(prog_name="tablewright")
