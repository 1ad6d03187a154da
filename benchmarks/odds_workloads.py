"""The same questions, as each library would be asked them.

Each is a Python expression for a distribution, and a total to ask about. Peers follow explosions ten deep.
"""

from typing import NamedTuple


class Workload(NamedTuple):
    name: str
    at_least: int
    tablewright: str
    icepool: str
    dyce: str


SET_UP = {
    "tablewright": """
from tablewright import odds
from tablewright.dice import pool

def successes(face): return 2 if face == 10 else int(face >= 7)
def dark(dice): return pool(dice, range(1, 11), successes)
def dark_exploding(dice): return pool(dice, range(1, 11), successes, again_on=10)
def scene(dice): return pool(dice, range(1, 7), lambda face: face % 2, again_on=1)

def at_least(result, total):
    result.tail  # A pool puts off listing its totals until they are needed. This needs them all.
    return result.at_least(total)
def every_chance(result): return result.items()
""",
    "icepool": """
import sys
from icepool import Die, Pool, d

sys.setrecursionlimit(10_000)  # It adds a thousand dice one call at a time.

def dark(dice): return dice @ Die({0: 6, 1: 3, 2: 1})
def dark_exploding(dice): return dice @ Die({0: 6, 1: 3, 2: 1}).explode([2], depth=10)
def scene(dice):
    die = Die([0, 0, 0, 1, 1, 1])
    for _ in range(10): die = Die([0, 0, 0, 1, 1, die + 1])
    return dice @ die

def at_least(result, total): return result.probability(">=", total)
def every_chance(result): return result.probabilities()
""",
    "dyce": """
from fractions import Fraction
from dyce import H, P

def exploding(stays, adds):
    die = H({**stays, adds: stays.get(adds, 0) + 1})
    for _ in range(10):
        counts = {value: count * die.total for value, count in stays.items()}
        for value, count in die.items(): counts[value + adds] = counts.get(value + adds, 0) + count
        die = H(counts)
    return die
def d_exploding(sides): return exploding(dict.fromkeys(range(1, sides), 1), sides)
def dark(dice): return dice @ H({0: 6, 1: 3, 2: 1})
def dark_exploding(dice): return dice @ exploding({0: 6, 1: 3}, 2)
def scene(dice): return dice @ exploding({0: 3, 1: 2}, 1)

def at_least(result, total): return Fraction(sum(n for value, n in result.items() if value >= total), result.total)
def every_chance(result): return list(result.probability_items())
""",
}


def _sum(dice: int, sides: int) -> Workload:
    name = f"{dice}d{sides}"
    return Workload(name, dice * (sides + 1) // 2, f"odds('{name}')", f"{dice} @ d({sides})", f"{dice} @ H({sides})")


def _pool(title: str, function: str, dice: int) -> Workload:
    return Workload(f"{title}, {dice} dice", dice // 2, *[f"{function}({dice})"] * 3)


def _contest(title: str, function: str, dice: int) -> Workload:
    return Workload(f"{title}, {dice} against {dice}", 1, *[f"{function}({dice}) - {function}({dice})"] * 3)


def _keep(dice: int, sides: int, end: str, keep: int) -> Workload:
    name, highest = f"{dice}d{sides}k{end}{keep}", end == "h"
    return Workload(
        name,
        keep * sides * (3 if highest else 1) // 4,
        f"odds('{name}')",
        f"d({sides}).{'highest' if highest else 'lowest'}({dice}, {keep})",
        f"({dice} @ P({sides})).at({f'slice(-{keep}, None)' if highest else f'slice({keep})'})",
    )


def _typed(notation: str, at_least: int, icepool: str, dyce: str) -> Workload:
    return Workload(notation, at_least, f"odds('{notation}')", icepool, dyce)


WORKLOADS = [
    _sum(3, 6),
    _typed(
        "4dF+3-(4dF+2)",
        1,
        "4 @ Die([-1, 0, 1]) + 3 - (4 @ Die([-1, 0, 1]) + 2)",
        "4 @ H((-1, 0, 1)) + 3 - (4 @ H((-1, 0, 1)) + 2)",
    ),
    _sum(100, 6),
    _sum(1000, 6),
    _sum(20, 100),
    _typed("8d6+4d8+2d10", 57, "8 @ d(6) + 4 @ d(8) + 2 @ d(10)", "8 @ H(6) + 4 @ H(8) + 2 @ H(10)"),
    _typed("1d20*1d6", 30, "d(20) * d(6)", "H(20) * H(6)"),
    _typed("10d10>=7f1", 3, "10 @ Die({-1: 1, 0: 5, 1: 4})", "10 @ H({-1: 1, 0: 5, 1: 4})"),
    *(_pool("d10 pool", "dark", dice) for dice in (10, 30, 100)),
    _contest("d10 pool", "dark", 20),
    *(_pool("Exploding d10 pool", "dark_exploding", dice) for dice in (10, 30, 100)),
    _contest("Exploding d10 pool", "dark_exploding", 20),
    *(_pool("Scene Engine", "scene", dice) for dice in (12, 40)),
    *(_contest("Scene Engine", "scene", dice) for dice in (12, 40)),
    _typed("10d6!", 42, "10 @ d(6).explode(depth=10)", "10 @ d_exploding(6)"),
    _keep(2, 20, "h", 1),
    _keep(4, 6, "h", 3),
    _keep(20, 10, "h", 5),
    _keep(100, 20, "h", 10),
    _keep(50, 10, "h", 25),
    _keep(100, 20, "l", 10),
    _keep(50, 10, "l", 25),
    _typed(
        "4d6ro1kh3",
        12,
        "d(6).reroll([1], depth=1).highest(4, 3)",
        "(4 @ P(H({1: 1, 2: 7, 3: 7, 4: 7, 5: 7, 6: 7}))).at(slice(-3, None))",
    ),
    _typed(
        "{4d6+3d8}kh4",
        20,
        "Pool([d(6)] * 4 + [d(8)] * 3).highest(4).sum()",
        "P(4 @ P(6), 3 @ P(8)).at(slice(-4, None))",
    ),
    _typed("5d10!!kh3", 25, "d(10).explode(depth=10).highest(5, 3)", "(5 @ P(d_exploding(10))).at(slice(-3, None))"),
]
