"""Starting a chase, getting into it, and getting out of it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from pydantic import ConfigDict
from pydantic import Field as Key

from tablewright.engine.commands import Command, Sender
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Number, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Values
from tablewright.engine.views import View
from tablewright.engine.wording import listed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.chases import chase
from tablewright.games.spirit_of_the_century.chases.chase import Chase, Pursuit, Ride
from tablewright.games.spirit_of_the_century.chases.exchanges import RunningChase
from tablewright.games.spirit_of_the_century.chases.vehicles import (
    ANY,
    USUAL_SPEED,
    ride_from,
    strike_ride,
    vehicle_choice,
)
from tablewright.games.spirit_of_the_century.gadgets.devices import USUAL_BOXES
from tablewright.games.spirit_of_the_century.sheets import Sheet

PURSUITS = {5: "a short pursuit", 10: "a long pursuit", 20: "a climactic pursuit"}


def _free(view: View, but: Sequence[Id] = ()) -> list[Id]:
    """Those who could be in a chase, and are not."""
    taken = {*but, *(each for ride in view.all(Ride) for each in (ride.owner, *ride.passengers))}
    return [each.id for each in view.figures() if each.id not in taken and chase.able(view, each.id)]


def _named(view: View, characters: Iterable[Id]) -> list[Pick]:
    """Minions are never passengers, and never lead."""
    sheets = ((each, view.find(Sheet, each)) for each in characters)
    return [Pick(each, view.figure(each).name) for each, sheet in sheets if not (sheet and sheet.minions)]


def _passengers(picks: Sequence[Pick], aboard: Sequence[Id] = ()) -> list[Field]:
    return [Several("passengers", "Passengers", picks, tuple(aboard), least=0)] if picks else []


def _pursuer_choice(view: View, characters: Sequence[Id], key: str, riders: Sequence[Pick] = ()) -> Choice:
    """Any of `riders` but the pursuer may be the leader's passenger."""

    def pick(id: Id) -> Pick:
        sheet = view.need(Sheet, id)
        vehicle = [] if sheet.minions else [vehicle_choice(view, id, key, "Pursuer's vehicle")]
        return Pick(id, sheet.name, [*vehicle, *_passengers([each for each in riders if each.value != id])])

    opposition_first = sorted(characters, key=lambda each: view.figure(each).side == "party")
    return Choice("pursuer", "Pursuer", [pick(each) for each in opposition_first])


def _join(draft: Draft, values: Values, key: str) -> None:
    view, leader = draft.gm_view, draft.get(Ride, draft.get(Chase, chase.CHASE).leader)
    sheet = view.need(Sheet, values["pursuer"])
    if sheet.minions:
        ride = Ride(owner=sheet.id, name=sheet.name, type=leader.type, cars=sheet.minions.count)
    else:
        ride = ride_from(view, sheet.id, values, key)
    if ride.gadget and ride.gadget == leader.gadget:
        # A vehicle cannot chase itself, so the pursuer has an ordinary one of its type.
        like_it = {key: ANY + ride.type, f"{key}_speed": USUAL_SPEED, f"{key}_boxes": USUAL_BOXES}
        ride = ride_from(view, sheet.id, like_it, key)
    draft.add(ride)
    text = (
        f"{sheet.name} in pursuit, one to a vehicle." if ride.is_pack else f"{sheet.name} gives chase in {ride.name}."
    )
    draft.log("sotc.chase-joined", text, rule="chase")


class StartChase(Command):
    """Start a chase, with one pursuer or with points to spend on many.

    A vehicle's own figures are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.start-chase"
    verb = "Start a chase"
    on_desk = True
    leader: Id
    vehicle: str = ""
    passengers: list[Id] = Key(default_factory=list)
    pursuit: int = Key(default=0, description="5, 10 or 20 points for a chase scene, or 0 for one `pursuer`")
    pursuer: Id = ""
    pursuer_vehicle: str = ""
    villain: Id = ""
    name: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if chase.chase_in(view):
            return None
        leaders = sorted(_named(view, _free(view)), key=lambda pick: view.figure(str(pick.value)).seat is None)
        if not leaders:
            raise Refusal("no-target", "There is nobody to be chased.")

        def blanks(leader: Id) -> list[Field]:
            others = _free(view, [leader])
            foes = _named(view, (each for each in others if view.figure(each).seat is None))
            foes.sort(key=lambda pick: view.figure(str(pick.value)).side == "party")
            riders = _named(view, others)
            scene: list[Field] = [
                Choice("villain", "The villain behind it", [*foes, Pick("", "nobody in particular")]),
                Text("name", "What to call their vehicles", "Black sedans", "Pursuers", most=NAME_LENGTH),
                *_passengers(riders),
            ]
            pursuer = [_pursuer_choice(view, others, "pursuer_vehicle", riders)] if others else []
            kinds = [Pick(0, "someone in the cast", pursuer)] * bool(pursuer)
            kinds += [Pick(points, f"{words} ({points} points)", scene) for points, words in PURSUITS.items()]
            vehicle = vehicle_choice(view, leader, "vehicle", "Vehicle")
            return [vehicle, Choice("pursuit", "Chased by", kinds)]

        def pick(leader: Pick) -> Pick:
            return Pick(leader.value, leader.label, Lazy(lambda: blanks(str(leader.value))))

        fields = [Choice("leader", "Leader", [pick(each) for each in leaders])]
        return Offer("Start the chase", "{leader} flees in {vehicle} from {pursuit}", fields, cls.verb)

    def apply(self, draft: Draft) -> None:
        view, values = draft.gm_view, self.model_dump()
        ride = draft.add(ride_from(view, self.leader, values, "vehicle"))
        ride.passengers = list(self.passengers)
        draft.add(RunningChase(leader=ride.id))
        aboard = f", with {listed(view.figure(each).name for each in self.passengers)} aboard" * bool(self.passengers)
        text = f"A chase! {view.figure(self.leader).name} flees in {ride.name}{aboard}."
        draft.log("sotc.chase-began", text, rule="chase")
        if self.pursuit:
            draft.add(Pursuit(name=self.name, points=self.pursuit, villain=self.villain))
        else:
            _join(draft, values, "pursuer_vehicle")


class JoinChase(Command):
    """Add a pursuer from the cast.

    A vehicle's own figures are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.join-chase"
    verb = "Add a pursuer"
    on_desk = True
    bookkeeping = True
    pursuer: Id
    vehicle: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not chase.chase_in(view) or not (free := _free(view)):
            return None
        chase.require_lull(view)
        return Offer(cls.verb, "{pursuer} joins the chase", [_pursuer_choice(view, free, "vehicle")], cls.verb)

    def apply(self, draft: Draft) -> None:
        _join(draft, self.model_dump(), "vehicle")


