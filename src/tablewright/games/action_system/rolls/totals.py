"""What goes into a roll before the dice, with nobody having to ask for it."""

from collections.abc import Collection, Iterator

from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.actions import Action
from tablewright.games.action_system.attributes import BODY, MIND
from tablewright.games.action_system.belongings import HELD_PENALTY, holds_of
from tablewright.games.action_system.derived import add_attribute, moved_this_turn
from tablewright.games.action_system.dice import modify
from tablewright.games.action_system.setting import attributes_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.states import Scope, Wound, WoundGrade
from tablewright.games.action_system.traits import Bonus, Held

WEALTH = "wealth"
SOCIAL_GROUPS = ("social", "communication")
ALERT_GROUP = "focus"


def wound_penalty(view: View, sheet: Sheet, realm: str) -> int:
    """The worst that any untreated wound does to the Body or the Mind ("Wounds and Effects of Damage")."""

    def penalty(wound: Wound) -> int:
        grade = view.catalogue[WoundGrade][wound.grade]
        tended = wound.held is not None or sheet.stable or view.switch("simple-healing")
        return {BODY: grade.body[tended], MIND: grade.mind}.get(realm, 0)

    worst = min((penalty(wound) for wound in sheet.wounds if not wound.treated and not wound.fresh), default=0)
    return worst + sheet.dial(view, "wound-penalty") if worst and not sheet.under("no-pain") else 0


def applies(held: Held, bonus: Bonus, known: Training | None, tags: Collection[str]) -> bool:
    """Whether a trait's modifier goes on this roll without being ticked."""
    if bonus.against or (held.trait.triggered and not held.taken.active):
        return False
    if bonus.chosen:
        mine = (f"skill:{known.skill.id}", f"group:{known.skill.group}") if known else ()
        return held.taken.affects in mine and (not bonus.tags or not set(bonus.tags).isdisjoint(tags))
    if held.trait.triggered:
        return known is not None
    named = known is not None and (known.skill.id in bonus.skills or known.skill.group in bonus.groups)
    return named or not set(bonus.tags).isdisjoint(tags)


def _from_traits(view: View, sheet: Sheet, known: Training | None, tags: Collection[str]) -> Iterator[tuple[int, str]]:
    for held in sheet.held(view):
        for bonus in held.trait.bonuses:
            if applies(held, bonus, known, tags):
                yield held.of(bonus.amounts), held.name


def _from_effects(sheet: Sheet, known: Training | None, realm: str) -> Iterator[tuple[int, str]]:
    group = known.skill.group if known else ""
    scopes: dict[Scope, bool] = {
        "all": known is not None,
        "mind": realm == MIND,
        "social": group in SOCIAL_GROUPS,
        "tired": group == ALERT_GROUP and not sheet.under("no-fatigue"),
    }
    return ((effect.amount, effect.name) for effect in sheet.effects if scopes.get(effect.scope))


def _hindrances(view: View, sheet: Sheet, realm: str, tags: Collection[str]) -> Iterator[tuple[int, str]]:
    if "pain" not in tags:
        yield wound_penalty(view, sheet, realm), "Wounds"
    grips = [(HELD_PENALTY[hold.grip], hold.grip) for hold in holds_of(view, sheet.id) if hold.held == sheet.id]
    if grips and "struggle" not in tags:
        yield min(grips)[0], min(grips)[1].capitalize()
    if (gait := view.catalogue[Action].get(sheet.fray.gait)) and moved_this_turn(view, sheet):
        yield gait.hinders, gait.name


def _finish(
    view: View, sheet: Sheet, roll: Total, known: Training | None, attribute: str, tags: Collection[str]
) -> Total:
    governing = attributes_of(view).get(attribute)
    realm = governing.group if governing else ""
    sources = {
        "trait": _from_traits(view, sheet, known, tags),
        "effect": _from_effects(sheet, known, realm),
        "hindrance": _hindrances(view, sheet, realm, tags) if known else (),
    }
    for type, modifiers in sources.items():
        for amount, source in modifiers:
            modify(view, roll, amount, type, source)
    return roll


def _governed(view: View, sheet: Sheet, attribute: str, label: str, times: int = 1) -> Total:
    roll = Total(label=label, owner=sheet.id)
    if attribute == WEALTH:
        return roll.add(sheet.wealth, "attribute", "Wealth")
    return add_attribute(view, sheet, attribute, roll, times)


def skill_total(
    view: View, sheet: Sheet, known: Training, attribute: str = "", label: str = "Roll", tags: Collection[str] = ()
) -> Total:
    """Attribute plus skill. Someone without the skill has the attribute alone. `tags` say what the roll is for."""
    attribute = attribute or known.skill.attribute
    return _finish(view, sheet, known.add_to(_governed(view, sheet, attribute, label)), known, attribute, tags)


def attribute_total(view: View, sheet: Sheet, attribute: str, times: int = 2, tags: Collection[str] = ()) -> Total:
    """Twice the attribute. The book's penalties for wounds, holds and haste are to skill rolls, and not to this."""
    return _finish(view, sheet, _governed(view, sheet, attribute, "Roll", times), None, attribute, tags)


def lean(view: View, roll: Total, against: Total, other: Sheet, amount: int, type: str, source: str) -> None:
    """Add a modifier that comes from someone else's sheet. If that is closed, it goes unseen on their own side."""
    if other.shown == "sheet":
        modify(view, roll, amount, type, source)
    else:
        against.owner = other.id
        modify(view, against, -amount, type, source)


def add_their_traits(view: View, roll: Total, against: Total, other: Sheet, tags: Collection[str]) -> None:
    """Some traits change what others roll: to persuade, to heal or to identify their owner."""
    if other.shown != "sheet":
        against.owner = other.id
    for held in other.held(view):
        for bonus in held.trait.bonuses:
            if bonus.against and not set(bonus.tags).isdisjoint(tags):
                lean(view, roll, against, other, held.of(bonus.amounts), "trait", f"{other.name}: {held.name}")
