"""The scene of a forecast: a copy of a campaign's entities, cut down to two sides and made ready to fight."""

import re
from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import dataclass
from typing import Any

from tablewright.dice.sources import GivenDice
from tablewright.engine import runner
from tablewright.engine.characters import Character, Side
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat, Stored
from tablewright.engine.game import Game, load_game
from tablewright.engine.model import Id
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import waiting
from tablewright.engine.state import State
from tablewright.engine.tactics import Tactics
from tablewright.engine.turns import Conflict, conflict_in, leave_conflict, open_round
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.forecast.limits import MOST_FIGHTERS

SIDES: tuple[Side, Side] = ("party", "opposition")


@dataclass(frozen=True, slots=True)
class Scene:
    """Plain data, so that it can be sent to another process. `nature` is the kind of conflict."""

    game: str
    entities: tuple[Stored, ...]
    nature: str = ""

    def state(self) -> State:
        state = State(load_game(self.game), salt="forecast", entities=self.entities)
        state.asks_everything = True
        return state

    def changed(self, rule: Callable[[Draft], None]) -> "Scene":
        """The scene after a rule has run on it. Nothing follows from the rule: no procedure, and no turn."""
        state = self.state()
        draft = Draft(state, gm_view(state).seat, f"scene of {len(self.entities)}", GivenDice([]))
        rule(draft)
        stored = state.stored | {change.id: change.after for change in draft.changes()}
        return Scene(self.game, tuple(filter(None, stored.values())), self.nature)


def gm_view(state: State) -> View:
    return state.view(state.stored["campaign"]["gm"])


def tactics_of(game: Game) -> type[Tactics[Any]]:
    if game.tactics is None:
        raise Refusal("no-tactics", f"{game.name} has no tactics, so its fights cannot be forecast.")
    return game.tactics


def stem(name: str) -> str:
    """A name without the number that tells it from its like."""
    return re.sub(r" \d+$", "", name)


def sides_in(view: View) -> list[list[Character]]:
    return [[each for each in view.all(Character) if each.side == side] for side in SIDES]


def set_scene(game: Game, entities: Iterable[Stored], sides: Sequence[Sequence[Id]], nature: str = "") -> Scene:
    """The first of `sides` is the party. The hidden come into view, and everyone who is on neither side leaves."""
    tactics, natures = tactics_of(game), game.about.natures
    if nature and nature not in natures:
        kinds = f"Choose from {', '.join(natures)}." if natures else "It has only one."
        raise Refusal("illegal-value", f"{game.name} has no such kind of {game.words.conflict}. {kinds}")

    def rule(draft: Draft) -> None:
        _check(draft.gm_view, sides)
        chosen = {id: side for side, ids in zip(SIDES, sides, strict=True) for id in ids}
        drop_exchanges(draft, lambda stack: not stack[0].holds_turn)
        _forget_sealed_answers(draft)
        for id in list(draft.ids(Character)):
            if id in chosen:
                _enlist(draft, draft.get(Character, id), chosen[id])
            else:
                dismiss(draft, id)
        for seat in draft.all(Seat):
            seat.own_dice = False
        tactics.prepare(draft)

    entities = tuple(entities)
    under_way = [each["nature"] for each in entities if each["kind"] == Conflict.kind]
    return Scene(game.id, entities, next(filter(None, [*under_way, nature, *natures]), "")).changed(rule)


def require_two(sides: Sized) -> None:
    if len(sides) != len(SIDES):
        raise Refusal("two-sides", f"A forecast takes exactly two sides, not {len(sides)}.")


def require_room(characters: int) -> None:
    if characters > MOST_FIGHTERS:
        raise Refusal("too-many", f"A forecast takes at most {MOST_FIGHTERS} characters, not {characters}.")


def _check(view: View, sides: Sequence[Sequence[Id]]) -> None:
    require_two(sides)
    everyone = [view.need(Character, id).id for ids in sides for id in ids]
    require_room(len(everyone))
    if twice := next((id for id in everyone if everyone.count(id) > 1), None):
        raise Refusal("illegal-value", f"{view.figure(twice).name} is in the fight twice.")
    for side, ids in zip(SIDES, sides, strict=True):
        if all(view.need(Character, id).out for id in ids):
            raise Refusal("empty-side", f"The {side} has nobody {'who is able to fight' if ids else 'in it'}.")


def drop_exchanges(draft: Draft, unwanted: Callable[[list[Procedure]], bool]) -> None:
    """Call off each open exchange that is `unwanted`, which is given its procedures from the outermost in."""
    for procedure, _ in list(waiting(draft.gm_view)):
        stack = [procedure]
        while caller := stack[0].caller:
            stack.insert(0, draft.gm_view.need(Procedure, caller))
        if unwanted(stack):
            runner.cancel(draft, procedure)


def _forget_sealed_answers(draft: Draft) -> None:
    """They are secret even from the GM, who could otherwise read them in a sample fight. Tactics answer afresh."""
    for procedure in draft.all(Procedure):
        if procedure.wait and procedure.wait.mode == "sealed":
            for prompt in procedure.wait.prompts:
                prompt.answer = None


def resume_conflict(draft: Draft) -> None:
    """Open the round again, if the exchange that was to set its order has been called off."""
    conflict = draft.get(Conflict, "conflict")
    if not conflict.ordered:
        open_round(draft, conflict)


def dismiss(draft: Draft, character: Id) -> None:
    if draft.peek(character):
        drop_exchanges(draft, lambda stack: any(character in each.cast() for each in stack))
        leave_conflict(draft, character)
        draft.game.remove_character(draft, character)


def join_in(draft: Draft, character: Id) -> None:
    """As at the table, a latecomer to a fight has a place from the next round on."""
    if (conflict := conflict_in(draft.gm_view)) and character not in conflict.combatants:
        draft.get(Conflict, conflict.id).combatants.append(character)


def _enlist(draft: Draft, character: Character, side: Side) -> None:
    character.side = side
    if character.hidden:
        character.shown = "sheet"
    join_in(draft, character.id)
