"""A place in the text being read, and errors that point at it."""

import re

from tablewright.dice.limits import MOST_DIGITS, too_many_digits
from tablewright.dice.notation.dialects import Dialect
from tablewright.dice.typography import plain, printable
from tablewright.errors import TablewrightError

SIGN = r"(?:>=|<=|[≥≤<>=])"
_SAME_SIGNS = {"≥": ">=", "≤": "<=", "==": "=", "!=": "<>", "≠": "<>"}
_EXCERPT = 40


def usual_sign(sign: str) -> str:
    return _SAME_SIGNS.get(sign, sign)


def whole_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise too_many_digits()
    return int(digits)


class Cursor:
    """`text` is `typed` made plain, character for character. `notes` gathers remarks for whoever typed it."""

    __slots__ = ("at", "dialect", "notes", "text", "typed")

    def __init__(self, typed: str, dialect: Dialect) -> None:
        self.typed = typed
        self.text = plain(typed)
        self.dialect = dialect
        self.at = 0
        self.notes: list[str] = []

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def quote(self, start: int, end: int) -> str:
        text = self.typed[start:end].strip()
        return f"“{printable(text[:_EXCERPT])}{'…' if len(text) > _EXCERPT else ''}”"

    def respelt(self, start: int, end: int, words: str) -> str:
        """The text in quotes, with one stretch replaced: a spelling to offer."""
        before, after = self.typed[:start].strip(), self.typed[end:].rstrip()
        before = before if len(before) <= _EXCERPT else f"…{before[-_EXCERPT:]}"
        after = after if len(after) <= _EXCERPT else f"{after[:_EXCERPT]}…"
        return f"“{printable(before + words + after)}”"

    def error(self, problem: str, at: int | None = None, code: str = "bad-notation") -> TablewrightError:
        """An error that says where it is, by number and by a mark in the text."""
        at = self.at if at is None else at
        at = len(self.text) - len(self.text[at:].lstrip())
        before, after = self.typed[max(0, at - 20) : at], self.typed[at : at + 20]
        marked = f"{'…' * (at > 20)}{before}▸{after}{'…' * (at + 20 < len(self.typed))}"
        return TablewrightError(code, f"{problem} See character {at + 1}: {printable(marked)}")
