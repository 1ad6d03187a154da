"""Putting a gadget on a sheet: as something to hand, as a plan, or as the gift of a stunt."""

from collections.abc import Iterator, Sequence
from functools import partial

from pydantic import Field as Key

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Flag, Lazy, Number, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.aspects.board import place_aspect
from tablewright.games.spirit_of_the_century.chases.catalogues import Vehicle, VehicleType
from tablewright.games.spirit_of_the_century.gadgets import science
from tablewright.games.spirit_of_the_century.gadgets.allowances import Allowance, Terms, allowances
from tablewright.games.spirit_of_the_century.gadgets.catalogues import (
    NATURES,
    VEHICLES,
    SampleGadget,
    Specification,
    Weapon,
)
from tablewright.games.spirit_of_the_century.gadgets.devices import USUAL_BOXES, Fitting, Gadget, cost_of, gadgets_of
from tablewright.games.spirit_of_the_century.gadgets.fitting import fitting_for
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge
from tablewright.games.spirit_of_the_century.hazards.explosives import Explosive
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.merchandise import A_BOMB, OWN_DESIGN
from tablewright.games.spirit_of_the_century.sheets import Sheet

TO_HAND, A_PLAN = "to-hand", "plan"
LEAST_ARTIFACT = 3
USUAL_SPEED = 1
_TYPES = {"car": "car", "plane": "aircraft"}
_LIKELY_COSTS = {"car": 4, "plane": 5}


def _name(default: str = "") -> Text:
    return Text("name", "Name", default or "Pocket lightning rod", default, NAME_LENGTH)


def _models(view: View, terms: Terms | None) -> list[Pick]:
    catalogue, nature, plain = view.catalogue, terms.nature if terms else None, Charge()
    own: list[Field] = [_name()]
    motoring: list[Field] = [
        ladder_choice(catalogue, "speed", "Speed", USUAL_SPEED),
        Number("boxes", "Stress boxes", 1, 12, USUAL_BOXES),
    ]
    if not nature:
        types = [Pick(each.id, each.name) for each in catalogue[VehicleType].values() if each.id not in _TYPES.values()]
        more: dict[str, list[Field]] = {
            "car": motoring,
            "plane": motoring,
            "vehicle": [Choice("vehicle_type", "Type", types), *motoring],
        }
        kinds = [Pick(id, words, more.get(id, ())) for id, words in NATURES.items()]
        own.append(Choice("nature", "Which is", kinds))
    elif nature in VEHICLES:
        own += motoring
    own.append(ladder_choice(catalogue, "cost", "Cost of the plain item", _LIKELY_COSTS.get(nature or "", 0)))
    if terms is None:
        own.append(Flag("artifact", "An artifact, and so at least Good"))
    picks = [Pick(OWN_DESIGN, "my own design", own)]
    if not nature and not (terms and terms.artifact):
        figures = (
            Number("area", "Zones covered", plain.area, 10, plain.area),
            Number("force", "Force", plain.force, 16, plain.force),
            Number("complexity", "Complexity", plain.complexity, 12, plain.complexity),
        )
        picks.append(Pick(A_BOMB, "a large bomb", [_name("Bomb"), *figures]))
        picks += [
            Pick(each.id, each.name, [_name(each.name)], group="Gadgets") for each in catalogue[SampleGadget].values()
        ]
        picks += [
            Pick(each.id, each.name, [_name(each.name)], group="Explosives") for each in catalogue[Explosive].values()
        ]
    if nature in (None, "car"):
        picks += [
            Pick(each.id, each.name, [_name(each.name)], group="Vehicles") for each in catalogue[Vehicle].values()
        ]
    weapons = [each for each in catalogue[Weapon].values() if nature in (None, each.nature)]
    return picks + [Pick(each.id, each.name, [_name(each.name)], group="Weapons") for each in weapons]


def _blanks(view: View, terms: Terms | None) -> Sequence[Field]:
    model = Choice("model", "Start from", _models(view, terms))
    if not terms or not terms.dark_past:
        return [model]
    aspect = Text("aspect", "Aspect", "Its Last Owner Wants It Back", "Its Last Owner Wants It Back")
    pasts = [Pick("aspect", "take an aspect", [aspect]), Pick("pay", "pay a fate point")]
    return [model, Choice("past", "For its dark past", pasts)]


def plain_item(gadget: Gadget, terms: Terms) -> Gadget:
    """The gadget, made to be what the stunt that gives it says, and what any artifact must be."""
    gadget.nature, gadget.until = terms.nature or gadget.nature, terms.until
    gadget.artifact |= terms.artifact
    if gadget.nature in VEHICLES:
        gadget.vehicle_type = gadget.vehicle_type or _TYPES.get(gadget.nature, "car")
        gadget.speed = USUAL_SPEED if gadget.speed is None else gadget.speed
    if gadget.artifact:
        gadget.cost = max(gadget.cost, LEAST_ARTIFACT)
    if terms.craftsmanship:
        gadget.fittings.append(Fitting(improvement="craftsmanship", skill=terms.craftsmanship, stunt=gadget.stunt))
    return gadget


