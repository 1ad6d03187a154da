"""Who is in a chase, what the pursuit has left, and how it ends."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from tablewright.engine.audiences import GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.procedures import Procedure
from tablewright.engine.prompts import waiting
from tablewright.engine.turns import leave_conflict
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.belongings import Belonging, InPlainSight, Restless
from tablewright.games.spirit_of_the_century.chases.catalogues import Perk, VehicleType
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tablewright.games.spirit_of_the_century.ladder import rated
from tablewright.games.spirit_of_the_century.sheets import Follower, Sheet

CHASE, PURSUIT = "chase", "pursuit"


def able(view: View, character: Id) -> bool:
    """In sight, and in a state to act."""
    return view.see(character) is not None and not view.hidden(character) and not view.figure(character).out


class Ride(InPlainSight):
    """A place in the chase. Its `owner` drives someone's `gadget`, or a `loaner` that is gone when the chase is.

    Minions have neither: each is a car, and `cars` is how many there were when last counted. `hirelings` exist only for
    the pursuit. Boxes that `fill` do so as a minion's do. `helper` is the passenger who helped in exchange `helped`.
    """

    kind = "sotc.ride"
    owner: Id
    name: str
    type: str
    gadget: Id = ""
    loaner: Gadget | None = None
    cars: int = 0
    hirelings: bool = False
    fill: bool = False
    perk: str = ""
    gunmen: int = 0
    passengers: list[Id] = Field(default_factory=list)
    helper: Id = ""
    helped: int = 0

    @property
    def is_pack(self) -> bool:
        return not self.gadget and self.loaner is None

    def vehicle(self, view: View) -> Gadget | None:
        """Unless it is on a sheet that this seat cannot read."""
        return self.loaner or view.find(Gadget, self.gadget)

    def skill(self, view: View) -> str:
        return view.catalogue[VehicleType][self.type].skill

    def edge(self, view: View) -> Perk:
        return view.catalogue[Perk].get(self.perk) or Perk(id="", name="")

    def aboard(self, view: View) -> list[Id]:
        return [each for each in self.passengers if able(view, each)]

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Name", default=self.name, most=NAME_LENGTH))
        if self.loaner:
            boxes = sorted({*range(1, self.loaner.usual_boxes + 1), *self.loaner.stress})
            marks = [Pick(box, f"box {box}") for box in boxes]
            yield Value(Several("loaner.stress", "Stress marked", marks, tuple(self.loaner.stress), least=0))
            yield number("loaner.usual_boxes", "Stress boxes", self.loaner.usual_boxes, 1, 40)
        yield number("gunmen", "Gunmen", self.gunmen, 0, 20)

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character in self.passengers:
            draft.get(Ride, self.id).passengers.remove(character)

    def discard(self, draft: Draft) -> None:
        draft.remove(self.id)
        take_stock(draft)


class Pursuit(Belonging):
    """The GM's purse in a chase scene. `reserves` are qualities, and `tricked` is the last exchange to have a trick."""

    kind = "sotc.pursuit"
    id: Id = PURSUIT
    name: str
    points: int
    villain: Id = ""
    reserves: list[int] = Field(default_factory=list)
    tricked: int = 0

    def audience(self, view: View) -> Audience:
        return GM_ONLY

    def title(self, view: View) -> str:
        return "The pursuit"

    def values(self, view: View) -> Iterator[Value]:
        yield number("points", "Points left", self.points)

    def spend(self, points: int) -> None:
        """The GM may overspend, but runs up no debt."""
        self.points = max(0, self.points - points)


class Stretch(Procedure):
    """A part of the chase that is being played out. Nothing else about the chase changes meanwhile."""

    holds_turn = True
    crew: list[Id] = Field(default_factory=list)

    def cast(self) -> Sequence[Id]:
        return self.crew


class Chase(Restless):
    """`leader` is a ride, and `exchange` the one that comes next. In a conflict, the last was played in `round`."""

    id: Id = CHASE
    until: Clock | None = "scene"
    leader: Id
    exchange: int = 1
    round: int = 0

    def title(self, view: View) -> str:
        return "The chase"

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if not draft.gm_view.all(Stretch):
            take_stock(draft)

    def discard(self, draft: Draft) -> None:
        draft.remove(CHASE)
        draft.remove(PURSUIT)
        for ride in draft.gm_view.all(Ride):
            _drop(draft, ride)


def chase_in(view: View) -> Chase | None:
    return view.find(Chase, CHASE)


def leader_in(view: View) -> Ride | None:
    chase = chase_in(view)
    return view.find(Ride, chase.leader) if chase else None


def behind(view: View) -> list[Ride]:
    """Everyone behind the leader."""
    chase = chase_in(view)
    return [ride for ride in view.all(Ride) if chase and ride.id != chase.leader]


def pursuers(view: View) -> list[Ride]:
    """Those who roll for themselves: minions who are attached to a driver do not."""
    drivers = {ride.owner for ride in view.all(Ride)}

    def attached(ride: Ride) -> bool:
        sheet = view.find(Sheet, ride.owner)
        return sheet is not None and sheet.minions is not None and sheet.minions.attached_to in drivers

    return [ride for ride in behind(view) if able(view, ride.owner) and not attached(ride)]


