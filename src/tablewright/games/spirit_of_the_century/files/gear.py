"""Gear, to and from a file. A line gives only what its name and its stunt do not."""

from typing import Any

from tablewright.engine.documents.shapes import Glossary, name_of, plain
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH
from tablewright.engine.model import Id
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.files.shapes import MODELS, Blast, GearLine, ImprovementLine, Until
from tablewright.games.spirit_of_the_century.gadgets.allowances import Allowance, Terms, allowances, usual_payer
from tablewright.games.spirit_of_the_century.gadgets.catalogues import Specification
from tablewright.games.spirit_of_the_century.gadgets.designing import copy_model, plain_item
from tablewright.games.spirit_of_the_century.gadgets.devices import Fitting, Gadget, gadgets_of
from tablewright.games.spirit_of_the_century.gadgets.fitting import fitting_for
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge

FIGURES = {"kind": "nature", "cost": "cost", "boxes": "usual_boxes", "vehicle_type": "vehicle_type", "speed": "speed"}
"""A line's keys that a model may supply, and what a gadget calls each."""
_STATE = {"seller_found", "stress", "consequences", "worn", "broken", "thumps", "lost"}


def lasts(until: Clock | None) -> bool:
    return until in (None, "adventure")


def _beyond(until: Clock | None, usual: Clock | None) -> Until:
    return "adventure" if until and not usual else None


def _blast(charge: Charge | None) -> Blast | None:
    return Blast(**charge.model_dump(exclude={"name"})) if charge else None


def _as_line(wanted: Specification) -> ImprovementLine:
    return ImprovementLine(name=wanted.improvement, **wanted.model_dump(include={"skill", "instead_of", "detail"}))


class Kit:
    """One character's gear."""

    def __init__(self, abilities: Abilities) -> None:
        self.abilities = abilities
        self.granted = allowances(abilities)
        self._models = Glossary(MODELS, abilities.view)

    def gadget(self, line: GearLine) -> Gadget:
        name = name_of(self._models.entries.get(line.name, line.name))
        if len(name) > NAME_LENGTH:
            raise Refusal("malformed", f"The name {quoted(name)} is over {NAME_LENGTH} characters.")
        gadget = Gadget(owner=self.abilities.sheet.id, name=name, stunt=line.stunt, artifact=line.artifact)
        usual = copy_model(self.abilities.view.catalogue, gadget, line.name)
        given: dict[str, Any] = {own: getattr(line, key) for key, own in FIGURES.items()}
        given = {key: value for key, value in given.items() if value not in (None, "")}
        gadget = gadget.model_copy(update={**given, **line.model_dump(include=_STATE), "made": not line.planned})
        if line.blast:
            gadget.nature, gadget.charge = line.kind or "bomb", Charge(**line.blast.model_dump())
        gadget = plain_item(gadget, self.granted[line.stunt].terms if line.stunt in self.granted else Terms())
        gadget.until = gadget.until or line.until
        gadget.charge = gadget.charge if gadget.nature == "bomb" else None
        wanted = map(_as_line, usual) if line.improvements is None else line.improvements
        gadget.fittings += [self._fitting(gadget, each) for each in wanted]
        return gadget

    def _payer(self, gadget: Gadget, line: ImprovementLine) -> Allowance | None:
        """A stunt that is not held pays on no terms, and what it paid for does nothing."""
        stunt = line.stunt or gadget.stunt
        if line.built or line.planned or not stunt:
            return None
        named = self.granted.get(stunt) or self.granted.get(f"{stunt}/fittings")
        held = named if line.stunt else usual_payer(self.granted, stunt)
        return held or Allowance(stunt, stunt, "", Terms(), 0, 0)

    def _fitting(self, gadget: Gadget, line: ImprovementLine) -> Fitting:
        wanted = Specification(improvement=line.name, **line.model_dump(include={"skill", "instead_of", "detail"}))
        fitting = fitting_for(self.abilities, gadget, wanted, self._payer(gadget, line))
        fitting.planned, fitting.settled, fitting.until = line.planned, not line.planned, fitting.until or line.until
        fitting.surcharge = 0 if line.co_invented else fitting.surcharge
        return fitting

    def _improvement(self, gadget: Gadget, fitting: Fitting) -> ImprovementLine:
        line = _as_line(fitting)
        line.planned, line.built = fitting.planned, bool(gadget.stunt) and not (fitting.stunt or fitting.planned)
        line.stunt = "" if self._fitting(gadget, line).stunt == fitting.stunt else fitting.stunt
        usual = self._fitting(gadget, line)
        line.co_invented, line.until = (
            bool(usual.surcharge and not fitting.surcharge),
            _beyond(fitting.until, usual.until),
        )
        return line

    def line(self, gadget: Gadget) -> GearLine:
        name = self._models.values.get(plain(gadget.name), gadget.name)
        line = GearLine(name=name, stunt=gadget.stunt, planned=not gadget.made, **gadget.model_dump(include=_STATE))
        line.artifact = gadget.artifact and not self.gadget(line).artifact
        for key, own in FIGURES.items():
            if getattr(self.gadget(line), own) != getattr(gadget, own):
                setattr(line, key, getattr(gadget, own))
        usual = self.gadget(line)
        line.until = _beyond(gadget.until, usual.until)
        line.blast = None if _blast(usual.charge) == _blast(gadget.charge) else _blast(gadget.charge)
        improvements = self._improvements(gadget)
        line.improvements = None if improvements == self._improvements(usual) else improvements
        return line

    def _improvements(self, gadget: Gadget) -> list[ImprovementLine]:
        return [self._improvement(gadget, each) for each in chosen_fittings(gadget) if lasts(each.until)]


def chosen_fittings(gadget: Gadget) -> list[Fitting]:
    """All but the one that a stunt builds in."""
    return [each for each in gadget.fittings if each.allowance or not each.stunt]


def add_gear(draft: Draft, owner: Id, lines: list[GearLine]) -> None:
    kit = Kit(Abilities(draft.gm_view, owner))
    for line in lines:
        gadget = kit.gadget(line)
        for fitting in gadget.fittings:
            if lacking := fitting.unfilled(draft.catalogue):
                raise Refusal("malformed", f"{gadget.name}: {lacking}")
        draft.add(gadget).note_wounds(draft.gm_view)


def write_gear(abilities: Abilities) -> list[GearLine]:
    kit = Kit(abilities)
    return [kit.line(each) for each in gadgets_of(abilities.view, abilities.sheet.id) if lasts(each.until)]
