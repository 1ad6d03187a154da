"""Reading the modifiers that follow dice or a group."""

import re
from dataclasses import dataclass
from typing import Any

from tablewright.dice.modifiers import Clamp, Explode, Keep, Modifier, Reroll
from tablewright.dice.notation.cursor import SIGN, Cursor, usual_sign, whole_number
from tablewright.dice.notation.dialects import AVRAE, FOUNDRY, NATIVE, ROLL20, Word
from tablewright.dice.scoring import Scoring
from tablewright.dice.selectors import RANKS, Criterion, Selector
from tablewright.dice.sources import Die
from tablewright.dice.terms import NO_SUFFIXES, Suffixes

_WORDS = "|".join(re.escape(word) for word in sorted(NATIVE.words, key=len, reverse=True) if word)
_COMPARISON = rf"(?={SIGN}-?[0-9]+(?![0-9.]))"
_SUFFIX = re.compile(rf"({_WORDS}|{_COMPARISON})(?:\(([^()]*)\)|({SIGN}|[hl]|(?<=min|max)|(?!-))(-?[0-9]+))?")
_CRITERION = re.compile(rf"\s*(?:(min|max)|({SIGN}|[hl])?(-?[0-9]+))\s*")

_KEEPS = ("k", "d")
_REROLLS = ("ro", "rr")
_EXPLOSIONS = ("!", "!!", "!p", "xo", "ra")
_CLAMPS = ("min", "max")
_MODIFIERS = {*_KEEPS, *_REROLLS, *_EXPLOSIONS, *_CLAMPS}
_COUNTS = ("cs", "cf", "even", "odd")
_FAILURES = ("f", "df", "sf")
_SORTS = ("sa", "sd")
_TAKES_NOTHING = ("even", "odd", *_SORTS)
_USUAL_FACE = {
    **dict.fromkeys((*_EXPLOSIONS, "cs", "colour"), Criterion("max")),
    **dict.fromkeys((*_REROLLS, *_FAILURES, "cf"), Criterion("min")),
    "even": Criterion("parity", 0),
    "odd": Criterion("parity", 1),
}


@dataclass(slots=True)
class Suffix:
    """One modifier as it was typed, with what the dialect means by its word."""

    typed: str
    word: Word
    sign: str
    number: int | None
    listed: str | None
    start: int
    end: int


def scan_suffixes(cursor: Cursor) -> list[Suffix]:
    suffixes = []
    while found := _SUFFIX.match(cursor.text, cursor.at):
        typed, listed, sign, digits = found.groups()
        word = cursor.dialect.words.get(typed)
        if word is None:
            if cursor.dialect.compares_totals and (not typed or cursor.text.startswith("!=", cursor.at)):
                break
            problem = f"{cursor.dialect.name} has no modifier {cursor.quote(*found.span())}."
            raise cursor.error(f"{problem} The native dialect reads the modifiers of all three.")
        number = None if digits is None else whole_number(digits)
        suffixes.append(Suffix(typed, word, usual_sign(sign or ""), number, listed, *found.span()))
        cursor.at = found.end()
    return suffixes


