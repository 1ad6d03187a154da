"""Rolls against a Difficulty: an Attribute with a Skill, or one trait alone."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.common.talk import Hearing, audience_choice, audience_for
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next, Procedure, Throw, step
from tablewright.engine.prompts import require_free
from tablewright.engine.throws import Thrown
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.actions import FREE, open_plans, plan_choice
from tablewright.games.opening_the_dark.building import (
    MODIFIER,
    NO_SKILL,
    ActionCommand,
    action_pool,
    base_pool,
    resistance_pool,
)
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, WillUse
from tablewright.games.opening_the_dark.showing import is_open, log_rolls, pool_values, readable
from tablewright.games.opening_the_dark.traits import Attribute, Emotion, Skill, all_skills
from tablewright.games.opening_the_dark.will import spend_will, weigh, will_choice

DIFFICULTY = Number("difficulty", "Difficulty", 1, 20, 1)


def may_attempt(view: View, sheet: Sheet, skill: Skill) -> bool:
    """A Specialized Skill needs training, unless the GM makes an exception ("Specialized Skills")."""
    trained = sheet.skill(skill.id) > 0
    return trained or skill.category != "specialized" or view.is_gm or view.switch("untrained-specialists")


def traits_of(pool: Pool) -> str:
    return " + ".join(part.source for part in pool.size.parts if part.type in ("attribute", "skill", "emotion"))


def _skill_choice(view: View, sheet: Sheet) -> Choice:
    """Each Skill brings a choice of Attribute and, on the character's turn, the plans that the pair can afford."""
    conflict = conflict_in(view)
    acting = conflict is not None and sheet.id in conflict.up(view)
    labels = {id: f"{each.name} {sheet.attribute(id)}" for id, each in view.catalogue[Attribute].items()}

    @cache
    def plans(base: int) -> list[Field]:
        return [plan_choice(sheet, open_plans(sheet, base), FREE)] if acting else []

    def pick(skill: str, label: str, name: str, usual: str | None) -> Pick:
        picks = [Pick(id, text, plans(base_pool(view, sheet, id, skill))) for id, text in labels.items()]
        return Pick(skill, label, [Choice("attribute", "Attribute", picks, usual)], name)

    skills = [skill for skill in all_skills(view.catalogue).values() if may_attempt(view, sheet, skill)]
    skills.sort(key=lambda skill: (-sheet.skill(skill.id), skill.name))
    picks = [pick(each.id, f"{each.name} {sheet.skill(each.id)}", each.name, each.attribute) for each in skills]
    return Choice("skill", "Skill", [*picks, pick(NO_SKILL, "its Emotional Trait", "", None)])


class RollSkill(ActionCommand):
    """Roll an Attribute and a Skill. Where no Skill applies, "none" brings in the Attribute's Emotional Trait."""

    kind = "dark.roll"
    verb = "Roll"
    quick = True
    skill: str
    attribute: str | None = None
    difficulty: int = 1
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet = view.need(Sheet, character)

        def build(values: Values) -> Pool:
            return action_pool(view, sheet, values["attribute"], values["skill"], values)

        def preview(values: Values) -> Preview:
            return weigh(sheet, values, build, "to succeed", lambda pool: pool.chance_of_at_least(values["difficulty"]))

        fields = (_skill_choice(view, sheet), DIFFICULTY, will_choice(sheet), MODIFIER, audience_choice(view))
        return Offer(cls.verb, "Roll {skill} with {attribute}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        sheet = draft.view.need(Sheet, self.character)
        pool = action_pool(draft.view, sheet, self.attribute or "", self.skill, self.model_dump())
        traits, witnesses = traits_of(pool), audience_for(draft, self.audience, sheet)
        self.pay_for(draft, pool)
        draft.start(Task(witnesses=witnesses, character=sheet.id, traits=traits, pool=pool, difficulty=self.difficulty))


class Resist(CharacterCommand):
    """Roll Will ranks, or an Emotional Trait, alone. This takes no action."""

    kind = "dark.resist"
    verb = "Resist"
    trait: str = "will"
    difficulty: int = 1
    modifier: int = 0
    will: WillUse = "none"
    audience: Hearing = "all"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_free(view, character)
        sheet = view.need(Sheet, character)
        if sheet.out == "dead":
            raise Refusal("out-of-action", f"{sheet.name} is dead.")

        def preview(values: Values) -> Preview:
            build, needed = partial(resistance_pool, view, sheet), values["difficulty"]
            return weigh(sheet, values, build, "to succeed", lambda p: p.chance_of_at_least(needed), resisting=True)

        emotions = [Pick(id, f"{each.name} {sheet.emotion(id)}") for id, each in view.catalogue[Emotion].items()]
        traits = Choice("trait", "Trait", [Pick("will", f"Will {sheet.will}"), *emotions])
        fields = (traits, DIFFICULTY, will_choice(sheet, resisting=True), MODIFIER, audience_choice(view))
        return Offer("Roll", "Roll {trait} alone", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        sheet = draft.view.need(Sheet, self.character)
        pool = resistance_pool(draft.view, sheet, self.model_dump())
        traits = "Will" if self.trait == "will" else draft.catalogue[Emotion][self.trait].name
        witnesses = audience_for(draft, self.audience, sheet)
        spend_will(draft, sheet.id, self.will, pool)
        draft.start(Task(witnesses=witnesses, character=sheet.id, traits=traits, pool=pool, difficulty=self.difficulty))


class Task(Procedure):
    """`traits` names what is rolled."""

    kind = "dark.task"
    character: Id
    traits: str
    pool: Pool
    difficulty: int

    def cast(self) -> Sequence[Id]:
        return [self.character]

    def card(self, view: View) -> Card:
        title = f"{view.figure(self.character).name} rolls {self.traits} at Difficulty {self.difficulty}"
        return Card(title, readable(view, self.pool.size))

    def begin(self, draft: Draft) -> Next:
        return Throw(self.character, self.pool.handful, "faint hope" if self.pool.faint else self.traits, self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        pool = self.pool
        pool.settle(thrown)
        won = pool.outcome(self.difficulty) == "success"
        faint = pool.faint and is_open(draft.gm_view, self.character)
        hope = "" if not faint else ", beyond hope" if pool.hopeless else ", on faint hope"
        text = f"{self.title(draft.gm_view)}{hope}: {self._result()}."
        rule, rolls = "faint-hope" if faint else "core-roll", [(pool.size, pool.successes)]
        log_rolls(draft, self, "dark.rolled", text, rolls, rule=rule, tone="good" if won else "bad")
        if won:
            self.succeed(draft)
        return DONE

    def succeed(self, draft: Draft) -> None:
        """What a success changes, where the rules say."""

    def _result(self) -> str:
        """The book's threshold counts the success that met the Difficulty, so it is one more than the margin."""
        margin = self.pool.successes.value - self.difficulty
        if self.pool.critical:
            return "a critical failure"
        if margin < 0:
            return f"a failure, {counted(-margin, 'success', 'successes')} short"
        return f"a success, with margin {margin} and threshold {margin + 1}"

    def values(self, view: View) -> Iterator[Value]:
        yield number("difficulty", "Difficulty", self.difficulty, 1, 20)
        yield from pool_values(view, self, "pool", self.pool)
