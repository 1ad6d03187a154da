"""Turns, movement, attacks of every kind, and the defences against them."""
