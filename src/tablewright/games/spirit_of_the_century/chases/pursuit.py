"""What the GM buys with a pursuit's points: cars, and one trick an exchange."""

from collections.abc import Iterator

from pydantic import ConfigDict

from tablewright.engine.audiences import GM_ONLY
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.prompts import require_free
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.chases import chase
from tablewright.games.spirit_of_the_century.chases.catalogues import Perk, Trick
from tablewright.games.spirit_of_the_century.chases.chase import CHASE, PURSUIT, Chase, Pursuit, Ride
from tablewright.games.spirit_of_the_century.chases.exchanges import RoadHazard
from tablewright.games.spirit_of_the_century.chases.vehicles import loaner, ride_from, vehicle_choice
from tablewright.games.spirit_of_the_century.conflict.minions import BEST_QUALITY, attach
from tablewright.games.spirit_of_the_century.ladder import rated

MOST_CARS = 20
BOUGHT = "bought"
"""Stands in place of a vehicle, where the villain's is made from the points that are left."""


def _purse(view: View) -> Pursuit | None:
    pursuit = view.find(Pursuit, PURSUIT)
    if pursuit is None or not pursuit.points:
        return None
    chase.require_lull(view)
    return pursuit


def _pay(draft: Draft, points: int, what: str) -> None:
    pursuit = draft.get(Pursuit, PURSUIT)
    pursuit.spend(points)
    text = f"The pursuit spends {counted(points, 'point')} on {what}, and has {pursuit.points} left."
    draft.log("sotc.pursuit-spent", text, audience=GM_ONLY, rule="pursuit", tone="note")


