"""An open page is drawn only where it must be, and still shows what a reload would."""

import pytest

from tablewright.engine.game import game_ids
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
