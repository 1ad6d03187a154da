"""The roll to hit: what the weapon, the range, the target and the scene each add to it ("Combat Modifiers")."""

from collections.abc import Iterator

from tablewright.engine.fields import Choice, Field, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.action_system import derived
from tablewright.games.action_system.actions import Action, modifiers_in
from tablewright.games.action_system.belongings import holds_of
from tablewright.games.action_system.combat.attack_odds import damage_of
from tablewright.games.action_system.combat.maps import cell_of, range_between
from tablewright.games.action_system.combat.movement import speed_row
from tablewright.games.action_system.dice import modify
from tablewright.games.action_system.rolls import circumstances
from tablewright.games.action_system.rolls.circumstances import Circumstanced, add_circumstances, roll_breaches
from tablewright.games.action_system.rolls.totals import lean, skill_total
from tablewright.games.action_system.setting import combat_modifier, setting_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.training import best_at, specialties_in
from tablewright.games.action_system.weapons import DamageDice, Weapon, distance_modifier

USUAL_DISTANCE = 5
FARTHEST = 99_999
TUMBLING = -3
AS_IT_STANDS, NONE = "", "none"
TUCKED = (*circumstances.TUCKED, "specialty", "visibility", "cover", "elevation", "situation", "warn", "keep_firing")


class Aimed(Circumstanced):
    """A command that rolls to hit with a weapon."""

    weapon: str | None = None
    specialty: str | None = None
    distance: int | None = None
    visibility: str | None = None
    cover: str | None = None
    elevation: str | None = None
    situation: list[str] | None = None


def weapon_skill(view: View, sheet: Sheet, weapon: Weapon, specialty: str | None = None) -> Training:
    """Unless one is chosen, a specialty counts if the weapon is plainly of that kind."""
    general = best_at(view, sheet, weapon.skill)
    for each in specialties_in(view, sheet, general) if sheet.specialties else ():
        name = each.specialty.name if each.specialty else ""
        evident = name == weapon.specialty or name.casefold().removesuffix("s") in weapon.name.casefold()
        if name == specialty or (specialty is None and evident):
            return each
    return general


def weapon_fields(view: View, sheet: Sheet, weapon: Weapon) -> list[Field]:
    fields: list[Field] = []
    if weapon.range:
        label = "Metres away, if off the map" if cell_of(view, sheet.id) else "Metres away"
        fields.append(Number("distance", label, 1, FARTHEST, USUAL_DISTANCE))
    usual = weapon_skill(view, sheet, weapon)
    if names := [each.name for each in sheet.specialties if each.skill == usual.key]:
        picks = [Pick(NONE, "none"), *(Pick(name, name) for name in names)]
        fields.append(Choice("specialty", "Specialty", picks, usual.specialty.name if usual.specialty else NONE))
    return fields


def tucked(view: View, sheet: Sheet) -> tuple[str, ...]:
    """On the map, range is seldom typed in."""
    return (*TUCKED, "distance") if cell_of(view, sheet.id) else TUCKED


def _rows(view: View, *groups: str) -> list[Pick]:
    rows = (row.id for row in modifiers_in(view.catalogue, *groups) if row.id != "aiming")
    return [
        Pick(id, f"{name} {signed(amount)}", name=name) for id in rows for amount, name in [combat_modifier(view, id)]
    ]


def situation_fields(view: View, sheet: Sheet) -> list[Field]:
    def choice(group: str) -> Choice:
        return Choice(
            group,
            group.capitalize(),
            [Pick(AS_IT_STANDS, "as it stands"), Pick(NONE, "no matter"), *_rows(view, group)],
        )

    situation = Several("situation", "Situation", _rows(view, "aiming", "other"), least=0)
    return [
        *circumstances.roll_fields(view, sheet),
        choice("visibility"),
        choice("cover"),
        choice("elevation"),
        situation,
    ]


def _visibility(view: View, sheet: Sheet) -> str:
    """Each tier of Night Vision sees through one more degree of darkness."""
    setting, degrees = setting_of(view), [row.id for row in modifiers_in(view.catalogue, "visibility")]
    return (
        "" if setting.dark and setting.visibility in degrees[: sheet.dial(view, "night-vision")] else setting.visibility
    )


def range_to(view: View, character: Id, target: Id, values: Values) -> int:
    return range_between(view, character, target) or values.get("distance") or 1


