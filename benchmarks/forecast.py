"""What a forecast costs: beside a real table, on one core and two, and as the runs grow. It takes a few minutes."""

import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import accumulate

from benchmarks.tables import figure, heading, row, times
from tablewright.engine import founding
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import all_games, load_game
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Arena, Fight, Setup
from tablewright.forecast.limits import POINTS
from tablewright.forecast.lineups import line_up
from tablewright.forecast.samples import RealTable
from tablewright.forecast.tallies import Tally
from tablewright.table.reports import view_report

FIGHTS = 8
PLAYERS = 4
SECONDS = 2
TURNS_EACH = 4


def sides_of(game):
    """The game's ready-made party, and its first four opponents."""
    return [",".join([*game.catalogue[shape]][:4]) for shape in (ReadyMade, Opponent)]


def four_against_four(game):
    return Setup(line_up(sides_of(game), game.id))


class OrdinaryTable(RealTable):
    """Gives the answers that a table gives unasked, and times itself without the tactics that drive it."""

    def __init__(self, arena, run):
        super().__init__(arena, run)
        self.state.asks_everything = False
        self.players = [f"player-{number}" for number in range(PLAYERS)]
        for seat in self.players:
            self.state.apply(founding.join(self.state, seat, seat))
        self.seconds = Counter()

    def post(self, body):
        self._time("record", super().post, body)
        self._time("the GM's view", view_report, self.view)
        for seat in self.players:
            self._time("the players' views", view_report, self.state.view(seat))

    def _time(self, part, work, *arguments):
        began = time.process_time()
        work(*arguments)
        self.seconds[part] += time.process_time() - began


def simulate(arena, run):
    """The seconds that a fight takes, and its commands."""
    began = time.process_time()
    rehearsal, fight = arena.rehearsal(run)
    sent, send = [], rehearsal.send
    rehearsal.send = lambda command: sent.append(send(command))
    fight.play()
    return time.process_time() - began, len(sent)


def beside_a_table(setups):
    """Each command is charged with all the answers that follow it. The simulator is charged for its tactics too."""
    tables = ("A table that only records", "And builds the GM's view", f"And {PLAYERS} players' views")
    heading("One command (target: 10×)", "Simulated, µs", *tables)
    for name, setup in setups.items():
        arena, simulated, seconds, commands = Arena(setup), [], Counter(), 0
        Fight(arena, OrdinaryTable(arena, 0), arena.whim(0)).play()
        for run in range(1, FIGHTS + 1):
            arena.run(run)
            table = OrdinaryTable(arena, run)
            Fight(arena, table, arena.whim(run)).play()
            seconds += table.seconds
            commands += sum(record.command["kind"] != "answer" for record in table.records)
            simulated += [simulate(arena, run) for _ in range(3)]
        each = sum(taken for taken, _ in simulated) / sum(sent for _, sent in simulated)
        row(name, figure(each * 1e6), *(times(total / commands / each) for total in accumulate(seconds.values())))


def timed(tallies):
    """Seconds to the first tally and to the last, and the last."""
    began = time.perf_counter()
    moments = [(time.perf_counter() - began, tally) for tally in tallies]
    return moments[0][0], *moments[-1]


def command_line(*options):
    """The seconds, CPU seconds and peak memory in kB of `tablewright forecast`, in a process of its own."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "tablewright", "forecast", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def on_two_cores(setups, one, two):
    """Both crews play the same fights, by turns, and the better time of each counts."""
    heading("Four against four (target: 1.7×)", "Fights a second, 1 core", "2 cores", "Ratio")
    for name, setup in setups.items():
        timed(two.tallies(setup, 8))
        timed(one.tallies(setup, 4))
        runs = round(SECONDS * 10 / timed(one.tallies(setup, 10))[1])
        turns = [[timed(crew.tallies(setup, runs))[1] for crew in (one, two)] for _ in range(TURNS_EACH)]
        alone, together = (runs / min(seconds) for seconds in zip(*turns, strict=True))
        row(name, figure(alone), figure(together), f"{together / alone:.2f}×")


def to_the_answer(setups, crew):
    """The page starts its processes when it is opened. The time for an even fight is worked out from the pace."""
    first = ("First estimate: page, s", "Command line, with start-up, s")
    whole = ("Party wins", "Fights", f"Within {POINTS} points, s", "If it were even, s")
    heading("Four against four on 2 cores (targets: 1 s, 10 s)", *first, *whole)
    even = Tally(2, Counter(party=1, opposition=1)).enough()
    for name, setup in setups.items():
        party, opposition = sides_of(load_game(setup.scene.game))
        cold = command_line("--game", setup.scene.game, "--side", party, "--side", opposition, "--runs", 1)[0]
        estimate, seconds, tally = timed(crew.precise_tallies(Setup(setup.scene, seed=1)))
        found = f"{tally.share('party'):.0%}", f"{tally.runs:,}"
        row(name, figure(estimate), figure(cold), *found, figure(seconds), figure(seconds * even / tally.runs))


def as_runs_grow():
    """Start-up, which is the time for a single run, is left out."""
    heading("Runs of a one-turn duel (targets: 10×, flat)", "CPU, s", "Beside the row above", "Peak memory, MB")
    duel = ("--game", "dark", "--side", "devotee", "--side", "hound", "--rounds", 1, "--workers", 1, "--runs")
    start_up, before = min(command_line(*duel, 1)[1] for _ in range(3)), None
    for runs in (1_000, 10_000):
        _, seconds, memory = min(command_line(*duel, runs) for _ in range(2))
        seconds -= start_up
        row(f"{runs:,}", figure(seconds), f"{seconds / before:.1f}×" if before else "", f"{memory / 1000:.1f}")
        before = seconds


if __name__ == "__main__":
    # A child's peak memory starts from its parent's, so this comes before any game is loaded here.
    as_runs_grow()
    setups = {game.name: four_against_four(game) for game in all_games()}
    beside_a_table(setups)
    with closing(Crew(1, "spawn")) as one, closing(Crew(2, "spawn")) as two:
        on_two_cores(setups, one, two)
        to_the_answer(setups, two)
