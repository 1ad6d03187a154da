"""Attributes as they stand now, and the scores that are worked out from them."""

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import LOST_WHILE_STUNNED, Derived, half_up
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.weapons import Weapon

BASE_DEF = 10
ROLLING_DEF = 2


def burden(catalogue: Catalogue, sheet: Sheet) -> int:
    """Each point of STR short of an armour's minimum costs a point of REF and of MOV ("STR Minimum")."""
    return max([0, *(catalogue[Armor][id].min_str - sheet.attributes["str"] for id in sheet.armor)])


def _burdened(catalogue: Catalogue, sheet: Sheet, attribute: str) -> int:
    return max(0, sheet.attributes[attribute] - (burden(catalogue, sheet) if attribute == "ref" else 0))


def attribute_score(catalogue: Catalogue, sheet: Sheet, attribute: str) -> int:
    return 0 if sheet.stunned and attribute in LOST_WHILE_STUNNED else _burdened(catalogue, sheet, attribute)


def add_attribute(catalogue: Catalogue, sheet: Sheet, attribute: str, total: Total, times: int = 1) -> Total:
    """Add an attribute's score, with whatever lowers it as a part of its own."""
    score = sheet.attributes[attribute]
    total.add(times * score, "attribute", attribute.upper() + (f" × {times}" if times > 1 else ""))
    lost = score - attribute_score(catalogue, sheet, attribute)
    return total.add_any(-times * lost, "condition", "Stunned" if sheet.stunned else "Heavy armour")


def _start(sheet: Sheet, derived: Derived, amount: int, formula: str) -> Total:
    total = Total(label=derived.upper(), owner=sheet.id).add(amount, "base", formula)
    return total.add_any(sheet.adjustments.get(derived, 0), "correction", "Extra")


def defence(view: View, sheet: Sheet, against: Weapon | None = None, *, aware: bool = True) -> Total:
    """Ten, and for someone who sees it coming, REF and any skill that can parry ("DEF Modifiers")."""
    total = _start(sheet, "def", BASE_DEF, "Base")
    if aware:
        add_attribute(view.catalogue, sheet, "ref", total)
    if aware and against and not sheet.stunned and (skill := _defending_skill(view, sheet, against)):
        skill.add_to(total)
    return total.add_any(ROLLING_DEF if sheet.stance else 0, "stance", "Rolling with the blow")


def _defending_skill(view: View, sheet: Sheet, against: Weapon) -> Training | None:
    """In melee only: the better of the melee weapon in hand and, against anything blunt, bare hands."""
    if against.range or not view.switch("skill-in-def"):
        return None
    held = view.catalogue[Weapon][sheet.in_hand]
    skills = [held.skill] if held.damage and not held.range else []
    if against.blow.type == "blunt":
        skills.append("unarmed-combat")
    return sheet.best_at(view.catalogue, *skills) if skills else None


def initiative(catalogue: Catalogue, sheet: Sheet) -> Total:
    """The weapon in hand adds its Init, and takes a point for each point of STR that its wielder lacks."""
    weapon = catalogue[Weapon][sheet.in_hand]
    total = _start(sheet, "ini", half_up(_burdened(catalogue, sheet, "ref") + sheet.attributes["int"]), "½ (REF + INT)")
    total.add_any(weapon.initiative, "weapon", weapon.name)
    return total.add_any(-weapon.too_heavy_by(sheet.attributes["str"]), "strength", "Too heavy")


def toughness(sheet: Sheet) -> Total:
    return _start(sheet, "tgh", half_up(sheet.attributes["str"] + sheet.attributes["wil"]), "½ (STR + WIL)")


def move(catalogue: Catalogue, sheet: Sheet) -> Total:
    scores = sheet.attributes
    total = _start(sheet, "mov", scores["ref"] + half_up(scores["str"] + scores["hlt"]), "REF + ½ (STR + HLT)")
    return total.add_any(-burden(catalogue, sheet), "condition", "Heavy armour")


def derived_attributes(view: View, sheet: Sheet) -> dict[Derived, Total]:
    return {
        "def": defence(view, sheet),
        "ini": initiative(view.catalogue, sheet),
        "tgh": toughness(sheet),
        "lif": _start(sheet, "lif", sheet.full_life - sheet.adjustments.get("lif", 0), "3 × HLT + 2 × WIL"),
        "mov": move(view.catalogue, sheet),
    }
