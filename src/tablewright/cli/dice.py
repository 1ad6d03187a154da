"""`tablewright roll` and `tablewright odds`."""

from typing import Annotated

import typer

from tablewright.cli import completion

Expression = Annotated[list[str], typer.Argument(metavar="EXPR", help="Dice notation, such as 4d6kh3+2.")]
Dialect = Annotated[
    str,
    typer.Option(
        metavar="D", help="How to read it: native, roll20, foundry or avrae.", autocompletion=completion.dialects
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def roll(
    expression: Expression,
    dialect: Dialect = "native",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Roll the same way each time.")] = None,
    faces: Annotated[str | None, typer.Option(metavar="LIST", help="Your own dice, in the order thrown.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    from tablewright.cli import dice_running

    dice_running.roll(expression, dialect, seed, faces, as_json=as_json)


def odds(expression: Expression, dialect: Dialect = "native", as_json: AsJson = False) -> None:
    """Give the exact chance of every total."""
    from tablewright.cli import dice_running

    dice_running.odds(expression, dialect, as_json=as_json)
