"""A character's one action a turn, and what wears off as turns go by."""

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import conflict_in, require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.action_system.actions import TURN, Action
from tablewright.games.action_system.belongings import Hold, holds_of
from tablewright.games.action_system.derived import moved_this_turn
from tablewright.games.action_system.sheets import DEAD_AT, Sheet
from tablewright.games.action_system.states import Fray


def has_acted(view: View, character: Id) -> bool:
    """Whether this turn's action is gone. Someone with no place in a turn order always has one."""
    conflict = conflict_in(view)
    if conflict is None or not conflict.ordered:
        return False
    places = [place for place in conflict.places if place.character == character]
    return bool(places) and all(place.done for place in places)


def can_abort(view: View, sheet: Sheet) -> bool:
    """An action that has not been used can be given up for a defence at any time ("Defensive Actions")."""
    return not (sheet.stunned or sheet.state or has_acted(view, sheet.id))


def at_once(view: View, attacker: Id, victim: Id) -> bool:
    """Whether two share the place in the order that is now acting, and the second has yet to act."""
    conflict = conflict_in(view)
    if conflict is None or victim not in conflict.up(view) or attacker == victim:
        return False
    return any(place.character == attacker and place.rank == conflict.rank for place in conflict.places)


def require_action(view: View, character: Id) -> Sheet:
    sheet = view.need(Sheet, character)
    if sheet.reeling:
        raise Refusal("stunned", f"{sheet.name} is stunned, and must spend an action recovering.")
    require_turn(view, character)
    return sheet


def take_action(draft: Draft, character: Id, action: str = "", *, spend: bool = True) -> Sheet:
    """Any action ends the stance and the movement of the last turn, and spoils an aim."""
    sheet = draft.get(Sheet, character)
    sheet.stance = draft.catalogue[Action][action].stance if action else ""
    fray = sheet.fray
    if not moved_this_turn(draft.gm_view, sheet):
        fray.gait, fray.moved = "", 0
    fray.aim, fray.aim_at, fray.waiting, fray.trigger, fray.ready = 0, "", False, "", False
    if spend:
        spend_turn(draft, character)
    return sheet


def collapse(draft: Draft, sheet: Sheet) -> None:
    """Someone who is stunned or out drops their guard, their aim and anyone whom they hold."""
    if not sheet.fray.in_the_act:
        take_action(draft, sheet.id, spend=False)
        for hold in holds_of(draft.gm_view, sheet.id):
            if hold.owner == sheet.id or hold.grip == "bound" or sheet.state == "dead":
                draft.remove(hold.id)


def open_turn(draft: Draft, character: Id) -> None:
    """A place can come up twice in one turn, after a wait or an interruption."""
    conflict, sheet = conflict_in(draft.gm_view), draft.get(Sheet, character)
    if conflict and sheet.fray.opened != conflict.round:
        fray, sheet.stance = sheet.fray, ""
        fray.opened, fray.gait, fray.moved, fray.leeway, fray.ready = conflict.round, "", 0, 0, False


def close_instant(draft: Draft) -> None:
    """Everyone in one place of the order has acted, so the harm that they did each other now tells."""
    for seen in draft.gm_view.all(Sheet):
        if seen.fray.in_the_act:
            sheet = draft.get(Sheet, seen.id)
            sheet.fray.in_the_act = False
            for wound in sheet.wounds:
                wound.fresh = False
            if sheet.out or sheet.stunned:
                collapse(draft, sheet)


def pass_turn(draft: Draft) -> None:
    """A held action that was not used is lost. Someone who gave up their action did not move either."""
    conflict, untouched = conflict_in(draft.gm_view), Fray()
    for seen in draft.gm_view.all(Sheet):
        if seen.spent_this_turn or seen.stunned or seen.fray != untouched:
            sheet = draft.get(Sheet, seen.id)
            sheet.spent_this_turn, fray = 0, sheet.fray
            fray.shots, fray.fast_draw, fray.waiting, fray.trigger, fray.owed = 0, False, False, "", ""
            fray.tumbling = False
            if conflict and fray.opened != conflict.round:
                fray.gait, fray.moved = "", 0
            if sheet.stunned == 1:
                come_round(draft, sheet)
            elif sheet.stunned:
                sheet.stunned -= 1


def come_round(draft: Draft, sheet: Sheet) -> None:
    sheet.stunned = 0
    draft.log("action.recovered", f"{sheet.name} is no longer stunned.", about=sheet, tone="note")


def stand_down(draft: Draft, *, scene_goes_on: bool = False) -> None:
    """Once the fight or the scene is over, so is whatever lasted a turn or two, or for that one event."""
    close_instant(draft)
    for hold in draft.gm_view.all(Hold):
        draft.remove(hold.id)
    for seen in draft.gm_view.all(Sheet):
        if seen.spent_this_turn or seen.stunned or seen.stance or seen.boosts or seen.effects or seen.fray != Fray():
            sheet = draft.get(Sheet, seen.id)
            sheet.spent_this_turn, sheet.stunned, sheet.stance = 0, 0, ""
            sheet.fray = Fray(mounted=sheet.fray.mounted)
            sheet.effects = [
                effect
                for effect in sheet.effects
                if (effect.seconds or 0) > TURN or (scene_goes_on and effect.scope == "social")
            ]
            _end_boosts(draft, sheet)


def _end_boosts(draft: Draft, sheet: Sheet) -> None:
    """Borrowed LIF can leave someone dying when it goes, but not dead."""
    before, sheet.boosts = sheet.state, {}
    if sheet.state != before:
        sheet.lethal = min(sheet.lethal, sheet.full_life - DEAD_AT - 1)
        draft.log("action.felled", f"{sheet.name} is {sheet.state}.", about=sheet, rule="boost-attribute", tone="bad")


def settle(draft: Draft) -> None:
    """Outside a fight no turns are counted, so any time at all ends a stun, a stance or a tumble."""
    for seen in draft.gm_view.all(Sheet):
        if seen.stunned or seen.stance or seen.fray.tumbling:
            sheet = draft.get(Sheet, seen.id)
            sheet.stunned, sheet.stance, sheet.fray.ready, sheet.fray.tumbling = 0, "", False, False


class Recover(CharacterCommand):
    """Spend an action on getting over being stunned. In a fight, this happens by itself."""

    kind = "action.recover"
    verb = "Recover"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        if conflict_in(view) or not view.need(Sheet, character).stunned:
            return None
        require_free(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        come_round(draft, draft.get(Sheet, self.character))
