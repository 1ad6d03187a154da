"""Small pieces of English that log lines and refusals share."""

import re
from collections.abc import Iterable
from fractions import Fraction


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def stem(name: str) -> str:
    """A name without the number that tells it from its like."""
    return re.sub(r" \d+$", "", name)


def percent(chance: Fraction) -> str:
    """Whole percent, keeping 0% and 100% for the impossible and the certain."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    if Fraction(99, 100) < chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"


def fine_percent(chance: Fraction | float) -> str:
    """The same to two places."""
    text = f"{float(chance):.2%}"
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)


def quoted(value: object) -> str:
    """Someone's input, short and printable enough to stand in a message."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:61])
    return f"“{text[:60]}{'…' if len(text) > 60 else ''}”"


def closest(word: object, known: Iterable[str]) -> str:
    """The known word that was probably meant, or nothing."""
    # Imported late, since it is wanted only after a mistake.
    from rapidfuzz import fuzz, process, utils

    match = process.extractOne(
        quoted(word), list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=70
    )
    return match[0] if match else ""


def suggestion(word: object, known: Iterable[str]) -> str:
    """A closing sentence for a message about an unknown word, or nothing."""
    known = list(known)
    if meant := closest(word, known):
        return f" Did you mean {quoted(meant)}?"
    return f" Choose {listed(known, 'or')}." if 0 < len(known) <= 12 else ""
