"""Results added up. Sums do not depend on their order, so neither does a forecast depend on who ran which fights."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from math import sqrt

from tablewright.engine.model import Id
from tablewright.forecast.fights import Outcome, Result
from tablewright.forecast.limits import POINTS
from tablewright.forecast.scenes import SIDES

Z_95 = 1.959964


def wilson(share: float, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1 and for few runs."""
    pull = Z_95**2 / runs
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))


def margin(share: float, runs: int) -> float:
    """How far the interval reaches from the share, on its longer side."""
    return max(abs(end - share) for end in wilson(share, runs))


@dataclass(slots=True)
class Tally:
    """`examples` holds the first run that had each outcome. Nothing here grows with the number of runs."""

    runs: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    down: Counter[Id] = field(default_factory=Counter)
    harmed: Counter[Id] = field(default_factory=Counter)
    spent: Counter[Id] = field(default_factory=Counter)
    examples: dict[Outcome, int] = field(default_factory=dict)

    def count(self, run: int, result: Result) -> None:
        self.runs += 1
        self.outcomes[result.outcome] += 1
        self.rounds[result.rounds] += 1
        self.examples[result.outcome] = min(run, self.examples.get(result.outcome, run))
        for character, fate in result.fates.items():
            self.down[character] += fate.down
            self.harmed[character] += fate.harmed
            self.spent[character] += fate.spent

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.runs + other.runs,
            self.outcomes + other.outcomes,
            self.rounds + other.rounds,
            self.down + other.down,
            self.harmed + other.harmed,
            self.spent + other.spent,
            self.examples | {key: min(run, self.examples.get(key, run)) for key, run in other.examples.items()},
        )

    def share(self, outcome: Outcome) -> float:
        return self.outcomes[outcome] / self.runs

    def interval(self, outcome: Outcome) -> tuple[float, float]:
        return wilson(self.share(outcome), self.runs)

    def enough(self) -> int:
        """The runs, in fifties, that bring both sides' chances within `POINTS` if the shares stay as they are."""
        shares = [self.outcomes[side] / max(1, self.runs) for side in SIDES]
        return next(runs for runs in count(50, 50) if all(100 * margin(each, runs) <= POINTS for each in shares))
