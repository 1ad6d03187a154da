"""An open page is drawn only where it must be, and still shows what a reload would."""

import gc
import weakref

import pytest

from tablewright.engine import founding
from tablewright.engine.game import game_ids, load_game
from tablewright.engine.state import State
from tablewright.table.memory import Sitting
from tablewright.web.page import Page
from tablewright.web.redrawing import Redrawer
from tests.support.random_play import RandomPlayer


@pytest.mark.parametrize("game", game_ids())
def test_through_random_play_the_page_is_what_a_reload_would_show(game):
    table, player = Sitting(game, "Test", seed=3), RandomPlayer(3)
    pages = {seat: (Redrawer(table.state, seat, None), {}) for seat in (table.gm, table.join("Ann"))}
    for number in range(20):
        seat, _, command = player.next_command(table.state)
        table.send(seat, {"id": str(number), **command})
        for seat, (redrawer, shown) in pages.items():
            wanted = table.view(seat).figures()[-1].id if number > 12 else ""
            shown |= redrawer.changed(wanted)
            assert shown == Page(table.view(seat), wanted=wanted).regions()


def test_talk_draws_nothing_and_a_new_sheet_sends_only_what_differs(monkeypatch):
    table = Sitting("sotc", "Test", seed=1)
    redrawer = Redrawer(table.state, table.gm, None)
    redrawer.changed("")
    table.send(table.gm, {"id": "a", "kind": "say", "text": "Hello"})
    with monkeypatch.context() as watched:
        watched.setattr(Page, "despite_fault", lambda _, name: pytest.fail(f"{name} was drawn again"))
        assert redrawer.changed("") == {}
    assert list(redrawer.changed("rules")) == ["cast", "sheet"]


@pytest.mark.parametrize("game", game_ids())
def test_a_drawn_page_is_freed_without_a_full_collection(game):
    """A server makes one hardly ever, so whatever waited for it would pile up, and keep its campaign in memory."""
    state, thresholds = State(load_game(game), "salt"), gc.get_threshold()
    state.apply(founding.found(state, "gm", "Drawing"))
    gc.set_threshold(50, 0, 10**9)
    try:
        page = Page(state.view("gm"))
        assert page.regions()["sheet"]
        drawn = weakref.ref(page)
        del page
        gc.collect(1)
        assert drawn() is None
    finally:
        gc.set_threshold(*thresholds)
