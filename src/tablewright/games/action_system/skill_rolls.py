"""Skill rolls and attribute rolls against a difficulty."""

from typing import Literal

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.attributes import Attribute
from tablewright.games.action_system.derived import add_attribute
from tablewright.games.action_system.dice import HIGHEST, LOWEST, Difficulty, dice_needed
from tablewright.games.action_system.rolls import MODIFIER, Roll, before_the_dice, chances, skill_total
from tablewright.games.action_system.sheets import Sheet

USUAL_TARGET = 18


def _difficulty_choice(catalogue: Catalogue) -> Choice:
    picks = [
        Pick(level.target_number, f"{level.name} ({level.target_number})", name=level.name)
        for level in catalogue[Difficulty].values()
    ]
    other = Pick("other", "another number", [Number("target_number", "Target number", 1, 99, USUAL_TARGET)])
    return Choice("difficulty", "Difficulty", [*picks, other], USUAL_TARGET)


def _target_number(values: Values) -> int:
    return int(values["target_number"] if values["difficulty"] == "other" else values["difficulty"])


def _attribute_picks(catalogue: Catalogue) -> list[Pick]:
    return [Pick(attribute.id, attribute.name) for attribute in catalogue[Attribute].values()]


def _what_the_dice_need(bonus: int, target: int) -> str:
    needed = dice_needed(bonus, target)
    if needed <= LOWEST:
        return "This cannot fail. Roll only if the effect number matters."
    return "Only three sixes will do." if needed == HIGHEST else f"The dice must show {needed} or more."


class RollAgainstDifficulty(CharacterCommand):
    difficulty: int | Literal["other"] = USUAL_TARGET
    target_number: int | None = None
    modifier: int = 0
    audience: Hearing = "all"

    @classmethod
    def blanks(cls, catalogue: Catalogue, sheet: Sheet) -> list[Choice]:
        """The choices that say what is rolled. The first goes into the sentence."""
        raise NotImplementedError

    @classmethod
    def ability(cls, catalogue: Catalogue, sheet: Sheet, values: Values) -> tuple[str, Total]:
        """What is rolled, by name and as a total."""
        raise NotImplementedError

    @classmethod
    def _roll(cls, catalogue: Catalogue, sheet: Sheet, values: Values) -> tuple[str, Total]:
        name, roll = cls.ability(catalogue, sheet, values)
        return name, roll.add_any(values["modifier"], "circumstance", MODIFIER.label)

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            (_, roll), target = cls._roll(view.catalogue, sheet, values), _target_number(values)
            note = _what_the_dice_need(roll.bonus, target)
            return Preview([before_the_dice(roll)], chances(sheet, roll, target, SkillRoll.goal), note)

        first, *rest = cls.blanks(view.catalogue, sheet)
        fields: list[Field] = [first, _difficulty_choice(view.catalogue), *rest, MODIFIER, audience_choice(view)]
        return Offer("Roll", f"Roll {{{first.name}}} against {{difficulty}}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        sheet, values = draft.view.need(Sheet, self.character), self.model_dump()
        name, roll = self._roll(draft.catalogue, sheet, values)
        against = Total(label="Target number").add(_target_number(values), "difficulty", "Difficulty")
        witnesses = audience_for(draft, self.audience, sheet)
        draft.start(SkillRoll(witnesses=witnesses, character=sheet.id, ability=name, roll=roll, against=against))


class RollSkill(RollAgainstDifficulty):
    """Roll three dice, a skill and the attribute that suits how it is being used."""

    kind = "action.roll"
    verb = "Roll"
    quick = True
    skill: str
    attribute: str = "usual"

    @classmethod
    def blanks(cls, catalogue: Catalogue, sheet: Sheet) -> list[Choice]:
        best_first = sorted(sheet.trainings(catalogue), key=lambda training: -training.score)
        skills = [Pick(each.key, f"{each.name} {signed(each.score)}", name=each.name) for each in best_first]
        attributes = [Pick("usual", "the usual one"), *_attribute_picks(catalogue)]
        return [Choice("skill", "Skill", skills), Choice("attribute", "Attribute", attributes)]

    @classmethod
    def ability(cls, catalogue: Catalogue, sheet: Sheet, values: Values) -> tuple[str, Total]:
        training = sheet.training(catalogue, values["skill"])
        attribute = training.skill.attribute if values["attribute"] == "usual" else values["attribute"]
        return training.name, skill_total(catalogue, sheet, training, attribute, "Roll")


class RollAttribute(RollAgainstDifficulty):
    """Roll three dice and twice an attribute."""

    kind = "action.roll-attribute"
    verb = "Roll an attribute"
    attribute: str

    @classmethod
    def blanks(cls, catalogue: Catalogue, sheet: Sheet) -> list[Choice]:
        return [Choice("attribute", "Attribute", _attribute_picks(catalogue))]

    @classmethod
    def ability(cls, catalogue: Catalogue, sheet: Sheet, values: Values) -> tuple[str, Total]:
        roll = add_attribute(catalogue, sheet, values["attribute"], Total(label="Roll", owner=sheet.id), times=2)
        return catalogue[Attribute][values["attribute"]].name, roll


class SkillRoll(Roll):
    kind = "action.skill-roll"
    goal = "succeed"
    ability: str

    def card(self, view: View) -> Card:
        target = self.against.value
        names = {level.target_number: level.name for level in view.catalogue[Difficulty].values()}
        difficulty = f"{names[target]} ({target})" if target in names else target
        title = f"{view.figure(self.character).name} rolls {self.ability} against {difficulty}"
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(self.ability)

    def conclude(self, draft: Draft) -> Next:
        """The effect number is the margin, and is never negative on a success ("Effect Numbers")."""
        margin, won = self.roll.value - self.against.value, self.succeeds()
        if won and margin < 0:
            result, rule = "a success on three sixes, effect number 0", "three-sixes"
        else:
            effect = signed(margin).removeprefix("+")
            result, rule = f"a {'success' if won else 'failure'}, effect number {effect}", "skill-roll"
        text = f"{self.title(draft.gm_view)}: {result}."
        self.log(draft, "action.rolled", text, sums=[self.roll], rule=rule, tone="good" if won else "bad")
        return DONE
