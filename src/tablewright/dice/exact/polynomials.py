"""Multiplying out products of powers of polynomials, which is what adding dice comes to."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Mapping
from math import log2, prod
from operator import sub

from tablewright.dice.exact.budget import Budget, check_room, product_cost

Polynomial = tuple[int, ...]
"""Coefficients from the constant up. The first and last are not zero."""

Factors = Mapping[Polynomial, int]
"""Each polynomial with its power. One with a negative power is a pole: it comes of dice that explode."""

Sparse = dict[int, int]
"""Coefficients by exponent."""


def times(first: Mapping[int, int], second: Mapping[int, int]) -> Sparse:
    product: Sparse = defaultdict(int)
    for exponent, coefficient in first.items():
        for other_exponent, other in second.items():
            product[exponent + other_exponent] += coefficient * other
    return product


def plus(first: Mapping[int, int], second: Mapping[int, int]) -> Sparse:
    total = dict(first)
    for exponent, coefficient in second.items():
        total[exponent] = total.get(exponent, 0) + coefficient
    return {exponent: coefficient for exponent, coefficient in total.items() if coefficient}


def multiply_out(factors: Factors, budget: Budget) -> tuple[list[int], int]:
    """The coefficients of a product with no poles, and their sum."""
    length, bits, signed = 1, 1.0, False
    for factor, power in factors.items():
        length += (len(factor) - 1) * power
        bits += log2(sum(factor)) * power
        signed = signed or min(factor) < 0
    if bits < 64 and length < 200 and not signed:
        budget.spend(50 + 2 * length)
        return _in_words(factors, length), prod([sum(factor) ** power for factor, power in factors.items()])
    check_room(length, bits)
    total = prod(sum(factor) ** power for factor, power in factors.items())
    if list(factors.values()) == [1]:
        return list(*factors), total
    thinned = _thinned(factors)
    needed = (length + 1) // 2 if all(factor == factor[::-1] for factor in factors) else length
    stepwise, at_once = _recurrence_cost(thinned, needed, bits), _packing_cost(factors, bits)
    if at_once < stepwise and not signed:
        budget.spend(at_once)
        return _packed(factors, length, int(bits) // 8 + 1), total
    budget.spend(stepwise)
    weights = recur(thinned, prod(factor[0] ** power for factor, power in factors.items()), needed)
    return weights + weights[: length - needed][::-1], total


def first_terms(factors: Factors, length: int, budget: Budget) -> tuple[list[int], int]:
    """The first coefficients of a product with poles, over a denominator that all of them together would reach."""
    above: list[tuple[int, int]] = []
    below: list[tuple[int, int]] = []
    for factor, power in factors.items():
        if power > 0:
            above.append((factor[0], power))
            below.append((sum(factor), power))
        else:
            # Each explosion divides by the pole's constant once more. This is the most that `length` has room for.
            depth = (length - 1) // next(exponent for exponent in range(1, len(factor)) if factor[exponent])
            above += [(factor[0], depth), (sum(factor), -power)]
            below.append((factor[0], depth - power))
    bits = sum(log2(base) * power for base, power in below)
    check_room(length, bits)
    thinned = _thinned(factors)
    budget.spend(_recurrence_cost(thinned, length, bits))
    return recur(thinned, prod(base**power for base, power in above), length), prod(b**power for b, power in below)


def recur(factors: list[tuple[Sparse, int]], first: int, length: int) -> list[int]:
    """The coefficients of a product of powers, each from the few before it (J. C. P. Miller's method).

    If g is the product and a that of the bare factors, then a·x·g′ = b·g for a polynomial b. Comparing the two
    sides term by term gives the recurrence, whose divisions all come out exactly.
    """
    a: Sparse = {0: 1}
    b: Sparse = {}
    for factor, power in factors:
        slope = {exponent: power * exponent * coefficient for exponent, coefficient in factor.items() if exponent}
        a, b = times(a, factor), plus(times(b, factor), times(a, slope))
    taps = [(-back, b.get(back, 0) + back * a[back], a[back]) for back in a if back and (a[back] or back in b)]
    lead, reach = a[0], max(a)
    terms = [0] * reach + [first]
    for index in range(1, length):
        total = 0
        for back, fixed, step in taps:
            total += (fixed - index * step) * terms[back]
        terms.append(total // (index * lead))
    return terms[reach:]


def _thinned(factors: Factors) -> list[tuple[Sparse, int]]:
    """The same product with fewer terms: a run such as 1 + x + … + x⁹⁹ is (1 − x¹⁰⁰) / (1 − x)."""
    thinned, runs = [], 0
    for factor, power in factors.items():
        terms = {exponent: coefficient for exponent, coefficient in enumerate(factor) if coefficient}
        if len(terms) > 4:
            steps = {exponent: step for exponent, step in enumerate(map(sub, (*factor, 0), (0, *factor))) if step}
            if 2 * len(steps) <= len(terms):
                terms, runs = steps, runs + power
        thinned.append((terms, power))
    return [*thinned, ({0: 1, 1: -1}, -runs)] if runs else thinned


def _recurrence_cost(factors: list[tuple[Sparse, int]], length: int, bits: float) -> float:
    taps, reach, tap_bits, setting_up = 1, 1, 0, 0
    for factor, _ in factors:
        setting_up += 8 * taps * len(factor)
        reach += max(factor)
        taps = min(taps * len(factor), reach)
        tap_bits += max(factor.values()).bit_length()
    return setting_up * product_cost(tap_bits, tap_bits / 2) + length * (taps + 2) * (1 + product_cost(bits, tap_bits))


def _packing_cost(factors: Factors, bits: float) -> float:
    cost = so_far = 0.0
    for factor, power in factors.items():
        size = ((len(factor) - 1) * power + 1) * (bits + 8)
        cost += product_cost(so_far, size) + (1.5 * product_cost(size / 2, size / 2) if power > 1 else 0)
        cost += 5 * size / (bits + 8) + size / 300
        so_far += size
    return cost


def _packed(factors: Factors, length: int, width: int) -> list[int]:
    """Lay each polynomial out as one long number, `width` bytes to a coefficient, and multiply those (Kronecker)."""
    product = 1
    for factor, power in factors.items():
        product *= int.from_bytes(b"".join([coefficient.to_bytes(width) for coefficient in factor])) ** power
    digits = product.to_bytes(length * width)
    return [int.from_bytes(digits[start : start + width]) for start in range(0, len(digits), width)]


def _in_words(factors: Factors, length: int) -> list[int]:
    """`_packed` for coefficients that fit a machine word, which an array lays out at no cost."""
    product = 1
    for factor, power in factors.items():
        product *= int.from_bytes(array("Q", factor), sys.byteorder) ** power
    return array("Q", product.to_bytes(length * 8, sys.byteorder)).tolist()
