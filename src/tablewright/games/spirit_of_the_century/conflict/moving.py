"""Crossing the map: a step, a sprint, or being shoved."""

from collections.abc import Iterator
from itertools import count

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in, require_turn, spend_turn
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.rolls import composing
from tablewright.games.spirit_of_the_century.rolls.attempts import Attempt, Reckoning
from tablewright.games.spirit_of_the_century.rolls.resisting import fixed_preview
from tablewright.games.spirit_of_the_century.rolls.trials import Spin, Trial, fixed, move_to
from tablewright.games.spirit_of_the_century.sheets import Skill
from tablewright.games.spirit_of_the_century.zones import Route, Zone, routes_from, zone_of

PERSON_WEIGHT = 2


def shove_cost(view: View, route: Route, weight: int, *, push: bool) -> int:
    """A push costs the weight factor and one more for each zone. Each zone of a throw costs one more than the last."""
    zones = len(route.zones)
    if view.switch("weight-once"):
        return weight + zones + route.borders * push
    return (weight + 1) * zones + (route.borders if push else zones * (zones - 1) // 2)


def shove(draft: Draft, target: Id, toward: Id, shifts: int, weight: int, pusher: Id | None) -> None:
    """As far along the way as the shifts pay for. A pusher goes too."""
    view, push = draft.gm_view, pusher is not None
    routes, name = routes_from(view, zone_of(view, target)), view.figure(target).name
    if toward in routes:
        paid = [zone for zone in routes[toward].zones if shove_cost(view, routes[zone], weight, push=push) <= shifts]
        for mover in filter(None, (target, pusher)) if paid else ():
            move_to(draft, mover, paid[-1], "shoving")
        if paid:
            return
        zones = 0
    else:
        zones = next(n for n in count() if shove_cost(view, Route(("",) * (n + 1)), weight, push=push) > shifts)
    moved = f"is {'pushed' if push else 'knocked back'} {counted(zones, 'zone')}" if zones else "does not budge"
    draft.log("sotc.shoved", f"{name} {moved}.", rule="shoving")


def _destinations(abilities: Abilities) -> dict[Id, Route]:
    routes = routes_from(abilities.view, zone_of(abilities.view, abilities.sheet.id), abilities)
    return {zone: route for zone, route in routes.items() if route.zones}


class Walk(CharacterCommand):
    """Go to another zone with no roll. In a conflict it takes the turn, and covers one zone with no border."""

    kind = "sotc.walk"
    verb = "Move"
    zone: Id

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        routes = routes_from(view, zone_of(view, character), Abilities(view, character))
        zones = [zone for zone in view.all(Zone) if zone.id != zone_of(view, character)]
        if not zones:
            return None
        require_turn(view, character)

        def breaches(values: Values) -> Iterator[Breach]:
            route = routes.get(values["zone"])
            yield from Reckoning.of(view, Attempt(character=character, skill="athletics", tags=["sprint"])).breaches()
            if routes and route is None:
                yield Breach("zones", "Nothing on the map leads there.")
            elif route and route.cost > 1 and conflict_in(view):
                yield Breach("sprint", f"Getting there costs {route.cost} shifts, so it takes a sprint.")

        fields = [Choice("zone", "Zone", [Pick(zone.id, zone.name) for zone in zones])]
        return Offer(cls.verb, "Go to {zone}", fields, view.figure(character).name, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        spend_turn(draft, self.character)
        for spin in list(draft.ids(Spin)):
            draft.remove(spin)
        move_to(draft, self.character, self.zone, "zones")


class Sprint(composing.Attempting):
    """Spend the action on moving. Each shift pays for a zone, or a point of border."""

    kind = "sotc.sprint"
    verb = "Sprint"
    skill: str = "athletics"
    zone: Id | None = None

    @classmethod
    def _reckon(cls, abilities: Abilities, values: Values) -> Reckoning:
        return Reckoning(abilities, composing.attempt_from(abilities, values["skill"], ["sprint"], values))

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities = Abilities(view, character)
        composing.require_action(abilities)
        routes, skills = _destinations(abilities), view.catalogue[Skill]
        fields: list[Field] = [
            composing.skill_choice(
                abilities, [skills["athletics"], skills["survival"]], ["sprint"], suited=[skills["athletics"]]
            )
        ]
        if routes:
            fields.append(Choice("zone", "Zone", [Pick(zone, view.need(Zone, zone).name) for zone in routes]))

        def preview(values: Values) -> Preview:
            reckoning, route = cls._reckon(abilities, values), routes.get(values.get("zone", ""))
            if route is None or route.cost == 1:
                return Preview([reckoning.effort("Before the dice")], note="One zone with no border is certain.")
            cost = (
                Total(label="Cost").add(len(route.zones), "zones", "Zones").add_any(route.borders, "border", "Borders")
            )
            return fixed_preview(reckoning, cost, goal="get there")

        return Offer(
            cls.verb,
            "Sprint to {zone} with {skill}" if routes else "Sprint with {skill}",
            [*fields, *composing.circumstances(abilities, moving=False)],
            abilities.sheet.name,
            preview=preview,
            breaches=lambda values: composing.roll_breaches(cls._reckon(abilities, values), action=True),
            tucked=composing.TUCKED,
        )

    def apply(self, draft: Draft) -> None:
        abilities = Abilities(draft.view, self.character)
        attempt, routes = self._reckon(abilities, self.model_dump()).attempt, _destinations(abilities)
        way = {zone: routes[zone].cost for zone in routes[self.zone].zones} if self.zone else {}
        composing.take_action(draft, attempt)
        draft.start(Sprinting(attempt=attempt, way=way))


class Sprinting(Trial):
    """`way` is each zone on the route, with the shifts that it takes to get that far."""

    kind = "sotc.sprint"
    holds_turn = True
    difficulty: Total | None = fixed(0)
    way: dict[Id, int]

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} sprints with {self.skill_name}"

    def needs(self, view: View, character: Id) -> int | None:
        cost = max(self.way.values(), default=0)
        return self.target + cost if cost > 1 else None

    def goal(self, character: Id) -> str:
        return "get there"

    def settle(self, draft: Draft) -> Next:
        shifts = max(1, self.margin)
        reached = [zone for zone, cost in self.way.items() if cost <= shifts and draft.gm_view.find(Zone, zone)]
        result = counted(max(0, self.margin), "shift") if self.way else f"up to {counted(shifts, 'zone')}"
        stuck = ", not enough to leave the zone" if self.way and not reached else ""
        text = f"{self.describe(draft.gm_view)}: {result}{stuck}."
        self.log(draft, "sotc.sprinted", text, sums=self.sums, rule="sprint")
        if reached:
            move_to(draft, self.actor, reached[-1], "sprint")
        return self.finish(draft)
