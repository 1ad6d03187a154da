"""One command's path through the rules: from a body and a seat to a record, with state left untouched."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from tablewright.dice.sources import DiceSource
from tablewright.engine import runner, turns, understudy
from tablewright.engine.admission import Body, admit, command_id, objections
from tablewright.engine.appeals import do_anyway
from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Seat
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.records import Record
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.errors import Refusal

MOST_MOVES = 100


def offers(view: View) -> Iterator[Offer]:
    for command in view.game.command_kinds.values():
        yield from command.offers(view)


def preview(view: View, body: Body) -> Preview:
    command, offer = admit(view, body)
    return preview_of(view, offer, command.model_dump())


def preview_of(view: View, offer: Offer, values: Values) -> Preview:
    shown = offer.preview(values) if offer.preview else Preview()
    sheet = view.find(Character, offer.subject or "")
    if values.get("audience") == "gm" and sheet and sheet.shown == "sheet":
        caution = f"{sheet.name}'s sheet is open, so everyone will see what this spends or costs."
        shown = replace(shown, note=f"{shown.note} {caution}".strip())
    return replace(shown, objections=objections(view, offer, values))


def execute(state: State, seat: Seat, body: Body, dice: DiceSource) -> Record:
    id, view = command_id(body), View(state, seat)
    command, offer = admit(view, body)
    rule: Callable[[Draft], None] = command.apply
    if against := objections(view, offer, command.model_dump()):
        if body.get("anyway") is not True:
            raise Refusal("against-the-rules", " ".join(against))
        rule = partial(do_anyway, body=body, command=command, offer=offer, objections=against)
    sent = {"kind": command.kind, **command.model_dump(mode="json")}
    return run(state, seat, id, sent, rule, dice, verb=offer.verb, subject=offer.subject, undoable=command.undoable)


def carry_on(draft: Draft) -> None:
    """Begin the procedures that a rule has started and move the turn on, until somebody has to act or answer."""
    while draft.starting or turns.advance(draft):
        if draft.starting:
            runner.begin(draft, draft.starting.popleft())


def play_opposition(draft: Draft) -> None:
    for _ in range(MOST_MOVES):
        if not (move := understudy.next_move(draft)):
            return
        with draft.acting_as(draft.gm_view.campaign.gm):
            move.apply(draft)
            carry_on(draft)


def run(
    state: State,
    seat: Seat,
    id: str,
    sent: dict[str, Any],
    rule: Callable[[Draft], None],
    dice: DiceSource,
    *,
    verb: str = "",
    subject: Id | None = None,
    undoable: bool = False,
) -> Record:
    """Run a rule on a draft, and everything that follows from it without anyone being asked."""
    with closing(Draft(state, seat, id, dice)) as draft:
        with draft.concerning(subject or ""):
            rule(draft)
        carry_on(draft)
        play_opposition(draft)
    changes = draft.changes()
    return Record(
        position=state.position + 1,
        seat=seat.id,
        command_id=id,
        command=sent,
        summary=draft.facts[0].entry.text if draft.facts else f"{seat.name}: {verb or sent['kind'].replace('-', ' ')}",
        dice=draft.faces,
        changes=changes,
        facts=draft.facts,
        # Talk and free rolls change nothing, and undo passes over them. A roll by the rules can be taken back.
        undoable=undoable and bool(changes or draft.facts),
        undoes=draft.undoes,
    )
