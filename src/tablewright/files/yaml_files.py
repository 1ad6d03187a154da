"""YAML, and so JSON, as people and their editors save it, with the line of every value."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tablewright.engine.documents.reading import Place
from tablewright.engine.wording import quoted
from tablewright.files.text import as_text, read_bytes, unreadable

MOST_DEPTH = 40
MOST_REPEATED = 10_000
"""How many values a file's aliases may stand for in all."""

_TOO_DEEP = f"nothing may be nested more than {MOST_DEPTH} deep"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CURLY = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_WHOLE_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})")


@dataclass(frozen=True, slots=True)
class Parsed:
    data: Any
    lines: dict[Place, int]

    def line(self, place: Place) -> int | None:
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place)


class _Fault(yaml.MarkedYAMLError):
    def __init__(self, problem: str, event: Any) -> None:
        super().__init__(problem=problem, problem_mark=event.start_mark)


class _Builder:
    """Builds values straight from the parser's events, so that a limit stops it at once.

    Nothing but null is guessed at unless `typed`, when true, false and plain whole numbers are too. So a character may
    be called No or 007.
    """

    def __init__(self, events: Iterator[Any], *, typed: bool) -> None:
        self.lines: dict[Place, int] = {}
        self._events = events
        self._typed = typed
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._repeated = 0

    def document(self) -> Any:
        found: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                if found:
                    raise _Fault("a file holds one document, and a second begins here", event)
                found.append(value)
        return found[0] if found else None

    def _value(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag:
            raise _Fault("tags (!name) are not supported; put the text in quotes", event)
        if len(place) >= MOST_DEPTH:
            raise _Fault(_TOO_DEEP, event)
        before, self._values = self._values, self._values + 1
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            self._values += len(event.value) // 100
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, index)) for index, item in enumerate(self._until_end())]
        else:
            value = self._mapping(place)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _Fault(f"*{event.anchor} has no &{event.anchor} before it; if it is text, put it in quotes", event)
        value, size = self._anchors[event.anchor]
        self._values += size
        self._repeated += size
        if self._repeated > MOST_REPEATED:
            raise _Fault(f"aliases (*name) may repeat at most {MOST_REPEATED:,} values; write them out", event)
        if _depth(value) > MOST_DEPTH // 4:
            raise _Fault(f"an alias (*name) may stand for something at most {MOST_DEPTH // 4} deep", event)
        return value

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Place) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for event in self._until_end():
            mark = event.start_mark
            if not isinstance(event, yaml.ScalarEvent):
                raise _Fault("a key must be plain text", event)
            key = _text(event)
            if key in found:
                raise _Fault(f"the key {quoted(key)} is given twice", event)
            self.lines[*place, key] = mark.line + 1
            found[key] = self._value(next(self._events), (*place, key))
        return {key: value for key, value in found.items() if value is not None} if self._typed else found

    def _scalar(self, event: Any) -> Any:
        text = event.value
        if event.style:
            return text
        if text in ("", "~", "null"):
            return None
        if self._typed and _WHOLE_NUMBER.fullmatch(text):
            return int(text)
        if self._typed and text in ("true", "True", "TRUE", "false", "False", "FALSE"):
            return text.lower() == "true"
        return _text(event)


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inner is None else 1 + max(map(_depth, inner), default=0)


def _text(event: Any) -> str:
    """A word processor's curly quotes around a whole value stand for straight ones."""
    text: str = event.value
    if not event.style and text.startswith(("“", "„", "‘")):
        if whole := _CURLY.fullmatch(text):
            return whole[1] or whole[2] or ""
        if not _CURLY.match(text):
            raise _Fault("a curly quote is not closed; use straight quotes", event)
    return text


def _straightened(text: str) -> str:
    """For a file whose curly quotes hold commas or colons, which only straight ones can."""
    around = r"(?m)(^[ -]*|[:,\[{] *)[“„]([^“”„\n]*)[”“](?= *(?:[:,\]}#]|$))"
    return re.sub(around, lambda found: found[1] + json.dumps(found[2], ensure_ascii=False), text)


def _unpasted(text: str) -> str:
    """Undo what a web page does to spaces, and what JSON allows but YAML does not: tabs, halved emoji and so on."""
    if text.lstrip().startswith(("{", "[")):
        text = re.sub(r"(?i)\\\\|(\\ud[89ab]..\\ud[c-f]..)", _joined, text.replace("\t", " "))
        text = re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda odd: f"\\u{ord(odd[0]):04x}", text)
    return re.sub(r"(?m)^[ \xa0-]*(?:[\w-]+:\xa0)?", lambda start: start[0].replace("\xa0", " "), text)


def _joined(escape: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{escape[1]}"')) if escape[1] else escape[0]
    except ValueError:
        return escape[0]


def _parse(text: str, *, typed: bool) -> Parsed:
    builder = _Builder(iter(yaml.parse(text, _LOADER)), typed=typed)
    return Parsed(builder.document(), builder.lines)


def parse(data: bytes, name: object, *, typed: bool = False) -> Parsed:
    """The file's one document, or an error that names the file, the line and the cause."""
    text = _unpasted(as_text(data, name))
    try:
        try:
            return _parse(text, typed=typed)
        except yaml.MarkedYAMLError:
            if '"' in text or "“" not in text:
                raise
            return _parse(_straightened(text), typed=typed)
    except yaml.reader.ReaderError:
        raise unreadable(name, "it holds control characters, and so is not text") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise unreadable(name, _cause(error, [*text.split("\n")[line:], ""][0]), line + 1) from None


def _cause(error: yaml.MarkedYAMLError, line: str) -> str:
    if re.match(r" *\t", line):
        return "tabs cannot indent YAML; use spaces"
    if "nesting depth" in str(error.problem):
        return _TOO_DEEP
    if "mapping values are not allowed" in str(error.problem):
        return "a colon is out of place; put text that holds one in quotes, and check the line's indentation"
    begun = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    return f"{error.problem}{begun}"


def read_file(path: Path) -> Any:
    return parse(read_bytes(path), path, typed=True).data


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, text: str) -> yaml.ScalarNode:
        odd = any(not c.isprintable() and c != "\n" for c in text) or text.startswith(("“", "„", "‘"))

        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if odd else "|" * ("\n" in text))

    def represent_data(self, data: Any) -> yaml.Node:
        """A short list or set of plain values goes on one line."""
        node: yaml.Node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            inner = list(data.values()) if isinstance(data, dict) else data
            simple = not any(isinstance(item, dict | list) or "\n" in str(item) for item in inner)
            node.flow_style = simple and len(str(data)) <= 90 and not (isinstance(data, dict) and "format" in data)
        return node


_Dumper.add_representer(str, _Dumper.represent_str)


def dump(document: Any, *, as_json: bool = False) -> bytes:
    if as_json:
        return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110).encode()
