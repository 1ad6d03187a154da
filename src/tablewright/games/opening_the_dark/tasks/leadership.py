"""Leading a group, whose members then spend the dice ("Basic Leadership")."""

from collections.abc import Iterator

from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Flag, Number, Several
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.opening_the_dark.sheets import Sheet, by_name, in_sight
from tablewright.games.opening_the_dark.tasks.attempts import Attempt, Setup, Twist
from tablewright.games.opening_the_dark.tasks.catalogue import Row
from tablewright.games.opening_the_dark.things import Orders


def _followers_field(view: View, sheet: Sheet) -> list[Number | Several | Flag]:
    others = in_sight(view, sheet.id)
    own_side = [figure.id for figure in others if figure.side == sheet.side]
    leaders = Number("leaders", "Leaders, counting you", 1, 99, 1)
    return [
        Number("people", "People led", 1, 1000, 2),
        leaders,
        Several("followers", "Who may use the dice", by_name(others), own_side, 0),
        Flag("cut_off", "No proper means of communication"),
    ]


class GroupSize(Entry):
    kind = "group-sizes"
    most: int
    dice: int


def _crowd(setup: Setup) -> Iterator[Row]:
    people, leaders = setup.values["people"], setup.values["leaders"]
    size = next(each for each in setup.view.catalogue[GroupSize].values() if people <= each.most)
    rows = [
        Row(name=size.name, dice=size.dice),
        Row(name="Too many leaders", dice=-(leaders > 1 and people < 10 * leaders)),
    ]
    yield from rows
    if setup.values["cut_off"]:
        yield Row(name="No communications", dice=sum(min(0, row.dice) for row in (*setup.rows, *rows)))


def _too_few(setup: Setup) -> Iterator[Breach]:
    people, leaders = setup.values["people"], setup.values["leaders"]
    if people < 2:
        yield Breach("leadership", "It takes at least 2 people to be led.")
    if leaders > 1 and people < 5 * leaders:
        yield Breach("leadership", f"{leaders} leaders need {5 * leaders} people, not {people}.")


def _give_orders(draft: Draft, attempt: Attempt) -> str:
    if not attempt.successes:
        return "Nobody is the better for it."
    name, followers = f"{draft.gm_view.figure(attempt.character).name}'s lead", list(attempt.given["followers"])
    draft.add(Orders(owner=attempt.character, name=name, followers=followers, dice=attempt.successes))
    return f"Followers have {counted(attempt.successes, 'die', 'dice')} to share."


LEAD = Twist(_followers_field, _crowd, _too_few, _give_orders)
