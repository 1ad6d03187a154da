"""What an address asks for, worked out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from urllib.parse import parse_qs

from tablewright.dice import Contest, Distribution, odds
from tablewright.dice.notation import read
from tablewright.engine.core_rolls import Axis, CoreRoll
from tablewright.engine.fields import Choice, Field
from tablewright.engine.game import core_rolls
from tablewright.engine.offers import Values
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal, TablewrightError

MOST_ROLLS = 5
MEASURES = {"exactly": "Exactly", "at-least": "At least", "at-most": "At most"}

Total = int | Fraction


@dataclass(frozen=True, slots=True)
class Series:
    """One line of the chart. `chances` lists its totals in order; `below` is the chance of less than the first."""

    letter: str
    label: str
    chances: Mapping[Total, Fraction]
    below: Fraction = Fraction(0)

    def measured(self, measure: str, totals: Sequence[Total]) -> list[Fraction]:
        """The chance of exactly, at least or at most each of `totals`, which are in order and include its own."""
        found, less = [], self.below
        for total in totals:
            exactly = self.chances.get(total, Fraction(0))
            found.append({"exactly": exactly, "at-least": 1 - less, "at-most": less + exactly}[measure])
            less += exactly
        return found


@dataclass(slots=True)
class Typed:
    """An expression in its box, with its odds or what is wrong with it."""

    letter: str
    text: str
    odds: Distribution | None = None
    problem: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def quartiles(self) -> list[Total]:
        assert self.odds is not None
        return [self.odds.quantile(Fraction(quarter, 4)) for quarter in (1, 2, 3)]


@dataclass(frozen=True)
class GameRoll:
    roll: CoreRoll
    title: str
    values: Values

    @cached_property
    def options(self) -> Mapping[str, Field]:
        return {option.name: option for option in self.roll.options()}

    def series(self, letter: str) -> Series:
        span = self.roll.span(self.values)
        at_least = [self.roll.at_least(self.values, total) for total in range(span.start, span.stop + 1)]
        chances: dict[Total, Fraction] = {total: at_least[n] - at_least[n + 1] for n, total in enumerate(span)}
        return Series(letter, self.title, chances, 1 - at_least[0])

    def headings(self, axis: Axis) -> list[str]:
        option = self.options[axis.option]
        return [option.pick(value).label if isinstance(option, Choice) else str(value) for value in axis.values]

    def grid(self) -> list[list[Fraction]]:
        """The chance of success for each row and column, with the other options as they are."""
        rows, columns = self.roll.rows, self.roll.columns
        return [[self._success({rows.option: y, columns.option: x}) for x in columns.values] for y in rows.values]

    def _success(self, changed: Values) -> Fraction:
        chances = self.roll.chances({**self.values, **changed})
        return sum((chance for outcome, chance in chances.items() if outcome.endswith("success")), Fraction(0))


@dataclass(slots=True)
class Comparison:
    """`problem` is a fault in anything but an expression."""

    dialect: str
    measure: str
    typed: list[Typed] = field(default_factory=list)
    game: GameRoll | None = None
    series: list[Series] = field(default_factory=list)
    problem: str = ""

    def contests(self) -> dict[str, Contest]:
        """The first expression against each of the others, where that is not too much work."""
        rolls, found = [(typed.letter, typed.odds) for typed in self.typed if typed.odds], {}
        for (letter, first), (other, rival) in product(rolls[:1], rolls[1:]):
            with suppress(TablewrightError):
                found[f"{letter} against {other}"] = first.against(rival)
        return found


def compare(query: str) -> Comparison:
    given = parse_qs(query if query.strip("&") else "roll=3d6&roll=4d6kh3")
    settings = {name: values[-1] for name, values in given.items()}
    measure = settings.get("show", "")
    comparison = Comparison(settings.get("dialect", "native"), measure if measure in MEASURES else "exactly")
    texts = [text for text in given.get("roll", []) if text.strip()]
    if len(texts) > MOST_ROLLS:
        comparison.problem = f"One chart holds {MOST_ROLLS} rolls, so the last {len(texts) - MOST_ROLLS} were left out."
    for letter, text in zip(ascii_uppercase[:MOST_ROLLS], texts, strict=False):
        _add_expression(comparison, Typed(letter, text))
    if "game" in settings:
        try:
            _add_game(comparison, settings)
        except TablewrightError as error:
            comparison.problem = error.message
    return comparison


def _add_expression(comparison: Comparison, typed: Typed) -> None:
    comparison.typed.append(typed)
    try:
        typed.odds = odds(typed.text, dialect=comparison.dialect)
    except TablewrightError as error:
        typed.problem = error.message
    else:
        typed.remarks = [*read(typed.text, comparison.dialect).notes, *_about_the_tail(typed.odds)]
        chances = dict(typed.odds.items())
        first = next(iter(chances))
        below = typed.odds.at_most(first) - chances[first]
        comparison.series.append(Series(typed.letter, typed.text.strip(), chances, below))


def _about_the_tail(spread: Distribution) -> list[str]:
    if spread.cut_off:
        return [f"The explosions were cut off, so each chance may be too low by as much as {float(spread.tail):.1e}."]
    return [f"The totals go on for ever. Those not listed have a chance of {float(spread.tail):.1e}."] * bool(
        spread.tail
    )


def _add_game(comparison: Comparison, settings: Mapping[str, str]) -> None:
    rolls, id = core_rolls(), settings["game"]
    if id not in rolls:
        raise Refusal("unknown-game", f"There is no game {quoted(id)}.{suggestion(id, rolls)}")
    game, roll = rolls[id]
    # With the defaults in place first, a bad value still leaves a form in which to put it right.
    comparison.game = GameRoll(roll, roll.mode or game.name, roll.read({}))
    own = {option.name: settings.get(f"{id}.{option.name}") for option in roll.options()}
    chosen = GameRoll(roll, comparison.game.title, roll.read(own))
    comparison.series.append(chosen.series(ascii_uppercase[len(comparison.typed)]))
    comparison.game = chosen
