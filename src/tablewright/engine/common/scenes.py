"""Preparing scenes in secret, and opening one with a tap."""

from collections.abc import Iterable
from typing import ClassVar

from tablewright.engine.characters import Character, Shown
from tablewright.engine.commands import Command
from tablewright.engine.common.cast import SHOWN, add_alike, library_picks, ready_made, set_shown
from tablewright.engine.common.conflicts import EndScene, require_lull
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Choice, Field, Number, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.preparation import MOST_ALIKE, PAGE_LENGTH, Part, PreparedScene
from tablewright.engine.views import View
from tablewright.engine.wording import stem
from tablewright.errors import Refusal

MOST_PARTS = 12


def _blanks(scene: PreparedScene | None) -> list[Field]:
    name, text, notes = (scene.name, scene.text, scene.notes) if scene else ("", "", "")
    return [
        Text("name", "Name", "The boathouse", name, NAME_LENGTH),
        Text("text", "What the players are told", "", text, PAGE_LENGTH, required=False, paragraph=True),
        Text("notes", "Your own notes", "", notes, PAGE_LENGTH, required=False, paragraph=True),
    ]


class PrepareScene(Command):
    """Write a scene that the players do not see until it is opened."""

    kind = "prepare-scene"
    verb = "Prepare a scene"
    bookkeeping = True
    name: str
    text: str = ""
    notes: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer("Save", "", _blanks(None), cls.verb)

    def apply(self, draft: Draft) -> None:
        draft.add(PreparedScene(name=self.name, text=self.text, notes=self.notes))


class SceneCommand(Command):
    about: ClassVar[str | None] = "scene"
    bookkeeping: ClassVar[bool] = True
    scene: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [scene.id for scene in view.all(PreparedScene)]


class RewriteScene(SceneCommand):
    """Change a prepared scene's words."""

    kind = "rewrite-scene"
    verb = "Edit"
    name: str = ""
    text: str = ""
    notes: str = ""

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        scene = view.need(PreparedScene, subject)
        return Offer("Save", "", _blanks(scene), scene.name)

    def apply(self, draft: Draft) -> None:
        scene = draft.get(PreparedScene, self.scene)
        scene.name, scene.text, scene.notes = self.name, self.text, self.notes


class CastScene(SceneCommand):
    """Say how many of an opponent a prepared scene has. None takes them out of it."""

    kind = "cast-scene"
    verb = "Add opponents"
    who: str
    count: int = 1
    shown: Shown = "sheet"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            Number("count", "How many", 0, MOST_ALIKE, 1),
            Choice("who", "Who", library_picks(view)),
            Choice("shown", "Players see", SHOWN),
        )
        sentence = "Have {count} of {who} and show the players {shown}"
        return Offer("Save", sentence, fields, view.need(PreparedScene, subject).name)

    def apply(self, draft: Draft) -> None:
        scene = draft.get(PreparedScene, self.scene)
        parts = {part.who: part for part in scene.cast if part.who != self.who or self.count}
        if self.count:
            parts[self.who] = Part(who=self.who, count=self.count, shown=self.shown)
        if len(parts) > MOST_PARTS:
            raise Refusal("too-many", f"A prepared scene has at most {MOST_PARTS} kinds of opponent.")
        scene.cast = list(parts.values())


class DiscardScene(SceneCommand):
    """Throw a prepared scene away."""

    kind = "discard-scene"
    verb = "Discard"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(
            cls.verb, "Throw this scene away. Undo brings it back.", (), view.need(PreparedScene, subject).name
        )

    def apply(self, draft: Draft) -> None:
        draft.remove(self.scene)


class OpenScene(SceneCommand):
    """End the present scene and begin a prepared one. Opponents who have no part in it go out of sight."""

    kind = "open-scene"
    verb = "Open"
    bookkeeping = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        scene = view.need(PreparedScene, subject)
        require_lull(view)
        if any(part.who not in ready_made(view.catalogue) for part in scene.cast):
            raise Refusal("not-found", "One of this scene's opponents came from a pack that has been removed.")
        return Offer(cls.verb, heading=scene.name)

    def apply(self, draft: Draft) -> None:
        scene = draft.get(PreparedScene, self.scene)
        draft.game.command_kinds[EndScene.kind].model_validate({"name": scene.name}).apply(draft)
        scene.opened_as = draft.view.campaign.scene
        library = ready_made(draft.catalogue)
        theirs = [each for each in draft.view.all(Character) if each.side == "opposition" and not each.seat]
        returning = [_still_standing(theirs, library[part.who].name)[: part.count] for part in scene.cast]
        for each in theirs:
            if not each.hidden and draft.peek(each.id) and not any(each.id in ids for ids in returning):
                draft.get(Character, each.id).shown = "nothing"
                draft.game.character_hidden(draft, each.id)
        if scene.text:
            draft.log("scene-described", scene.text)
        for part, ids in zip(scene.cast, returning, strict=True):
            for id in ids:
                set_shown(draft, draft.get(Character, id), part.shown)
            add_alike(draft, library[part.who], part.count - len(ids), part.shown)


def lying_in_wait(view: View) -> list[Character]:
    """The hidden opponents who belong in the present scene. If it was prepared, others are left over from earlier."""
    hidden = [each for each in view.all(Character) if each.hidden and each.side == "opposition" and not each.out]
    scene = next((each for each in view.all(PreparedScene) if each.opened_as == view.campaign.scene), None)
    if scene is None:
        return hidden
    library = ready_made(view.catalogue)
    unseen = [part for part in scene.cast if part.shown == "nothing" and part.who in library]
    ids = {id for part in unseen for id in _still_standing(hidden, library[part.who].name)[: part.count]}
    return [each for each in hidden if each.id in ids]


def _still_standing(characters: list[Character], name: str) -> list[Id]:
    """A villain who comes back keeps the wounds of the last meeting."""
    return [each.id for each in characters if name in (each.name, stem(each.name)) and not each.out]
