"""Which improvements a gadget may have: by what it is, by how weird the world is, and by who makes it."""

from collections.abc import Iterator, Sequence

from tablewright.engine.fields import Choice, Field, Pick
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.gadgets.catalogues import SPEED, Science
from tablewright.games.spirit_of_the_century.gadgets.devices import Fitting, Gadget
from tablewright.games.spirit_of_the_century.setting import against_marvel, weirdness_of
from tablewright.games.spirit_of_the_century.sheets import Sheet

SURCHARGES: dict[Science, int] = {"ordinary": 0, "weird": 1, "mad": 2}
"""The improvements that a stunt gadget gives up for science that its owner lacks."""


def knows(abilities: Abilities, science: Science) -> bool:
    return (
        science == "ordinary" or abilities.has("mad-science") or (science == "weird" and abilities.has("weird-science"))
    )


def known_to_either(abilities: Abilities, partner: Id | None, science: Science) -> bool:
    return knows(abilities, science) or bool(partner and knows(Abilities(abilities.view, partner), science))


def partner_choice(abilities: Abilities, science: Science) -> list[Field]:
    """The co-inventors who have what this character lacks, if there are any."""
    view = abilities.view
    if knows(abilities, science):
        return []
    others = [each for each in view.all(Sheet) if each.stunts and knows(Abilities(view, each.id), science)]
    picks = [Pick(each.id, each.name) for each in others]
    return [Choice("partner", "Co-inventor", [Pick("", "nobody"), *picks])] if picks else []


def strangest(view: View, fittings: Sequence[Fitting]) -> Science:
    sciences: list[Science] = [each.entry(view.catalogue).science for each in fittings]
    return max(sciences, key=SURCHARGES.__getitem__, default="ordinary")


def against_artifacts(view: View, gadget: Gadget) -> Iterator[Breach]:
    if gadget.artifact:
        yield from against_marvel(view, view.figure(gadget.owner or "").side, "artifacts", gadget.name)


def against_fitting(view: View, gadget: Gadget, fitting: Fitting) -> Iterator[Breach]:
    """What is wrong with one of a gadget's fittings, whoever makes it."""
    entry = fitting.entry(view.catalogue)
    if entry.fits == ("gadgets" if gadget.artifact else "artifacts"):
        yield Breach("artifacts", f"{entry.name} is {'not' if gadget.artifact else 'only'} for artifacts.")
    twins = [each for each in gadget.fittings if (each.improvement, each.skill) == (entry.id, fitting.skill)]
    if entry.bonus and (not entry.detail or fitting.skill == SPEED) and len(twins) > 1:
        yield Breach("improving", f"{gadget.name} already has {twins[0].words(view.catalogue)}.")
    if entry.science == "ordinary" or (gadget.artifact and weirdness_of(view).mad_artifacts):
        return
    yield from against_marvel(view, view.figure(gadget.owner or "").side, entry.science, entry.name)
    if entry.science == "mad" and gadget.artifact and not fitting.stunt:
        yield Breach("artifacts", f"{entry.name} can be worked into an artifact only in a world of magic.")
