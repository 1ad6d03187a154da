"""Seeded random play from offers, in every game: once as it comes, and once with every switch the other way."""

import pytest

from tablewright.engine import execution
from tablewright.engine.entities import Seat
from tablewright.engine.game import game_ids
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import exchanges
from tablewright.engine.turns import conflict_in
from tablewright.table import reports
from tablewright.web.page import Page
from tests.support.random_play import RandomPlayer, StoredGame

STEPS = 200


def assert_nothing_is_stranded(state):
    gm = state.view("gm")
    procedures = gm.all(Procedure)
    callers = {procedure.caller for procedure in procedures}
    assert all(procedure.wait.open or procedure.id in callers for procedure in procedures)
    answerable = {
        prompt.id
        for seat in state.ids(Seat)
        for exchange in exchanges(state.view(seat))
        for prompt in exchange.prompts
        if prompt.mine and any(not option.why_not for option in prompt.question.options.values())
    }
    assert answerable == {prompt.id for procedure in procedures for prompt in procedure.wait.open}
    if conflict := conflict_in(gm):
        assert conflict.up(gm) or procedures


def draw_everything(view, offer, command, record):
    """Templates fail on any name that they lack, so drawing them is a test."""
    page = Page(view, wanted=command.get("target") or command.get("character", ""))
    assert page.regions()["title"]
    assert page.log(record.entries_for(view.seat)).count("<article") == len(record.entries_for(view.seat))
    assert "<b>bold</b>" not in "".join([*page.regions().values(), page.log(record.entries_for(view.seat)), offer])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", game_ids())
def test_every_offer_is_accepted_nothing_is_stranded_and_reloading_changes_nothing(game, seed, tmp_path):
    table, player = StoredGame(game, seed, tmp_path), RandomPlayer(seed)
    for switch in table.state.game.switches.values() if seed % 2 else ():
        table.send("gm", {"kind": "set-switch", "switch": switch.id, "on": not switch.default})
    for step in range(STEPS):
        seat, offer, command = player.next_command(table.state)
        execution.preview(table.state.view(seat), command).describe()
        form = Page(table.state.view(seat)).form(offer, command)

        record = table.send(seat, command)

        assert_nothing_is_stranded(table.state)
        _, reloaded = table.store.load(game)
        assert list(reloaded.stored.items()) == list(table.state.stored.items())
        assert list(reloaded.undoable) == list(table.state.undoable)
        reader = ("gm", "Ann", "Bo")[step % 3]
        assert reports.view_report(reloaded.view(reader)) == reports.view_report(table.state.view(reader))
        draw_everything(table.state.view(reader), form, command, record)
    assert reports.offers_report(reloaded.view("gm")) == reports.offers_report(table.state.view("gm"))
    table.store.close()
