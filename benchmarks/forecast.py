"""What a forecast costs: beside a real table, on one core and two, and as the runs grow. It takes about a minute."""

import time
import tracemalloc
from collections import Counter, deque
from contextlib import closing
from itertools import accumulate

from benchmarks.tables import figure, heading, row, times
from tablewright.engine import founding
from tablewright.engine.catalogue import Opponent, ReadyMade
from tablewright.engine.game import all_games
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Arena, Fight, Setup
from tablewright.forecast.limits import RUNS
from tablewright.forecast.lineups import line_up
from tablewright.forecast.samples import RealTable
from tablewright.forecast.tallies import Tally
from tablewright.table.reports import view_report

FIGHTS = 2
PLAYERS = 4
SECONDS = 3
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
    heading("One command", "Simulated, µs", *tables)
    for name, setup in setups.items():
        arena, simulated, seconds, commands = Arena(setup), [], Counter(), 0
        for run in range(1, FIGHTS + 1):
            arena.run(run)
            table = OrdinaryTable(arena, run)
            Fight(arena, table, arena.whim(run)).play()
            seconds += table.seconds
            commands += sum(record.command["kind"] != "answer" for record in table.records)
            simulated += [simulate(arena, run) for _ in range(5)]
        each = sum(taken for taken, _ in simulated) / sum(sent for _, sent in simulated)
        row(name, figure(each * 1e6), *(times(total / commands / each) for total in accumulate(seconds.values())))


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
    heading("Runs of a one-turn duel", "CPU, s", "Peak memory, kB")
    setup = Setup(line_up(["devotee", "hound"], "dark"), rounds=1)

    def play(runs):
        deque(Crew().tallies(setup, runs), maxlen=0)

    play(200)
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
