"""What explodes: the kinds on sale, those that a character carries, and the blanks that choose one."""

from collections.abc import Sequence

from pydantic import Field as Key

from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview, Values
from tablewright.engine.throws import Handful
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.belongings import Belonging, InPlainSight
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards import blasts
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge
from tablewright.games.spirit_of_the_century.hazards.ordeals import present
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard
from tablewright.games.spirit_of_the_century.ladder import mark
from tablewright.games.spirit_of_the_century.merchandise import Merchandise
from tablewright.games.spirit_of_the_century.references import Count, Rated

CUSTOM = "custom"
ONE_DIE = Handful(count=1, sides="F")


class Explosive(Merchandise):
    kind = "explosives"
    force: Count
    area: int = Key(default=1, ge=1, le=20, title="Zones covered", examples=[1])
    complexity: Count = Key(default=3, title="Difficulty of disarming it", examples=[3])
    cost: Rated = Key(default=3, examples=["Good"])
    hair_trigger: bool = False

    @property
    def charge(self) -> Charge:
        return Charge(**self.model_dump(include=set(Charge.model_fields)))


class Ordnance(Belonging):
    """Something that its owner might throw or set, and that a wound might set off."""

    def explosive(self, view: View) -> Charge | None:
        """Its figures, if it can explode."""
        raise NotImplementedError

    def on_wound(self, draft: Draft) -> None:
        """One die, and a minus sets it off ("Hair Trigger")."""
        view = draft.gm_view
        charge = self.explosive(view)
        if not (charge and charge.hair_trigger and self.owner):
            return
        die = Total(label="Hair trigger").set_dice(ONE_DIE.throw(draft), mark=mark)
        text = f"{charge.name} is jolted{'' if die.value < 0 else ', and holds'}."
        draft.log("sotc.jolted", text, audience=self.audience(view), sums=[die], rule="bombs")
        if die.value < 0:
            self.discard(draft)
            blasts.explode(draft, charge, blasts.at_the_feet_of(view, self.owner))


def explosive_choice(view: View, owner: Id | None = None, fuse: Sequence[Field] = ()) -> Choice:
    """What the `owner` carries comes first. Each brings the `fuse` fields, unless it has a hair trigger."""

    def pick(id: str, charge: Charge, group: str) -> Pick:
        label = f"{charge.name}, force {signed(charge.force)}"
        return Pick(id, label, () if charge.hair_trigger else fuse, charge.name, group)

    carried = [(each.id, each.explosive(view)) for each in view.all(Ordnance) if owner and each.owner == owner]
    picks = [pick(id, charge, "Carried") for id, charge in carried if charge]
    others = "Others" if picks else ""
    picks += [pick(each.id, each.charge, others) for each in view.catalogue[Explosive].values()]
    if view.is_gm:
        base = Charge()
        figures = (
            Text("name", "Name", base.name, base.name, most=NAME_LENGTH),
            Number("force", "Force", 1, 20, base.force),
            Number("area", "Area", 1, 20, base.area),
            Number("complexity", "Complexity", -2, 12, base.complexity),
        )
        picks.append(Pick(CUSTOM, "another bomb", [*figures, *fuse], group=others))
    return Choice("explosive", "Explosive", picks)


def charge_from(view: View, values: Values) -> Charge:
    if values["explosive"] == CUSTOM:
        return Charge(**{key: values[key] for key in ("name", "force", "area", "complexity")})
    carried = view.find(Ordnance, values["explosive"])
    charge = carried.explosive(view) if carried else None
    return charge.model_copy() if charge else view.catalogue[Explosive][values["explosive"]].charge


class Charging(blasts.Placing):
    """The keys that say what a bomb is. The last four are for a custom one."""

    explosive: str = ""
    name: str = Charge().name
    force: int = Charge().force
    area: int = Charge().area
    complexity: int = Charge().complexity

    def take_charge(self, draft: Draft) -> Charge:
        """One that was carried is used up."""
        charge = charge_from(draft.gm_view, self.model_dump())
        if carried := draft.gm_view.find(Ordnance, self.explosive):
            carried.discard(draft)
        return charge

    @property
    def spot(self) -> blasts.Spot:
        return blasts.spot_from(self.model_dump())


def reach_preview(view: View, values: Values) -> Preview:
    return Preview(note=blasts.in_reach(view, charge_from(view, values), blasts.spot_from(values)))


class SetOffBlast(Charging):
    """Something explodes now."""

    kind = "sotc.blast"
    verb = "Cause an explosion"
    on_desk = True
    unaware: list[Id] = Key(default_factory=list)

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        where = blasts.spot_field(view, [each.id for each in present(view)])
        fields = (explosive_choice(view), where, blasts.unaware_field(view))
        offer = Offer("Set it off", "Set off {explosive}", fields, cls.verb)
        offer.preview = lambda values: reach_preview(view, values)
        return offer

    def apply(self, draft: Draft) -> None:
        blasts.explode(draft, self.take_charge(draft), self.spot, self.unaware)


class HairTrigger(Hazard, Ordnance, InPlainSight):
    """Something touchy that its owner carries."""

    kind = "sotc.hair-trigger"
    ending = "Make it safe"
    until: Clock | None = "adventure"
    charge: Charge

    def explosive(self, view: View) -> Charge:
        return self.charge

    def state(self, view: View) -> str:
        return f"on a hair trigger, carried by {view.figure(self.owner or '').name}"


class CarryHairTrigger(CharacterCommand):
    """Carry an explosive that any wound may set off, until it is thrown."""

    kind = "sotc.carry-explosive"
    verb = "Carry a hair trigger"
    bookkeeping = True
    explosive: str = "nitroglycerine"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        picks = [Pick(each.id, each.name) for each in view.catalogue[Explosive].values()]
        fields = [Choice("explosive", "Explosive", picks, "nitroglycerine")]
        return Offer("Carry it", "Carry {explosive} on a hair trigger", fields, view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        charge, sheet = draft.catalogue[Explosive][self.explosive].charge, draft.view.own(self.character)
        charge.hair_trigger = True
        draft.add(HairTrigger(owner=sheet.id, name=charge.name, charge=charge))
        draft.log("sotc.explosive-carried", f"{sheet.name} carries {charge.name}, gingerly.", about=sheet, rule="bombs")
