"""An exchange of a chase: the leader names a maneuver, and everyone behind has to match it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field as Key

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Field, Flag, Number, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import DONE, Answer, Ask, Call, Card, Next, Question, step
from tablewright.engine.prompts import require_free
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.aspects.board import place_aspect
from tablewright.games.spirit_of_the_century.chases.chase import (
    CHASE,
    Chase,
    Ride,
    Stretch,
    chase_in,
    everyone_in,
    leader_in,
    pursuers,
    require_lull,
    take_stock,
)
from tablewright.games.spirit_of_the_century.chases.driving import Driving, driver_breaches, driver_offer
from tablewright.games.spirit_of_the_century.chases.vehicles import strike_ride
from tablewright.games.spirit_of_the_century.clocks import strike
from tablewright.games.spirit_of_the_century.ladder import SPIN, ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt
from tablewright.games.spirit_of_the_century.rolls.composing import Attempting
from tablewright.games.spirit_of_the_century.sheets import Sheet

USUAL_DIFFICULTY = 2


def way_to_lead(view: View, ride: Ride) -> Offer:
    def preview(values: Values) -> Preview:
        named = values["difficulty"], values["surroundings"]
        shown = Driving.of(view, ride, values, "").against(view, *named).preview(view, "to pull it off")
        chances = dict(shown.chances)
        for other in pursuers(view):
            if view.find(Sheet, other.owner):
                theirs = Driving.of(view, other, {}, "").against(view, *named).preview(view, "")
                chances[f"to shake {view.figure(other.owner).name}"] = 1 - theirs.chances[""]
        return replace(shown, chances=chances)

    def breaches(values: Values) -> Iterator[Breach]:
        yield from driver_breaches(view, ride, values)
        if values["surroundings"] > max(0, values["difficulty"]):
            part = f"{values['surroundings']} of a difficulty of {values['difficulty']}"
            yield Breach("chase", f"The surroundings cannot account for {part}.")

    fields: list[Field] = [
        ladder_choice(view.catalogue, "difficulty", "Difficulty", USUAL_DIFFICULTY),
        Text("feat", "What you do", "Down the harbour steps", required=False),
        Number("surroundings", "How much of it is tight turns, dark or weather", 0, 8),
    ]
    if any(other.edge(view).roams for other in pursuers(view)):
        fields.append(Flag("forcing", "There is no way round it, even by air or water"))
    offer = driver_offer(view, ride, "Lead the chase", "Try a maneuver of {difficulty} difficulty", fields)
    return replace(offer, heading=ride.name, preview=preview, breaches=breaches, tucked=("surroundings", *offer.tucked))


class Lead(Attempting):
    """Open an exchange of the chase by naming a difficulty. In a conflict, the leader is asked as each one opens."""

    kind = "sotc.lead"
    verb = "Lead the chase"
    quick = True
    difficulty: int = USUAL_DIFFICULTY
    feat: str = ""
    surroundings: int = 0
    forcing: bool = False
    passenger: Id = ""
    passenger_skill: str = ""

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        ride, conflict = leader_in(view), conflict_in(view)
        if ride is None or ride.owner != character:
            return None
        require_lull(view)
        if conflict and view.need(Chase, CHASE).round == conflict.round:
            raise Refusal("not-your-turn", "The chase moves once an exchange. You will be asked as the next one opens.")
        if not pursuers(view):
            raise Refusal("no-target", "Nobody is on your tail just now. The GM has the next move.")
        for each in everyone_in(view):
            require_free(view, each)
        return way_to_lead(view, ride)

    def apply(self, draft: Draft) -> None:
        draft.start(ChaseExchange(crew=everyone_in(draft.gm_view), given=self.model_dump()))


def _note_help(draft: Draft, id: Id, roll: Driving) -> None:
    if roll.assist:
        ride = draft.get(Ride, id)
        ride.helper, ride.helped = roll.assist.character, draft.get(Chase, CHASE).exchange


class ChaseExchange(Stretch):
    """`given` is the leader's form, and `queue` the rides that have yet to follow. The first may want an `aspect`."""

    kind = "sotc.chase-exchange"
    given: dict[str, Any] = Key(default_factory=dict)
    difficulty: int | None = None
    surroundings: int = 0
    feat: str = ""
    forcing: bool = False
    queue: list[Id] = Key(default_factory=list)
    aspect: str = ""
    sticky: bool = False

    def card(self, view: View) -> Card:
        if self.difficulty is None:
            return Card("The chase comes first")
        return Card(
            f"The chase: a maneuver of {rated(view.catalogue, self.difficulty)}", lines=[self.feat] * bool(self.feat)
        )

    def begin(self, draft: Draft) -> Next:
        take_stock(draft)
        leader = leader_in(draft.gm_view)
        if leader is None or not pursuers(draft.gm_view):
            return DONE
        if self.given.get("character") == leader.owner:
            return self._lead(draft, self.given)
        return Ask(leader.owner, self.how_to_lead, self.lead)

    @step("how-to-lead")
    def how_to_lead(self, view: View, _: Id) -> Question:
        ride = view.need(Ride, view.need(Chase, CHASE).leader)
        return Question("How hard do you make it for them?", {"lead": way_to_lead(view, ride)})

    @step("lead")
    def lead(self, draft: Draft, answer: Answer) -> Next:
        return self._lead(draft, answer.values)

    def _lead(self, draft: Draft, values: Values) -> Next:
        view, chase, conflict = draft.gm_view, draft.get(Chase, CHASE), conflict_in(draft.gm_view)
        chase.round, self.given = conflict.round if conflict else 0, {}
        self.difficulty, self.surroundings = values["difficulty"], values["surroundings"]
        self.feat, self.forcing = values["feat"], bool(values.get("forcing"))
        self.queue = [ride.id for ride in pursuers(view)]
        roll = self._roll(view, view.need(Ride, chase.leader), values, "leads")
        named = f"{view.figure(roll.actor).name} tries a maneuver of {rated(draft.catalogue, values['difficulty'])}"
        text = f"Chase, exchange {chase.exchange}. {named}{f': “{self.feat}”' if self.feat else ''}."
        self.log(draft, "sotc.chase-led", text, rule="chase")
        _note_help(draft, chase.leader, roll)
        return Call(roll, self.led)

    def _roll(self, view: View, ride: Ride, values: Values, doing: str) -> Driving:
        return Driving.of(view, ride, values, doing).against(view, self.difficulty or 0, self.surroundings)

    @step("led")
    def led(self, draft: Draft, roll: Driving) -> Next:
        roll.report(draft, "it comes off" if roll.won else f"a miss by {-roll.margin}")
        if not roll.won:
            strike_ride(draft, draft.get(Chase, CHASE).leader, -roll.margin)
        return self._next_pursuer(draft)

    def _next_pursuer(self, draft: Draft) -> Next:
        view = draft.gm_view
        running = {ride.id: ride.owner for ride in pursuers(view)}
        self.queue = [id for id in self.queue if id in running]
        if self.queue:
            return Ask(running[self.queue[0]], self.how_to_follow, self.follow)
        if chase_in(view):
            draft.get(Chase, CHASE).exchange += 1
        if not conflict_in(view):
            strike(draft, "exchange")
        return DONE

    @step("how-to-follow")
    def how_to_follow(self, view: View, character: Id) -> Question:
        ride = view.need(Ride, self.queue[0])
        aspect: list[Field] = [
            Text("name", "Aspect", "Boxed In", "Boxed In"),
            Flag("sticky", "Sticky: stays after a tag"),
        ]
        options = {
            "press": driver_offer(view, ride, "Close in and do damage"),
            "maneuver": driver_offer(view, ride, "Maneuver instead", "Put {name} on the leader", aspect),
        }
        for offer in options.values():
            offer.preview = lambda values: self._roll(view, ride, values, "").preview(view, "to come through")
        text = f"How does {view.figure(character).name} follow?"
        if ride.edge(view).roams and not self.forcing:
            return Question(text, {**options, "avoid": Offer("Go round it")})
        return Question(text, options, {"choice": "press"})

    @step("follow")
    def follow(self, draft: Draft, answer: Answer) -> Next:
        ride = draft.gm_view.need(Ride, self.queue[0])
        if answer.choice == "avoid":
            self.log(draft, "sotc.chase-avoided", f"{ride.name} goes round, and does no harm.", rule="pursuit")
            self.queue.pop(0)
            return self._next_pursuer(draft)
        self.aspect, self.sticky = answer.values.get("name", ""), answer.values.get("sticky", False)
        roll = self._roll(draft.gm_view, ride, answer.values, "in pursuit")
        _note_help(draft, ride.id, roll)
        return Call(roll, self.followed)

    @step("followed")
    def followed(self, draft: Draft, roll: Driving) -> Next:
        """A stunt that made it easier for the pursuer adds nothing to their shifts."""
        view, id = draft.gm_view, self.queue.pop(0)
        leader = view.need(Ride, view.need(Chase, CHASE).leader)
        shifts = max(0, roll.effort.value - (self.difficulty or 0))
        if not roll.won:
            roll.report(draft, f"a miss by {-roll.margin}")
            strike_ride(draft, id, -roll.margin, leader.owner)
        elif self.aspect:
            sticky = self.sticky and (shifts >= SPIN or not view.switch("sticky-needs-spin"))
            place_aspect(draft, self.aspect, leader.owner, roll.actor, fragile=not sticky)
            gained = f"the {'sticky' if sticky else 'fragile'} aspect “{self.aspect}”"
            roll.report(draft, f"{view.figure(leader.owner).name} gains {gained}, with a free tag on it")
        else:
            roll.report(draft, f"closing in, with {counted(shifts, 'shift')}" if shifts else "keeping up, no more")
            if shifts:
                strike_ride(draft, leader.id, shifts, roll.actor)
        return self._next_pursuer(draft)


