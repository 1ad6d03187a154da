"""The pool composer: any Attribute with any Skill, or one trait alone."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from tablewright.engine.audiences import EVERYONE
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Lazy, Pick, Sifted
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.lore import skills_at
from tablewright.games.opening_the_dark.parts import WillUse
from tablewright.games.opening_the_dark.rolls.actions import FREE, open_plans, plan_choice
from tablewright.games.opening_the_dark.rolls.building import (
    NO_SKILL,
    action_pool,
    base_pool,
    resistance_pool,
    traits_of,
)
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import DIFFICULTY, RollCommand, calm_fields, foresee
from tablewright.games.opening_the_dark.rolls.extras import MODIFIER, extras_field
from tablewright.games.opening_the_dark.rolls.persistence import Policy, apply_retries, project_field, retry_choice
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.rolls.will import spend_will, will_choice
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name, in_sight
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, Skill


def may_attempt(view: View, sheet: Sheet, skill: Skill) -> bool:
    """A Specialized Skill needs training, unless the GM makes an exception ("Specialized Skills")."""
    trained = sheet.skill(skill.id) > 0 or sheet.spirit is not None
    return trained or skill.category != "specialized" or view.is_gm or view.switch("untrained-specialists")


def skill_choice(view: View, sheet: Sheet, *, acting: bool = False) -> Choice:
    """Each Skill brings a choice of Attribute and, for one who is `acting`, the plans that the pair can afford."""
    labels = {id: f"{each.name} {sheet.attribute(id)}" for id, each in view.catalogue[Attribute].items()}

    @cache
    def plans(base: int) -> list[Field]:
        return [plan_choice(sheet, open_plans(sheet, base), FREE)]

    def attributes(skill: str) -> list[Pick]:
        return [
            Pick(id, text, plans(base_pool(view, sheet, id, skill)) if acting else ()) for id, text in labels.items()
        ]

    def pick(skill: str, label: str, name: str, usual: str | None) -> Pick:
        return Pick(skill, label, [Choice("attribute", "Attribute", Lazy(partial(attributes, skill)), usual)], name)

    def picks(only: str | None) -> list[Pick]:
        skills = [each for id, each in skills_at(view).items() if only in (None, id) and may_attempt(view, sheet, each)]
        skills.sort(key=lambda skill: (-sheet.skill(skill.id), skill.name))
        known = [pick(each.id, f"{each.name} {sheet.skill(each.id)}", each.name, each.attribute) for each in skills]
        return [*known, pick(NO_SKILL, "its Emotional Trait", "", None)]

    return Choice("skill", "Skill", Sifted(picks))


def rival_pool(view: View, rival: Id, attribute: str, skill: str) -> Pool | None:
    """What someone opposes a roll with, if this seat can read their sheet. The "skill" may be `will`."""
    sheet = view.find(Sheet, rival)
    if sheet is None:
        return None
    if skill == "will":
        return resistance_pool(view, sheet, "will", {}, "Resistance")
    pool = action_pool(view, sheet, attribute, skill, {}, "Resistance")
    return pool.doom("Unable to act") if sheet.out else pool


def _opposition(view: View, sheet: Sheet) -> Choice:
    skills = skills_at(view)
    picks = [Pick("same", "the same pool"), Pick("will", "Will"), *by_name(skills.values())]
    theirs: list[Field] = [Choice("their_skill", "Who rolls", picks), Flag("loses_ties", "A tie goes to them")]
    rivals = [Pick(figure.id, figure.name, theirs) for figure in in_sight(view, sheet.id)]
    return Choice("rival", "Opposed by", [Pick("", "nobody"), *rivals])


class RollSkill(RollCommand):
    """Roll an Attribute and a Skill.

    Where no Skill applies, "none" brings in the Attribute's Emotional Trait.
    With a `rival`, their roll takes the place of the Difficulty. With a `project`, the successes go towards it.
    """

    kind = "dark.roll"
    verb = "Roll"
    quick = True
    skill: str
    attribute: str | None = None
    difficulty: int = 1
    audience: Hearing = "all"
    rival: Id = ""
    their_skill: str | None = None
    loses_ties: bool = False
    safe: bool = False
    nth: int = 0
    on_face: bool = False
    retry: Policy | None = None
    project: Id = ""

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_able(view, sheet.id)
        conflict = conflict_in(view)
        skills = skill_choice(view, sheet, acting=conflict is not None and sheet.id in conflict.up(view))
        more = [*extras_field(view, sheet, None, social=True), _opposition(view, sheet), *calm_fields(view)]
        more += [retry_choice(), *project_field(view), audience_choice(view)]
        tucked = ("extras", "rival", "their_skill", "loses_ties")
        return cls.form(view, sheet, "Roll {skill} with {attribute}", [skills, DIFFICULTY], *more, tucked=tucked)

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        attribute, skill = values["attribute"], values["skill"]
        pool = action_pool(view, sheet, attribute, skill, values)
        is_public = values["audience"] == "all" and not sheet.hidden
        keys: dict[str, Any] = {"witnesses": EVERYONE if is_public else sheet.confidants}
        keys["retry"] = apply_retries(
            view, pool, f"{attribute} {skill}", traits_of(pool), values["retry"], keys["witnesses"]
        )
        if rival := values["rival"]:
            theirs = values["their_skill"]
            usual = skills_at(view)[theirs].attribute if theirs not in ("same", "will") else attribute
            opposing = rival_pool(view, rival, usual, skill if theirs == "same" else theirs)
            keys |= {"rival": rival, "opposing": opposing, "wins_ties": not values["loses_ties"], "rule": "opposed"}
            keys["asked"] = rival if values["audience"] == "all" else None
        elif values.get("project"):
            keys |= {"project": values["project"], "counting": True}
        elif pool.safe:
            keys["rule"] = "safe-success"
        difficulty = 1 if rival or values.get("project") else values["difficulty"]
        return Task.of(view, pool, difficulty, on_face=bool(values.get("on_face")), **keys)

    @classmethod
    def breaches(cls, view: View, sheet: Sheet, values: Values) -> Iterator[Breach]:
        if values.get("project") and (values["audience"] != "all" or sheet.hidden):
            yield Breach("secret-rolls", "Everyone sees an extended task's total, which would give this roll away.")


class Resist(SheetCommand):
    """Roll Will ranks, or an Emotional Trait, alone. This takes no action."""

    kind = "dark.resist"
    verb = "Resist"
    trait: str = "will"
    difficulty: int = 1
    modifier: int = 0
    will: WillUse = "none"
    weakness: bool = False
    audience: Hearing = "all"

    @staticmethod
    def _task(view: View, sheet: Sheet, values: Values) -> Task:
        return Task.of(view, resistance_pool(view, sheet, values["trait"], values), values["difficulty"])

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_free(view, sheet.id)
        if sheet.out == "dead":
            raise Refusal("out-of-action", f"{sheet.name} is dead.")

        def breaches(values: Values) -> Iterator[Breach]:
            if values["weakness"] and values["will"] != "none":
                yield Breach("persona", "Against a Weakness of Being the roll loses 1 die, and Will cannot be spent.")

        emotions = [Pick(id, f"{each.name} {sheet.emotion(id)}") for id, each in view.catalogue[Emotion].items()]
        fields = (
            Choice("trait", "Trait", [Pick("will", f"Will {sheet.will}"), *emotions]),
            DIFFICULTY,
            will_choice(sheet, resisting=True),
            MODIFIER,
            Flag("weakness", f"It plays on my Weakness of Being. {sheet.weakness_of_being}".strip()),
            audience_choice(view),
        )
        preview = partial(foresee, sheet, build=partial(cls._task, view, sheet), resisting=True)
        return Offer("Roll", "Roll {trait} alone", fields, sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = draft.view.need(Sheet, self.character)
        task = self._task(draft.view, sheet, self.model_dump())
        task.witnesses = audience_for(draft, self.audience, sheet)
        spend_will(draft, sheet.id, self.will, task.pool)
        draft.start(task)
