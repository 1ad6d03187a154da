"""Attributes as they stand now, and the scores that are worked out from them."""

from decimal import Decimal

from tablewright.engine.lasting import lasting
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.actions import Action, action_with_stance, modifiers_in
from tablewright.games.action_system.armor import Armor
from tablewright.games.action_system.attributes import (
    LOST_WHILE_STUNNED,
    SCALES,
    DerivedAttribute,
    Speed,
    Strength,
    divide_up,
    half_up,
    rescaled,
)
from tablewright.games.action_system.belongings import holds_of
from tablewright.games.action_system.setting import derived_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.training import best_at
from tablewright.games.action_system.weapons import REACH, Weapon

BASE_DEF = 10
REACH_BONUS = 3
KPH = Decimal("1.2")


@lasting
def burden(view: View, sheet: Sheet) -> int:
    """Each point of STR short of an armour's minimum costs a point of REF and of MOV ("STR Minimum")."""
    return max([0, *(view.catalogue[Armor][id].min_str - sheet.score("str") for id in sheet.armor)])


def add_attribute(view: View, sheet: Sheet, id: str, total: Total, times: int = 1, *, boosted: bool = True) -> Total:
    """Add an attribute's score, with whatever raises or lowers it for now as parts of their own."""
    score = sheet.score(id)
    total.add(times * score, "attribute", id.upper() + (f" × {times}" if times > 1 else ""))
    if sheet.reeling and id in LOST_WHILE_STUNNED:
        return total.add_any(-times * score, "condition", "Stunned")
    if not (sheet.boosts or sheet.traits or (id == "ref" and sheet.armor)):
        return total
    changes = {
        "Boosted": sheet.boosts.get(id, 0) if boosted else 0,
        "Heavy armour": -burden(view, sheet) if id == "ref" else 0,
        **{
            held.name: -held.taken.tier
            for held in sheet.held(view)
            if held.trait.triggered and held.taken.active and held.taken.affects == f"attribute:{id}"
        },
    }
    for source, change in changes.items():
        total.add_any(times * max(change, -score), "condition", source)
        score = max(0, score + change)
    return total


def attribute_score(view: View, sheet: Sheet, id: str) -> int:
    return add_attribute(view, sheet, id, Total(label=id)).value


def strength(sheet: Sheet) -> int:
    """The STR behind a weapon."""
    return sheet.score("str") + sheet.boosts.get("str", 0)


def lift(view: View, sheet: Sheet) -> Decimal:
    """In kilograms, from the row of the STR table that the score comes to on the human scale."""
    score = Decimal(strength(sheet) * SCALES[sheet.scale]) / SCALES["human"]
    return max(row.lift for row in view.catalogue[Strength].values() if row.score <= score)


def carried(view: View, sheet: Sheet) -> Decimal:
    weapons, armor = view.catalogue[Weapon], view.catalogue[Armor]
    arms = [weapons[id].kilograms for id in sheet.attacks if not weapons[id].crew]
    return sum((*arms, *(armor[id].kilograms for id in sheet.armor), *(i.kilograms for i in sheet.gear)), Decimal(0))


def _load_penalty(view: View, sheet: Sheet) -> int:
    if not view.switch("encumbrance") or (weight := carried(view, sheet)) < sheet.score("str"):
        return 0
    return -1 if 2 * weight <= lift(view, sheet) else -3


def pace(view: View, metres: int) -> str:
    """Metres a turn as a road speed. Between two rows of the table, miles are in proportion to the nearer."""
    row = min(view.catalogue[Speed].values(), key=lambda row: abs(row.metres - metres))
    return f"{KPH * metres:,.1f} kph, {row.mph * metres / row.metres:,.1f} mph"


@lasting
def size_of(view: View, sheet: Sheet) -> str:
    """The very tall or short move a row along the table of sizes, which runs from the largest down."""
    sizes = [row.id for row in modifiers_in(view.catalogue, "size")]
    return sizes[max(0, min(len(sizes) - 1, sizes.index(sheet.size) - sheet.dial(view, "size")))]


def _start(sheet: Sheet, id: str, amount: int, formula: str) -> Total:
    total = Total(label=id.upper(), owner=sheet.id).add(amount, "base", formula)
    if not (sheet.raised or sheet.adjustments or sheet.boosts):
        return total
    total.add_any(sheet.raised.get(id, 0), "bought", "Bought")
    total.add_any(sheet.adjustments.get(id, 0), "correction", "Extra")
    return total.add_any(sheet.boosts.get(id, 0), "boost", "Boosted")


def moved_this_turn(view: View, sheet: Sheet) -> bool:
    """A movement is remembered into the next turn, where it still affects DEF but hinders no roll."""
    conflict = conflict_in(view)
    return conflict is not None and sheet.fray.opened == conflict.round


def reach(sheet: Sheet, weapon: Weapon) -> int:
    """In metres, or nothing for a weapon that is not for melee."""
    lengths = [REACH[size] for size in weapon.size if not weapon.range]
    return (min if sheet.fray.short_grip else max)(lengths, default=0)


def has_the_reach(view: View, sheet: Sheet, other: Sheet, theirs: Weapon) -> bool:
    """The longer weapon has the advantage until the shorter lands a blow ("Size")."""
    own, opposed = reach(sheet, view.catalogue[Weapon][sheet.in_hand]), reach(other, theirs)
    if not own or not opposed or own == opposed:
        return False
    return other.id not in sheet.fray.passed_by if own > opposed else sheet.id in other.fray.passed_by


