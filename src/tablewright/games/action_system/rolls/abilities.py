"""Choosing what to roll: a skill, a specialty, or a rank or wealth in a skill's place, and the attribute for it."""

from tablewright.engine.fields import Choice, Number, Pick, Sifted
from tablewright.engine.offers import Values
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.action_system.dice import Difficulty, target_number
from tablewright.games.action_system.rolls.totals import WEALTH
from tablewright.games.action_system.setting import all_groups, attributes_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.skills import Skill, Training
from tablewright.games.action_system.training import training, trainings, with_specialties

USUAL_TARGET = 18
RANK = "rank-"


def stand_ins(view: View, sheet: Sheet) -> list[Training]:
    """Rank and wealth serve as social skills, where the GM agrees that they count."""
    scores = {f"{RANK}{held.index}": (f"Rank in {held.taken.subject}", held.taken.rank) for held in sheet.held(view)}
    if view.switch("wealth"):
        scores[WEALTH] = "Wealth", sheet.wealth
    group = all_groups(view)["social"]
    return [
        Training(key, name, Skill(id=key, name=name, group=group.id, attribute="pre"), score, 0, group, 0)
        for key, (name, score) in scores.items()
        if score
    ]


def ability(view: View, sheet: Sheet, id: str) -> Training:
    return next((each for each in stand_ins(view, sheet) if each.id == id), None) or training(view, sheet, id)


def picks_of(known: list[Training]) -> list[Pick]:
    best_first = sorted(known, key=lambda each: -each.score)
    return [Pick(each.id, f"{each.title} {signed(each.score)}", name=each.title) for each in best_first]


def skill_choice(view: View, sheet: Sheet, name: str = "skill", label: str = "Skill") -> Choice:
    def picks(only: str | None) -> list[Pick]:
        return picks_of([*with_specialties(view, sheet, trainings(view, sheet, only)), *stand_ins(view, sheet)])

    return Choice(name, label, Sifted(picks))


def attribute_picks(view: View) -> list[Pick]:
    return [Pick(id, attribute.name) for id, attribute in attributes_of(view).items()]


def governing_choice(view: View, name: str = "attribute", label: str = "Attribute") -> Choice:
    wealth = [Pick(WEALTH, "Wealth")] if view.switch("wealth") else []
    return Choice(name, label, [Pick("usual", "the usual one"), *attribute_picks(view), *wealth])


def governing(known: Training, chosen: str | None) -> str:
    return known.skill.attribute if chosen in (None, "usual") else str(chosen)


def difficulty_choice(view: View, usual: int = USUAL_TARGET, names: dict[int, str] | None = None) -> Choice:
    """A difficulty is known by its number on three dice, whichever dice the campaign throws."""
    names = names or {level.target_number: level.name for level in view.catalogue[Difficulty].values()}
    picks = [Pick(number, f"{name} ({target_number(view, number)})", name=name) for number, name in names.items()]
    other = Pick("other", "another number", [Number("target_number", "Target number", 1, 99, usual)])
    return Choice("difficulty", "Difficulty", [*picks, other], usual)


def chosen_target(view: View, values: Values) -> int:
    return int(
        values["target_number"] if values["difficulty"] == "other" else target_number(view, values["difficulty"])
    )


def difficulty_called(view: View, number: int) -> str:
    levels = view.catalogue[Difficulty].values()
    names = (f"{level.name} ({number})" for level in levels if target_number(view, level.target_number) == number)
    return next(names, str(number))
