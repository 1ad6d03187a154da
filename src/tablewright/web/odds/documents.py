"""A comparison as a page, and as a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from fractions import Fraction
from urllib.parse import parse_qs

from tablewright.dice.typography import printable
from tablewright.engine.common.settings import DIALECTS
from tablewright.engine.game import core_rolls
from tablewright.errors import Refusal
from tablewright.web.odds.chart import draw
from tablewright.web.odds.comparison import MEASURES, MOST_ROLLS, Comparison, GameRoll, compare
from tablewright.web.rendering import templates

MOST_DIGITS = 300
"""Past this, a spreadsheet gets the decimals alone: thousands of such fractions would run to many megabytes."""


def as_page(query: str) -> str:
    comparison = compare(query)
    context = {
        "game": None,
        "query": query,
        "comparison": comparison,
        "chart": draw(comparison.series, comparison.measure) if comparison.series else None,
        "games": {id: roll.mode or game.name for id, (game, roll) in core_rolls().items()},
        "dialects": DIALECTS,
        "measures": MEASURES,
        "most_rolls": MOST_ROLLS,
    }
    return templates().get_template("odds.html").render(context)


def as_csv(query: str) -> str:
    """Every listed total of every roll or, with `grid` in the address, the game's grid."""
    comparison = compare(query)
    if problem := next(filter(None, [comparison.problem, *(typed.problem for typed in comparison.typed)]), ""):
        raise Refusal("illegal-value", problem)
    file = io.StringIO()
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    file.write("\ufeff")
    game = comparison.game if "grid" in parse_qs(query) else None
    csv.writer(file).writerows(_grid_rows(game) if game else _total_rows(comparison))
    return file.getvalue()


def _total_rows(comparison: Comparison) -> Iterator[Sequence[object]]:
    yield "roll", "total", *(label.lower() for label in MEASURES.values()), "numerator", "denominator"
    for series in comparison.series:
        totals = list(series.chances)
        for total, *chances in zip(totals, *(series.measured(measure, totals) for measure in MEASURES), strict=True):
            # The letter in front also stops a spreadsheet from taking "-3d6" or "=..." for a formula. Some would
            # begin a new cell at a semicolon or a tab.
            roll = f"{series.letter}: {printable(series.label).replace(';', ',')}"
            yield roll, total if total.denominator == 1 else float(total), *map(float, chances), *_terms(chances[0])


def _grid_rows(game: GameRoll) -> Iterator[Sequence[object]]:
    rows, columns = game.roll.rows, game.roll.columns
    yield rows.option, columns.option, "success", "numerator", "denominator"
    for row, chances in zip(rows.values, game.grid(), strict=True):
        for column, chance in zip(columns.values, chances, strict=True):
            yield row, column, float(chance), *_terms(chance)


def _terms(chance: Fraction) -> tuple[object, object]:
    return (chance.numerator, chance.denominator) if chance.denominator < 10**MOST_DIGITS else ("", "")
