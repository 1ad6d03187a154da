"""`tablewright roll` and `tablewright odds`."""

import re
from typing import Annotated

import typer

from tablewright.errors import TablewrightError

Expression = Annotated[list[str], typer.Argument(metavar="EXPR", help="Dice notation, such as 4d6kh3+2.")]
Dialect = Annotated[str, typer.Option(metavar="D", help="How to read it: native, roll20, foundry or avrae.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


def roll(
    expression: Expression,
    dialect: Dialect = "native",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Roll the same way each time.")] = None,
    faces: Annotated[str | None, typer.Option(metavar="LIST", help="Your own dice, in the order thrown.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    from tablewright import dice
    from tablewright.cli.dice_printing import print_roll
    from tablewright.dice.sources import read_faces

    if seed is not None and faces is not None:
        raise TablewrightError("usage", "Give --seed or --faces, but not both.")
    given = None if faces is None else read_faces(faces)
    print_roll(dice.roll(_joined(expression), dialect=dialect, seed=seed, faces=given), as_json=as_json)


def odds(expression: Expression, dialect: Dialect = "native", as_json: AsJson = False) -> None:
    """Give the exact chance of every total."""
    from tablewright import dice
    from tablewright.cli.dice_printing import print_odds
    from tablewright.dice.notation import read

    text = _joined(expression)
    print_odds(dice.odds(text, dialect=dialect), read(text, dialect), as_json=as_json)


def _joined(words: list[str]) -> str:
    """An expression may begin with a minus, so a misspelt option arrives among its words."""
    for word in words:
        if option := re.match(r"--[a-z][a-z]+", word):
            raise TablewrightError("usage", f"There is no option {option[0]}. See --help.")
    return " ".join(words)
