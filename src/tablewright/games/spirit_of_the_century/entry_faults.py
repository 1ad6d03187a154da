"""What would stop effects or a task that a person has written from working, beyond their types and limits."""

from collections.abc import Iterable, Iterator

from tablewright.engine.catalogue import Catalogue, per_catalogue
from tablewright.engine.model import validated
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Exempt, Extra, Grant, Option
from tablewright.games.spirit_of_the_century.followers import origins
from tablewright.games.spirit_of_the_century.followers.workspaces import Element
from tablewright.games.spirit_of_the_century.gadgets import allowances
from tablewright.games.spirit_of_the_century.people.gambling import IN_DEBT
from tablewright.games.spirit_of_the_century.sheets import Skill
from tablewright.games.spirit_of_the_century.stunts import Stunt
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.factors import blanks_of, row_id
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TryTask

MOST_GRANTED = 20
_NAMING_KEYS = {Exempt: "rule", Extra: "extra", Option: "option", Grant: "grant", Action: "deed"}


def unknown(what: str, name: str, known: Iterable[str]) -> Iterator[str]:
    if name not in (known := sorted(known)):
        yield f"There is no {what} {quoted(name)}.{suggestion(name, known)}"


def _every(effects: Iterable[AnyEffect]) -> Iterator[AnyEffect]:
    for effect in effects:
        yield effect
        yield from _every(effect.then.effects if effect.then else ())


@per_catalogue
def _names_read(book: Catalogue) -> dict[str, set[str]]:
    """The names that some rule looks for, which are those that the book's own entries use."""
    entries: list[Stunt | Element | origins.Origin] = [
        *book[Stunt].values(),
        *book[Element].values(),
        *book[origins.Origin].values(),
    ]
    names: dict[str, set[str]] = {key: set() for key in _NAMING_KEYS.values()}
    for effect in _every(effect for entry in entries for effect in entry.effects):
        if key := _NAMING_KEYS.get(type(effect)):
            names[key].add(getattr(effect, key))
    names["extra"] |= {f"{id}-{of}" for id in book[origins.Origin] for of in ("advances", "shared", "quality", "skill")}
    names["rule"].add(IN_DEBT)
    return names


def effect_faults(view: View, effects: Iterable[AnyEffect]) -> Iterator[str]:
    names = _names_read(view.game.catalogue)
    for effect in _every(effects):
        if isinstance(effect, Action):
            yield from unknown("deed", effect.deed, Deed.known) if effect.deed else ()
        elif key := _NAMING_KEYS.get(type(effect)):
            yield from unknown(key, getattr(effect, key), names[key])
        if isinstance(effect, Grant):
            try:
                yield from _terms_faults(view.catalogue, effect)
            except Refusal as refusal:
                yield refusal.message


def _terms_faults(catalogue: Catalogue, grant: Grant) -> Iterator[str]:
    if any(isinstance(value, int) and not 0 <= value <= MOST_GRANTED for value in grant.terms.values()):
        yield f"The numbers among a grant's terms go from 0 to {MOST_GRANTED}."
    if grant.grant == "companion":
        catalogue.need(origins.Origin, validated(origins.Terms, grant.terms, "Its terms").origin)
    elif grant.grant in ("gadget", "fittings"):
        terms = validated(allowances.Terms, grant.terms, "Its terms")
        for shape, id in ((Skill, terms.craftsmanship), (Stunt, terms.host), (Stunt, terms.unless)):
            yield from unknown("id", id, catalogue[shape]) if id else ()


def _outline(task: Task) -> object:
    """All that a routine takes for granted about its task."""
    factors = {factor.name: list(factor.rows) for factor in task.factors}
    return bool(task.opposed), task.base is None, task.judged, bool(task.time), factors


def task_faults(view: View, task: Task) -> Iterator[str]:
    book = view.game.catalogue[Task]
    models = [each for each in book.values() if each.routine == task.routine]
    if task.id in book and book[task.id].routine not in ("", task.routine):
        yield f"Other rules count on this task, so it must keep the routine {quoted(book[task.id].routine)}."
    elif task.routine and not models:
        yield from unknown("routine", task.routine, Routine.known)
    elif task.routine and _outline(task) not in map(_outline, models):
        keys = "the factors, and whichever of “opposed”, “base”, “judged” and “time”"
        yield f"With that routine it must have {keys} that {quoted(book.get(task.id, models[0]).name)} has."
    taken = {*TryTask.model_fields, "id", "kind", "skill", "target", "difficulty"}
    for factor in task.factors:
        for blank in blanks_of(factor):
            if blank.name in taken:
                yield f"The factor {quoted(factor.label)} needs a “name” other than {quoted(blank.name)}."
            taken.add(blank.name)
        if len({row_id(label) for label in factor.rows} - {""}) < len(factor.rows):
            yield f"The rows of {quoted(factor.label)} must differ in their letters from A to Z, or their digits."
        if not factor.rows and not factor.most:
            yield f"The factor {quoted(factor.label)} needs “rows”, or a “most” to count up to."
