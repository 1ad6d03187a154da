"""Dangers that strike again and again as the clock runs: heat and cold, fire, acid and vulnerabilities."""

from collections.abc import Iterator
from typing import Literal

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import DONE, Next
from tablewright.engine.prompts import require_free
from tablewright.engine.story_time import HOUR, MINUTE, duration
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import TURN, Effect
from tablewright.games.opening_the_dark.gear import Vulnerability
from tablewright.games.opening_the_dark.injury.damage import damage_dice, soak, suffer, suffer_dice
from tablewright.games.opening_the_dark.rolls.building import NO_SKILL, action_pool, hardiness_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name
from tablewright.games.opening_the_dark.things import Held

MOST_BLOWS = 120
"""How often hazards strike one character in one leap of the clock, before the GM is told to decide the rest."""


class Hazard(Held):
    """It next strikes when the clock reaches `due`, and then after every `period`. The table throws its dice."""

    due: int = 0
    period: int = TURN

    def detail(self, view: View) -> str:
        return "every turn" if self.period == TURN else f"next in {duration(max(0, self.due - view.campaign.seconds))}"

    def strike(self, draft: Draft) -> None:
        sheet = draft.get(Sheet, self.owner)
        self.due += self.period
        if sheet.out in ("dead", "banished"):
            self.discard(draft)
        else:
            self.harm(draft, sheet)

    def harm(self, draft: Draft, sheet: Sheet) -> None:
        raise NotImplementedError


def put_off_hazards(draft: Draft, character: Id) -> None:
    now, sheet = draft.gm_view.campaign.seconds, draft.get(Sheet, character)
    for hazard in draft.all(Hazard):
        if hazard.owner == character and hazard.due <= now:
            hazard.due = now + hazard.period
            text = f"{sheet.name} has outlasted {MOST_BLOWS} rounds of it ({hazard.name}). The rest is yours to decide."
            draft.log("dark.hazard-outlasted", text, audience=GM_ONLY, tone="note")


def tire(draft: Draft, sheet: Sheet, relief: str, name: str, rule: str) -> None:
    """A point of Stun that no Toughness stops, and that stays until its relief."""
    suffer(draft, sheet.id, "stun", 1, rule)
    points = min(sheet.stun, sheet.worth("fatigue", relief) + 1)
    sheet.renew(Effect(type="fatigue", key=relief, name=name, amount=points, until="ended"))


def require_body(sheet: Sheet) -> None:
    if not sheet.has("constitution"):
        raise Refusal("immune", f"{sheet.name} has no living body for that to work on.")


class HazardCommand(SheetCommand):
    """Something that the GM has happen to a character."""

    sent_by = "gm"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        require_free(view, character)
        return None if view.figure(character).out == "dead" else super().offer_to(view, character)


class Exposure(Hazard):
    """`dice` are those that clothing gives or takes."""

    kind = "dark.exposure"
    dice: int

    def harm(self, draft: Draft, sheet: Sheet) -> None:
        view = draft.gm_view
        pool = hardiness_pool(view, sheet, "survival", "exposure", {})
        pool.size.add_any(self.dice, "clothing", "Heavy clothing")
        if not Task.of(view, pool, 3, purpose=self.name, rule="exposure").roll_now(draft).won:
            tire(draft, sheet, "shelter", "Stun from exposure", "exposure")

    def discard(self, draft: Draft) -> None:
        draft.get(Sheet, self.owner).lose("fatigue", "shelter")
        super().discard(draft)