class SuffixReader:
    """Turns the suffixes of one term into modifiers and a scoring.

    `die` is None where its size is still to be rolled, and for a group, whose members are not `thrown` dice.
    """

    __slots__ = ("_cursor", "_die", "_modifiers", "_scoring", "_sort", "_thrown")

    def __init__(self, cursor: Cursor, die: Die | None, *, thrown: bool) -> None:
        self._cursor = cursor
        self._die = die
        self._thrown = thrown
        self._modifiers: list[Modifier] = []
        self._scoring: Scoring | None = None
        self._sort = ""

    def read(self, suffixes: list[Suffix]) -> Suffixes:
        if self._cursor.dialect is ROLL20:
            suffixes = sorted(suffixes, key=_roll20_order)
        for suffix in suffixes:
            means = suffix.word.means
            if means in _TAKES_NOTHING and (suffix.number is not None or suffix.listed is not None):
                raise self._wrong(suffix, "takes no number")
            if means in _MODIFIERS:
                self._add_modifier(suffix)
            elif means in _SORTS:
                self._sort = means
            elif means == "colour":
                self._cursor.notes.append(f"In Roll20 “{suffix.typed}” only colours dice, so it changes nothing here.")
            else:
                self._add_scoring(suffix)
        if not (self._modifiers or self._scoring or self._sort):
            return NO_SUFFIXES
        return Suffixes(self._modifiers, self._scoring, self._sort)

    def _add_modifier(self, suffix: Suffix) -> None:
        means: Any = suffix.word.means
        if not self._thrown and means not in _KEEPS:
            raise self._wrong(suffix, "works on dice, not on a group")
        if means in _CLAMPS:
            if suffix.number is None or suffix.sign:
                raise self._wrong(suffix, "needs a plain number after it")
            self._modifiers.append(Clamp(means, suffix.number))
            return
        selector = self._selector(suffix)
        last = self._modifiers[-1] if self._modifiers else None
        if suffix.word.joins and suffix.listed is None and last and last.word == means and not isinstance(last, Clamp):
            last.selector |= selector
        elif means in _KEEPS:
            self._modifiers.append(Keep(means, selector))
        elif means in _REROLLS:
            self._modifiers.append(Reroll(means, selector))
        else:
            inherits = self._cursor.dialect is ROLL20 or suffix.typed[0] == "&"
            rerolls = tuple(earlier for earlier in self._modifiers if inherits and isinstance(earlier, Reroll))
            if any(reroll.selector.ranks for reroll in rerolls):
                raise self._wrong(suffix, "can only follow rerolls that name faces")
            self._modifiers.append(Explode(means, selector, rerolls))

    def _add_scoring(self, suffix: Suffix) -> None:
        scoring = self._scoring = self._scoring or Scoring()
        means = suffix.word.means
        if means == "ms":
            if suffix.number is None or suffix.sign in RANKS or scoring.margin:
                raise self._wrong(suffix, "needs one target, as in “ms>12”")
            scoring.margin = Criterion("<" if suffix.sign.startswith("<") else ">", suffix.number)
        elif means in _COUNTS:
            if scoring.counted and self._cursor.dialect is not FOUNDRY:
                raise self._wrong(suffix, "is a second count of the same dice. To take failures off, use “df”")
            scoring.counted = self._selector(suffix)
        elif means == "f" and not scoring.counted:
            raise self._wrong(suffix, "takes failures off successes, so it must follow a count such as “>=7”")
        else:
            the_rest = means != "f" and scoring.counted and suffix.number is None and suffix.listed is None
            scoring.failures.append((means, None if the_rest else self._selector(suffix)))

    def _selector(self, suffix: Suffix) -> Selector:
        criteria = [self._criterion(suffix)] if suffix.listed is None else self._listed(suffix, suffix.listed)
        for index, (sign, number) in enumerate(criteria):
            if sign in RANKS:
                self._check_rank(suffix, number)
            elif sign in _CLAMPS and not self._thrown:
                raise self._wrong(suffix, "needs a number when it follows a group")
            elif sign in _CLAMPS and self._die:
                criteria[index] = criteria[index].on(self._die)
            elif sign in ("<", ">") and self._thrown:
                criteria[index] = Criterion(f"{sign}=", number + (1 if sign == ">" else -1))
        return Selector(*criteria)

    def _criterion(self, suffix: Suffix) -> Criterion:
        word, sign, number = suffix.word, suffix.sign, suffix.number
        if number is None:
            if self._cursor.dialect is AVRAE or (word.means in _KEEPS and word.number == "="):
                raise self._wrong(suffix, "needs a number after it")
            return Criterion(word.number, 1) if word.means in _KEEPS else _USUAL_FACE[word.means]
        if sign and word.means in _KEEPS and (len(suffix.typed) > 1 or not self._cursor.dialect.compares_totals):
            raise self._wrong(suffix, "needs a plain number of dice")
        if sign in ("<", ">") and word.bare == "includes":
            sign += "="
        return Criterion(sign or word.number, number)

    def _listed(self, suffix: Suffix, listed: str) -> list[Criterion]:
        criteria = []
        for text in listed.split(","):
            if not (found := _CRITERION.fullmatch(text)):
                raise self._wrong(suffix, "needs a list such as “(1,>=5)”")
            end, sign, digits = found.groups()
            criteria.append(Criterion(end) if end else Criterion(usual_sign(sign or "="), whole_number(digits)))
        return criteria

    def _check_rank(self, suffix: Suffix, number: int) -> None:
        if number < 0:
            raise self._wrong(suffix, "cannot pick a negative number of dice")
        means = suffix.word.means
        if means not in _KEEPS and (self._cursor.dialect is ROLL20 or means not in (*_REROLLS, "!", "xo", "ra")):
            raise self._wrong(suffix, "picks dice by face, not by rank")

    def _wrong(self, suffix: Suffix, problem: str) -> Exception:
        return self._cursor.error(f"{self._cursor.quote(suffix.start, suffix.end)} {problem}.", suffix.start)


def _roll20_order(suffix: Suffix) -> int:
    """Roll20 rerolls and explodes while the dice are still landing, wherever those are written."""
    return 0 if suffix.word.means in _REROLLS else 1 if suffix.word.means in _EXPLOSIONS else 2
