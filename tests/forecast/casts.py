"""Scenes to forecast."""

from tablewright.engine.characters import Character
from tablewright.files.scenarios import Role
from tablewright.forecast.crew import Crew
from tablewright.forecast.scenes import SIDES, set_scene
from tests.support.scenes import Scene

CASTS = {
    "sotc": (["barnaby"], ["baroness", "rigger"]),
    "action": (["ines", "tavita"], ["purser", "deckhand"]),
    "dark": (["detective", "doorman"], ["caretaker", "bather"]),
    "exploits": (["ines", "tobias"], ["voss", "pike"]),
}


def table_of(game, party=None, opposition=None, switches=None):
    """Each of a side is a ready-made character's id, or a sheet."""
    sides = zip(SIDES, (party or CASTS[game][0], opposition or CASTS[game][1]), strict=True)
    roles = [
        Role(ready_made=each, sheet={"side": side}) if isinstance(each, str) else Role(sheet={**each, "side": side})
        for side, members in sides
        for each in members
    ]
    return Scene(game, *roles, switches=switches)


def scene_at(table, **terms):
    """Everyone at the table, on their own side."""
    everyone, state = table.view().all(Character), table.script.state
    sides = [[each.id for each in everyone if each.side == side] for side in SIDES]
    return set_scene(state.game, state.stored.values(), sides, **terms)


def minion(name, quality, count=1):
    return {"name": name, "follower": {"quality": quality, "count": count}}


def tally_of(setup, runs, crew=None):
    return list((crew or Crew()).tallies(setup, runs))[-1]


def agrees(count, runs, chance):
    """Within four standard deviations, and a little more where the count is too small for that to mean much."""
    return abs(count - runs * chance) <= 4 * float(runs * chance * (1 - chance)) ** 0.5 + (0 < chance < 1)
