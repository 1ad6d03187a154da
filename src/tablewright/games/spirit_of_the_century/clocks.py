"""The ends of exchanges, scenes, sessions and adventures, which lift limits and clear what was temporary."""

from tablewright.engine.draft import Draft
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.belongings import Belonging, Restless
from tablewright.games.spirit_of_the_century.effects import CLOCKS, Clock
from tablewright.games.spirit_of_the_century.sheets import Sheet, Use


def strike(draft: Draft, clock: Clock, *, last: bool = False) -> None:
    """Whatever runs on a quicker clock ends too. If this is the `last` of its kind for now, nothing lingers."""

    def runs_out(thing: Belonging | Use) -> bool:
        if thing.until == clock:
            return last or not thing.lingers
        return thing.until in CLOCKS[: CLOCKS.index(clock)]

    concerned = {*draft.ids_where(Belonging, "until", CLOCKS), *draft.ids(Restless)}
    for id in [id for id in draft.ids(Belonging) if id in concerned]:
        if not (belonging := draft.gm_view.find(Belonging, id)):
            continue
        if runs_out(belonging):
            belonging.expire(draft)
            continue
        if belonging.until == clock:
            draft.get(Belonging, id).lingers -= 1
        if isinstance(belonging, Restless):
            belonging.on_clock(draft, clock)
    for id in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.uses or sheet.owed]:
        sheet = draft.get(Sheet, id)
        sheet.uses = [use for use in sheet.uses if not runs_out(use)]
        for use in sheet.uses:
            use.lingers -= use.until == clock
        _pay_for_tags(draft, sheet)


def _pay_for_tags(draft: Draft, sheet: Sheet) -> None:
    """A point spent to turn someone's aspect against them is theirs once the exchange ends ("Tagging")."""
    if sheet.owed:
        text = f"{sheet.name} collects {counted(sheet.owed, 'fate point')} for being tagged."
        draft.log("sotc.tag-paid", text, about=sheet, audience=sheet.audience(draft.gm_view), rule="tag")
        sheet.fate_points, sheet.owed = sheet.fate_points + sheet.owed, 0
