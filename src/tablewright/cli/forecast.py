"""The `forecast` command's options."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tablewright.cli import completion
from tablewright.cli.games import AsJson


def forecast(
    side: Annotated[
        list[str] | None,
        Option(
            metavar="FILE[,FILE]",
            help="Character files or ready-made names; NAME:3 is three. Give it twice: the party, then the opposition.",
        ),
    ] = None,
    runs: Annotated[
        int | None,
        Option(help="Fights to play. By default, enough to be within 2 points, or up to 400 a setting when tuning."),
    ] = None,
    seed: Annotated[int, Option(help="The same seed gives the same result.")] = 0,
    tactics: Annotated[
        list[str] | None,
        Option(
            metavar="NAME[,NAME]",
            help="steady, cautious or all-out; spread or focus-fire; spend, save or hoard. "
            "Once for both sides, or once for each.",
        ),
    ] = None,
    rounds: Annotated[int | None, Option(help="Call a fight a draw after so many rounds; 50 by default.")] = None,
    tune: Annotated[
        str | None, Option(metavar="NAME", help="Find how many of this character, or how good, meet --target.")
    ] = None,
    by: Annotated[str, Option(metavar="count|quality", help="What --tune changes.")] = "count",
    target: Annotated[int, Option(metavar="PERCENT", help="The party's chance that --tune aims for.")] = 75,
    attack: Annotated[
        bool, Option("--attack", help="Work out one attack each way, exactly, between the first of each side.")
    ] = False,
    sample: Annotated[int | None, Option(metavar="RUN", help="Print the log of this fight, counted from 1.")] = None,
    game: Annotated[
        str | None, Option(help="The game's id, where names alone do not tell.", autocompletion=completion.games)
    ] = None,
    switch: Annotated[list[str] | None, Option(metavar="ID[=off]", help="Set an optional rule.")] = None,
    pack: Annotated[list[Path] | None, Option(metavar="FILE", help="Play with a pack's entries.")] = None,
    kind: Annotated[str, Option(help="The kind of conflict, in a game that has several.")] = "",
    workers: Annotated[int | None, Option(help="Processes to use; by default, one for each core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Simulate a fight on the real rules, or work out one attack exactly."""
    from tablewright.cli import forecast_running as running

    running.require_one_question(tune=tune is not None, attack=attack, sample=sample is not None)
    setup = running.set_up(side or [], game, pack or [], switch or [], kind, tactics or [], seed, rounds)
    if attack:
        running.show_attacks(setup, as_json=as_json)
    elif sample is not None:
        running.show_sample(setup, sample, as_json=as_json)
    else:
        tuning = None if tune is None else running.tuning_of(setup, tune, by, target)
        running.show_forecast(setup, runs, tuning, workers, as_json=as_json)
