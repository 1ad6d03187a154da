"""Who acts first, rolled afresh each turn."""

from collections.abc import Sequence

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.model import Id
from tablewright.engine.procedures import DONE, THE_GM, Card, Next, Procedure, ThrowTogether, step
from tablewright.engine.throws import Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import Conflict, set_order, spend_turn
from tablewright.engine.views import View
from tablewright.games.action_system import derived
from tablewright.games.action_system.dice import ONE_DIE
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.weapons import Weapon

BLOCK_BONUS = 4


class Scores(Entity):
    """This turn's initiative totals and tie-breakers, kept for the GM alone. A fast draw re-sorts by them."""

    kind = "action.scores"
    id: Id = "scores"
    scores: dict[Id, list[int]]


def _with_edges(view: View, sheet: Sheet) -> Total:
    """INI, and what the last exchange has left them: the better reach, or an opening after a block."""
    total, foe = derived.initiative(view, sheet), view.find(Sheet, sheet.fray.foe)
    if foe and not foe.out and derived.has_the_reach(view, sheet, foe, view.catalogue[Weapon][foe.in_hand]):
        total.add(derived.REACH_BONUS, "reach", "Reach")
    blocked = view.find(Sheet, sheet.fray.blocked)
    return total.add(BLOCK_BONUS, "block", f"Blocked {blocked.name}") if blocked and not blocked.out else total


def roll_initiative(draft: Draft, conflict: Conflict) -> None:
    """The GM rolls once for all of the opposition, unless the table has switched that off ("Initiative")."""
    view = draft.gm_view
    rollers: dict[Id, list[Id]] = {}
    for character in conflict.able(view):
        sheet = view.need(Sheet, character)
        shared = sheet.side == "opposition" and sheet.seat is None and view.switch("shared-initiative")
        rollers.setdefault(THE_GM if shared else character, []).append(character)
    if rollers:
        draft.start(Initiative(rollers=rollers))


class Initiative(Procedure):
    """`rollers` says, for each who throws a die, whose place it decides."""

    kind = "action.initiative"
    holds_turn = True
    decides_order = True
    rollers: dict[Id, list[Id]]

    def cast(self) -> Sequence[Id]:
        return [character for band in self.rollers.values() for character in band]

    def card(self, view: View) -> Card:
        return Card("Initiative")

    def begin(self, draft: Draft) -> Next:
        return ThrowTogether(dict.fromkeys(self.rollers, ONE_DIE), "initiative", self.rolled)

    @step("rolled")
    def rolled(self, draft: Draft, throws: dict[Id, Thrown]) -> Next:
        """The book breaks ties by REF in one place and by INT in another. We take them in that order."""
        view = draft.gm_view
        scores: list[tuple[Id, tuple[int, ...], str]] = []
        told: list[Total] = []
        kept_back: list[Total] = []
        leaders = set()
        for roller, members in self.rollers.items():
            band = [view.need(Sheet, character) for character in members]
            leader = max(band, key=lambda sheet: (not sheet.out, sheet.score("pre")))
            leaders.add(leader.id)
            total = _with_edges(view, leader).set_dice(throws[roller])
            total.label = leader.name if len(band) == 1 else f"{leader.name}'s side"
            # Even the choice of leader would say something of a closed sheet.
            is_open = all(sheet.shown == "sheet" for sheet in band)
            (told if is_open else kept_back).append(total)
            score = (total.value, *(derived.attribute_score(view, leader, id) for id in ("ref", "int")))
            scores += [(sheet.id, score, f"Initiative {total.value}" if is_open else "") for sheet in band]
        for totals, audience in ((told, self.witnesses), (kept_back, GM_ONLY)):
            if totals:
                totals.sort(key=lambda total: -total.value)
                draft.log(
                    "action.initiative-rolled", "Who acts first:", audience=audience, sums=totals, rule="initiative"
                )
        set_order(draft, scores)
        draft.add(Scores(scores={character: list(score) for character, score, _ in scores}))
        self._use_up_blocks(draft, {character: score[0] for character, score, _ in scores}, leaders)
        self._pass_over_the_stunned(draft)
        return DONE

    def _use_up_blocks(self, draft: Draft, totals: dict[Id, int], leaders: set[Id]) -> None:
        """The bonus holds only against the one who was blocked, which matters if it has put anyone behind."""
        for character, total in totals.items():
            if draft.gm_view.need(Sheet, character).fray.blocked:
                fray = draft.get(Sheet, character).fray
                overtook = character in leaders and any(
                    total - BLOCK_BONUS <= theirs <= total for id, theirs in totals.items() if id != character
                )
                fray.owed, fray.blocked = fray.blocked if overtook and fray.blocked in totals else "", ""

    def _pass_over_the_stunned(self, draft: Draft) -> None:
        for character in self.cast():
            sheet = draft.gm_view.need(Sheet, character)
            if sheet.stunned:
                spend_turn(draft, character)
                self.log(draft, "action.action-lost", f"{sheet.name} spends this turn recovering.", rule="stunned")
