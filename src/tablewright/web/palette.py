"""Everything that a seat can do or open just now, as one list to search."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablewright.engine import execution
from tablewright.engine.entities import Entity
from tablewright.engine.fields import Document
from tablewright.engine.offers import Offer
from tablewright.engine.views import View

_BARE_VERBS = ("Add", "Start", "End")


@dataclass(frozen=True, slots=True)
class Line:
    offer: Offer
    label: str
    subject: str
    about: str


def palette(view: View) -> Iterator[Line]:
    """Prompts are answered where they are asked, and a file has a dialog of its own."""
    for offer in execution.offers(view):
        command = view.game.command_kinds[offer.kind]
        if offer.why_not or offer.kind == "answer" or (not command.about and _takes_a_file(offer)):
            continue
        subject = view.find(Entity, offer.subject or "")
        label = offer.verb if command.verb in _BARE_VERBS else command.verb
        title = getattr(subject, "name", None) or offer.heading
        about = (command.__doc__ or "").split("\n")[0].replace("`", "")
        yield Line(offer, label, "" if title == label else title, about)


def _takes_a_file(offer: Offer) -> bool:
    return any(isinstance(field, Document) for field in offer.fields)
