"""The actions open to a character in a turn, and the table of combat modifiers."""

from collections.abc import Sequence
from typing import Literal

from tablewright.engine.catalogue import Catalogue, Entry, per_catalogue
from tablewright.games.action_system.attributes import half_up

TURN = 3
"""Seconds."""


class Action(Entry):
    """`modifier` goes on the action's own roll, and `hinders` any other made in the same turn.

    Until the next action, its `stance` adds to DEF, and may bar REF from it. A movement covers up to `half_moves`
    halves of MOV. One that is `free` leaves the turn's action in hand.
    """

    kind = "actions"
    group: Literal["defensive", "movement", "offensive", "special"]
    rule: str
    stance: str = ""
    defence: int = 0
    melee_only: bool = False
    bars_ref: bool = False
    modifier: int = 0
    hinders: int = 0
    half_moves: int = 0
    free: bool = False

    def distance(self, mov: int) -> int:
        return half_up(self.half_moves * max(0, mov))


def action_with_stance(catalogue: Catalogue, stance: str) -> Action | None:
    return next((action for action in catalogue[Action].values() if stance and action.stance == stance), None)


class CombatModifier(Entry):
    """A row of the table of modifiers to an attack. A speed applies from `least` metres a turn."""

    kind = "combat-modifiers"
    group: Literal["size", "visibility", "cover", "elevation", "aiming", "other", "speed"]
    modifier: int
    least: int = 0


@per_catalogue
def modifiers_in(catalogue: Catalogue, *groups: str) -> Sequence[CombatModifier]:
    return [row for row in catalogue[CombatModifier].values() if row.group in groups]
