"""Dice notation, rolling and exact odds. Standard library only."""

from importlib import import_module
from typing import TYPE_CHECKING

from tablewright.dice.rolling import Roll, ThrownDie, roll

if TYPE_CHECKING:
    from tablewright.dice.chances import odds, pool, quick_odds
    from tablewright.dice.distribution import Contest, Distribution

__all__ = ["Contest", "Distribution", "Roll", "ThrownDie", "odds", "pool", "quick_odds", "roll"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The odds are half of this package, and are loaded on first use so that a one-off roll starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module 'tablewright.dice' has no attribute {name!r}")
        home = "distribution" if name in ("Contest", "Distribution") else "chances"
        globals()[name] = found = getattr(import_module(f"tablewright.dice.{home}"), name)
        return found
