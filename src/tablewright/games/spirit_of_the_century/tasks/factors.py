"""A task's factors as the blanks of a form, and what the answers come to."""

import re
from collections.abc import Iterator

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.offers import Values
from tablewright.engine.totals import Modifier
from tablewright.games.spirit_of_the_century.tasks.catalogue import Factor, Task, Twist


def row_id(label: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", label.lower()).strip("-")


def blanks_of(factor: Factor) -> Iterator[Field]:
    if factor.rows:
        yield Choice(factor.name, factor.label, [Pick(row_id(label), label) for label in factor.rows])
    else:
        yield Number(factor.name, factor.label, 0, factor.most)
    if factor.eased_by:
        yield Number(f"{factor.name}_eased", factor.eased_by, 0, factor.most)


def part_from(factor: Factor, values: Values) -> Modifier:
    if factor.rows:
        label = next(label for label in factor.rows if row_id(label) == values[factor.name])
        return Modifier(amount=factor.rows[label], type=factor.type, source=label)
    count = values[factor.name] - factor.free - values.get(f"{factor.name}_eased", 0)
    return Modifier(amount=max(0, count) * factor.each, type=factor.type, source=factor.label)


def twists_of(task: Task, values: Values) -> list[Twist]:
    return [
        twist
        for factor in task.factors
        for label, twist in factor.twists.items()
        if row_id(label) == values[factor.name]
    ]


def seldom_used(catalogue: Catalogue) -> list[str]:
    return [factor.name for task in catalogue[Task].values() for factor in task.factors if factor.tucked]
