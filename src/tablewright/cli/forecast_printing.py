"""Forecasts as terminal text, with bars."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Any

from tablewright.dice.typography import printable
from tablewright.engine.wording import counted, fine_percent, listed
from tablewright.forecast.reports import ENDINGS, in_points, share, span, verdict

Json = Mapping[str, Any]

WIDTH = 100
BAR_WIDTH = 30
MOST_ROUND_ROWS = 12
USUAL_FIGHTS = 0.95
LONGEST_FRACTION = 24


def _bar(length: float) -> str:
    whole, eighths = divmod(round(length * BAR_WIDTH * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def _columns(rows: Iterable[tuple[str, ...]], alignment: str) -> Iterator[str]:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join(f"{c:{align}{width}}" for c, align, width in zip(row, alignment, widths, strict=True)).rstrip()


def _paragraph(text: str) -> str:
    return textwrap.fill(printable(text), WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def progress_text(report: Json) -> str:
    if "tuning" in report:
        return f"{counted(len(report['tuning']['curve']), 'setting')} tried, {report['runs']:,} fights. Ctrl+C stops."
    party = report["sides"][0]
    so_far = f"the party wins {share(party['win'])} ({span(party['interval'])})"
    return f"{report['runs']:,} of {report['wanted']:,} fights: {so_far}. Ctrl+C stops."


def report_text(report: Json) -> str:
    parts: list[Iterable[str]] = (
        [_curve(report)] if "tuning" in report else [_endings(report), _fates(report), _rounds(report)]
    )
    heading = f"{report['runs']:,} {'fight' if report['runs'] == 1 else 'fights'}, seed {report['seed']}"
    heading += ", stopped early" * report["stopped"]
    if exact := report.get("exact"):
        lead = _paragraph(f"{exact['name']}. {exact['assumes']} The party's exact chances:")
        parts.append([lead, *_exact_rows(exact["outcomes"])])
    return "\n\n".join("\n".join(lines) for lines in ([heading], *parts, _terms(report)))


def _endings(report: Json) -> Iterator[str]:
    rows = [(ENDINGS[side["name"]], side["win"], f"({span(side['interval'])})") for side in report["sides"]]
    rows += [(ENDINGS["both-down"], report["both_down"], "")] * bool(report["both_down"])
    rows.append((f"A draw after {counted(report['round_cap'], report['words']['round'])}", report["draw"], ""))
    return _columns(((name, share(chance), interval, _bar(chance)) for name, chance, interval in rows), "<><<")


def _fates(report: Json) -> Iterator[str]:
    rows = [("", "goes down", "lasting harm", f"{report['words']['points']} spent")]
    for side in report["sides"]:
        for each in side["characters"]:
            spent = f"{each['spent']:.1f} of {each['points']}" if each["points"] else "-"
            rows.append((each["name"], share(each["down"]), share(each["harmed"]), spent))
    return _columns(rows, "<>>>")


def _rounds(report: Json) -> Iterator[str]:
    spread = {int(rounds): chance for rounds, chance in report["rounds"]["spread"].items()}
    # A few very long fights would crowd all the rest into one row.
    usual = next(n for n, part in zip(spread, accumulate(spread.values()), strict=True) if part >= USUAL_FIGHTS)
    step = (usual - min(spread)) // MOST_ROUND_ROWS + 1
    starts = range(min(spread), usual + 1, step)
    bands = {
        f"{least}-{least + step - 1}" if step > 1 else str(least): sum(spread.get(least + n, 0) for n in range(step))
        for least in starts
    }
    if longer := sum(part for rounds, part in spread.items() if rounds >= starts[-1] + step):
        bands[f"{starts[-1] + step}+"] = longer
    yield f"{report['words']['round'].capitalize()}s: {report['rounds']['mean']:.1f} on average"
    tallest = max(bands.values())
    yield from _columns(((band, share(chance), _bar(chance / tallest)) for band, chance in bands.items()), ">><")


def _curve(report: Json) -> Iterator[str]:
    tuning = report["tuning"]
    rows = [(p["label"], share(p["win"]), f"({span(p['interval'])})", _bar(p["win"])) for p in tuning["curve"]]
    yield from _columns([(tuning["dial"], "party", "", ""), *rows], ">><<")
    yield ""
    yield _paragraph(verdict(tuning))


def _terms(report: Json) -> Iterator[str]:
    if report["caveat"]:
        yield _paragraph(report["caveat"])
    ours, theirs = report["tactics"]
    for whose, tactics in (
        {"Each side": ours}.items() if ours == theirs else (("The party", ours), ("The opposition", theirs))
    ):
        yield _paragraph(f"{whose}: {'; '.join(f'{meaning} ({name})' for name, meaning in tactics.items())}.")
    yield _paragraph(f"Left unused: {'; '.join(report['unused'])}.")
    if "samples" in report:
        samples = listed((f"{run} ({ENDINGS[ending].lower()})" for ending, run in report["samples"].items()), "or")
        precision = f"Brackets hold 95% intervals, and the other chances are good to {in_points(report['margin'])}."
        yield _paragraph(f"Lasting harm is {report['words']['harm']}. {precision}")
        yield _paragraph(f"To read a fight, add --sample {samples}.")


def _exact_rows(chances: Json, lead: str = "") -> Iterator[str]:
    def row(name: str, written: str | int) -> tuple[str, ...]:
        chance = Fraction(written)
        fraction = str(written) if len(str(written)) <= LONGEST_FRACTION else ""
        return f"{lead}{name}", fine_percent(chance), fraction, _bar(float(chance))

    yield from _columns((row(*each) for each in chances.items()), "<>><")
    if any(len(str(written)) > LONGEST_FRACTION for written in chances.values()):
        yield "The longer fractions are given by --json."


def attack_text(report: Json) -> str:
    lines = [
        _paragraph(f"{report['attacker']} attacks {report['target']}: {report['attack']}."),
        *(f"{fine_percent(Fraction(chance))} {name}" for name, chance in report["steps"].items()),
        printable(f"{report['target']}:"),
        *_exact_rows(report["outcomes"], "  "),
        *(
            [f"Dice that explode further are left out: {fine_percent(Fraction(report['tail']))}."]
            * bool(report["tail"])
        ),
        _paragraph(report["assumes"]),
    ]
    return "\n".join(lines)
