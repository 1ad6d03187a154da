"""Simple actions: a skill and four dice against a difficulty on the ladder."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from tablewright.dice.sources import DiceSource
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.core_rolls import Axis, CoreRoll, Resolution
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next, Throw, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.invoking import INVOKE_BONUS, Invocable, Roll
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_to_reach, ladder_choice, mark, rated
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill

MODIFIER = Number("modifier", "Circumstances", -6, 6)


def outcome(effort: int, difficulty: int) -> str:
    """Meeting the difficulty succeeds, with no shifts ("Difficulty")."""
    return "success" if effort >= difficulty else "failure"


def skill_choice(sheet: Sheet, skills: Sequence[Skill], suited: Sequence[Skill] = ()) -> Choice:
    """Best first, with those most `suited` to the moment ahead of the rest."""
    best_first = sorted(skills, key=lambda skill: (skill not in suited, -sheet.rating(skill.id)))
    picks = [Pick(skill.id, f"{skill.name} {signed(sheet.rating(skill.id))}", name=skill.name) for skill in best_first]
    return Choice("skill", "Skill", picks)


def effort_for(view: View, character: Id, skill: str, modifier: int, label: str) -> Total:
    effort = view.need(Sheet, character).effort(view.catalogue[Skill][skill], label)
    return effort.add_any(modifier, "circumstance", MODIFIER.label)


class RollSkill(CharacterCommand):
    """Roll a skill against the ladder."""

    kind = "sotc.roll"
    verb = "Roll"
    quick = True
    skill: str
    difficulty: int = 0
    modifier: int = 0
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def preview(values: Values) -> Preview:
            effort = effort_for(view, character, values["skill"], values["modifier"], "Before the dice")
            chances = {"to succeed": chance_to_reach(effort.value, values["difficulty"])}
            if sheet.fate_points:
                chances["with +2 from an aspect"] = chance_to_reach(effort.value + INVOKE_BONUS, values["difficulty"])
            return Preview([effort], chances)

        fields = (
            skill_choice(sheet, list(view.catalogue[Skill].values())),
            ladder_choice(view.catalogue, "difficulty", "Difficulty"),
            MODIFIER,
            audience_choice(view),
        )
        return Offer(cls.verb, "Roll {skill} against {difficulty}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        effort = effort_for(draft.view, self.character, self.skill, self.modifier, "Effort")
        draft.start(
            SimpleAction(
                witnesses=audience_for(draft, self.audience, draft.view.need(Sheet, self.character)),
                character=self.character,
                skill=self.skill,
                difficulty=self.difficulty,
                rolls={self.character: Roll(effort=effort)},
            )
        )


class SimpleAction(Invocable):
    kind = "sotc.simple-action"
    character: Id
    skill: str
    difficulty: int

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        name, skill = view.figure(self.character).name, view.catalogue[Skill][self.skill].name
        title = f"{name} rolls {skill} against {rated(view.catalogue, self.difficulty)}"
        return Card(title, [roll.effort for roll in self.rolls.values() if roll.effort.dice])

    def needs(self, character: Id) -> int:
        return self.difficulty

    def goal(self, character: Id) -> str:
        return "succeed"

    def begin(self, draft: Draft) -> Next:
        return Throw(self.character, FOUR_DICE, draft.catalogue[Skill][self.skill].name, self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        self.rolls[self.character].effort.set_dice(thrown, mark=mark)
        return self.open_window()

    def conclude(self, draft: Draft) -> Next:
        effort = self.rolls[self.character].effort
        won = outcome(effort.value, self.difficulty) == "success"
        result = f"a success with {counted(effort.value - self.difficulty, 'shift')}" if won else "a failure"
        text = f"{self.title(draft.gm_view)}: {rated(draft.catalogue, effort.value)}, {result}."
        self.log(draft, "sotc.rolled", text, sums=[effort], rule="simple-action", tone="good" if won else "bad")
        return DONE

    def values(self, view: View) -> Iterator[Value]:
        yield from super().values(view)
        yield number("difficulty", "Difficulty", self.difficulty, -2, 12)


class LadderRoll(CoreRoll):
    id = "sotc"
    required = ("skill", "difficulty")
    rows = Axis("skill", range(-1, 7))
    columns = Axis("difficulty", range(9))

    def options(self) -> Sequence[Field]:
        return Number("skill", "Skill", -50, 50, 3), Number("difficulty", "Difficulty", -50, 50, 2)

    def resolve(self, values: Values, dice: DiceSource) -> Resolution:
        effort = Total(label="Effort").add(values["skill"], "skill", "Skill").set_dice(FOUR_DICE.throw(dice))
        return Resolution(outcome(effort.value, values["difficulty"]), effort, effort.value - values["difficulty"])

    def chances(self, values: Values) -> Mapping[str, Fraction]:
        success = self.at_least(values, values["difficulty"])
        return {"success": success, "failure": 1 - success}

    def at_least(self, values: Values, total: int) -> Fraction:
        return chance_to_reach(values["skill"], total)

    def span(self, values: Values) -> range:
        return range(values["skill"] - FOUR_DICE.count, values["skill"] + FOUR_DICE.count + 1)
