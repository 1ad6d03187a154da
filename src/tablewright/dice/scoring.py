"""How the dice that are kept become a number, where that is not their plain sum."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tablewright.dice.arithmetic import Value
from tablewright.dice.selectors import Criterion, Selector
from tablewright.dice.sources import Die
from tablewright.dice.tray import Hand, Tray


@dataclass(slots=True)
class Scoring:
    """With `counted`, a die scores 1 if it matches and 0 if not; without, its value.

    Then a die that matches one of `failures` loses a point (`f`), scores −1 (`df`) or scores minus its value (`sf`).
    A failure with no selector is any die that was not counted. `margin` sets the sum against a target.
    """

    counted: Selector | None = None
    failures: list[tuple[str, Selector | None]] = field(default_factory=list)
    margin: Criterion | None = None

    def score(self, value: Value) -> Value:
        counts = self.counted is not None and self.counted.matches(value)
        score = value if self.counted is None else int(counts)
        for word, selector in self.failures:
            if selector.matches(value) if selector else not counts:
                score = score - 1 if word == "f" else -1 if word == "df" else -value
        return score

    @property
    def scorer(self) -> Callable[[Value], Value]:
        """`score`, or a quicker function that comes to the same."""
        return self.counted.matches if self.counted and not self.failures else self.score

    @property
    def weight(self) -> int:
        """How often it looks at each die."""
        selectors = [self.counted, *(selector for _, selector in self.failures)]
        return sum(len(selector.criteria) if selector else 1 for selector in selectors)

    def total(self, hand: Hand, tray: Tray) -> Value:
        tray.handle(len(hand.kept) * self.weight)
        if self.counted or self.failures:
            hand.score = self.score
        total = sum(map(self.scorer, hand.kept_values()))
        if self.margin is None:
            return total
        return self.margin.number - total if self.rolls_under else total - self.margin.number

    @property
    def rolls_under(self) -> bool:
        return self.margin is not None and self.margin.sign[0] == "<"

    def on(self, die: Die) -> "Scoring":
        failures = [(word, selector and selector.on(die)) for word, selector in self.failures]
        return replace(self, counted=self.counted and self.counted.on(die), failures=failures)

    def spell(self, count_word: str = "cs") -> str:
        words = [word + (selector.spell() if selector else "") for word, selector in self.failures]
        if self.counted:
            sign, number = self.counted.criteria[0]
            words.insert(0, ("even", "odd")[number] if sign == "parity" else count_word + self.counted.spell())
        return "".join(words) + (f"ms{self.margin}" if self.margin else "")
