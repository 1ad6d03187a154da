"""Documents from flat keys and lines of text, as a spreadsheet's row or a form gives them."""

import re
from collections.abc import Mapping
from typing import Any

from tablewright.engine.documents.shapes import Kind


def from_cell(kind: Kind, text: str) -> Any:
    """A list is written `a, b`, and a set of keys `a: 1, b: 2`. Items that hold commas go on lines of their own."""
    if kind.origin not in (list, tuple, dict):
        return text
    before_a_key = "(?=[^,;:]+:)" if kind.origin is dict and ":" in text else ""
    items = [item.strip() for item in re.split("\n" if "\n" in text else f"[,;]{before_a_key}", text) if item.strip()]
    if kind.origin is not dict:
        return items
    pairs = [item.partition(":") if ":" in item else item.rpartition(" ") for item in items]
    if not all(key for key, _, _ in pairs) or len({key for key, _, _ in pairs}) < len(pairs):
        return text
    return {key.strip(): from_cell(kind.inner[1], value.strip()) for key, _, value in pairs}


def to_cell(value: Any) -> str:
    if not isinstance(value, Mapping | list | tuple):
        return "" if value is None else str(value)
    keyed = isinstance(value, Mapping)
    items = [f"{key}: {to_cell(value[key])}" for key in value] if keyed else list(map(to_cell, value))
    return ("\n" if any(re.search("[,;]", item) for item in items) else ", ").join(items)