class SendCars(Command):
    """Buy minion vehicles: any number before the first exchange, and afterwards one, when the road is clear."""

    kind = "sotc.send-cars"
    verb = "Send pursuers"
    on_desk = True
    bookkeeping = True
    count: int = 1
    quality: int = 1
    reserves: int = 0

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (pursuit := _purse(view)):
            return None
        pack, under_way = chase.hired_pack(view), view.need(Chase, CHASE).exchange > 1
        on_the_road = chase.quality_of(view, pack) if pack else None

        def cost(values: Values) -> int:
            return int((values["count"] + values["reserves"]) * values["quality"])

        def breaches(values: Values) -> Iterator[Breach]:
            if cost(values) > pursuit.points:
                yield Breach("pursuit", f"That costs {cost(values)} points, and the pursuit has {pursuit.points}.")
            if under_way and (chase.behind(view) or values["count"] > 1 or values["reserves"]):
                yield Breach("pursuit", "Once the chase is under way, one comes at a time, when the road is clear.")
            elif values["count"] and on_the_road not in (None, values["quality"]):
                yield Breach("pursuit", "Those on the road together are of one quality. Hold these in reserve.")

        def preview(values: Values) -> Preview:
            return Preview(note=f"That costs {cost(values)} of {counted(pursuit.points, 'point')}.")

        qualities = [Pick(quality, rated(view.catalogue, quality)) for quality in range(1, BEST_QUALITY + 1)]
        fields: list[Field] = [
            Number("count", "On the road", 0, MOST_CARS, 1),
            Choice("quality", "Quality", qualities, on_the_road),
            Number("reserves", "In reserve", 0, MOST_CARS),
        ]
        sentence = "Send {count} of {quality} quality, and hold {reserves} in reserve"
        return Offer("Send them", sentence, fields, pursuit.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        bought = f"{self.count + self.reserves} of {rated(draft.catalogue, self.quality)} quality"
        _pay(draft, (self.count + self.reserves) * self.quality, bought)
        draft.get(Pursuit, PURSUIT).reserves += [self.quality] * self.reserves
        if self.count:
            chase.send_in(draft, self.quality, self.count)
        chase.take_stock(draft)


def _villain_at_large(view: View, pursuit: Pursuit) -> bool:
    return chase.able(view, pursuit.villain) and pursuit.villain not in chase.everyone_in(view)


def _open_tricks(view: View, pursuit: Pursuit) -> dict[str, list[Field]]:
    """Each trick that makes sense now, with its blanks."""
    perk = Choice("perk", "Perk", [Pick(each.id, each.name) for each in view.catalogue[Perk].values()])
    tricks: dict[str, list[Field]] = {"last-pursuer": [_last_name(), perk]}
    if chase.hired_pack(view):
        tricks |= {"reinforcements": [Number("count", "How many", 1, MOST_CARS, 1)], "shotgun": []}
    if _villain_at_large(view, pursuit):
        bought = [Pick(BOUGHT, "One bought with the points left", [perk], group="Made for the chase")]
        vehicle = vehicle_choice(view, pursuit.villain, "vehicle", "Vehicle", bought)
        tricks |= {"road-hazard": [], "dramatic-entrance": [vehicle]}
    return tricks


def _last_name() -> Text:
    return Text("name", "What it is", "An armoured car", "The last pursuer", most=NAME_LENGTH)


class PlayTrick(Command):
    """Spend a pursuit's points on a trick.

    The figures of the villain's vehicle are further keys.
    """

    model_config = ConfigDict(extra="allow")
    kind = "sotc.chase-trick"
    verb = "Play a chase trick"
    on_desk = True
    trick: str
    count: int = 1
    name: str = ""
    perk: str = ""
    vehicle: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        if not (pursuit := _purse(view)):
            return None
        for each in (*chase.everyone_in(view), *[pursuit.villain] * chase.able(view, pursuit.villain)):
            require_free(view, each)
        tricks, entries, pack = _open_tricks(view, pursuit), view.catalogue[Trick], chase.hired_pack(view)

        def breaches(values: Values) -> Iterator[Breach]:
            if pursuit.tricked == view.need(Chase, CHASE).exchange:
                yield Breach("pursuit", "The pursuit has had its one trick for this exchange.")
            if pack and values["trick"] == "reinforcements":
                cost, left = values["count"] * chase.quality_of(view, pack), pursuit.points - 1
                if cost > left // 2:
                    problem = f"They cost {cost}, and half of the {left} left after the trick is {left // 2}."
                    yield Breach("pursuit", problem)
            if pack and values["trick"] == "shotgun" and pack.gunmen >= pack.cars:
                yield Breach("pursuit", "Every one of them has a gunman already.")

        def preview(values: Values) -> Preview:
            return Preview(note=f"{entries[values['trick']].summary} The pursuit has {pursuit.points}.")

        picks = [Pick(each.id, each.name, tricks[each.id]) for each in entries.values() if each.id in tricks]
        fields = [Choice("trick", "Trick", picks)]
        return Offer("Play it", "{trick}", fields, "A trick of the pursuit", preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        view, pursuit = draft.gm_view, draft.get(Pursuit, PURSUIT)
        pursuit.tricked, pack, cost = draft.get(Chase, CHASE).exchange, chase.hired_pack(view), 1
        if self.trick in ("last-pursuer", "dramatic-entrance"):
            cost = pursuit.points
        elif pack and self.trick == "reinforcements":
            cost += self.count * chase.quality_of(view, pack)
        _pay(draft, cost, draft.catalogue[Trick][self.trick].name.rstrip("!"))
        if self.trick == "last-pursuer":
            self._soup_up(draft, chase.hire(draft, self.name, BEST_QUALITY, 1), BEST_QUALITY, cost)
        elif self.trick == "dramatic-entrance":
            self._make_an_entrance(draft, pursuit.villain, cost)
        elif pack and self.trick == "reinforcements":
            chase.send_in(draft, chase.quality_of(view, pack), self.count)
        elif pack and self.trick == "shotgun":
            draft.get(Ride, pack.id).gunmen += 1
            draft.log("sotc.gunman-joined", f"{pack.name}: a gunman leans out and opens fire.", rule="pursuit")
        if self.trick in ("road-hazard", "dramatic-entrance"):
            crew = [pursuit.villain, *chase.everyone_in(view)]
            draft.start(RoadHazard(villain=pursuit.villain, crew=crew))

    def _soup_up(self, draft: Draft, ride: Ride, quality: int, points: int) -> None:
        """A box for each rung of quality, and for each point after the first."""
        perk = draft.catalogue[Perk][self.perk]
        boxes = max(1, quality) + points - 1 + perk.boxes
        ride.loaner, ride.fill, ride.perk, ride.cars = loaner(boxes), True, perk.id, 0
        text = f"{ride.name} joins the chase, with {counted(boxes, 'box', 'boxes')}. Its perk: {perk.name}."
        draft.log("sotc.chase-joined", text, rule="pursuit")

    def _make_an_entrance(self, draft: Draft, villain: Id, points: int) -> None:
        """Any minions who are still on the road fall in behind."""
        view, leader = draft.gm_view, draft.get(Ride, draft.get(Chase, CHASE).leader)
        name = view.figure(villain).name
        if self.vehicle == BOUGHT:
            ride = draft.add(Ride(owner=villain, name=name, type=leader.type))
            self._soup_up(draft, ride, Abilities(view, villain).rating(ride.skill(view)), points)
        else:
            ride = draft.add(ride_from(view, villain, self.model_dump(), "vehicle"))
            draft.log("sotc.chase-joined", f"{name} gives chase in {ride.name}.", rule="pursuit")
        if pack := chase.hired_pack(view):
            attach(draft, pack.owner, villain)
