"""The time table. Code holds a time by its id, and moves along the table in steps."""

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.fields import Pick


class Time(Entry):
    kind = "times"


def step_of(catalogue: Catalogue, time: str) -> int:
    return list(catalogue[Time]).index(time)


def later(catalogue: Catalogue, time: str, steps: int) -> Time:
    """So many steps slower, or faster if negative, stopping at either end."""
    times = list(catalogue[Time].values())
    return times[max(0, min(len(times) - 1, step_of(catalogue, time) + steps))]


def time_picks(catalogue: Catalogue) -> list[Pick]:
    return [Pick(time.id, time.name) for time in catalogue[Time].values()]
