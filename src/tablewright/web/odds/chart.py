"""Where things go on the chart, in percent of its width and height, so that its text keeps its size on any screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import ceil

from tablewright.web.odds.comparison import Series, Total

MOST_POINTS = 400
MOST_MARKERS = 45
MOST_TICKS = 9
FAINTEST = Fraction(1, 2000)
"""Totals less likely than this, beside a roll's likeliest, are left off the ends."""


@dataclass(frozen=True, slots=True)
class Line:
    series: Series
    points: Sequence[tuple[float, float]]

    @property
    def marked(self) -> bool:
        return len(self.points) <= MOST_MARKERS


@dataclass(frozen=True, slots=True)
class Chart:
    """`rows` is the same figures as a table: each total, with its chance in every series."""

    lines: Sequence[Line]
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]
    rows: Sequence[tuple[Total, Sequence[Fraction]]]
    abridged: bool


def draw(series: Sequence[Series], measure: str) -> Chart:
    totals = sorted({total for each in series for total in each.chances})
    columns = [dict(zip(totals, each.measured(measure, totals), strict=True)) for each in series]
    shown = [_worth_showing(each) for each in series]
    low, high = min(own[0] for own in shown), max(own[-1] for own in shown)
    peak = max(column[total] for column, own in zip(columns, shown, strict=True) for total in own)
    rise = _round_step(peak / 5)
    top = rise * ceil(peak / rise)

    def x(total: Total) -> float:
        return round(float(3 + 94 * Fraction(total - low) / (high - low)), 2) if high > low else 50

    def y(chance: Fraction) -> float:
        return round(float(100 - 100 * chance / top), 2)

    run = max(1, int(_round_step(Fraction(high - low + 1) / (MOST_TICKS if high < 1000 else MOST_TICKS // 2))))
    listed = _thinned(sorted({total for own in shown for total in own}))
    return Chart(
        lines=[
            Line(each, [(x(total), y(column[total])) for total in _thinned(own)])
            for each, column, own in zip(series, columns, shown, strict=True)
        ],
        across=[(x(total), str(total)) for total in range(ceil(Fraction(low) / run) * run, int(high // 1) + 1, run)],
        up=[(y(rise * n), f"{float(rise * n * 100):g}%") for n in range(int(top / rise) + 1)],
        rows=[(total, [column[total] for column in columns]) for total in listed],
        abridged=len(listed) < len(totals),
    )


def _worth_showing(series: Series) -> list[Total]:
    totals = list(series.chances)
    if len(totals) <= MOST_MARKERS:
        return totals
    least = max(series.chances.values()) * FAINTEST
    likely = [index for index, total in enumerate(totals) if series.chances[total] >= least]
    return totals[likely[0] : likely[-1] + 1]


def _thinned(totals: list[Total]) -> list[Total]:
    return totals[:: ceil(len(totals) / MOST_POINTS)]


def _round_step(least: Fraction) -> Fraction:
    """The smallest of 1, 2 or 5 times a power of ten that is `least` or more."""
    steps = (digit * Fraction(10) ** power for power in count(-9) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
