"""Tactics by name."""

from collections.abc import Iterable
from typing import Any, get_args

from tablewright.engine.tactics import Aim, Manner, Orders, Spending, Stance
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

TACTICS: dict[str, tuple[str, ...]] = {"stance": get_args(Stance), "aim": get_args(Aim), "spending": get_args(Spending)}
"""The names of each kind, the usual one first."""

AIMS = {"spread": "picks a foe at random for each attack", "focus-fire": "attacks whoever is nearest to going down"}


def orders_from(names: Iterable[str]) -> Orders:
    """At most one name of each kind. A kind that is not named stays as usual."""
    chosen: dict[str, Any] = {}
    for name in names:
        kind = next((kind for kind, known in TACTICS.items() if name in known), None)
        if kind is None:
            hint = suggestion(name, [each for known in TACTICS.values() for each in known])
            raise Refusal("illegal-value", f"There is no tactic {quoted(name)}.{hint}")
        if chosen.setdefault(kind, name) != name:
            raise Refusal("illegal-value", f"A side cannot be both {quoted(chosen[kind])} and {quoted(name)}.")
    return Orders(**chosen)


def meanings(manner: Manner) -> dict[str, str]:
    """What each tactic does, by its name."""
    return {**AIMS, **{str(name): meaning for name, meaning in manner.meanings.items()}}
