"""Tasks between Jet and the Ape. `by` is a modifier, and so the margin between people who have no skills."""

from tablewright.games.spirit_of_the_century.deeds import usable_stunts
from tablewright.games.spirit_of_the_century.people.states import social_states


def begin(play, name, task, by=0, thrown="", **keys):
    play.act(name, "task", thrown, task=task, modifier=by, **keys)


def alone(play, name, task, by=0, thrown="", **keys):
    begin(play, name, task, by, thrown, **keys)
    play.keep()


def against(play, task, by=0, name="Jet", target="Ape", defence=None, **keys):
    begin(play, name, task, by, target=target, **keys)
    play.resist(target, defence)


def read(play, by=0, stance="as-usual", **keys):
    against(play, "read", by, defence=stance, **keys)


def use(play, name, words, **keys):
    """Use the stunt whose button starts with these words."""
    offer = next(pick for _, pick in _usable(play, name).values() if pick.label.startswith(words))
    play.act(name, "use-stunt", stunt=offer.value, **keys)


def _usable(play, name):
    return usable_stunts(play.view(play.seat_of(name)), play.sheet(name).id)


def states(play, name, seat="GM"):
    view = play.view(seat)
    return [state.title(view) for state in social_states(view, play.sheet(name).id)]


def effort(play, name, skill, **keys):
    play.roll(name, skill, **keys)
    return play.efforts[0]
