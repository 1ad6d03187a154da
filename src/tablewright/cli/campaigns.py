"""`tablewright campaign`: looking after saved games. All but `restore` are safe while a server runs."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tablewright.cli.characters import Force
from tablewright.cli.games import AsJson
from tablewright.cli.serve import Data, Database

app = typer.Typer(help="List, move, back up and restore campaigns.", no_args_is_help=True, rich_markup_mode=None)

BACKUP = "A backup's file, its name in the backups folder, or “latest”."


@app.command("list")
def list_(data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """List the campaigns, the last played first."""
    from tablewright.cli.keeping import Keeper

    Keeper(data, database, as_json).list_campaigns()


@app.command()
def export(
    campaign: Annotated[str, Argument(help="Its name or its id.")],
    output: Annotated[Path | None, Option("--output", "-o", help="The file to write, if not one of its name.")] = None,
    backup: Annotated[str | None, Option(help=f"Take it from a backup. {BACKUP}")] = None,
    force: Force = False,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Write a campaign to one file. It holds the whole history, secrets included."""
    from tablewright.cli.keeping import Keeper

    Keeper(data, database, as_json).export(campaign, output, backup, force=force)


@app.command("import")
def import_(
    file: Annotated[Path, Argument(help="An exported campaign.")],
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Add an exported campaign. It never replaces one."""
    from tablewright.cli.keeping import Keeper

    Keeper(data, database, as_json).import_(file)


@app.command()
def backup(data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """Back up every campaign now. This backup is kept until you delete it."""
    from tablewright.cli.keeping import Keeper

    Keeper(data, database, as_json).back_up()


@app.command()
def restore(
    backup: Annotated[str | None, Argument(help=f"{BACKUP} Leave it out to list them.")] = None,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Put every campaign back as it was in a backup. What that replaces is kept."""
    from tablewright.cli.keeping import Keeper

    keeper = Keeper(data, database, as_json)
    if backup is None:
        keeper.list_backups()
    else:
        keeper.restore(backup)
