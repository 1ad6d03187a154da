"""Rolls and odds as terminal text or JSON. This loads nothing but the dice, so that a roll starts quickly."""

import json
import sys
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from tablewright.dice import Roll
from tablewright.dice.arithmetic import Value, exact, written
from tablewright.dice.notation import Reading
from tablewright.dice.typography import printable

if TYPE_CHECKING:
    from tablewright.dice import Distribution

MOST_ROWS = 101
BAR_WIDTH = 40

_EIGHTHS = " ▏▎▍▌▋▊▉"
_FAINT = 1e-5


def print_roll(roll: Roll, *, as_json: bool) -> None:
    if as_json:
        about = {"notation": roll.notation, "comment": roll.comment, "notes": roll.notes}
        print(json.dumps({"total": exact(roll.total), **about, "dice": [die._asdict() for die in roll.dice]}))
        return
    comment = f"  # {roll.comment}" if roll.comment else ""
    for line in (f"{roll.working} = {_with_decimal(roll.total)}{comment}", *roll.notes):
        print(printable(line))


def print_odds(odds: "Distribution", reading: Reading, *, as_json: bool) -> None:
    if as_json:
        document = {
            "outcomes": {written(total): exact(chance) for total, chance in odds.items()},
            "mean": exact(odds.mean),
            "variance": exact(odds.variance),
            "tail": exact(odds.tail),
            "cut_off": odds.cut_off,
            "notation": reading.notation,
            "notes": reading.notes,
        }
        json.dump(document, sys.stdout)
        print()
        return
    mean = f"about {float(odds.mean):.6g}" if odds.cut_off else _with_decimal(odds.mean)
    heading = f"{reading.notation}: mean {mean}, deviation {odds.deviation:.4g}, median {odds.quantile(Fraction(1, 2))}"
    for line in (heading, *reading.notes, "", *_chart(odds), *_about_tail(odds)):
        print(printable(line))


def _with_decimal(value: Value) -> str:
    """Such as `21/2 (10.5)`, or the decimal alone where the fraction is too long to take in."""
    if value.denominator == 1:
        return written(value)
    return f"{value} ({float(value):.6g})" if value.denominator < 10**9 else f"{float(value):.6g}"


def _chart(odds: "Distribution") -> list[str]:
    """A row for each total. Of a great many, the faint ends are gathered up and the rest taken in even runs."""
    totals, fractions = zip(*odds.items(), strict=True)
    chances = [float(chance) for chance in fractions]
    start, end = 0, len(totals)
    if odds.tail or len(totals) > MOST_ROWS:
        start = sum(below < _FAINT for below in accumulate(chances))
        end -= sum(above < _FAINT for above in accumulate(reversed(chances)))
    run = -((start - end) // MOST_ROWS)
    edges = sorted({0, *range(start, end, run), end, len(totals)})
    rows = [
        (_span(totals[first], totals[after - 1]), sum(chances[first:after]), odds.at_least(totals[first]))
        for first, after in pairwise(edges)
    ]
    width, tallest = max(len("total"), *(len(label) for label, _, _ in rows)), max(chance for _, chance, _ in rows)
    return [
        f"{'total':>{width}}  {'chance':>7}  at least",
        *(
            f"{label:>{width}}  {_percent(chance):>7}  {_percent(onward):>8}  {_bar(chance / tallest)}".rstrip()
            for label, chance, onward in rows
        ),
    ]


def _span(first: Value, last: Value) -> str:
    return str(first) if first == last else f"{first} to {last}"


def _percent(chance: Fraction | float) -> str:
    """Every row can happen, so none is shown as 0%, and only a certainty as 100%."""
    text = f"{float(chance):.2%}"
    return "<0.01%" if text == "0.00%" else ">99.99%" if text == "100.00%" and chance != 1 else text


def _bar(share: float) -> str:
    blocks, eighths = divmod(round(share * BAR_WIDTH * 8), 8)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * blocks
    return "█" * blocks + _EIGHTHS[eighths]


def _about_tail(odds: "Distribution") -> list[str]:
    if not odds.tail:
        return []
    if odds.cut_off:
        return ["", f"The explosions were cut off, so each chance may be too low by as much as {float(odds.tail):.1e}."]
    return ["", f"The totals go on for ever. Those not listed have a chance of {float(odds.tail):.1e} in all."]
