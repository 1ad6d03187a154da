"""What the rules have against a sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.engine.offers import Breach
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.action_system.attributes import BODY
from tablewright.games.action_system.building.ledger import ledger_of
from tablewright.games.action_system.derived import permanent_scores
from tablewright.games.action_system.setting import attributes_of, derived_of, level_of, setting_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import training, trainings
from tablewright.games.action_system.traits import Held


@dataclass(frozen=True, slots=True)
class Problem:
    """It is `about` one thing, and is worse for a greater `size`. It is `at` a field of the sheet, and a key there."""

    rule: str
    about: str
    size: int
    text: str
    at: tuple[str | int, ...] = ()


def starting_limits(view: View, sheet: Sheet) -> Iterator[Problem]:
    ledger, level = ledger_of(view, sheet), level_of(view)
    if ledger.attributes_left < 0 and not ledger.single_pool:
        text = f"That is {ledger.attributes_spent} Attribute Points, and there are {ledger.attribute_points}."
        yield Problem("buying-attributes", "", -ledger.attributes_left, text, ("attributes",))
    if (over := -ledger.points.value) > 0:
        text = f"That is {counted(over, 'Character Point')} more than there are."
        yield Problem("buying-skills", "", over, text, ("skills",))
    scores: list[tuple[str, str, int, tuple[str, str | int]]] = [
        ("buying-attributes", each.name, sheet.attributes.get(id, 0), ("attributes", id))
        for id, each in attributes_of(view).items()
    ]
    for each in trainings(view, sheet):
        where = ("skills", each.key) if each.bought else ("groups", each.group.id)
        scores.append(("buying-skills", each.name, each.levels + each.group_levels, where))
    for index, taken in enumerate(sheet.traits):
        scores.append(("membership", f"Rank in {taken.subject}", taken.rank, ("traits", index)))
    for rule, name, score, at in scores:
        if level.cap is not None and score > level.cap:
            text = f"{name} would be {score}, and a {level.name} character starts with at most {level.cap}."
            yield Problem(rule, name, score, text, at)


def _scores(view: View, sheet: Sheet) -> Iterator[Problem]:
    for id, attribute in attributes_of(view).items():
        caps = (
            sheet.dials(view, "body-cap")
            if attribute.group == BODY
            else sheet.dials(view, "wil-cap")
            if id == "wil"
            else []
        )
        for held, most in caps:
            if (score := sheet.score(id)) > most:
                yield Problem(
                    "sheet-traits",
                    id,
                    score - most,
                    f"{held.name} allows {attribute.name} {most}, not {score}.",
                    ("attributes", id),
                )
        if not sheet.score(id):
            yield Problem("attributes", id, 1, f"{attribute.name} 0 is total incapacity.", ("attributes", id))
    permanent = permanent_scores(view, sheet) if level_of(view).ceilings else {}
    for id, score in permanent.items():
        if sheet.raised.get(id) and (ceiling := derived_of(view)[id].ceiling) is not None and score > ceiling:
            yield Problem(
                "buying-derived",
                id,
                score,
                f"{id.upper()} would be {score}, and a Realistic one stops at {ceiling}.",
                ("raised", id),
            )


def _at_odds(one: Held, other: Held) -> bool:
    if other.trait.id in one.trait.clashes:
        return True
    same_subject = bool(one.taken.subject) and one.taken.subject.casefold() == other.taken.subject.casefold()
    # A pack may name an opposite on one side only.
    opposed = one.trait.opposite == other.trait.id or other.trait.opposite == one.trait.id
    compatible = one.trait.compatible or other.trait.compatible
    related = one.trait.related or other.trait.related
    return opposed and one.index < other.index and (not compatible or (same_subject and not related))


def _traits(view: View, sheet: Sheet) -> Iterator[Problem]:
    traits = sheet.held(view)
    for held in traits:
        at = ("traits", held.index)
        if held.trait.id in setting_of(view).banned:
            yield Problem("trait-legality", held.name, 1, f"{held.trait.name} is not allowed in this campaign.", at)
        if held.trait.about_wealth and view.switch("wealth"):
            yield Problem(
                "wealth", held.name, 1, f"This campaign buys levels of Wealth in place of {held.trait.name}.", at
            )
        for other in traits:
            if _at_odds(held, other):
                yield Problem(
                    "trait-legality", held.name + other.name, 1, f"{held.name} does not go with {other.name}.", at
                )


def _skills(view: View, sheet: Sheet) -> Iterator[Problem]:
    detail = setting_of(view).detail
    bought = {"skill groups": sum(sheet.groups.values()), "single skills": sum(sheet.skills.values())}
    bought["specialties"] = sum(each.levels for each in sheet.specialties)
    unused = {
        "groups": ("single skills", "specialties"),
        "skills": ("skill groups", "specialties"),
        "specialties": ("skill groups",),
    }
    for kind in unused.get(detail, ()):
        if bought[kind]:
            at = ("groups" if kind == "skill groups" else "skills",)
            yield Problem("skill-detail", kind, bought[kind], f"This campaign does not use {kind}.", at)
    for specialty in sheet.specialties:
        if specialty.levels and not (known := training(view, sheet, specialty.skill)).levels:
            yield Problem(
                "buying-skills",
                specialty.name,
                1,
                f"A specialty in {specialty.name} needs a level of {known.name}.",
                ("skills", known.key),
            )
    unpaid = Counter(each.skill for key, each in sheet.types.items() if not training(view, sheet, key).levels)
    for skill, count in unpaid.items():
        if count > 1:
            name = training(view, sheet, skill).skill.name
            yield Problem(
                "types",
                skill,
                count,
                f"A group's levels bring one Type of {name}. Each other needs a level.",
                ("types", skill),
            )


def problems(view: View, sheet: Sheet) -> list[Problem]:
    """Budgets and starting caps bind the party's new characters. The GM's own have whatever they need."""
    starting = starting_limits(view, sheet) if sheet.stage != "playing" and sheet.side == "party" else ()
    return [*starting, *_scores(view, sheet), *_traits(view, sheet), *_skills(view, sheet)]


def new_breaches(view: View, before: Sheet, after: Sheet) -> Iterator[Breach]:
    """What a change makes worse. Whatever the GM has allowed already is let be."""
    known = {(problem.rule, problem.about): problem.size for problem in problems(view, before)}
    for problem in problems(view, after):
        if problem.size > known.get((problem.rule, problem.about), 0):
            yield Breach(problem.rule, problem.text)


def untimely(view: View, sheet: Sheet) -> Iterator[Breach]:
    """A player changes neither scores nor gear in the thick of a fight, or from the grave."""
    conflict = conflict_in(view)
    why = (
        "dead"
        if sheet.out == "dead" and sheet.lethal
        else "in a fight"
        if conflict and sheet.id in conflict.combatants
        else ""
    )
    if why and not view.is_gm:
        yield Breach(
            "builder", f"{sheet.name} is {why}, so a change to the sheet needs the {view.game.words.gm}'s leave."
        )


def loose_ends(view: View, sheet: Sheet) -> list[str]:
    """What is legal, but was probably not meant."""
    left, ends = ledger_of(view, sheet).points.value, []
    if left > 0 and sheet.side == "party":
        ends.append(f"{counted(left, 'Character Point')} still to spend.")
    chosen = {specialty.skill for specialty in sheet.specialties}
    if wanting := [
        each.name for each in trainings(view, sheet) if each.skill.choose and each.bought and each.key not in chosen
    ]:
        ends.append(f"Name a specialty of {listed(wanting)}. That costs nothing.")
    return ends
