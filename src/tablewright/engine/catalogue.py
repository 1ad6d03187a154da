"""A game's data: lists of named entries, read from YAML and validated when first used."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from functools import wraps
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, TypeVarTuple

import yaml
from pydantic import Field

from tablewright.engine.model import Model, validated
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

if TYPE_CHECKING:
    from tablewright.engine.views import View

Entries = dict[str, list[dict[str, Any]]]
"""Entries by their kind, as a pack stores them."""


class Entry(Model):
    """Sheets and code refer to an entry by `id`, so its `name` can be changed in one place. `kind` names its file."""

    kind: ClassVar[str]
    id: str
    name: str
    summary: str = ""

    def faults(self, view: "View") -> Iterable[str]:
        """What would stop a pack's entry from working, beyond its types, limits and names."""
        return ()


class Rule(Entry):
    """An entry of the rule index. Code names it by `key`; the log and the tests by `id`."""

    kind = "rules"
    key: str
    section: str
    ruling: str = ""


class Switch(Entry):
    """An optional rule, or a ruling that a table may want the other way.

    It is in force only while all that it `needs` are. The menu folds the switches of one `group` away together.
    """

    kind = "switches"
    default: bool = False
    needs: tuple[str, ...] = ()
    group: str = ""


class ReadyMade(Entry):
    kind = "characters"
    sheet: dict[str, Any]


class Opponent(ReadyMade):
    """`opening` puts it in a new campaign's first scene. A pack may give a `character` file in place of a `sheet`."""

    kind = "opponents"
    sheet: dict[str, Any] = Field(default_factory=dict)
    character: dict[str, Any] | None = None
    opening: bool = False


T = TypeVar("T", bound=Entry)
R = TypeVar("R")
Keys = TypeVarTuple("Keys")


def read_yaml(file: Traversable) -> Any:
    return yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Catalogue:
    def __init__(self, folder: Traversable, shapes: tuple[type[Entry], ...]) -> None:
        common: tuple[type[Entry], ...] = (Rule, Switch, ReadyMade, Opponent)
        self.shapes = {shape.kind: shape for shape in common + shapes}
        self._folder = folder
        self._loaded: dict[type[Entry], Mapping[str, Any]] = {}
        self._under: Catalogue | None = None
        self._added: Entries = {}
        self.derived: dict[object, Any] = {}

    def __getitem__(self, shape: type[T]) -> Mapping[str, T]:
        if shape not in self._loaded:
            found = self._under[shape] if self._under else dict(self._read(shape))
            added = {data["id"]: shape.model_validate(data) for data in self._added.get(shape.kind, ())}
            self._loaded[shape] = {**found, **added} if added else found
        return self._loaded[shape]

    def read_all(self) -> None:
        """For a live table, where reading a file on first use would be a pause for everyone."""
        for shape in self.shapes.values():
            self[shape]

    def extended(self, entries: Entries) -> "Catalogue":
        """This catalogue with a pack's entries on top."""
        if not entries:
            return self
        over = copy(self)
        over._under, over._added, over._loaded, over.derived = self, entries, {}, {}
        return over

    def need(self, shape: type[T], id: str) -> T:
        entries = self[shape]
        if id not in entries:
            raise Refusal("not-found", f"{quoted(id)} is not among the {shape.kind}.{suggestion(id, entries)}")
        return entries[id]

    def of_kind(self, kind: str) -> Mapping[str, Entry]:
        if kind not in self.shapes:
            raise Refusal("not-found", f"There is no catalogue of {quoted(kind)}.{suggestion(kind, self.shapes)}")
        return self[self.shapes[kind]]

    def search(self, kind: str, text: str) -> list[Entry]:
        """The entries whose id, name or summary holds every word of `text`, in any case."""
        words = text.casefold().split()
        return [
            entry
            for entry in self.of_kind(kind).values()
            if all(word in f"{entry.id} {entry.name} {entry.summary}".casefold() for word in words)
        ]

    def _read(self, shape: type[T]) -> Iterator[tuple[str, T]]:
        seen = set()
        for name, file in self._files(shape.kind).items():
            for number, data in enumerate(read_yaml(file), 1):
                entry = validated(shape, data, f"{name}, entry {number}")
                if entry.id in seen:
                    raise Refusal("malformed", f"{name}, entry {number}: the id {quoted(entry.id)} is used twice.")
                seen.add(entry.id)
                yield entry.id, entry

    def _files(self, kind: str) -> dict[str, Traversable]:
        """A long catalogue is a folder of files, read in the order of their names."""
        if not (self._folder / kind).is_dir():
            return {f"{kind}.yaml": self._folder / f"{kind}.yaml"}
        files = sorted((self._folder / kind).iterdir(), key=lambda file: file.name)
        return {f"{kind}/{file.name}": file for file in files if file.name.endswith(".yaml")}


def per_catalogue(derive: Callable[[Catalogue, *Keys], R]) -> Callable[[Catalogue, *Keys], R]:
    """Remember a result for as long as its catalogue lives, which for a campaign with packs is not for ever."""

    @wraps(derive)
    def remembered(catalogue: Catalogue, *more: *Keys) -> R:
        if (derive, more) not in catalogue.derived:
            catalogue.derived[derive, more] = derive(catalogue, *more)
        found: R = catalogue.derived[derive, more]
        return found

    return remembered
