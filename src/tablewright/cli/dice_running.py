"""The work of `roll` and `odds`, apart from Typer, which takes several times longer to load than they take to run."""

import re
from collections.abc import Sequence

from tablewright import dice
from tablewright.cli.dice_printing import print_odds, print_roll
from tablewright.dice.notation import read
from tablewright.dice.sources import read_faces
from tablewright.errors import TablewrightError

_OPTIONS = {"roll": ("--dialect", "--seed", "--faces"), "odds": ("--dialect",)}


def run_unaided(command: str, arguments: Sequence[str]) -> bool:
    """Run the command if its arguments are in order. If not, do nothing: Typer has the help and the usage errors."""
    words, options, as_json = [], {}, False
    unread = iter(arguments)
    for word in unread:
        if word in _OPTIONS[command] and (value := next(unread, None)) is not None:
            options[word] = value
        elif word == "--json":
            as_json = True
        elif word.startswith("--"):
            return False
        else:
            words.append(word)
    dialect, seed = options.get("--dialect", "native"), options.get("--seed")
    if not words or not (seed is None or re.fullmatch(r"-?[0-9]{1,100}", seed)):
        return False
    if command == "roll":
        roll(words, dialect, None if seed is None else int(seed), options.get("--faces"), as_json=as_json)
    else:
        odds(words, dialect, as_json=as_json)
    return True


def roll(words: Sequence[str], dialect: str, seed: int | None, faces: str | None, *, as_json: bool) -> None:
    if seed is not None and faces is not None:
        raise TablewrightError("usage", "Give --seed or --faces, but not both.")
    given = None if faces is None else read_faces(faces)
    print_roll(dice.roll(_joined(words), dialect=dialect, seed=seed, faces=given), as_json=as_json)


def odds(words: Sequence[str], dialect: str, *, as_json: bool) -> None:
    text = _joined(words)
    print_odds(dice.odds(text, dialect=dialect), read(text, dialect), as_json=as_json)


def _joined(words: Sequence[str]) -> str:
    """An expression may begin with a minus, so a misspelt option arrives among its words."""
    for word in words:
        if option := re.match(r"--[a-z][a-z]+", word):
            raise TablewrightError("usage", f"There is no option {option[0]}. See --help.")
    return " ".join(words)
