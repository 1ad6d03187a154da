"""What modifiers after a bracket apply to: the totals inside it, or the dice."""

from dataclasses import replace

from tablewright.dice.arithmetic import EXACT
from tablewright.dice.notation.ambiguity import check_suffixes
from tablewright.dice.notation.cursor import Cursor
from tablewright.dice.notation.dialects import FOUNDRY, NATIVE
from tablewright.dice.notation.suffixes import Suffix, SuffixReader
from tablewright.dice.scoring import Scoring
from tablewright.dice.selectors import Criterion, Selector
from tablewright.dice.terms import (
    NO_SUFFIXES,
    Chain,
    Dice,
    Dressed,
    Group,
    MixedDice,
    Number,
    RolledDice,
    Suffixes,
    Term,
    undressed,
)


def list_of(cursor: Cursor, members: list[Term], typed: list[Suffix], *, braces: bool) -> Term:
    """`{a,b}` or `(a,b)`. Only Roll20 compares after braces, so a bare sign there has just one meaning."""
    if cursor.dialect is NATIVE and not braces:
        check_suffixes(cursor, [suffix for suffix in typed if not suffix.typed], None)
    return Group(members, SuffixReader(cursor, None, thrown=False).read(typed))


def in_brackets(cursor: Cursor, inner: Term, typed: list[Suffix]) -> Term:
    """`(4d6)kh3`, as in Avrae: the brackets are seen through, unless they hold arithmetic."""
    suffixes = SuffixReader(cursor, None, thrown=False).read(typed)
    return _continued(undressed(inner), suffixes) or Group([inner], suffixes)


def in_braces(cursor: Cursor, inner: Term, typed: list[Suffix]) -> Term:
    """`{4d6+3d8}k4` picks among dice, as in Roll20. Foundry sees one total, and so do the counts that it alone has."""
    suffixes = SuffixReader(cursor, None, thrown=False).read(typed)
    if suffixes is NO_SUFFIXES:
        return Dressed("(", inner, ")")
    among_dice = suffixes.modifiers or any(suffix.typed in ("", "each") for suffix in typed)
    if cursor.dialect is FOUNDRY or not among_dice:
        return Group([inner], suffixes)
    parts = _dice_and_bonus(inner)
    if parts is None:
        problem = "With no comma, braces pick among dice, so they can hold only dice and whole numbers added together."
        raise cursor.error(f"{problem} To use the total, put a comma before the “}}”.", typed[0].start)
    members, bonus = parts
    if not members:
        return Group([inner], suffixes)
    if bonus and suffixes.scoring and suffixes.scoring.counted:
        suffixes, bonus = replace(suffixes, scoring=_eased(suffixes.scoring, bonus)), 0
    picked = (len(members) == 1 and _continued(members[0], suffixes)) or MixedDice(members, suffixes)
    if not bonus:
        return picked
    sign = "+" if bonus > 0 else "-"
    return Dressed("(", Chain(picked, [(sign, EXACT[sign], Number(abs(bonus), str(abs(bonus))))]), ")")


def _continued(term: Term, more: Suffixes) -> Term | None:
    """The term with more suffixes after its own, if it can take them."""
    if not isinstance(term, Dice | RolledDice | Group | MixedDice) or term.suffixes.scoring:
        return None
    modifiers = [*term.suffixes.modifiers, *more.modifiers]
    return replace(term, suffixes=Suffixes(modifiers, more.scoring, more.sort or term.suffixes.sort))


def _dice_and_bonus(term: Term) -> tuple[list[Dice], int] | None:
    term = undressed(term)
    if isinstance(term, Dice) and not term.suffixes.scoring:
        return [term], 0
    if isinstance(term, Number) and isinstance(term.value, int):
        return [], term.value
    if not isinstance(term, Chain):
        return None
    members: list[Dice] = []
    bonus = 0
    for sign, operand in [("+", term.first), *((sign, operand) for sign, _, operand in term.links)]:
        parts = _dice_and_bonus(operand)
        if parts is None or sign not in ("+", "-") or (sign == "-" and parts[0]):
            return None
        members += parts[0]
        bonus += parts[1] if sign == "+" else -parts[1]
    return members, bonus


def _eased(scoring: Scoring, bonus: int) -> Scoring:
    """In `{3d20+5}>21` Roll20 adds the 5 to each die, which is the same as taking it off the target."""

    def ease(selector: Selector) -> Selector:
        return Selector(
            *(Criterion(sign, (n - bonus) % 2 if sign == "parity" else n - bonus) for sign, n in selector.criteria)
        )

    failures = [(word, selector and ease(selector)) for word, selector in scoring.failures]
    return replace(scoring, counted=scoring.counted and ease(scoring.counted), failures=failures)
