"""Sheets and cards as PDFs, set by Typst. What people typed reaches it as JSON, and so is never read as markup."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files
from typing import Any, Literal

from tablewright.engine.characters import Character
from tablewright.engine.entities import Seat
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

PAPERS = {"a4": "a4", "letter": "us-letter"}
"""Our name for each, and Typst's."""

_SHARED = files("tablewright.files") / "print"
_CONTROLS = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff]")


def sheet_pdf(view: View, character: Id | None, paper: str = "a4") -> bytes:
    """A character's sheet or, for None, a blank one with this campaign's lists."""
    return sheet_job(view, character, paper).pdf()


def cards_pdf(view: View, characters: Sequence[Id], paper: str = "a4") -> bytes:
    """A card to cut out for each character, several to a page."""
    return cards_job(view, characters, paper).pdf()


@dataclass(frozen=True, slots=True)
class Job:
    """All that is to be printed. It holds nothing of the table's, so another thread may set it while play goes on."""

    game: Game
    data: str

    def pdf(self) -> bytes:
        made: bytes = self.typeset("pdf")
        return made

    def typeset(self, format: Literal["pdf", "png"]) -> Any:
        own = self.game.folder / "print" / "layout.typ"
        sources: Any = {name: (_SHARED / name).read_bytes() for name in ("main.typ", "kit.typ")}
        sources["layout.typ"] = (own if own.is_file() else _SHARED / "plain.typ").read_bytes()
        # Imported late, so that a server at which nobody prints does not carry Typst.
        from tablewright.files.typesetting import typeset

        return typeset(sources, self.data, format)


def sheet_job(view: View, character: Id | None, paper: str) -> Job:
    return _job(view, "sheet", [character], paper)


def cards_job(view: View, characters: Sequence[Id], paper: str) -> Job:
    if not characters:
        raise Refusal("not-found", "There is nobody to print a card for.")
    return _job(view, "cards", characters, paper)


def _job(view: View, form: str, characters: Sequence[Id | None], paper: str) -> Job:
    if paper not in PAPERS:
        raise Refusal("illegal-value", f"There is no paper called {quoted(paper)}.{suggestion(paper, PAPERS)}")
    people = [_person(view, None if id is None else _readable(view, id)) for id in characters]
    return Job(view.game, json.dumps({"form": form, "paper": PAPERS[paper], "people": people}, ensure_ascii=False))


def _readable(view: View, id: Id) -> Character:
    character = view.find(Character, id)
    if character is None:
        raise Refusal("forbidden", f"The {view.game.words.gm} keeps the sheet of {view.figure(id).name} closed.")
    return character


def _person(view: View, character: Character | None) -> Any:
    """A player's character is printed as that player sees it, since the GM will hand the paper over."""
    player = view.find(Seat, character.seat) if character and character.seat else None
    if player and view.is_gm:
        view = view.as_seen_by(player.id)
    heading = {
        "game": view.game.name,
        "campaign": view.campaign.name,
        "blank": character is None,
        "name": character.name if character else "",
        "concept": character.concept if character else "",
        "player": player.name if player else "",
        "out": (character and character.out) or "",
        "journal": character.journal if character else "",
    }
    return _printable(heading | asdict(view.game.printout(view, character)))


def _printable(data: Any) -> Any:
    """Tabs and other control characters have no shape, and would print as empty boxes."""
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_printable(each) for each in data]
    return _CONTROLS.sub(" ", data) if isinstance(data, str) else data
