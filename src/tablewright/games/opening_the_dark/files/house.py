"""What a pack may hold, and the table's own lore in the form that a character's file carries it."""

from collections.abc import Callable, Mapping

from tablewright.engine.catalogue import Entry
from tablewright.engine.views import View
from tablewright.games.opening_the_dark import gear, lore, standing, traits
from tablewright.games.opening_the_dark.creation.budgets import Persona, Spread
from tablewright.games.opening_the_dark.injury.accidents import Explosive
from tablewright.games.opening_the_dark.injury.sickness import Disease, Poison
from tablewright.games.opening_the_dark.powers.spirits import SpiritKind
from tablewright.games.opening_the_dark.rides import VehicleModel
from tablewright.games.opening_the_dark.tasks.animals import Lesson
from tablewright.games.opening_the_dark.tasks.catalogue import Undertaking

PACKABLE = (
    *(gear.Weapon, gear.Armor, VehicleModel, traits.Skill, traits.Profession, Undertaking),
    *(standing.Background, standing.BackgroundOption, Persona, Spread, lore.Code, standing.Disorder),
    *(lore.Art, lore.Praxis, lore.PowerPath, gear.Vulnerability, SpiritKind, Poison, Disease, Explosive, Lesson),
)

_WRITTEN: dict[str, Callable[[View], Mapping[str, Entry]]] = {
    traits.Profession.kind: lore.portable_professions,
    lore.Code.kind: lore.portable_codes,
    lore.Art.kind: lore.portable_arts,
    lore.Praxis.kind: lore.portable_praxes,
    lore.PowerPath.kind: lore.portable_paths,
}


def house_entries(view: View, kind: str) -> Mapping[str, Entry]:
    if kind not in _WRITTEN:
        return view.catalogue.of_kind(kind)
    return {entry.id: entry for entry in _WRITTEN[kind](view).values()}
