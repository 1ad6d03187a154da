"""`tablewright resolve`, whose options are whatever the chosen game's roll declares."""

import argparse
import json
from collections.abc import Sequence
from typing import NoReturn

from tablewright.cli.printing import written_out
from tablewright.dice.sources import DiceSource, GivenDice, SeededDice, SystemDice, read_faces
from tablewright.engine.core_rolls import CoreRoll
from tablewright.engine.fields import Choice, Flag
from tablewright.engine.game import core_rolls
from tablewright.engine.offers import Values, exact
from tablewright.engine.totals import Sum
from tablewright.engine.wording import listed, percent, quoted, signed, suggestion
from tablewright.errors import TablewrightError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise TablewrightError("usage", f"{message[0].upper()}{message[1:]}. See `{self.prog} --help`.")


def run(words: Sequence[str]) -> None:
    rolls = {id: roll for id, (_, roll) in core_rolls().items()}
    usage = f"Usage: tablewright resolve GAME OPTIONS, where GAME is {listed(rolls, 'or')}."
    if list(words) in (["--help"], ["-h"]):
        print(f"{usage}\nEach has its own options: see `tablewright resolve GAME --help`.")
        return
    if not words or words[0].startswith("-"):
        raise TablewrightError("usage", usage)
    if words[0].lower() not in rolls:
        raise TablewrightError("unknown-game", f"There is no game {quoted(words[0])}.{suggestion(words[0], rolls)}")
    roll = rolls[words[0].lower()]
    given = _parser(roll).parse_args(_attach_values(words[1:]))
    values = roll.read(vars(given))
    if given.odds:
        _print_odds(roll, values, as_json=given.json)
    else:
        _print_roll(roll, values, _source(given.faces, given.seed), as_json=given.json)


def _parser(roll: CoreRoll) -> argparse.ArgumentParser:
    parser = _Parser(prog=f"tablewright resolve {roll.id}", allow_abbrev=False)
    for field in roll.options():
        if isinstance(field, Flag):
            parser.add_argument(f"--{field.name}", action="store_true", help=field.label)
        else:
            picks = f": {', '.join(str(pick.value) for pick in field.picks)}" if isinstance(field, Choice) else ""
            parser.add_argument(f"--{field.name}", required=field.name in roll.required, help=field.label + picks)
    dice = parser.add_mutually_exclusive_group()
    dice.add_argument("--faces", help="The dice, in the order thrown")
    dice.add_argument("--seed", type=int, help="Roll the same way each time")
    dice.add_argument("--odds", action="store_true", help="Give the exact chance of each outcome, and do not roll")
    parser.add_argument("--json", action="store_true", help="Print one JSON document")
    return parser


def _attach_values(words: Sequence[str]) -> list[str]:
    """Write `--faces -,0,+` as `--faces=-,0,+`, so that the value is not taken for an option."""
    attached: list[str] = []
    for word in words:
        if attached and attached[-1] == "--faces":
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _source(faces: str | None, seed: int | None) -> DiceSource:
    if faces is not None:
        return GivenDice(read_faces(faces))
    return SystemDice() if seed is None else SeededDice(seed)


def _print_roll(roll: CoreRoll, values: Values, dice: DiceSource, *, as_json: bool) -> None:
    result = roll.resolve(values, dice)
    if isinstance(dice, GivenDice):
        dice.finish()
    total = Sum.of(result.total).model_dump(mode="json")
    if as_json:
        print(json.dumps({"outcome": result.outcome, "total": total["value"], "margin": result.margin, "sum": total}))
    else:
        print(f"{result.outcome.replace('-', ' ').capitalize()}, margin {signed(result.margin)}\n{written_out(total)}")


def _print_odds(roll: CoreRoll, values: Values, *, as_json: bool) -> None:
    chances = roll.chances(values)
    if as_json:
        print(json.dumps({"outcomes": {outcome: exact(chance) for outcome, chance in chances.items()}}))
        return
    for outcome, chance in chances.items():
        print(f"{outcome.replace('-', ' '):<18}{percent(chance):>5}  {chance}")
