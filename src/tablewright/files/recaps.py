"""One night's play as Markdown, told from the log."""

import re
from collections.abc import Iterable, Iterator

from tablewright.engine.common.evenings import NIGHT_ENDED
from tablewright.engine.preparation import Handout, PreparedScene
from tablewright.engine.records import Entry
from tablewright.engine.views import View

_SIGNS = re.compile(r"[\\`*_{}\[\]<>#|~&!$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=www)\.|:(?=//)")
_SMALL_STEPS = ("round-began", "undone", NIGHT_ENDED)


class Night:
    """Picks one night's entries out of the log, which it is given newest first. What was undone is left out."""

    def __init__(self, number: int, tonight: int) -> None:
        self.number = number
        self.entries: list[Entry] = []
        self._reading = tonight
        self._struck: set[str] = set()

    @property
    def whole(self) -> bool:
        return self._reading < self.number

    def take(self, newest_first: Iterable[Entry]) -> None:
        for entry in newest_first:
            self._struck.update(entry.strikes)
            if entry.id not in self._struck:
                self._reading -= entry.kind == NIGHT_ENDED
                if self._reading == self.number:
                    self.entries.append(entry)


def recap(view: View, night: Night, *, secrets: bool) -> str:
    """The players' version has only what the whole table saw, so it is the same whoever asks for it."""
    title = f"# {_plain(view.campaign.name)}: night {night.number}"
    blocks = [title, f"*{_plain(view.game.name)}. {'With the secrets' if secrets else 'As the players saw it'}.*"]
    blocks += filter(None, (_told(entry) for entry in reversed(night.entries) if secrets or not entry.secret))
    if secrets:
        blocks += _still_to_come(view)
    text = "\n\n".join(blocks) + "\n"
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", r"\1\n", text)


def _told(entry: Entry) -> str:
    if entry.kind in _SMALL_STEPS or (entry.tone == "note" and not entry.secret):
        return ""
    if entry.kind == "scene-began":
        return f"## {_plain(entry.text)}"
    if entry.kind == "scene-described":
        return "\n>\n".join(f"> {_plain(line)}" for line in entry.text.splitlines() if line.strip())
    text = f"**{_plain(entry.by)}:** {_plain(entry.text)}" if entry.tone == "chat" else _plain(entry.text)
    total = f" Total: {_plain(str(entry.roll.total))}." if entry.roll else ""
    return f"- {text}{total}{' *(secret)*' if entry.secret else ''}"


def _still_to_come(view: View) -> Iterator[str]:
    lists = {
        "Scenes still to come": [each.name for each in view.all(PreparedScene) if not each.opened_as],
        "Notes that the players have not seen": [
            each.name for each in view.all(Handout) if not each.shown_in and not each.private
        ],
        "Out of sight": [each.name for each in view.figures() if view.hidden(each.id) and not each.out],
    }
    for heading, names in lists.items():
        if names:
            yield f"## {heading}"
            yield from (f"- {_plain(name)}" for name in names)


def _plain(text: str) -> str:
    """On one line, and with no sign that Markdown would act on."""
    return _SIGNS.sub(r"\\\g<0>", " ".join(text.split()))
