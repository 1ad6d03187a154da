"""Jet, with gear."""

import re

from tablewright.games.spirit_of_the_century.gadgets.devices import Gadget
from tests.games.spirit_of_the_century.playing import Play, having
from tests.support.scenes import role

DESCRIBED = ("additional-capability", "armed", "futurization", "independent", "speculative-science", "special-effect")
BLANKS = {
    "upgrade": {"skill": "athletics", "detail": "Climbing"},
    "alternate-usage": {"skill": "science", "instead_of": "mysteries", "detail": "Sensing a haunting"},
    **{id: {"detail": "Something useful"} for id in DESCRIBED},
    "unbelievable": {"detail": "Cancels gravity"},
}


class Bench(Play):
    """Commands are about the gadget called "It", unless told. Jet's home workshop is Legendary."""

    def __init__(self, *stunts, points=0, others=(), sheet=None, **skills):
        jet = having(*stunts, points=points, **{"resources": 10, **skills})
        super().__init__(role("Jet", "Ann", **jet, **sheet or {}), role("Ape"), *others)

    def design(self, *improvements, source="to-hand", name="It", **keys):
        self.act("Jet", "design-gadget", source=source, name=name, **keys)
        return self.fit(*improvements, gadget=name)

    def fit(self, *improvements, gadget="It", **keys):
        for each in improvements:
            self.handle("add-improvement", gadget, improvement=each, **{**BLANKS.get(each, {}), **keys})
        return self

    def give(self, *improvements, **keys):
        """The GM fits them for nothing."""
        for each in improvements:
            blanks = {**BLANKS.get(each, {}), **keys}
            self.gm("sotc.add-improvement", gadget="It", improvement=each, paid_by="gift", **blanks)
        return self

    def handle(self, verb, gadget="It", /, **keys):
        self.do("Ann", f"sotc.{verb}", gadget=gadget, **keys)

    def hit(self, *hits):
        for stress in hits:
            self.handle("damage-gadget", stress=stress)
        return self

    def work(self, task, thrown="", /, **keys):
        self.act("Jet", "task", thrown, task=task, **{"gadget": "It", **keys})
        self.keep()
        return self

    def gadget(self, name="It"):
        return next((each for each in self.view().all(Gadget) if each.name == name), None)

    def fitted(self, name="It"):
        return [each.improvement for each in self.gadget(name).fittings if not each.planned]

    def using(self, skill, *places, who="Jet"):
        """The effort of a roll with the improvements in these places ticked."""
        ticks = {"stunts": [f"{self.gadget().id}/{place}" for place in places]} if places else {}
        self.roll(who, skill, difficulty=0, **ticks)
        return self.efforts[0]

    def end(self, clock):
        if clock == "scene":
            self.gm("end-scene")
        else:
            self.gm("sotc.end-session", then="new-adventure" if clock == "adventure" else "later", refresh=False)
        return self

    @property
    def efforts(self):
        """The effort and the difficulty of the last roll."""
        text = next(entry.text for entry in reversed(self.entries) if entry.sums)
        return [self.sums[0].value, int(re.search(r"against [^(]*\((.+?)\)", text)[1].replace("−", "-"))]

    def took(self, time):
        return self.told(f"Jet takes {time}.")
