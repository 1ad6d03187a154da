"""The gear on a written sheet, such as a ready-made character's or a scenario's."""

from pydantic import Field

from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Text
from tablewright.engine.model import Model, validated
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.chases.catalogues import VehicleType
from tablewright.games.spirit_of_the_century.gadgets.allowances import Terms, allowances, usual_payer
from tablewright.games.spirit_of_the_century.gadgets.catalogues import SPEED, Improvement, Nature, Specification
from tablewright.games.spirit_of_the_century.gadgets.designing import plain_item
from tablewright.games.spirit_of_the_century.gadgets.devices import USUAL_BOXES, Gadget
from tablewright.games.spirit_of_the_century.gadgets.fitting import fitting_for
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill


class WrittenGadget(Model):
    """One that a `stunt` gives draws its improvements from that stunt, or from the prototype that it leads to."""

    name: str
    stunt: str = ""
    nature: Nature = "device"
    artifact: bool = False
    cost: int = Field(default=0, ge=-2, le=20)
    boxes: int = Field(default=USUAL_BOXES, ge=1, le=20)
    vehicle_type: str = ""
    speed: int | None = Field(default=None, ge=-2, le=12)
    improvements: list[Specification] = Field(default_factory=list)


class _Gear(Model):
    gear: list[WrittenGadget]


def _check(draft: Draft, wanted: Specification) -> None:
    entry = draft.catalogue.need(Improvement, wanted.improvement)
    if entry.swaps or wanted.instead_of:
        draft.catalogue.need(Skill, wanted.instead_of)
    if (entry.swaps or entry.bonus or wanted.skill) and not (entry.bonus and wanted.skill == SPEED):
        draft.catalogue.need(Skill, wanted.skill)


def write_gear(draft: Draft, sheet: Sheet, gear: object) -> None:
    abilities, where = Abilities(draft.gm_view, sheet.id), f"The sheet of {quoted(sheet.name)}"
    granted = allowances(abilities)
    for each in validated(_Gear, {"gear": gear}, where).gear:
        if each.stunt and each.stunt not in granted:
            raise Refusal("malformed", f"{where} has no stunt {quoted(each.stunt)} that gives a gadget.")
        if each.vehicle_type:
            draft.catalogue.need(VehicleType, each.vehicle_type)
        name = Text("name", f"The gear of {sheet.name}", most=NAME_LENGTH).check(each.name)
        keys = each.model_dump(include={"stunt", "nature", "artifact", "cost", "vehicle_type", "speed"})
        gadget = Gadget(owner=sheet.id, name=name, usual_boxes=each.boxes, **keys)
        gadget = plain_item(gadget, granted[each.stunt].terms if each.stunt else Terms())
        payer = usual_payer(granted, each.stunt)
        for wanted in each.improvements:
            _check(draft, wanted)
            gadget.fittings.append(fitting_for(abilities, gadget, wanted, payer).model_copy(update={"planned": False}))
        draft.add(gadget).note_wounds(draft.gm_view)
