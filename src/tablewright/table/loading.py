"""Rebuilding a campaign's state from what is stored. The records are the truth, and a snapshot only a short cut."""

from sqlalchemy import Connection, select

from tablewright.engine.game import Game, load_game
from tablewright.engine.records import Undoable
from tablewright.engine.state import State
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.table import rows, snapshot_text
from tablewright.table.database import StorageError
from tablewright.table.schema import records, snapshots


def rebuilt(connection: Connection, campaign: str, game: str, salt: str, *, from_snapshot: bool) -> State:
    """Raises `Damaged` if what it reads is not what was written."""
    state = State(_installed(game), salt)
    latest = select(snapshots).where(snapshots.c.campaign == campaign)
    if from_snapshot and (saved := connection.execute(latest).first()):
        with rows.reading("The snapshot"):
            entities, positions = snapshot_text.read(saved.body, saved.position)
            undoable = rows.read(connection, campaign, records.c.position.in_(positions))
            state = State(state.game, salt, saved.position, entities, map(Undoable.of, undoable))
    changed: dict[str, int] = {}
    for record in rows.read(connection, campaign, records.c.position > state.position):
        with rows.reading(f"Record {state.position + 1}"):
            if record.position != state.position + 1:
                raise LookupError
            state.apply(record)
        changed |= {change.id: record.position for change in record.changes}
    for id, position in changed.items():
        with rows.reading(f"Record {position}"):
            state.peek(id)
    with rows.reading("Record 1"):
        if state.stored["campaign"]["gm"] not in state.stored:
            raise LookupError
    return state


def _installed(game: str) -> Game:
    try:
        return load_game(game)
    except Refusal:
        problem = f"This campaign is for the game {quoted(game)}, which is not installed. Install it, and start again."
        raise StorageError("unknown-game", problem) from None
