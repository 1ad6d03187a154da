"""All that follows dice, read and checked. Most new rolls end in a way that has been seen before, such as `kh1`."""

import re

from tablewright.dice.modifiers import refuse_endless
from tablewright.dice.notation.ambiguity import check_suffixes
from tablewright.dice.notation.cursor import Cursor
from tablewright.dice.notation.dialects import NATIVE, Dialect
from tablewright.dice.notation.suffixes import SuffixReader, scan_suffixes
from tablewright.dice.sources import Die
from tablewright.dice.terms import NO_SUFFIXES, Suffixes

_RUN = re.compile(r"[^-+*/%,)}\[#\s]+")
_MOST_REMEMBERED = 1024
_remembered: dict[tuple[str, Die | None, Dialect], Suffixes] = {}


def dice_suffixes(cursor: Cursor, die: Die | None) -> Suffixes:
    run = _RUN.match(cursor.text, cursor.at)
    if not run:
        return NO_SUFFIXES
    key = run[0], die, cursor.dialect
    if suffixes := _remembered.get(key):
        cursor.at = run.end()
        return suffixes
    notes_before = len(cursor.notes)
    suffixes = _read(cursor, die)
    if cursor.at == run.end() and len(cursor.notes) == notes_before:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = suffixes
    return suffixes


def _read(cursor: Cursor, die: Die | None) -> Suffixes:
    typed = scan_suffixes(cursor)
    if cursor.dialect is NATIVE:
        check_suffixes(cursor, typed, die)
    suffixes = SuffixReader(cursor, die, thrown=True).read(typed)
    if die:
        refuse_endless(suffixes.modifiers, die)
    return suffixes
