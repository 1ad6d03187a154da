"""First impressions: how someone takes to a stranger, and what charm can do about it."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import EVERYONE, Audience
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value
from tablewright.engine.fields import Choice, Field, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Values
from tablewright.engine.procedures import DONE, THE_GM, Answer, Ask, Call, Card, Next, Procedure, Question, Throw, step
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence, InPlainSight
from tablewright.games.spirit_of_the_century.deeds import Deed
from tablewright.games.spirit_of_the_century.ladder import SPIN, mark
from tablewright.games.spirit_of_the_century.people.routines import (
    Encounter,
    FaceToFace,
    Tie,
    at_leisure,
    picks_of,
    require_seen,
)
from tablewright.games.spirit_of_the_century.rolls.simple import report
from tablewright.games.spirit_of_the_century.tasks.rolling import TaskRoll

LEVELS = {-1: "negative", 0: "neutral", 1: "positive"}
BY_THE_DIE = "die"


class Attitude(Tie, InPlainSight):
    """How its owner feels toward someone, who has `tried` their charm or has yet to."""

    kind = "sotc.attitude"
    level: int = 0
    tried: bool = False

    @property
    def feeling(self) -> str:
        return LEVELS[self.level]

    def title(self, view: View) -> str:
        return f"{view.figure(self.owner or '').name}'s attitude to {view.figure(self.other).name}"

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Choice("level", "Attitude", [Pick(level, name) for level, name in LEVELS.items()], self.level))


def attitudes_about(view: View, character: Id) -> list[Attitude]:
    """Those that a character holds, and those held toward them."""
    return [each for each in view.all(Attitude) if character in (each.owner, each.other)]


def _attitude(view: View, owner: Id, toward: Id) -> Attitude | None:
    return next((each for each in view.all(Attitude) if (each.owner, each.other) == (owner, toward)), None)


def _set_attitude(
    draft: Draft, owner: Id, toward: Id, level: int, sums: Sequence[Total] = (), told: Audience = EVERYONE
) -> Attitude:
    view = draft.gm_view
    known = _attitude(view, owner, toward)
    attitude = draft.get(Attitude, known.id) if known else draft.add(Attitude(owner=owner, other=toward))
    attitude.level = max(-1, min(1, level))
    text = f"{attitude.title(view)} is {attitude.feeling}."
    draft.log("sotc.attitude-set", text, audience=told, sums=sums, rule="first-impressions")
    return attitude


class Reaction(Procedure):
    """One die says how someone takes to a stranger."""

    kind = "sotc.reaction"
    character: Id
    toward: Id

    def cast(self) -> Sequence[Id]:
        return [self.character, self.toward]

    def card(self, view: View) -> Card:
        return Card(f"{view.figure(self.character).name} sizes up {view.figure(self.toward).name}")

    def begin(self, draft: Draft) -> Next:
        return Throw(self.character, Handful(count=1, sides="F"), "a first reaction", self.react)

    @step("react")
    def react(self, draft: Draft, thrown: Thrown) -> Next:
        die = Total(label="Reaction").set_dice(thrown, mark=mark)
        _set_attitude(draft, self.character, self.toward, die.value, [die], self.witnesses)
        return DONE


class SetAttitude(Command):
    """Say how one character takes to another, or leave it to a die."""

    kind = "sotc.attitude"
    verb = "First reaction"
    on_desk = True
    character: Id
    toward: Id
    attitude: int | str = BY_THE_DIE

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        figures = sorted(at_leisure(view), key=lambda figure: figure.seat is not None)
        if not figures[1:]:
            return None

        def strangers(character: Id) -> Choice:
            return Choice("toward", "Toward", picks_of([each for each in reversed(figures) if each.id != character]))

        levels = [Pick(BY_THE_DIE, "whatever a die says"), *(Pick(level, name) for level, name in LEVELS.items())]
        who = Choice("character", "Who", [Pick(each.id, each.name, [strangers(each.id)]) for each in figures])
        return Offer(
            "Settle it",
            "The attitude of {character} to {toward} is {attitude}",
            [who, Choice("attitude", "Attitude", levels)],
        )

    def apply(self, draft: Draft) -> None:
        if isinstance(self.attitude, int):
            _set_attitude(draft, self.character, self.toward, self.attitude)
        else:
            draft.start(Reaction(character=self.character, toward=self.toward))


class Charming(Encounter):
    kind = "sotc.charming"
    level: int = 0

    def begin(self, draft: Draft) -> Next:
        if _attitude(draft.gm_view, self.other, self.actor):
            return self.met(draft)
        return Call(Reaction(character=self.other, toward=self.actor), self.met)

    @step("met")
    def met(self, draft: Draft, _: Reaction | None = None) -> Next:
        attitude = _attitude(draft.gm_view, self.other, self.actor)
        self.level = attitude.level if attitude else 0
        return super().begin(draft)

    def settle(self, draft: Draft) -> Next:
        report(draft, self, "sotc.task-rolled", "first-impressions")
        if self.margin >= SPIN and self.level < 0:
            return Ask(THE_GM, self.how_far, self.win_over)
        offends = -self.margin >= SPIN and not self.reckoning(draft.gm_view).has("never-offends")
        return self._leave_at(draft, self.level + self.won - offends)

    @step("how-far")
    def how_far(self, view: View, _: Id) -> Question:
        options = {"neutral": Offer("One step, to neutral"), "positive": Offer("Right round, to positive")}
        return Question(f"That has spin. How far does {view.figure(self.other).name} come round?", options)

    @step("win-over")
    def win_over(self, draft: Draft, answer: Answer) -> Next:
        return self._leave_at(draft, 1 if answer.choice == "positive" else 0)

    def _leave_at(self, draft: Draft, level: int) -> Next:
        _set_attitude(draft, self.other, self.actor, level, told=self.witnesses).tried = True
        return self.finish(draft)


class Impress(FaceToFace):
    name = "impress"
    shape = Charming

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterator[Breach]:
        attitude = _attitude(abilities.view, roll.given["target"], roll.actor)
        if attitude and attitude.tried:
            text = f"The first impression has been made: {attitude.title(abilities.view)} is {attitude.feeling}."
            yield Breach("first-impressions", text)


class MakeFriend(Deed):
    name = "make-friend"

    def fields(self, abilities: Abilities) -> Sequence[Field]:
        require_seen(abilities)
        locals_ = [each for each in at_leisure(abilities.view) if not each.seat and each.id != abilities.sheet.id]
        stranger = Pick("new", "someone new", [Text("name", "Who they are", "The harbour master's clerk")])
        return [Choice("friend", "Friend", [stranger, *picks_of(locals_)])]

    def do(self, draft: Draft, character: Id, influence: Influence, values: Values) -> None:
        if values["friend"] != "new":
            _set_attitude(draft, values["friend"], character, 1).tried = True
            return
        text = f"{draft.gm_view.figure(character).name} has a firm friend: {values['name']}."
        draft.log("sotc.friend-made", text, rule="stunt-effects")
