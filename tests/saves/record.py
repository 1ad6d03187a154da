"""Keep what this version stores, for every later one to open: `python -m tests.saves.record NAME`.

It writes NAME.sql, a database with a campaign of each game paused in mid-exchange; NAME.json, which holds what each GM
saw and every name that stored data or a program may use; and the folder NAME, with each game's exported campaign, a
character file and a pack. Never edit or replace an earlier set.
"""

import json
import sqlite3
import sys
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tablewright.engine.common.handouts import set_picture
from tablewright.engine.game import all_games, game_ids
from tablewright.engine.prompts import exchanges
from tablewright.files.pictures import as_portrait
from tablewright.files.yaml_files import parse
from tablewright.table.reports import view_report
from tests.support.command_line import tablewright
from tests.support.random_play import RandomPlayer, StoredGame

HERE = Path(__file__).parent
EXAMPLES = HERE.parent.parent / "examples"


def read(file):
    return parse(file.read_bytes(), file).data


def example_pack(game):
    return read(EXAMPLES / "packs" / f"{game}.yaml")


def write_with(line, *arguments, to):
    outcome = tablewright(line, *arguments, "-o", to)
    assert outcome.status == 0, outcome.err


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


def play_to_a_pause(game, folder):
    """Returns what the GM then sees."""
    table, player = StoredGame(game, 0, folder), RandomPlayer(0)
    character = read(EXAMPLES / "characters" / f"{game}.yaml")
    table.send("gm", {"kind": "add-pack", "pack": example_pack(game)})
    table.send("gm", {"kind": "import-character", "file": character, "anyway": True})
    Image.new("RGB", (8, 8), "teal").save(picture := BytesIO(), "PNG")
    first = table.state.view("gm").figures()[0].id
    table.run("set-picture", partial(set_picture, subject=first, webp=as_portrait(picture.getvalue())))
    while table.state.position < 25 or not exchanges(table.state.view("gm")):
        seat, _, command = player.next_command(table.state)
        table.send(seat, command)
    table.store.close()
    return view_report(table.state.view("gm"))


def record(name):
    if (HERE / f"{name}.json").exists():
        sys.exit(f"{name} has been recorded already, and a set is never replaced.")
    views, files = {}, HERE / name
    files.mkdir()
    with TemporaryDirectory() as folder:
        for game in game_ids():
            views[game] = play_to_a_pause(game, Path(folder))
            write_with(f"campaign export {game} --data", folder, to=files / f"{game}.campaign.jsonl")
            write_with(
                "character export", EXAMPLES / "characters" / f"{game}.yaml", to=files / f"{game}.character.yaml"
            )
            write_with("pack import", EXAMPLES / "packs" / f"{game}.yaml", to=files / f"{game}.pack.yaml")
        with closing(sqlite3.connect(Path(folder) / "campaigns.db")) as database:
            (HERE / f"{name}.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in {"views": views, **names_in_use()}.items()]
    (HERE / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
