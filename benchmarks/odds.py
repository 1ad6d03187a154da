"""Exact odds beside icepool and dyce. Every sample is the first question that a fresh process is asked."""

import subprocess
import sys
from statistics import geometric_mean
from typing import NamedTuple

from benchmarks.odds_workloads import SET_UP, WORKLOADS, Workload
from benchmarks.tables import figure, heading, row, times

SAMPLES = 7
ENOUGH_SECONDS = 3
"""A library that has used this much on one workload is not sampled again."""
PATIENCE_SECONDS = 30

_PROGRAM = """
{set_up}
from time import thread_time
thread_time()
start = thread_time()
result = {question}
chance = at_least(result, {total})
answered = thread_time()
every_chance(result)
listed = thread_time()
print(answered - start, listed - start, float(chance))
"""


class Sample(NamedTuple):
    """CPU seconds to the whole distribution and one exact chance, and to every chance as a fraction."""

    answered: float
    listed: float
    chance: float | None


def sample(library: str, workload: Workload) -> Sample:
    program = _PROGRAM.format(set_up=SET_UP[library], question=getattr(workload, library), total=workload.at_least)
    program = f"import resource; resource.setrlimit(resource.RLIMIT_CPU, ({PATIENCE_SECONDS},) * 2)\n{program}"
    done = subprocess.run([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True)
    if done.returncode < 0:
        return Sample(PATIENCE_SECONDS, PATIENCE_SECONDS, None)
    done.check_returncode()
    return Sample(*map(float, done.stdout.split()))


def measure(workload: Workload) -> list[Sample]:
    """The best of each library, sampled in turn so that a busy spell falls on all alike."""
    taken: dict[str, list[Sample]] = {library: [] for library in SET_UP}
    for _ in range(SAMPLES):
        for library, samples in taken.items():
            if sum(one.listed for one in samples) < ENOUGH_SECONDS:
                samples.append(sample(library, workload))
    best = [
        Sample(min(s.answered for s in each), min(s.listed for s in each), each[0].chance) for each in taken.values()
    ]
    chances = [one.chance for one in best if one.chance is not None]
    assert max(chances) - min(chances) < 1e-6, f"The libraries disagree on {workload.name}: {chances}"
    return best


def main() -> None:
    heading("Workload", "Tablewright, ms", "icepool, ms", "dyce, ms", "Against icepool", "Against the faster")
    results = []
    for workload in WORKLOADS:
        if sys.argv[1:] and not any(word in workload.name for word in sys.argv[1:]):
            continue
        ours, icepool, dyce = result = measure(workload)
        results.append(result)
        spent = [("over " if one.chance is None else "") + figure(one.answered * 1000) for one in result]
        faster = min(icepool.answered, dyce.answered)
        row(workload.name, *spent, times(icepool.answered / ours.answered), times(faster / ours.answered))
    for title, column in (("Geometric mean", 0), ("The same, with every chance made a fraction", 1)):
        over_icepool = geometric_mean(icepool[column] / ours[column] for ours, icepool, _ in results)
        over_both = geometric_mean(min(a[column], b[column]) / ours[column] for ours, a, b in results)
        row(f"**{title}**", "", "", "", f"**{times(over_icepool)}**", f"**{times(over_both)}**")


if __name__ == "__main__":
    main()
