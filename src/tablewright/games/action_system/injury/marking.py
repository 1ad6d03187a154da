"""Writing damage, wounds and healing onto a sheet."""

from tablewright.engine.views import View
from tablewright.games.action_system.armor import DamageForm
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Wound, WoundGrade


def stuns(sheet: Sheet, taken: int, form: DamageForm) -> bool:
    """More than half of full LIF from one blow ("Life")."""
    return form != "special" and taken > half_up(sheet.full_life)


def fells(sheet: Sheet, taken: int, form: DamageForm) -> bool:
    return form != "special" and taken >= max(1, sheet.life)


def mark(view: View, sheet: Sheet, taken: int, form: DamageForm) -> None:
    """On a full track, lethal damage is written over stunning, and more stunning is lost ("Recording Damage")."""
    if form == "special":
        sheet.vitals.special += taken
    elif form == "stunning":
        sheet.stunning += taken
    elif taken:
        sheet.lethal += taken
        sheet.stable, sheet.vitals.tended = False, view.switch("simple-healing")
    sheet.stunning = min(sheet.stunning, max(0, sheet.full_life - sheet.lethal))


def grade_of(view: View, sheet: Sheet, taken: int) -> WoundGrade:
    """The book leaves a gap between three and four times HLT, which we count as serious."""
    grades = view.catalogue[WoundGrade].values()
    return next(grade for grade in grades if grade.times_hlt is None or taken <= grade.times_hlt * sheet.score("hlt"))


def worst_first(view: View, wounds: list[Wound]) -> list[Wound]:
    order = list(view.catalogue[WoundGrade])
    return sorted(wounds, key=lambda wound: (-order.index(wound.grade), -wound.damage))


def heal(sheet: Sheet, points: int, wound: Wound | None = None) -> int:
    """Take off lethal damage, from one wound or from the oldest, and say how much. A wound that is healed closes."""
    points = left = min(points, sheet.lethal)
    sheet.lethal -= points
    for each in [wound] if wound else sheet.wounds:
        each.left, left = max(0, each.left - left), max(0, left - each.left)
    sheet.wounds = [each for each in sheet.wounds if each.left and sheet.lethal]
    return points


def life_left(sheet: Sheet) -> str:
    return f"{sheet.life} of {sheet.full_life} LIF left".replace("-", "−")


def foreseen(view: View, sheet: Sheet, taken: int, form: DamageForm) -> str:
    """How a hit would leave someone, such as "8 LIF left, stunned, a serious wound"."""
    after = sheet.model_copy(update={"vitals": sheet.vitals.model_copy()})
    mark(view, after, taken, form)
    grade = grade_of(view, sheet, taken)
    wound = f", a {grade.id} wound" if form == "lethal" and grade.bleeds else ""
    return after.state or f"{after.life} LIF left{', stunned' if stuns(sheet, taken, form) else ''}{wound}"
