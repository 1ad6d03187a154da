"""A file's problems: the builder's own, and those that its forms would never have let anyone type."""

from collections.abc import Iterator

from tablewright.engine.documents.reading import Place, Problem
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted, signed
from tablewright.games.action_system.attributes import Attribute
from tablewright.games.action_system.building import legality
from tablewright.games.action_system.building.experience import least_spent
from tablewright.games.action_system.files.reading import Placed, skill_lines
from tablewright.games.action_system.files.shape import SheetFile
from tablewright.games.action_system.setting import attributes_of, derived_of, level_of, setting_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.traits import MEMBERSHIP, TIER_NAMES, Held


def _places(file: SheetFile, lines: list[Placed]) -> dict[Place, Place]:
    """Where the parts of a sheet are in its file, if that is not under the same keys."""
    traits = [(key, index) for key in ("advantages", "disadvantages") for index in range(len(getattr(file, key)))]
    return {
        **{("traits", index): place for index, place in enumerate(traits)},
        **{("skills", each.key): each.place for each in lines},
        **{("raised", id): ("derived", id) for id in file.derived},
    }


def _of_the_builder(view: View, sheet: Sheet) -> Iterator[legality.Problem]:
    """Experience excuses a sheet from the starting limits, as far as it could have paid for it."""
    yield from legality.problems(view, sheet.model_copy(update={"stage": "playing"}))
    if sheet.side != "party":
        return
    if not sheet.experience_spent:
        yield from legality.starting_limits(view, sheet)
    elif (least := least_spent(view, sheet)) > sheet.experience_spent:
        text = (
            f"A new {level_of(view).name} character needs at least {least} Experience Points to grow into this one,"
            f" and {sheet.experience_spent} were spent."
        )
        yield legality.Problem("spending-experience", "", least, text, ("experience_spent",))


def _of_a_trait(held: Held, place: Place) -> Iterator[Problem]:
    trait, taken = held.trait, held.taken
    if trait.id == MEMBERSHIP and not taken.rank * taken.importance:
        yield Problem(f"{held.name} needs a “rank” and an “importance”.", place)
    elif trait.id != MEMBERSHIP and taken.rank + taken.importance:
        yield Problem(f"{trait.name} has a “level”. Only a Membership has a “rank” and an “importance”.", place)
    elif trait.id != MEMBERSHIP and taken.tier not in trait.tiers:
        levels = listed((TIER_NAMES[trait.advantage][tier - 1] for tier in trait.tiers), "or")
        yield Problem(f"{trait.name} comes as {levels}, and not as {held.grade}.", place, "trait-tiers")
    if taken.affects and (kind := taken.affects.partition(":")[0]) not in trait.chooses:
        yield Problem(f"{trait.name} is not taken for one {kind}.", place, "sheet-traits")


def _of_traits(view: View, sheet: Sheet) -> Iterator[Problem]:
    seen = set()
    for held in sheet.held(view):
        trait, place = held.trait, ("traits", held.index)
        yield from _of_a_trait(held, place)
        subject = held.taken.subject if trait.asks else held.taken.affects if trait.chooses == ["group"] else ""
        if (trait.id, subject.casefold()) in seen:
            yield Problem(f"{held.name} is taken twice.", place, "trait-legality")
        seen.add((trait.id, subject.casefold()))


def _of_skills(view: View, file: SheetFile, lines: list[Placed]) -> Iterator[Problem]:
    """A level below the free ones is a slip, unless the file was made for a list that gives fewer."""
    for each in lines:
        if each.type and not each.skill.typed:
            text = f"{each.skill.name} has no Types. Put it under “skills”, with {quoted(each.type)} as a specialty."
            yield Problem(text, each.place, "types")
        if each.line.level and each.line.level < each.free and file.skill_list == setting_of(view).skill_list:
            text = f"{each.skill.name} is {each.line.level}, and {each.free} are free. Count those in its level."
            yield Problem(text, each.place, "free-skills")


def _of_the_rest(view: View, sheet: Sheet, file: SheetFile) -> Iterator[Problem]:
    if sheet.side != "party":
        return
    for id, amount in sheet.adjustments.items():
        if amount > 0:
            text = f"{derived_of(view)[id].name} {signed(amount)} was not paid for."
            yield Problem(text, ("adjustments", id), "buying-derived")
    for key, usual in {"scale": "human", "size": "medium"}.items():
        if getattr(file, key) != usual and not view.switch("scale"):
            yield Problem(f"Without the optional rule for scale, a character's {key} is {usual}.", (key,), "scale")


def problems(view: View, sheet: Sheet, file: SheetFile) -> Iterator[Problem]:
    """An attribute of the GM's own may be missing, since the file may come from another campaign."""
    missing = [id for id in view.game.catalogue[Attribute] if id not in file.attributes]
    if missing:
        names = listed(attributes_of(view)[id].name for id in missing)
        yield Problem(f"“attributes” needs a score for {names}.", ("attributes",))
    lines = list(skill_lines(view, sheet, file))
    places = _places(file, lines)
    found = [
        Problem(each.text, each.at, each.rule)
        for each in _of_the_builder(view, sheet)
        if each.rule != "attributes" or each.about not in missing
    ]
    for each in (*found, *_of_traits(view, sheet)):
        yield Problem(each.text, places.get(each.place, each.place), each.rule)
    yield from _of_skills(view, file, lines)
    yield from _of_the_rest(view, sheet, file)
