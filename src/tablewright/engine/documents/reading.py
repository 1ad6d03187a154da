"""Reading a document forgivingly, and finding all its faults in one pass."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, TypeVar, Union

from pydantic import BaseModel, ValidationError

from tablewright.engine.documents.shapes import Glossary, Kind, Named, kind_of, kinds_in, name_of, plain, slug
from tablewright.engine.views import View
from tablewright.engine.wording import closest, listed, quoted, suggestion

MOST_PROBLEMS = 200

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""

M = TypeVar("M", bound=BaseModel)

_LOST: Any = object()
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}(?:[.,]0{1,2})?")
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)


@dataclass(frozen=True, slots=True)
class Problem:
    """One with a `rule`, a key in the game's index, is the GM's to allow. Without one, the document cannot be used."""

    text: str
    place: Place = ()
    rule: str = ""


class Reader:
    """A faulty value is reported and then left out, or taken for its likeliest meaning, so that reading goes on.

    While `guessing`, a name that is not known is taken for the id that it would have.
    """

    def __init__(self, view: View, *, guessing: bool = False) -> None:
        self.problems: list[Problem] = []
        self._view = view
        self._guessing = guessing
        self._glossaries: dict[Named, Glossary] = {}
        self._written: dict[Place, Place] = {}

    def read(self, shape: type[M], data: object, place: Place = ()) -> M | None:
        found = self._value(kind_of(shape), data, place, place)
        return found if isinstance(found, shape) else None

    def as_written(self, problem: Problem) -> Problem:
        """A problem whose place is in the shape's terms, moved to the nearest place that the document has."""
        place = problem.place
        while place and place not in self._written:
            place = place[:-1]
        return replace(problem, place=self._written.get(place, ()))

    def fault(self, place: Place, text: str) -> Any:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(text, place))
        return _LOST

    def _value(self, kind: Kind, data: Any, written: Place, here: Place) -> Any:
        self._written[here] = written
        if kind.named and not isinstance(data, Mapping | list):
            return self._name(kind, kind.named, data, written)
        if kind.is_model:
            return self._model(kind.origin, data, written, here)
        if kind.origin is Union:
            return self._either(kind, data, written, here)
        if kind.origin in (list, tuple, set, frozenset):
            return self._list(kind, data if isinstance(data, list) else [data], written, here)
        if kind.origin is dict:
            return self._dict(kind, data, written, here)
        return _as_it_looks(data) if kind.origin is Any else self._scalar(kind, data, written)

    def _scalar(self, kind: Kind, data: Any, place: Place) -> Any:
        if isinstance(data, Mapping | list):
            hint = " If it holds a colon, put it in quotes." if isinstance(data, Mapping) else ""
            return self.fault(place, f"{_key(place)} should be a single value.{hint}")
        text = str(data).strip()
        if kind.origin is str:
            if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\r\n\t" for c in text):
                return self.fault(place, f"{_key(place)} holds control characters.")
            return text.replace("\r\n", "\n").replace("\r", "\n")
        if kind.origin is int:
            number = whole_number(text)
            wrong = f"{_key(place)} should be a whole number, not {quoted(text)}."
            return self.fault(place, wrong) if number is None else number
        if kind.origin is bool:
            flag = _FLAGS.get(plain(text))
            return (
                self.fault(place, f"{_key(place)} should be yes or no, not {quoted(text)}.") if flag is None else flag
            )
        if kind.origin is Literal:
            options = {plain(option): option for option in kind.arguments}
            if plain(text) in options:
                return options[plain(text)]
            hint = suggestion(text, map(str, kind.arguments))
            return self.fault(place, f"{_key(place)} cannot be {quoted(text)}.{hint}")
        return re.sub(r"\A(-?\d+),(\d{1,2})\Z", r"\1.\2", text.replace("−", "-"))

    def _name(self, kind: Kind, named: Named, data: Any, place: Place) -> Any:
        if named not in self._glossaries:
            self._glossaries[named] = Glossary(named, self._view)
        glossary, text = self._glossaries[named], str(data).strip()
        number = whole_number(text) if kind.origin is int else None
        if number is not None and (named.or_else or number in glossary.entries):
            return number
        if plain(text) in glossary.values:
            return glossary.values[plain(text)]
        if kind.origin is str and (named.or_else or not text):
            return self._scalar(kind, text, place)
        if self._guessing:
            return slug(text)
        if len(self.problems) >= MOST_PROBLEMS:
            return _LOST
        names = [name_of(entry) for entry in glossary.entries.values()]
        self.fault(place, f"{quoted(text)} is not among the {named.noun}.{suggestion(text, names)}")
        return glossary.values.get(plain(closest(text, names)), _LOST)

    def _list(self, kind: Kind, data: list[Any], written: Place, here: Place) -> list[Any]:
        kinds = kind.inner
        items: list[Any] = []
        for index, item in enumerate(data):
            if item is not None:
                value = self._value(kinds[min(index, len(kinds) - 1)], item, (*written, index), (*here, len(items)))
                items += [] if value is _LOST else [value]
        return items

    def _dict(self, kind: Kind, data: Any, written: Place, here: Place) -> Any:
        if not isinstance(data, Mapping):
            return self._not_keys(written)
        of_keys, of_values = kind.inner
        found: dict[Any, Any] = {}
        for spelt, item in data.items():
            place = (*written, spelt)
            key = self._value(of_keys, spelt, place, (*here, "?"))
            if key in found:
                self.fault(place, f"{quoted(spelt)} is given twice.")
            elif key is not _LOST and item is not None:
                found[key] = self._value(of_values, item, place, (*here, key))
        return {key: value for key, value in found.items() if value is not _LOST}

    def _either(self, kind: Kind, data: Any, written: Place, here: Place) -> Any:
        """Of several shapes, the one whose keys these are. Otherwise the first type that the value can be."""
        members = kind.inner
        shapes = [member.origin for member in members if member.is_model]
        if isinstance(data, Mapping) and len(shapes) > 1:
            keys = set(map(plain, data))
            fitting = [shape for shape in shapes if _required(shape) <= keys]
            if not fitting:
                telling = listed(dict.fromkeys(min(_required(shape)) for shape in shapes), "or")
                return self.fault(written, f"{_key(written)} should have one of these keys: {telling}.")
            return self._model(min(fitting, key=lambda shape: len(keys - _keys(shape).keys())), data, written, here)
        before = len(self.problems)
        for member in sorted(members, key=lambda member: (member.origin is str) != isinstance(data, list)):
            del self.problems[before:]
            if member.origin is list and not isinstance(data, list):
                continue
            if (value := self._value(member, data, written, here)) is not _LOST:
                return value
        return _LOST

    def _model(self, shape: type[BaseModel], data: Any, written: Place, here: Place) -> Any:
        kinds = kinds_in(shape)
        if isinstance(data, Mapping):
            places = {name: (*written, key) for name, key in self.keys(_keys(shape), data, written).items()}
            given = {name: data[place[-1]] for name, place in places.items()}
        elif getattr(shape, "brief", False):
            places, given = {next(iter(kinds)): written}, {next(iter(kinds)): data}
        else:
            return self._whole(shape, data, written)
        values = {
            name: self._value(kinds[name], item, places[name], (*here, name))
            for name, item in given.items()
            if item is not None
        }
        lost = {name for name, value in values.items() if value is _LOST}
        return self._validated(shape, {name: values[name] for name in values if name not in lost}, lost, written, here)

    def keys(self, known: Mapping[str, str], data: Iterable[Any], place: Place) -> dict[str, Any]:
        """How each of the `known` keys, which are listed by their plain forms, is spelt in `data`."""
        found: dict[str, Any] = {}
        for key in sorted(data, key=lambda key: plain(key) not in known):
            name = known.get(plain(key))
            if name is None:
                self.fault((*place, key), f"{quoted(key)} is not a known key.{suggestion(key, known.values())}")
                if meant := closest(key, known.values()):
                    found.setdefault(meant, key)
            elif found.setdefault(name, key) != key:
                self.fault((*place, key), f"{quoted(key)} is given twice.")
        return found

    def _whole(self, shape: type[BaseModel], data: Any, place: Place) -> Any:
        """Some shapes read a line of text themselves, such as 3d6+2."""
        try:
            return shape.model_validate(data)
        except ValidationError as error:
            fault = error.errors()[0]
            return self._not_keys(place) if fault["type"] == "model_type" else self.fault(place, _worded(fault, place))

    def _not_keys(self, place: Place) -> Any:
        return self.fault(place, f"{_key(place)} should be a set of keys and values.")

    def _validated(
        self, shape: type[BaseModel], values: dict[str, Any], lost: set[str], written: Place, here: Place
    ) -> Any:
        """Limits are the shape's own to check. A value that breaks one is dropped, and the rest are tried again."""
        try:
            return shape.model_validate(values)
        except ValidationError as error:
            faults = error.errors()
        for fault in faults:
            name = str(fault["loc"][0]) if fault["loc"] else ""
            if fault["type"] == "missing" and name not in lost:
                self.fault(written, f"{quoted(name)} is missing.")
            elif fault["type"] not in ("missing", "default_factory_not_called"):
                place = self.as_written(Problem("", (*here, *fault["loc"]))).place
                self.fault(place, _worded(fault, place))
        dropped = [_drop(values, fault["loc"]) for fault in reversed(faults)]
        if not any(dropped) or any(fault["type"] == "missing" for fault in faults):
            return _LOST
        return self._validated(shape, values, set(shape.model_fields), written, here)


