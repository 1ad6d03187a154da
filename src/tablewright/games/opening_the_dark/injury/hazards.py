"""Dangers that strike again and again as the clock runs: heat and cold, fire, acid and vulnerabilities."""

from collections.abc import Iterator
from typing import Any, Literal

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Flag, Number, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.procedures import DONE, Call, Next, Procedure
from tablewright.engine.prompts import require_free
from tablewright.engine.story_time import HOUR, MINUTE, duration
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.opening_the_dark.effects import TURN, Effect
from tablewright.games.opening_the_dark.gear import Vulnerability
from tablewright.games.opening_the_dark.injury.damage import Hit, damage_dice, soak, suffer
from tablewright.games.opening_the_dark.rolls.building import NO_SKILL, action_pool, hardiness_pool
from tablewright.games.opening_the_dark.rolls.checks import Task
from tablewright.games.opening_the_dark.rolls.composing import RollCommand, turn_fields
from tablewright.games.opening_the_dark.rolls.pools import Pool
from tablewright.games.opening_the_dark.sheets import Sheet, SheetCommand, by_name
from tablewright.games.opening_the_dark.things import Held

MOST_BLOWS = 120
"""How often hazards strike one character in one leap of the clock, before the GM is told to decide the rest."""


class Hazard(Held):
    """It next strikes when the clock reaches `due`, and then after every `period`."""

    due: int = 0
    period: int = TURN

    def detail(self, view: View) -> str:
        return "every turn" if self.period == TURN else f"next in {duration(max(0, self.due - view.campaign.seconds))}"

    def strike(self, draft: Draft) -> Procedure | None:
        sheet = draft.get(Sheet, self.owner)
        self.due += self.period
        if sheet.out in ("dead", "banished"):
            self.discard(draft)
            return None
        return self.harm(draft, sheet)

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure | None:
        """Do what takes no dice, and return the roll that is called for, if any."""
        raise NotImplementedError

    def ordeal(self, draft: Draft, pool: Pool, difficulty: int, **keys: Any) -> "Ordeal":
        keys = {"purpose": self.name, "witnesses": self.audience(draft.gm_view), **keys}
        return Ordeal.forced(draft.gm_view, pool, difficulty, hazard=self.id, **keys)

    def resisted(self, draft: Draft, sheet: Sheet, *, won: bool) -> Procedure | None:
        """What comes of its `ordeal`."""
        raise NotImplementedError


class Ordeal(Task):
    """A roll against a hazard that has fallen due."""

    kind = "dark.ordeal"
    hazard: Id

    def conclude(self, draft: Draft) -> Next:
        following = draft.get(Hazard, self.hazard).resisted(draft, draft.get(Sheet, self.character), won=self.won)
        return Call(following, self.finish) if following else DONE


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

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure:
        pool = hardiness_pool(draft.gm_view, sheet, "survival", "exposure", {})
        pool.size.add_any(self.dice, "clothing", "Heavy clothing")
        return self.ordeal(draft, pool, 3, rule="exposure")

    def resisted(self, draft: Draft, sheet: Sheet, *, won: bool) -> None:
        if not won:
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

    def harm(self, draft: Draft, sheet: Sheet) -> Procedure | None:
        if sheet.having("immaterial") and self.cause != "vulnerability":
            return None
        if self.cause == "acid":
            suffer(draft, sheet.id, "health", self.amount, "poison")
            return None
        bane = self.cause == "vulnerability" or "fire" in sheet.vulnerabilities
        dice = damage_dice(sheet.id, self.amount, self.name)
        soak(draft.gm_view, dice, sheet, "health", armored=False, bane=bane)
        return Hit.on(draft.gm_view, sheet.id, "health", dice, bane=bane, rule="exposure")

    def values(self, view: View) -> Iterator[Value]:
        yield number("amount", "Damage in a turn", self.amount, 1, 30)


class Sear(HazardCommand):
    """Burn someone with fire, acid or what they are vulnerable to.

    It strikes once now and, if it is `lasting`, again at the end of every later turn.
    """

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
        if hit := hazard.harm(draft, sheet):
            draft.start(hit)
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
