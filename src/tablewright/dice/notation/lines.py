"""A whole line as it is typed into a chat box: a prefix, the expression, and a comment."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tablewright.dice.limits import MOST_CHARACTERS
from tablewright.dice.notation.cursor import Cursor
from tablewright.dice.notation.dialects import AVRAE, DIALECTS, NATIVE
from tablewright.dice.notation.parser import Parser
from tablewright.dice.shortcuts import Shortcut, shortcut
from tablewright.dice.terms import NO_SUFFIXES, Call, Group, Term, notation
from tablewright.errors import TablewrightError

Audience = Literal["all", "gm", "blind"]

_PREFIX = re.compile(r"\s*(?:[/!](?:roll|r)|/(gmroll|gmr|gr)|/(blindroll|broll|br)|!rr\s+([0-9]{1,4}))(?:\s+|$)")
_ADVANTAGE = re.compile(r"\s+(adv|dis)(?:\s+|$)")
_HASH = re.compile(r"\s*#")
_TIMES = re.compile(r"\s+x\s*(?=[0-9]+\b)")
_STRAY_NOTATION = re.compile(r"\S|\s+(?:[)}\],!^]|[({]?(?:[0-9]*d(?:[0-9]|f\b|%)|[0-9.]+\s*(?:$|[-+*/)])))")
_STRAY_MODIFIER = re.compile(r"(?:[kdp][hl]|(?:[kdpe]|r[roa]?|xo?|c[sf]|m[ia][nx]?)[<>=]*[0-9])[0-9]*(?:\s|$)")


@dataclass(slots=True)
class Reading:
    """`audience` is who the prefix says may see the roll, as `/gmroll` does."""

    term: Term
    shortcut: Shortcut | None
    comment: str
    notes: tuple[str, ...]
    audience: Audience

    @property
    def notation(self) -> str:
        return notation(self.term)


def read(text: str, dialect: str) -> Reading:
    try:
        return _read(text, dialect)
    except TypeError:
        if isinstance(text, str) and isinstance(dialect, str):
            raise
        raise _not_text() from None


def _not_text() -> TablewrightError:
    return TablewrightError("bad-notation", "Give the roll and its dialect as text, such as “3d6+2” and “native”.")


@lru_cache(maxsize=256)
def _read(text: str, dialect: str) -> Reading:
    cursor = _cursor(text, dialect)
    prefix = cursor.take(_PREFIX)
    start = cursor.at
    parser = Parser(cursor)
    term = parser.expression()
    if cursor.dialect in (NATIVE, AVRAE) and (word := cursor.take(_ADVANTAGE)):
        cursor.at, cursor.notes = start, []
        parser = Parser(cursor, "h" if word[1] == "adv" else "l")
        term = parser.expression()
        cursor.at += len(word[0].rstrip())
        if parser.advantage:
            cursor.notes.append(f"“{word[1]}” changes only a roll that begins with 1d20.")
    if cursor.dialect is AVRAE and parser.fractional:
        term = Call("trunc", [term])
    comment = _comment(cursor) if cursor.at < len(text) else ""
    audience: Audience = "all"
    if prefix:
        audience = "gm" if prefix[1] else "blind" if prefix[2] else "all"
        term = _repeated(term, int(prefix[3]), len(text) - start) if prefix[3] else term
    return Reading(term, shortcut(term), comment, tuple(dict.fromkeys(cursor.notes)) if cursor.notes else (), audience)


def _cursor(text: str, dialect: str) -> Cursor:
    if not isinstance(text, str) or not isinstance(dialect, str):
        raise _not_text()
    if dialect.lower() not in DIALECTS:
        raise TablewrightError("unknown-dialect", "The dialect must be native, roll20, foundry or avrae.")
    if len(text) > MOST_CHARACTERS:
        raise TablewrightError(
            "too-long", f"A roll may have {MOST_CHARACTERS:,} characters at most, and this has {len(text):,}."
        )
    if not text.strip():
        raise TablewrightError("bad-notation", "There is nothing to roll. Try dice such as 3d6+2.")
    return Cursor(text, DIALECTS[dialect.lower()])


def _comment(cursor: Cursor) -> str:
    """Whatever follows a `#` or a space, unless it looks like more of the roll."""
    if cursor.take(_HASH):
        return cursor.typed[cursor.at :].strip()
    if times := _TIMES.match(cursor.text, cursor.at):
        raise cursor.error(f"To multiply, write {cursor.respelt(*times.span(), '*')}.", code="ambiguous")
    rest = cursor.text[cursor.at :].strip()
    if _STRAY_NOTATION.match(cursor.text, cursor.at):
        stray = cursor.quote(cursor.at, len(cursor.text))
        raise cursor.error(f"{stray} does not fit the roll before it. If it is a comment, put “#” in front.")
    if modifier := _STRAY_MODIFIER.match(rest):
        cursor.notes.append(f"“{modifier[0].strip()}” was read as a comment, since a space ends the modifiers.")
    return cursor.typed[cursor.at :].strip()


def _repeated(term: Term, times: int, length: int) -> Term:
    """Avrae's `!rr 3 1d20+5`, whose total is that of all the rolls."""
    most = MOST_CHARACTERS // length
    if not 1 <= times <= most:
        raise TablewrightError("too-long", f"A roll of this length can be repeated from 1 to {most} times.")
    return Group([term] * times, NO_SUFFIXES)
