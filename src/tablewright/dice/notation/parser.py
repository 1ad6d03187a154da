"""From text to terms, by precedence climbing."""

import re
from fractions import Fraction

from tablewright.dice.arithmetic import COMPARISONS, FUNCTIONS, Operation, Value, divisor, tidy
from tablewright.dice.limits import MOST_DICE, MOST_NESTING, too_many_dice
from tablewright.dice.modifiers import Keep, refuse_endless
from tablewright.dice.notation import groups
from tablewright.dice.notation.ambiguity import check_spaced_comparison, check_suffixes
from tablewright.dice.notation.cursor import Cursor, usual_sign, whole_number
from tablewright.dice.notation.dialects import AVRAE, NATIVE
from tablewright.dice.notation.suffixes import SuffixReader, scan_suffixes
from tablewright.dice.selectors import Criterion, Selector
from tablewright.dice.sources import FATE, TENS, Die, GivenDice
from tablewright.dice.terms import (
    NO_SUFFIXES,
    Call,
    Chain,
    Dice,
    Dressed,
    Negative,
    Number,
    RolledDice,
    Suffixes,
    Term,
    dice_count,
    die_of,
)
from tablewright.dice.tray import Tray

_COMPARISON = r">=|<=|==|!=|<>|[≥≤≠<>=]"
_OPERAND = re.compile(r"\s*(?:([0-9]*\.[0-9]+|[0-9]+\.?)|([-+({])|([a-z]{3,})\s*\(|(?=d))")
_DIE = re.compile(r"d([0-9]+|[ft%(])|\s*d\s*([0-9]+|f\b|%)")
_LABEL = re.compile(r"\s*\[[^\]]*\]")
_OPERATOR = re.compile(
    rf"\s*(?:(\*\*|//|[-+*/%]|{_COMPARISON})"
    rf"|vs\.?\s*({_COMPARISON}|(?=[-+({{.0-9]|d[0-9f%]|(?:{'|'.join(FUNCTIONS)})\())|(?=(\[)))"
)
_SPACED_TARGET = re.compile(r"\s*(-?[0-9]{1,12})(?![0-9.d])")
_COMMA = re.compile(r"\s*,")
_CLOSERS = {"(": re.compile(r"\s*\)"), "{": re.compile(r"\s*\}")}
_KEEP = re.compile(r"[kp]|d[hl]")

_TESTING, _ADDING, _MULTIPLYING, _RAISING = 1, 2, 3, 4
_PRECEDENCE = {
    "": 0,
    **dict.fromkeys(COMPARISONS, _TESTING),
    **dict.fromkeys(("+", "-"), _ADDING),
    **dict.fromkeys(("*", "/", "//", "%"), _MULTIPLYING),
    "**": _RAISING,
}
_ONE = Number(1, "1")


