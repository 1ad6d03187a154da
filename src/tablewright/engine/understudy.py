"""The table takes the opposition's turns for the GM, by the game's steady tactics."""

import weakref
from typing import cast

from tablewright.engine.admission import admit, objections
from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.procedures import Procedure
from tablewright.engine.tactics import Orders
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import Source, View
from tablewright.errors import Refusal


def plays(character: Character) -> bool:
    """A character who is not `automatic` is one whose choices the GM wants to make."""
    return character.side == "opposition" and character.automatic and not character.seat


def next_move(draft: Draft) -> Command | None:
    """What an opponent does now, if the GM has handed this round over and nobody is being waited for.

    A move is admitted as the GM's own would be. One that the rules object to is left for the GM to think about.
    """
    conflict, tactics = conflict_in(draft.gm_view), draft.game.tactics
    if not conflict or conflict.handed_over != conflict.round or not tactics or draft.gm_view.all(Procedure):
        return None
    # Tactics cache by view, and a cache must not keep a campaign in memory.
    view = View(cast("Source", weakref.proxy(draft)), draft.gm_view.seat)
    actor = next((each for id in conflict.up(view) if plays(each := view.need(Character, id))), None)
    foes = [each for id in conflict.able(view) if (each := view.need(Character, id)).side == "party"]
    if not actor or not foes:
        return None

    def whim(choices: int) -> int:
        return int(draft.new_id("whim"), 16) % choices

    chosen = tactics(view, view, conflict.nature, Orders(), whim).act(actor, foes)
    body = {"kind": chosen.kind, **chosen.model_dump()} if chosen else {"kind": "end-turn", "character": actor.id}
    try:
        command, offer = admit(view, body)
        return None if objections(view, offer, command.model_dump()) else command
    except Refusal:
        return None
