"""Mesmerism: trances for those who are willing, and the stunts that go further."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import Answer, Ask, Call, Next, Procedure, Question, step
from tablewright.engine.turns import targets
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import (
    Belonging,
    Influence,
    Influential,
    InPlainSight,
    influences_from,
)
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.conflict.maneuvers import Maneuvering
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.effects import Action, AnyEffect, Clock, Rating, Second
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.people.menace import aim_at_composure
from tablewright.games.spirit_of_the_century.people.routines import Encounter, FaceToFace, picks_of, require_seen
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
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


class Trance(Influential, InPlainSight):
    """Its owner is under a `mesmerist` whose Mysteries is `rating`, and who may be an `adept`."""

    kind = "sotc.trance"
    until: Clock | None = "scene"
    mesmerist: Id
    aim: Aim
    rating: int
    adept: bool = False

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        if sheet.id not in (self.owner, self.mesmerist):
            return ()
        effects = self._on_subject(view) if sheet.id == self.owner else self._for_mesmerist(view)
        return influences_from(self.id, NAMES[self.aim], effects)

    def _on_subject(self, view: View) -> list[AnyEffect]:
        wake = Action(action="Snap out of it", deed="let-go")
        if self.aim == "recall":
            second = Second(second="mysteries", rated=self.rating, skills=["investigation"])
            second.mode = "complement" if self.adept else "restrict"
            return [wake, second]
        if self.aim == "calm":
            senses = [skill.id for skill in view.catalogue[Skill].values() if "perception" in skill.category]
            return [wake, Rating(rating=POOR, skills=senses), Rating(rating=self.rating, skills=["resolve"])]
        return []

    def _for_mesmerist(self, view: View) -> list[AnyEffect]:
        name = view.figure(self.owner or "").name
        lend = Action(action=f"Give {name} a fate point to refuse a compel", deed="lend-a-point", cost=1)
        return [Action(action=f"Wake {name}", deed="let-go"), *([lend] if self.aim == "calm" else [])]

    def title(self, view: View) -> str:
        return f"{NAMES[self.aim]}, under {view.figure(self.mesmerist).name if view.see(self.mesmerist) else 'someone'}"

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character == self.mesmerist:
            self.discard(draft)


def _trance_of(view: View, subject: Id) -> Trance | None:
    return next((each for each in view.all(Trance) if each.owner == subject), None)


def _entrance(draft: Draft, mesmerist: Id, subject: Id, aim: Aim) -> str:
    """Put someone under, in place of any earlier trance, and say what that means."""
    abilities = Abilities(draft.gm_view, mesmerist)
    if old := _trance_of(draft.gm_view, subject):
        old.discard(draft)
    rating, adept = abilities.rating("mysteries"), abilities.has("adept-mesmerist")
    draft.add(Trance(owner=subject, mesmerist=mesmerist, aim=aim, rating=rating, adept=adept))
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
            sequel = f"After {time}, {_entrance(draft, self.actor, self.other, aim)}"
        report(draft, self, "sotc.task-rolled", "mysteries", sequel)
        return self.finish(draft)


class Mesmerise(FaceToFace):
    name = "mesmerise"
    shape = Mesmerising


class Enthralling(Maneuvering):
    """A maneuver if it has an aspect's `name`, and otherwise an attack on Composure."""

    kind = "sotc.enthralling"

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} tries to enthrall {view.figure(self.defender).name}"

    def settle(self, draft: Draft) -> Next:
        if self.name or not self.won:
            return super().settle(draft)
        trance = _entrance(draft, self.actor, self.defender, "thrall")
        text = f"{self.scores(draft.gm_view)}: a hit for {self.margin}. {trance}"
        self.log(draft, "sotc.attacked", text, sums=self.sums, rule="mysteries", tone="good")
        harm = Harm(track="composure", by=self.actor, stress=self.margin)
        return Call(Hit(victim=self.defender, harm=harm, blow=self.attempt), self.finish)

    @step("bear")
    def bear(self, draft: Draft, answer: Answer) -> Next:
        if answer.choice == "accept":
            self.log(draft, "sotc.entranced", _entrance(draft, self.actor, self.defender, "thrall"), rule="mysteries")
        return super().bear(draft, answer)


class Enthrall(FaceToFace):
    name = "enthrall"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        aspect = [Text("name", "Aspect", "Heavy Eyelids", "Heavy Eyelids"), Flag("sticky", "Sticky: stays after a tag")]
        return [Choice("aim", "As", [Pick("attack", "an attack on Composure"), Pick("maneuver", "a maneuver", aspect)])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.attempt.tags += ["attack", "composure-attack"] if roll.given["aim"] == "attack" else ["maneuver"]
        aim_at_composure(abilities, roll)
        if "free-to-leave" in roll.attempt.tags:
            roll.resistances[0].tags.append("no-guard")

    def procedure(self, draft: Draft, roll: TaskRoll) -> Procedure:
        aspect = {key: roll.given[key] for key in ("name", "sticky") if roll.given["aim"] == "maneuver"}
        sides = {"attempt": roll.attempt, "resistances": roll.resistances, "witnesses": roll.witnesses}
        return Enthralling(maneuver="advantage", **sides, **aspect)


class Shadow(Belonging):
    """A memory that its owner has been given or robbed of, known only to the one who did it."""

    kind = "sotc.shadow"
    mesmerist: Id
    memory: str
    depth: int

    def audience(self, view: View) -> Audience:
        mesmerist = view.find(Sheet, self.mesmerist)
        return mesmerist.confidants if mesmerist and not view.hidden(self.owner or "") else GM_ONLY

    def title(self, view: View) -> str:
        whose = view.figure(self.owner or "").name
        return f"In {whose}'s memory: “{self.memory}”, {rated(view.catalogue, self.depth)} to detect or undo"

    def values(self, view: View) -> Iterator[Value]:
        yield number("depth", "Difficulty", self.depth, -4, 20, secret=True)


class ShadowMemory(Routine):
    name = "shadow-memory"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        view = abilities.view
        subjects = sorted(targets(view, abilities.sheet.id), key=lambda each: not _trance_of(view, each.id))
        memory = Text("memory", "What is planted or taken", "Nobody called last night")
        return [Choice("target", "Subject", picks_of(subjects)), memory]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.others = [roll.given["target"]]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        trance = _trance_of(abilities.view, roll.others[0])
        if not trance or trance.mesmerist != roll.actor:
            name = abilities.view.figure(roll.others[0]).name
            yield Breach("mysteries", f"{abilities.sheet.name} must first have {name} in a full trance.")

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        shadow = Shadow(owner=roll.others[0], mesmerist=roll.actor, memory=roll.given["memory"], depth=roll.effort.value)
        text = f"{draft.add(shadow).title(draft.gm_view)}."
        draft.log("sotc.memory-shadowed", text, audience=shadow.audience(draft.gm_view), rule="mysteries")
        return roll.finish(draft)
