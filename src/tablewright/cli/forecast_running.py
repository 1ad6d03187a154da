"""Running a forecast from the command line, with its progress on standard error."""

import json
import sys
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tablewright.cli import forecast_printing as printing
from tablewright.cli.printing import print_log
from tablewright.engine.wording import listed, quoted
from tablewright.errors import Refusal
from tablewright.forecast import limits, reports
from tablewright.forecast.crew import Crew, cores
from tablewright.forecast.fights import Setup
from tablewright.forecast.lineups import called, line_up
from tablewright.forecast.one_attack import one_attack
from tablewright.forecast.orders import orders_from
from tablewright.forecast.scenes import gm_view, sides_in
from tablewright.forecast.tuning import DIAL, Tuning

INTERRUPTED = 130


def require_one_question(**asked: bool) -> None:
    if sum(asked.values()) > 1:
        options = listed(f"--{name}" for name, given in asked.items() if given)
        raise Refusal("illegal-value", f"{options} ask different questions. Give one of them.")


def _switch(word: str) -> tuple[str, bool]:
    id, _, state = word.strip().lower().partition("=")
    if state not in ("", "on", "off"):
        raise Refusal("illegal-value", f"--switch {quoted(word)}: a switch is either on or off.")
    return id, state != "off"


def set_up(
    sides: Sequence[str],
    game: str | None,
    packs: Sequence[Path],
    switches: Sequence[str],
    nature: str,
    tactics: Sequence[str],
    seed: int,
    rounds: int | None,
) -> Setup:
    if len(tactics) > 2:
        raise Refusal("illegal-value", "Give --tactics once for both sides, or once for each.")
    orders = [orders_from(each.lower().replace(",", " ").split()) for each in tactics or [""]]
    seed, rounds = limits.SEED.check(seed), limits.ROUNDS.check(limits.ROUNDS.default if rounds is None else rounds)
    scene = line_up(sides, game and game.lower(), packs, dict(map(_switch, switches)), nature.lower())
    return Setup(scene, (orders[0], orders[-1]), seed, rounds)


def tuning_of(setup: Setup, name: str, dial: str, target: int) -> Tuning:
    character = called(gm_view(setup.scene.state()), name)
    return Tuning(character.id, str(DIAL.check(dial)), limits.TARGET.check(target))


def show_attacks(setup: Setup, *, as_json: bool) -> None:
    ours, theirs = (next(each.id for each in side if not each.out) for side in sides_in(gm_view(setup.scene.state())))
    attacks = [reports.attack_report(one_attack(setup.scene, *pair)) for pair in ((ours, theirs), (theirs, ours))]
    print(json.dumps({"attacks": attacks}) if as_json else "\n\n".join(map(printing.attack_text, attacks)))


def show_sample(setup: Setup, run: int, *, as_json: bool) -> None:
    report = reports.sample_report(setup, limits.SAMPLE.check(run))
    if as_json:
        print(json.dumps(report))
    else:
        print_log(report["log"])
        print(f"{report['ending']}.")


def _crew(workers: int) -> Crew:
    """A fork starts at once with the game already loaded, but is safe only on Linux and where there is one thread."""
    if workers == 1:
        return Crew()
    return Crew(workers, "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn")


def show_forecast(setup: Setup, runs: int | None, tuning: Tuning | None, workers: int | None, *, as_json: bool) -> None:
    """Ctrl+C stops it, and what has been played so far is still reported."""
    runs = None if runs is None else limits.RUNS.check(runs)
    workers = limits.WORKERS.check(cores() if workers is None else workers)
    report, stopped = None, False
    with closing(_crew(workers)) as crew, closing(reports.forecasts(crew, setup, runs, tuning)) as better:
        try:
            for report in better:
                _progress(printing.progress_text(report))
        except KeyboardInterrupt:
            stopped = True
        finally:
            _progress("")
    if report:
        report["stopped"] = stopped
        print(json.dumps(report) if as_json else printing.report_text(report))
    if stopped:
        sys.exit(INTERRUPTED)


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:<78}", end="" if line else "\r", file=sys.stderr, flush=True)
