"""Reading dice notation in four dialects."""

from tablewright.dice.notation.lines import Reading, read

__all__ = ["Reading", "read"]
