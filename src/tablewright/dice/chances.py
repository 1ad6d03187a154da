"""Asking for odds: of notation, or of a pool that a game scores for itself."""

from collections.abc import Callable

from tablewright.dice.distribution import Distribution
from tablewright.dice.exact import laws
from tablewright.dice.exact.budget import FULL, GLANCE, Budget
from tablewright.dice.exact.estimates import estimate
from tablewright.dice.exact.evaluation import evaluate
from tablewright.dice.exact.lineages import Lineage
from tablewright.dice.notation import read
from tablewright.dice.sources import Die
from tablewright.dice.terms import Term, dice_count
from tablewright.errors import TablewrightError


def odds(expr: str, *, dialect: str = "native") -> Distribution:
    """The exact chance of every total of dice notation, read as `roll` reads it.

    A roll that can go wrong, by dividing by zero say, has no odds. Nor has one that would take too long.
    """
    return _worked_out(read(expr, dialect).term, FULL)


def quick_odds(expr: str, *, dialect: str = "native") -> Distribution | None:
    """As `odds`, but None where they would take more than a few milliseconds."""
    try:
        return _worked_out(read(expr, dialect).term, GLANCE)
    except TablewrightError as error:
        if error.code in ("too-much-work", "too-many-outcomes"):
            return None
        raise


def _worked_out(term: Term, limit: int) -> Distribution:
    budget = Budget(limit, lambda: estimate(term))
    law = evaluate(term, budget)
    law.listing(budget)
    return Distribution(law)


def pool(
    count: int,
    die: Die,
    score: Callable[[int], int],
    *,
    again_on: int | None = None,
    added_score: Callable[[int], int] | None = None,
) -> Distribution:
    """The summed `score` of the faces of `count` dice.

    A die that shows `again_on` adds another, which may do so in turn. Added dice are scored by `added_score`, if it
    is given. Nothing is cut off, nor for the difference of two such pools.
    """
    budget = Budget()
    lineage = Lineage.fair(die, budget)
    if again_on is not None and again_on in die:
        if len(die) == 1:
            raise TablewrightError("endless", "This roll would never end: every face explodes.")
        stays, earns = {face: 1 for face in die if face != again_on}, {again_on: 1}
        lineage = Lineage(stays, earns, stays, earns)
    later = added_score or score
    law = lineage.law(lambda face: int(score(face)), budget, lambda face: int(later(face)))
    return Distribution(laws.repeat(law, dice_count(count), budget))
