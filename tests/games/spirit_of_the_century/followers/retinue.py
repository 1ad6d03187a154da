"""Jet with a companion called Pip, or with a headquarters."""

from tablewright.games.spirit_of_the_century.followers.companions import build_of
from tablewright.games.spirit_of_the_century.followers.workspaces import best_workspace, workspaces_of
from tests.games.spirit_of_the_century.playing import duel, having


def patron(*stunts, ape=None, **skills):
    """Jet is Superb at something that no test rolls."""
    return duel(having(*stunts, **{"pilot": 5, **skills}), ape)


def with_pip(*stunts, ape=None, keys=None, **skills):
    play = patron(*stunts, ape=ape, **skills)
    play.act("Jet", "take-companion", name="Pip", **keys or {})
    return play


def advance(play, *advances, name="Pip"):
    """A tuple is the skills of one Skilled advance."""
    for each in advances:
        if isinstance(each, tuple):
            skills = dict(zip(("skill", "second", "third"), each, strict=False))
            play.act(name, "advance-companion", advance="skilled", spread=len(each), **skills)
        else:
            play.act(name, "advance-companion", advance=each)


def budget(play, name="Pip"):
    return build_of(play.view(), play.sheet(name).id).budget


def names(play):
    return [figure.name for figure in play.view().figures()]


def quality(play, kind, **how):
    return best_workspace(play.view(), play.sheet("Jet").id, kind, **how)


def fit(play, *elements, **keys):
    place = workspaces_of(play.view(), play.sheet("Jet").id)[0]
    play.do("Ann", "sotc.fit-headquarters", workspace=place.id, elements=list(elements), **keys)


def at_headquarters(*stunts, elements=(), ape=None, **keys):
    play = patron("headquarters", *stunts, ape=ape, resources=4, points=1)
    play.act("Jet", "keep-workspace", facility="lab", name="The Eyrie")
    fit(play, *elements, **keys)
    return play


def use(play, words, name="Jet", **keys):
    play.act(name, "use-stunt", stunt=words, **keys)
