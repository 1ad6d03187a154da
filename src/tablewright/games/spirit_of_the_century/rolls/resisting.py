"""The other side of an opposed roll: which skill to meet it with, and the chance of doing so."""

from fractions import Fraction

from pydantic import Field

from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.totals import Modifier, Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.effects import Swap
from tablewright.games.spirit_of_the_century.ladder import chance_of_margin
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning, Secondary
from tablewright.games.spirit_of_the_century.rolls.composing import tick_boxes
from tablewright.games.spirit_of_the_century.rolls.invoking import INVOKE_BONUS
from tablewright.games.spirit_of_the_century.sheets import Sheet


class Resistance(Model):
    """A character who opposes a roll with one of `skills`. A `floor` is the least that they count as having rolled."""

    character: Id
    skills: list[str]
    tags: list[str] = Field(default_factory=list)
    modifiers: list[Modifier] = Field(default_factory=list)
    secondaries: list[Secondary] = Field(default_factory=list)
    floor: int | None = None

    def attempt(self, skill: str, against: Attempt, ticked: list[str] | None = None) -> Attempt:
        return Attempt(
            character=self.character,
            skill=skill,
            tags=self.tags,
            opponent=against.character,
            against=against.skill,
            ticked=ticked or [],
            modifiers=self.modifiers,
            secondaries=self.secondaries,
        )

    def ways(self, view: View, against: Attempt) -> list[Reckoning]:
        """One for each skill that would be rolled, the best first. Those that are ruled out come only if all are."""
        abilities = Abilities(view, self.character)
        found: dict[str, Reckoning] = {}
        reckonings = [Reckoning(abilities, self.attempt(skill, against)) for skill in self.skills]
        for reckoning in [each for each in reckonings if not each.has("barred")] or reckonings:
            found.setdefault(reckoning.skill.id, reckoning)
        return sorted(found.values(), key=lambda reckoning: -reckoning.effort("").value)

    def way(self, abilities: Abilities, against: Attempt, skill: str) -> Reckoning:
        """The one of `ways` in which this skill is rolled."""
        if skill in self.skills and not abilities.of_kind(Swap):
            return Reckoning(abilities, self.attempt(skill, against))
        return next(way for way in self.ways(abilities.view, against) if way.skill.id == skill)


def way_to_resist(reckoning: Reckoning, effort: int | None, least: int, floor: int | None, goal: str) -> Offer:
    """`effort` is the other side's before the dice, if it is known."""

    def with_ticks(values: Values) -> Reckoning:
        return Reckoning(reckoning.abilities, reckoning.attempt.model_copy(update={"ticked": values.get("stunts", [])}))

    def preview(values: Values) -> Preview:
        if effort is None:
            return Preview()
        return Preview(
            chances={f"to {goal}": 1 - chance_of_margin(effort, with_ticks(values).effort("").value, least, floor)}
        )

    verb = f"{reckoning.skill.name} {signed(reckoning.effort('').value)}"
    offer = Offer(verb, "", tick_boxes(reckoning), preview=preview)
    if offer.fields:
        offer.breaches = lambda values: with_ticks(values).breaches()
    return offer


def opposed_preview(view: View, reckoning: Reckoning, resistance: Resistance, least: int, goal: str) -> Preview:
    """The chance of winning by `least` shifts against the other side's best skill, if their sheet is open."""
    effort = reckoning.effort("Before the dice")
    if not view.find(Sheet, resistance.character):
        return Preview([effort], note="You do not know how well they can resist.")
    best = resistance.ways(view, reckoning.attempt)[0]
    theirs = best.effort("").value

    def chance(bonus: int) -> Fraction:
        return chance_of_margin(effort.value + bonus, theirs, least, resistance.floor)

    chances = {f"to {goal}": chance(0)}
    if reckoning.abilities.sheet.fate_points and chance(0) < 1:
        chances["with +2 from an aspect"] = chance(INVOKE_BONUS)
    return Preview([effort], chances, f"Against their best, {best.skill.name} {signed(theirs)}.")


def fixed_preview(reckoning: Reckoning, difficulty: Total | None, least: int = 0, goal: str = "succeed") -> Preview:
    effort = reckoning.effort("Before the dice")
    if difficulty is None:
        return Preview([effort], note="The GM will set the difficulty.")
    chances = {f"to {goal}": chance_of_margin(effort.value, None, least, difficulty.value)}
    if reckoning.abilities.sheet.fate_points and chances[f"to {goal}"] < 1:
        chances["with +2 from an aspect"] = chance_of_margin(effort.value + INVOKE_BONUS, None, least, difficulty.value)
    return Preview([effort, difficulty] if len(difficulty.parts) > 1 else [effort], chances)
