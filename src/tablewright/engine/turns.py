"""Turn order in a conflict. A game says how each round is ordered; the engine walks through it.

Hidden characters take no part until they are revealed, so the order holds no gap that could give one away.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from pydantic import Field

from tablewright.engine.characters import Character, Figure
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Public, Value, number
from tablewright.engine.fields import Choice, Flag, Pick
from tablewright.engine.model import Id, Model
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import occupied, require_free
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal

_RANK = attrgetter("rank")


class Place(Model):
    """A character's turn. Lower ranks go first, and equal ranks act together. `label` is what earned the place."""

    character: Id
    rank: int
    label: str
    done: bool = False

    def is_open(self, view: View) -> bool:
        return not self.done and not view.figure(self.character).out


class Conflict(Public):
    """`rank` is the one now acting. `ordered` is false from the start of a round until its order is set.

    `handed_over` is the round in which the table is to take the opposition's turns.
    """

    kind = "conflict"
    id: Id = "conflict"
    nature: str = ""
    combatants: list[Id]
    round: int = 1
    ordered: bool = False
    places: list[Place] = Field(default_factory=list)
    rank: int | None = None
    handed_over: int | None = None

    def still_to_act(self, view: View) -> list[Place]:
        return [place for place in self.places if place.is_open(view)]

    def up(self, view: View) -> list[Id]:
        """Whose turn it is."""
        rank = self.rank
        return [place.character for place in self.places if place.rank == rank and place.is_open(view)]

    def next_place(self, character: Id) -> Place | None:
        return next((place for place in self.places if place.character == character and not place.done), None)

    def able(self, view: View) -> list[Id]:
        """The combatants who can take a turn."""
        return [character for character in self.combatants if not view.figure(character).out]

    def title(self, view: View) -> str:
        return "The turn order"

    def values(self, view: View) -> Iterator[Value]:
        yield number("round", view.game.words.round.capitalize(), self.round, 1, 999)
        for index, place in enumerate(self.places):
            name = view.figure(place.character).name
            yield number(f"places.{index}.rank", f"Place of {name}", place.rank, 1)
            yield Value(Flag(f"places.{index}.done", f"{name} has acted", place.done))


def conflict_in(view: View) -> Conflict | None:
    return view.find(Conflict, "conflict")


def set_order(draft: Draft, scores: Sequence[tuple[Id, tuple[int, ...], str]]) -> None:
    """Order this round from (character, score, label): higher scores first, and equal ones together."""
    conflict = draft.get(Conflict, "conflict")
    conflict.places = []
    highest_first = sorted(scores, key=lambda entry: entry[1], reverse=True)
    for rank, (_, equals) in enumerate(groupby(highest_first, key=lambda entry: entry[1]), 1):
        for character, _, label in equals:
            readable = draft.gm_view.need(Character, character).shown == "sheet"
            conflict.places.append(Place(character=character, rank=rank, label=label if readable else ""))
    conflict.ordered = any(place.is_open(draft.gm_view) for place in conflict.places)


def require_able(view: View, character: Id) -> None:
    """Refuse a character who is out of action or in another exchange."""
    figure = view.figure(character)
    if figure.out:
        raise Refusal("out-of-action", f"{figure.name} is {figure.out} and cannot act.")
    require_free(view, character)


def require_turn(view: View, character: Id) -> None:
    """Refuse an action that takes a turn, unless there is no conflict, the turn has come, or the GM says so."""
    require_able(view, character)
    name = view.figure(character).name
    if view.hidden(character):
        raise Refusal("hidden", f"{name} is hidden from the players. Reveal them first.")
    conflict = conflict_in(view)
    if conflict and not view.is_gm and character not in (up := conflict.up(view)):
        turn = f"{listed(view.figure(other).name for other in up)} to act" if up else "the table to catch up"
        raise Refusal("not-your-turn", f"It is not {name}'s turn. Waiting for {turn}.")