def defence(
    view: View, sheet: Sheet, against: Weapon | None = None, attacker: Sheet | None = None, *, aware: bool = True
) -> Total:
    """Ten, and for someone who sees it coming, REF and any skill that can parry ("DEF Modifiers")."""
    total, actions = _start(sheet, "def", BASE_DEF, "Base"), view.catalogue[Action]
    doing = [action_with_stance(view.catalogue, sheet.stance), actions.get(sheet.fray.gait)]
    barred = sheet.fray.prone or sheet.fray.aim or any(action and action.bars_ref for action in doing)
    alert = aware and not sheet.out
    if alert and not barred:
        add_attribute(view, sheet, "ref", total, boosted=False)
    if alert and against and not against.range and not sheet.reeling:
        if not barred and (skill := _defending_skill(view, sheet, against)):
            skill.add_to(total)
        if attacker and has_the_reach(view, sheet, attacker, against):
            total.add(REACH_BONUS, "reach", "Reach")
    if (stance := doing[0]) and not (stance.melee_only and against and against.range):
        total.add_any(stance.defence, "stance", stance.name)
    if sheet.stance != actions["grab"].stance and any(
        hold.owner == sheet.id and hold.grip != "bound" for hold in holds_of(view, sheet.id)
    ):
        total.add(actions["grab"].defence, "stance", actions["grab"].name)
    return total.add_any(_load_penalty(view, sheet), "load", "Load")


def _defending_skill(view: View, sheet: Sheet, against: Weapon) -> Training | None:
    """The better of the melee weapon in hand and, against anything blunt, bare hands."""
    if not view.switch("skill-in-def"):
        return None
    held = view.catalogue[Weapon][sheet.in_hand]
    skills = [held.skill] if held.damage and not held.range else []
    if against.blow.type == "blunt":
        skills.append("unarmed-combat")
    return best_at(view, sheet, *skills) if skills else None


def initiative(view: View, sheet: Sheet) -> Total:
    """The weapon in hand adds its Init, and takes a point for each point of STR that its wielder lacks."""
    weapon = view.catalogue[Weapon][sheet.in_hand]
    reflexes = max(0, sheet.score("ref") - burden(view, sheet))
    total = _start(sheet, "ini", half_up(reflexes + sheet.score("int")), "½ (REF + INT)")
    for held, amount in sheet.dials(view, "initiative"):
        total.add(amount, "trait", held.name)
    total.add_any(weapon.initiative, "weapon", weapon.name)
    for effect in sheet.under("initiative"):
        total.add_any(effect.amount, "effect", effect.name)
    return total.add_any(-weapon.too_heavy_by(strength(sheet)), "strength", "Too heavy")


def toughness(sheet: Sheet) -> Total:
    """A giant's is worked out on the human scale, and brought back to its own ("Scaling")."""
    if sheet.scale != "mega":
        return _start(sheet, "tgh", half_up(sheet.score("str") + sheet.score("wil")), "½ (STR + WIL)")
    human = half_up(rescaled(sheet.score("str"), "mega", "human") + sheet.score("wil"))
    return _start(sheet, "tgh", rescaled(human, "human", "mega"), "½ (10 × STR + WIL) ÷ 10")


def move(view: View, sheet: Sheet) -> Total:
    base = sheet.score("ref") + half_up(sheet.score("str") + sheet.score("hlt"))
    total = _start(sheet, "mov", base, "REF + ½ (STR + HLT)")
    for held, most in sheet.dials(view, "mov-cap"):
        total.add_any(min(0, most + sheet.boosts.get("mov", 0) - total.value), "trait", held.name)
    return total.add_any(-burden(view, sheet), "condition", "Heavy armour")


def _own_formula(sheet: Sheet, own: DerivedAttribute) -> Total:
    formula = " + ".join(id.upper() for id in own.of)
    formula = f"({formula}) ÷ {len(own.of)}" if len(own.of) > 1 else formula
    value = divide_up(own.times * sum(map(sheet.score, own.of)), len(own.of))
    return _start(sheet, own.id, value, f"{own.times} × {formula}" if own.times > 1 else formula)


def derived_attributes(view: View, sheet: Sheet) -> dict[str, Total]:
    return {
        "def": defence(view, sheet),
        "ini": initiative(view, sheet),
        "tgh": toughness(sheet),
        "lif": _start(sheet, "lif", 3 * sheet.score("hlt") + 2 * sheet.score("wil"), "3 × HLT + 2 × WIL"),
        "mov": move(view, sheet),
        **{own.id: _own_formula(sheet, own) for own in derived_of(view).values() if own.of},
    }


def permanent_scores(view: View, sheet: Sheet) -> dict[str, int]:
    """The derived attributes of someone at rest, unarmed and unarmoured."""
    at_rest = Sheet(name=sheet.name, attributes=sheet.attributes, raised=sheet.raised, scale=sheet.scale)
    at_rest.traits = sheet.traits
    passing = ("condition", "load")
    return {
        id: sum(part.amount for part in total.parts if part.type not in passing)
        for id, total in derived_attributes(view, at_rest).items()
    }
