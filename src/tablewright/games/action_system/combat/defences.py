"""What an unspent action can be given up for: a dodge, a block, a dive, or rolling with the blow."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import require_able
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.action_system import derived
from tablewright.games.action_system.actions import Action
from tablewright.games.action_system.attributes import half_up
from tablewright.games.action_system.combat.turns import can_abort, take_action
from tablewright.games.action_system.dice import Test, modify
from tablewright.games.action_system.rolls.throwing import Roll, before_the_dice, chances, target_of
from tablewright.games.action_system.rolls.totals import skill_total
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.training import best_at, trainings_in
from tablewright.games.action_system.weapons import Weapon

UNARMED_COMBAT = "unarmed-combat"


def rolling_total(view: View, sheet: Sheet) -> Total:
    return skill_total(view, sheet, best_at(view, sheet, UNARMED_COMBAT, "acrobatics"), "ref")


def blocking_total(view: View, sheet: Sheet, against: Weapon) -> Total | None:
    """With the melee weapon in hand or bare hands, if either can. Brawling cannot stop an edge ("Block")."""
    held = view.catalogue[Weapon][sheet.in_hand]
    able = trainings_in(view, sheet, held.skill) if held.damage and not held.range else []
    for style in trainings_in(view, sheet, UNARMED_COMBAT):
        if against.blow.type == "blunt" or style.key != UNARMED_COMBAT:
            able.append(style)
    if against.range or not able:
        return None
    roll = skill_total(view, sheet, max(able, key=lambda each: each.score), "ref", "Block")
    return modify(view, roll, view.catalogue[Action]["block"].modifier, "action", "Block")


def take_guard(draft: Draft, character: Id, defence: str) -> None:
    """Dodge, or get ready to block."""
    action, sheet = draft.catalogue[Action][defence], take_action(draft, character, defence)
    sheet.fray.ready, sheet.fray.leeway = defence == "block", action.distance(derived.move(draft.gm_view, sheet).value)
    draft.log("action.guarded", f"{sheet.name} is {action.stance}.", about=sheet, rule=action.rule)


class Answering(Roll):
    """The book compares effect numbers, but gives the defender no target number. We compare the totals."""

    def tell(self, draft: Draft, good: str, bad: str, kind: str, rule: str) -> Next:
        text = f"{self.title(draft.gm_view)}: {good if self.succeeds() else bad}."
        self.log(draft, kind, text, sums=[self.roll], rule=rule, tone=self.tone)
        return DONE

    def doing(self) -> str:
        raise NotImplementedError

    def card(self, view: View) -> Card:
        title = f"{view.figure(self.character).name} {self.doing()}, against {self.against.value}"
        return Card(title, [self.roll] if self.roll.dice else [])


class RollWithTheBlow(Answering):
    kind = "action.roll-with-the-blow"
    goal: str = "halve the damage"
    test: Test = "beat"

    def doing(self) -> str:
        return "rolls with the blow"

    def begin(self, draft: Draft) -> Next:
        take_action(draft, self.character, "roll-with-the-blow")
        return self.throw(draft, "rolling with the blow")

    def conclude(self, draft: Draft) -> Next:
        good, bad = "the damage is halved", "not enough to halve the damage"
        return self.tell(draft, good, bad, "action.rolled-with-the-blow", "roll-with-the-blow")


class Block(Answering):
    kind = "action.block"
    goal: str = "block"
    test: Test = "match"

    def doing(self) -> str:
        return "blocks"

    def begin(self, draft: Draft) -> Next:
        draft.get(Sheet, self.character).fray.ready = False
        return self.throw(draft, "the block")

    def conclude(self, draft: Draft) -> Next:
        return self.tell(draft, "the blow is turned aside", "it gets through", "action.blocked", "block")


class Dive(Answering):
    kind = "action.dive"
    holds_turn = True
    goal: str = "get clear"
    metres: int

    @classmethod
    def by(cls, view: View, sheet: Sheet, metres: int) -> "Dive":
        """The book asks for Leaping, which is on no list. Acrobatics stands in."""
        roll = skill_total(view, sheet, best_at(view, sheet, "acrobatics"), "str")
        return cls(character=sheet.id, metres=metres, roll=roll, against=target_of(10 + 2 * metres))

    def doing(self) -> str:
        return f"dives {self.metres} m"

    def begin(self, draft: Draft) -> Next:
        take_action(draft, self.character, "dive")
        return self.throw(draft, "the dive")

    def conclude(self, draft: Draft) -> Next:
        draft.get(Sheet, self.character).fray.leeway = self.metres if self.succeeds() else 0
        return self.tell(draft, "clear", "caught in mid-air", "action.dived", "dive")


def longest_dive(sheet: Sheet) -> int:
    return max(1, half_up(derived.strength(sheet)))


def dive_preview(view: View, sheet: Sheet, metres: int) -> Preview:
    dive = Dive.by(view, sheet, metres)
    return Preview([before_the_dice(view, dive.roll)], chances(view, sheet, dive.roll, dive.against.value, dive.goal))


class Defend(CharacterCommand):
    """Dodge, block or dive, in place of this turn's action."""

    kind = "action.defend"
    verb = "Defend"
    defence: str = "dodge"
    metres: int | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        require_able(view, character)
        sheet, actions = view.need(Sheet, character), view.catalogue[Action]
        if not can_abort(view, sheet):
            raise Refusal("no-action", f"{sheet.name} has no action left to give up in this turn.")

        def preview(values: Values) -> Preview:
            metres = values.get("metres")
            return dive_preview(view, sheet, metres) if metres else Preview(note=actions[values["defence"]].summary)

        def breaches(values: Values) -> Iterator[Breach]:
            if (values.get("metres") or 0) > longest_dive(sheet):
                yield Breach("dive", f"{sheet.name} can dive {longest_dive(sheet)} m, not {values['metres']} m.")

        picks = [
            Pick("dodge", "Dodge"),
            Pick("block", "Block"),
            Pick("dive", "Dive", [Number("metres", "Metres", 1, 99, 1)]),
        ]
        fields = [Choice("defence", "Defence", picks)]
        return Offer(cls.verb, "{defence}", fields, sheet.name, "uses this turn's action", preview, breaches)

    def apply(self, draft: Draft) -> None:
        if self.metres:
            draft.start(Dive.by(draft.view, draft.view.need(Sheet, self.character), self.metres))
        else:
            take_guard(draft, self.character, self.defence)
