"""One character's hold on another, which ends when either is no longer there to keep it."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.games.opening_the_dark.sheets import Sheet

_AT_A_TARGET = ("aim", "feint", "ambush")


def let_go(draft: Draft, character: Id) -> None:
    sheet = draft.get(Sheet, character)
    if sheet.clinch and draft.peek(sheet.clinch.partner):
        draft.get(Sheet, sheet.clinch.partner).clinch = None
    sheet.clinch = None


def loosen_clinches(draft: Draft) -> None:
    """For those who have fallen or been hidden, so that coming back does not put them back in a hold."""
    for sheet in draft.gm_view.all(Sheet):
        if sheet.clinch and (sheet.out or sheet.hidden):
            let_go(draft, sheet.id)


def undo_influence(draft: Draft, character: Id) -> None:
    """The dead, the banished and the departed possess nobody, care for nobody and are in nobody's sights."""
    let_go(draft, character)
    for sheet in draft.gm_view.all(Sheet):
        kept = [
            effect
            for effect in sheet.effects
            if character != (effect.key if effect.type in _AT_A_TARGET else effect.source)
        ]
        if kept != sheet.effects:
            draft.get(Sheet, sheet.id).effects = kept
