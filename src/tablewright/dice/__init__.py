"""Dice notation, rolling and exact odds. Standard library only."""

from tablewright.dice.first import Distribution, Roll, odds, pool, roll

__all__ = ["Distribution", "Roll", "odds", "pool", "roll"]
