"""How many things a character does in one turn of a fight, and what each further one costs ("Number of Actions")."""

from collections.abc import Sequence

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Values
from tablewright.engine.turns import Conflict, Place, conflict_in, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.opening_the_dark.parts import Plan, Turn
from tablewright.games.opening_the_dark.sheets import Sheet

FREE = Pick("free", "not an action")
"""For a roll that takes none of the turn, such as noticing something."""

AGAIN = Flag("again", "Act again once everyone else has")
PENALTY_NAMES = {"multiple": "Multiple actions", "total-defence": "Total defence"}
ANY_POOL = 99
"""For a form that offers every plan, and objects later if the penalty would empty the pool."""

PASS_RANKS, DELAYED = 1000, 500
"""Each pass of actions has a block of ranks in the order, whose second half is for those who delay."""

_STEPS = {"multiple": 2, "total-defence": 1}


def penalty(sheet: Sheet, plan: str | None, *, later: int = 0) -> int:
    """The nth of multiple actions loses 2n dice, and the nth roll of a total defence loses n.

    This is for the next action, or for one that many `later`.
    """
    return _STEPS.get(plan or "", 0) * (sheet.turn.actions + later + 1)


def crowding(sheet: Sheet, values: Values) -> int:
    """The dice that a form's action loses to the others in its turn or, outside a fight, in its interval."""
    return penalty(sheet, values.get("plan")) or 2 * (values.get("nth") or 0)


def open_plans(sheet: Sheet, base: int, *, defending: bool = False) -> list[Plan]:
    """The plans under which a pool of `base` unmodified dice may still be rolled in this turn."""
    plans: list[Plan] = ["multiple", "total-defence", "single"] if defending else ["single", "multiple"]
    if sheet.turn.plan != "undeclared":
        plans = [plan for plan in plans if plan == sheet.turn.plan != "single"]
    return [plan for plan in plans if plan == "single" or base > penalty(sheet, plan)]


def plan_choice(sheet: Sheet, plans: Sequence[Plan], *more: Pick, defending: bool = False) -> Choice:
    return Choice("plan", "This turn", [*(_pick(sheet, plan, defending) for plan in plans), *more])


def plan_fields(view: View, sheet: Sheet, base: int, *, defending: bool = False) -> list[Field] | None:
    """The choice of plan, which only a fight calls for; or None if no plan leaves dice to roll."""
    if not conflict_in(view):
        return []
    plans = open_plans(sheet, base, defending=defending)
    return [plan_choice(sheet, plans, defending=defending)] if plans else None


def _pick(sheet: Sheet, plan: Plan, defending: bool) -> Pick:
    cost = signed(-penalty(sheet, plan))
    if plan == "single":
        return Pick(plan, "my only action" if defending else "one action, no defence")
    if plan == "total-defence":
        return Pick(plan, f"only defending ({cost})")
    if sheet.turn.actions:
        label = f"action {sheet.turn.actions + 1} ({cost})"
    else:
        label = f"several, can {'act' if defending else 'defend'} ({cost})"
    return Pick(plan, label, () if defending else [AGAIN])


def count_action(draft: Draft, character: Id, plan: Plan) -> None:
    turn = draft.get(Sheet, character).turn
    turn.plan = plan
    turn.actions += 1


def take_action(draft: Draft, character: Id, plan: Plan, *, again: bool, at_once: bool = False) -> None:
    """Use a character's place in the order. Second actions follow all the first ones, unless they come `at_once`."""
    count_action(draft, character, plan)
    conflict = draft.get(Conflict, "conflict")
    spent = conflict.next_place(character)
    spend_turn(draft, character)
    if spent and (again or at_once):
        following = (spent.rank // PASS_RANKS + 1) * PASS_RANKS + spent.rank % DELAYED
        conflict.places.append(Place(character=character, rank=spent.rank if at_once else following, label="again"))


def start_afresh(draft: Draft) -> None:
    for sheet in draft.gm_view.all(Sheet):
        if sheet.turn != Turn():
            draft.get(Sheet, sheet.id).turn = Turn()
