"""A task under way: its roll or contest, and then its result."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, step
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.action_system.rolls.contests import Contest
from tablewright.games.action_system.rolls.throwing import Check
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.tasks.catalogue import Task
from tablewright.games.action_system.tasks.results import RESULTS, Outcome

EVERY_OTHER_POINT = list(range(2, 40, 2))


class Attempt(Procedure):
    """`against` is a target number, or the roll of the `other` character where the task is opposed."""

    kind = "action.attempt"
    holds_turn = True
    task: str
    character: Id
    other: Id = ""
    roll: Total
    against: Total
    level: int
    blind: bool = False
    price: int = 0
    selling: bool = False

    def cast(self) -> Sequence[Id]:
        return [self.character, *filter(None, [self.other])]

    def card(self, view: View) -> Card:
        other = f" ({view.figure(self.other).name})" if self.other not in ("", self.character) else ""
        return Card(f"{view.figure(self.character).name}: {view.catalogue[Task][self.task].name}{other}")

    def begin(self, draft: Draft) -> Next:
        task, heading = draft.catalogue[Task][self.task], self.title(draft.gm_view)
        if task.opposes:
            rolls = {self.character: self.roll, self.other: self.against}
            return Call(
                Contest(heading=heading, rolls=rolls, ties_to=self.character * (task.ties == "roller")), self.contested
            )
        bands = EVERY_OTHER_POINT if task.then in ("recover", "lead", "ignore-pain", "ignore-fatigue") else []
        check = Check(character=self.character, heading=heading, roll=self.roll, against=self.against, blind=self.blind)
        check.bands = bands or [band.least for band in task.bands]
        return Call(check, self.checked)

    @step("checked")
    def checked(self, draft: Draft, check: Check) -> Next:
        """An effect number would give away a target number that comes from a closed sheet."""
        verdict = ("a success" if check.succeeds() else "a failure") if check.against.owner else check.verdict()
        sums = [check.roll] if check.against.owner else [check.roll, check.against]
        return self._tell(draft, verdict, sums, check.effect_number(), won=check.succeeds())

    @step("contested")
    def contested(self, draft: Draft, contest: Contest) -> Next:
        won = contest.winner == self.character
        margin = contest.margin if won else -contest.margin
        return self._tell(draft, contest.verdict(draft.gm_view), list(contest.rolls.values()), margin, won=won)

    def _tell(self, draft: Draft, verdict: str, sums: list[Total], effect: int, *, won: bool) -> Next:
        task, sheet = draft.catalogue[Task][self.task], draft.get(Sheet, self.character)
        sentences = [f"{self.title(draft.gm_view)}: {verdict}."]
        if band := task.band(effect if won else min(-1, effect)):
            sentences.append(band.text)
            if band.effect:
                sheet.add_effect(band.effect.model_copy())
        if task.then:
            other = draft.get(Sheet, self.other or self.character)
            sentences.append(
                RESULTS[task.then](
                    Outcome(draft, task, sheet, other, won, effect, self.level, self.price, self.selling)
                )
            )
        text = " ".join(filter(None, sentences))
        self.log(draft, "action.attempted", text, sums=sums, rule=task.rule, tone="good" if won else "bad")
        return DONE
