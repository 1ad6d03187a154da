"""Will points: one a turn buys a success or sets wounds aside ("Will")."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.parts import WillUse
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, tell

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
    return Choice("will", "Will", picks, laid_out=True)


def spend_will(draft: Draft, character: Id, use: WillUse, pool: Pool) -> None:
    """A roll that fails without dice cannot be rescued, so it costs nothing. Outside a fight, each roll is a turn."""
    if use == "none" or (use == "success" and (pool.hopeless or pool.safe)):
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
        if use != values["will"] and not (use == "success" and (pool.safe or values.get("weakness"))):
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


def spend_will_otherwise(draft: Draft, sheet: Sheet) -> None:
    """For a Charge or a struggle, which uses the turn's one spend like any other."""
    sheet.will_points = max(0, sheet.will_points - 1)
    if conflict_in(draft.gm_view) and sheet.turn.will == "none":
        sheet.turn.will = "other"


def will_breaches(sheet: Sheet, values: Values) -> Iterator[Breach]:
    """Against spending a point that way, beside any that `values` spends on the roll."""
    if not sheet.will_points:
        yield Breach("will", f"That takes 1 Will point, and {sheet.name} has 0.")
    elif sheet.turn.will != "none" or values.get("will") not in (None, "none"):
        yield Breach("will", "Only 1 Will point can be spent in a turn, and this would be the second.")


class SteelWill(SheetCommand):
    """Spend a point without rolling: to move in spite of wounds, or to shake off a compulsion that allows it."""

    kind = "dark.spend-will"
    verb = "Spend Will"
    use: Literal["wounds", "compulsion"] | None = None
    weakness: bool = False

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        if not sheet.will_points or sheet.out:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            yield from will_breaches(sheet, {})
            if values.get("weakness"):
                yield Breach("persona", "No Will can be spent against a Weakness of Being.")

        picks = [Pick("wounds", "ignore wounds this turn")] if sheet.wound_penalty and conflict_in(view) else []
        picks.append(Pick("compulsion", "resist a compulsion", [Flag("weakness", "It plays on my Weakness of Being")]))
        return Offer(cls.verb, "Spend 1 Will to {use}", [Choice("use", "For", picks)], sheet.name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        sheet = self.sheet_in(draft)
        spend_will_otherwise(draft, sheet)
        if self.use == "wounds":
            sheet.turn.will = "wounds"
        what = "ignore wounds for the turn" if self.use == "wounds" else "resist a compulsion"
        tell(draft, sheet, "dark.will-spent", f"{sheet.name} spends Will to {what}.", "will")
