"""The page's form: how it starts out for a scene, and the forecast that it asks for."""

import re
from collections.abc import Generator, Iterable, Mapping

from tablewright.engine.characters import Character
from tablewright.engine.common.conflicts import likely
from tablewright.engine.common.scenes import lying_in_wait
from tablewright.engine.entities import Stored
from tablewright.engine.fields import Number
from tablewright.engine.game import Game
from tablewright.engine.model import Id
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.forecast import limits
from tablewright.forecast.crew import Crew, result_of
from tablewright.forecast.fights import Setup
from tablewright.forecast.one_attack import one_attack
from tablewright.forecast.orders import TACTICS, orders_from
from tablewright.forecast.reports import attack_report, forecasts
from tablewright.forecast.scenes import SIDES, Scene, set_scene
from tablewright.forecast.tuning import DIAL, Tuning
from tablewright.table.reports import Json

Asked = Mapping[str, str]

NUMBERS = (limits.TUNING_RUNS, limits.ROUNDS, limits.SEED, limits.TARGET)


def usual(view: View) -> dict[str, str]:
    """Those in the conflict, or those who would be if one began, and any of the opposition who wait out of sight."""
    able, conflict = [each for each in view.all(Character) if not each.out], conflict_in(view)
    chosen = conflict.combatants if conflict else likely(able)
    ambush = [each.id for each in lying_in_wait(view)]
    fighting = [each for each in able if each.id in (ambush if each.hidden else chosen)]
    ours, theirs = (next((each.id for each in fighting if each.side == side), "") for side in SIDES)
    return {
        **{f"side-{each.id}": each.side if each in fighting else "" for each in able},
        **{f"{kind}-{side}": names[0] for kind, names in TACTICS.items() for side in SIDES},
        **{number.name: str(number.default) for number in NUMBERS},
        "runs": "",
        "nature": "",
        "dial": "count",
        "tune": next((each.id for each in reversed(fighting) if each.side == "opposition"), ""),
        "attacker": ours,
        "victim": theirs,
    }


def _number(asked: Asked, number: Number) -> int:
    text = asked.get(number.name, "").strip() or str(number.default)
    return number.check(int(text) if re.fullmatch(r"-?[0-9]{1,20}", text) else text)


def _sides(asked: Asked) -> list[list[Id]]:
    chosen = {name.removeprefix("side-"): side for name, side in asked.items() if name.startswith("side-")}
    if asked.get("ask") == "attack":
        # Those two take part whatever the list says, so long as each side has somebody.
        pair = [asked.get("attacker", ""), asked.get("victim", "")]
        for id, side in zip(pair, SIDES, strict=True):
            chosen[id] = chosen.get(id) or side
    return [[id for id in chosen if chosen[id] == side] for side in SIDES]


def set_up(game: Game, entities: Iterable[Stored], asked: Asked) -> Setup:
    ours, theirs = (orders_from(filter(None, (asked.get(f"{kind}-{side}") for kind in TACTICS))) for side in SIDES)
    seed, rounds = _number(asked, limits.SEED), _number(asked, limits.ROUNDS)
    return Setup(set_scene(game, entities, _sides(asked), asked.get("nature", "")), (ours, theirs), seed, rounds)


def work_for(crew: Crew, setup: Setup, asked: Asked) -> Generator[Json, None, None]:
    """Nothing is done until the generator is read."""
    if asked.get("ask") == "attack":
        return _attack(crew, setup.scene, asked.get("attacker", ""), asked.get("victim", ""))
    if asked.get("ask") != "tune":
        return forecasts(crew, setup, _number(asked, limits.RUNS) if asked.get("runs", "").strip() else None)
    if asked.get(f"side-{asked.get('tune')}") not in SIDES:
        raise Refusal("illegal-value", "Whoever is tuned has to be in the fight. Put them on a side.")
    tuning = Tuning(asked["tune"], str(DIAL.check(asked.get("dial", "count"))), _number(asked, limits.TARGET))
    return forecasts(crew, setup, _number(asked, limits.TUNING_RUNS), tuning)


def _attack(crew: Crew, scene: Scene, attacker: Id, victim: Id) -> Generator[Json, None, None]:
    yield attack_report(result_of(crew.submit(one_attack, scene, attacker, victim)))
