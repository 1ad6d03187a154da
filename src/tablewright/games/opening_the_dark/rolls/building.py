"""Building a character's pool from traits, wounds and circumstances ("Dice Pools")."""

from collections.abc import Collection
from typing import Literal

from tablewright.engine.offers import Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.rides import ride_of
from tablewright.games.opening_the_dark.rolls.actions import PENALTY_NAMES, crowding
from tablewright.games.opening_the_dark.rolls.extras import add_extras
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.standing import WEALTH, active_disorders, wealth_of
from tablewright.games.opening_the_dark.traits import UNTRAINED, Attribute, Emotion

NO_SKILL = "none"
ALONE = "alone"
"""In place of a Skill, for an Attribute with nothing added."""

Stance = Literal["active", "passive", "resisting"]
_SPIRIT_POOLS = {
    "active": ("passion", "stoicism"),
    "passive": ("passion", "prudence"),
    "resisting": ("prudence", "stoicism"),
}
_TRAIT_PARTS = ("attribute", "skill", "emotion", "will-rank")


def traits_of(pool: Pool) -> str:
    return " + ".join(part.source.removesuffix(" rank") for part in pool.size.parts if part.type in _TRAIT_PARTS)


def base_of(pool: Pool) -> int:
    """The dice before any modifier, which multiple actions may not use up."""
    return sum(part.amount for part in pool.size.parts if part.type in (*_TRAIT_PARTS, "ethos"))


def base_pool(view: View, sheet: Sheet, attribute: str, skill: str, stance: Stance | None = None) -> int:
    """The same, for a pool that has not been built."""
    if sheet.has(attribute) and sheet.has(skill) and skill in skills_at(view):
        return sheet.attribute(attribute) + sheet.skill(skill)
    return base_of(_traits(view, sheet, attribute, skill, {}, "", stance))


def empty_pool(view: View, sheet: Sheet, trait: int, values: Values, label: str = "") -> Pool:
    safe = bool(values.get("safe"))
    successes = Total(label=label or "Successes", owner=sheet.id)
    return Pool(
        size=Total(label=f"{label} pool" if label else "Pool", owner=sheet.id),
        successes=successes.add_any(int(values.get("will") == "success" and not safe), "will", "Will"),
        trait=trait,
        explode=view.switch("exploding-dice"),
        safe=safe,
    )


def _add_emotion(view: View, size: Total, sheet: Sheet, id: str) -> None:
    """Ranks above Ethos are kept, but give no dice ("Emotional Traits, Ethos and Will"). Spirits have no Ethos."""
    rank = sheet.emotion(id)
    size.add(rank, "emotion", view.catalogue[Emotion][id].name)
    size.add_any(0 if sheet.spirit else min(0, sheet.ethos - rank), "ethos", "Above Ethos")


def spirit_pool(view: View, sheet: Sheet, stance: Stance, values: Values, label: str = "") -> Pool:
    """Two Emotional Traits stand in for every Attribute and Skill ("Spirit Actions")."""
    pool = empty_pool(view, sheet, max(map(sheet.emotion, _SPIRIT_POOLS[stance])), values, label)
    for emotion in _SPIRIT_POOLS[stance]:
        _add_emotion(view, pool.size, sheet, emotion)
    return pool


def _traits(
    view: View, sheet: Sheet, attribute: str, skill: str, values: Values, label: str, stance: Stance | None
) -> Pool:
    trait, learned = view.catalogue[Attribute][attribute], skills_at(view).get(skill)
    if sheet.spirit:
        usual: Stance = "resisting" if skill == "dodge" else "passive" if trait.category == "mental" else "active"
        return spirit_pool(view, sheet, stance or usual, values, label)
    if sheet.instinct and not (sheet.has(attribute) and sheet.has(skill)):
        pool = empty_pool(view, sheet, sheet.instinct, values, label)
        pool.size.add(sheet.instinct, "attribute", "Instinct")
        return pool
    pool = empty_pool(view, sheet, sheet.attribute(attribute), values, label)
    size = pool.size.add(pool.trait, "attribute", trait.name)
    if learned:
        size.add(sheet.skill(skill), "skill", learned.name)
        size.add_any(0 if sheet.skill(skill) else UNTRAINED[learned.category], "untrained", "Untrained")
    elif skill == NO_SKILL:
        _add_emotion(view, size, sheet, trait.emotion)
    elif skill in view.catalogue[Emotion]:
        _add_emotion(view, size, sheet, skill)
    elif skill == WEALTH:
        size.add(wealth_of(view, sheet), "skill", "Wealth")
    return pool