class RunningChase(Chase):
    """In a conflict, the leader names a maneuver before anyone has a turn."""

    kind = "sotc.chase"

    def on_exchange(self, draft: Draft) -> None:
        draft.get(Chase, CHASE).round = 0
        if not draft.gm_view.all(Stretch):
            draft.start(ChaseExchange(crew=everyone_in(draft.gm_view)))


class RoadHazard(Stretch):
    """The `villain` attacks the lead vehicle from somewhere up ahead."""

    kind = "sotc.road-hazard"
    villain: Id

    def card(self, view: View) -> Card:
        return Card("A hazard on the road ahead")

    def begin(self, draft: Draft) -> Next:
        leader = leader_in(draft.gm_view)
        return Ask(leader.owner, self.how_to_swerve, self.swerve) if leader else DONE

    def _roll(self, view: View, values: Values) -> Driving:
        ride = view.need(Ride, view.need(Chase, CHASE).leader)
        roll = Driving.of(view, ride, values, "meets a road hazard")
        skill, tags = ride.skill(view), ["road-hazard", "no-numbers"]
        roll.attempt.opponent = self.villain
        roll.hazard = Attempt(character=self.villain, skill=skill, tags=tags, opponent=ride.owner, against=skill)
        return roll

    @step("how-to-swerve")
    def how_to_swerve(self, view: View, _: Id) -> Question:
        """A passenger's roll is for the exchange's maneuver, so here they have only their fate points to give."""
        offer = driver_offer(view, view.need(Ride, view.need(Chase, CHASE).leader), "Get past it")
        offer.fields = [field for field in offer.fields if field.name != "passenger"]
        offer.preview = lambda values: self._roll(view, values).preview(view, "to get past unharmed")
        return Question("Something is in the way.", {"swerve": offer}, {"choice": "swerve"})

    @step("swerve")
    def swerve(self, draft: Draft, answer: Answer) -> Next:
        return Call(self._roll(draft.gm_view, answer.values), self.swerved)

    @step("swerved")
    def swerved(self, draft: Draft, roll: Driving) -> Next:
        roll.report(draft, "no harm done" if roll.won else f"a hit for {-roll.margin}")
        if not roll.won:
            strike_ride(draft, draft.get(Chase, CHASE).leader, -roll.margin, self.villain)
        return DONE
