"""Keeping one open page up to date for as little drawing as can be."""

from markupsafe import Markup

from tablewright.engine.entities import Seat
from tablewright.engine.state import State
from tablewright.engine.views import View
from tablewright.engine.watching import Watch
from tablewright.web.invitations import Invitation
from tablewright.web.page import REGIONS, Page


class Redrawer:
    """A region is drawn again only when something that it read has changed, and is sent only if it then differs."""

    def __init__(self, state: State, seat: str, invitation: Invitation | None, looker: str | None = None) -> None:
        self._state, self._seat, self._invitation, self._looker = state, seat, invitation, looker
        self._wanted = ""
        self._watches: dict[str, Watch] = {}
        self._sent: dict[str, Markup] = {}

    def changed(self, wanted: str) -> dict[str, Markup]:
        if wanted != self._wanted:
            self._wanted, self._watches = wanted, {}
        stale = [name for name in REGIONS if not (name in self._watches and self._watches[name].unchanged())]
        changed = {name: html for name in stale if (html := self._draw(name)) != self._sent.get(name)}
        self._sent |= changed
        return changed

    def _draw(self, name: str) -> Markup:
        """Each has a `Page` of its own, or it would use what another had read and not be seen to depend on it."""
        watch = self._watches[name] = Watch(self._state)
        seat = watch.peek(self._seat)
        assert isinstance(seat, Seat)
        return Page(View(watch, seat), self._invitation, self._wanted, self._looker).despite_fault(name)
