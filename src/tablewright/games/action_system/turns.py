"""A character's one action a turn, and what wears off as turns go by."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.games.action_system.sheets import Sheet


def has_acted(view: View, character: Id) -> bool:
    """Whether this turn's action is gone. Someone with no place in a turn order always has one."""
    conflict = conflict_in(view)
    if conflict is None or not conflict.ordered:
        return False
    return any(place.done for place in conflict.places if place.character == character)


def pass_turn(draft: Draft) -> None:
    for seen in draft.gm_view.all(Sheet):
        if seen.spent_this_turn or seen.stunned:
            sheet = draft.get(Sheet, seen.id)
            sheet.spent_this_turn = 0
            if sheet.stunned == 1:
                come_round(draft, sheet)
            elif sheet.stunned:
                sheet.stunned -= 1


def come_round(draft: Draft, sheet: Sheet) -> None:
    sheet.stunned = 0
    draft.log("action.recovered", f"{sheet.name} is no longer stunned.", about=sheet, tone="note")


def stand_down(draft: Draft) -> None:
    """Once turns are no longer counted, whatever lasted a turn or two is over."""
    for seen in draft.gm_view.all(Sheet):
        if seen.spent_this_turn or seen.stunned or seen.stance:
            sheet = draft.get(Sheet, seen.id)
            sheet.spent_this_turn, sheet.stunned, sheet.stance = 0, 0, ""
