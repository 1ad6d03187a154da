"""Forecasts as JSON, which the command line prints and the page draws."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tablewright.engine.characters import Character
from tablewright.engine.offers import exact
from tablewright.engine.tactics import Manner, Orders
from tablewright.engine.wording import signed
from tablewright.forecast.fights import Arena, Result
from tablewright.forecast.one_attack import OneAttack
from tablewright.forecast.scenes import SIDES, sides_in
from tablewright.forecast.tallies import Tally
from tablewright.forecast.tuning import Tuning, stem

Json = dict[str, Any]

AIMS = {"spread": "picks a foe at random for each attack", "focus-fire": "attacks whoever is nearest to going down"}
ENDINGS = {
    "party": "The party wins",
    "opposition": "The opposition wins",
    "both-down": "Both sides go down",
    "round-cap": "A draw at the round cap",
}


def meanings(manner: Manner) -> dict[str, str]:
    """What each tactic does, by its name."""
    return {**AIMS, **{str(name): meaning for name, meaning in manner.meanings.items()}}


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
    """`runs` is how many fights were played, which is fewer than were `wanted` while it runs or if it was stopped."""

    def fate(each: Character) -> Json:
        counts = {"down": tally.down, "harmed": tally.harmed, "spent": tally.spent}
        shares = {name: count[each.id] / tally.runs for name, count in counts.items()}
        return {"name": each.name, **shares, "points": arena.before[each.id][1]}

    sides = sides_in(arena.opening)
    shortcut = arena.judge.shortcut(sides)
    return {
        "runs": tally.runs,
        "wanted": wanted,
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


def curve_report(arena: Arena, tuning: Tuning, curve: Mapping[int, Tally], wanted: int) -> Json:
    """`best` is the setting whose chance is nearest the target. It is `bracketed` if others lie on both sides."""
    name = stem(arena.opening.need(Character, tuning.character).name)
    points = [
        {
            "setting": setting,
            "label": str(setting) if tuning.dial == "count" else signed(setting),
            "runs": tally.runs,
            **_chance(tally, 0),
        }
        for setting, tally in curve.items()
    ]
    target = tuning.target / 100
    whole = [point for point in points if point["runs"] == wanted] or points
    return {
        "runs": sum(tally.runs for tally in curve.values()),
        "tuning": {
            "name": name,
            "dial": tuning.dial,
            "step": arena.tactics.manner.quality if tuning.dial == "quality" else None,
            "target": target,
            "curve": points,
            "best": min(whole, key=lambda point: (abs(point["win"] - target), abs(point["setting"]))),
            "bracketed": min(point["win"] for point in whole) <= target <= max(point["win"] for point in whole),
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


def sample_report(run: int, result: Result) -> Json:
    return {"run": run, "outcome": result.outcome, "ending": ENDINGS[result.outcome], "rounds": result.rounds}
