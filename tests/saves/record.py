"""Keep what this version stores, for every later one to open: `python -m tests.saves.record NAME`.

It writes NAME.sql, a database with a campaign of each game paused in mid-exchange, and NAME.json, which holds what each
GM saw and every name that stored data or a program may use. Never edit or replace an earlier pair.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.engine.game import all_games, game_ids
from tablewright.engine.prompts import exchanges
from tablewright.table.reports import view_report
from tests.support.random_play import RandomPlayer, StoredGame

HERE = Path(__file__).parent


def names_in_use():
    names = []
    for game in all_games():
        for kind, shape in game.entity_kinds.items():
            steps = [getattr(member, "step_name", None) for base in shape.__mro__ for member in vars(base).values()]
            parts = [*shape.model_fields, *(f"@{step}" for step in steps if step)]
            names.append((f"{game.id} entity {kind}", parts))
        names += [(f"{game.id} command {kind}", list(shape.model_fields)) for kind, shape in game.command_kinds.items()]
        names += [(f"{game.id} catalogue {kind}", list(game.catalogue.of_kind(kind))) for kind in game.catalogue.shapes]
    return {name: " ".join(sorted(set(parts))) for name, parts in names}


def record(name):
    views = {}
    with TemporaryDirectory() as folder:
        for game in game_ids():
            table, player = StoredGame(game, 0, Path(folder)), RandomPlayer(0)
            while table.state.position < 25 or not exchanges(table.state.view("gm")):
                seat, _, command = player.next_command(table.state)
                table.send(seat, command)
            views[game] = view_report(table.state.view("gm"))
            table.store.close()
        with closing(sqlite3.connect(Path(folder) / "campaigns.db")) as database:
            (HERE / f"{name}.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in {"views": views, **names_in_use()}.items()]
    (HERE / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
