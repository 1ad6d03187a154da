"""A whole `tablewright roll 3d6` process, beside a Python that does no more than import d20."""

import resource
import subprocess
import sys
from pathlib import Path

from benchmarks.tables import figure, heading, row, times

SAMPLES = 21
COMMANDS = {
    "tablewright roll 3d6": [str(Path(sys.executable).with_name("tablewright")), "roll", "3d6"],
    'python -c "import d20"': [sys.executable, "-c", "import d20"],
    "python -c pass": [sys.executable, "-c", "pass"],
}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    spent: dict[str, list[float]] = {name: [] for name in COMMANDS}
    for _ in range(SAMPLES):
        for name, command in COMMANDS.items():
            start = children_seconds()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            spent[name].append(children_seconds() - start)
    heading("Process", "ms", "Against importing d20")
    for name, samples in spent.items():
        row(f"`{name}`", figure(min(samples) * 1000), times(min(spent['python -c "import d20"']) / min(samples)))


if __name__ == "__main__":
    main()
