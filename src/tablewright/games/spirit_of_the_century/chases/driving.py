"""One driver's roll in a chase, with a passenger's beside it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from pydantic import Field as Key

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Lazy, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.chases.chase import CHASE, Chase, Ride
from tablewright.games.spirit_of_the_century.chases.vehicles import handling
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.ladder import chance_of_margin, chance_to_reach
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.invoking import Roll
from tablewright.games.spirit_of_the_century.rolls.trials import Trial
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill


def attempt_at_the_wheel(view: View, ride: Ride, tags: Sequence[str], values: Values) -> Attempt:
    attempt = composing.attempt_from(Abilities(view, ride.owner), ride.skill(view), tags, values)
    attempt.modifiers += handling(view, ride)
    return attempt


def _tick_boxes(view: View, ride: Ride) -> Iterator[Field]:
    """Not those of other vehicles, nor what this one gives without asking."""
    reckoning = Reckoning.of(view, attempt_at_the_wheel(view, ride, ["chase"], {}))
    counted = {part.source for part in reckoning.attempt.modifiers}

    def fits(key: str) -> bool:
        gadget = view.find(Gadget, key.partition("/")[0])
        if gadget is None or not gadget.vehicle_type:
            return True
        name = reckoning.tick_boxes[key][0].name.replace(gadget.name, ride.name, 1)
        return gadget.id == ride.gadget and name not in counted

    for boxes in composing.tick_boxes(reckoning):
        if isinstance(boxes, Several) and (picks := [pick for pick in boxes.picks if fits(str(pick.value))]):
            yield Several(boxes.name, boxes.label, picks, least=0)


def _help_from(view: View, passenger: Id) -> list[Field]:
    skills = list(view.catalogue[Skill].values())
    picks: Sequence[Pick] = [Pick(skill.id, skill.name) for skill in skills]
    if view.find(Sheet, passenger):
        picks = composing.skill_choice(Abilities(view, passenger), skills, ["passenger"], lambda _: ()).picks
    return [Choice("passenger_skill", "Who helps with", picks)]


def driver_fields(view: View, ride: Ride) -> list[Field]:
    """The blanks that every driver's form shares."""
    helpers = [Pick(each, view.figure(each).name, Lazy(partial(_help_from, view, each))) for each in ride.aboard(view)]
    passenger = [Choice("passenger", "Passenger", [Pick("", "nobody helps"), *helpers])] if helpers else []
    return [*_tick_boxes(view, ride), *passenger, *composing.circumstances(Abilities(view, ride.owner), moving=False)]


def driver_breaches(view: View, ride: Ride, values: Values) -> Iterator[Breach]:
    yield from Reckoning.of(view, attempt_at_the_wheel(view, ride, ["chase"], values)).breaches()
    passenger = values.get("passenger")
    if passenger and passenger == ride.helper and ride.helped >= view.need(Chase, CHASE).exchange - 1:
        yield Breach("passengers", f"{view.figure(passenger).name} helped in the last exchange, and must sit one out.")


def driver_offer(view: View, ride: Ride, verb: str, sentence: str = "", fields: Sequence[Field] = ()) -> Offer:
    return Offer(
        verb,
        sentence,
        [*fields, *driver_fields(view, ride)],
        breaches=lambda values: driver_breaches(view, ride, values),
        tucked=composing.TUCKED,
    )


def eased(reckoning: Reckoning, named: int, surroundings: int) -> Total:
    """The difficulty as one driver meets it. So much of it comes from the `surroundings`."""
    total = Total(label="Difficulty").add(named - surroundings, "difficulty", "The maneuver")
    total.add_any(surroundings, "environment", "The surroundings")
    total.parts += reckoning.waivers(total.parts, 1)
    return total.add_any(-reckoning.extra("chase-ease"), "stunt", "Defensive driving")


