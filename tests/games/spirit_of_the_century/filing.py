"""Characters on their way in and out as documents."""

from pathlib import Path

import yaml

from tablewright.engine import importing
from tablewright.engine.game import load_game
from tablewright.files.characters import empty_table

EXAMPLES = Path(__file__).parents[3] / "examples"
GAME = load_game("sotc")
TABLE = empty_table(GAME)


def marisol(**changes):
    return {**yaml.safe_load((EXAMPLES / "characters" / "sotc.yaml").read_text()), **changes}


def problems(document, view=TABLE):
    return [(each.rule, each.text) for each in importing.examine(view, document, on_its_own=view is TABLE).problems]


def taken_in(document):
    """The view of a new table that has this character alone, and the sheet."""
    arrival, draft = importing.examine(TABLE, document, on_its_own=True), importing.trial(TABLE)
    assert not arrival.faults
    GAME.characters.set_table(draft, arrival.file)
    return draft.view, importing.admit_arrival(draft, arrival)


def tidied(document):
    return importing.export(*taken_in(document))


def exported(play, name, seat="GM"):
    return importing.export(play.view(seat), play.sheet(name))
