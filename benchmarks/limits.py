"""What it costs to be refused, and what the largest questions cost that are still answered."""

import subprocess
import sys

from benchmarks.tables import figure, heading, row

SAMPLES = 3

# The function, the expression, and a short name for it if it is long.
CASES = [
    ("roll", "10001d6", ""),
    ("roll", "9**9**9**9", ""),
    ("roll", "d1000000rr<1000000", ""),
    ("roll", "10000d6" + "dl1" * 330, "10000d6dl1dl1…"),
    ("roll", "10000d6kh5000", ""),
    ("odds", "10000d6", ""),
    ("odds", "d1000000000", ""),
    ("odds", "1000d100kh500", ""),
    ("odds", "d100!>=2", ""),
    ("odds", "1d1000*1d1000", ""),
    ("odds", "1000d20*1000d20", ""),
    ("odds", "(1d1000)d100", ""),
    ("odds", "12d12rol3", ""),
    ("odds", "+".join(f"100d{sides}kh50" for sides in range(20, 90)), "100d20kh50+100d21kh50+…"),
    ("odds", "*".join(["1d20"] * 150), "1d20*1d20*…"),
    ("odds", "1000d20", ""),
    ("odds", "10000d2", ""),
    ("odds", "d100000", ""),
    ("odds", "200d100kh100", ""),
    ("odds", "100d20ro1kh50", ""),
]

_PROGRAM = """
import resource, sys, time
import tablewright
function = getattr(tablewright, sys.argv[1])
start = time.process_time()
try:
    result, outcome = function(sys.argv[2]), "answered"
except tablewright.TablewrightError as error:
    result, outcome = None, error.code
spent = time.process_time() - start
if result:
    result.dice if sys.argv[1] == "roll" else (result.items(), result.tail)
print(spent, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, outcome)
"""


def main() -> None:
    heading("Question", "Outcome", "ms", "Peak MB")
    kilobyte = 1024 if sys.platform == "darwin" else 1
    for function, expression, name in CASES:
        command = [sys.executable, "-c", _PROGRAM, function, expression]
        samples = [subprocess.check_output(command, text=True).split() for _ in range(SAMPLES)]
        spent, memory, outcome = min(samples, key=lambda sample: float(sample[0]))
        row(
            f"`{function} {name or expression}`",
            outcome,
            figure(float(spent) * 1000),
            figure(int(memory) / kilobyte / 1024),
        )


if __name__ == "__main__":
    main()
