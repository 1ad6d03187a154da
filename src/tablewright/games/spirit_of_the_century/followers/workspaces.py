"""Libraries, labs and workshops, and the headquarters that one of them may become."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from tablewright.engine.catalogue import Catalogue, Entry
from tablewright.engine.documents.shapes import Named
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Flag, Text
from tablewright.engine.model import Id
from tablewright.engine.totals import Total
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.belongings import Influence, Influential, Restless, influences_from
from tablewright.games.spirit_of_the_century.effects import Clock, Effects, Exempt
from tablewright.games.spirit_of_the_century.sheets import Sheet

UPKEEP = 2
"""How far a workspace's quality lies below the Resources that it takes. A specialised one is a step nearer."""
HEADQUARTERS = 2
WORLD_CLASS = 2
SECONDARY = -3


class Facility(Entry):
    """A kind of workspace."""

    kind = "workspaces"


class Element(Entry):
    """A feature of a headquarters. A `unique` one is had only in trade for another."""

    kind = "elements"
    unique: bool = Field(default=False, title="A marvel")
    includes: Annotated[str, Named("elements")] = ""
    effects: Effects = Field(default_factory=list)

    def faults(self, view: View) -> Iterator[str]:
        # The rules that read effects are built on this module.
        from tablewright.games.spirit_of_the_century.entry_faults import effect_faults

        return effect_faults(view, self.effects)


class Workspace(Influential, Restless):
    """Its quality is `fixed` if it was built or given, and otherwise follows its owner's Resources.

    One that is being built is `ready_in` so long. `secondary` is the facility that a headquarters has besides.
    """

    kind = "sotc.workspace"
    name: str
    facility: str
    speciality: str = ""
    fixed: int | None = None
    ready_in: str = ""
    headquarters: bool = False
    elements: list[str] = Field(default_factory=list)
    secondary: str = ""

    def features(self, catalogue: Catalogue) -> list[Element]:
        held = [catalogue[Element][id] for id in self.elements] if self.headquarters else []
        ids = dict.fromkeys(id for element in held for id in (element.includes, element.id) if id)
        return [catalogue[Element][id] for id in ids]

    def has(self, element: str) -> bool:
        return self.headquarters and element in self.elements

    def resources(self, view: View) -> int:
        return Abilities(view, self.owner or "").rating("resources")

    def quality(self, view: View) -> Total:
        total = Total(label="Quality")
        if self.fixed is None:
            total.add(self.resources(view), "skill", "Resources").add(-UPKEEP, "upkeep", "Kept for free")
            total.add_any(bool(self.speciality) * 1, "speciality", "Specialised")
        else:
            total.add(self.fixed, "quality", "As built")
        total.add_any(HEADQUARTERS * self.headquarters, "stunt", "Headquarters")
        return total.add_any(WORLD_CLASS * self.has("world-class"), "stunt", "World-class")

    def secondary_quality(self, view: View) -> int:
        return self.resources(view) + SECONDARY

    def influences(self, view: View, sheet: Sheet) -> Iterator[Influence]:
        for element in self.features(view.catalogue) if sheet.id == self.owner else ():
            effects = [Exempt(rule=f"element-{element.id}"), *element.effects]
            yield from influences_from(element.id, element.name, effects)

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if clock == "adventure" and self.ready_in:
            self.open_doors(draft)

    def open_doors(self, draft: Draft) -> None:
        draft.get(Workspace, self.id).ready_in = ""
        text = f"{self.name} is ready for use."
        draft.log("sotc.workspace-ready", text, audience=self.audience(draft.gm_view), rule="workspaces")

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Name", default=self.name, most=NAME_LENGTH))
        yield Value(Text("speciality", "Only good for", default=self.speciality, most=NAME_LENGTH, required=False))
        yield Value(Flag("headquarters", "Headquarters", self.headquarters))
        if self.fixed is not None:
            yield number("fixed", "Quality as built", self.fixed, -2, 8)


def workspaces_of(view: View, character: Id) -> list[Workspace]:
    return view.where(Workspace, "owner", character)


def best_workspace(view: View, character: Id, kind: str, *, in_speciality: bool = False) -> int | None:
    """The quality of the best facility of a kind that a character can use now, if there is one.

    A specialised one counts only for work that is `in_speciality`.
    """
    qualities = []
    for workspace in workspaces_of(view, character):
        if workspace.ready_in:
            continue
        if workspace.facility == kind and (in_speciality or not workspace.speciality):
            qualities.append(workspace.quality(view).value)
        if workspace.secondary == kind and workspace.has("secondary-facility"):
            qualities.append(workspace.secondary_quality(view))
    return max(qualities, default=None)
