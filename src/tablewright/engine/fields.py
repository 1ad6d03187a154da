"""The blanks in an offer's sentence. Each knows its legal values, so one object both lists and checks them."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar, TypeVar

from tablewright.dice.sources import die_name, read_faces
from tablewright.engine.throws import Handful
from tablewright.engine.wording import listed, quoted, suggestion
from tablewright.errors import Refusal

NAME_LENGTH = 60
LINE_LENGTH = 200
PARAGRAPH_LENGTH = 2000


T = TypeVar("T")


class Lazy(Sequence[T]):
    """Picks or fields that are worked out only if someone looks. Most offers are only ever drawn as a button.

    Those that come `first` cost nothing, so a command that leaves a long list at "none" never has it made.
    """

    def __init__(self, make: Callable[[], Sequence[T]], first: Sequence[T] = ()) -> None:
        self._make = make
        self._first = first

    @cached_property
    def _items(self) -> Sequence[T]:
        return [*self._first, *self._make()]

    def __getitem__(self, index: Any) -> Any:
        return self._first[0] if index == 0 and self._first else self._items[index]

    def __iter__(self) -> Iterator[T]:
        yield from self._first
        yield from self._items[len(self._first) :]

    def __len__(self) -> int:
        return len(self._items)


def _wrong(field: "Field", problem: str) -> Refusal:
    return Refusal("illegal-value", f"{field.label}: {problem}")


# Not frozen, which would treble the cost of making one, and an offer may make hundreds.
@dataclass(slots=True)
class Pick:
    """One legal choice. Choosing it brings its own `fields` into play; `name` is what a scenario may call it.

    A long list is shown under the headings that its picks give as their `group`.
    """

    value: str | int
    label: str
    fields: Sequence["Field"] = ()
    name: str = ""
    group: str = ""


class Sifted(Lazy[Pick]):
    """A long list of picks, of which a command needs only the one that it names.

    Given None, `make` lists them all. Given a value, it may leave out any others, but must not add to them.
    """

    def __init__(self, make: Callable[[str | None], Sequence[Pick]], first: Sequence[Pick] = ()) -> None:
        super().__init__(partial(make, None), first)
        self._sift = make
        self._sifted: dict[str, Sequence[Pick]] = {}

    def likely(self, value: str) -> Iterator[Pick]:
        yield from self._first
        if value not in self._sifted:
            self._sifted[value] = self._sift(value)
        yield from self._sifted[value]


@dataclass(frozen=True, slots=True)
class Choice:
    """One of `picks`; the first, unless another is `preferred`. A few picks can be `laid_out`, to be had in one tap."""

    type: ClassVar = "choice"
    name: str
    label: str
    picks: Sequence[Pick]
    preferred: str | int | None = None
    laid_out: bool = False

    @property
    def default(self) -> str | int:
        liked = (pick for pick in self._search_for(self.preferred) if pick.value == self.preferred)
        return ((self.preferred is not None and next(liked, None)) or self.picks[0]).value

    def _search_for(self, value: object) -> Iterator[Pick]:
        if type(self.picks) is Sifted and isinstance(value, str):
            yield from self.picks.likely(value)
        yield from self.picks

    def pick(self, value: object) -> Pick:
        for pick in self._search_for(value):
            if pick.value == value and type(pick.value) is type(value):
                return pick
        hint = suggestion(value, (pick.name or pick.label for pick in self.picks))
        raise _wrong(self, f"{quoted(value)} is not on offer.{hint}")

    def check(self, value: object) -> str | int:
        return self.pick(value).value

    def describe(self) -> dict[str, Any]:
        return {"picks": [_describe_pick(pick) for pick in self.picks]}


@dataclass(frozen=True, slots=True)
class Several:
    """At least `least` of `picks`."""

    type: ClassVar = "several"
    name: str
    label: str
    picks: Sequence[Pick]
    default: Sequence[str | int] = ()
    least: int = 1

    def check(self, value: object) -> list[str | int]:
        if not isinstance(value, list | tuple):
            raise _wrong(self, "give a list.")
        one = Choice(self.name, self.label, self.picks)
        chosen = list(dict.fromkeys(one.check(item) for item in value))
        if len(chosen) < self.least:
            raise _wrong(self, f"choose at least {self.least}.")
        return chosen

    def describe(self) -> dict[str, Any]:
        return {"picks": [_describe_pick(pick) for pick in self.picks], "least": self.least}


@dataclass(frozen=True, slots=True)
class Number:
    type: ClassVar = "number"
    name: str
    label: str
    least: int
    most: int
    default: int = 0

    def check(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not self.least <= value <= self.most:
            span = f"a whole number from {self.least} to {self.most}" if self.least < self.most else self.least
            raise _wrong(self, f"give {span}, not {quoted(value)}.")
        return value

    def describe(self) -> dict[str, Any]:
        return {"least": self.least, "most": self.most}


@dataclass(frozen=True, slots=True)
class Text:
    """Someone's own words. `example` is shown as a hint, and is itself a legal value."""

    type: ClassVar = "text"
    name: str
    label: str
    example: str = ""
    default: str = ""
    most: int = LINE_LENGTH
    required: bool = True
    paragraph: bool = False

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise _wrong(self, "give text.")
        text = value.replace("\r\n", "\n").strip()
        if len(text) > self.most:
            raise _wrong(self, f"at most {self.most:,} characters fit, and this has {len(text):,}.")
        if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t" for c in text):
            raise _wrong(self, "control characters are not allowed.")
        if self.required and not text:
            raise _wrong(self, "this cannot be left empty.")
        return text

    def describe(self) -> dict[str, Any]:
        return {"example": self.example, "most": self.most, "required": self.required}


