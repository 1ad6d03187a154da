"""Dice notation, rolling and exact odds. Standard library only."""

from tablewright.dice.chances import odds, pool, quick_odds
from tablewright.dice.distribution import Contest, Distribution
from tablewright.dice.rolling import Roll, ThrownDie, roll

__all__ = ["Contest", "Distribution", "Roll", "ThrownDie", "odds", "pool", "quick_odds", "roll"]
