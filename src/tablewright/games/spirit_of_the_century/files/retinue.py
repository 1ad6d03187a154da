"""Companions and workspaces, to and from a file."""

from tablewright.engine.draft import Draft
from tablewright.engine.model import Id
from tablewright.engine.views import View
from tablewright.errors import Refusal
from tablewright.games.spirit_of_the_century.files.gear import lasts
from tablewright.games.spirit_of_the_century.files.holdings import add_holdings, write_holdings
from tablewright.games.spirit_of_the_century.files.shapes import AdvanceLine, Companion, WorkspaceLine
from tablewright.games.spirit_of_the_century.followers.companions import Bond, Build, Spent, bonds_of, write_sheet
from tablewright.games.spirit_of_the_century.followers.origins import ANY_SKILL, Origin
from tablewright.games.spirit_of_the_century.followers.workspaces import Facility, Workspace, workspaces_of
from tablewright.games.spirit_of_the_century.sheets import Follower, Sheet

_WORKSPACE_KEYS = {"speciality", "ready_in", "headquarters", "elements", "secondary"}


def _spent(companion: str, line: AdvanceLine) -> Spent:
    for advance, key, given in (("scope", "scope", line.scope), ("skilled", "skills", line.skills)):
        if (line.name == advance) != bool(given):
            raise Refusal("malformed", f"{companion}: the advance {advance.title()}, and no other, takes “{key}”.")
    return Spent(advance=line.name, scope=line.scope, skills=line.skills)


def add_companion(draft: Draft, patron: Sheet, line: Companion) -> None:
    origin, spent = draft.catalogue.need(Origin, line.origin), [_spent(line.name, each) for each in line.advances]
    if origin.skill == ANY_SKILL and not line.skill:
        raise Refusal("malformed", f"{line.name} is on the staff, and so needs a “skill”.")
    scopes = dict.fromkeys([line.scope or origin.scopes[0], *(each.scope for each in spent if each.scope)])
    follower = Follower(companion=True, scopes=list(scopes), patron=patron.id)
    sheet = Sheet(name=line.name, concept=line.concept, journal=line.notes, follower=follower, away=origin.away)
    sheet.side, sheet.automatic = patron.side, patron.side == "opposition"
    bond = Bond(
        owner=draft.add(sheet).id,
        patron=patron.id,
        origin=origin.id,
        until=origin.until or line.until,
        purchases=line.purchases,
        more=line.extra_advances,
        skill=line.skill if origin.skill == ANY_SKILL else origin.skill,
        mount=line.mount,
        spent=spent,
    )
    write_sheet(draft, draft.add(bond).id)
    add_holdings(draft, sheet, line)
    follower.quality = follower.quality if line.quality is None else line.quality
    follower.attached_to = None if follower.independent or sheet.away else patron.id


def _companion(view: View, bond: Bond) -> Companion:
    build = Build(view, bond)
    sheet, origin = build.sheet, build.origin
    assert sheet.follower is not None
    held, overruled = write_holdings(view, sheet), sheet.follower.quality - bond.quality
    held.skills = {
        skill: rating for skill, rating in sheet.skills.items() if rating != bond.skills.get(skill, sheet.untrained)
    }
    scope = next(iter(sheet.follower.scopes), origin.scopes[0])
    return Companion(
        name=sheet.name,
        concept=sheet.concept,
        origin=origin.id,
        scope=None if scope == origin.scopes[0] else scope,
        skill=bond.skill if origin.skill == ANY_SKILL else "",
        mount=bond.mount,
        purchases=bond.purchases,
        until="adventure" if bond.until and not origin.until else None,
        advances=[AdvanceLine(name=each.advance, scope=each.scope, skills=each.skills) for each in bond.spent],
        extra_advances=bond.more,
        quality=max(0, build.quality + overruled) if overruled else None,
        notes=sheet.journal,
        **dict(held),
    )


def write_companions(view: View, patron: Id) -> list[Companion]:
    return [_companion(view, bond) for bond in bonds_of(view, patron) if lasts(bond.until)]


def _usual_name(view: View, facility: str) -> str:
    return f"The {view.catalogue.need(Facility, facility).name.lower()}"


def add_workspace(draft: Draft, owner: Id, line: WorkspaceLine) -> None:
    name, keys = line.name or _usual_name(draft.view, line.kind), line.model_dump(include=_WORKSPACE_KEYS)
    draft.add(Workspace(owner=owner, name=name, facility=line.kind, fixed=line.quality, **keys))


def write_workspaces(view: View, owner: Id) -> list[WorkspaceLine]:
    return [
        WorkspaceLine(
            kind=each.facility,
            name="" if each.name == _usual_name(view, each.facility) else each.name,
            quality=each.fixed,
            **each.model_dump(include=_WORKSPACE_KEYS),
        )
        for each in workspaces_of(view, owner)
    ]
