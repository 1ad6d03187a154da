"""Explosions: whom they reach, with what force, and the scramble for cover."""

from collections.abc import Collection, Sequence

from pydantic import Field as Key

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import Command
from tablewright.engine.common.conflicts import in_play
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Several, Text
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.procedures import Call, Next
from tablewright.engine.views import View
from tablewright.engine.wording import listed, signed
from tablewright.games.spirit_of_the_century.hazards.ordeals import Ordeal, alone, hurt, present
from tablewright.games.spirit_of_the_century.ladder import SPIN, rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.zones import Border, Zone, zone_of

CUSTOM = "custom"


class Charge(Model):
    """As it stands, the book's baseline bomb."""

    name: str = "The bomb"
    force: int = 6
    area: int = 1
    complexity: int = 3
    hair_trigger: bool = False


class Explosive(Entry):
    kind = "explosives"
    force: int
    area: int
    complexity: int
    cost: int
    hair_trigger: bool = False

    @property
    def charge(self) -> Charge:
        return Charge(**self.model_dump(include=set(Charge.model_fields)))


class Spot(Model):
    """Where a bomb lies: in a `zone`, or with no map, `near` some people. Those who are `clear` dived off the map."""

    zone: Id | None = None
    near: list[Id] = Key(default_factory=list)
    clear: list[Id] = Key(default_factory=list)

    def beside(self, view: View, character: Id) -> bool:
        return character in self.losses(view, 1)

    def losses(self, view: View, area: int) -> dict[Id, int]:
        """Everyone in reach, with the force that is lost on the way to them."""
        by_zone, found = _spread(view, self.zone, area), {}
        for character in in_play(view):
            zone = zone_of(view, character.id)
            if character.id in self.clear:
                found |= {character.id: 1} if area > 1 else {}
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
    return Several("near", "Who is near it", [Pick(each.id, each.name) for each in in_play(view)], likeliest, least=0)


def spot_from(values: Values) -> Spot:
    return Spot(zone=values.get("zone") or None, near=values.get("near") or [])


def explosive_choice(view: View, fuse: Sequence[Field] = ()) -> Choice:
    """Each brings the `fuse` fields, unless it has a hair trigger."""
    base = Charge()
    own = [
        Text("name", "Name", base.name, base.name, most=NAME_LENGTH),
        Number("force", "Force", 1, 20, base.force),
        Number("area", "Area", 1, 20, base.area),
        Number("complexity", "Complexity", -2, 12, base.complexity),
    ]
    picks = [
        Pick(each.id, f"{each.name}, force {signed(each.force)}", () if each.hair_trigger else fuse, name=each.name)
        for each in view.catalogue[Explosive].values()
    ]
    return Choice("explosive", "Explosive", [*picks, Pick(CUSTOM, "another bomb", [*own, *fuse])])


def charge_from(view: View, values: Values) -> Charge:
    if values["explosive"] == CUSTOM:
        return Charge(**{key: values[key] for key in ("name", "force", "area", "complexity")})
    return view.catalogue[Explosive][values["explosive"]].charge


def in_reach(view: View, charge: Charge, spot: Spot) -> str:
    reached = (f"{view.figure(id).name} at {signed(force)}" for id, force in forces(view, charge, spot).items())
    return f"It reaches {listed(reached) or 'nobody'}."


def unaware_field(view: View) -> Field:
    return Several("unaware", "Who does not see it coming", [Pick(c.id, c.name) for c in in_play(view)], least=0)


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
        return Call(hurt(self.actor, consequences=int(self.won), fatal=not self.won), self.finish)


class Placing(Command):
    """The keys that say where a bomb is."""

    zone: Id = ""
    near: list[Id] | None = None


class Charging(Placing):
    """The keys that say what a bomb is. The last four are for a custom one."""

    explosive: str = "dynamite"
    name: str = Charge().name
    force: int = Charge().force
    area: int = Charge().area
    complexity: int = Charge().complexity


class SetOffBlast(Charging):
    """Something explodes now."""

    kind = "sotc.blast"
    verb = "Explosion"
    on_desk = True
    unaware: list[Id] = Key(default_factory=list)

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (explosive_choice(view), spot_field(view, present(view)), unaware_field(view))
        offer = Offer("Set it off", "Set off {explosive}", fields, cls.verb)
        offer.preview = lambda values: Preview(note=in_reach(view, charge_from(view, values), spot_from(values)))
        return offer

    def apply(self, draft: Draft) -> None:
        values = self.model_dump()
        explode(draft, charge_from(draft.view, values), spot_from(values), self.unaware)
