"""Aspects and fate points."""
