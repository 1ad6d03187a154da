"""Facts about a character that no fight changes, which a forecast need work out only once for all of its runs."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from tablewright.engine.characters import Character
from tablewright.engine.views import View

C = TypeVar("C", bound=Character)
R = TypeVar("R")
Keys = TypeVarTuple("Keys")


def lasting(derive: Callable[[View, C, *Keys], R]) -> Callable[[View, C, *Keys], R]:
    """At a table, where any command may change a sheet, nothing is remembered. Results are shared: do not alter one."""

    @wraps(derive)
    def remembered(view: View, character: C, *more: *Keys) -> R:
        if view.lasting is None:
            return derive(view, character, *more)
        key: Hashable = derive, character.id, more
        if key not in view.lasting:
            view.lasting[key] = derive(view, character, *more)
        found: R = view.lasting[key]
        return found

    return remembered
