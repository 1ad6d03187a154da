"""Enthrall and Mind's Shadow: forcing a trance, and tampering with memory."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Field, Flag, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.procedures import Call, Next, Procedure, step
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.conflict.attacks import Assault
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.conflict.harm import Harm
from tablewright.games.spirit_of_the_century.conflict.hits import Hit
from tablewright.games.spirit_of_the_century.conflict.maneuvers import Maneuvering
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.people.menace import aim_at_composure
from tablewright.games.spirit_of_the_century.people.routines import (
    FaceToFace,
    Tie,
    among,
    at_leisure,
    not_now,
    picks_of,
    require_seen,
)
from tablewright.games.spirit_of_the_century.people.trances import entrance, trance_of
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll


class Enthralling(Assault):
    """An attack on Composure. One that adds to the target's `consequences`, or takes them out, brings a full trance."""

    kind = "sotc.enthralling"
    effort_label = "Attack"
    consequences: int = 0

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} tries to enthrall {view.figure(self.defender).name}"

    def settle(self, draft: Draft) -> Next:
        text = f"{self.scores(draft.gm_view)}: {f'a hit for {self.margin}' if self.won else 'no hit'}."
        self.log(draft, "sotc.attacked", text, sums=self.sums, rule="mysteries", tone="good" if self.won else "bad")
        if not self.won:
            return self.repelled(draft)
        self.consequences = len(consequences_of(draft.gm_view, self.defender))
        harm = Harm(track="composure", by=self.actor, stress=self.margin)
        return Call(Hit(victim=self.defender, harm=harm, blow=self.attempt), self.landed)

    @step("landed")
    def landed(self, draft: Draft, _: Hit) -> Next:
        view = draft.gm_view
        if view.figure(self.defender).out or len(consequences_of(view, self.defender)) > self.consequences:
            self.log(draft, "sotc.entranced", entrance(draft, self.actor, self.defender, "thrall"), rule="mysteries")
        return self.finish(draft)


class Enthrall(FaceToFace):
    name = "enthrall"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        require_seen(abilities)
        aspect: list[Field] = [
            Text("name", "Aspect", "Heavy Eyelids", "Heavy Eyelids"),
            Flag("sticky", "Sticky: stays after a tag"),
        ]
        return [Choice("aim", "As", [Pick("attack", "an attack on Composure"), Pick("maneuver", "a maneuver", aspect)])]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.attempt.tags += ["attack", "composure-attack"] if roll.given["aim"] == "attack" else ["maneuver"]
        aim_at_composure(abilities, roll)
        if "free-to-leave" in roll.attempt.tags:
            roll.resistances[0].tags.append("no-guard")

    def procedure(self, draft: Draft, roll: TaskRoll) -> Procedure:
        sides = {key: getattr(roll, key) for key in ("attempt", "resistances", "witnesses")}
        if roll.given["aim"] == "attack":
            return Enthralling(**sides)
        return Maneuvering(maneuver="advantage", name=roll.given["name"], sticky=roll.given["sticky"], **sides)


class Shadow(Tie):
    """A memory that its owner has given someone or robbed them of, which nobody else knows."""

    kind = "sotc.shadow"
    memory: str
    depth: int

    def audience(self, view: View) -> Audience:
        return self.owners_alone(view)

    def title(self, view: View) -> str:
        whose = view.figure(self.other).name
        return f"In {whose}'s memory: “{self.memory}”, {rated(view.catalogue, self.depth)} to detect or undo"

    def values(self, view: View) -> Iterator[Value]:
        yield number("depth", "Difficulty", self.depth, -4, 20, secret=True)


class Shadowing(TaskRoll):
    """It cannot fail: a poor roll is only easy to see through."""

    kind = "sotc.shadowing"

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} works on a memory"

    def needs(self, view: View, character: Id) -> int | None:
        return None

    def settle(self, draft: Draft) -> Next:
        if draft.gm_view.see(subject := self.given["target"]):
            shadow = Shadow(owner=self.actor, other=subject, memory=self.given["memory"], depth=self.effort.value)
            text = f"{draft.add(shadow).title(draft.gm_view)}."
            self.log(draft, "sotc.memory-shadowed", text, sums=self.sums, rule="mysteries")
        return self.finish(draft)


class ShadowMemory(FaceToFace):
    name = "shadow-memory"
    shape = Shadowing

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        subjects = [each for each in at_leisure(view) if each.id != abilities.sheet.id]
        if not subjects:
            raise not_now("There is nobody to work on.")
        subjects.sort(key=lambda each: not trance_of(view, each.id))
        memory = Text("memory", "What is planted or taken", "Nobody called last night")
        return [Choice("target", "Subject", picks_of(subjects)), memory]

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        subject = abilities.view.figure(roll.given["target"])
        trance = trance_of(abilities.view, subject.id)
        if not trance or trance.other != roll.actor:
            yield Breach("mysteries", f"{abilities.sheet.name} must first have {subject.name} in a full trance.")

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        roll.witnesses = among(draft.gm_view, roll.actor)
