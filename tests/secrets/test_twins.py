"""Two tables that differ only in a secret look the same to an outsider, whatever is played at them.

TABLEWRIGHT_TWIN_SEEDS=20 plays that many longer evenings of each kind.
"""

import os

import pytest

from tablewright.engine.characters import Character
from tablewright.engine.procedures import Card, Procedure
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.active_exploits.combat.haste import Haste
from tablewright.games.spirit_of_the_century.rolls.simple import SimpleAction
from tablewright.web.page import Page
from tests.support.secrets import SECRETS
from tests.support.twins import Leak, Twins

LONGER = int(os.environ.get("TABLEWRIGHT_TWIN_SEEDS", "0"))
SEEDS, STEPS = (range(LONGER), 120) if LONGER else ([1], 30)


def play(game, secret, seed=1, steps=30):
    twins = Twins(game, SECRETS[secret][0], seed)
    twins.play(steps)
    return twins


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "secret"), [(game, name) for name, (_, games) in SECRETS.items() for game in games])
def test_an_outsider_cannot_tell_the_tables_apart(game, secret, seed):
    assert play(game, secret, seed, STEPS).tally["apart"] or LONGER, "The tables never differed."


def a_count_of_the_hidden(page):
    return {"title": len(list(page.view._source.ids(Character)))}


def a_telling_refusal(view, id, figure=View.figure):
    if not view.see(id) and view._source.peek(id):
        raise Refusal("not-found", "You cannot see that character.")
    return figure(view, id)


def a_private_roll_in_the_log(procedure, draft, kind, text, **keys):
    draft.log(kind, text, **keys)


PLANTED = {
    "count": ("page", "dark", "hidden-opponent", Page, "regions", a_count_of_the_hidden),
    "refusal": ("errors", "dark", "hidden-opponent", View, "figure", a_telling_refusal),
    "roll": ("log", "exploits", "private-roll", Procedure, "log", a_private_roll_in_the_log),
    "difficulty": ("log", "sotc", "hidden-difficulty", SimpleAction, "describe", lambda roll, _: str(roll.difficulty)),
    "bid": ("exchanges", "exploits", "sealed-bid", Haste, "card", lambda haste, _: Card(str(haste.wait))),
}


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_leak_is_caught(name, monkeypatch):
    where, game, secret, *leak = PLANTED[name]
    monkeypatch.setattr(*leak)
    with pytest.raises(Leak) as caught:
        play(game, secret)
    assert caught.value.difference.where == where
