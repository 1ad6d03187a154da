"""Will points: one a turn buys a success or sets wounds aside ("Will")."""

from collections.abc import Callable
from fractions import Fraction

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, WillUse

_PICKS = {"none": "keep it", "success": "spend 1: a success", "wounds": "spend 1: ignore wounds"}
_INSTEAD = {"none": "without Will", "success": "with a success from Will", "wounds": "with Will against wounds"}


def will_uses(sheet: Sheet, *, resisting: bool = False) -> list[WillUse]:
    """What Will can do for a roll now. There is no way at all to act for someone disabled who cannot pay."""
    can_pay = sheet.will_points > 0 and sheet.turn.will == "none"
    if sheet.disabled and not resisting:
        return ["wounds"] if can_pay else []
    if not can_pay:
        return ["none"]
    return ["none", "success", "wounds"] if sheet.wound_penalty and not resisting else ["none", "success"]


def will_choice(sheet: Sheet, *, resisting: bool = False) -> Choice:
    uses = will_uses(sheet, resisting=resisting)
    if not uses:
        raise Refusal("out-of-action", f"{sheet.name} is too hurt to act without Will, and has spent this turn's.")
    picks = [Pick(use, _PICKS[use]) for use in uses]
    if uses == ["none"]:
        picks = [Pick("none", "spent for this turn" if sheet.will_points else "none left")]
    return Choice("will", "Will", picks)


def spend_will(draft: Draft, character: Id, use: WillUse, pool: Pool) -> None:
    """A roll that fails without dice cannot be rescued, so it costs nothing. Outside a fight, each roll is a turn."""
    if use == "none" or (use == "success" and pool.hopeless):
        return
    sheet = draft.get(Sheet, character)
    sheet.will_points -= 1
    if conflict_in(draft.gm_view):
        sheet.turn.will = use


def weigh(
    sheet: Sheet,
    values: Values,
    build: Callable[[Values], Pool],
    goal: str,
    chance: Callable[[Pool], Fraction],
    *,
    resisting: bool = False,
    note: str = "",
) -> Preview:
    """A pool and its chance of a `goal`, beside the chance with each other use of Will, and of a critical failure."""
    pool = build(values)
    chances = {goal: chance(pool)}
    for use in will_uses(sheet, resisting=resisting):
        if use != values["will"]:
            chances[_INSTEAD[use]] = chance(build({**values, "will": use}))
    chances["of a critical failure"] = pool.chance_of_critical()
    return Preview([pool.size], chances, note, warning=_warning(pool))


def _warning(pool: Pool) -> str:
    if pool.hopeless:
        return "Beyond even faint hope: this fails without a roll."
    if pool.faint:
        return f"Faint hope: all {pool.handful.count} dice must show 7 or more, and any 1 is a critical failure."
    return ""


class RegainWill(CharacterCommand):
    """Give back a Will point, for a new session or for living up to a Strength of Being."""

    kind = "dark.regain-will"
    verb = "Give back 1 Will"
    sent_by = "gm"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        return Offer(cls.verb) if sheet.will_points < sheet.will else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        sheet.will_points += 1
        text = f"{sheet.name} regains Will, and has {counted(sheet.will_points, 'point')}."
        draft.log("dark.will-regained", text, audience=sheet.audience(draft.gm_view), rule="will")
