"""Rolling notation, and what a roll leaves to look at."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablewright.dice.arithmetic import Value
from tablewright.dice.limits import MOST_DICE, too_many_dice
from tablewright.dice.notation import Reading, read
from tablewright.dice.shortcuts import shortcut
from tablewright.dice.sources import FATE, DiceSource, GivenDice, SeededDice, SystemDice, die_name
from tablewright.dice.terms import Writer
from tablewright.dice.tray import NO_DIE, Hand, Tray
from tablewright.errors import TablewrightError

_SYSTEM = SystemDice()


class ThrownDie(NamedTuple):
    """One die of a roll.

    `faces` is what it showed: one face, or several if it compounded. `value` is what modifiers made of that, and
    `score` what it is worth where dice are counted. A die that was `rerolled` is not `kept`; the new one comes later.
    """

    die: str
    faces: tuple[int, ...]
    value: int
    kept: bool
    rerolled: bool
    exploded: bool
    score: int | None


class Roll:
    """The result of `roll`. `total` is an `int`, or a `Fraction` when it is not whole."""

    __slots__ = ("_reading", "_thrown", "total")
    total: Value
    _reading: Reading
    _thrown: list[int]

    @property
    def notation(self) -> str:
        """The roll in the native dialect, spelt so that it has one meaning."""
        return self._reading.notation

    @property
    def comment(self) -> str:
        return self._reading.comment

    @property
    def notes(self) -> tuple[str, ...]:
        """Sentences on how the text was read, wherever another dialect would have read it otherwise."""
        return self._reading.notes

    @property
    def dice(self) -> tuple[ThrownDie, ...]:
        """Every die, term by term, in the order thrown."""
        return tuple(die for hand in self._hands() if hand.die != NO_DIE for die in _dice(hand))

    @property
    def working(self) -> str:
        """The notation with its dice written in, such as `4d6kh3 [6, 4, 3, 1 dropped] + 2`."""
        return self._reading.term.spell(_Working(self._hands()))

    def _hands(self) -> Iterator[Hand]:
        tray = Tray(GivenDice(self._thrown), [])
        self._reading.term.roll(tray)
        return iter(tray.hands)

    def __repr__(self) -> str:
        return f"<Roll {self.notation} = {self.total}>"


class _Working(Writer):
    def __init__(self, hands: Iterator[Hand]) -> None:
        self._hands = hands

    def hand(self, sort: str) -> str:
        return f" [{_listed(next(self._hands), sort)}]"

    def operator(self, sign: str) -> str:
        return f" {sign} "


def _dice(hand: Hand) -> Iterator[ThrownDie]:
    name, kept, rerolled, exploded = die_name(hand.die), set(hand.kept), set(hand.rerolled), set(hand.exploded)
    for place, (face, value) in enumerate(zip(hand.faces, hand.values, strict=True)):
        faces = tuple(map(int, (face, *hand.compounded.get(place, ()))))
        score = int(hand.score(value)) if hand.score and place in kept else None
        yield ThrownDie(name, faces, int(value), place in kept, place in rerolled, place in exploded, score)


def _listed(hand: Hand, sort: str) -> str:
    places = range(len(hand.values))
    kept, rerolled, exploded = set(hand.kept), set(hand.rerolled), set(hand.exploded)
    words = []
    for place in sorted(places, key=hand.values.__getitem__, reverse=sort == "sd") if sort else places:
        face, value = hand.faces[place], hand.values[place]
        word = ("0", "+", "−")[int(face)] if hand.die == FATE else str(face)
        word += "!" * (place in exploded) + "!".join(f"{added:+}" for added in hand.compounded.get(place, ()))
        word += f"→{value}" if value != face else ""
        words.append(word + (" rerolled" if place in rerolled else "" if place in kept else " dropped"))
    return ", ".join(words)


def roll(
    expr: str,
    *,
    dialect: str = "native",
    seed: int | None = None,
    faces: Iterable[int] | None = None,
    source: DiceSource | None = None,
) -> Roll:
    """Roll dice notation, read in the `native`, `roll20`, `foundry` or `avrae` dialect.

    The dice come from the operating system, unless one of these is given: a `seed`, which always gives the same
    roll; the `faces` of dice thrown elsewhere, all of them, in the order thrown; or a `source`, whose
    `throw(die, count)` returns a list of `count` faces from the range `die`.
    """
    reading = read(expr, dialect)
    if faces is not None or (seed is not None and (source is not None or type(seed) is not int)):
        source = _checked_faces(seed, faces, source)
    elif source is None:
        source = _SYSTEM if seed is None else SeededDice(seed)
    thrown: list[int] = []
    result = Roll()
    result._reading = reading
    result._thrown = thrown
    if (total := reading.shortcut) is None:
        total = reading.shortcut = shortcut(reading.term)
    result.total = total(source, thrown)
    if len(thrown) > MOST_DICE:
        raise too_many_dice()
    if faces is not None and isinstance(source, GivenDice):
        source.finish()
    return result


def _checked_faces(seed: object, faces: object, source: object) -> GivenDice:
    if sum(given is not None for given in (seed, faces, source)) > 1:
        raise TablewrightError("usage", "Give a seed, faces or a source of dice, but only one of them.")
    if seed is not None:
        raise TablewrightError("bad-seed", "A seed must be a whole number.")
    if not isinstance(faces, Iterable):
        raise TablewrightError("bad-face", "Give the faces as a list of whole numbers.")
    return GivenDice(faces)