def everyone_in(view: View) -> list[Id]:
    return [each for ride in view.all(Ride) for each in (ride.owner, *ride.passengers) if able(view, each)]


def require_lull(view: View) -> None:
    if view.all(Stretch):
        raise Refusal("busy", "Finish this exchange of the chase first.")


def hired_pack(view: View) -> Ride | None:
    """The pursuit's cars that are on the road."""
    return next((ride for ride in behind(view) if ride.hirelings and ride.is_pack), None)


def quality_of(view: View, pack: Ride) -> int:
    minions = view.need(Sheet, pack.owner).follower
    return minions.quality if minions else 1


def hire(draft: Draft, name: str, quality: int, count: int) -> Ride:
    """New minions, in the same kind of vehicle as the leader."""
    leader = draft.get(Ride, draft.get(Chase, CHASE).leader)
    sheet = Sheet(name=name, side="opposition", automatic=True, follower=Follower(quality=quality, count=count))
    return draft.add(Ride(owner=draft.add(sheet).id, name=name, type=leader.type, cars=count, hirelings=True))


def send_in(draft: Draft, quality: int, count: int) -> None:
    """Cars join those of their quality that are on the road."""
    view, name = draft.gm_view, draft.get(Pursuit, PURSUIT).name
    packs = [ride for ride in behind(view) if ride.hirelings and ride.is_pack]
    if pack := next((each for each in packs if quality_of(view, each) == quality), None):
        sheet = draft.get(Sheet, pack.owner)
        assert sheet.follower is not None
        sheet.taken_out = False
        sheet.follower.count += count
        draft.get(Ride, pack.id).cars += count
    else:
        hire(draft, name, quality, count)
    text = (
        f"{name}: {count} of {rated(draft.catalogue, quality)} quality {'joins' if count == 1 else 'join'} the chase."
    )
    draft.log("sotc.chase-joined", text, rule="pursuit")


def take_stock(draft: Draft) -> None:
    """Clear the road of whoever is out, bring in reserves, and end the chase if it is decided."""
    view = draft.gm_view
    if not chase_in(view):
        return
    for ride in view.all(Ride):
        if ride.is_pack:
            _count_cars(draft, draft.get(Ride, ride.id))
        if not _keeps_going(draft, ride):
            draft.log("sotc.chase-left", f"{ride.name}: out of the chase.", rule="chase")
            _drop(draft, ride)
    pursuit, leader = view.find(Pursuit, PURSUIT), leader_in(view)
    if leader is None:
        end_chase(draft, "The leader is caught." if behind(view) else "The leader has stopped.")
    elif not behind(view) and pursuit and pursuit.reserves:
        send_in(draft, draft.get(Pursuit, PURSUIT).reserves.pop(0), 1)
    elif not behind(view) and not (pursuit and pursuit.points):
        end_chase(draft, f"{view.figure(leader.owner).name} gets away.")


def _count_cars(draft: Draft, pack: Ride) -> None:
    """Each car that has gone out takes a gunman with it, and makes room for a reserve of its quality."""
    minions = draft.gm_view.need(Sheet, pack.owner).follower
    standing = minions.count if minions else 0
    fallen, pack.cars = max(0, pack.cars - standing), standing
    if lost := min(fallen, pack.gunmen):
        pack.gunmen -= lost
        draft.log("sotc.gunman-lost", f"{pack.name}: {counted(lost, 'gunman', 'gunmen')} fewer.", rule="pursuit")
    if pack.hirelings and minions:
        reserves = draft.get(Pursuit, PURSUIT).reserves
        if coming := min(fallen, reserves.count(minions.quality)):
            for _ in range(coming):
                reserves.remove(minions.quality)
            send_in(draft, minions.quality, coming)


def _keeps_going(draft: Draft, ride: Ride) -> bool:
    """A passenger takes over from a driver who cannot go on."""
    view = draft.gm_view
    vehicle = ride.vehicle(view)
    if not ride.is_pack and not (vehicle and vehicle.works):
        return False
    if not able(view, ride.owner) and (aboard := ride.aboard(view)):
        take_the_wheel(draft, ride.id, aboard[0])
        return True
    return able(view, ride.owner)


def take_the_wheel(draft: Draft, id: Id, driver: Id) -> None:
    ride = draft.get(Ride, id)
    ride.passengers = [ride.owner if each == driver else each for each in ride.passengers]
    ride.owner = driver
    draft.log("sotc.seats-changed", f"{draft.gm_view.figure(driver).name} takes over {ride.name}.", rule="passengers")


def _drop(draft: Draft, ride: Ride) -> None:
    """Hirelings leave the table too, unless someone is in the middle of dealing with them."""
    draft.remove(ride.id)
    busy = any(ride.owner in each.cast() for each, _ in waiting(draft.gm_view) if not isinstance(each, Stretch))
    if ride.hirelings and not busy:
        leave_conflict(draft, ride.owner)
        draft.game.remove_character(draft, ride.owner)


def drop_out(draft: Draft, ride: Ride) -> None:
    _drop(draft, ride)
    take_stock(draft)


def end_chase(draft: Draft, outcome: str) -> None:
    draft.log("sotc.chase-ended", f"The chase is over. {outcome}".strip(), rule="chase")
    draft.get(Chase, CHASE).discard(draft)
