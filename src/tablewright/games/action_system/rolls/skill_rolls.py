"""Skill rolls and attribute rolls against a difficulty."""

from collections.abc import Iterator
from typing import Literal

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.common.talk import audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.games.action_system.belongings import note_use
from tablewright.games.action_system.dice import DICE, method_of
from tablewright.games.action_system.rolls import abilities
from tablewright.games.action_system.rolls.circumstances import (
    TUCKED,
    Unhurried,
    add_circumstances,
    roll_breaches,
    task_fields,
)
from tablewright.games.action_system.rolls.projects import make_progress, project_choice
from tablewright.games.action_system.rolls.throwing import Roll, before_the_dice, chances, target_of
from tablewright.games.action_system.rolls.totals import attribute_total, skill_total
from tablewright.games.action_system.setting import attributes_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training

BLIND = "blind"


def what_the_dice_need(view: View, bonus: int, target: int) -> str:
    dice = DICE[method_of(view)]
    needed = dice.needed(bonus, target)
    if needed <= dice.lowest:
        return "This cannot fail. Roll only if the effect number matters."
    return f"Only {dice.best} will do." if needed == dice.highest else f"The dice must show {needed} or more."


def tell_of_blind_roll(draft: Draft, sheet: Sheet, doing: str) -> None:
    """A player who asks for one is told that it was made, and nothing more."""
    if not draft.view.is_gm:
        text = f"The {draft.game.words.gm} rolls in secret for {sheet.name}: {doing}."
        draft.log("action.rolled-blind", text, audience=sheet.confidants, rule="hidden-roll", tone="note")


class RollAgainstDifficulty(Unhurried):
    difficulty: int | Literal["other"] = abilities.USUAL_TARGET
    target_number: int | None = None
    audience: Literal["all", "gm", "blind"] = "all"
    project: Id | None = None

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> list[Choice]:
        """The choices that say what is rolled. The first goes into the sentence."""
        raise NotImplementedError

    @classmethod
    def ability(cls, view: View, sheet: Sheet, values: Values) -> tuple[Training | None, str]:
        """The skill, if there is one, and the attribute."""
        raise NotImplementedError

    @classmethod
    def _roll(cls, view: View, sheet: Sheet, values: Values) -> Total:
        known, attribute = cls.ability(view, sheet, values)
        roll = skill_total(view, sheet, known, attribute) if known else attribute_total(view, sheet, attribute)
        return add_circumstances(view, sheet, roll, values, known)

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            roll, target = cls._roll(view, sheet, values), abilities.chosen_target(view, values)
            note = what_the_dice_need(view, roll.bonus, target)
            unseen = values.get("project") and (values["audience"] != "all" or sheet.hidden)
            warning = "Only a roll that everyone sees counts towards a long task." if unseen else ""
            return Preview([before_the_dice(view, roll)], chances(view, sheet, roll, target, "succeed"), note, warning)

        def breaches(values: Values) -> Iterator[Breach]:
            return roll_breaches(view, sheet, values, *cls.ability(view, sheet, values))

        first, *rest = cls.blanks(view, sheet)
        blind = Pick(BLIND, f"the {view.game.words.gm} alone, with no Action Points")
        fields: list[Field] = [first, abilities.difficulty_choice(view), *rest, *task_fields(view, sheet)]
        fields += [*project_choice(view), audience_choice(view, blind)]
        sentence = f"Roll {{{first.name}}} against {{difficulty}}"
        return Offer("Roll", sentence, fields, sheet.name, preview=preview, breaches=breaches, tucked=TUCKED)

    def apply(self, draft: Draft) -> None:
        view, values = draft.view, self.model_dump()
        sheet, blind = view.need(Sheet, self.character), self.audience == BLIND
        known, attribute = self.ability(view, sheet, values)
        name = known.title if known else attributes_of(view)[attribute].name
        if blind:
            tell_of_blind_roll(draft, sheet, name)
        elif known:
            note_use(draft, sheet.id, known.key)
        draft.start(
            SkillRoll(
                witnesses=GM_ONLY if blind else audience_for(draft, self.audience, sheet),
                blind=blind,
                character=sheet.id,
                ability=name,
                roll=self._roll(view, sheet, values),
                against=target_of(abilities.chosen_target(view, values)),
                project=self.project or "" if self.audience == "all" and not sheet.hidden else "",
            )
        )


class RollSkill(RollAgainstDifficulty):
    """Roll a skill against a difficulty."""

    kind = "action.roll"
    verb = "Roll"
    quick = True
    skill: str
    attribute: str = "usual"

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> list[Choice]:
        return [abilities.skill_choice(view, sheet), abilities.governing_choice(view)]

    @classmethod
    def ability(cls, view: View, sheet: Sheet, values: Values) -> tuple[Training, str]:
        known = abilities.ability(view, sheet, values["skill"])
        return known, abilities.governing(known, values["attribute"])


class RollAttribute(RollAgainstDifficulty):
    """Roll Strength, Will or another attribute, where no skill applies."""

    kind = "action.roll-attribute"
    verb = "Roll an attribute"
    attribute: str

    @classmethod
    def blanks(cls, view: View, sheet: Sheet) -> list[Choice]:
        return [Choice("attribute", "Attribute", abilities.attribute_picks(view))]

    @classmethod
    def ability(cls, view: View, sheet: Sheet, values: Values) -> tuple[None, str]:
        return None, values["attribute"]


class SkillRoll(Roll):
    kind = "action.skill-roll"
    ability: str
    project: Id = ""

    def card(self, view: View) -> Card:
        difficulty = abilities.difficulty_called(view, self.against.value)
        title = f"{view.figure(self.character).name} rolls {self.ability} against {difficulty}"
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, self.ability)

    def worth(self, points: int = 0) -> int:
        return max(-1, self.effect_number(points)) if self.project else self.succeeds(points)

    def conclude(self, draft: Draft) -> Next:
        rule = "three-sixes" if self.succeeds() and self.roll.value < self.against.value else "skill-roll"
        text = f"{self.title(draft.gm_view)}: {self.verdict()}."
        self.log(draft, "action.rolled", text, sums=[self.roll], rule=rule, tone=self.tone)
        make_progress(draft, self.project, self.effect_number())
        return DONE
