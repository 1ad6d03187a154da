"""Short ways to try a task and read what came of it."""

import re

from tablewright.engine.prompts import waiting
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept


def attempt(play, task, thrown="", /, who="Jet", **keys):
    """Try a task through to its result. Whoever opposes it does so with their best skill."""
    play.act(who, "task", thrown, task=task, **keys)
    while any(wait.question == "how-to-resist" for _, wait in waiting(play.view())):
        [(name, choices)] = play.asked().items()
        play.say(name, choices[0])
    play.keep()
    return play


def judged(play, task, choice, answer=None, /, who="Jet", **keys):
    """Try a task whose difficulty is left to the GM, who makes this `choice`."""
    play.act(who, "task", task=task, **keys)
    play.say("the GM", choice, **answer or {})
    play.keep()
    return play


def needed(play):
    """The difficulty of the last task, as the log gives it."""
    text = next(entry.text for entry in reversed(play.entries) if entry.sums)
    return int(re.search(r"against \D*?([+−]?\d+)", text)[1].replace("−", "-"))


def kept(play, seat="GM"):
    view = play.view(seat)
    return {thing.name: thing.note(view) for thing in view.all(Kept)}


def id_of(play, name):
    return next(thing.id for thing in play.view().all(Kept) if thing.name == name)