def _add_lasting(view: View, sheet: Sheet, size: Total, scopes: Collection[str]) -> None:
    """Disorders, spells and the like, where they bear on one of `scopes`."""
    for disorder in active_disorders(view, sheet):
        size.add_any(disorder.dice if disorder.scope in ("all", *scopes) else 0, "disorder", disorder.name)
    for effect in sheet.having("dice"):
        size.add_any(effect.amount if effect.key in scopes else 0, "effect", effect.name)


def add_hindrances(view: View, sheet: Sheet, pool: Pool, values: Values, scopes: Collection[str] = ()) -> Pool:
    """What bears on any action, whatever its traits."""
    size = pool.size
    _add_lasting(view, sheet, size, ("actions", *scopes))
    pain = sheet.wound_penalty
    size.add_any(-pain, "wounds", "Wounds")
    if sheet.ignoring_wounds or values.get("will") == "wounds":
        size.add_any(pain, "will", "Will against wounds")
        pain = 0
    distraction = values.get("distraction") or 0
    size.add_any(-distraction, "distraction", "Distractions")
    if concentration := sheet.worth("concentration"):
        turmoil = -sum(part.amount for part in size.parts if part.type == "disorder")
        size.add_any(min(concentration, pain + distraction + turmoil), "effect", "Concentration")
    if lost := crowding(sheet, values):
        size.add(-lost, "multiple-actions", PENALTY_NAMES.get(values.get("plan") or "", "Several tasks at once"))
        size.add_any(min(lost, values.get("relief") or 0) * ("physical" in scopes), "relief", "Supernatural Speed")
    size.add_any(values.get("lead") or 0, "leadership", "Leadership")
    size.add_any(values.get("modifier") or 0, "circumstance", "Circumstances")
    return pool


def action_pool(
    view: View, sheet: Sheet, attribute: str, skill: str, values: Values, label: str = "", stance: Stance | None = None
) -> Pool:
    """An Attribute and a Skill, under whichever blanks of an action's form `values` fills in."""
    trait = view.catalogue[Attribute][attribute]
    pool = _traits(view, sheet, attribute, skill, values, label, stance)
    if attribute == "dexterity" and (armor := sheet.worn(view.catalogue)):
        pool.size.add_any(armor.dexterity, "armor", armor.name)
    category = "physical" if skill == "firearms" else trait.category
    if (ride := ride_of(view, sheet.id)) and (category == "physical" or skill == ride.make(view).skill):
        pool.size.add_any(ride.band(view).dice, "speed", ride.band(view).name)
        if ride.driver == sheet.id and skill == ride.make(view).skill:
            pool.size.add_any(ride.make(view).handling, "handling", "Handling").add_any(
                -ride.misled, "misled", "Misled"
            )
    add_hindrances(view, sheet, pool, values, (attribute, skill, category))
    add_extras(view, sheet, pool, skill, trait.category == "social", values)
    if attribute in sheet.lacks and not sheet.instinct:
        pool.doom(f"No {trait.name}")
    return pool


def resistance_pool(view: View, sheet: Sheet, trait: str, values: Values, label: str = "") -> Pool:
    """Will ranks or an Emotional Trait alone. Wounds hinder actions, and we do not count resisting as one."""
    pool = empty_pool(view, sheet, sheet.will if trait == "will" else sheet.emotion(trait), values, label)
    if trait != "will":
        _add_emotion(view, pool.size, sheet, trait)
    elif sheet.spirit:
        pool = spirit_pool(view, sheet, "resisting", values, label)
    else:
        pool.size.add(sheet.will, "will-rank", "Will rank")
    _add_lasting(view, sheet, pool.size, (trait,))
    pool.size.add_any(-bool(values.get("weakness")), "weakness", "Weakness of Being")
    pool.size.add_any(values.get("modifier") or 0, "circumstance", "Circumstances")
    return pool


def hardiness_pool(view: View, sheet: Sheet, skill: str, hazard: str, values: Values) -> Pool:
    """Constitution, resisting a hazard. It loses nothing to wounds either."""
    pool = _traits(view, sheet, "constitution", skill, values, "", "resisting")
    _add_lasting(view, sheet, pool.size, ("constitution", "physical", skill, hazard))
    pool.size.add_any(values.get("modifier") or 0, "circumstance", "Circumstances")
    return pool
