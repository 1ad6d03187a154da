"""Dice notation, rolling and exact odds. Standard library only."""
