"""What goes on a printed sheet or card."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import count
from typing import Any

from tablewright.engine.printouts import MOST_BOXES, Line, Printout, Section, magazine, remarks
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.action_system.armor import Armor, Location
from tablewright.games.action_system.belongings import dossier_of
from tablewright.games.action_system.building.ledger import wealth_level
from tablewright.games.action_system.combat.to_hit import attack_lines
from tablewright.games.action_system.derived import attribute_score, carried, derived_attributes, lift, strength
from tablewright.games.action_system.dice import Difficulty, method_of, target_number
from tablewright.games.action_system.injury.clock import bleeding
from tablewright.games.action_system.injury.marking import stuns
from tablewright.games.action_system.rolls.totals import skill_total
from tablewright.games.action_system.setting import attributes_of, derived_of, groups_of, skills_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Fray, Vitals
from tablewright.games.action_system.training import language_families, trainings, with_specialties

ATTACK_HEADS = ("Attack", "To hit", "Damage", "Kind", "Init", "Range", "Fire", "Rounds")
BLANK_LIFE = 60


def printout_of(view: View, sheet: Sheet | None) -> Printout:
    if sheet is None:
        return _blank(view)
    rested = _at_rest(sheet)
    derived = derived_attributes(view, rested)
    known = [each for each in with_specialties(view, rested, trainings(view, rested)) if each.score]
    figures = {
        **_rolling(view),
        "attributes": [
            Line(each.short, str(attribute_score(view, rested, id)), each.name)
            for id, each in attributes_of(view).items()
        ],
        "derived": [Line(id.upper(), str(derived[id].value), each.name) for id, each in derived_of(view).items()],
        "action_points": str(sheet.action_points),
        "experience": str(sheet.experience),
        "life": {
            "boxes": max(0, min(rested.full_life, MOST_BOXES)),
            "lethal": sheet.lethal,
            "stunning": sheet.stunning,
            "stunned_by": next(taken for taken in count(1) if stuns(rested, taken, "lethal")),
        },
        "skills": [
            {
                "name": each.title,
                "attribute": each.skill.attribute.upper(),
                "score": str(each.score),
                "roll": signed(skill_total(view, rested, each).value),
                "basic": each.is_basic,
            }
            for each in known
        ],
    }
    traits = [
        Line(
            held.name,
            held.grade,
            remarks(held.trait.summary, held.trait.tiers and f"At this level: {held.meaning}.", joiner=" "),
        )
        for held in sheet.held(view)
    ]
    sections = [
        Section("Attacks", list(_attacks(view, rested)), heads=ATTACK_HEADS),
        Section("Armour", [_armor(view, view.catalogue[Armor][id]) for id in sheet.armor]),
        Section("Traits", traits),
        Section(
            "Gear", [Line(item.name, text=_kilograms(item.kilograms) * bool(item.kilograms)) for item in sheet.gear]
        ),
        Section("Particulars", list(_particulars(view, rested)), on_card=False),
        Section("For now", list(_passing(view, sheet))),
    ]
    story = {"Background": sheet.background, "Private notes": dossier_of(view, sheet.id).notes}
    return Printout(figures, sections, [Line(name, text=text) for name, text in story.items() if text])


def _at_rest(sheet: Sheet) -> Sheet:
    """Paper outlasts a wound or a stance, so its numbers leave them out."""
    passing = {"lethal": 0, "stunning": 0, "stunned": 0, "wounds": [], "effects": [], "boosts": {}, "stance": ""}
    traits = [taken.model_copy(update={"active": False}) for taken in sheet.traits]
    return sheet.model_copy(update={**passing, "fray": Fray(), "vitals": Vitals(), "traits": traits, "dropped": []})


def _blank(view: View) -> Printout:
    skills = skills_of(view).values()
    figures = {
        **_rolling(view),
        "attributes": [Line(each.short, text=each.name) for each in attributes_of(view).values()],
        "derived": [Line(id.upper(), text=each.name) for id, each in derived_of(view).items()],
        "action_points": "",
        "experience": "",
        "life": {"boxes": BLANK_LIFE, "lethal": 0, "stunning": 0, "stunned_by": None},
        "groups": [
            {
                "name": group.name,
                "skills": [
                    Line(each.name, each.attribute.upper(), f"{each.free} free" * bool(each.free))
                    for each in skills
                    if each.group == id
                ],
            }
            for id, group in groups_of(view).items()
        ],
    }
    rooms = {"Advantages": 5, "Disadvantages": 5, "Armour": 4, "Gear": 4}
    attacks = Section("Attacks", room=5, heads=ATTACK_HEADS)
    return Printout(figures, [attacks, *(Section(title, room=room) for title, room in rooms.items())])


def _rolling(view: View) -> dict[str, Any]:
    levels = view.catalogue[Difficulty].values()
    targets = [(level.name, str(target_number(view, level.target_number))) for level in levels]
    return {"dice": method_of(view), "targets": targets}


def _kilograms(weight: Decimal) -> str:
    return f"{round(weight, 2).normalize():,f} kg"


def _attacks(view: View, sheet: Sheet) -> Iterator[Line]:
    for weapon, bonus, dice in attack_lines(view, sheet):
        reach = weapon.range and f"{weapon.range.maximum(strength(sheet)):,} m"
        modifier = weapon.range and weapon.range.modifier and f"({signed(weapon.range.modifier)})"
        fire = remarks(
            weapon.shots > 1 and f"{weapon.shots} shots",
            weapon.burst and f"burst {weapon.burst}",
            weapon.automatic and f"auto {weapon.automatic}",
        )
        cells = (
            signed(bonus),
            str(dice),
            remarks(weapon.blow, weapon.piercing and "piercing", weapon.explosive and "explosive"),
            signed(weapon.initiative) if weapon.initiative else "",
            remarks(reach, modifier, joiner=" "),
            fire,
            f"{sheet.rounds_in(weapon)}/{weapon.ammunition}" if weapon.ammunition > 1 else "",
        )
        yield Line(weapon.name, cells=cells, boxes=magazine(weapon.ammunition, sheet.fired.get(weapon.id, 0)))


def _armor(view: View, armor: Armor) -> Line:
    guarded = [each.name.lower() for each in view.catalogue[Location].values() if any(map(armor.guards, each.rolls))]
    about = remarks(
        armor.halved_against and f"half if {armor.halved_against}",
        armor.adds and "adds to other armour",
        view.switch("hit-locations") and armor.covers and f"covers {listed(guarded)}",
        joiner="; ",
    )
    return Line(armor.name, f"stops {armor.value}", about)


def _particulars(view: View, sheet: Sheet) -> Iterator[Line]:
    most = lift(view, sheet)
    yield Line("Lifts", _kilograms(most), f"carrying {_kilograms(carried(view, sheet))}" * view.switch("encumbrance"))
    if view.switch("wealth"):
        wealth = wealth_level(view, sheet)
        yield Line("Wealth", f"{wealth.level}, {wealth.name.lower()}", wealth.summary)
    if families := language_families(view, sheet):
        yield Line("Languages", text=f"Gets by in every {listed(families)} language.")
    for label, value, usual in (
        ("Scale", sheet.scale, "human"),
        ("Size", sheet.size, "medium"),
        ("Class", sheet.social_class, ""),
    ):
        if value != usual:
            yield Line(label, value.replace("-", " "))


def _passing(view: View, sheet: Sheet) -> Iterator[Line]:
    for wound in sheet.wounds:
        state = "treated" if wound.treated else "bleeding" if wound in bleeding(view, sheet) else ""
        yield Line(f"{wound.grade.capitalize()} wound", str(wound.damage), remarks(wound.where, state))
    if sheet.vitals.special:
        yield Line("Special damage", str(sheet.vitals.special))
    for effect in sheet.effects:
        yield Line(effect.name, signed(effect.amount) if effect.amount else "")
    yield from (Line(held.name, text="set off") for held in sheet.held(view) if held.taken.active)