class Driving(Trial):
    """Against a difficulty, or against a `hazard` that someone has laid. The better of the driver's roll and the
    `assist` counts, and that is the one on which everyone `aboard` spends their fate points.
    """

    kind = "sotc.driving"
    holds_turn = True
    doing: str
    assist: Attempt | None = None
    hazard: Attempt | None = None
    aboard: list[Id] = Key(default_factory=list)

    @classmethod
    def of(cls, view: View, ride: Ride, values: Values, doing: str) -> "Driving":
        attempt = attempt_at_the_wheel(view, ride, ["chase"], values)
        roll = cls(attempt=attempt, doing=doing, aboard=[ride.owner, *ride.aboard(view)])
        if passenger := values.get("passenger"):
            roll.assist = Attempt(character=passenger, skill=values["passenger_skill"], tags=["passenger"])
        return roll

    def against(self, view: View, named: int, surroundings: int) -> "Driving":
        self.difficulty = eased(self.reckoning(view), named, surroundings)
        return self

    def preview(self, view: View, goal: str) -> Preview:
        """A passenger counts towards the chance if their sheet is open."""
        effort, needed = self.reckoning(view).effort("Before the dice"), self.difficulty
        bonuses = [effort.value]
        if self.assist and view.find(Sheet, self.assist.character):
            bonuses.append(Reckoning.of(view, self.assist).effort("").value)
        sums = [effort, needed] if needed and len(needed.parts) > 1 else [effort]
        if needed is None:
            known = self.hazard and view.find(Sheet, self.hazard.character)
            theirs = Reckoning.of(view, self.hazard).effort("").value if self.hazard and known else None
            return Preview(sums, {} if theirs is None else {goal: chance_of_margin(effort.value, theirs, 0, None)})
        miss = Fraction(1)
        for bonus in bonuses:
            miss *= 1 - chance_to_reach(bonus, needed.value)
        return Preview(sums, {goal: 1 - miss})

    @property
    def best(self) -> Id:
        rollers = [self.actor, *([self.assist.character] if self.assist else [])]
        return max(rollers, key=lambda each: self.rolls[each].effort.value)

    @property
    def effort(self) -> Total:
        return self.rolls[self.best].effort

    @property
    def target(self) -> int:
        return self.rolls[self.hazard.character].effort.value if self.hazard else super().target

    def cast(self) -> Sequence[Id]:
        return [*self.aboard, *([self.hazard.character] if self.hazard else [])]

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} {self.doing}"

    def needs(self, view: View, character: Id) -> int | None:
        return self.target if character in self.aboard else self.effort.value + 1

    def goal(self, character: Id) -> str:
        return "come through" if character in self.aboard else "do any damage"

    def begin(self, draft: Draft) -> Next:
        for attempt in filter(None, (self.attempt, self.assist, self.hazard)):
            reckoning = Reckoning.of(draft.gm_view, attempt)
            self.rolls[attempt.character] = Roll(
                attempt=attempt, effort=reckoning.effort(reckoning.abilities.sheet.name)
            )
            reckoning.pay(draft)
        self.skill_name = "the chase"
        return self.throw()

    def open_window(self) -> Next:
        self.helpers = dict.fromkeys(self.aboard, self.best)
        return super().open_window()

    def _is_against(self, view: View, roll: Roll, owner: Id | None) -> bool:
        allies = self.spender in self.aboard and owner in self.aboard
        return not allies and super()._is_against(view, roll, owner)

    def settle(self, draft: Draft) -> Next:
        return self.finish(draft)

    def report(self, draft: Draft, result: str) -> None:
        view = draft.gm_view
        helped = f", thanks to {view.figure(self.best).name}" if self.best != self.actor else ""
        text, rule = f"{self.scores(view)}{helped}: {result}.", "passengers" if helped else "chase"
        self.log(draft, "sotc.chase-rolled", text, sums=self.sums, rule=rule, tone="good" if self.won else "bad")
