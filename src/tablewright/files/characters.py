"""Character files, away from any campaign: read, checked, made and converted."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablewright.dice.sources import SeededDice, SystemDice
from tablewright.engine import execution, importing
from tablewright.engine.catalogue import Entries
from tablewright.engine.character_files import Conversion, Json
from tablewright.engine.characters import Character, Side
from tablewright.engine.documents.shapes import plain
from tablewright.engine.documents.writing import json_schema
from tablewright.engine.draft import Draft
from tablewright.engine.game import Game, all_games
from tablewright.engine.lots import Lots
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal, TablewrightError
from tablewright.files import packs
from tablewright.files.findings import Finding, empty_table, findings, game_of, naming, require_whole
from tablewright.files.text import as_text, read_bytes
from tablewright.files.yaml_files import parse
from tablewright.table.memory import Sitting

OWN_FORMS = ("yaml", "json")


@dataclass(frozen=True, slots=True)
class Checked:
    path: Path
    game: Game
    arrival: importing.Arrival
    findings: list[Finding]

    @property
    def document(self) -> Json:
        """As much as could be read, in its tidy form."""
        view = empty_table(self.game)
        view = view.with_catalogue(view.catalogue.extended(self.arrival.house))
        return importing.document_of(view, self.arrival.file) if self.arrival.file else {}


def check(path: Path, pack_paths: Iterable[Path] = ()) -> Checked:
    """The entries of any packs count as if the file carried them."""
    parsed = parse(read_bytes(path), path)
    with naming(path):
        game = game_of(parsed.data)
    view, house = with_packs(game, pack_paths)
    with naming(path):
        arrival = importing.examine(view, parsed.data, on_its_own=True)
    arrival.house = {kind: [*house.get(kind, ()), *arrival.house.get(kind, ())] for kind in (*house, *arrival.house)}
    return Checked(path, game, arrival, findings(game, parsed, arrival.problems))


def with_packs(game: Game, paths: Iterable[Path]) -> tuple[View, Entries]:
    view = empty_table(game)
    house: Entries = {}
    for path in paths:
        _, delivery, found = packs.check(path, view)
        require_whole(path, found)
        view = view.with_catalogue(view.catalogue.extended(delivery.entries))
        house |= {kind: [*house.get(kind, ()), *entries] for kind, entries in delivery.entries.items()}
    return view, house


def sitting_with(paths: Iterable[Path], pack_paths: Sequence[Path] = ()) -> tuple[Sitting, list[Id]]:
    """A table in memory with these characters, legal or not, and their ids. The first one's rules stand."""
    files = [check(path, pack_paths) for path in paths]
    game = files[0].game
    for each in files:
        require_whole(each.path, each.findings)
        if each.game is not game:
            problem = f"{files[0].path} is for {game.name}, and {each.path} for {each.game.name}. Keep to one game."
            raise TablewrightError("other-game", problem)
    sitting = Sitting(game.id, game.name, seed=0, cast=[])
    ids: list[Id] = []

    def rule(draft: Draft) -> None:
        for each in reversed(files):
            draft.use_catalogue(draft.catalogue.extended(each.arrival.house))
            game.character_format.set_table(draft, each.arrival.file)
        ids.extend(importing.admit_arrival(draft, each.arrival).id for each in files)

    gm = sitting.view(sitting.gm).seat
    sitting.keep(execution.run(sitting.state, gm, "files", {"kind": "read-files"}, rule, sitting.dice))
    return sitting, ids


def exported(path: Path, to: str, pack_paths: Sequence[Path] = ()) -> Conversion:
    """What a table would export, having taken this file in."""
    sitting, (character,) = sitting_with([path], pack_paths)
    view = sitting.view(sitting.gm)
    return export(view, view.need(Character, character), to)


def imported(path: Path, game: Game | None) -> Conversion:
    data = read_bytes(path)
    for each in [game] if game else [each for each in all_games() if each.characters]:
        if conversion := from_another_tool(empty_table(each), data, path):
            return conversion
    document = parse(data, path).data
    with naming(path):
        if not importing.split_off(document, "game")[0]:
            into = f" for {game.name}" if game else ""
            neither = f"It is neither a character file nor another tool's file that is read{into}."
            raise Refusal("malformed", _json_fault(as_text(data, path)) or neither)
        importing.without_heading(empty_table(game or game_of(document)), document)
    return exported(path, "yaml")


def blank(game: Game) -> Json:
    view = empty_table(game)
    return importing.document_of(view, game.character_format.blank(view))


def at_random(game: Game, seed: int | None, level: str | None, side: Side, pack_paths: Sequence[Path] = ()) -> Json:
    view, _ = with_packs(game, pack_paths)
    levels = game.character_format.levels(view)
    if not levels:
        raise Refusal("not-offered", f"{game.name} makes no random characters.")
    chosen = [id for id, name in levels.items() if level is None or plain(level) in (plain(id), plain(name))]
    if not chosen:
        raise Refusal("not-found", f"{game.name} has no power level {quoted(level)}.{suggestion(level, levels)}")
    lots = Lots(SystemDice() if seed is None else SeededDice(seed))
    return importing.document_of(view, game.character_format.random(view, lots, chosen[0], side))


def schema(game: Game) -> Json:
    found = json_schema(game.character_format.shape, empty_table(game))
    heading = {"$schema": {"type": "string"}, "format": {"const": importing.FORMAT}, "game": {"const": game.id}}
    house = {"type": "object", "description": "The house entries that this character uses, as a pack lists them"}
    properties = {**heading, **found["properties"], "house": house}
    about = {"title": f"A character for {game.name}", "description": "Tablewright's character file"}
    return {**found, **about, "properties": properties, "required": ["game", *found["required"]]}


def _json_fault(text: str) -> str:
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        return f"Its JSON is broken at line {error.lineno}: {error.msg}." if text.lstrip().startswith("{") else ""
    return ""


def from_another_tool(view: View, data: bytes, name: object) -> Conversion | None:
    """None for anything but JSON that the game knows for another tool's."""
    try:
        foreign: Any = json.loads(as_text(data, name), strict=False)
    except (ValueError, RecursionError):
        return None
    with naming(name):
        return view.game.character_format.convert_from(view, foreign)


def export(view: View, character: Character, tool: str) -> Conversion:
    format = view.game.character_format
    if tool in OWN_FORMS:
        return Conversion(importing.export(view, character), [])
    if tool not in format.tools:
        hint = suggestion(tool, (*OWN_FORMS, *format.tools))
        raise Refusal("not-offered", f"A character for {view.game.name} cannot be exported to {quoted(tool)}.{hint}")
    file = format.write(view, character).model_copy(update={"notes": character.journal})
    return format.convert_to(view, file, tool)
