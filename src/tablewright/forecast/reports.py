"""Forecasts as JSON, which the command line prints and the page draws."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import asdict
from fractions import Fraction
from math import ceil, floor

from tablewright.engine.characters import Character
from tablewright.engine.offers import exact
from tablewright.engine.tactics import Manner, Orders
from tablewright.engine.wording import counted, percent, signed, stem
from tablewright.forecast.crew import Crew
from tablewright.forecast.fights import Arena, Setup
from tablewright.forecast.limits import TUNING_RUNS
from tablewright.forecast.one_attack import OneAttack
from tablewright.forecast.orders import meanings
from tablewright.forecast.samples import replay
from tablewright.forecast.scenes import SIDES, sides_in
from tablewright.forecast.tallies import Tally, margin
from tablewright.forecast.tuning import Curve, Tuning, search
from tablewright.table.reports import Json, entries_report

ENDINGS = {
    "party": "The party wins",
    "opposition": "The opposition wins",
    "both-down": "Both sides go down",
    "round-cap": "A draw at the round cap",
}


def _tactics(manner: Manner, orders: Orders) -> dict[str, str]:
    return {name: meanings(manner)[name] for name in asdict(orders).values()}


def _chance(tally: Tally, side: int) -> Json:
    low, high = tally.interval(SIDES[side])
    return {"win": tally.share(SIDES[side]), "interval": [low, high]}


def _terms(arena: Arena) -> Json:
    setup, manner = arena.setup, arena.tactics.manner
    return {
        "game": setup.scene.game,
        "seed": setup.seed,
        "round_cap": setup.rounds,
        "words": {"round": arena.state.game.words.round, "points": manner.points, "harm": manner.harm},
        "tactics": [_tactics(manner, orders) for orders in setup.orders],
        "unused": list(manner.unused),
        "caveat": manner.caveat,
    }


def fights_report(arena: Arena, tally: Tally, wanted: int) -> Json:
    """`runs` is how many fights were played, which is fewer than were `wanted` while it runs or if it was stopped.

    `margin` is the most by which the 95% interval of any share in the report could reach beyond it.
    """

    def fate(each: Character) -> Json:
        counts = {"down": tally.down, "harmed": tally.harmed, "spent": tally.spent}
        shares = {name: count[each.id] / tally.runs for name, count in counts.items()}
        return {"name": each.name, **shares, "points": arena.before[each.id][1]}

    sides, shortcut = sides_in(arena.opening), arena.shortcut
    return {
        "runs": tally.runs,
        "wanted": wanted,
        "margin": max(margin(part / 100, tally.runs) for part in range(51)),
        "sides": [
            {"name": SIDES[index], **_chance(tally, index), "characters": [*map(fate, side)]}
            for index, side in enumerate(sides)
        ],
        "draw": tally.share("round-cap"),
        "both_down": tally.share("both-down"),
        "rounds": {
            "mean": sum(rounds * count for rounds, count in tally.rounds.items()) / tally.runs,
            "spread": {str(rounds): tally.rounds[rounds] / tally.runs for rounds in sorted(tally.rounds)},
        },
        "samples": {outcome: tally.examples[outcome] for outcome in ENDINGS if outcome in tally.examples},
        "exact": shortcut
        and {
            "name": shortcut.name,
            "assumes": shortcut.assumes,
            "outcomes": {name: exact(chance) for name, chance in shortcut.chances.items()},
        },
        **_terms(arena),
    }


def curve_report(arena: Arena, tuning: Tuning, curve: Curve) -> Json:
    """`best` is the setting whose chance is nearest the target. It is `bracketed` if settings lie on both sides."""
    name = stem(arena.opening.need(Character, tuning.character).name)
    points = [
        {
            "setting": setting,
            "label": str(setting) if tuning.dial == "count" else signed(setting),
            "runs": tally.runs,
            **_chance(tally, 0),
        }
        for setting, tally in sorted(curve.tallies.items())
    ]
    nearest = curve.nearest()
    return {
        "runs": sum(tally.runs for tally in curve.tallies.values()),
        "tuning": {
            "name": name,
            "dial": tuning.dial,
            "step": arena.tactics.manner.quality if tuning.dial == "quality" else None,
            "target": curve.target,
            "curve": points,
            "best": next(point for point in points if point["setting"] == nearest[0]),
            "bracketed": len(nearest) > 1,
        },
        **_terms(arena),
    }


def attack_report(attack: OneAttack) -> Json:
    return {
        "attacker": attack.attacker,
        "target": attack.target,
        "attack": attack.attack,
        "assumes": attack.assumes,
        "steps": {name: exact(chance) for name, chance in attack.steps.items()},
        "outcomes": {name: exact(chance) for name, chance in attack.results.items()},
        "tail": exact(attack.tail),
    }


def sample_report(setup: Setup, run: int) -> Json:
    result, table = replay(Arena(setup), run)
    ending = {"outcome": result.outcome, "ending": ENDINGS[result.outcome], "rounds": result.rounds}
    return {"run": run, **ending, "log": entries_report(table.log)}


def forecasts(
    crew: Crew, setup: Setup, runs: int | None = None, tuning: Tuning | None = None
) -> Generator[Json, None, None]:
    """Better and better reports, of which the last is the whole forecast. Closing the generator stops the work."""
    arena = Arena(setup)
    if tuning:
        with closing(search(crew, setup, tuning, runs or TUNING_RUNS.default)) as curves:
            yield from (curve_report(arena, tuning, curve) for curve in curves)
    else:
        with closing(crew.tallies(setup, runs) if runs else crew.precise_tallies(setup)) as tallies:
            yield from (fights_report(arena, tally, runs or max(tally.runs, tally.enough())) for tally in tallies)


def share(part: float) -> str:
    """Of fights played. Only none and all of them are 0% and 100%."""
    return percent(Fraction(part))


def span(interval: Sequence[float]) -> str:
    """Rounded outwards, so that it never claims more than was found."""
    return f"{floor(100 * interval[0])}–{ceil(100 * interval[1])}%"


def in_points(part: float) -> str:
    return counted(ceil(round(100 * part, 1)), "point")


def verdict(tuning: Json) -> str:
    best, name, target = tuning["best"], tuning["name"], share(tuning["target"])
    setting = f"{best['label']} × {name}" if tuning["dial"] == "count" else f"{name} at {best['label']}"
    found = f"{setting}, where the party wins {share(best['win'])} ({span(best['interval'])})."
    step = f" A step is {tuning['step']}." if tuning["step"] else ""
    if tuning["bracketed"]:
        return f"Nearest to {target}: {found}{step}"
    return f"No setting that was tried brings the party to {target}. The nearest is {found}{step}"
