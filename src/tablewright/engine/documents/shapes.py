"""What a shape's annotations may say beyond their types, and how they are taken apart."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Union, get_args, get_origin

from pydantic import BaseModel, GetJsonSchemaHandler

from tablewright.engine.model import Model

if TYPE_CHECKING:
    from tablewright.engine.catalogue import Entry
    from tablewright.engine.views import View

Names = Mapping[Any, "Entry | str"]
_STRAIGHT = str.maketrans("’‘“”–—_-", "''\"\"    ")


def plain(text: object) -> str:
    """What is left of a name once case, spacing, dashes and the shape of quotes no longer count."""
    return _plain(str(text)[:300])


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_STRAIGHT).split()).casefold()


def slug(name: str) -> str:
    """An id for a name. Letters outside ASCII that have no plain form are spelt by number."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", plain(name)) if not unicodedata.combining(c) and c != "'")
    spelt = "".join(f"u{ord(c):x}" if not c.isascii() and c.isalnum() else c for c in bare)
    return "-".join(re.findall("[a-z0-9]+", spelt)) or "x" + name.encode(errors="replace").hex()[:24]


class Named:
    """Marks a value that is stored as an id and written as a name: `Annotated[str, Named("skills")]`.

    A source is a catalogue's kind, or a function from a view to entries or names by their stored values. With
    `or_else`, any other value of the annotated type passes as it is: a number off the ladder, or a player's own words.
    """

    def __init__(self, *sources: str | Callable[["View"], Names], noun: str = "", or_else: bool = False) -> None:
        self._sources = sources
        self.noun = noun or next((source.replace("-", " ") for source in sources if isinstance(source, str)), "names")
        self.or_else = or_else

    def known(self, view: "View") -> Names:
        found: dict[Any, Entry | str] = {}
        for source in self._sources:
            found |= view.catalogue.of_kind(source) if isinstance(source, str) else source(view)
        return found

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Editors offer the book's names. Other text passes, since a pack may add to them."""
        view = getattr(getattr(handler, "generate_json_schema", None), "view", None)
        if view is None:
            return handler(core)
        return {"anyOf": [{"enum": list(dict.fromkeys(map(name_of, self.known(view).values())))}, handler(core)]}


def name_of(entry: "Entry | str") -> str:
    return entry if isinstance(entry, str) else entry.name


@lru_cache(maxsize=128)
def _by_plain_name(values: tuple[Any, ...], names: tuple[str, ...]) -> Mapping[str, Any]:
    """A name counts before an id, and of two entries with one name, the first."""
    by_id = {plain(value): value for value in values if isinstance(value, str)}
    return by_id | {plain(name): value for value, name in zip(reversed(values), reversed(names), strict=True)}


class Glossary:
    """One `Named`, looked up once for a whole document."""

    def __init__(self, named: Named, view: "View") -> None:
        self.entries = named.known(view)
        self.values = _by_plain_name(tuple(self.entries), tuple(map(name_of, self.entries.values())))

    def name(self, value: Any) -> Any:
        """Of two entries with one name, the second goes by its id."""
        entry = self.entries.get(value)
        return name_of(entry) if entry is not None and self.values[plain(name_of(entry))] == value else value


class Brief(Model):
    """A shape that may be written as its first field alone, when the rest are as usual: `Brawler` for a stunt."""

    brief: ClassVar[bool] = True

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler, /) -> dict[str, Any]:
        whole = handler.resolve_ref_schema(handler(core))
        if "properties" in whole:
            long = dict(whole)
            whole.clear()
            whole["anyOf"] = [next(iter(long["properties"].values())), long]
        return whole


@dataclass(frozen=True)
class Kind:
    """An annotation taken apart. `origin` is `Union` only where two or more types are left once None is set aside."""

    origin: Any
    arguments: tuple[Any, ...]
    named: Named | None

    @cached_property
    def inner(self) -> tuple["Kind", ...]:
        """A list's items, a set's keys and values, or a union's members."""
        return tuple(kind_of(argument) for argument in self.arguments if argument is not ...)

    @cached_property
    def is_model(self) -> bool:
        return isinstance(self.origin, type) and issubclass(self.origin, BaseModel)


def kind_of(annotation: Any, named: Named | None = None) -> Kind:
    origin, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if origin is Annotated:
        return kind_of(arguments[0], next((each for each in arguments[1:] if isinstance(each, Named)), named))
    if origin in (Union, UnionType):
        members = tuple(each for each in arguments if each is not NoneType)
        return kind_of(members[0], named) if len(members) == 1 else Kind(Union, members, named)
    return Kind(origin, arguments, named)


@cache
def kinds_in(shape: type[BaseModel]) -> Mapping[str, Kind]:
    shape.model_rebuild()
    return {
        name: kind_of(field.annotation, next((each for each in field.metadata if isinstance(each, Named)), None))
        for name, field in shape.model_fields.items()
    }