def spend_turn(draft: Draft, character: Id) -> None:
    """Use up a character's next turn in this round, if there is one."""
    if conflict_in(draft.gm_view) and (place := draft.get(Conflict, "conflict").next_place(character)):
        place.done = True


def has_turn_left(view: View, character: Id) -> bool:
    conflict = conflict_in(view)
    return conflict is not None and any(
        place.character == character and place.is_open(view) for place in conflict.places
    )


def act_next(draft: Draft, character: Id, label: str) -> None:
    """Give a character a further turn at once. Whoever was up goes after it."""
    conflict = draft.get(Conflict, "conflict")
    now = conflict.rank or min((place.rank for place in conflict.still_to_act(draft.gm_view)), default=1)
    for place in conflict.places:
        place.rank += place.rank > now or (place.rank == now and not place.done)
    conflict.places.insert(0, Place(character=character, rank=now, label=label))
    conflict.rank = None


def targets(view: View, attacker: Id) -> list[Figure]:
    """Whom a character could attack: the other side first, and those in the conflict before bystanders."""
    side = view.figure(attacker).side
    conflict = conflict_in(view)
    busy = occupied(view)
    found = [figure for figure in view.in_sight() if figure.id != attacker and not figure.out and figure.id not in busy]
    if not found:
        raise Refusal("no-target", "There is nobody to attack just now.")
    fighting = conflict.combatants if conflict else []
    return sorted(found, key=lambda figure: (figure.side == side, figure.id not in fighting, figure.seat is None))


def targets_and_fallen(view: View, attacker: Id, *beyond_harm: str) -> list[Figure]:
    """After the `targets`, those who are out in any way but these."""
    side, passed_over = view.figure(attacker).side, occupied(view) | {attacker}
    fallen = [
        figure for figure in view.in_sight() if figure.out not in (None, *beyond_harm) and figure.id not in passed_over
    ]
    fallen.sort(key=lambda figure: figure.side == side)
    try:
        return [*targets(view, attacker), *fallen]
    except Refusal:
        if not fallen:
            raise
        return fallen


def target_choice(view: View, attacker: Id) -> Choice:
    return Choice("target", "Target", [Pick(figure.id, figure.name) for figure in targets(view, attacker)])


def leave_conflict(draft: Draft, character: Id) -> None:
    if conflict_in(draft.gm_view):
        conflict = draft.get(Conflict, "conflict")
        conflict.combatants = [other for other in conflict.combatants if other != character]
        conflict.places = [place for place in conflict.places if place.character != character]


def open_round(draft: Draft, conflict: Conflict) -> None:
    conflict.ordered = False
    draft.log("round-began", f"{draft.game.words.round.capitalize()} {conflict.round}", tone="heading")
    draft.game.open_round(draft, conflict)


def end_conflict(draft: Draft) -> None:
    draft.game.close_conflict(draft)
    draft.remove("conflict")
    draft.log("conflict-ended", f"The {draft.game.words.conflict} is over", tone="heading")


def turn_is_held(view: View) -> bool:
    """Whether an exchange has to end first. A turn that waited for a hidden character would show that there is one."""
    return any(each.holds_turn and not any(map(view.hidden, each.cast())) for each in view.all(Procedure))


def advance(draft: Draft) -> bool:
    """Move the conflict on by one stage, if nobody is being waited for. Says whether it moved."""
    view = draft.gm_view
    seen = conflict_in(view)
    if seen is None or seen.up(view) or turn_is_held(view):
        return False
    conflict = draft.get(Conflict, "conflict")
    if not conflict.ordered:
        end_conflict(draft)
    elif conflict.rank is not None:
        conflict.rank = None
        draft.game.close_turn(draft)
    elif first := next((place for place in sorted(conflict.places, key=_RANK) if place.is_open(view)), None):
        conflict.rank = first.rank
        for character in conflict.up(view):
            draft.game.open_turn(draft, character)
    else:
        draft.game.close_round(draft)
        conflict.round += 1
        open_round(draft, conflict)
    return True
