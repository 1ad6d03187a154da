"""Explosions: whom they reach, with what force, and the scramble for cover."""

from collections.abc import Collection, Sequence

from pydantic import Field as Key

from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick, Several
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Values
from tablewright.engine.procedures import Call, Next
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, heads, hurt, in_sight
from tablewright.games.spirit_of_the_century.ladder import SPIN, rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import followers_of
from tablewright.games.spirit_of_the_century.zones import Border, Zone, zone_of


class Charge(Model):
    """As it stands, the book's baseline bomb."""

    name: str = "The bomb"
    force: int = 6
    area: int = 1
    complexity: int = 3
    hair_trigger: bool = False


class Spot(Model):
    """Where a bomb lies: in a `zone`, or with no map, `near` some people. Those who are `clear` dived off the map."""

    zone: Id | None = None
    near: list[Id] = Key(default_factory=list)
    clear: list[Id] = Key(default_factory=list)

    def beside(self, view: View, character: Id) -> bool:
        return character in self.losses(view, 1)

    def leave(self, view: View, character: Id) -> None:
        """Get clear with no zone to go to. Attached followers go too."""
        self.clear += [character, *(each.id for each in followers_of(view, character))]

    def losses(self, view: View, area: int) -> dict[Id, int]:
        """Everyone in reach, with the force that is lost on the way to them."""
        by_zone, found = _spread(view, self.zone, area), {}
        for character in in_sight(view):
            zone = zone_of(view, character.id)
            if character.id in self.clear:
                if area > 1:
                    found[character.id] = 1
            elif character.id in self.near or zone in by_zone:
                found[character.id] = by_zone.get(zone or "", 0)
        return found


def _spread(view: View, centre: Id | None, area: int) -> dict[Id, int]:
    """Ring by ring, the least force that is lost to distance and cover."""
    lost, borders = {centre: 0} if centre else {}, view.all(Border)
    for _ in range(area - 1):
        inner = dict(lost)
        for border in borders:
            for here, there in (border.zones, reversed(border.zones)):
                if here in inner:
                    loss = inner[here] + 1 + border.value * (border.nature != "plain")
                    lost[there] = min(loss, lost.get(there, loss))
    return lost


def forces(view: View, charge: Charge, spot: Spot) -> dict[Id, int]:
    return {id: charge.force - loss for id, loss in spot.losses(view, charge.area).items() if loss < charge.force}


def at_the_feet_of(view: View, character: Id) -> Spot:
    zone = zone_of(view, character)
    return Spot(zone=zone, near=[] if zone else [character])


def spot_field(view: View, likeliest: Sequence[Id]) -> Field:
    if zones := [Pick(zone.id, zone.name) for zone in view.all(Zone)]:
        return Choice("zone", "Where", zones, zone_of(view, likeliest[0]) if likeliest else None)
    return Several("near", "Who is near it", [Pick(each.id, each.name) for each in in_sight(view)], likeliest, least=0)


def spot_from(values: Values) -> Spot:
    return Spot(zone=values.get("zone") or None, near=values.get("near") or [])


def in_reach(view: View, charge: Charge, spot: Spot) -> str:
    reached = (f"{view.figure(id).name} at {signed(force)}" for id, force in forces(view, charge, spot).items())
    return f"It reaches {listed(reached) or 'nobody'}."


def unaware_field(view: View, likeliest: Sequence[Id] = ()) -> Field:
    picks = [Pick(each.id, each.name) for each in in_sight(view)]
    return Several("unaware", "Who does not see it coming", picks, likeliest, least=0)


def explode(draft: Draft, charge: Charge, spot: Spot, unaware: Collection[Id] = (), doomed: Id | None = None) -> None:
    """The `doomed` lie on top of it."""
    view = draft.gm_view
    text = f"{charge.name} explodes with {rated(draft.catalogue, charge.force)} force. {in_reach(view, charge, spot)}"
    draft.log("sotc.exploded", text, rule="blast", tone="bad")
    if doomed:
        draft.start(hurt(doomed, fatal=True))
    for victim, force in forces(view, charge, spot).items():
        if victim == doomed:
            continue
        cover = TakingCover(attempt=alone(victim, "athletics", "blast"), difficulty=fixed(force, "Force"))
        draft.start(hurt(victim, fatal=True) if victim in unaware else cover)


class TakingCover(Ordeal):
    kind = "sotc.taking-cover"

    def describe(self, view: View) -> str:
        return f"{view.figure(self.actor).name} goes for cover"

    def needs(self, view: View, character: Id) -> int:
        return self.target + SPIN * self.won

    def goal(self, character: Id) -> str:
        return "escape unhurt" if self.won else "stay in the fight"

    def settle(self, draft: Draft) -> Next:
        result = "not a scratch" if self.margin >= SPIN else "hurt, but alive" if self.won else "caught in the open"
        self.log(draft, "sotc.cover-taken", f"{self.scores(draft.gm_view)}: {result}.", sums=self.sums, rule="blast")
        if self.margin >= SPIN:
            return self.finish(draft)
        wounds = heads(draft.gm_view, self.actor) if self.won else 0
        return Call(hurt(self.actor, consequences=wounds, fatal=not self.won), self.finish)


class Placing(Command):
    """The keys that say where a bomb is."""

    zone: Id = ""
    near: list[Id] | None = None
