"""What Roll20, Foundry and Avrae each mean by a spelling, and what the native dialect makes of all three."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablewright.dice.arithmetic import EXACT, FLOATING, Operation
from tablewright.dice.sources import TENS, Die


class Word(NamedTuple):
    """A modifier in one dialect.

    `means` is its native spelling. `bare` says whether a bare `<` or `>` takes in the number itself. `number` is
    the criterion that a number alone stands for. A modifier that `joins` merges with one like it just before, so
    that `r1r2` rerolls on either face.
    """

    means: str
    bare: Literal["includes", "excludes", "ambiguous"] = "excludes"
    number: str = "="
    joins: bool = False


_BY_RANK = {
    "k": Word("k", number="h"),
    "kh": Word("k", number="h"),
    "kl": Word("k", number="l"),
    "d": Word("d", number="l"),
    "dh": Word("d", number="h"),
    "dl": Word("d", number="l"),
}

# The empty word is a comparison straight after the dice, as in `10d10>7`.
_ROLL20 = {
    **_BY_RANK,
    **{word: Word(word, "includes", joins=True) for word in ("!", "!!", "!p", "ro")},
    "r": Word("rr", "includes", joins=True),
    "": Word("cs", "includes"),
    "f": Word("f", "includes"),
    "cs": Word("colour"),
    "cf": Word("colour"),
    "s": Word("sa"),
    "sa": Word("sa"),
    "sd": Word("sd"),
}

_FOUNDRY = {
    **_BY_RANK,
    **{word: Word(word) for word in ("xo", "rr", "cs", "cf", "df", "sf", "ms", "even", "odd", "min", "max")},
    "x": Word("!"),
    "r": Word("ro"),
}

_AVRAE = {
    **{word: Word(word, joins=True) for word in ("k", "rr", "ro", "ra")},
    "kh": Word("k", number="h", joins=True),
    "kl": Word("k", number="l", joins=True),
    "p": Word("d", joins=True),
    "ph": Word("d", number="h", joins=True),
    "pl": Word("d", number="l", joins=True),
    "e": Word("!", joins=True),
    "mi": Word("min"),
    "ma": Word("max"),
}

_NATIVE = {
    **_ROLL20,
    **_AVRAE,
    **_FOUNDRY,
    **{word: _AVRAE[word]._replace(joins=False) for word in ("p", "ph", "pl")},
    **{f"&{word}": _ROLL20[word] for word in ("!", "!!", "!p")},
    "rr": _AVRAE["rr"],
    "ro": Word("ro", "ambiguous", joins=True),
    "each": Word("cs"),
}


@dataclass(frozen=True, slots=True)
class Dialect:
    name: str
    words: Mapping[str, Word]
    percentile: Die = range(1, 101)
    arithmetic: Mapping[str, Operation] = field(default_factory=lambda: EXACT)
    remainder_follows_dividend: bool = False
    compares_totals: bool = False
    """Whether `>` and its kin can test a total. `vs` can in every dialect."""


NATIVE = Dialect("native", _NATIVE, compares_totals=True)
ROLL20 = Dialect("Roll20", _ROLL20, remainder_follows_dividend=True)
FOUNDRY = Dialect("Foundry", _FOUNDRY, remainder_follows_dividend=True)
AVRAE = Dialect("Avrae", _AVRAE, percentile=TENS, arithmetic=FLOATING, compares_totals=True)

DIALECTS = {dialect.name.lower(): dialect for dialect in (NATIVE, ROLL20, FOUNDRY, AVRAE)}