class Parser:
    """Reads one expression, and leaves the cursor after it.

    `advantage` is `h` or `l` to throw the first dice twice if they are 1d20, and is cleared if they were.
    `fractional` tells afterwards whether the total might not be whole.
    """

    __slots__ = ("_cursor", "_depth", "_dice", "_dice_terms", "_sign", "advantage", "fractional")

    def __init__(self, cursor: Cursor, advantage: str = "") -> None:
        self._cursor = cursor
        self._sign = ""
        self._depth = self._dice = self._dice_terms = 0
        self.advantage = advantage
        self.fractional = False

    def expression(self, least: int = _TESTING) -> Term:
        """Operands joined by operators of precedence `least` or above. `_sign` is left holding the next operator."""
        term = self._operand()
        while (level := _PRECEDENCE[self._sign]) >= least:
            links: list[tuple[str, Operation, Term]] = []
            while _PRECEDENCE[sign := self._sign] == level:
                operand = self._right_of(sign, level)
                if sign == "%" and self._cursor.dialect.remainder_follows_dividend:
                    term, links = Call("rem", [Chain(term, links) if links else term, operand]), []
                else:
                    links.append((sign, self._cursor.dialect.arithmetic[sign], operand))
            term = Chain(term, links) if links else term
        return term

    def _right_of(self, sign: str, level: int) -> Term:
        if level == _ADDING:
            return self.expression(_MULTIPLYING)
        dice_before = self._dice_terms
        operand = self._nested(_RAISING) if level == _RAISING else self.expression(level + 1)
        if sign in ("/", "//", "%") and self._dice_terms == dice_before:
            divisor(_constant(operand))
        self.fractional |= sign in ("/", "**")
        return operand

    def _nested(self, least: int = _TESTING) -> Term:
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise self._cursor.error(f"A roll may be nested {MOST_NESTING} deep at most.", code="too-deep")
        term = self.expression(least)
        self._depth -= 1
        return term

    def _operand(self) -> Term:
        cursor, dice_before = self._cursor, self._dice_terms
        found = cursor.take(_OPERAND)
        if not found:
            raise cursor.error("A number or dice such as 3d6 should come here.")
        digits, opener, name = found.groups()
        term: Term
        if digits:
            term = self._dice_after(self._number(digits), dice_before)
        elif opener in ("+", "-"):
            inner = self._nested(_RAISING)
            return Negative(inner) if opener == "-" else inner
        elif opener:
            term = self._bracketed(opener)
        elif name:
            term = self._call(name, found.start(3))
        elif (term := self._dice_after(_ONE, dice_before)) is _ONE:
            raise cursor.error("Dice need a number of sides, as in d6, dF or d%.")
        return self._labelled(term)

    def _labelled(self, term: Term) -> Term:
        """Take any labels after an operand, and then the operator that follows it."""
        cursor, start, bare = self._cursor, self._cursor.at, term
        while (found := cursor.take(_OPERATOR)) and found[3]:
            if not (label := cursor.take(_LABEL)):
                raise cursor.error("This label has no closing “]”.")
            text = f"[{cursor.typed[label.start() + 1 : label.end() - 1]}]"
            term = Dressed("", bare, term.after + text if isinstance(term, Dressed) and term is not bare else text)
        self._sign = "" if not found else usual_sign(found[1] or found[2] or ">=")
        if found and found[1] and self._sign in COMPARISONS:
            self._check_comparison(bare, start, found)
        return term

    def _check_comparison(self, left: Term, start: int, found: re.Match[str]) -> None:
        cursor = self._cursor
        if not cursor.dialect.compares_totals:
            offer = cursor.respelt(found.start(), found.end(), f" vs {self._sign}".removesuffix(">="))
            raise cursor.error(f"{cursor.dialect.name} cannot compare here. To test the total, write {offer}.", start)
        target = _SPACED_TARGET.match(cursor.text, cursor.at)
        if cursor.dialect is NATIVE and isinstance(left, Dice) and target and found[1] != "==":
            same_either_way = left.count == 1 and self._sign not in ("<", ">")
            if not (same_either_way or left.suffixes.scoring):
                check_spaced_comparison(cursor, self._sign, int(target[1]), left.die, start, target.end())

    def _number(self, digits: str) -> Number:
        if "." not in digits:
            return Number(whole_number(digits), digits)
        self.fractional = True
        whole, _, decimals = digits.partition(".")
        value = Fraction(whole_number(whole + decimals), 10 ** len(decimals))
        return Number(tidy(Fraction(float(value)) if self._cursor.dialect is AVRAE else value), digits.rstrip("."))

    def _members(self, opener: str) -> tuple[list[Term], bool]:
        """What stands between brackets, and whether it is a list."""
        cursor, commas = self._cursor, 0
        members: list[Term] = []
        while not cursor.take(_CLOSERS[opener]):
            if len(members) > commas:
                raise cursor.error(f"A closing “{')' if opener == '(' else '}'}” should come here.")
            members.append(self._nested())
            commas += bool(cursor.take(_COMMA))
        return members, commas > 0 or not members

    def _bracketed(self, opener: str) -> Term:
        cursor, dice_before = self._cursor, self._dice_terms
        members, is_list = self._members(opener)
        if is_list:
            if not members and cursor.dialect is not AVRAE:
                raise cursor.error("These brackets are empty.", cursor.at - 1)
            return groups.list_of(cursor, members or [Number(0, "0")], scan_suffixes(cursor), braces=opener == "{")
        if opener == "{":
            return groups.in_braces(cursor, members[0], scan_suffixes(cursor))
        if _KEEP.match(cursor.text, cursor.at):
            return groups.in_brackets(cursor, members[0], scan_suffixes(cursor))
        return self._dice_after(Dressed("(", members[0], ")"), dice_before)

    def _call(self, name: str, start: int) -> Term:
        if name not in FUNCTIONS:
            known = ", ".join(FUNCTIONS)
            raise self._cursor.error(
                f"There is no function {self._cursor.quote(start, start + len(name))} ({known}).", start
            )
        arguments, _ = self._members("(")
        takes = FUNCTIONS[name].takes
        if not arguments or takes not in (None, len(arguments)):
            wanted = {None: "one number or more", 1: "one number", 2: "two numbers"}[takes]
            raise self._cursor.error(f"“{name}” takes {wanted}.", start)
        return Call(name, arguments)

    def _dice_after(self, count: Term, dice_before: int) -> Term:
        """The dice of which `count` is the number, or `count` itself if no die follows."""
        cursor = self._cursor
        found = _DIE.match(cursor.text, cursor.at)
        if not found or (found[2] and cursor.dialect is AVRAE):
            return count
        cursor.at = found.end()
        number = None
        if self._dice_terms == dice_before:
            number = dice_count(count.value if isinstance(count, Number) else _constant(count))
        sides = self._sides(found[1] or found[2], none_thrown=number == 0)
        suffixes = self._suffixes(sides if isinstance(sides, Die) else None)
        self._dice_terms += 1
        if number is None or not isinstance(sides, Die):
            return RolledDice(count, sides, suffixes)
        self._dice += number
        if self._dice > MOST_DICE:
            raise too_many_dice()
        if self.advantage and self._dice_terms == 1 and (number, sides) == (1, range(1, 21)):
            keep, self.advantage = Keep("k", Selector(Criterion(self.advantage, 1))), ""
            return Dice(2, sides, Suffixes([keep, *suffixes.modifiers], suffixes.scoring, suffixes.sort))
        return Dice(number, sides, suffixes)

    def _sides(self, text: str, *, none_thrown: bool) -> Die | Term:
        if text.isdigit():
            # Roll20 players write 0d0 to fill out a group.
            return die_of(whole_number(text) or int(none_thrown))
        if text != "(":
            return FATE if text == "f" else TENS if text == "t" else self._cursor.dialect.percentile
        dice_before = self._dice_terms
        members, is_list = self._members("(")
        if is_list:
            raise self._cursor.error("The number of sides must be one number.", self._cursor.at - 1)
        return die_of(_constant(members[0])) if self._dice_terms == dice_before else Dressed("(", members[0], ")")

    def _suffixes(self, die: Die | None) -> Suffixes:
        typed = scan_suffixes(self._cursor)
        if not typed:
            return NO_SUFFIXES
        if self._cursor.dialect is NATIVE:
            check_suffixes(self._cursor, typed, die)
        suffixes = SuffixReader(self._cursor, die, thrown=True).read(typed)
        if die:
            refuse_endless(suffixes.modifiers, die)
        return suffixes


def _constant(term: Term) -> Value:
    """The value of a term that has no dice in it."""
    return term.roll(Tray(GivenDice(()), []))
