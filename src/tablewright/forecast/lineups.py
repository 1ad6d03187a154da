"""Sides from character files and ready-made names, for a forecast away from any campaign."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from tablewright.engine import execution, importing
from tablewright.engine.catalogue import Catalogue, ReadyMade, Switch
from tablewright.engine.characters import Character
from tablewright.engine.common.cast import ready_made, sheet_of
from tablewright.engine.common.settings import set_switch
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.game import Game, all_games, load_game
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.engine.wording import listed, quoted, stem, suggestion
from tablewright.errors import Refusal
from tablewright.files.characters import sitting_with, with_packs
from tablewright.forecast.scenes import SIDES, Scene, require_room, require_two, set_scene
from tablewright.table.memory import Sitting

_FILE_LIKE = re.compile(r"[/\\]|\.(ya?ml|json)$", re.IGNORECASE)


def _members(side: str) -> list[Path | str]:
    """Files and names, separated by commas. `NAME:3` is three of them."""
    members: list[Path | str] = []
    for word in filter(None, map(str.strip, side.split(","))):
        name, count = found.groups() if (found := re.fullmatch(r"(.+):([0-9]{1,6})", word)) else (word, 1)
        require_room(len(members) + int(count))
        members += [Path(name) if _FILE_LIKE.search(name) or os.path.isfile(name) else name] * int(count)  # noqa: PTH113
    return members


def _entry(catalogue: Catalogue, name: str) -> ReadyMade | None:
    entries = ready_made(catalogue).values()
    return next((entry for entry in entries if name.casefold() in (entry.id, entry.name.casefold())), None)


def _game_with(names: Sequence[str]) -> Game:
    having = {name: [game for game in all_games() if _entry(game.catalogue, name)] for name in names}
    games = [game for game in all_games() if all(game in each for each in having.values())]
    if unknown := [name for name in names if not having[name]]:
        known = [id for game in all_games() for id in ready_made(game.catalogue)]
        raise Refusal("not-found", _unknown(unknown[0], known))
    if not games:
        whose = listed(f"{quoted(name)} is from {each[0].name}" for name, each in having.items())
        raise Refusal("other-game", f"{whose}. Keep to one game.")
    if len(games) > 1:
        raise Refusal("ambiguous", f"Say which game is meant, with --game {listed((game.id for game in games), 'or')}.")
    return games[0]


def _unknown(name: str, known: Sequence[str], where: str = "") -> str:
    return f"{quoted(name)} is neither a file nor a ready-made character{where}.{suggestion(name, known)}"


def _sitting(members: Sequence[Path | str], game: str | None, packs: Sequence[Path]) -> tuple[Sitting, list[Id]]:
    if paths := [each for each in members if isinstance(each, Path)]:
        sitting, ids = sitting_with(paths, packs)
        if game and load_game(game) is not sitting.state.game:
            problem = f"{paths[0]} is for {sitting.state.game.name}, not {load_game(game).name}. Keep to one game."
            raise Refusal("other-game", problem)
        return sitting, ids
    chosen = load_game(game) if game else _game_with([str(each) for each in members])
    return Sitting(chosen.id, chosen.name, seed=0, cast=[]), []


def line_up(
    sides: Sequence[str],
    game: str | None = None,
    packs: Sequence[Path] = (),
    switches: Mapping[str, bool] | None = None,
    nature: str = "",
) -> Scene:
    """The first side is the party. Anyone who arrives with a character, such as a companion, is on their side."""
    require_two(sides)
    members = [_members(side) for side in sides]
    require_room(sum(map(len, members)))
    for name, side in zip(SIDES, members, strict=True):
        if not side:
            raise Refusal("empty-side", f"The {name} has nobody in it.")
    sitting, from_files = _sitting([each for side in members for each in side], game, packs)
    _, house = with_packs(sitting.state.game, packs)
    leaders: dict[Id, int] = {}

    def rule(draft: Draft) -> None:
        if house:
            importing.keep_entries(draft, "Packs", house)
        for id, on in (switches or {}).items():
            set_switch(draft, draft.catalogue.need(Switch, id).id, on=on)
        for index, side in enumerate(members):
            for each in side:
                leaders[from_files.pop(0) if isinstance(each, Path) else _bring_in(draft, each)] = index
        _number_namesakes(draft)

    gm = sitting.view(sitting.gm).seat
    sitting.keep(execution.run(sitting.state, gm, "sides", {"kind": "line-up"}, rule, sitting.dice))
    ids: list[list[Id]] = [[], []]
    index = 0
    for character in sitting.view(sitting.gm).all(Character):
        index = leaders.get(character.id, index)
        ids[index].append(character.id)
    return set_scene(sitting.state.game, sitting.state.stored.values(), ids, nature)


def _bring_in(draft: Draft, name: str) -> Id:
    entry = _entry(draft.catalogue, name)
    if entry is None:
        raise Refusal("not-found", _unknown(name, [*ready_made(draft.catalogue)], f" of {draft.game.name}"))
    return draft.game.add_character(draft, sheet_of(entry)).id


def _number_namesakes(draft: Draft) -> None:
    seen = Counter[str]()
    for character in draft.all(Character):
        seen[character.name] += 1
        if seen[character.name] > 1:
            character.name = f"{character.name[: NAME_LENGTH - 3]} {seen[character.name]}"


def called(view: View, name: str) -> Character:
    """By name or by a part of it that fits nobody else. Of namesakes, one of the opposition is taken."""
    everyone, wanted = sorted(view.all(Character), key=lambda each: each.side == "party"), name.strip().casefold()
    if entry := _entry(view.catalogue, wanted):
        wanted = entry.name.casefold()
    found = [each for each in everyone if wanted in (each.name.casefold(), stem(each.name).casefold())]
    found = found or [each for each in everyone if wanted and wanted in each.name.casefold()]
    if len({stem(each.name) for each in found}) != 1:
        hint = suggestion(name, dict.fromkeys(stem(each.name) for each in everyone))
        raise Refusal("not-found", f"{quoted(name)} does not name one character in this fight.{hint}")
    return found[0]
