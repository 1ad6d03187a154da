"""Simple actions against the ladder, and contests of one roll each."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from tablewright.dice.sources import DiceSource
from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.core_rolls import Axis, CoreRoll, Resolution
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import THE_GM, Answer, Ask, Call, Next, Question, step
from tablewright.engine.totals import Total
from tablewright.engine.turns import target_choice
from tablewright.engine.views import View
from tablewright.engine.wording import counted, signed
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.ladder import FOUR_DICE, chance_to_reach, ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import Resistance, fixed_preview, opposed_preview
from tablewright.games.spirit_of_the_century.rolls.shifts import Pacing, graded
from tablewright.games.spirit_of_the_century.rolls.trials import Trial, fixed
from tablewright.games.spirit_of_the_century.sheets import Skill, skill_picks
from tablewright.games.spirit_of_the_century.times import later, time_picks

ASK_THE_GM = "ask"


def outcome(effort: int, difficulty: int) -> str:
    """Meeting the difficulty succeeds, with no shifts ("Difficulty")."""
    return "success" if effort >= difficulty else "failure"


def difficulty_choice(view: View, preferred: int = 0) -> Choice:
    rungs = ladder_choice(view.catalogue, "difficulty", "Difficulty")
    return Choice(rungs.name, rungs.label, [*rungs.picks, Pick(ASK_THE_GM, "whatever the GM says")], preferred)


def chosen_difficulty(values: Values) -> Total | None:
    return None if values["difficulty"] == ASK_THE_GM else fixed(values["difficulty"])


def report(draft: Draft, trial: Trial, kind: str, rule: str, sequel: str = "") -> None:
    """Log a roll's result. Where the difficulty is a secret, the players hear only the effort."""
    view = draft.gm_view
    text = f"{trial.describe(view)}: {rated(draft.catalogue, trial.effort.value)}"
    result = f"{graded(draft.catalogue, trial.margin) if trial.won else 'a failure'}. {sequel}".strip()
    if trial.secret:
        trial.log(draft, kind, f"{text}.", sums=trial.sums, rule=rule)
        draft.log(kind, f"Against {rated(draft.catalogue, trial.target)}, that is {result}", audience=GM_ONLY)
    else:
        trial.log(draft, kind, f"{text}, {result}", sums=trial.sums, rule=rule, tone="good" if trial.won else "bad")


class RollSkill(composing.Attempting):
    """Roll a skill against the ladder.

    With a `time`, shifts can be spent, and a near miss rescued.
    """

    kind = "sotc.roll"
    verb = "Roll"
    quick = True
    skill: str
    difficulty: int | str = 0
    time: str = ""
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        composing.require_standing(view, character)
        abilities = Abilities(view, character)

        def reckon(values: Values) -> Reckoning:
            return Reckoning(abilities, composing.attempt_from(abilities, values["skill"], [], values))

        fields = (
            composing.skill_choice(abilities, list(view.catalogue[Skill].values())),
            difficulty_choice(view),
            *composing.circumstances(abilities),
            Choice("time", "Usually takes", [Pick("", "no time to speak of"), *time_picks(view.catalogue)]),
            audience_choice(view),
        )
        return Offer(
            cls.verb,
            "Roll {skill} against {difficulty}",
            fields,
            abilities.sheet.name,
            preview=lambda values: fixed_preview(reckon(values), chosen_difficulty(values)),
            breaches=lambda values: composing.roll_breaches(reckon(values), action=False),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        abilities, values = Abilities(draft.view, self.character), self.model_dump()
        draft.start(
            SimpleAction(
                witnesses=audience_for(draft, self.audience, abilities.sheet),
                attempt=composing.attempt_from(abilities, self.skill, [], values),
                difficulty=chosen_difficulty(values),
                time=self.time,
            )
        )


class SimpleAction(Trial):
    kind = "sotc.simple-action"
    time: str = ""

    def describe(self, view: View) -> str:
        against = (
            f" against {rated(view.catalogue, self.difficulty.value)}" if self.difficulty and not self.secret else ""
        )
        return f"{view.figure(self.actor).name} rolls {self.skill_name}{against}"

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.rolled", "simple-action")
        if not self.time or self.secret:
            return self.finish(draft)
        time = later(draft.catalogue, self.time, -self.reckoning(draft.gm_view).quicker).id
        return Call(Pacing(character=self.actor, time=time, margin=self.margin), self.finish)


class StartContest(composing.Attempting):
    """Pit a skill against someone else's: one roll each, and the higher wins."""

    kind = "sotc.contest"
    verb = "Contest"
    target: Id
    skill: str
    against: str = ""

    @classmethod
    def _sides(cls, abilities: Abilities, values: Values) -> tuple[Reckoning, Resistance]:
        attempt = composing.attempt_from(abilities, values["skill"], ["contest"], values)
        attempt.opponent, attempt.against = values["target"], values["against"] or values["skill"]
        resistance = Resistance(character=values["target"], skills=[attempt.against or ""], tags=["contest"])
        return Reckoning(abilities, attempt), resistance

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        composing.require_standing(view, character)
        abilities, skills = Abilities(view, character), list(view.catalogue[Skill].values())
        fields = (
            composing.skill_choice(abilities, skills, ["contest"]),
            target_choice(view, character),
            Choice("against", "Their skill", [Pick("", "the same skill"), *skill_picks(skills)]),
            *composing.circumstances(abilities, moving=False),
        )
        return Offer(
            "Roll",
            "Pit {skill} against {target} using {against}",
            fields,
            abilities.sheet.name,
            preview=lambda values: opposed_preview(view, *cls._sides(abilities, values), 1, "win"),
            breaches=lambda values: composing.roll_breaches(cls._sides(abilities, values)[0], action=False),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        reckoning, resistance = self._sides(Abilities(draft.view, self.character), self.model_dump())
        draft.start(Contest(attempt=reckoning.attempt, resistances=[resistance]))


class Contest(Trial):
    kind = "sotc.contest"

    def describe(self, view: View) -> str:
        rival = view.figure(self.resistances[0].character).name
        return f"{view.figure(self.actor).name} pits {self.skill_name} against {rival}"

    def goal(self, character: Id) -> str:
        return "win" if character == self.actor else "hold them"

    def settle(self, draft: Draft) -> Next:
        winner = draft.gm_view.figure(self.actor if self.margin > 0 else self.resistances[0].character).name
        result = f"{winner} wins with {counted(abs(self.margin), 'shift')}" if self.margin else "a tie"
        text = f"{self.describe(draft.gm_view)}, {signed(self.effort.value)} to {signed(self.target)}: {result}."
        self.log(draft, "sotc.contested", text, sums=self.sums, rule="contest")
        return self.finish(draft) if self.margin else Ask(THE_GM, self.whether_to_reroll, self.break_tie)

    @step("whether-to-reroll")
    def whether_to_reroll(self, view: View, _: Id) -> Question:
        return Question("It is a tie.", {"stand": Offer("Let it stand"), "again": Offer("Roll again")})

    @step("break-tie")
    def break_tie(self, draft: Draft, answer: Answer) -> Next:
        """A second roll is a new one: what was invoked on the first is gone."""
        if answer.choice == "stand":
            return self.finish(draft)
        for roll in self.rolls.values():
            roll.effort.parts = [
                part for part in roll.effort.parts if part.type not in ("aspect", "fate-point", "spin")
            ]
            roll.used, roll.tagged_free = [], False
        return self.throw()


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
