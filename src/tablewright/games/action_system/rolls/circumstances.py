"""The modifiers to a roll that only the fiction can settle, as blanks in its form ("Skill Roll Modifiers")."""

from collections.abc import Collection, Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.fields import Choice, Field, Flag, Number, Pick, Several, Sifted
from tablewright.engine.offers import Breach, Values
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.dice import modify
from tablewright.games.action_system.rolls.totals import applies
from tablewright.games.action_system.setting import TimeStep, attributes_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Training
from tablewright.games.action_system.training import training, trainings, with_specialties
from tablewright.games.action_system.traits import FORBIDDEN, Bonus, Held

STEP = 3
MODIFIER = Number("modifier", "Circumstances", -30, 30)
TOOLS = {
    "usual": ("the usual", 0),
    "improvised": ("improvised", -3),
    "special": ("specialised", 3),
    "none": ("none", 0),
}
TUCKED = ("support", "off_hand", "portrayal", "tools", "usual_time", "time_taken", "retries")


class Circumstanced(CharacterCommand):
    """A command whose roll takes the modifiers that any roll may."""

    modifier: int = 0
    traits: list[str] | None = None
    support: str | None = None
    off_hand: bool | None = None
    portrayal: int | None = None


class Unhurried(Circumstanced):
    """One whose roll is for a task, which takes tools and time, and may be tried again."""

    tools: str | None = None
    usual_time: str | None = None
    time_taken: str | None = None
    retries: int | None = None


def _ticks(view: View, sheet: Sheet) -> dict[str, tuple[Held, Bonus, int]]:
    found = {}
    for held in sheet.held(view):
        for number, bonus in enumerate(held.trait.bonuses):
            amount = held.of(bonus.amounts)
            for sign in (1, -1)[: 1 + bonus.reversible] if bonus.when and amount and not held.taken.shift else ():
                found[f"{held.index}.{number}.{'usual' if sign > 0 else 'reversed'}"] = held, bonus, sign * amount
    return found


def _tick(key: str, held: Held, bonus: Bonus, amount: int) -> Pick:
    usual = key.endswith("usual")
    label = f"{held.name} {signed(amount)}: {bonus.when if usual else 'if it cuts the other way'}"
    return Pick(key, label, name=held.name if usual else f"{held.name} reversed")


def _supporting(view: View, sheet: Sheet, only: str | None) -> list[Pick]:
    known = with_specialties(view, sheet, trainings(view, sheet, only))
    useful = sorted((each for each in known if each.score > 1), key=lambda each: -each.score)
    return [Pick(each.id, f"{each.title} {signed(each.score // 2)}", name=each.title) for each in useful]


def roll_fields(view: View, sheet: Sheet) -> list[Field]:
    ticks = [_tick(key, *tick) for key, tick in _ticks(view, sheet).items()]
    return [
        *([Several("traits", "Traits that bear on it", ticks, least=0)] if ticks else []),
        MODIFIER,
        Choice(
            "support", "Complementary skill", Sifted(lambda only: _supporting(view, sheet, only), [Pick("", "none")])
        ),
        Flag("off_hand", "With the off hand"),
        Number("portrayal", "Well played", 0, 3),
    ]


def task_fields(view: View, sheet: Sheet) -> list[Field]:
    chart = view.catalogue[TimeStep].values()
    steps = [Pick(step.id, step.name) for step in chart]
    usual = [Pick(s.id, f"up to {s.name}", [Choice("time_taken", "Time taken", steps, s.id)], s.name) for s in chart]
    tools = [Pick(id, f"{name} {signed(amount)}" if amount else name) for id, (name, amount) in TOOLS.items()]
    return [
        *roll_fields(view, sheet),
        Choice("tools", "Tools", tools),
        Choice("usual_time", "Time it should take", [Pick("", "no matter"), *usual]),
        Number("retries", "Failed tries so far", 0, 9),
    ]


def off_hand_penalty(view: View, sheet: Sheet) -> int:
    return sheet.dial(view, "off-hand", -STEP)


def add_circumstances(
    view: View, sheet: Sheet, roll: Total, values: Values, known: Training | None, tags: Collection[str] = ()
) -> Total:
    """A skill does not complement itself, and a trait that already counts is not ticked in as well."""
    ticks = _ticks(view, sheet)
    for held, bonus, amount in (ticks[key] for key in values.get("traits") or ()):
        if not applies(held, bonus, known, tags):
            modify(view, roll, amount, "trait", held.name)
    if values.get("support"):
        support = training(view, sheet, values["support"])
        if not known or support.key != known.key:
            roll.add_any(support.score // 2, "skill", f"Half of {support.title}")
    if values.get("off_hand"):
        modify(view, roll, max(-3 * STEP, off_hand_penalty(view, sheet)), "circumstance", "Off hand")
    if values.get("usual_time"):
        chart = list(view.catalogue[TimeStep])
        steps = chart.index(values["time_taken"]) - chart.index(values["usual_time"])
        modify(view, roll, STEP * steps, "circumstance", "Extra time" if steps > 0 else "Rushed")
    name, amount = TOOLS[values.get("tools") or "usual"]
    modify(view, roll, amount, "circumstance", f"{name.capitalize()} tools")
    modify(view, roll, -STEP * (values.get("retries") or 0), "circumstance", "Trying again")
    modify(view, roll, values.get("portrayal") or 0, "circumstance", "Well played")
    return roll.add_any(values.get("modifier") or 0, "circumstance", MODIFIER.label)


def roll_breaches(view: View, sheet: Sheet, values: Values, known: Training | None, attribute: str) -> Iterator[Breach]:
    if attribute in attributes_of(view) and not sheet.score(attribute) + sheet.boosts.get(attribute, 0):
        yield Breach("attributes", f"With {attribute.upper()} 0, {sheet.name} can do nothing that calls on it.")
    if values.get("off_hand") and off_hand_penalty(view, sheet) == FORBIDDEN:
        yield Breach("off-hand", f"{sheet.name} can do nothing with the off hand. If allowed, it is at −9.")
    needs, tools = known.skill.equipment if known else "", values.get("tools")
    if known and tools == "none" and needs in ("required", "improvised"):
        yield Breach("equipment", f"{known.name} cannot be used without tools.")
    elif known and tools == "improvised" and needs == "required":
        yield Breach("equipment", f"{known.name} needs the proper tools, and cannot be improvised.")
