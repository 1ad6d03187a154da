"""Showing pools without giving away a closed sheet, whose ranks the mere number of dice would tell."""

from collections.abc import Iterator, Sequence

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.model import Id
from tablewright.engine.procedures import Procedure
from tablewright.engine.records import Tone
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet


def is_open(view: View, character: Id | None) -> bool:
    return view.need(Sheet, character or "").shown == "sheet"


def readable(view: View, *sizes: Total) -> list[Total]:
    return [size for size in sizes if view.find(Sheet, size.owner or "")]


def log_rolls(
    draft: Draft,
    audience: Audience,
    kind: str,
    text: str,
    rolls: Sequence[tuple[Total, Total]],
    *,
    rule: str,
    tone: Tone,
) -> None:
    """Log each number of dice with what it rolled. Those of closed sheets go in a second entry, for the GM."""
    view = draft.gm_view
    withheld = [size for size, _ in rolls if audience != GM_ONLY and not is_open(view, size.owner)]
    sums = [total for roll in rolls for total in roll if total not in withheld]
    draft.log(kind, text, audience=audience, sums=sums, rule=rule, tone=tone)
    if withheld:
        draft.log("dark.pools-withheld", "The dice behind that roll.", audience=GM_ONLY, sums=withheld)


def pool_values(view: View, procedure: Procedure, path: str, pool: Pool) -> Iterator[Value]:
    """Once someone has been asked for dice their number stands, and successes can be added instead."""
    secret = not is_open(view, pool.size.owner)
    if procedure.wait and procedure.wait.mode == "ask":
        yield number(f"{path}.size", pool.size.label, pool.size.value, -20, 40, secret=secret)
    label = f"{pool.successes.label} beyond the dice"
    yield number(f"{path}.successes", label, pool.successes.value, 0, 20, secret=secret)
