"""Tablewright: a rules engine and live table for tabletop role-playing games.

The names in `__all__` and in `tablewright.kit` are the whole public library. Anything else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tablewright.errors import TablewrightError

if TYPE_CHECKING:
    from tablewright.dice import odds, roll
    from tablewright.table.memory import Table

__all__ = ["Table", "TablewrightError", "odds", "roll"]

# Imported on first use, so that rolling dice does not pay for loading the engine.
_HOMES = {"Table": "tablewright.table.memory", "odds": "tablewright.dice", "roll": "tablewright.dice"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tablewright' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_HOMES[name]), name)
    return found
