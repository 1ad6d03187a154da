"""Scenarios: a cast and a list of commands, played through the real engine."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from tablewright.dice.sources import read_faces
from tablewright.engine.catalogue import Switch
from tablewright.engine.characters import Character
from tablewright.engine.common.cast import ready_made, sheet_of
from tablewright.engine.game import Game, load_game
from tablewright.engine.model import Model, validated
from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal, TablewrightError
from tablewright.files.yaml_files import read_file
from tablewright.table.script import Script

FORMAT = 1


class Role(Model):
    """A character: a ready-made one, a sheet, or a ready-made one with parts of its sheet replaced."""

    player: str | None = None
    ready_made: str | None = None
    sheet: dict[str, Any] = Field(default_factory=dict)


class Step(Model):
    """One command, whose own keys stand beside these. `refused` is the code that it is expected to fail with."""

    model_config = ConfigDict(extra="allow")
    seat: str = "GM"
    dice: list[int | str] | int | str | None = None
    refused: str | None = None


class Scenario(Model):
    format: int = FORMAT
    game: str
    name: str = "Scenario"
    seed: int = 0
    switches: dict[str, bool] = Field(default_factory=dict)
    characters: list[Role]
    commands: list[Step] = Field(default_factory=list)


def play_file(path: Path) -> Script:
    data = read_file(path)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise TablewrightError("too-new", f"{path} is in scenario format {data['format']}. Upgrade Tablewright.")
    scenario = validated(Scenario, data, str(path))
    where = str(path)
    try:
        script = set_up(scenario)
        for number, step in enumerate(scenario.commands, 1):
            where = f"{path}, command {number}"
            _play(script, step)
    except TablewrightError as error:
        raise TablewrightError(error.code, f"{where}: {error}") from None
    return script


def set_up(scenario: Scenario) -> Script:
    game = load_game(scenario.game.strip().lower())
    script = Script(game.id, scenario.name, scenario.seed, [_sheet(game, role) for role in scenario.characters])
    for switch, on in scenario.switches.items():
        script.play("GM", {"kind": "set-switch", "switch": game.catalogue.need(Switch, switch).id, "on": on})
    seats: dict[str, str] = {}
    for role, character in zip(scenario.characters, script.view(script.gm).all(Character), strict=True):
        if role.player:
            seats[role.player] = seats.get(role.player) or script.join(role.player)
            script.play("GM", {"kind": "manage-character", "character": character.id, "seat": seats[role.player]})
    return script


def _sheet(game: Game, role: Role) -> dict[str, Any]:
    if role.ready_made is None:
        return role.sheet
    entries = ready_made(game.catalogue).values()
    for entry in entries:
        if role.ready_made.strip().casefold() in (entry.id, entry.name.casefold()):
            return {**sheet_of(entry), **role.sheet}
    hint = suggestion(role.ready_made, (entry.name for entry in entries))
    raise Refusal("not-found", f"No ready-made character is called {quoted(role.ready_made)}.{hint}")


def _play(script: Script, step: Step) -> None:
    written = step.dice if isinstance(step.dice, list) else [step.dice]
    faces = None if step.dice is None else read_faces(" ".join(map(str, written)))
    try:
        script.play(step.seat, step.model_extra or {}, faces)
    except TablewrightError as error:
        if error.code != step.refused:
            raise
    else:
        if step.refused:
            raise TablewrightError("not-refused", f"It was accepted, not refused as {quoted(step.refused)}.")
