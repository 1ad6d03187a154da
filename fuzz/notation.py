"""Any text, in any dialect, gives our own error or a roll that agrees with its notation, its faces and its odds."""

import sys

import atheris

with atheris.instrument_imports(include=["tablewright"]):
    from tablewright.dice import Roll, quick_odds, roll
    from tablewright.dice.notation import read
    from tablewright.dice.sources import SeededDice
    from tablewright.dice.tray import Tray
    from tablewright.errors import TablewrightError

DIALECTS = ("native", "roll20", "foundry", "avrae")
# Spelt out in full, a roll can pass a limit that it kept within as it was typed.
LIMITS = ("too-long", "too-deep", "too-many-dice", "too-many-digits", "too-much-work")


def check(data: bytes) -> None:
    text, dialect = data[1:].decode(errors="replace"), DIALECTS[sum(data[:1]) % 4]
    try:
        result = roll(text, dialect=dialect, seed=1)
    except TablewrightError as error:
        result, message = None, error.message
    if result is None:
        assert message.isprintable()
    elif len(result.dice) < 200:
        assert result.working
        assert read(text, dialect).term.roll(Tray(SeededDice(1), [])) == result.total
        check_notation(result, dialect)
        check_odds(result, text, dialect)


def check_notation(result: Roll, dialect: str) -> None:
    try:
        again = roll(result.notation, seed=1)
    except TablewrightError as error:
        if error.code in LIMITS or (dialect == "avrae" and "trunc" in result.notation):
            return
        raise
    assert again.dice == result.dice or "trunc" in result.notation
    # Avrae's floating point can land on the other side of a whole number.
    assert again.total == result.total or (dialect == "avrae" and "trunc" in result.notation)


def check_odds(result: Roll, text: str, dialect: str) -> None:
    try:
        spread = quick_odds(text, dialect=dialect)
    except TablewrightError:
        return
    if spread:
        chances = dict(spread.items())
        assert sum(chances.values()) + spread.tail == 1
        assert all(chance > 0 for chance in chances.values())
        assert result.total in chances or spread.tail
        assert spread.deviation >= 0


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