@dataclass(frozen=True, slots=True)
class Flag:
    type: ClassVar = "flag"
    name: str
    label: str
    default: bool = False

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise _wrong(self, "give true or false.")
        return value

    def describe(self) -> dict[str, Any]:
        return {}


@dataclass(frozen=True, slots=True)
class Faces:
    """What someone's own dice show, as a list or as typed text."""

    type: ClassVar = "faces"
    default: ClassVar = ""
    name: str
    label: str
    handful: Handful

    def check(self, value: object) -> list[int]:
        faces = read_faces(value) if isinstance(value, str) else value
        if not isinstance(faces, list) or any(type(face) is not int for face in faces):
            raise _wrong(self, "give a list of whole numbers.")
        return self.handful.read(faces).faces

    def describe(self) -> dict[str, Any]:
        return {"die": die_name(self.handful.die), "count": self.handful.count, "again_on": self.handful.again_on}


@dataclass(frozen=True, slots=True)
class Document:
    """The content of a file. The page asks for the file itself, and the command that takes it checks the rest."""

    type: ClassVar = "document"
    default: ClassVar = None
    name: str
    label: str

    def check(self, value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise _wrong(self, "give its content, as a set of keys and values.")
        return value

    def describe(self) -> dict[str, Any]:
        return {}


Field = Choice | Several | Number | Text | Flag | Faces | Document


def in_words(field: Field, value: Any) -> str:
    match field:
        case Choice():
            return field.pick(value).label
        case Several():
            return listed(pick.label for pick in field.picks if pick.value in value) or "none"
        case Flag():
            return "yes" if value else "no"
        case Text():
            return f"“{value}”"
        case Document():
            return next((quoted(name) for key, name in value.items() if key.strip().lower() == "name"), "a file")
    return str(value).replace("-", "−")


def describe(field: Field) -> dict[str, Any]:
    """A field as the API shows it."""
    default = list(field.default) if isinstance(field, Several) else field.default
    return {"name": field.name, "type": field.type, "label": field.label, "default": default, **field.describe()}


def _describe_pick(pick: Pick) -> dict[str, Any]:
    return {"value": pick.value, "label": pick.label, "fields": [describe(field) for field in pick.fields]}
