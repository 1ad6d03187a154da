"""The list of commands."""

import typer

app = typer.Typer(
    help="A rules engine and live table for tabletop role-playing games.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
