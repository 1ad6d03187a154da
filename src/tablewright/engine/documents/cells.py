"""Documents from flat keys and lines of text, as a spreadsheet's row or a form gives them."""

import re
from collections.abc import Mapping
from typing import Any

from tablewright.engine.documents.shapes import Kind


def from_cell(kind: Kind, text: str) -> Any:
    """A list is written `a, b`, and a set of keys `a: 1, b: 2`."""
    if kind.origin not in (list, tuple, dict):
        return text
    items = [item.strip() for item in re.split("[,;\n]", text) if item.strip()]
    if kind.origin is not dict:
        return items
    pairs = [item.rpartition(":" if ":" in item else " ") for item in items]
    return {key.strip(): value.strip() for key, _, value in pairs} if all(key for key, _, _ in pairs) else text


def to_cell(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {to_cell(item)}" for key, item in value.items())
    return ", ".join(map(to_cell, value)) if isinstance(value, list | tuple) else "" if value is None else str(value)
