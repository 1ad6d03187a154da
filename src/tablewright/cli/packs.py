"""`tablewright pack`: files of house content."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tablewright.cli import completion
from tablewright.cli.characters import Force, Output, deliver
from tablewright.cli.games import AsJson

app = typer.Typer(help="Check and convert packs of house content.", no_args_is_help=True, rich_markup_mode=None)

File = Annotated[Path, Argument(help="A pack in YAML or JSON, or a spreadsheet's CSV.")]
Game = Annotated[
    str | None, Option(help="The game's id, where the file does not give it.", autocompletion=completion.games)
]
Kind = Annotated[str | None, Option(help="What a spreadsheet lists, such as weapons, if its columns leave a doubt.")]


@app.command()
def check(file: File, game: Game = None, kind: Kind = None, as_json: AsJson = False) -> None:
    """List every problem of a pack, each with its line."""
    from tablewright.cli.printing import print_findings
    from tablewright.files import packs
    from tablewright.files.findings import empty_table, game_called

    view, delivery, findings = packs.check(file, empty_table(game_called(game)) if game else None, kind)
    if as_json:
        document = {} if findings else packs.document_of(view, delivery.name, delivery.entries)
        print(json.dumps({"legal": not findings, "problems": list(map(asdict, findings)), "pack": document}))
    else:
        print_findings(file, findings, f"{delivery.name} is fit to use. {delivery.contents(view)}")
    raise typer.Exit(1 if findings else 0)


@app.command("import")
def import_(file: File, game: Game = None, kind: Kind = None, output: Output = None, force: Force = False) -> None:
    """Turn a spreadsheet into a pack file, or tidy a pack."""
    from tablewright.files import packs
    from tablewright.files.findings import empty_table, game_called, require_whole

    view, delivery, findings = packs.check(file, empty_table(game_called(game)) if game else None, kind)
    require_whole(file, findings)
    deliver(packs.document_of(view, delivery.name, delivery.entries), output, force=force, as_json=False)
