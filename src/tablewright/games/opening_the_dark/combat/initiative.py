"""Initiative: one die plus Dexterity and Wisdom, rolled once in a fight."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, Card, Next, Procedure, ThrowTogether, step
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import Conflict, set_order
from tablewright.engine.views import View
from tablewright.games.opening_the_dark.rides import ride_of
from tablewright.games.opening_the_dark.rolls.teamwork import sheets_among
from tablewright.games.opening_the_dark.sheets import Sheet
from tablewright.games.opening_the_dark.traits import Attribute, Emotion

ONE_DIE = Handful(count=1, sides=10)


def forget_initiative(draft: Draft) -> None:
    for character in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.initiative is not None]:
        sheet = draft.get(Sheet, character)
        sheet.initiative, sheet.roll_offs = None, []


def _driver_for(view: View, sheet: Sheet) -> Sheet:
    """Whose reflexes count: the character's own, or their driver's where each vehicle rolls once."""
    ride = ride_of(view, sheet.id)
    if ride and ride.driver and view.switch("initiative-by-vehicle"):
        return view.need(Sheet, ride.driver)
    return sheet


def reflexes_of(view: View, character: Sheet) -> Total:
    sheet = _driver_for(view, character)
    total = Total(label=character.name, owner=sheet.id if sheet.shown != "sheet" else character.id)
    if sheet.spirit:
        for id in ("prudence", "stoicism"):
            total.add(sheet.emotion(id), "emotion", view.catalogue[Emotion][id].name)
    else:
        for id in ("dexterity" if sheet.has("dexterity") else "senses", "wisdom"):
            total.add(sheet.attribute(id), "attribute", view.catalogue[Attribute][id].name)
    if (ride := ride_of(view, sheet.id)) and ride.driver == sheet.id:
        total.add_any(ride.make(view).initiative, "vehicle", ride.name)
    return total


def _group(view: View, sheet: Sheet) -> object:
    """Those who have the same one share a die."""
    if (ride := ride_of(view, sheet.id)) and view.switch("initiative-by-vehicle"):
        return ride.id
    if view.switch("initiative-by-side") and not (sheet.major and view.switch("majors-roll-apart")):
        return sheet.side
    if view.switch("alike-roll-together") and sheet.automatic and sheet.shown == "sheet" and not sheet.seat:
        return sheet.side, *(tuple(sorted(ranks.items())) for ranks in (sheet.attributes, sheet.skills, sheet.emotions))
    return sheet.id


def _standing(view: View, sheet: Sheet) -> tuple[int, ...]:
    """The book leaves ties open. We give them to the higher Dexterity and Wisdom, and then to a roll-off."""
    return sheet.initiative or 0, reflexes_of(view, sheet).value, *sheet.roll_offs


class Initiative(Procedure):
    """Opens every turn, though only newcomers and the tied have anything to roll. Some throw `for_others` too."""

    kind = "dark.initiative"
    holds_turn = True
    decides_order = True
    for_others: dict[Id, list[Id]] = Field(default_factory=dict)

    def cast(self) -> Sequence[Id]:
        throwing = [prompt.character for prompt in self.wait.prompts] if self.wait else []
        return [id for thrower in throwing for id in self.for_others.get(thrower, [thrower])]

    def card(self, view: View) -> Card:
        return Card("Initiative")

    def _dice_for(self, view: View, sheets: Iterable[Sheet]) -> dict[Id, Handful]:
        groups: dict[object, list[Id]] = {}
        for sheet in sheets:
            groups.setdefault(_group(view, sheet), []).append(sheet.id)
        self.for_others = {members[0]: members for members in groups.values()}
        return dict.fromkeys(self.for_others, ONE_DIE)

    def _shared(self, draft: Draft, throws: Mapping[Id, Thrown]) -> list[tuple[Sheet, Thrown]]:
        return [(draft.get(Sheet, id), thrown) for by, thrown in throws.items() for id in self.for_others.get(by, [by])]

    def begin(self, draft: Draft) -> Next:
        view = draft.gm_view
        able = [sheet for sheet in sheets_among(view, view.need(Conflict, "conflict").combatants) if not sheet.out]
        if newcomers := [sheet for sheet in able if sheet.initiative is None]:
            return ThrowTogether(self._dice_for(view, newcomers), "initiative", self.rolled)
        standings = {sheet.id: _standing(view, sheet) for sheet in able}
        rivals = Counter(standing for standing, _ in {(standings[sheet.id], _group(view, sheet)) for sheet in able})
        if tied := [sheet for sheet in able if rivals[standings[sheet.id]] > 1]:
            return ThrowTogether(self._dice_for(view, tied), "a tie in initiative", self.rolled_off)
        set_order(draft, [(sheet.id, standings[sheet.id], f"Initiative {sheet.initiative}") for sheet in able])
        return DONE

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        totals = []
        for sheet, thrown in self._shared(draft, throws):
            totals.append(reflexes_of(draft.gm_view, sheet).set_dice(thrown))
            sheet.initiative = totals[-1].value
        totals.sort(key=lambda total: -total.value)
        self.log(draft, "dark.initiative-rolled", "Initiative.", sums=totals, rule="initiative")
        return self.begin(draft)

    @step("rolled-off")
    def rolled_off(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        totals = []
        for sheet, thrown in self._shared(draft, throws):
            sheet.roll_offs += thrown.faces
            totals.append(Total(label=sheet.name, owner=sheet.id).set_dice(thrown))
        self.log(draft, "dark.initiative-rolled-off", "A roll-off for the tie.", sums=totals, rule="initiative")
        return self.begin(draft)
