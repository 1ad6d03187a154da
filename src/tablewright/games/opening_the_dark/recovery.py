"""After the blows: first aid for the dying, and rest."""

from collections.abc import Sequence
from dataclasses import replace

from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import likely
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Flag, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Card
from tablewright.engine.turns import conflict_in, require_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.actions import plan_fields
from tablewright.games.opening_the_dark.building import MODIFIER, ActionCommand, action_pool, base_pool
from tablewright.games.opening_the_dark.pools import Pool
from tablewright.games.opening_the_dark.sheets import DEAD, DYING, Sheet
from tablewright.games.opening_the_dark.tasks import Task, may_attempt, traits_of
from tablewright.games.opening_the_dark.traits import Skill
from tablewright.games.opening_the_dark.will import weigh, will_choice

FIRST_AID = ("intelligence", "treat-injury")
FIRST_AID_DIFFICULTY = 3


class GiveFirstAid(ActionCommand):
    """Use a medical kit on someone who is dying."""

    kind = "dark.first-aid"
    verb = "First aid"
    quick = True
    patient: Id

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        dying = [
            Pick(each.id, each.name) for each in view.figures() if each.out == "dying" and not view.hidden(each.id)
        ]
        if not dying or sheet.out:
            return None
        require_turn(view, character)
        skill = view.catalogue[Skill][FIRST_AID[1]]
        if not may_attempt(view, sheet, skill):
            raise Refusal("untrained", f"{sheet.name} has no {skill.name}. The GM can make the roll as an exception.")
        plans = plan_fields(view, sheet, base_pool(view, sheet, *FIRST_AID))
        if plans is None:
            raise Refusal("no-actions-left", f"{sheet.name} has no action left for first aid in this turn.")

        def build(values: Values) -> Pool:
            return action_pool(view, sheet, *FIRST_AID, values)

        def preview(values: Values) -> Preview:
            return weigh(sheet, values, build, "to save them", lambda p: p.chance_of_at_least(FIRST_AID_DIFFICULTY))

        fields = (Choice("patient", "Patient", dying), *plans, will_choice(sheet), MODIFIER)
        return Offer(cls.verb, "Use a medical kit on {patient}", fields, sheet.name, preview=preview)

    def apply(self, draft: Draft) -> None:
        pool = action_pool(draft.view, draft.view.need(Sheet, self.character), *FIRST_AID, self.model_dump())
        self.pay_for(draft, pool)
        draft.start(
            FirstAid(
                character=self.character,
                patient=self.patient,
                traits=traits_of(pool),
                pool=pool,
                difficulty=FIRST_AID_DIFFICULTY,
            )
        )


class FirstAid(Task):
    kind = "dark.first-aid"
    holds_turn = True
    patient: Id

    def cast(self) -> Sequence[Id]:
        return [self.character, self.patient]

    def card(self, view: View) -> Card:
        healer, patient = view.figure(self.character).name, view.figure(self.patient).name
        return replace(super().card(view), title=f"{healer} gives {patient} first aid at Difficulty {self.difficulty}")

    def succeed(self, draft: Draft) -> None:
        """One point of Health comes back, which is the one that was killing them ("Medical Tasks")."""
        patient = draft.get(Sheet, self.patient)
        if patient.health == DYING:
            patient.health -= 1
            self.log(draft, "dark.stabilised", f"{patient.name} will live.", rule="first-aid", tone="good")


def lose_the_dying(draft: Draft) -> None:
    for character in [sheet.id for sheet in draft.gm_view.all(Sheet) if sheet.health == DYING]:
        sheet = draft.get(Sheet, character)
        sheet.health = DEAD
        text = f"{sheet.name} had no first aid in time, and has died."
        draft.log("dark.died", text, about=sheet, rule="wounds", tone="bad")


class Rest(Command):
    """Let hours go by: each clears a point of Stun. A `new_day` with sleep in it also gives back a Will point."""

    kind = "dark.rest"
    verb = "Rest"
    characters: list[Id] | None = None
    hours: int = 1
    new_day: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        living = [sheet for sheet in view.all(Sheet) if not sheet.hidden and sheet.out not in ("dead", "dying")]
        if conflict_in(view) or not living:
            return None
        party = likely([sheet for sheet in living if sheet.side == "party"] or [*living])
        fields = (
            Number("hours", "Hours", 1, 24, 1),
            Several("characters", "Who rests", [Pick(sheet.id, sheet.name) for sheet in living], party),
            Flag("new_day", "A whole day has passed, with a night's sleep: 1 Will comes back"),
        )
        return Offer(cls.verb, "Rest for {hours} hours", fields)

    def apply(self, draft: Draft) -> None:
        sheets = [draft.get(Sheet, character) for character in self.characters or []]
        for sheet in sheets:
            sheet.stun = max(0, sheet.stun - self.hours)
            if self.new_day and sheet.will_points < sheet.will:
                sheet.will_points += 1
        gains = f"{self.hours} Stun and 1 Will" if self.new_day else f"{self.hours} Stun"
        text = f"{counted(self.hours, 'hour')} of rest for {listed(each.name for each in sheets)}: up to {gains} back."
        draft.log("dark.rested", text, rule="recovery")
