"""From a tree of terms to its distribution."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from typing import assert_never

from tablewright.dice.arithmetic import COMPARISONS, EXACT, FUNCTIONS, Operation
from tablewright.dice.exact import laws, pools
from tablewright.dice.exact.budget import Budget
from tablewright.dice.exact.laws import Law
from tablewright.dice.exact.lineages import Lineage
from tablewright.dice.exact.listing import certain
from tablewright.dice.exact.series import Series
from tablewright.dice.sources import Die
from tablewright.dice.terms import (
    Call,
    Chain,
    Dice,
    Dressed,
    Group,
    MixedDice,
    Negative,
    Number,
    RolledDice,
    Suffixes,
    Term,
    die_of,
    notation,
)


def evaluate(term: Term, budget: Budget) -> Law:
    budget.spend(50)
    match term:
        case Dice():
            return _with_margin(pools.of_dice(term, budget), term.suffixes, budget)
        case Number(value):
            return Series(value, {}) if isinstance(value, int) else certain(value)
        case Chain():
            law = evaluate(term.first, budget)
            for sign, operation, operand in term.links:
                law = _linked(sign, operation, law, evaluate(operand, budget), budget)
            return law
        case Dressed():
            return evaluate(term.inner, budget)
        case Negative():
            return -evaluate(term.inner, budget)
        case Call():
            return _called(term.name, [evaluate(argument, budget) for argument in term.arguments], budget)
        case Group():
            return _with_margin(_of_group(term, budget), term.suffixes, budget)
        case MixedDice():
            return _with_margin(pools.of_mixed_dice(term, budget), term.suffixes, budget)
        case RolledDice():
            return _of_rolled_dice(term, budget)
    assert_never(term)


def _linked(sign: str, operation: Operation, left: Law, right: Law, budget: Budget) -> Law:
    if sign in ("+", "-") and (operation is EXACT[sign] or (laws.is_whole(left) and laws.is_whole(right))):
        return laws.add(left, right if sign == "+" else -right, budget)
    if sign == "*":
        return laws.multiply(operation, left, right, budget)
    if sign in COMPARISONS:
        return laws.compare(operation, left, right, budget)
    return laws.combine(operation, left, right, budget, divides=sign in ("/", "**"))


def _called(name: str, arguments: list[Law], budget: Budget) -> Law:
    if name in ("min", "max"):
        return reduce(lambda first, second: laws.extreme(first, second, budget, highest=name == "max"), arguments)
    if name == "rem":
        return laws.combine(FUNCTIONS[name].apply, arguments[0], arguments[1], budget)
    if name != "abs" and laws.is_whole(arguments[0]):
        return arguments[0]
    return laws.transform(FUNCTIONS[name].apply, arguments[0], budget)


def _with_margin(law: Law, suffixes: Suffixes, budget: Budget) -> Law:
    scoring = suffixes.scoring
    if not (scoring and scoring.margin):
        return law
    over = laws.add(law, Series(-scoring.margin.number, {}), budget)
    return -over if scoring.rolls_under else over


def _of_group(group: Group, budget: Budget) -> Law:
    spellings = [notation(member) for member in group.members]
    budget.spend(5 * sum(map(len, spellings)))
    members = dict(zip(spellings, group.members, strict=True))
    rolls = [(evaluate(members[spelling], budget), number) for spelling, number in Counter(spellings).items()]
    if not group.suffixes.modifiers and not group.suffixes.score:
        return laws.total([laws.repeat(law, number, budget) for law, number in rolls], budget)
    marks = pools.marks(group.suffixes, group.suffixes.modifiers)
    alike = [pools.Alike(Lineage.listed(laws.closed(law, marks, budget)), number) for law, number in rolls]
    return pools.of_members(alike, group.suffixes, budget)


def _of_rolled_dice(term: RolledDice, budget: Budget) -> Law:
    counts = evaluate(term.count, budget).listing(budget)
    dice: list[tuple[Die, Fraction]]
    if isinstance(term.sides, Die):
        dice = [(term.sides, Fraction(1))]
    else:
        sizes = evaluate(term.sides, budget).listing(budget)
        budget.spend(300 * len(sizes.values))
        dice = [(die_of(sides), chance) for sides, chance in sizes.chances()]
    budget.spend(len(counts.values) * len(dice) * (300 + 100 * len(term.suffixes.modifiers)))
    choices = [(chance * share, term.given(count, die)) for count, chance in counts.chances() for die, share in dice]
    return laws.mix([(chance, evaluate(chosen, budget)) for chance, chosen in choices], budget)
