"""How much may be asked of the dice. Every cap is far above anything that a game needs."""

from tablewright.errors import TablewrightError

MOST_CHARACTERS = 1_000
MOST_NESTING = 30
MOST_DICE = 10_000
"""In one roll, counting those that are rerolled or added."""
MOST_SIDES = 1_000_000_000
MOST_DIGITS = 100
"""In any number along the way; for a fraction, above the line and below it."""
MOST_HANDLING = 100_000
"""How often the modifiers of one roll may look at a die."""

MOST_OUTCOMES = 100_000
MOST_BITS = 110_000_000
"""In all the weights of one distribution together."""


def too_many_dice() -> TablewrightError:
    return TablewrightError("too-many-dice", f"A roll may throw {MOST_DICE:,} dice at most, counting every reroll.")


def too_many_digits() -> TablewrightError:
    return TablewrightError("too-many-digits", f"A number in a roll may have {MOST_DIGITS} digits at most.")
