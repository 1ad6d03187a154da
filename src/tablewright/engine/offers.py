"""What a seat can do now. Offers feed the page, the API and random play, and every command is checked against one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from tablewright.engine.fields import Choice, Field, describe, in_words
from tablewright.engine.model import Id
from tablewright.engine.totals import Sum, Total
from tablewright.engine.wording import percent, quoted, suggestion
from tablewright.errors import Refusal

Values = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Preview:
    """What a seat can know before it commits: its sums so far, and the exact chance of each named result.

    `spread` is the chance of each amount of harm, where there is any to do.
    """

    sums: Sequence[Total] = ()
    chances: Mapping[str, Fraction] = field(default_factory=dict)
    note: str = ""
    warning: str = ""
    objections: Sequence[str] = ()
    spread: Mapping[int, Fraction] = field(default_factory=dict)

    def describe(self) -> dict[str, Any]:
        return {
            "sums": [Sum.of(total).model_dump(mode="json") for total in self.sums],
            "chances": describe_chances(self.chances),
            "note": self.note,
            "warning": self.warning,
            "objections": list(self.objections),
            "spread": describe_chances({str(amount): chance for amount, chance in self.spread.items()}),
        }


def describe_chances(chances: Mapping[str, Fraction]) -> list[dict[str, Any]]:
    return [{"label": label, "exact": exact(chance), "percent": percent(chance)} for label, chance in chances.items()]


def exact(number: Fraction) -> int | str:
    """An exact number as JSON carries it: an integer, or a string such as "21/2"."""
    return number.numerator if number.denominator == 1 else str(number)


@dataclass(frozen=True, slots=True)
class Breach:
    """Something that the rules forbid but the GM may allow. `problem` has the numbers.

    `rule` is a key in the index, or empty where it is the table's own rule and not the book's.
    """

    rule: str
    problem: str


@dataclass(slots=True)
class Offer:
    """A command that is ready but for its blanks.

    `sentence` names fields in braces ("Attack {target} with {skill}"), and any field that it leaves out is shown
    below it, or folded away if `tucked`. Names belong in `heading`, never in the sentence, where a brace in one
    would be taken for a blank.
    """

    verb: str
    sentence: str = ""
    fields: Sequence[Field] = ()
    heading: str = ""
    cost: str = ""
    preview: Callable[[Values], Preview] | None = None
    breaches: Callable[[Values], Iterable[Breach]] | None = None
    tucked: Collection[str] = ()
    why_not: Refusal | None = None
    kind: str = ""
    subject: Id | None = None
    fixed: dict[str, Any] = field(default_factory=dict)

    def in_words(self, values: Values) -> str:
        """The sentence with its blanks filled in."""
        words = {blank.name: in_words(blank, value) for blank, value in fill(self.fields, lambda f: values[f.name])}
        return ": ".join(filter(None, [self.heading, self.sentence.format_map(words) or self.verb]))

    def describe(self) -> dict[str, Any]:
        return {
            "verb": self.verb,
            "subject": self.subject,
            "command": {"kind": self.kind, **self.fixed},
            "sentence": self.sentence,
            "fields": [describe(field) for field in self.fields],
            "cost": self.cost,
            "why_not": self.why_not and {"code": self.why_not.code, "message": self.why_not.message},
        }


def fill(fields: Sequence[Field], value_for: Callable[[Field], Any]) -> Iterator[tuple[Field, Any]]:
    """Each field in play with its value, following every choice into the fields that its pick brings."""
    for blank in fields:
        value = value_for(blank)
        yield blank, value
        if isinstance(blank, Choice):
            yield from fill(blank.pick(value).fields, value_for)


def checked(fields: Sequence[Field], given: Values) -> dict[str, Any]:
    """A legal value for every field in play. One that is left out, or None, takes the field's default."""

    def check(blank: Field) -> Any:
        value = given.get(blank.name)
        return blank.check(blank.default if value is None else value)

    return {blank.name: value for blank, value in fill(fields, check)}


def refuse_extras(given: Values, offered: Values) -> None:
    for name in given:
        if name not in offered:
            raise Refusal("illegal-value", f"{quoted(name)} cannot be set here.{suggestion(name, offered)}")
