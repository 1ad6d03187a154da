"""Blinds, and dealings with animals."""

from collections.abc import Iterable, Iterator, Sequence

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Call, Card, Next, Procedure, step
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Belonging,
    FarReaching,
    Influence,
    impose,
    influences_from,
)
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.effects import Bonus, Clock, Lasting, Second
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.keeping import Kept
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll


class Blind(Kept, FarReaching):
    """It serves the builder's whole side."""

    kind = "sotc.blind"
    name: str = "A blind"
    until: Clock | None = "adventure"
    days: int

    def audience(self, view: View) -> Audience:
        return Belonging.audience(self, view)

    def note(self, view: View) -> str:
        return f"Good for {counted(self.days, 'day')}"

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if view.figure(self.owner or "").side != sheet.side:
            return ()
        if sheet.seat and self.audience(view) is not EVERYONE and sheet.id != self.owner:
            return ()
        effect = Second(second="survival", mode="modify", skills=["stealth"], when="Hiding in it")
        return influences_from(self.id, self.name, [effect])

    def values(self, view: View) -> Iterator[Value]:
        yield number("days", "Days", self.days, 1)


class Camouflage(Routine):
    name = "camouflage"

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.won:
            blind = draft.add(Blind(owner=roll.actor, days=1 + roll.margin))
            roll.tell(draft, f"After a few hours there is a blind that will last {counted(blind.days, 'day')}.")
        return roll.finish(draft)


class Calling(Routine):
    name = "calling"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        sizes = [Pick(1, "large animals"), Pick(10, "small animals"), Pick(100, "vermin")]
        return [Choice("size", "Calling", sizes)]

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.margin > 0:
            roll.tell(draft, f"The call brings up to {counted(roll.margin * roll.given['size'], 'creature')}.")
        return roll.finish(draft)


class BreakingIn(Routine):
    """One blow between a rider and an unbroken mount. The mount's has the tag "bucking"."""

    name = "breaking-in"

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if not roll.won:
            return roll.finish(draft)
        bucking = "bucking" in roll.attempt.tags
        return Call(
            Tussle(by=roll.actor, victim=roll.given["target"], stress=roll.margin, bucking=bucking), roll.finish
        )


class Tussle(Procedure):
    """The first to take a consequence or go out has lost."""

    kind = "sotc.tussle"
    holds_turn = True
    by: Id
    victim: Id
    stress: int
    bucking: bool
    held: int = 0

    def cast(self) -> Sequence[Id]:
        return [self.by, self.victim]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.by).name} struggles with {view.figure(self.victim).name}")

    def begin(self, draft: Draft) -> Next:
        self.held = len(consequences_of(draft.gm_view, self.victim))
        harm = Harm(track="health" if self.bucking else "composure", by=self.by, stress=self.stress)
        return Call(Hit(victim=self.victim, harm=harm), self.landed)

    @step("landed")
    def landed(self, draft: Draft, _: Hit) -> Next:
        view = draft.gm_view
        if not view.need(Sheet, self.victim).taken_out and len(consequences_of(view, self.victim)) <= self.held:
            return DONE
        winner, loser = draft.get(Sheet, self.by), draft.get(Sheet, self.victim)
        rider, mount = (loser, winner) if self.bucking else (winner, loser)
        mount.composure = []
        text = f"{rider.name} is thrown." if self.bucking else f"{mount.name} is broken in."
        self.log(draft, "sotc.task-done", text, rule="survival")
        if not self.bucking and Abilities(view, rider.id).has("breaks-mounts"):
            bond = Bonus(bonus=1, skills=["survival"], when=f"Handling {mount.name}")
            impose(draft, rider.id, Lasting(name=f"Broke in {mount.name}", until="session", effects=[bond]))
        return DONE