class EndChase(Command):
    """Call the chase off where it stands."""

    kind = "sotc.end-chase"
    verb = "End the chase"
    on_desk = True

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not chase.chase_in(view):
            return None
        chase.require_lull(view)
        return Offer(cls.verb, "Call it off where it stands.")

    def apply(self, draft: Draft) -> None:
        chase.end_chase(draft, "")


class RideCommand(Command):
    """Something that is done to a vehicle in the chase, by its driver's player or the GM."""

    sent_by: ClassVar[Sender] = "anyone"
    about = "ride"
    ride: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [ride.id for ride in view.all(Ride) if view.controls(view.figure(ride.owner))]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        ride = view.need(Ride, subject)
        view.own(ride.owner)
        chase.require_lull(view)
        return cls.offer_on(view, ride)

    @classmethod
    def offer_on(cls, view: View, ride: Ride) -> Offer | None:
        raise NotImplementedError


class ChangeSeats(RideCommand):
    """Say who is aboard, and who drives. A player can take aboard only those of their own side."""

    kind = "sotc.change-seats"
    verb = "Seats"
    bookkeeping = True
    driver: Id = ""
    passengers: list[Id] = Key(default_factory=list)

    @classmethod
    def offer_on(cls, view: View, ride: Ride) -> Offer | None:
        aboard, side = ride.aboard(view), view.figure(ride.owner).side
        near = [each for each in _free(view) if view.is_gm or view.figure(each).side == side]
        if ride.is_pack or ride.hirelings or not (picks := _named(view, [*aboard, *near])):
            return None
        drivers = Choice("driver", "Driver", _named(view, [ride.owner, *aboard]) or [Pick(ride.owner, ride.name)])
        return Offer("Change seats", "{driver} drives", [drivers, *_passengers(picks, aboard)], ride.name)

    def apply(self, draft: Draft) -> None:
        view, ride = draft.gm_view, draft.get(Ride, self.ride)
        ride.passengers = list(self.passengers)
        if self.driver != ride.owner:
            ride.passengers += [self.driver] * (self.driver not in ride.passengers)
            chase.take_the_wheel(draft, ride.id, self.driver)
        names = listed(view.figure(each).name for each in ride.aboard(view)) or "none"
        draft.log("sotc.seats-changed", f"Passengers in {ride.name}: {names}.", rule="passengers")


class LeaveChase(RideCommand):
    """Pull over. A leader who does is caught."""

    kind = "sotc.leave-chase"
    verb = "Give up"

    @classmethod
    def offer_on(cls, view: View, ride: Ride) -> Offer:
        return Offer(cls.verb, "Pull over, and drop out of the chase.", heading=ride.name)

    def apply(self, draft: Draft) -> None:
        ride = draft.get(Ride, self.ride)
        draft.log("sotc.chase-left", f"{ride.name}: giving up the chase.", rule="chase")
        chase.drop_out(draft, ride)


class HitVehicle(RideCommand):
    """Put stress on a vehicle in the chase, for whatever the story has done to it."""

    kind = "sotc.hit-vehicle"
    verb = "Take a hit"
    sent_by = "gm"
    stress: int = 1

    @classmethod
    def offer_on(cls, view: View, ride: Ride) -> Offer:
        return Offer("Mark it", "It takes a hit of {stress}", [Number("stress", "Stress", 1, 20, 1)], ride.name)

    def apply(self, draft: Draft) -> None:
        strike_ride(draft, self.ride, self.stress)
