"""Reading YAML (and so JSON) as people and their editors save it."""

import codecs
import re
from pathlib import Path
from typing import Any, ClassVar

import yaml

from tablewright.engine.wording import quoted
from tablewright.errors import TablewrightError

MOST_BYTES = 1_000_000
MOST_DEPTH = 40


class _Loader(yaml.SafeLoader):
    """Only true, false, null and plain whole numbers are not text, so a character may be called No or 007."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]
    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if isinstance(event, yaml.AliasEvent):
            raise _fault("aliases (*name) are not supported; write the value out", event.start_mark)
        if getattr(event, "tag", None):
            raise _fault("tags (!name) are not supported; put the text in quotes", event.start_mark)
        if self.depth >= MOST_DEPTH:
            raise _fault(f"nothing may be nested more than {MOST_DEPTH} deep", event.start_mark)
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node

    def construct_scalar(self, node: Any) -> str:
        """JSON writes an emoji as two escapes, which YAML would leave as two halves."""
        text = str(super().construct_scalar(node))
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _fault("a key must be plain text", key.start_mark)
            if key.value in seen:
                raise _fault(f"the key {quoted(key.value)} is given twice", key.start_mark)
            seen.add(key.value)
        # A key with nothing after it counts as left out.
        return {key: value for key, value in super().construct_mapping(node, deep).items() if value is not None}


for _tag, _pattern in {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]{0,17})",
    "null": r"null|~|",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _unpasted(text: str) -> str:
    """Undo what copying from a web page or a chat does: a code fence, and no-break spaces around the keys."""
    text = re.sub(r"\A\s*```\w*|```\s*\Z", "", text)
    return re.sub(r"(?m)^[ \xa0-]*(?:[\w-]+:\xa0)?", lambda start: start[0].replace("\xa0", " "), text)


def read_file(path: Path) -> Any:
    """The file's one document, or an error that names the file, the line and the cause."""

    def unreadable(cause: str) -> TablewrightError:
        return TablewrightError("unreadable", f"{path}{cause}.")

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise unreadable(f" is larger than {MOST_BYTES:,} bytes")
        return yaml.load(_unpasted(_decoded(data)), _Loader)
    except OSError as error:
        raise unreadable(f": {error.strerror}") from None
    except (UnicodeDecodeError, yaml.reader.ReaderError):
        raise unreadable(" is not text in UTF-8, UTF-16 or Windows-1252") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = "tabs cannot indent YAML; use spaces" if "'\\t'" in str(error.problem) else error.problem
        raise unreadable(f"{line}: {problem}") from None
