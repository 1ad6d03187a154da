"""`tablewright character`: files that hold one character each."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from tablewright.cli import completion
from tablewright.cli.games import AsJson
from tablewright.errors import TablewrightError

app = typer.Typer(help="Make, check, print and convert character files.", no_args_is_help=True, rich_markup_mode=None)

Game = Annotated[str, Argument(help="The game's id, such as sotc.", autocompletion=completion.games)]
File = Annotated[Path, Argument(help="A character file, in YAML or JSON.")]
Output = Annotated[Path | None, Option("--output", "-o", help="The file to write, in place of standard output.")]
Packs = Annotated[list[Path] | None, Option("--pack", help="A pack whose entries it may use. Give it again for more.")]
Force = Annotated[bool, Option("--force", help="Replace the output file if it exists.")]


def deliver(
    document: Any, output: Path | None, *, force: bool, as_json: bool, unmapped: Sequence[str] = (), form: str = "yaml"
) -> None:
    from tablewright.cli.printing import printable
    from tablewright.files.text import write_new
    from tablewright.files.yaml_files import dump

    content = dump(document, as_json=form != "yaml" or str(output).lower().endswith(".json"))
    if output:
        write_new(output, content, replace=force)
    if as_json:
        print(json.dumps({"unmapped": list(unmapped), "character": document}))
        return
    if not output:
        sys.stdout.buffer.write(content)
    report = [f"Wrote {output}."] * bool(output) + [f"Not mapped: {line}" for line in unmapped]
    for line in report:
        print(printable(line), file=sys.stdout if output else sys.stderr)


@app.command()
def new(
    game: Game,
    random: Annotated[bool, Option("--random", help="Make a legal, equipped character, not a blank one.")] = False,
    seed: Annotated[int | None, Option(help="The same seed makes the same character.")] = None,
    level: Annotated[str | None, Option(help="A power level, such as cinematic. A wrong one lists them.")] = None,
    opponent: Annotated[bool, Option("--opponent", help="Make one of the opposition.")] = False,
    packs: Packs = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a blank character to fill in, or a random one."""
    from tablewright.engine.characters import Side
    from tablewright.files import characters
    from tablewright.files.findings import game_called

    if random or level or opponent:
        side: Side = "opposition" if opponent else "party"
        document = characters.at_random(game_called(game), seed, level, side, packs or ())
    else:
        document = characters.blank(game_called(game))
    deliver(document, output, force=force, as_json=as_json)


@app.command()
def check(file: File, packs: Packs = None, as_json: AsJson = False) -> None:
    """List every problem of a character file, each with its line and its rule."""
    from tablewright.cli.printing import print_findings
    from tablewright.files import characters

    checked = characters.check(file, packs or ())
    if as_json:
        problems = [asdict(finding) for finding in checked.findings]
        print(json.dumps({"legal": not problems, "problems": problems, "character": checked.document}))
    else:
        print_findings(file, checked.findings, f"{file} is a legal character for {checked.game.name}.")
    raise typer.Exit(1 if checked.findings else 0)


@app.command()
def sheet(
    files: Annotated[
        list[Path] | None, Argument(metavar="FILE", help="A character file, or several for cards.")
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="The PDF to write, if not beside the file.")] = None,
    paper: Annotated[str, Option(help="a4 or letter.")] = "a4",
    cards: Annotated[bool, Option("--cards", help="Print cards to cut out, several to a page.")] = False,
    blank: Annotated[
        str | None, Option(metavar="GAME", help="Print this game's empty sheet.", autocompletion=completion.games)
    ] = None,
    packs: Packs = None,
    as_json: AsJson = False,
) -> None:
    """Print a character's sheet, cards, or a blank sheet as a PDF."""
    from tablewright.cli.printing import printable
    from tablewright.files import characters, printing
    from tablewright.files.findings import game_called
    from tablewright.files.text import read_bytes, write_new

    files, paper = files or [], paper.strip().lower()
    if bool(files) == bool(blank) or (len(files) > 1 and not cards):
        raise TablewrightError("malformed", "Give one character file, or several with --cards, or --blank GAME.")
    if blank:
        pdf = printing.sheet_pdf(characters.with_packs(game_called(blank), packs or ())[0], None, paper)
    else:
        sitting, ids = characters.sitting_with(files, packs or ())
        view = sitting.view(sitting.gm)
        pdf = printing.cards_pdf(view, ids, paper) if cards else printing.sheet_pdf(view, ids[0], paper)
    output = output or (files[0].with_suffix(".pdf") if files else Path("blank.pdf"))
    if output.is_file() and read_bytes(output)[:4] not in (b"%PDF", b""):
        raise TablewrightError("exists", f"{output} exists already, and is not a PDF. Choose another name.")
    write_new(output, pdf, replace=True)
    print(json.dumps({"file": str(output)}) if as_json else printable(f"Wrote {output}."))


@app.command("import")
def import_(
    file: Annotated[Path, Argument(help="A file from Fari or Foundry, or one of Tablewright's own.")],
    game: Annotated[
        str | None, Option(help="The game to import it into, such as sotc.", autocompletion=completion.games)
    ] = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Turn another tool's character into a character file, and report what did not map."""
    from tablewright.files import characters
    from tablewright.files.findings import game_called

    found = characters.imported(file, game_called(game) if game else None)
    deliver(found.document, output, force=force, as_json=as_json, unmapped=found.unmapped)


@app.command()
def export(
    file: File,
    to: Annotated[str, Option(help="fari, or yaml or json for a tidy copy.")] = "yaml",
    packs: Packs = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a character for another tool, and report what did not map."""
    from tablewright.files import characters

    found = characters.exported(file, form := to.strip().lower(), packs or ())
    deliver(found.document, output, force=force, as_json=as_json, unmapped=found.unmapped, form=form)


@app.command()
def schema(game: Game) -> None:
    """Print the JSON Schema of a game's character files, for an editor to check and complete them."""
    from tablewright.files import characters
    from tablewright.files.findings import game_called

    print(json.dumps(characters.schema(game_called(game)), indent=2))
