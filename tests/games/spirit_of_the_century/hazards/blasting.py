"""Shorthand for tests of bombs."""

from tablewright.games.spirit_of_the_century.hazards.bombs import Bomb


def bombs(play, seat="GM"):
    return play.view(seat).all(Bomb)


def exploded(play):
    """What the last explosion reached, or None if there has been none."""
    return next((each.text.partition("It reaches ")[2] for each in play.entries[::-1] if "explodes" in each.text), None)
