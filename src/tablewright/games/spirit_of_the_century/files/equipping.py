"""What a random character carries, and the gadgets and companions that their stunts give them."""

from collections.abc import Iterator

from tablewright.engine.draft import Draft
from tablewright.engine.lots import Lots
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.files.gear import add_gear
from tablewright.games.spirit_of_the_century.files.recipes import Calling, recipes
from tablewright.games.spirit_of_the_century.files.retinue import add_companion
from tablewright.games.spirit_of_the_century.files.shapes import Companion, GearLine
from tablewright.games.spirit_of_the_century.followers.advances import against_spending
from tablewright.games.spirit_of_the_century.followers.companions import Bond, Build, Spent, bonds_of, write_sheet
from tablewright.games.spirit_of_the_century.followers.origins import ANY_SKILL
from tablewright.games.spirit_of_the_century.followers.recruiting import vacancies
from tablewright.games.spirit_of_the_century.gadgets.allowances import allowances, usual_payer
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget, gadgets_of
from tablewright.games.spirit_of_the_century.gadgets.fitting import fitting_for
from tablewright.games.spirit_of_the_century.gadgets.science import against_fitting
from tablewright.games.spirit_of_the_century.sheets import Sheet

FIGHTING = ("fists", "guns", "weapons")
_ARMS = {"guns": "gun", "weapons": "weapon"}


def equip(draft: Draft, lots: Lots, sheet: Sheet, calling: Calling) -> None:
    _design_gadgets(draft, lots, sheet)
    held = {each.nature for each in gadgets_of(draft.view, sheet.id)}
    fighting = [skill for skill in sheet.skills if skill in FIGHTING]
    practised = [*fighting[:1], *(skill for skill in fighting[1:] if sheet.skills[skill] > sheet.untrained + 1)]
    skills = [skill for skill in practised if skill in _ARMS and _ARMS[skill] not in held]
    names = [*(lots.one(recipes().weapons[skill]) for skill in skills), *lots.some(calling.kit, 1)]
    add_gear(draft, sheet.id, [GearLine.model_validate({"name": name}) for name in names])
    _recruit(draft, lots, sheet)


def _design_gadgets(draft: Draft, lots: Lots, sheet: Sheet) -> None:
    """Those that are made up in play are left for then."""
    abilities = Abilities(draft.view, sheet.id)
    granted = allowances(abilities)
    for allowance in (each for each in granted.values() if not (each.terms.host or each.terms.until)):
        terms = allowance.terms
        designs = recipes().designs.get(terms.nature or ("artifact" if terms.artifact else "device"))
        design, payer = lots.one(designs or recipes().designs["device"]), usual_payer(granted, allowance.stunt)
        line = GearLine.model_validate({"name": design.name, "stunt": allowance.stunt, "cost": design.cost})
        add_gear(draft, sheet.id, [line])
        gadget = draft.get(Gadget, gadgets_of(draft.view, sheet.id)[-1].id)
        for wanted in design.improvements[: payer.terms.improvements] if payer else ():
            fitting = fitting_for(abilities, gadget, wanted, payer)
            gadget.fittings.append(fitting)
            if (
                fitting.surcharge
                or fitting.unfilled(draft.catalogue)
                or any(against_fitting(draft.view, gadget, fitting))
            ):
                gadget.fittings.pop()


def _recruit(draft: Draft, lots: Lots, sheet: Sheet) -> None:
    for origin in (each for each in vacancies(draft.view, sheet.id) if not each.until and each.skill != ANY_SKILL):
        names = recipes().companions.get(origin.id)
        name = lots.one(names) if names else f"{lots.one(recipes().first_names)} {lots.one(recipes().surnames)}"
        add_companion(draft, sheet, Companion.model_validate({"name": name, "origin": origin.id}))
        bond = draft.get(Bond, bonds_of(draft.view, sheet.id)[-1].id)
        for spent in _advances(lots, Build(draft.view, bond)):
            if not any(against_spending(draft.view, Build(draft.view, bond), spent)):
                bond.spent.append(spent)
        write_sheet(draft, bond.id)


def _advances(lots: Lots, build: Build) -> Iterator[Spent]:
    skills = lots.some(build.origin.skills or ("alertness", "contacting", "empathy", "investigation", "stealth"))
    yield from (Spent(advance="quality"), Spent(advance="skilled", skills=skills[:1]), Spent(advance="quality"))
    yield from (Spent(advance="communication"), Spent(advance="keeping-up"))
    yield from (Spent(advance="skilled", skills=[skill]) for skill in skills[1:])
