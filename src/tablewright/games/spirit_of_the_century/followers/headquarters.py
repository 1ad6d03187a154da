"""Making a workspace into a headquarters, and finding or breaking into someone else's."""

from collections.abc import Iterator, Sequence

from pydantic import Field as Key

from tablewright.engine.draft import Draft
from tablewright.engine.fields import Choice, Field, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.totals import Modifier
from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.followers.companions import bonds_of, write_sheet
from tablewright.games.spirit_of_the_century.followers.premises import WorkspaceCommand, facility_picks
from tablewright.games.spirit_of_the_century.followers.workspaces import Element, Workspace, workspaces_of
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll

SECURITY = 1


def _allowed(owner: Abilities, term: str) -> int:
    """How many "elements", or "unique" ones, the best of a character's stunts allows."""
    counts = (grant.terms.get(term) for _, grant in owner.grants("headquarters"))
    return max((count for count in counts if isinstance(count, int)), default=0)


def against_headquarters(owner: Abilities, workspace: Workspace, chosen: Sequence[str]) -> Iterator[str]:
    name, elements = owner.sheet.name, owner.view.catalogue[Element]
    if not owner.grants("headquarters"):
        yield f"{name} lacks the stunt for a headquarters."
    elif len(chosen) > (most := _allowed(owner, "elements")):
        yield f"That is {counted(len(chosen), 'element')}, and {name} may have {most}."
    if (marvels := sum(elements[id].unique for id in chosen)) > (most := _allowed(owner, "unique")):
        yield f"That is {counted(marvels, 'marvel')}, and {name} may have {most}."
    if any(each.headquarters and each.id != workspace.id for each in workspaces_of(owner.view, owner.sheet.id)):
        yield f"{name} has a headquarters already."


def _problems(owner: Abilities, workspace: Workspace, values: Values) -> Iterator[str]:
    chosen = [*values["elements"], *filter(None, [values.get("marvel")])]
    yield from against_headquarters(owner, workspace, chosen)
    if not owner.view.is_gm and workspace.headquarters:
        dropped = [id for id in workspace.elements if id not in chosen]
        traded = bool(values.get("marvel")) and values.get("marvel") not in workspace.elements
        if len(dropped) > traded:
            yield "An element stays once it is chosen, unless it is traded for a marvel."


class FitHeadquarters(WorkspaceCommand):
    """Make a workspace the headquarters, or change what it holds.

    A `marvel` counts as one of its `elements`.
    """

    kind = "sotc.fit-headquarters"
    verb = "Make it the headquarters"
    sent_by = "anyone"
    elements: list[str] = Key(default_factory=list)
    marvel: str = ""
    secondary: str | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        workspace = view.need(Workspace, subject)
        owner = Abilities(view, view.own(workspace.owner or "").id)
        if not owner.grants("headquarters") and not view.is_gm:
            return None
        elements = view.catalogue[Element]
        plain = [Pick(each.id, each.name) for each in elements.values() if not each.unique]
        held = [id for id in workspace.elements if not elements[id].unique]
        others = [pick for pick in facility_picks(view) if pick.value != workspace.facility]
        fields: list[Field] = [
            Several("elements", "Elements", plain, held, least=0),
            Choice("secondary", "Any secondary facility is a", others, workspace.secondary),
        ]
        if _allowed(owner, "unique"):
            marvels = [Pick("", "none"), *(Pick(each.id, each.name) for each in elements.values() if each.unique)]
            now = next((id for id in workspace.elements if elements[id].unique), "")
            fields.append(Choice("marvel", "A marvel, in place of one element", marvels, now))

        def breaches(values: Values) -> Iterator[Breach]:
            return (Breach("workspaces", problem) for problem in _problems(owner, workspace, values))

        def preview(values: Values) -> Preview:
            fitted = workspace.model_copy(update=_fittings(values))
            notes = [f"{elements[id].name}: {elements[id].summary}" for id in fitted.elements]
            return Preview([fitted.quality(view)], note=" ".join([f"Choose {_allowed(owner, 'elements')}.", *notes]))

        return Offer("Save", "", fields, workspace.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        workspace = draft.add(draft.get(Workspace, self.workspace).model_copy(update=_fittings(self.model_dump())))
        for bond in bonds_of(draft.gm_view, workspace.owner or ""):
            write_sheet(draft, bond.id)
        features = listed(draft.catalogue[Element][id].name for id in workspace.elements) or "no element yet"
        text = f"“{workspace.name}” is a headquarters, with {features}."
        draft.log("sotc.headquarters-fitted", text, audience=workspace.audience(draft.gm_view), rule="workspaces")


def _fittings(values: Values) -> dict[str, object]:
    elements = [*values["elements"], *filter(None, [values.get("marvel")])]
    return {"headquarters": True, "elements": elements, "secondary": values["secondary"]}


class AgainstHeadquarters(Routine):
    """A task that is tried on someone else's headquarters, where it has this `element`."""

    element = ""

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        view = abilities.view
        found = [each for each in view.all(Workspace) if each.has(self.element) and each.owner != abilities.sheet.id]
        if not found:
            raise Refusal("no-target", "No such headquarters is known.")
        picks = [Pick(each.id, f"That of {view.figure(each.owner or '').name}", name=each.name) for each in found]
        return [Choice("place", "Headquarters", picks)]


class FindHeadquarters(AgainstHeadquarters):
    name = "find-headquarters"
    element = "utmost-secrecy"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        place = abilities.view.need(Workspace, roll.given["place"])
        roll.difficulty = fixed(place.resources(abilities.view), abilities.view.catalogue[Element][self.element].name)


class EnterHeadquarters(AgainstHeadquarters):
    name = "enter-headquarters"
    element = "extensive-security"

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        source = abilities.view.catalogue[Element][self.element].name
        roll.harder.append(Modifier(amount=SECURITY, type="security", source=source))
