"""What weapons, vehicles, explosives and sample gadgets have in common."""

from collections.abc import Iterator

from tablewright.engine.catalogue import Entry
from tablewright.engine.views import View

OWN_DESIGN, A_BOMB = "own", "bomb"


class Merchandise(Entry):
    """Something that a piece of gear can start from. All the kinds are offered in one list."""

    def faults(self, view: View) -> Iterator[str]:
        others = (kind for kind, shape in view.catalogue.shapes.items() if issubclass(shape, Merchandise))
        if self.id in (OWN_DESIGN, A_BOMB):
            yield "That word has a meaning of its own in the list of gear. Give it another name or id."
        for kind in (kind for kind in others if kind != self.kind and self.id in view.catalogue.of_kind(kind)):
            yield f"The {kind} have an entry called that."
