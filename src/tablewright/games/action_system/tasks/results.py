"""What a task leaves behind, where a line in a table cannot say it. Each function returns a sentence for the log."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from tablewright.engine.draft import Draft
from tablewright.engine.story_time import duration
from tablewright.engine.turns import act_next, conflict_in
from tablewright.engine.wording import counted
from tablewright.games.action_system import derived
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.belongings import Tampering
from tablewright.games.action_system.injury.hazards import cut_off_air
from tablewright.games.action_system.setting import along_time_chart
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Effect, Scope
from tablewright.games.action_system.tasks.catalogue import Task
from tablewright.games.action_system.tasks.concealment import Concealment, conceal

PERCENT_A_POINT = 5
TRICKY = 15


@dataclass(frozen=True, slots=True)
class Outcome:
    """`effect` is the effect number, or in a contest the margin. `level` is the score in the skill that was rolled."""

    draft: Draft
    task: Task
    sheet: Sheet
    other: Sheet
    won: bool
    effect: int
    level: int
    price: int
    selling: bool


def _haggle(o: Outcome) -> str:
    change = PERCENT_A_POINT * o.effect * (1 if o.selling else -1)
    price = Decimal(o.price * max(0, 100 + change)) / 100
    moved = f"{abs(change)}% {'over' if change > 0 else 'under'}" if change else "just"
    return f"The final offer is {price:,}, {moved} the list price of {o.price:,}."


def _climb(o: Outcome) -> str:
    metres = max(half_up(derived.move(o.draft.gm_view, o.sheet).value), o.level)
    return f"That is {metres} m." if o.won else ""


def _swim(o: Outcome) -> str:
    was_under = bool(o.sheet.under("under-water"))
    if o.won:
        o.sheet.effects = [effect for effect in o.sheet.effects if effect.scope != "under-water"]
        o.sheet.vitals.breath = None if was_under else o.sheet.vitals.breath
        return ""
    o.sheet.add_effect(Effect(name="Under water", scope="under-water"))
    if was_under:
        cut_off_air(o.sheet, exerting=True)
    return "They stay under, and begin to run out of breath." if was_under else "They go under."


def _rise(o: Outcome) -> str:
    o.sheet.fray.prone &= not o.won
    return ""


def _tumble(o: Outcome) -> str:
    o.sheet.fray.tumbling |= o.won
    return ""


def _recover(o: Outcome) -> str:
    points = min(o.sheet.stunning, max(0, o.effect) // 2)
    o.sheet.stunning -= points
    return f"That heals up to {o.effect // 2} stunning damage." if o.won else ""


def _ignore(scope: Scope) -> Callable[[Outcome], str]:
    def result(o: Outcome) -> str:
        if not o.won:
            return ""
        seconds = along_time_chart(o.draft.catalogue, TURN, o.effect // 2)
        o.sheet.add_effect(Effect(name=f"Ignoring {scope.removeprefix('no-')}", scope=scope, seconds=seconds))
        return f"It lasts {duration(seconds)}."

    return result


def _strengthen(o: Outcome) -> str:
    o.sheet.rigged = o.level // 2 if o.won else o.sheet.rigged
    return f"{counted(o.level // 2, 'die', 'dice')} of their next explosion will show 6." * o.won


def _weaken(o: Outcome) -> str:
    if o.won:
        o.draft.add(Tampering(id=f"tampering-{o.other.id}", owner=o.other.id, dice=o.level // 2))
    return f"{counted(o.level // 2, 'die', 'dice')} of {o.other.name}'s next explosion will show 1." * o.won


def _lead(o: Outcome) -> str:
    bonus = max(0, o.effect) // 2
    for seen in o.draft.gm_view.all(Sheet) if o.won else ():
        if seen.side == o.sheet.side:
            o.draft.get(Sheet, seen.id).add_effect(Effect(name="Leadership", scope="initiative", amount=bonus))
    return f"Their side has +{bonus} initiative for the fight." if o.won else ""


def _shadow(o: Outcome) -> str:
    if not o.won:
        conceal(o.draft, Concealment(owner=o.sheet.id, what="shadowing", total=TRICKY, named_difficulty=True))
    return ""


def _sense_danger(o: Outcome) -> str:
    """The player hears of it only if it works, and then has a turn to use."""
    if o.won:
        band, conflict = o.task.band(o.effect), conflict_in(o.draft.gm_view)
        o.sheet.add_effect(Effect(name="Forewarned", scope="forewarned"))
        text = f"{o.sheet.name} senses danger. {band.text if band else ''}"
        o.draft.log("action.sensed-danger", text, audience=o.sheet.confidants, rule=o.task.rule, tone="good")
        if conflict and conflict.ordered and o.sheet.id in conflict.combatants:
            act_next(o.draft, o.sheet.id, "Danger Sense")
    return ""


RESULTS: dict[str, Callable[[Outcome], str]] = {
    "haggle": _haggle,
    "climb": _climb,
    "swim": _swim,
    "rise": _rise,
    "tumble": _tumble,
    "recover": _recover,
    "ignore-pain": _ignore("no-pain"),
    "ignore-fatigue": _ignore("no-fatigue"),
    "strengthen": _strengthen,
    "weaken": _weaken,
    "lead": _lead,
    "shadow": _shadow,
    "sense-danger": _sense_danger,
}