def whole_number(text: str) -> int | None:
    text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")
    return int(re.split("[.,]", text)[0]) if _WHOLE_NUMBER.fullmatch(text) else None


def _as_it_looks(data: Any) -> Any:
    """Where the shape does not say, as in a scenario: only flags and plain whole numbers are not text."""
    if isinstance(data, Mapping):
        return {key: _as_it_looks(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [_as_it_looks(item) for item in data]
    if isinstance(data, str) and re.fullmatch(r"[-+]?(?:0|[1-9]\d{0,8})", data):
        return int(data)
    return {"true": True, "false": False}.get(data.lower(), data) if isinstance(data, str) else data


@cache
def _keys(shape: type[BaseModel]) -> Mapping[str, str]:
    return {plain(name): name for name in shape.model_fields}


@cache
def _required(shape: type[BaseModel]) -> frozenset[str]:
    return frozenset(plain(name) for name, field in shape.model_fields.items() if field.is_required())


def _key(place: Place) -> str:
    keys = [step for step in place if isinstance(step, str)]
    if not keys:
        return "It"
    return quoted(keys[-1]) if place[-1] == keys[-1] else f"Entry {int(place[-1]) + 1} of {quoted(keys[-1])}"


def _worded(fault: Mapping[str, Any], place: Place) -> str:
    limit, given = next(iter(fault.get("ctx", {}).values()), ""), fault["input"]
    match fault["type"]:
        case "less_than_equal":
            return f"{_key(place)} can be at most {limit}, not {given}."
        case "greater_than_equal":
            return f"{_key(place)} must be at least {limit}, not {given}."
        case "string_too_long":
            return f"{_key(place)} can hold at most {limit:,} characters, and has {len(given):,}."
        case "string_too_short":
            return f"{_key(place)} cannot be left empty."
    reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should").rstrip(".")
    return f"{_key(place)}: {reason}." if place else f"{reason}."


def _drop(values: Any, place: Place) -> bool:
    if not place or not isinstance(values, dict | list):
        return False
    step: Any = place[0]
    if step not in (values if isinstance(values, dict) else range(len(values))):
        return False
    if not _drop(values[step], place[1:]):
        del values[step]
    return True
