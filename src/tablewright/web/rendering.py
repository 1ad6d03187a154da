"""The template environment. Everything is escaped, and a misspelt name is an error rather than a blank."""

import gc
from functools import cache
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from tablewright.engine import wording
from tablewright.engine.game import all_games
from tablewright.engine.story_time import duration


@cache
def templates() -> Environment:
    """A game's own templates are found under its id: `sotc/sheet.html`."""
    games = PrefixLoader({game.id: FileSystemLoader(str(game.folder / "templates")) for game in all_games()})
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("tablewright.web"), games]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "signed": wording.signed,
        "counted": wording.counted,
        "listed": wording.listed,
        "duration": duration,
        "percent": wording.percent,
        "fine_percent": wording.fine_percent,
        "decimal": lambda number: f"{float(number):,.2f}".rstrip("0").rstrip(".").replace("-", "−"),
        "minus": lambda number: str(number).replace("-", "−"),
        "markdown": lambda text: Markup(MarkdownIt("commonmark", {"html": False}).render(text)),
    }
    return environment


def drawn(template: str, context: dict[str, Any]) -> str:
    """Macros leave cycles behind. A collection in mid-drawing would count them as long-lived, and they'd pile up."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return templates().get_template(template).render(context)
    finally:
        if collecting:
            gc.enable()


def html_page(template: str, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(drawn(template, {"game": None, **context}), status)
