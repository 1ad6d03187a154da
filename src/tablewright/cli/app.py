"""The list of commands."""

import typer

from tablewright.cli import campaigns, characters, dice, forecast, games, packs, serve

app = typer.Typer(
    help="A rules engine and live table for tabletop role-playing games.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)

# An expression may begin with a minus, and each game brings its own options to `resolve`.
_TAKES_ANYTHING = {"ignore_unknown_options": True}

app.command()(serve.serve)
app.command(context_settings=_TAKES_ANYTHING)(dice.roll)
app.command(context_settings=_TAKES_ANYTHING)(dice.odds)
app.command(context_settings=_TAKES_ANYTHING, add_help_option=False)(games.resolve)
app.command()(games.catalogue)
app.command()(games.play)
app.command()(forecast.forecast)
app.add_typer(campaigns.app, name="campaign")
app.add_typer(characters.app, name="character")
app.add_typer(packs.app, name="pack")
