"""The commands that need a game but no server: `resolve`, `catalogue` and `play`."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tablewright.cli import completion

AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]


def resolve(
    words: Annotated[list[str] | None, Argument(metavar="GAME OPTIONS", autocompletion=completion.rolls)] = None,
) -> None:
    """Make one of a game's rolls, or give its exact odds."""
    from tablewright.cli.resolving import run

    run(words or [])


def catalogue(
    game: Annotated[str, Argument(help="The game's id, such as sotc.", autocompletion=completion.games)],
    kind: Annotated[
        str | None,
        Argument(help="Such as rules or skills. Leave it out to list the kinds.", autocompletion=completion.kinds),
    ] = None,
    search: Annotated[str, Option(help="Show only entries that hold these words.")] = "",
    as_json: AsJson = False,
) -> None:
    """List a game's skills, weapons, rules and other data."""
    from tablewright.engine.game import load_game

    data = load_game(game.lower()).catalogue
    rows: list[dict[str, Any]]
    if kind:
        rows = [entry.model_dump(mode="json") for entry in data.search(kind.lower(), search)]
    elif search:
        found = [(each, entry) for each in data.shapes for entry in data.search(each, search)]
        rows = [{"kind": each, **entry.model_dump(mode="json")} for each, entry in found]
    else:
        counts = {each: len(data.of_kind(each)) for each in sorted(data.shapes)}
        rows = [{"id": each, "name": each.capitalize(), "entries": count} for each, count in counts.items()]
    if as_json:
        print(json.dumps(rows))
        return
    from tablewright.cli.printing import print_entries

    print_entries(rows)


def play(file: Annotated[Path, Argument(help="A scenario, in YAML or JSON.")], as_json: AsJson = False) -> None:
    """Run a scenario through the real rules, and print the GM's log."""
    from tablewright.cli.printing import print_log
    from tablewright.files.scenarios import play_file
    from tablewright.table.reports import view_report

    script = play_file(file)
    log = script.log(script.gm)
    if as_json:
        print(json.dumps({"log": log, "state": view_report(script.view(script.gm))}))
    else:
        print_log(log)