def attack_total(view: View, sheet: Sheet, weapon: Weapon, values: Values, metres: int = 1, target: Id = "") -> Total:
    """REF and the weapon's skill. Its range modifier can cancel the penalty for distance, and no more."""
    known, actions = weapon_skill(view, sheet, weapon, values.get("specialty")), view.catalogue[Action]
    roll = skill_total(view, sheet, known, "ref", "Attack")
    modify(view, roll, weapon.accuracy, "weapon", "Accuracy")
    modify(view, roll, -weapon.too_heavy_by(derived.strength(sheet)), "strength", "Too heavy")
    if weapon.range:
        penalty = distance_modifier(view.catalogue, metres)
        modify(view, roll, penalty, "distance", f"{metres} metres")
        modify(view, roll, min(-penalty, weapon.range.modifier), "distance", "Weapon's range")
        if sheet.fray.aim_at == target and weapon.id == sheet.in_hand:
            modify(view, roll, sheet.fray.aim * combat_modifier(view, "aiming")[0], "action", "Aim")
    if sheet.fray.fast_draw:
        modify(view, roll, actions["fast-draw"].modifier, "action", actions["fast-draw"].name)
    chosen = (values.get("visibility") or _visibility(view, sheet), values.get("cover"), values.get("elevation"))
    for id in (*chosen, *(values.get("situation") or ())):
        if id and id != NONE:
            amount, name = combat_modifier(view, id)
            modify(view, roll, amount, "surprise" if id == "surprise" else "situation", name)
    return add_circumstances(view, sheet, roll, values, known)


def add_the_target(view: View, roll: Total, against: Total, sheet: Sheet, target: Sheet, values: Values) -> None:
    """Their size and speed, and unless the attacker has said otherwise, their cover and height."""
    rows = [derived.size_of(view, target), speed_row(view, target.fray.moved)]
    if not values.get("cover") and view.catalogue[Weapon][values["weapon"]].range:
        rows.append(target.fray.cover)
    if not values.get("elevation"):
        height = target.fray.mounted - target.fray.prone - sheet.fray.mounted + sheet.fray.prone
        rows.append("higher" if height > 0 else "lower" if height < 0 else "")
    for id in filter(None, rows):
        amount, name = combat_modifier(view, id)
        lean(view, roll, against, target, amount, "target", name)
    lean(view, roll, against, target, TUMBLING * target.fray.tumbling, "target", "Tumbling")
    if target.under("forewarned") and "surprise" in (values.get("situation") or ()):
        lean(view, roll, against, target, -combat_modifier(view, "surprise")[0], "target", "Forewarned")


def weapon_breaches(
    view: View, sheet: Sheet, weapon: Weapon, values: Values, metres: int, rounds: int = 1
) -> Iterator[Breach]:
    yield from roll_breaches(view, sheet, values, None, "ref")
    if weapon.range and metres > (most := weapon.range.maximum(derived.strength(sheet))):
        yield Breach("weapon-modifiers", f"{weapon.name} carries {most:,} m, not {metres:,} m.")
    if weapon.counts_rounds and rounds > sheet.rounds_in(weapon):
        left = f"has {counted(sheet.rounds_in(weapon), 'round')} left" if weapon.ammunition > 1 else "is not ready"
        yield Breach("ammunition", f"{weapon.name} {left}. Load it first.")
    for hold in holds_of(view, sheet.id):
        other = hold.held if hold.owner == sheet.id else hold.owner
        if hold.grip == "bound" and (values.get("target") == other or weapon.id == sheet.in_hand):
            yield Breach("bind", f"{hold.title(view)}. Break the bind first.")
        elif hold.grip == "restrained" and hold.owner == sheet.id:
            yield Breach("grab", f"{hold.title(view)}, and can only drag, drop, throw or let go.")
    if sheet.fray.owed and sheet.fray.owed not in (values.get("target"), *(values.get("targets") or ())):
        yield Breach("block", f"{sheet.name} is this early only against the one they blocked. Wait, or strike back.")


def attack_lines(view: View, sheet: Sheet) -> list[tuple[Weapon, int, DamageDice]]:
    """Each way that a character can attack, with its bonus at point blank and its damage."""
    weapons = [view.catalogue[Weapon][id] for id in sheet.attacks]
    plain = {"visibility": NONE}
    return [(each, attack_total(view, sheet, each, plain).value, damage_of(view, sheet, each)) for each in weapons]
