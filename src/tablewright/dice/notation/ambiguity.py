"""The native dialect never guesses. Where the other three disagree, it refuses or says which way it went."""

import re
from collections.abc import Sequence

from tablewright.dice.notation.cursor import Cursor
from tablewright.dice.notation.suffixes import Suffix
from tablewright.dice.sources import Die, die_name

_STRICT_STEP = {">": 1, "<": -1}
_CHANGES_VALUES = ("!!", "!p", "min")
_MORE_DICE = re.compile(r"d[0-9]")


def check_suffixes(cursor: Cursor, suffixes: Sequence[Suffix], die: Die | None) -> None:
    for index, suffix in enumerate(suffixes):
        if suffix.typed == "r":
            _refuse_reroll(cursor, suffix, suffixes)
        elif suffix.word.bare == "ambiguous" and suffix.sign in _STRICT_STEP:
            _refuse_bare_sign(cursor, suffix)
        elif suffix.typed == "":
            _check_count(cursor, suffix, die, suffixes)
        elif suffix.typed == "x" and suffix.number is not None and not suffix.sign:
            _check_times(cursor, suffix, die)
        elif suffix.typed in ("cs", "cf") and suffix.sign not in (">=", "<=", "="):
            counts = f"{cursor.quote(suffix.start, suffix.end)} counts dice, as in Foundry."
            cursor.notes.append(f"{counts} In Roll20 it would only colour them.")
        if "!" in suffix.typed and any(earlier.word.means in ("k", "d") for earlier in suffixes[:index]):
            cursor.notes.append("Only the dice that were kept could explode. Roll20 would explode them all first.")


def check_spaced_comparison(cursor: Cursor, sign: str, number: int, die: Die, start: int, end: int) -> None:
    """`10d10 >= 7` tests the total by the rule on spaces, but is as likely to be meant as a count."""
    if sign != "<>" and (sign in _STRICT_STEP or die[0] <= number <= die[-1]):
        raise _count_or_total(cursor, sign, number, start, end)


def _ambiguous(cursor: Cursor, start: int, end: int, first: tuple[str, str], second: tuple[str, str]) -> Exception:
    offers = [f"{cursor.respelt(start, end, words)} {meaning}" for words, meaning in (first, second)]
    problem = f"{cursor.quote(start, end)} has two meanings. Write {offers[0]}, or {offers[1]}."
    return cursor.error(problem, start, "ambiguous")


def _inclusive(sign: str, number: int, *, strictly: bool) -> str:
    if sign not in _STRICT_STEP:
        return f"{sign}{number}"
    return f"{sign}={number + _STRICT_STEP[sign] * strictly}"


def _refuse_reroll(cursor: Cursor, first: Suffix, suffixes: Sequence[Suffix]) -> None:
    once, repeated, end = "", "", first.start
    for suffix in suffixes:
        if suffix.typed == "r" and suffix.start == end:
            end, argument = suffix.end, cursor.text[suffix.start + 1 : suffix.end]
            once += "ro" + (
                argument if suffix.number is None else _inclusive(suffix.sign, suffix.number, strictly=True)
            )
            repeated += "rr" + (
                argument if suffix.number is None else _inclusive(suffix.sign, suffix.number, strictly=False)
            )
    raise _ambiguous(cursor, first.start, end, (once, "to reroll once"), (repeated, "to reroll until clear"))


def _refuse_bare_sign(cursor: Cursor, suffix: Suffix) -> None:
    number = suffix.number or 0
    without = suffix.typed + _inclusive(suffix.sign, number, strictly=True), f"to leave out the {number}"
    including = suffix.typed + _inclusive(suffix.sign, number, strictly=False), "to include it"
    raise _ambiguous(cursor, suffix.start, suffix.end, without, including)


def _versus(sign: str, number: int) -> str:
    return " vs " + _inclusive(sign, number, strictly=True).removeprefix(">=")


def _count_or_total(cursor: Cursor, sign: str, number: int, start: int, end: int) -> Exception:
    count = "cs" + _inclusive(sign, number, strictly=False)
    return _ambiguous(cursor, start, end, (count, "to count dice"), (_versus(sign, number), "to test the total"))


def _check_count(cursor: Cursor, suffix: Suffix, die: Die | None, suffixes: Sequence[Suffix]) -> None:
    sign, number = suffix.sign, suffix.number or 0
    if sign in _STRICT_STEP or _MORE_DICE.match(cursor.text, suffix.end):
        raise _count_or_total(cursor, sign, number, suffix.start, suffix.end)
    off_the_die = die and (number > die[-1] or (number < die[0] and sign != ">="))
    if die and off_the_die and not any(other.word.means in _CHANGES_VALUES for other in suffixes):
        offer = cursor.respelt(suffix.start, suffix.end, _versus(sign, number))
        problem = f"This would count dice, but no {die_name(die)} shows {number}. To test the total, write {offer}."
        raise cursor.error(problem, suffix.start, "ambiguous")


def _check_times(cursor: Cursor, suffix: Suffix, die: Die | None) -> None:
    times = cursor.respelt(suffix.start, suffix.end, f"*{suffix.number}")
    if die and suffix.number not in die:
        problem = f"“x” explodes dice, but no {die_name(die)} shows {suffix.number}. To multiply, write {times}."
        raise cursor.error(problem, suffix.start, "ambiguous")
    cursor.notes.append(f"“x{suffix.number}” explodes on {suffix.number}, as in Foundry. To multiply, write {times}.")
