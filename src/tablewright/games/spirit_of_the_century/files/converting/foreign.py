"""Another tool's JSON, which may have any shape, as plain text under labels whose meaning has been guessed."""

import html
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from tablewright.engine.catalogue import read_yaml
from tablewright.engine.character_files import Json
from tablewright.engine.documents.shapes import slug
from tablewright.engine.model import Model
from tablewright.errors import Refusal

MOST_PIECES = 2000
LONGEST_LABEL = 200

Meaning = Literal["concept", "aspect", "skill", "stunt", "consequence", "points", "notes", "secret", "other"]

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li|/?h[1-6]|/tr)\b[^<>]*>", re.IGNORECASE)
_ADDRESS = re.compile(r"""\s(?:href|src)\s?=\s?["']([^"']{1,500})["']""", re.IGNORECASE)
_TAG = re.compile(r"<[/!]?[a-zA-Z-][^<>]*>")


class Vocabulary(Model):
    labels: dict[str, list[str]]
    skills: dict[str, list[str]]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(
        read_yaml(files("tablewright.games.spirit_of_the_century") / "data" / "foreign.yaml")
    )


def says(label: str, meaning: str) -> bool:
    beginnings = tuple(vocabulary().labels[meaning])
    return any(word.startswith(beginnings) for word in slug(label[:LONGEST_LABEL]).split("-"))


@dataclass(frozen=True, slots=True)
class Piece:
    meaning: Meaning
    label: str
    text: str


@dataclass(slots=True)
class Foreign:
    name: str
    pieces: list[Piece] = field(default_factory=list)

    def put(self, meaning: Meaning, label: str, text: str) -> None:
        """A blank that was never filled in holds nothing to keep, unless its label names a stunt."""
        if len(self.pieces) >= MOST_PIECES:
            raise Refusal("malformed", f"It has over {MOST_PIECES:,} filled-in fields, too many for one character.")
        if text or (meaning == "stunt" and label):
            self.pieces.append(Piece(meaning, " ".join(label.split()), text))


def _misshapen(what: str, shape: str) -> Refusal:
    return Refusal("malformed", f"The file is damaged: “{what}” should be {shape}.")


def mapping(holder: Json, key: str) -> Json:
    value = holder.get(key) or {}
    if not isinstance(value, dict):
        raise _misshapen(key, "a set of keys and values")
    return value


def records(holder: Json, key: str) -> list[Json]:
    """A list of them, or a set whose keys do not matter."""
    value = holder.get(key) or []
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not all(isinstance(item, dict | None) for item in items):
        raise _misshapen(key, "a list of records")
    return [item for item in items if item]


def ticks(holder: Json, key: str) -> str:
    """How many boxes are marked, in words, if any is. A box is a flag, or has one."""
    boxes = holder.get(key) or []
    if not isinstance(boxes, list):
        raise _misshapen(key, "a list of boxes")
    marked = sum(bool(box.get("checked") if isinstance(box, dict) else box) for box in boxes)
    return f"{marked} of {len(boxes)} marked" if marked else ""


def text(holder: Json, key: str) -> str:
    """HTML as text. The address of a link or a picture is kept as words, and is never followed."""
    value: Any = holder.get(key)
    if isinstance(value, dict | list):
        raise _misshapen(key, "text or a number")
    bare = _TAG.sub(_address, _BREAK.sub("\n", "" if value is None else str(value)))
    bare = html.unescape(re.sub(r"&#\d{9,}", "", bare))
    lines = (" ".join("".join(filter(_printable, line)).split()) for line in bare.splitlines())
    return "\n".join(filter(None, lines))


def _address(tag: re.Match[str]) -> str:
    found = _ADDRESS.search(tag[0])
    return f" [{found[1]}] " if found else " [a picture] " * tag[0].lower().startswith("<img")


def _printable(character: str) -> bool:
    return character == "\t" or unicodedata.category(character) not in ("Cc", "Cs")
