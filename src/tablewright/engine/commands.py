"""Commands: what a seat may send. One class holds who may send it, its offer and its rule."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import BaseModel, Field

from tablewright.engine.characters import Character
from tablewright.engine.draft import Draft
from tablewright.engine.model import Id, Model
from tablewright.engine.offers import Offer, Values, checked, refuse_extras
from tablewright.engine.views import View
from tablewright.errors import Refusal

Sender = Literal["gm", "anyone"]


class Command(Model):
    """A command is legal exactly when it fills in the offer that its sender has now.

    `offer` therefore holds the checks, raising `Refusal` to say why not, and `apply` can trust its fields.
    `about` names the field that holds the thing it hangs on, of which `subjects` lists the candidates.
    A `quick` character command has a button beside the log as well as wherever the game's sheet puts it.
    One that hangs on nothing has a button there for the GM, unless the game puts it `on_desk`.
    A phone stays where it is after `bookkeeping`, and turns to the log after anything else.
    """

    kind: ClassVar[str]
    verb: ClassVar[str]
    sent_by: ClassVar[Sender] = "gm"
    about: ClassVar[str | None] = None
    undoable: ClassVar[bool] = True
    quick: ClassVar[bool] = False
    on_desk: ClassVar[bool] = False
    bookkeeping: ClassVar[bool] = False

    if not TYPE_CHECKING:
        # A field that was left out takes the offer's default, so here it does matter which were set.
        __setattr__ = BaseModel.__setattr__

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        return [""]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        """The offer on one subject, or None where it would make no sense to show one."""
        return Offer(cls.verb)

    def apply(self, draft: Draft) -> None:
        raise NotImplementedError

    @classmethod
    def offers(cls, view: View, subjects: Iterable[Id] | None = None) -> Iterator[Offer]:
        if view.seat.role == "screen" or (cls.sent_by != "anyone" and not view.is_gm):
            return
        for subject in cls.subjects(view) if subjects is None else subjects:
            try:
                offer = cls.offer(view, subject)
            except Refusal as refusal:
                # Its traceback would tie the state into a cycle, and keep an idle campaign in memory.
                offer = Offer(cls.verb, why_not=refusal.with_traceback(None))
            if offer:
                offer.kind = cls.kind
                if cls.about:
                    offer.subject = offer.fixed[cls.about] = subject
                yield offer

    @classmethod
    def offer_for(cls, view: View, values: Values) -> Offer:
        """The open offer that these values answer, or the reason that there is none."""
        if cls.sent_by != "anyone" and not view.is_gm:
            raise Refusal("forbidden", f"Only the {view.game.words.gm} can do that.")
        offer = next(cls.offers(view, [str(values.get(cls.about or "", ""))]), None)
        if offer is None:
            raise Refusal("not-offered", f"“{cls.verb}” does not apply just now.")
        if offer.why_not:
            raise offer.why_not
        return offer

    def checked_against(self, offer: Offer) -> Self:
        given = self.model_dump(exclude_defaults=True)
        if any(given.pop(name, value) != value for name, value in offer.fixed.items()):
            raise Refusal("stale", "The table has moved on since you chose that. Take another look.")
        # A key that is left out and has only an empty default here takes the offer's default.
        sent = {key: value for key, value in self.model_dump().items() if key in self.model_fields_set or value != ""}
        values = checked(offer.fields, sent)
        refuse_extras(given, values)
        return self.model_copy(update=values)


class CharacterCommand(Command):
    """Something that a character does, at the word of its player or the GM."""

    sent_by: ClassVar[Sender] = "anyone"
    about = "character"
    character: Id = Field(description="The id of the character who acts")

    @classmethod
    def subjects(cls, view: View) -> Iterable[Id]:
        own = view.all(Character) if view.is_gm else view.where(Character, "seat", view.seat.id)
        return [character.id for character in own]

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        return cls.offer_to(view, view.own(subject).id)

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer | None:
        """The offer to a character whom this seat is known to control."""
        return Offer(cls.verb)