def copy_model(catalogue: Catalogue, gadget: Gadget, model: str) -> list[Specification]:
    """Give a gadget the figures of the entry with this id, if there is one. Returns the improvements that it needs."""
    if explosive := catalogue[Explosive].get(model):
        gadget.nature, gadget.cost, gadget.charge = "bomb", explosive.cost, explosive.charge
    elif vehicle := catalogue[Vehicle].get(model):
        gadget.nature, gadget.vehicle_type = "car" if vehicle.type == "car" else "vehicle", vehicle.type
        gadget.cost, gadget.speed, gadget.usual_boxes = vehicle.cost, vehicle.speed, vehicle.boxes
    elif weapon := catalogue[Weapon].get(model):
        gadget.nature, gadget.cost = weapon.nature, weapon.cost
    elif sample := catalogue[SampleGadget].get(model):
        gadget.cost = sample.cost
        return sample.improvements
    return []


def _designed(abilities: Abilities, allowance: Allowance | None, values: Values) -> Gadget:
    catalogue = abilities.view.catalogue
    gadget = Gadget(
        owner=abilities.sheet.id,
        name=values["name"],
        nature=values.get("nature") or "device",
        artifact=bool(values.get("artifact")),
        cost=values.get("cost") or 0,
        usual_boxes=values.get("boxes") or USUAL_BOXES,
        vehicle_type=values.get("vehicle_type") or "",
        speed=values.get("speed"),
        stunt=allowance.stunt if allowance else "",
        made=values["source"] != A_PLAN,
    )
    if values["model"] == A_BOMB:
        gadget.charge = Charge(area=values["area"], force=values["force"], complexity=values["complexity"])
        gadget.nature, gadget.cost = "bomb", cost_of(gadget.charge)
    else:
        wanted = copy_model(catalogue, gadget, values["model"])
        gadget.fittings += [fitting_for(abilities, gadget, each, allowance) for each in wanted]
        for fitting in gadget.fittings if abilities.view.is_gm and values["source"] == TO_HAND else ():
            fitting.planned = False
    return plain_item(gadget, allowance.terms if allowance else Terms())


class DesignGadget(CharacterCommand):
    """Add a device, weapon, vehicle, bomb or artifact to a character's gear. Improvements are then added one by one."""

    kind = "sotc.design-gadget"
    verb = "New gear"
    bookkeeping = True
    source: str = Key(default=TO_HAND, description="“to-hand”, “plan”, or the stunt that gives it")
    model: str = Key(
        default=OWN_DESIGN, description="“own”, “bomb”, or an entry of a catalogue, as the offer lists them"
    )
    name: str | None = None
    nature: str | None = None
    cost: int | None = None
    artifact: bool | None = None
    vehicle_type: str | None = None
    speed: int | None = None
    boxes: int | None = None
    area: int | None = None
    force: int | None = None
    complexity: int | None = None
    past: str | None = None
    aspect: str | None = None

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        abilities = Abilities(view, character)

        def sources() -> list[Pick]:
            plain = Lazy(partial(_blanks, view, None))
            return [
                Pick(TO_HAND, "something already to hand", plain),
                Pick(A_PLAN, "a plan, to build or buy", plain),
                *(
                    Pick(each.id, each.name, Lazy(partial(_blanks, view, each.terms)), group="From a stunt")
                    for each in allowances(abilities).values()
                    if not each.terms.host
                ),
            ]

        def preview(values: Values) -> Preview:
            gadget = _designed(abilities, allowances(abilities).get(values["source"]), values)
            note = f"Quality {rated(view.catalogue, gadget.intended_quality)}."
            if not gadget.made:
                note += f" To buy, {rated(view.catalogue, gadget.price)}."
            return Preview(note=" ".join([note, *(f"{each.words(view.catalogue)}." for each in gadget.fittings)]))

        def breaches(values: Values) -> Iterator[Breach]:
            allowance = allowances(abilities).get(values["source"])
            gadget = _designed(abilities, allowance, values)
            yield from science.against_artifacts(view, gadget)
            for fitting in gadget.fittings:
                yield from science.against_fitting(view, gadget, fitting)
            if allowance:
                yield from allowance.overdrawn([*gadgets_of(view, character), gadget])
            if values.get("past") == "pay" and not abilities.sheet.fate_points:
                yield Breach("artifacts", f"That costs 1 fate point, and {abilities.sheet.name} has 0.")

        fields = [Choice("source", "Source", Lazy(sources))]
        return Offer("Add it", "Add {source}", fields, abilities.sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        abilities = Abilities(draft.view, self.character)
        allowance, owner = allowances(abilities).get(self.source), abilities.sheet.name
        gadget = draft.add(_designed(abilities, allowance, self.model_dump()))
        text = f"{owner} {'has' if gadget.made else 'draws up a plan for'} {gadget.name}"
        text += f", from {allowance.name}." if allowance else "."
        if self.past == "pay":
            draft.get(Sheet, self.character).spend(1)
            text += " A fate point keeps its past at bay."
        elif self.aspect:
            place_aspect(draft, self.aspect, self.character, None, until="adventure")
            text += f" With it comes the aspect “{self.aspect}”."
        gadget.tell(draft, "sotc.gadget-designed", text, allowance.rule if allowance else "building")
