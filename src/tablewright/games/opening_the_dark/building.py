"""Building a character's pool from traits, wounds and circumstances, and paying for it ("Dice Pools")."""

from typing import Literal

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Number
from tablewright.engine.offers import Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.actions import PENALTY_NAMES, penalty, take_action
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, WillUse
from tablewright.games.opening_the_dark.traits import UNTRAINED, Attribute, Emotion, all_skills
from tablewright.games.opening_the_dark.will import spend_will

MODIFIER = Number("modifier", "Circumstances, in dice", -10, 10)
NO_SKILL = "none"


def base_pool(view: View, sheet: Sheet, attribute: str, skill: str) -> int:
    """The dice before any modifier, which multiple actions may not use up."""
    if skill == NO_SKILL:
        return sheet.attribute(attribute) + min(
            sheet.ethos, sheet.emotion(view.catalogue[Attribute][attribute].emotion)
        )
    return sheet.attribute(attribute) + sheet.skill(skill)


def action_pool(view: View, sheet: Sheet, attribute: str, skill: str, values: Values, label: str = "") -> Pool:
    """An Attribute and a Skill, under the "modifier", "plan" and "will" of `values`."""
    trait = view.catalogue[Attribute][attribute]
    pool = _empty_pool(view, sheet, sheet.attribute(attribute), values, label)
    size = pool.size.add(pool.trait, "attribute", trait.name)
    if skill == NO_SKILL:
        _add_emotion(size, sheet, view.catalogue[Emotion][trait.emotion])
    else:
        learned = all_skills(view.catalogue)[skill]
        size.add(sheet.skill(skill), "skill", learned.name)
        size.add_any(0 if sheet.skill(skill) else UNTRAINED[learned.category], "untrained", "Untrained")
    if attribute == "dexterity" and (armor := sheet.worn(view.catalogue)):
        size.add_any(armor.dexterity, "armor", armor.name)
    size.add_any(-sheet.wound_penalty, "wounds", "Wounds")
    if sheet.ignoring_wounds or values["will"] == "wounds":
        size.add_any(sheet.wound_penalty, "will", "Will against wounds")
    if (plan := values.get("plan")) in PENALTY_NAMES:
        size.add(-penalty(sheet, plan), "multiple-actions", PENALTY_NAMES[plan])
    size.add_any(values["modifier"], "circumstance", "Circumstances")
    return pool


def resistance_pool(view: View, sheet: Sheet, values: Values) -> Pool:
    """Will ranks or an Emotional Trait alone. Wounds hinder actions, and we do not count resisting as one."""
    trait = values["trait"]
    pool = _empty_pool(view, sheet, sheet.will if trait == "will" else sheet.emotion(trait), values, "")
    if trait == "will":
        pool.size.add(sheet.will, "will-rank", "Will rank")
    else:
        _add_emotion(pool.size, sheet, view.catalogue[Emotion][trait])
    pool.size.add_any(values["modifier"], "circumstance", "Circumstances")
    return pool


def _empty_pool(view: View, sheet: Sheet, trait: int, values: Values, label: str) -> Pool:
    successes = Total(label=label or "Successes", owner=sheet.id)
    return Pool(
        size=Total(label=f"{label} pool" if label else "Pool", owner=sheet.id),
        successes=successes.add_any(int(values["will"] == "success"), "will", "Will"),
        trait=trait,
        explode=view.switch("exploding-dice"),
    )


def _add_emotion(size: Total, sheet: Sheet, emotion: Emotion) -> None:
    """Ranks above Ethos are kept, but give no dice ("Emotional Traits, Ethos and Will")."""
    rank = sheet.emotion(emotion.id)
    size.add(rank, "emotion", emotion.name).add_any(min(0, sheet.ethos - rank), "ethos", "Above Ethos")


class ActionCommand(CharacterCommand):
    """A roll that may cost Will and, in a fight, one of the turn's actions."""

    modifier: int = 0
    will: WillUse | None = None
    plan: Literal["single", "multiple", "free"] | None = None
    again: bool = False

    def pay_for(self, draft: Draft, pool: Pool) -> None:
        spend_will(draft, self.character, self.will or "none", pool)
        if self.plan and self.plan != "free":
            take_action(draft, self.character, self.plan, again=self.again)