class Expose(HazardCommand):
    """Leave someone in heat or cold that they are not equipped for, until you end it."""

    kind = "dark.expose"
    verb = "Heat or cold"
    weather: Literal["cold", "heat"] = "cold"
    extreme: bool = False
    wrapped: bool | None = None

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        require_body(sheet)
        fields = (
            Choice("weather", "Weather", [Pick("cold", "cold"), Pick("heat", "heat")]),
            Flag("extreme", "Desert or arctic: a roll every 10 minutes"),
            Flag("wrapped", "In heavy clothing or armor", bool(sheet.armor)),
        )
        return Offer("Expose", "Out in the {weather}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        period, sheet = 10 * MINUTE if self.extreme else HOUR, self.sheet_in(draft)
        dice = 0 if not self.wrapped else 1 if self.weather == "cold" else -1
        due = draft.view.campaign.seconds + period
        draft.add(Exposure(owner=sheet.id, name=self.weather.capitalize(), dice=dice, period=period, due=due))
        draft.log("dark.exposed", f"{sheet.name} is out in the {self.weather}.", about=sheet, rule="exposure")


class Acid(Entry):
    kind = "acids"
    points: int


class Searing(Hazard):
    """Health damage in every turn: `amount` dice from fire or a vulnerability, or that many points from acid."""

    kind = "dark.searing"
    in_plain_view = True
    cause: Literal["fire", "acid", "vulnerability"]
    amount: int

    def detail(self, view: View) -> str:
        return (
            f"{counted(self.amount, 'point') if self.cause == 'acid' else counted(self.amount, 'die', 'dice')} a turn"
        )

    def harm(self, draft: Draft, sheet: Sheet) -> None:
        if sheet.having("immaterial") and self.cause != "vulnerability":
            return
        if self.cause == "acid":
            suffer(draft, sheet.id, "health", self.amount, "poison")
            return
        bane = self.cause == "vulnerability" or "fire" in sheet.vulnerabilities
        dice = damage_dice(sheet.id, self.amount, self.name)
        soak(draft.gm_view, dice, sheet, "health", armored=False, bane=bane)
        suffer_dice(draft, sheet.id, "health", dice, "vulnerabilities" if bane else "exposure", bane=bane)

    def values(self, view: View) -> Iterator[Value]:
        yield number("amount", "Damage in a turn", self.amount, 1, 30)


class Sear(HazardCommand):
    """Fire, acid or a vulnerability: once now and, if it is `lasting`, again at the end of every later turn."""

    kind = "dark.sear"
    verb = "Fire, acid or a bane"
    cause: str = "fire"
    dice: int | None = None
    lasting: bool = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer:
        picks = [Pick("fire", "fire", [Number("dice", "Dice: 1 for a hand, 10 if engulfed", 1, 10, 3)])]
        picks += by_name(view.catalogue[Acid].values())
        exposure = [Number("dice", "Dice: 2 for the least exposure, 10 for the most", 2, 10, 4)]
        banes = view.catalogue[Vulnerability]
        picks += [Pick(id, banes[id].name, exposure) for id in sheet.vulnerabilities if id != "fire"]
        fields = (Choice("cause", "Cause", picks), Flag("lasting", "It goes on, turn after turn", True))
        return Offer("Inflict", "Hurt by {cause}", fields, sheet.name)

    def apply(self, draft: Draft) -> None:
        sheet, acid = self.sheet_in(draft), draft.catalogue[Acid].get(self.cause)
        hazard = Searing(owner=sheet.id, name="Fire", cause="fire", amount=self.dice or 1)
        if acid:
            hazard.name, hazard.cause, hazard.amount = acid.name, "acid", acid.points
        elif self.cause != "fire":
            hazard.name, hazard.cause = draft.catalogue[Vulnerability][self.cause].name, "vulnerability"
        hazard.harm(draft, sheet)
        hazard.due = draft.view.campaign.seconds + TURN * (2 if conflict_in(draft.view) else 1)
        if self.lasting:
            draft.add(hazard)


def _fire_on(view: View, character: Id) -> Searing | None:
    return next((each for each in view.all(Searing) if each.owner == character and each.cause == "fire"), None)


class Smothering(Task):
    kind = "dark.smothering"

    def conclude(self, draft: Draft) -> Next:
        if seen := _fire_on(draft.gm_view, self.character):
            fire = draft.get(Searing, seen.id)
            fire.amount -= self.successes
            if fire.amount < 1:
                fire.discard(draft)
            text = f"The fire is down to {counted(fire.amount, 'die', 'dice')}." if fire.amount > 0 else "It is out."
            self.log(draft, "dark.smothered", text, rule="exposure")
        return DONE


class Smother(RollCommand):
    """Spend the turn rolling on the ground. Each success takes a die from the fire."""

    kind = "dark.smother"
    verb = "Put out the fire"
    quick = True

    @classmethod
    def offer_on(cls, view: View, sheet: Sheet) -> Offer | None:
        return cls.form(view, sheet, "", turn_fields(view, sheet)) if _fire_on(view, sheet.id) else None

    @classmethod
    def task_for(cls, view: View, sheet: Sheet, values: Values) -> Task:
        pool = action_pool(view, sheet, "dexterity", NO_SKILL, values)
        return Smothering.of(view, pool, counting=True, purpose="against the fire", rule="exposure")
