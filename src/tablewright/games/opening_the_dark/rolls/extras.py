"""The conditions that only the story can settle, offered as tick-boxes on a roll."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.rides import Vehicle, ride_of
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.will import spend_will, will_choice
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import FAMOUS, FOCUS, ranks_of
from tablewright.games.opening_the_dark.things import Orders, orders_for

MODIFIER = Number("modifier", "Circumstances, in dice", -10, 10)
BLIND = -5
TUCKED = ("handicaps", "distraction", "nth", "safe", "retry", "on_face", "project", "audience")

_HANDICAPS = Several("handicaps", "Handicaps", [Pick("blind", "Blind"), Pick("unequipped", "No equipment")], least=0)


@dataclass(frozen=True, slots=True)
class _Extra:
    """Of those that share a `type`, only the best counts."""

    id: str
    name: str
    dice: int
    type: str
    skill: str = ""
    social: bool = False

    def fits(self, skills: Collection[str] | None, social: bool) -> bool:
        return (social or not self.social) and (not self.skill or skills is None or self.skill in skills)


def _extras(view: View, sheet: Sheet) -> Iterator[_Extra]:
    for index, asset in enumerate(sheet.backgrounds):
        if asset.background == FOCUS:
            yield _Extra(f"focus-{index}", f"Focus: {asset.detail}", 1, "focus", asset.skill)
        elif asset.background == FAMOUS:
            yield _Extra(f"fame-{index}", f"Famous: {asset.detail}", ranks_of(view, asset), "fame", social=True)
    if sheet.persona:
        yield _Extra("persona", f"Acting the {sheet.persona}", 1, "persona", social=True)
        yield _Extra("out-of-character", "Neither Persona nor Being", -1, "persona", social=True)
    for index, boon in enumerate(sheet.having("boon")):
        yield _Extra(f"boon-{index}", boon.name, boon.amount, f"boon-{boon.name}", boon.key)


def extras_field(view: View, sheet: Sheet, skills: Collection[str] | None, *, social: bool) -> list[Field]:
    """Those that could bear on a roll of one of these Skills, or of any."""
    fitting = [each for each in _extras(view, sheet) if each.fits(skills, social)]
    picks = [Pick(each.id, f"{each.name} {signed(each.dice)}", name=each.name) for each in fitting]
    return [Several("extras", "What applies", picks, least=0)] if picks else []


def add_extras(view: View, sheet: Sheet, pool: Pool, skill: str, social: bool, values: Values) -> None:
    ticked, handicaps = values.get("extras") or (), values.get("handicaps") or ()
    fitting = [each for each in _extras(view, sheet) if each.id in ticked and each.fits([skill], social)]
    for best in {each.type: each for each in sorted(fitting, key=lambda each: each.dice)}.values():
        pool.size.add(best.dice, "extra", best.name)
    if "blind" in handicaps:
        pool.size.add(BLIND, "blind", "Blind").add_any(min(-BLIND, sheet.worth("bearings")), "bearings", "Bearings")
    if "unequipped" in handicaps and any(part.type == "untrained" for part in pool.size.parts):
        pool.doom("Neither training nor equipment")


def rider_fields(view: View, sheet: Sheet) -> list[Field]:
    """The blanks that every action's form ends with."""
    fields: list[Field] = [will_choice(sheet), MODIFIER]
    if led := sum(orders.dice for orders in orders_for(view, sheet.id)):
        fields.append(Number("lead", "Dice from a leader", 0, led))
    if relief := sheet.worth("relief"):
        fields.append(Number("relief", "Speed dice against the penalty", 0, relief))
    return [*fields, _HANDICAPS, Number("distraction", "Dice lost to distractions", 0, 10)]


def pay_for_roll(draft: Draft, character: Id, pool: Pool, values: Values) -> None:
    """Use up the Will, the borrowed dice and whatever lasted only until this roll."""
    spend_will(draft, character, values.get("will") or "none", pool)
    spent: dict[str, int] = defaultdict(int)
    for part in pool.size.parts:
        spent[part.type] += part.amount
    for seen in orders_for(draft.view, character):
        orders = draft.get(Orders, seen.id)
        given = min(orders.dice, spent["leadership"])
        orders.dice, spent["leadership"] = orders.dice - given, spent["leadership"] - given
        if not orders.dice:
            draft.remove(orders.id)
    if spent["misled"] and (ride := ride_of(draft.gm_view, character)):
        draft.get(Vehicle, ride.id).misled = 0
    sheet = draft.get(Sheet, character)
    for effect in sheet.having("relief")[:1]:
        effect.amount -= spent["relief"]
    over = ("action",) if conflict_in(draft.gm_view) or "defence" in values else ("action", "turn")
    sheet.effects = [effect for effect in sheet.effects if effect.until not in over]
