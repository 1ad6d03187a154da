"""A scene in memory, played by names and with dice that are written down."""

from contextlib import contextmanager

import pytest

from tablewright.dice.sources import read_faces
from tablewright.engine import execution
from tablewright.engine.characters import Character
from tablewright.engine.prompts import exchanges
from tablewright.engine.turns import conflict_in
from tablewright.errors import TablewrightError
from tablewright.files.scenarios import Role, Scenario, set_up
from tablewright.table import reports
from tablewright.web.page import Page


def role(name, player=None, **sheet):
    """A character for `Scene`. One without a player is the GM's opposition, and is asked every question."""
    return Role(player=player, sheet={"name": name, "side": "party" if player else "opposition", **sheet})


class Scene:
    def __init__(self, game, *roles, switches=None, seed=0):
        self.script = set_up(Scenario(game=game, characters=list(roles), switches=switches or {}, seed=seed))

    def do(self, seat, kind, thrown="", /, **keys):
        """Send a command, and return its log entries. `thrown` is all that the table may throw for it."""
        faces = read_faces(thrown) if isinstance(thrown, str) else thrown
        return [fact.entry for fact in self.script.play(seat, {"kind": kind, **keys}, faces).facts]

    def answer(self, seat, choice, thrown="", /, **keys):
        return self.do(seat, "answer", thrown, choice=choice, **keys)

    def view(self, seat="GM"):
        return self.script.view(self.script.seat_called(seat))

    def sheet(self, name):
        return next(character for character in self.view().all(Character) if character.name == name)

    def preview(self, seat, kind, /, **keys):
        body = self.script.spell_out(self.script.seat_called(seat), {"kind": kind, **keys})
        return execution.preview(self.view(seat), body)

    def asked(self):
        """The name of everyone who is being asked something, with the choices that are open to them."""
        return {
            prompt.name: [choice for choice, option in prompt.question.options.items() if not option.why_not]
            for exchange in exchanges(self.view())
            for prompt in exchange.prompts
        }

    def prompt_ids(self):
        return [prompt.id for exchange in exchanges(self.view()) for prompt in exchange.prompts]

    def up(self):
        view = self.view()
        return [view.figure(character).name for character in conflict_in(view).up(view)]

    def log(self, seat="GM"):
        return [entry["text"] for entry in self.script.log(self.script.seat_called(seat))]

    def known_to(self, seat):
        """Everything that a seat is told. Two scenes that differ only in a secret must give the same."""
        return everything_told(self.script, self.script.seat_called(seat))

    @contextmanager
    def refused(self, code, saying=None):
        """The block's command fails with this code, and leaves no trace."""
        before = self.script.state.position, dict(self.script.state.stored)
        with pytest.raises(TablewrightError, match=saying) as caught:
            yield
        assert caught.value.code == code
        assert (self.script.state.position, self.script.state.stored) == before


def everything_told(sitting, seat):
    view = sitting.view(seat)
    sheets = [Page(view, wanted=figure.id).regions()["sheet"] for figure in view.figures()]
    return reports.view_report(view), reports.offers_report(view), sitting.log(seat), Page(view).regions(), sheets


def parts(total):
    """A total's parts, by source."""
    return {part.source: part.amount for part in total.parts}
