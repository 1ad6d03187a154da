"""What a forecast costs: beside a real table, on one core and two, and as the runs grow. It takes about a minute."""

import time
import tracemalloc
from collections import Counter, deque
from contextlib import closing

from benchmarks.tables import figure, heading, row, times
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import all_games
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Arena, Fight, Setup
from tablewright.forecast.limits import RUNS
from tablewright.forecast.lineups import line_up
from tablewright.forecast.samples import RealTable, replay
from tablewright.forecast.scenes import gm_view
from tablewright.forecast.tallies import Tally
from tablewright.table.reports import view_report

FIGHTS = 3
SECONDS = 4
WITHIN = 0.02


def four_against_four(game):
    """The game's ready-made party against its first four opponents."""
    party, opposition = ([*game.catalogue[shape]] * 2 for shape in (ReadyMade, Opponent))
    return Setup(line_up([",".join(party[:4]), ",".join(opposition[:4])], game.id))


class OrdinaryTable(RealTable):
    """Gives the answers that a table gives unasked, and times itself without the tactics that drive it."""

    def __init__(self, arena, run):
        super().__init__(arena, run)
        self.state.asks_everything = False
        self.recording = self.viewing = 0

    def post(self, body):
        began = time.process_time()
        super().post(body)
        recorded = time.process_time()
        view_report(gm_view(self.state))
        self.recording += recorded - began
        self.viewing += time.process_time() - recorded


def commands_in(tables):
    return sum(record.command["kind"] != "answer" for table in tables for record in table.records)


def beside_a_table(setups):
    """Each command is charged with all the answers that follow it. The simulator is charged for its tactics too."""
    heading("One command", "Simulated, µs", "Recorded, µs", "Ratio", "With the GM's view, µs", "Ratio")
    for name, setup in setups.items():
        arena, runs = Arena(setup), range(1, FIGHTS + 1)
        commands, tables, spent = commands_in([replay(arena, run)[1] for run in runs]), [], 0
        for run in runs:
            tables.append(OrdinaryTable(arena, run))
            Fight(arena, tables[-1], arena.whim(run)).play()
            began = time.process_time()
            for _ in range(3):
                arena.run(run)
            spent += (time.process_time() - began) / 3
        simulated = spent / commands
        recorded = sum(table.recording for table in tables) / commands_in(tables)
        viewed = recorded + sum(table.viewing for table in tables) / commands_in(tables)
        cells = [cell for each in (recorded, viewed) for cell in (figure(each * 1e6), times(each / simulated))]
        row(name, figure(simulated * 1e6), *cells)


def pace(crew, setup):
    """Seconds to the first estimate, fights a second after the first half second, and the tally."""
    began, first, steady = time.perf_counter(), None, None
    with closing(crew.tallies(setup, RUNS.most)) as tallies:
        for tally in tallies:
            now = time.perf_counter() - began
            first = first or now
            steady = steady or (now > first + 0.5 and (now, tally.runs))
            if steady and now > steady[0] + SECONDS:
                return first, (tally.runs - steady[1]) / (now - steady[0]), tally
    raise AssertionError("The runs ran out.")


def on_two_cores(setups):
    """The processes are started as a server starts them. The times to within 2 points are worked out from the pace."""
    columns = ("First estimate, s", "Fights a second, 1 core", "2 cores", "Ratio", "Party wins")
    heading("Four against four", *columns, "This fight to 2 points, s", "An even one, s")
    with closing(Crew(1, "spawn")) as one, closing(Crew(2, "spawn")) as two:
        for name, setup in setups.items():
            for crew in (one, two):
                crew.warm(setup.scene.game)
                list(crew.tallies(Setup(setup.scene, seed=1), 4))
            (_, alone, _), (first, together, tally) = pace(one, setup), pace(two, setup)
            needed = next(runs for runs in range(1, RUNS.most) if half_width(tally.share("party"), runs) <= WITHIN)
            speeds = figure(alone), figure(together), f"{together / alone:.2f}×"
            waits = figure(needed / together), figure(RUNS.default / together)
            row(name, figure(first), *speeds, f"{tally.share('party'):.0%}", *waits)


def half_width(share, runs):
    low, high = Tally(runs, Counter(party=round(share * runs))).interval("party")
    return (high - low) / 2


def as_runs_grow():
    heading("Runs of a duel", "CPU, s", "Peak memory, kB")
    setup = Setup(line_up(["voss", "marksman"], "exploits"))

    def play(runs):
        deque(Crew().tallies(setup, runs), maxlen=0)

    play(50)
    for runs in (100, 1000):
        began = time.process_time()
        play(runs)
        seconds = time.process_time() - began
        tracemalloc.start()
        play(runs)
        row(f"{runs:,}", f"{seconds:.2f}", figure(tracemalloc.get_traced_memory()[1] / 1000))
        tracemalloc.stop()


if __name__ == "__main__":
    setups = {game.name: four_against_four(game) for game in all_games()}
    beside_a_table(setups)
    on_two_cores(setups)
    as_runs_grow()
