"""The GM's notes, which become handouts when they are shown, and the pictures on them and on characters."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import blake2b
from typing import ClassVar

from tablewright.engine.characters import Character
from tablewright.engine.commands import Command
from tablewright.engine.draft import Draft
from tablewright.engine.fields import NAME_LENGTH, Field, Flag, Text
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
from tablewright.engine.preparation import PAGE_LENGTH, Handout, Picture
from tablewright.engine.views import View
from tablewright.engine.wording import quoted
from tablewright.errors import Refusal

MOST_PICTURES = 100


def _blanks(name: str = "", text: str = "", *, private: bool = False) -> list[Field]:
    return [
        Text("name", "Name", "A torn letter", name, NAME_LENGTH),
        Text("text", "Text", "", text, PAGE_LENGTH, required=False, paragraph=True),
        Flag("private", "For my eyes only", private),
    ]


class WriteHandout(Command):
    """Write a note that only the GM sees, until it is shown."""

    kind = "write-handout"
    verb = "Write a note"
    bookkeeping = True
    name: str
    text: str = ""
    private: bool = False

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer("Save", "", _blanks(), cls.verb)

    def apply(self, draft: Draft) -> None:
        draft.add(Handout(name=self.name, text=self.text, private=self.private))


class HandoutCommand(Command):
    about: ClassVar[str | None] = "handout"
    bookkeeping: ClassVar[bool] = True
    handout: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [handout.id for handout in view.all(Handout)]


class RewriteHandout(HandoutCommand):
    """Change a note's words."""

    kind = "rewrite-handout"
    verb = "Edit"
    name: str = ""
    text: str = ""
    private: bool | None = None

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        handout = view.need(Handout, subject)
        return Offer("Save", "", _blanks(handout.name, handout.text, private=handout.private), handout.name)

    def apply(self, draft: Draft) -> None:
        handout = draft.get(Handout, self.handout)
        handout.name, handout.text, handout.private = self.name, self.text, bool(self.private)
        if handout.private:
            handout.shown_in = None


class ShowHandout(HandoutCommand):
    """Let everyone read a note, or bring one from an earlier scene to their attention again."""

    kind = "show-handout"
    verb = "Show the players"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        handout = view.need(Handout, subject)
        if handout.private or handout.shown_in == view.campaign.scene:
            return None
        return Offer("Show again" if handout.shown_in else cls.verb, heading=handout.name)

    def apply(self, draft: Draft) -> None:
        handout = draft.get(Handout, self.handout)
        handout.shown_in = draft.view.campaign.scene
        draft.log("handout-shown", f"{draft.seat.name} shows {quoted(handout.name)}.")


class HideHandout(HandoutCommand):
    """Take a handout back from the players."""

    kind = "hide-handout"
    verb = "Take back"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        handout = view.need(Handout, subject)
        return Offer(cls.verb, heading=handout.name) if handout.shown_in else None

    def apply(self, draft: Draft) -> None:
        draft.get(Handout, self.handout).shown_in = None


class DiscardHandout(HandoutCommand):
    """Throw a note away."""

    kind = "discard-handout"
    verb = "Discard"

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        return Offer(cls.verb, "Throw this note away. Undo brings it back.", (), view.need(Handout, subject).name)

    def apply(self, draft: Draft) -> None:
        draft.remove(self.handout)


def illustrated(view: View, subject: Id) -> Character | Handout:
    """Something whose picture this seat may change: a character of its own or, for the GM, a note."""
    handout = view.find(Handout, subject)
    if handout and not view.is_gm:
        raise Refusal("forbidden", f"Only the {view.game.words.gm} can do that.")
    return handout or view.own(subject)


def set_picture(draft: Draft, subject: Id, webp: bytes) -> None:
    """No command does this, so every picture that is stored has been through the server's own encoder."""
    id = Picture.id_for(illustrated(draft.view, subject).id)
    for picture in draft.gm_view.all(Picture):
        if not draft.peek(picture.of):
            draft.remove(picture.id)
    # Counted from the sender's view, or the refusal would tell a player about pictures that are hidden.
    if sum(picture.id != id for picture in draft.view.all(Picture)) >= MOST_PICTURES:
        raise Refusal("too-many", f"A campaign has at most {MOST_PICTURES} pictures. Remove one first.")
    digest = blake2b(webp, digest_size=8).hexdigest()
    draft.add(Picture(id=id, of=subject, digest=digest, data=b64encode(webp).decode()))


class RemovePicture(Command):
    """Take the picture off a character or a note."""

    kind = "remove-picture"
    verb = "Remove the picture"
    sent_by = "anyone"
    about = "of"
    bookkeeping = True
    of: Id

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        mine = {each.id for each in view.all(Character) if view.controls(each)}
        return [each.of for each in view.all(Picture) if each.of in mine or (view.is_gm and view.see(each.of))]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        name = illustrated(view, subject).name
        return Offer(cls.verb, heading=name) if view.find(Picture, Picture.id_for(subject)) else None

    def apply(self, draft: Draft) -> None:
        draft.remove(Picture.id_for(self.of))
