"""Reading a pack takes time in proportion to its size, and a file past a limit is refused at once."""

import time
from collections.abc import Callable
from contextlib import suppress

import yaml

from benchmarks.tables import figure, heading, row, times
from tablewright.engine.common.house import examine_pack
from tablewright.engine.game import load_game
from tablewright.errors import TablewrightError
from tablewright.files.findings import empty_table
from tablewright.files.text import MOST_BYTES
from tablewright.files.yaml_files import parse

STUNT = """\
  - name: Stunt {n}
    skill: Athletics
    summary: One of a great many.
    requires: {{stunts: [Stunt 0]}}
    effects: [{{bonus: +2, skills: [Athletics, Might], when: On a rope}}]
"""
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


def milliseconds(work: Callable[..., object], *given: object) -> float:
    def once() -> float:
        start = time.process_time()
        with suppress(TablewrightError):
            work(*given)
        return time.process_time() - start

    return 1000 * min(once() for _ in range(3))


def take_in(data: bytes) -> None:
    assert not examine_pack(empty_table(load_game("sotc")), parse(data, "pack").data).problems


def main() -> None:
    heading("Stunts in the pack", "Read and checked, ms", "For each, µs", "Against PyYAML's C loader alone")
    for count in (500, 5000):
        first = "stunts:\n  - {name: Stunt 0, skill: Might, effects: [{bonus: 1}]}\n"
        data = (first + "".join(STUNT.format(n=n) for n in range(1, count))).encode()
        ours, peer = milliseconds(take_in, data), milliseconds(yaml.load, data, yaml.CSafeLoader)
        row(f"{count:,}", figure(ours), figure(1000 * ours / count), f"{times(ours / peer)} the time")
    heading("Refused for its", "ms")
    for limit, text in (("size", "#" * (MOST_BYTES + 1)), ("nesting", "[" * 1_000_000), ("aliases", LAUGHS)):
        row(limit, figure(milliseconds(parse, text.encode(), "pack")))


if __name__ == "__main__":
    main()
