"""Acting later or sooner than the order says: waiting, and the fast draw."""

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.turns import Conflict, Place, conflict_in, has_turn_left, require_able
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.action_system.combat.initiative import Scores
from tablewright.games.action_system.combat.turns import require_action
from tablewright.games.action_system.sheets import Sheet

FAST_DRAW = 2


def _place(conflict: Conflict, character: Id) -> Place:
    return next(place for place in conflict.places if place.character == character and not place.done)


def _put_before(conflict: Conflict, mine: Place, rank: int) -> None:
    for place in conflict.places:
        place.rank += place.rank >= rank
    mine.rank, conflict.rank = rank, None


def cut_in(draft: Draft, waiter: Id, attacker: Id) -> None:
    """A held action comes before an attack that has been declared. The attacker chooses afresh afterwards."""
    conflict = draft.get(Conflict, "conflict")
    for place in [place for place in conflict.places if place.character == attacker and place.done][-1:]:
        place.done = False
    now = min(place.rank for place in conflict.still_to_act(draft.gm_view))
    _put_before(conflict, _place(conflict, waiter), now)
    draft.get(Sheet, waiter).fray.trigger = ""
    draft.log("action.acted-now", f"{draft.gm_view.figure(waiter).name} acts first.", rule="wait")


class Wait(CharacterCommand):
    """Hold this turn's action, perhaps for a stated moment. It is lost if the turn ends first."""

    kind = "action.wait"
    verb = "Wait"
    trigger: str = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or character not in conflict.up(view) or view.need(Sheet, character).fray.waiting:
            return None
        sheet = require_action(view, character)
        if all(place.character == character for place in conflict.still_to_act(view)):
            raise Refusal("nobody-left", f"Nobody is left to act after {sheet.name} in this turn.")
        trigger = Text("trigger", "Say what for, and you act first when it happens", "the door to open", required=False)
        return Offer(cls.verb, "Hold your action until later in this turn.", [trigger], sheet.name)

    def apply(self, draft: Draft) -> None:
        conflict, sheet = draft.get(Conflict, "conflict"), draft.get(Sheet, self.character)
        sheet.fray.waiting, sheet.fray.trigger, sheet.fray.owed = True, self.trigger, ""
        place = _place(conflict, sheet.id)
        place.rank, place.label = max(each.rank for each in conflict.places) + 1, "Waiting"
        draft.log("action.waited", f"{sheet.name} waits{self.trigger and f' for {self.trigger}'}.", rule="wait")


class ActNow(CharacterCommand):
    """Take the action that you waited with: before whoever is acting if you named this moment, or else with them."""

    kind = "action.act-now"
    verb = "Act now"
    quick = True

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict = conflict_in(view)
        if not conflict or not has_turn_left(view, character) or character in conflict.up(view):
            return None
        if not view.need(Sheet, character).fray.waiting:
            return None
        require_able(view, character)
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        conflict, sheet = draft.get(Conflict, "conflict"), draft.gm_view.need(Sheet, self.character)
        now = conflict.rank or min(place.rank for place in conflict.still_to_act(draft.gm_view))
        if sheet.fray.trigger:
            _put_before(conflict, _place(conflict, sheet.id), now)
        else:
            _place(conflict, sheet.id).rank = now
        draft.log(
            "action.acted-now", f"{sheet.name} {'acts first' if sheet.fray.trigger else 'acts now'}.", rule="wait"
        )


class FastDraw(CharacterCommand):
    """Take +2 initiative in this turn, for −3 to hit."""

    kind = "action.fast-draw"
    verb = "Fast draw"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        conflict, sheet = conflict_in(view), view.need(Sheet, character)
        if not conflict or not conflict.ordered or not has_turn_left(view, character) or character in conflict.up(view):
            return None
        if sheet.fray.fast_draw or sheet.fray.waiting or not sheet.weapons:
            return None
        require_able(view, character)
        return Offer(cls.verb, "Take +2 initiative in this turn, and −3 on your attack.", heading=sheet.name)

    def apply(self, draft: Draft) -> None:
        view, conflict, sheet = draft.gm_view, draft.get(Conflict, "conflict"), draft.get(Sheet, self.character)
        sheet.fray.fast_draw, mine = True, _place(conflict, sheet.id)
        scores = draft.get(Scores, "scores").scores if draft.peek("scores") else {}
        score = scores.setdefault(sheet.id, [0])
        score[0] += FAST_DRAW
        mine.label = mine.label and f"Initiative {score[0]}"
        ahead = [place for place in conflict.still_to_act(view) if place.rank <= mine.rank and place is not mine]
        caught = [place for place in ahead if scores.get(place.character, [0]) <= score]
        if first := min(caught, key=lambda place: place.rank, default=None):
            if scores.get(first.character) == score:
                mine.rank = first.rank
            else:
                _put_before(conflict, mine, first.rank)
        draft.log("action.drew-fast", f"{sheet.name} goes for a fast draw.", rule="fast-draw")
