"""A shape as the blanks of a form, and the document that their values spell."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal, Union

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from tablewright.engine.documents.cells import from_cell, to_cell
from tablewright.engine.documents.shapes import Kind, kinds_in, name_of
from tablewright.engine.documents.writing import Writer
from tablewright.engine.fields import PARAGRAPH_LENGTH, Choice, Field, Flag, Lazy, Number, Pick, Several, Text
from tablewright.engine.offers import Values
from tablewright.engine.views import View

MOST_ITEMS = 12

Path = tuple[str | int, ...]


class _Index(int):
    """A place in a list, as against a key that happens to be a number."""


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a value goes, and what it is now. One that is `minor` is folded away."""

    path: Path
    label: str
    now: Any
    optional: bool = False
    minor: bool = False

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))


class Blanks:
    """Fields are made as they are reached, so `tucked` and `document` know only those that are in play."""

    def __init__(self, view: View) -> None:
        self.tucked: set[str] = set()
        self._view = view
        self._places: dict[str, tuple[Path, Callable[[Any], Any]]] = {}

    def of(self, shape: type[BaseModel], now: BaseModel | None, within: Spot | None = None) -> list[Field]:
        found: list[Field] = []
        for name, info in sorted(shape.model_fields.items(), key=lambda item: not item[1].is_required()):
            if info.exclude or (within is None and name == "id"):
                continue
            usual = None if info.is_required() else info.get_default(call_default_factory=True, validated_data={})
            value = usual if now is None else getattr(now, name)
            label = info.title or name.replace("_", " ").capitalize()
            minor = not info.is_required() and value == usual and not _prominent(name, info, nested=bool(within))
            spot = Spot((name,), label, value, not info.is_required() and usual is None, minor)
            if within:
                spot = replace(spot, path=(*within.path, name), minor=minor or within.minor)
                spot = replace(spot, label=f"{within.label}: {label[0].lower()}{label[1:]}")
            found += self._blanks(kinds_in(shape)[name], spot, info)
            if now is None and info.default_factory_takes_validated_data:
                self._unless_changed(spot)
        return found

    def _unless_changed(self, spot: Spot) -> None:
        """A default that follows from other keys is left to do so."""
        convert = self._places[spot.name][1]
        self._keep(spot, lambda value: None if convert(value) == spot.now else convert(value))

    def document(self, values: Values) -> dict[str, Any]:
        tree: dict[Any, Any] = {}
        for name, value in values.items():
            if name in self._places:
                (*steps, last), convert = self._places[name]
                if (converted := convert(value)) is not None:
                    holder = reduce(lambda inside, step: inside.setdefault(step, {}), steps, tree)
                    holder.setdefault(last, converted)
        listed: dict[str, Any] = _with_lists(tree)
        return listed

    def _blanks(self, kind: Kind, spot: Spot, info: FieldInfo | None = None) -> Sequence[Field]:
        inner = kind.inner[0] if kind.origin in (list, tuple, dict) else None
        if shapes := _shapes(kind):
            if len(shapes) == 1 and not spot.optional:
                return self.of(shapes[0], spot.now, spot)
            return [self._one_of(shapes, spot)]
        if inner and kind.origin is not dict and (shapes := _shapes(inner)):
            return self._items(shapes, spot, 0)
        if inner and kind.origin is dict and self._picks(inner):
            return self._pairs(kind, spot, 0, ())
        if inner and kind.origin is not dict and (picks := self._picks(inner)):
            chosen = [each for each in spot.now or () if each in [pick.value for pick in picks]]
            if len(set(chosen)) == len(spot.now or ()):
                return [Several(self._keep(spot, list), spot.label, picks, chosen, least=0)]
        return [self._single(kind, spot, info)]

    def _single(self, kind: Kind, spot: Spot, info: FieldInfo | None) -> Field:
        if picks := self._picks(kind):
            empty = [Pick("", "none")] if spot.optional or spot.now == "" else []
            other = [] if spot.now in (None, "", *(pick.value for pick in picks)) else [Pick(spot.now, str(spot.now))]
            name = self._keep(spot, lambda value: None if value == "" and spot.optional else value)
            return Choice(name, spot.label, [*empty, *other, *picks], spot.now)
        if kind.origin is bool and not spot.optional:
            return Flag(self._keep(spot, bool), spot.label, bool(spot.now))
        if kind.origin is int and not spot.optional:
            least, most = _limit(info, "ge", -99_999), _limit(info, "le", 999_999_999)
            return Number(self._keep(spot, int), spot.label, least, most, min(max(spot.now or 0, least), most))
        written = Writer(self._view).value(kind, spot.now)
        now = to_cell(written).strip()

        def read(text: str) -> Any:
            return written if text == now else from_cell(kind, text) if text or not spot.optional else None

        name = self._keep(spot, read)
        example = str(info.examples[0]) if info and info.examples else ""
        return Text(
            name, spot.label, example, now, PARAGRAPH_LENGTH, name == "name", paragraph=name == "summary" or "\n" in now
        )

    def _one_of(self, shapes: Sequence[type[BaseModel]], spot: Spot, then: Sequence[Field] = ()) -> Choice:
        def pick(shape: type[BaseModel]) -> Pick:
            now = spot.now if type(spot.now) is shape else None
            title = shape.model_config.get("title") or (shape.__name__.lower() if len(shapes) > 1 else "yes")
            return Pick(shape.__name__, title, Lazy(lambda: [*self.of(shape, now, spot), *then]))

        picks = [*([Pick("", "none")] if spot.optional else []), *map(pick, shapes)]
        name = self._keep(spot, lambda value: {} if value else None)
        return Choice(name, spot.label, picks, type(spot.now).__name__)

    def _items(self, shapes: Sequence[type[BaseModel]], whole: Spot, index: int) -> Sequence[Field]:
        """Each item that is chosen brings the choice of a further one."""
        items = whole.now or ()
        if index >= max(MOST_ITEMS, len(items)):
            return []
        label = f"{whole.label.removesuffix('s')} {index + 1}"
        spot = Spot(
            (*whole.path, _Index(index)), label, items[index] if index < len(items) else None, True, whole.minor
        )
        return [self._one_of(shapes, spot, Lazy(lambda: self._items(shapes, whole, index + 1)))]

    def _pairs(self, kind: Kind, whole: Spot, index: int, taken: tuple[Any, ...]) -> Sequence[Field]:
        now = whole.now or {}

        def under(pick: Pick) -> Sequence[Field]:
            path, label = (*whole.path, str(pick.value)), f"{whole.label}: {pick.label}"
            value = self._blanks(kind.inner[1], Spot(path, label, now.get(pick.value), minor=whole.minor))
            return [*value, *self._pairs(kind, whole, index + 1, (*taken, pick.value))]

        keys = [pick for pick in self._picks(kind.inner[0]) if pick.value not in taken]
        picks = [Pick("", "none"), *(replace(key, fields=Lazy(lambda key=key: under(key))) for key in keys)]  # type: ignore[misc]
        name = f"{whole.name}#{index}"
        self.tucked |= {name} if whole.minor else set()
        return [Choice(name, f"{whole.label}, and" if index else whole.label, picks, [*now, ""][min(index, len(now))])]

    def _picks(self, kind: Kind) -> list[Pick]:
        if kind.named and not (kind.named.or_else and kind.origin is str):
            return [Pick(value, name_of(entry)) for value, entry in kind.named.known(self._view).items()]
        options = kind.arguments if kind.origin is Literal else ()
        return [Pick(option, str(option).replace("-", " ")) for option in options if option != ""]

    def _keep(self, spot: Spot, convert: Callable[[Any], Any]) -> str:
        self._places[spot.name] = spot.path, convert
        self.tucked |= {spot.name} if spot.minor else set()
        return spot.name


def _prominent(name: str, info: FieldInfo, *, nested: bool) -> bool:
    """A shape says which of its optional keys most people want, by giving them `examples`."""
    return info.examples is not None or (not nested and name in ("summary", "effects"))


def _shapes(kind: Kind) -> list[type[BaseModel]]:
    """The shapes that a value may have, but for those that are written as a line of text."""
    members = kind.inner if kind.origin is Union else [kind]
    return [
        each.origin for each in members if each.is_model and not each.origin.__pydantic_decorators__.model_serializers
    ]


def _limit(info: FieldInfo | None, name: str, otherwise: int) -> int:
    limits: Iterator[int] = (getattr(each, name) for each in (info.metadata if info else ()) if hasattr(each, name))
    return next(limits, otherwise)


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, Mapping):
        return tree
    if tree and all(isinstance(key, _Index) for key in tree):
        return [_with_lists(item) for item in tree.values()]
    return {key: _with_lists(item) for key, item in tree.items()}
