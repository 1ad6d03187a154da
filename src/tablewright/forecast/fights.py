"""One fight, played by tactics from where the scene stands to its end, in a rehearsal or at a real table."""

from collections.abc import Hashable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal, Protocol

from tablewright.dice.sources import SeededDice
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import EndConflict, EndTurn, StartConflict
from tablewright.engine.fields import Field, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Values, fill
from tablewright.engine.procedures import PASS, Answer, Asking, Procedure, Prompt, Question, name_of
from tablewright.engine.prompts import waiting
from tablewright.engine.tactics import Orders, Shortcut, Tactics, Whim
from tablewright.engine.turns import Conflict, conflict_in
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.forecast.limits import MOST_STEPS, ROUNDS, RUNS
from tablewright.forecast.rehearsal import Rehearsal
from tablewright.forecast.scenes import SIDES, Scene, gm_view, sides_in, tactics_of

Outcome = Literal["party", "opposition", "both-down", "round-cap"]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides how each numbered run goes."""

    scene: Scene
    orders: tuple[Orders, Orders] = (Orders(), Orders())
    seed: int = 0
    rounds: int = ROUNDS.default


@dataclass(frozen=True, slots=True)
class Fate:
    down: bool
    harmed: bool
    spent: int


@dataclass(frozen=True, slots=True)
class Result:
    """`steps` counts the commands and answers that it took."""

    outcome: Outcome
    rounds: int
    fates: dict[Id, Fate]
    steps: int


class Table(Protocol):
    view: View

    def send(self, command: Command) -> None: ...
    def reply(self, procedure: Procedure, prompt: Prompt, given: Answer) -> None: ...
    def move_on(self) -> None: ...


class Arena:
    """A setup with its scene read, ready for any number of runs. Each run has its own dice, made from its number."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.state = setup.scene.state()
        self.opening = gm_view(self.state)
        self.tactics = tactics_of(self.state.game)
        judge = self.judge = self.tactics(self.opening, self.opening, setup.scene.nature, Orders(), lambda _: 0)
        self.before = {each.id: (judge.harm(each), judge.points(each)) for each in self.opening.all(Character)}
        self.lasting: dict[Hashable, Any] = {}

    @cached_property
    def shortcut(self) -> Shortcut | None:
        return self.judge.shortcut(sides_in(self.opening))

    def dice(self, run: int) -> SeededDice:
        return SeededDice(self.setup.seed * RUNS.most + run)

    def whim(self, run: int) -> Whim:
        """Of a generator's methods, only `random` is promised to stay the same in every version of Python."""
        fraction = Random(f"{self.setup.seed} {run}").random
        return lambda choices: int(fraction() * choices)

    def rehearsal(self, run: int, whim: Whim | None = None) -> tuple[Rehearsal, "Fight"]:
        rehearsal = Rehearsal(self.state, self.dice(run), self.lasting)
        fight = Fight(self, rehearsal, whim or self.whim(run))
        rehearsal.answerer = fight.answer
        return rehearsal, fight

    def run(self, run: int) -> Result:
        rehearsal, fight = self.rehearsal(run)
        with closing(rehearsal):
            return fight.play()


class Fight:
    def __init__(self, arena: Arena, table: Table, whim: Whim) -> None:
        self._arena = arena
        self._table = table
        self._view = table.view
        self._whim = whim
        self._steps = 0
        self.sides: dict[str, Tactics[Any]] = {
            side: arena.tactics(table.view, arena.opening, arena.setup.scene.nature, orders, whim)
            for side, orders in zip(SIDES, arena.setup.orders, strict=True)
        }

    def play(self) -> Result:
        view, setup = self._view, self._arena.setup
        first = acted = conflict.round if (conflict := conflict_in(view)) else 1
        self.settle()
        self._take_up()
        while (conflict := conflict_in(view)) and conflict.round - first < setup.rounds:
            standing = [each for each in view.all(Character) if not each.out]
            if len({each.side for each in standing}) < len(SIDES):
                break
            acted = conflict.round
            self._take_turn(conflict, standing)
        if conflict:
            self._send(EndConflict())
        return self._result(acted - first + 1)

    def _take_up(self) -> None:
        """See that it is somebody's turn. Cutting a scene down may have left a conflict with nobody to act."""
        view, conflict = self._view, conflict_in(self._view)
        if conflict and not conflict.up(view):
            self._table.move_on()
            self.settle()
        if not conflict_in(view) and (able := [each.id for each in view.all(Character) if not each.out]):
            self._send(StartConflict(combatants=self._shuffled(able), nature=self._arena.setup.scene.nature or None))

    def _shuffled(self, ids: list[Id]) -> list[Id]:
        """Some games break ties by the order of the list, which should favour nobody."""
        return [ids.pop(self._whim(len(ids))) for _ in range(len(ids))]

    def _take_turn(self, conflict: Conflict, standing: Sequence[Character]) -> None:
        actor = self._view.need(Character, conflict.up(self._view)[0])
        command = self.sides[actor.side].act(actor, [each for each in standing if each.side != actor.side])
        self._send(command or EndTurn(character=actor.id))

    def _send(self, command: Command) -> None:
        self._count_step()
        self._table.send(command)
        self.settle()

    def settle(self) -> None:
        """Answer every open prompt."""
        while open_now := next(waiting(self._view), None):
            procedure, wait = open_now
            prompt = wait.open[0]
            if prompt.handful:
                given = Answer(prompt.character, "roll", {})
            else:
                given = self.answer(procedure, procedure.named(wait.question), prompt.character)
            self._table.reply(procedure, prompt, given)

    def answer(self, procedure: Procedure, question: Asking, character: Id) -> Answer:
        self._count_step()
        tactics = self.sides[self._view.need(Character, character).side if character else SIDES[1]]
        given = tactics.answer(procedure, name_of(question), character) or _usual(question(self._view, character))
        values = dict(given)
        return Answer(character, values.pop("choice"), values)

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise Refusal("endless", "Something in this scene keeps a fight from ending, so it cannot be forecast.")

    def _result(self, rounds: int) -> Result:
        fates, standing = {}, set()
        for each in self._view.all(Character):
            tactics = self.sides[each.side]
            if not each.out:
                standing.add(each.side)
            if each.id in self._arena.before:
                harm, points = self._arena.before[each.id]
                fates[each.id] = Fate(bool(each.out), tactics.harm(each) > harm, max(0, points - tactics.points(each)))
        outcome: Outcome = "round-cap" if len(standing) > 1 else standing.pop() if standing else "both-down"
        return Result(outcome, rounds, fates, self._steps)


def _usual(question: Question) -> Values:
    """An automatic character's answer. Where it would have asked the GM, a pass, or else the first on offer."""
    legal = [choice for choice, option in question.options.items() if not option.why_not]
    given = question.default or {"choice": PASS if PASS in legal else legal[0]}

    def value_for(blank: Field) -> Any:
        value = given.get(blank.name, blank.default)
        return blank.check((value or blank.example) if isinstance(blank, Text) and blank.required else value)

    filled = fill(question.options[given["choice"]].fields, value_for)
    return {"choice": given["choice"], **{blank.name: value for blank, value in filled}}
