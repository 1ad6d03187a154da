"""Things that are kept beside a sheet because they have an audience of their own, and that go when it goes."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Entity
from tablewright.engine.model import Id
from tablewright.engine.views import View


class Belonging(Entity):
    """Seen by everyone who can see all of those whom it `concerns`."""

    owner: Id

    def concerns(self) -> Sequence[Id]:
        return [self.owner]

    def audience(self, view: View) -> Audience:
        return EVERYONE if all(view.see(id) and not view.hidden(id) for id in self.concerns()) else GM_ONLY


class Dossier(Belonging):
    """What only a character's player and the GM know. `used` and `taught` say which skills experience may improve."""

    kind = "action.dossier"
    notes: str = ""
    used: list[str] = Field(default_factory=list)
    taught: dict[str, int] = Field(default_factory=dict)

    def audience(self, view: View) -> Audience:
        return view.confidants_of(self.owner)


def dossier_of(view: View, character: Id) -> Dossier:
    id = f"dossier-{character}"
    return view.find(Dossier, id) or Dossier(id=id, owner=character)


def dossier_to_change(draft: Draft, character: Id) -> Dossier:
    seen = dossier_of(draft.gm_view, character)
    return draft.get_or_add(seen)


def note_use(draft: Draft, character: Id, skill: str) -> None:
    view = draft.gm_view
    if (view.switch("used-skills-only") or view.switch("training-cap")) and skill not in dossier_of(
        view, character
    ).used:
        dossier_to_change(draft, character).used.append(skill)


class Tampering(Belonging):
    """So many `dice` of its owner's next explosion will show 1, which the owner does not know."""

    kind = "action.tampering"
    dice: int

    def audience(self, view: View) -> Audience:
        return GM_ONLY


Grip = Literal["grabbed", "restrained", "bound"]
HELD_PENALTY: dict[Grip, int] = {"grabbed": -3, "restrained": -5, "bound": 0}


class Hold(Belonging):
    """One character's grip on another, or on their weapon."""

    kind = "action.hold"
    held: Id
    grip: Grip

    def concerns(self) -> Sequence[Id]:
        return [self.owner, self.held]

    def title(self, view: View) -> str:
        owner, held = (view.figure(id).name for id in self.concerns())
        return f"{owner} has {held}'s weapon bound" if self.grip == "bound" else f"{owner} has {held} {self.grip}"


def holds_of(view: View, character: Id) -> list[Hold]:
    """Those that they have on others, and that others have on them. Someone hidden is out of the scene."""
    return [hold for hold in view.all(Hold) if character in hold.concerns() and hold.audience(view) is EVERYONE]
