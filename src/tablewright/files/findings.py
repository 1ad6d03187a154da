"""A file's problems, as people and programs are shown them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tablewright.engine.documents.reading import Problem
from tablewright.engine.documents.shapes import plain
from tablewright.engine.game import Game, all_games, game_ids, load_game
from tablewright.engine.importing import split_off
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal, TablewrightError
from tablewright.files.yaml_files import Parsed
from tablewright.table.memory import Sitting


@dataclass(frozen=True, slots=True)
class Finding:
    """`rule` is an id in the game's rule index. Without one, the file cannot be used until this is put right."""

    line: int | None
    rule: str | None
    message: str

    def in_file(self, name: object) -> str:
        return f"{name}{f', line {self.line}' if self.line else ''}: {self.message}"


def findings(game: Game, parsed: Parsed, problems: Iterable[Problem]) -> list[Finding]:
    """In the order of their lines."""
    found = []
    for problem in problems:
        rule = game.rules[problem.rule] if problem.rule else None
        message = f"{problem.text} ({rule.name}, {rule.id})" if rule else problem.text
        found.append(Finding(parsed.line(problem.place), rule.id if rule else None, message))
    return sorted(found, key=lambda finding: finding.line or 0)


def require_whole(name: object, found: Iterable[Finding]) -> None:
    if faults := [finding.in_file(name) for finding in found if not finding.rule]:
        raise TablewrightError("malformed", "\n".join(faults))


@contextmanager
def naming(file: object) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise TablewrightError(refusal.code, f"{file}: {refusal}") from None


def empty_table(game: Game) -> View:
    """What a file is judged by, away from any campaign."""
    sitting = Sitting(game.id, game.name, seed=0, cast=[])
    return sitting.view(sitting.gm)


def game_called(name: object) -> Game:
    """By its id or its title."""
    if plain(name) not in game_ids():
        for game in all_games():
            if plain(name) in (plain(game.id), plain(game.name)):
                return game
    return load_game(plain(name))


def game_of(document: object) -> Game:
    if not (name := split_off(document, "game")[0].get("game")):
        raise Refusal("malformed", f"It does not say which game it is for. Add “game:” and {listed(game_ids(), 'or')}.")
    return game_called(name)
