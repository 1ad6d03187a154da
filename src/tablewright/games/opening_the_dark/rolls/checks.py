"""One roll, against a Difficulty or another's pool. Every rule that calls for a roll builds on this."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, Self

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Card, Next, Procedure, Question, Throw, step
from tablewright.engine.throws import Face, Thrown
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.rolls.building import traits_of
from tablewright.games.opening_the_dark.rolls.persistence import Retry, add_to_project, note_attempt
from tablewright.games.opening_the_dark.rolls.pools import Pool, d10s
from tablewright.games.opening_the_dark.rolls.showing import is_open, log_rolls, pool_values, readable
from tablewright.games.opening_the_dark.rolls.will import spend_will, will_uses
from tablewright.games.opening_the_dark.sheets import Sheet

OPPOSED_FACE = 6
"""What both sides need on a die under floating Difficulty."""


class Task(Procedure):
    """`traits` names what is rolled and `purpose` what for. A `counting` roll has no Difficulty, only successes.

    Against a `rival`, the `opposing` pool sets the Difficulty. Someone who did not choose to roll is `asked` first
    whether to spend Will. `eased` is the part of the Difficulty that floating Difficulty has moved onto the dice.
    """

    kind = "dark.task"
    character: Id
    traits: str
    pool: Pool
    difficulty: int
    purpose: str = ""
    rule: str = "core-roll"
    counting: bool = False
    eased: int = 0
    rival: Id | None = None
    opposing: Pool | None = None
    wins_ties: bool = True
    asked: Id | None = None
    optional: bool = False
    declined: bool = False
    first_throw: Thrown | None = None
    retry: Retry | None = None
    project: Id | None = None

    @classmethod
    def of(cls, view: View, pool: Pool, difficulty: int = 1, *, on_face: bool = False, **keys: Any) -> Self:
        task = cls(character=pool.size.owner or "", traits=traits_of(pool), pool=pool, difficulty=difficulty, **keys)
        if view.switch("floating-difficulty") and not task.counting and not pool.safe:
            task._float(view, on_face)
        return task

    @classmethod
    def forced(cls, view: View, pool: Pool, difficulty: int = 1, **keys: Any) -> Self:
        return cls.of(view, pool, difficulty, asked=pool.size.owner, **keys)

    def _float(self, view: View, on_face: bool) -> None:
        """One success is enough, on a face that the Difficulty sets, from 3 to 9 ("Floating Difficulty")."""
        if self.rival:
            for pool in filter(None, [self.pool, self.opposing]):
                pool.face = OPPOSED_FACE
            return
        if self.difficulty < 1 or self.pool.doomed:
            return
        size = self.pool.size
        moved = sum(part.amount for part in size.parts if part.type == "circumstance") if on_face else 0
        size.add_any(-moved, "floating", "Moved to the face")
        wanted = 6 + self.difficulty - moved
        self.pool.face = max(3, min(9, wanted))
        excess = wanted - self.pool.face
        further = excess if excess > 0 and view.switch("floating-adds-successes") else 0
        size.add_any(further - excess, "floating", "Floating Difficulty")
        self.eased = self.difficulty - 1 - further

    @property
    def successes(self) -> int:
        return self.pool.successes.value

    @property
    def needed(self) -> int:
        return self.difficulty - self.eased

    @property
    def needless(self) -> bool:
        return self.difficulty < 1 and not (self.counting or self.rival)

    @property
    def margin(self) -> int:
        return self.successes - (self.opposing.successes.value if self.opposing else self.needed)

    @property
    def won(self) -> bool:
        return self.needless or (self.successes > 0 and self.margin >= (0 if self.wins_ties else 1))

    def chance(self, pool: Pool | None = None) -> Fraction:
        """Of winning, with this pool in place of its own."""
        pool = pool or self.pool
        if self.opposing:
            return pool.chance_to_beat(self.opposing, ties=self.wins_ties)
        return Fraction(1) if self.needless else pool.chance_of_at_least(max(1, self.needed))

    def cast(self) -> Sequence[Id]:
        return [self.character, *filter(None, [self.rival])]

    def card(self, view: View) -> Card:
        title = f"{view.figure(self.character).name} rolls {self.traits}"
        title += f" ({self.purpose})" if self.purpose else ""
        if self.rival:
            title += f" against {view.figure(self.rival).name}"
        elif not self.counting:
            title += f" at Difficulty {self.difficulty}".replace("-", "−")
        return Card(title, readable(view, *(pool.size for pool in (self.pool, self.opposing) if pool)))

    def begin(self, draft: Draft) -> Next:
        if self.asked and self.witnesses != GM_ONLY and not self.needless:
            return Ask(self.asked, self.whether_to_spend, self.braced)
        return self._throw(draft)

    def _asked_pool(self) -> Pool:
        return self.opposing if self.opposing and self.asked == self.rival else self.pool

    @step("whether-to-spend")
    def whether_to_spend(self, view: View, character: Id) -> Question:
        sheet, pool = view.need(Sheet, character), self._asked_pool()
        willed = pool.model_copy(deep=True)
        willed.successes.add(1, "will", "Will")
        options = {"roll": Offer("Roll", preview=lambda _: self._prospect(view, pool))}
        weak = any(part.type == "weakness" for part in pool.size.parts)
        if "success" in will_uses(sheet, resisting=True) and not weak and not pool.hopeless:
            options["will"] = Offer("Roll with Will", cost="1 Will", preview=lambda _: self._prospect(view, willed))
        if self.optional:
            options["decline"] = Offer("Stay out of it")
        topic = "" if self.optional else "spending Will to resist"
        return Question(f"{sheet.name} rolls {traits_of(pool)}.", options, {"choice": "roll"}, topic)

    def _prospect(self, view: View, pool: Pool) -> Preview:
        other = self.pool if self.asked == self.rival else self.opposing
        if self.counting or (other and not readable(view, other.size)):
            return Preview(chances={"of at least one success": pool.chance_of_at_least(1)})
        if self.asked == self.rival:
            return Preview(chances={"to resist": 1 - self.pool.chance_to_beat(pool, ties=self.wins_ties)})
        return Preview(chances={"to succeed": self.chance(pool), "of a critical failure": pool.chance_of_critical()})

    @step("braced")
    def braced(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "decline":
            self.declined = True
            self.log(draft, "dark.declined", f"{draft.gm_view.figure(answer.character).name} stays out of it.")
            return DONE
        if answer.choice == "will":
            self._asked_pool().successes.add(1, "will", "Will")
            spend_will(draft, answer.character, "success", self._asked_pool())
        return self._throw(draft)

    def _thrower(self, draft: Draft, pool: Pool) -> Id:
        """A secret roll is thrown for the GM, so that no player is asked for its dice."""
        owner = pool.size.owner or self.character
        return THE_GM if self.witnesses == GM_ONLY and draft.gm_view.figure(owner).seat else owner

    def _throw(self, draft: Draft) -> Next:
        handful = d10s(0, explode=False) if self.needless else self.pool.handful
        return Throw(
            self._thrower(draft, self.pool), handful, "faint hope" if self.pool.faint else self.traits, self.rolled
        )

    @step("rolled")
    def rolled(self, draft: Draft, thrown: Thrown) -> Next:
        if again := sum(map(self.pool.thrown_again, thrown.faces)):
            self.first_throw = thrown
            return Throw(
                self._thrower(draft, self.pool), d10s(again, explode=False), "the Law of Nemesis", self.rerolled
            )
        return self._settle(draft, thrown)

    @step("rerolled")
    def rerolled(self, draft: Draft, thrown: Thrown) -> Next:
        first, fresh = (self.first_throw or thrown).faces, iter(thrown.faces)
        thrown.faces = [next(fresh) if self.pool.thrown_again(face) else face for face in first]
        self.pool.settle(thrown)
        dropped = [Face(die=thrown.die, value=face, mark="dropped") for face in first if self.pool.thrown_again(face)]
        self.pool.successes.dice += dropped
        return self._report(draft)

    def _settle(self, draft: Draft, thrown: Thrown) -> Next:
        self.pool.settle(thrown)
        if self.opposing:
            return Throw(
                self._thrower(draft, self.opposing), self.opposing.handful, traits_of(self.opposing), self.opposed
            )
        return self._report(draft)

    @step("opposed")
    def opposed(self, draft: Draft, thrown: Thrown) -> Next:
        assert self.opposing is not None
        self.opposing.settle(thrown)
        return self._report(draft)

    def _report(self, draft: Draft) -> Next:
        self.log_result(draft)
        if self.retry:
            note_attempt(draft, self.character, self.retry, self.witnesses, won=self.won, critical=self.pool.critical)
        if self.project:
            add_to_project(draft, self, self.project, self.pool)
        return self.conclude(draft)

    def log_result(self, draft: Draft) -> None:
        pool = self.pool
        faint = pool.faint and not self.needless and is_open(draft.gm_view, pool.size.owner)
        hope = "" if not faint else ", beyond hope" if pool.hopeless else ", on faint hope"
        text = f"{self.title(draft.gm_view)}{hope}: {self._result()}."
        rolls = [(each.size, each.successes) for each in (pool, self.opposing) if each and not self.needless]
        rule = "faint-hope" if faint and self.rule == "core-roll" else self.rule
        log_rolls(draft, self.witnesses, "dark.rolled", text, rolls, rule=rule, tone="good" if self.won else "bad")

    def conclude(self, draft: Draft) -> Next:
        """What the result changes, where the rules say."""
        return DONE

    @step("finish")
    def finish(self, draft: Draft, called: Procedure) -> Next:
        return DONE

    def _result(self) -> str:
        """The book's threshold counts the success that met the Difficulty, so it is one more than the margin."""
        if self.needless:
            return "a success, with no need for dice"
        if self.pool.critical:
            return "a critical failure"
        if self.counting:
            return counted(self.successes, "success", "successes")
        if self.won:
            return f"a success, with margin {self.margin} and threshold {self.margin + 1}"
        if self.margin < 0:
            return f"a failure, {counted(-self.margin, 'success', 'successes')} short"
        return "a failure, on a tie" if self.successes else "a failure, with no successes"

    def values(self, view: View) -> Iterator[Value]:
        if self.wait and self.wait.mode != "call":
            yield number("difficulty", "Difficulty", self.difficulty, 1, 20)
            yield from pool_values(view, self, "pool", self.pool)


def odds_of(task: Task) -> Preview:
    """For the form that makes someone roll."""
    chances = {"that they succeed": task.chance(), "of a critical failure": task.pool.chance_of_critical()}
    return Preview([task.pool.size], chances, f"Difficulty {task.difficulty}.")
