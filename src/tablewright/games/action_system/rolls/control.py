"""Traits that are set off, mastered with a control roll, or that get their owner recognised."""

from collections.abc import Iterator

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Card, Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in, require_able
from tablewright.engine.views import View
from tablewright.games.action_system.actions import TURN
from tablewright.games.action_system.dice import DICE
from tablewright.games.action_system.rolls.throwing import Roll, target_of
from tablewright.games.action_system.sheets import Sheet
from tablewright.games.action_system.states import Effect
from tablewright.games.action_system.traits import CONTROL_SCORES, Held


def _choice(traits: list[Held]) -> Choice:
    return Choice("trait", "Trait", [Pick(held.index, held.name) for held in traits])


def _to_roll(held: Held) -> tuple[int, str]:
    if "recognised-on" in held.trait.dials:
        return held.of(held.trait.dials["recognised-on"]), "be recognised"
    return held.of(CONTROL_SCORES), "keep control"


class TriggerTrait(CharacterCommand):
    """Set off a psychological disadvantage or a craving, or let one that was set off pass."""

    kind = "action.trigger"
    verb = "Set off a trait"
    trait: int

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        traits = [held for held in sheet.held(view) if held.trait.triggered]
        picks = [Pick(h.index, f"{h.name} {'passes' if h.taken.active else 'takes hold'}", name=h.name) for h in traits]

        def breaches(values: Values) -> Iterator[Breach]:
            held = sheet.held(view)[values["trait"]]
            if held.taken.active and held.trait.control and not view.is_gm:
                yield Breach(
                    "control-roll", f"It takes a control roll of {held.of(CONTROL_SCORES)} to master {held.name}."
                )

        offer = Offer("So be it", "{trait}", [Choice("trait", "Trait", picks)], sheet.name, breaches=breaches)
        return offer if traits else None

    def apply(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.character)
        held = sheet.held(draft.view)[self.trait]
        held.taken.active = not held.taken.active
        text = f"{held.name} {'takes hold of' if held.taken.active else 'lets go of'} {sheet.name}."
        draft.log("action.triggered", text, audience=sheet.audience(draft.gm_view), rule="control-roll")


class RollControl(CharacterCommand):
    """Roll to act against a disadvantage, or to see whether a well-known face is recognised."""

    kind = "action.control"
    verb = "Control roll"
    trait: int

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        traits = [held for held in sheet.held(view) if held.trait.control or "recognised-on" in held.trait.dials]
        if not traits:
            return None
        require_able(view, character)

        def preview(values: Values) -> Preview:
            target, goal = _to_roll(sheet.held(view)[values["trait"]])
            return Preview(
                chances={f"to {goal}": DICE["3d6"].chance(0, target)}, note=f"3d6 must show {target} or more."
            )

        return Offer("Roll", "Roll for {trait}", [_choice(traits)], sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        sheet = draft.view.need(Sheet, self.character)
        held = sheet.held(draft.view)[self.trait]
        target, goal = _to_roll(held)
        draft.start(
            ControlRoll(
                witnesses=sheet.audience(draft.gm_view),
                character=sheet.id,
                trait=held.name,
                goal=goal,
                roll=Total(label="Roll", owner=sheet.id),
                against=target_of(target, "Control score"),
            )
        )


class ControlRoll(Roll):
    """Always three dice, whichever the campaign uses for skills."""

    kind = "action.control-roll"
    trait: str

    def card(self, view: View) -> Card:
        title = (
            f"{view.figure(self.character).name} rolls for {self.trait}, needing {self.against.value} to {self.goal}"
        )
        return Card(title, [self.roll] if self.roll.dice else [])

    def begin(self, draft: Draft) -> Next:
        return self.throw(draft, self.trait, "3d6")

    def conclude(self, draft: Draft) -> Next:
        text = f"{self.title(draft.gm_view)}: a {'success' if self.succeeds() else 'failure'}."
        self.log(draft, "action.controlled", text, sums=[self.roll], rule="control-roll", tone=self.tone)
        sheet = draft.get(Sheet, self.character)
        for held in sheet.held(draft.gm_view):
            if held.name == self.trait and held.taken.active and self.succeeds():
                held.taken.active = False
                # In a fight it bites to the end of the turn ("Psychological Disadvantage").
                for bonus in held.trait.bonuses if conflict_in(draft.gm_view) else ():
                    sheet.add_effect(Effect(name=held.name, scope="all", amount=held.of(bonus.amounts), seconds=TURN))
        return DONE
