"""An oracle for the odds: the roller itself, fed every sequence of faces in turn."""

from collections import Counter
from fractions import Fraction

from tablewright import roll


class _OutOfFaces(Exception):
    pass


class _Faces:
    def __init__(self, faces):
        self.left = list(faces)

    def throw(self, die, count):
        if count > len(self.left):
            raise _OutOfFaces(die)
        faces, self.left = self.left[:count], self.left[count:]
        return faces


def every_roll(expression, dialect="native", least=0):
    """The chance of each total, and that of the sequences given up on for being rarer than `least`."""
    chances, given_up = Counter(), Fraction(0)
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[roll(expression, dialect=dialect, source=_Faces(faces)).total] += chance
        except _OutOfFaces as out:
            (die,) = out.args
            if chance < least:
                given_up += chance
            else:
                waiting += [((*faces, face), chance / len(die)) for face in die]
    return dict(chances), given_up
