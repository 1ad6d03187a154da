"""The operators and functions of dice notation. The roller and the odds both use these."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from tablewright.dice.limits import MOST_DIGITS, too_many_digits
from tablewright.errors import TablewrightError

Value = int | Fraction
"""A whole number is always an `int`."""

Operation = Callable[[Value, Value], Value]

_TOO_LARGE: int = 10**MOST_DIGITS


def tidy(value: Value) -> Value:
    """An `int` if it is whole; refused if it has outgrown the cap on digits."""
    if abs(value.numerator) >= _TOO_LARGE or value.denominator >= _TOO_LARGE:
        raise too_many_digits()
    return value.numerator if value.denominator == 1 else value


def written(value: Value) -> str:
    """Such as `21/2`. Exact chances can have more digits than `str` will print, and `Decimal` has no such limit."""
    above = str(Decimal(value.numerator))
    return above if value.denominator == 1 else f"{above}/{Decimal(value.denominator)}"


def exact(value: Value) -> int | str:
    """An exact number as JSON carries it: an integer, or a string such as "21/2"."""
    return value.numerator if value.denominator == 1 else written(value)


def divisor(value: Value) -> Value:
    if not value:
        raise TablewrightError("division-by-zero", "This roll can come to a division by zero.")
    return value


def _power(base: Value, exponent: Value) -> Value:
    if not isinstance(exponent, int):
        raise TablewrightError("bad-power", f"A power must be a whole number, and this one is {exponent}.")
    size = max(abs(base.numerator), base.denominator).bit_length() - 1
    if size * abs(exponent) > _TOO_LARGE.bit_length():
        raise too_many_digits()
    return tidy(base**exponent if exponent >= 0 else Fraction(1, divisor(base)) ** -exponent)


def _remainder(left: Value, right: Value) -> Value:
    """With the sign of the dividend, as in JavaScript."""
    return tidy(left - right * math.trunc(Fraction(left, divisor(right))))


COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}


def _one_if(holds: Callable[[Value, Value], bool]) -> Operation:
    return lambda left, right: int(holds(left, right))


EXACT: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: tidy(left * right),
    "/": lambda left, right: Fraction(left, divisor(right)),
    "//": lambda left, right: tidy(left // divisor(right)),
    "%": lambda left, right: left % divisor(right),
    "**": _power,
    **{sign: _one_if(holds) for sign, holds in COMPARISONS.items()},
}
"""What these return still needs `tidy`, unless it is an `int`."""


def _floating(sign: str, operation: Callable[[Any, Any], float]) -> Operation:
    on_integers = EXACT[sign]

    def apply(left: Value, right: Value) -> Value:
        if type(left) is int and type(right) is int and sign != "/":
            return on_integers(left, right)
        return Fraction(operation(float(left), float(divisor(right) if sign in ("/", "//", "%") else right)))

    return apply


FLOATING: dict[str, Operation] = EXACT | {
    "+": _floating("+", operator.add),
    "-": _floating("-", operator.sub),
    "*": _floating("*", operator.mul),
    "/": _floating("/", operator.truediv),
    "//": _floating("//", operator.floordiv),
    "%": _floating("%", operator.mod),
}
"""Avrae's arithmetic, in which `0.29*100` falls just short of 29."""


class Function(NamedTuple):
    """`takes` is the number of arguments, or None for a function that folds any number of them in pairs."""

    apply: Callable[..., Value]
    takes: int | None


FUNCTIONS = {
    "floor": Function(math.floor, 1),
    "ceil": Function(math.ceil, 1),
    "round": Function(lambda value: (2 * value + 1) // 2, 1),
    "trunc": Function(math.trunc, 1),
    "abs": Function(abs, 1),
    "rem": Function(_remainder, 2),
    "min": Function(lambda *values: min(values), None),
    "max": Function(lambda *values: max(values), None),
}
