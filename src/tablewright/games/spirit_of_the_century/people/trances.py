"""Mesmerism: trances for those who are willing."""

from collections.abc import Iterable
from typing import Literal

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import Answer, Ask, Next, Question, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    FarReaching,
    Influence,
    InPlainSight,
    influences_from,
)
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Clock, Rating, Second, Unlock
from tablewright.games.spirit_of_the_century.people.routines import Encounter, FaceToFace, Tie
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.times import later

Aim = Literal["recall", "calm", "thrall"]
NAMES: dict[Aim, str] = {"recall": "Trance of recall", "calm": "Calming trance", "thrall": "Enthralled"}
MEANS: dict[Aim, str] = {
    "recall": "can go over a remembered scene with Investigation",
    "calm": "does only as directed, and leaves compels to the mesmerist, until a shock ends it",
    "thrall": "is in a full trance",
}
HELPING = 2
POOR = -1


class Trance(Tie, FarReaching, InPlainSight):
    """Its owner is under a mesmerist who lends them a Mysteries of `rating`, and who may be an `adept`."""

    kind = "sotc.trance"
    until: Clock | None = "scene"
    aim: Aim
    rating: int = 0
    adept: bool = False

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id not in (self.owner, self.other):
            return ()
        effects = self._on_subject(view, sheet) if sheet.id == self.owner else self._for_mesmerist(view)
        return influences_from(self.id, NAMES[self.aim], effects)

    def _on_subject(self, view: View, sheet: Sheet) -> list[AnyEffect]:
        wake = Action(action="Snap out of it", deed="let-go")
        if self.aim == "recall":
            second = Second(second="mysteries", rated=self.rating, skills=["investigation"])
            second.mode = "complement" if self.adept else "restrict"
            return [wake, second, Unlock(task="spot-changes")]
        if self.aim == "calm":
            senses = [skill.id for skill in view.catalogue[Skill].values() if "perception" in skill.category]
            nerve = max(self.rating, sheet.skills.get("resolve", sheet.untrained))
            return [wake, Rating(rating=POOR, skills=senses), Rating(rating=nerve, skills=["resolve"])]
        return []

    def _for_mesmerist(self, view: View) -> list[AnyEffect]:
        name = view.figure(self.owner or "").name
        lend = Action(action=f"Give {name} a fate point to refuse a compel", deed="lend-a-point", cost=1)
        return [Action(action=f"Wake {name}", deed="let-go"), *([lend] if self.aim == "calm" else [])]

    def title(self, view: View) -> str:
        return f"{NAMES[self.aim]}, under {view.figure(self.other).name}"


def trance_of(view: View, subject: Id) -> Trance | None:
    return next(iter(view.where(Trance, "owner", subject)), None)


def entrance(draft: Draft, mesmerist: Id, subject: Id, aim: Aim) -> str:
    """Put someone under, in place of any earlier trance, and say what that means."""
    if old := trance_of(draft.gm_view, subject):
        old.discard(draft)
    trance, abilities = draft.add(Trance(owner=subject, other=mesmerist, aim=aim)), Abilities(draft.gm_view, mesmerist)
    if aim != "thrall":
        trance.rating, trance.adept = abilities.rating("mysteries"), abilities.has("adept-mesmerist")
    return f"{draft.gm_view.figure(subject).name} {MEANS[aim]}."


class LendAPoint(Deed):
    name = "lend-a-point"

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        draft.get(Sheet, draft.gm_view.need(Trance, influence.source).owner or "").fate_points += 1


class Mesmerising(Encounter):
    kind = "sotc.mesmerising"

    def begin(self, draft: Draft) -> Next:
        return Ask(self.other, self.whether_willing, self.consent)

    def describe(self, view: View) -> str:
        mesmerist, subject = self.names(view)
        return f"{mesmerist} mesmerises {subject}"

    @step("whether-willing")
    def whether_willing(self, view: View, character: Id) -> Question:
        options = {"help": Offer("Yes, and helping"), "allow": Offer("Yes, but no more"), "refuse": Offer("No")}
        aim = view.catalogue[Task][self.task].summary
        return Question(f"{aim} Is {view.figure(character).name} willing?", options)

    @step("consent")
    def consent(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "refuse":
            text = f"{draft.gm_view.figure(self.other).name} is unwilling, so there is no trance."
            self.log(draft, "sotc.trance-refused", text, rule="mysteries")
            return self.finish(draft)
        if answer.choice == "help" or self.reckoning(draft.gm_view).has("adept-mesmerist"):
            self.attempt.modify(HELPING, "circumstance", "Willing subject")
        return super().begin(draft)

    def settle(self, draft: Draft) -> Next:
        sequel = ""
        if self.won:
            time = later(draft.catalogue, self.time, -self.reckoning(draft.gm_view).quicker).name
            aim: Aim = "recall" if self.task == "recall" else "calm"
            sequel = f"After {time}, {entrance(draft, self.actor, self.other, aim)}"
        report(draft, self, "sotc.task-rolled", "mysteries", sequel)
        return self.finish(draft)


class Mesmerise(FaceToFace):
    name = "mesmerise"
    shape = Mesmerising
