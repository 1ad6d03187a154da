"""`tablewright roll` and `tablewright odds`."""

from tablewright import dice


def roll(expression: str) -> None:
    """Roll dice."""
    print(dice.roll(expression).total)


def odds(expression: str) -> None:
    """Give the exact chance of every total."""
    for value, chance in dice.odds(expression).items():
        print(value, chance)
