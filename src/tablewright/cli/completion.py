"""What the shell offers for a value. Typer completes the commands and options by itself."""

from importlib.metadata import entry_points

from typer import Context

from tablewright.errors import TablewrightError


def games() -> list[str]:
    """Read from the entry points, since importing the engine would make each Tab take half a second."""
    return sorted(entry_points(group="tablewright.games").names)


def rolls() -> list[str]:
    from tablewright.engine.game import core_rolls

    return sorted(core_rolls())


def kinds(context: Context) -> list[str]:
    from tablewright.engine.game import load_game

    try:
        return sorted(load_game(context.params.get("game") or "").catalogue.shapes)
    except TablewrightError:
        return []


def dialects() -> list[str]:
    return ["native", "roll20", "foundry", "avrae"]
