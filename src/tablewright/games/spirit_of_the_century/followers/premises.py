"""Coming by a workspace: keeping one for free, being given one, or having one built."""

from collections.abc import Iterable, Iterator, Sequence

from tablewright.engine.commands import CharacterCommand, Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Lazy, Pick, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Breach, Offer, Preview, Values
from tablewright.engine.procedures import Next
from tablewright.engine.views import View
from tablewright.engine.wording import counted
from tablewright.games.spirit_of_the_century.abilities import Abilities
from tablewright.games.spirit_of_the_century.followers.purchases import against_rolling, count_roll
from tablewright.games.spirit_of_the_century.followers.workspaces import UPKEEP, Facility, Workspace, workspaces_of
from tablewright.games.spirit_of_the_century.ladder import ladder_choice, rated
from tablewright.games.spirit_of_the_century.rolls.trials import fixed
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.tasks.catalogue import Task
from tablewright.games.spirit_of_the_century.tasks.rolling import Routine, TaskRoll
from tablewright.games.spirit_of_the_century.times import Time

FREE = "free"


def facility_picks(view: View) -> list[Pick]:
    return [Pick(facility.id, facility.name) for facility in view.catalogue[Facility].values()]


def _blanks(view: View) -> list[Field]:
    return [
        Choice("facility", "Kind of workspace", facility_picks(view)),
        Text("name", "Its name, or where it is", "The loft in Limehouse", most=NAME_LENGTH, required=False),
        Text("speciality", "Only good for, if specialised", "guns", most=NAME_LENGTH, required=False),
    ]


def _workspace(view: View, owner: Id, values: Values) -> Workspace:
    return Workspace(
        owner=owner,
        name=values["name"] or f"The {view.catalogue[Facility][values['facility']].name.lower()}",
        facility=values["facility"],
        speciality=values["speciality"],
        fixed=None if values.get("quality", FREE) == FREE else values["quality"],
    )


def _add(draft: Draft, workspace: Workspace) -> None:
    view, catalogue = draft.gm_view, draft.catalogue
    what = f"{catalogue[Facility][workspace.facility].name}, {rated(catalogue, workspace.quality(view).value)}"
    ready = f" It will be ready in {catalogue[Time][workspace.ready_in].name}." if workspace.ready_in else ""
    text = f"{view.figure(workspace.owner or '').name} has a workspace, “{workspace.name}”: {what}.{ready}"
    draft.log("sotc.workspace-gained", text, audience=draft.add(workspace).audience(view), rule="workspaces")


def free_workspaces_left(view: View, character: Id) -> int:
    kept = sum(workspace.fixed is None for workspace in workspaces_of(view, character))
    return 1 + Abilities(view, character).extra("workspaces") - kept


def against_keeping(view: View, sheet: Sheet, more: int) -> Iterator[Breach]:
    if free_workspaces_left(view, sheet.id) < more:
        allowed = counted(1 + Abilities(view, sheet.id).extra("workspaces"), "free workspace")
        yield Breach("workspaces", f"{sheet.name} may keep {allowed}. Any more must be built.")


class KeepWorkspace(CharacterCommand):
    """Set up a library, lab or workshop that Resources keeps for free.

    The GM may give one of any `quality` instead.
    """

    kind = "sotc.keep-workspace"
    verb = "Set up a workspace"
    bookkeeping = True
    facility: str
    name: str = ""
    speciality: str = ""
    quality: int | str = FREE

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        sheet = view.need(Sheet, character)
        if sheet.follower:
            return None

        def breaches(values: Values) -> Iterator[Breach]:
            if values.get("quality", FREE) == FREE:
                yield from against_keeping(view, sheet, 1)

        def preview(values: Values) -> Preview:
            workspace = _workspace(view, character, values)
            return Preview([workspace.quality(view)], note=view.catalogue[Facility][workspace.facility].summary)

        fields = _blanks(view)
        if view.is_gm:
            free = Pick(FREE, "what their Resources keeps for free")
            fields.append(
                Choice("quality", "Quality", Lazy(lambda: [free, *ladder_choice(view.catalogue, "", "").picks]))
            )
        return Offer("Set it up", "Set up a {facility}", fields, sheet.name, preview=preview, breaches=breaches)

    def apply(self, draft: Draft) -> None:
        _add(draft, _workspace(draft.gm_view, self.character, self.model_dump()))


class BuildWorkspace(Routine):
    name = "build-workspace"

    def fields(self, abilities: Abilities, task: Task) -> Sequence[Field]:
        return [ladder_choice(abilities.view.catalogue, "quality", "Quality", 2), *_blanks(abilities.view)]

    def prepare(self, abilities: Abilities, roll: TaskRoll) -> None:
        roll.difficulty = fixed(roll.given["quality"], "Quality").add(UPKEEP, "difficulty", "Building it")
        roll.difficulty.add_any(-bool(roll.given["speciality"]), "difficulty", "Specialised")

    def breaches(self, abilities: Abilities, roll: TaskRoll) -> Iterable[Breach]:
        return against_rolling(abilities)

    def start(self, draft: Draft, roll: TaskRoll) -> None:
        count_roll(draft, roll.actor)

    def settle(self, draft: Draft, roll: TaskRoll) -> Next:
        if roll.succeeded:
            workspace = _workspace(draft.gm_view, roll.actor, roll.given)
            workspace.ready_in = roll.pacing.time if roll.pacing else roll.time
            _add(draft, workspace)
        return roll.finish(draft)


class WorkspaceCommand(Command):
    about = "workspace"
    bookkeeping = True
    workspace: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [each.id for each in view.all(Workspace) if view.controls(view.figure(each.owner or ""))]


class FinishWorkspace(WorkspaceCommand):
    """Say that the builders have had their time."""

    kind = "sotc.finish-workspace"
    verb = "It is ready"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return Offer(cls.verb) if view.need(Workspace, subject).ready_in else None

    def apply(self, draft: Draft) -> None:
        draft.gm_view.need(Workspace, self.workspace).open_doors(draft)


class LoseWorkspace(WorkspaceCommand):
    """Take a workspace out of the campaign."""

    kind = "sotc.lose-workspace"
    verb = "Remove"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Take this workspace away.", heading=view.need(Workspace, subject).name)

    def apply(self, draft: Draft) -> None:
        workspace = draft.view.need(Workspace, self.workspace)
        text = f"{draft.view.figure(workspace.owner or '').name} loses “{workspace.name}”."
        draft.log("sotc.workspace-lost", text, audience=workspace.audience(draft.view), rule="workspaces")
        workspace.discard(draft)
