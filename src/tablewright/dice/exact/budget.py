"""One allowance of work for a whole question. Each step says what it will cost before it starts.

Work is counted in steps of about a tenth of a microsecond, not timed, so a question is refused on every machine or
on none.
"""

from collections.abc import Callable

from tablewright.dice.limits import MOST_BITS, MOST_OUTCOMES
from tablewright.errors import TablewrightError

FULL = 15_000_000
GLANCE = 40_000
"""Little enough to spend on a server's event loop."""
_CASUAL = 100_000

NEGLIGIBLE = 10**9
"""Where outcomes go on for ever, they are listed until about one roll in this many is left."""

_DIGIT = 30
_KARATSUBA_FROM = 70


class Budget:
    """`forecast` estimates the cost of the whole question. It is asked only once the work stops being slight."""

    __slots__ = ("_forecast", "_limit", "spent")

    def __init__(self, limit: int = FULL, forecast: Callable[[], float] | None = None) -> None:
        self._limit = limit
        self._forecast = forecast
        self.spent = 0.0

    def spend(self, steps: float) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise too_much_work()
        if self.spent > _CASUAL and self._forecast:
            forecast, self._forecast = self._forecast, None
            if forecast() > self._limit:
                raise too_much_work()


def too_much_work() -> TablewrightError:
    return TablewrightError(
        "too-much-work", "The exact odds of this roll would take too long to work out. Try fewer or smaller dice."
    )


def check_room(outcomes: float, bits: float) -> None:
    """Refuse a distribution of so many outcomes, with weights of so many bits, if it is too large to hold or print."""
    if outcomes > MOST_OUTCOMES:
        raise TablewrightError(
            "too-many-outcomes", f"Odds can list {MOST_OUTCOMES:,} totals at most. Try fewer or smaller dice."
        )
    if outcomes * bits > MOST_BITS or outcomes * reducing_cost(bits) > 2 * FULL:
        raise too_much_work()


def reducing_cost(bits: float) -> float:
    """The steps that Python takes to put a fraction in its lowest terms, or to write it out."""
    return bits * bits / (45 * _DIGIT * _DIGIT)


def product_cost(bits: float, other_bits: float) -> float:
    """The steps that Python takes to multiply two whole numbers and add the result to a third."""
    short, long = min(bits, other_bits) / _DIGIT + 1, max(bits, other_bits) / _DIGIT + 1
    if short > _KARATSUBA_FROM:
        short = _KARATSUBA_FROM * (short / _KARATSUBA_FROM) ** 0.585
    return 1 + (short + 2) * long / 60
