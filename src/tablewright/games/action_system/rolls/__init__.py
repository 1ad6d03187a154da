"""Rolls: against a difficulty, against each other, and for self-control, with Action Points after the dice."""
