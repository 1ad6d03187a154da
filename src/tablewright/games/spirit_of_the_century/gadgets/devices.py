"""A gadget or an artifact: what it is, what it adds to rolls, and what time does to it."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from tablewright.engine.catalogue import Catalogue
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import NAME_LENGTH, Flag, Pick, Several, Text
from tablewright.engine.model import Id
from tablewright.engine.throws import Handful
from tablewright.engine.views import View
from tablewright.games.spirit_of_the_century.aspects.board import SEVERITIES, Severity, aspects_of
from tablewright.games.spirit_of_the_century.belongings import Influence, Influential, Restless, influences_from
from tablewright.games.spirit_of_the_century.effects import CLOCKS, AnyEffect, Bonus, Clock, Reminder, Swap
from tablewright.games.spirit_of_the_century.gadgets.catalogues import (
    SPEED,
    VEHICLES,
    Improvement,
    Nature,
    Specification,
)
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge
from tablewright.games.spirit_of_the_century.sheets import Sheet, Skill

USUAL_BOXES = 3
PRICE_OF_IMPROVEMENT = 2
PLAINEST_BOMB = 3
_ONE_DIE = Handful(count=1, sides="F")


class Fitting(Specification):
    """An improvement on a device. It is `planned`, or comes from a `stunt`, or else from a workshop or a seller.

    It draws on an `allowance` of that stunt's, unless it is built in, and its science may add a `surcharge` to that.
    Once `settled`, the choice stands.
    """

    planned: bool = False
    stunt: str = ""
    allowance: str = ""
    surcharge: int = 0
    until: Clock | None = None
    settled: bool = False

    def words(self, catalogue: Catalogue) -> str:
        entry, skills = self.entry(catalogue), catalogue[Skill]
        skill = skills[self.skill].name if self.skill in skills else self.skill
        swaps = entry.swaps and self.instead_of
        does = f"{skill} for {skills[self.instead_of].name}" if swaps else f"{skill} +{entry.bonus}"
        notes = ", ".join(filter(None, [does if skill else "", self.detail]))
        return f"{entry.name} ({notes})" if notes else entry.name


def cost_of(charge: Charge) -> int:
    """A step for each step above the plainest bomb on sale ("Bigger Bombs")."""
    return PLAINEST_BOMB + sum(getattr(charge, key) - getattr(Charge(), key) for key in ("area", "force", "complexity"))


class Gadget(Influential, Restless):
    """`cost`, `usual_boxes` and a vehicle's type and `speed` are the plain item's.

    It is only a plan until it is `made`, and may be granted by a `stunt`.
    `worn` is the quality lost to hasty repairs. One that is `broken` works only while it is `running` after a thump.
    It is `in_play` from the end of a session's first scene. `hurts` counts its carrier's wounds, to notice a new one.
    """

    kind = "sotc.gadget"
    name: str
    nature: Nature = "device"
    artifact: bool = False
    cost: int = 0
    usual_boxes: int = USUAL_BOXES
    vehicle_type: str = ""
    speed: int | None = None
    charge: Charge | None = None
    stunt: str = ""
    made: bool = True
    seller_found: bool = False
    fittings: list[Fitting] = Field(default_factory=list)
    stress: list[int] = Field(default_factory=list)
    consequences: list[Severity] = Field(default_factory=list)
    worn: int = 0
    broken: bool = False
    thumps: int = 0
    running: int = 0
    lost: bool = False
    in_play: bool = False
    hurts: int | None = None

    @property
    def planned(self) -> list[Fitting]:
        return [each for each in self.fittings if each.planned]

    @property
    def quality(self) -> int:
        return self.intended_quality - len(self.planned) - self.worn

    @property
    def intended_quality(self) -> int:
        """With everything that is planned, and nothing worn."""
        return self.cost + len(self.fittings)

    @property
    def price(self) -> int:
        return self.cost + PRICE_OF_IMPROVEMENT * len(self.planned)

    @property
    def at_hand(self) -> bool:
        return self.made and not self.lost

    @property
    def works(self) -> bool:
        return self.at_hand and (not self.broken or self.running > 0)

    def improvements(self, catalogue: Catalogue) -> list[Improvement]:
        return [each.entry(catalogue) for each in self.fittings if not each.planned]

    def boxes(self, catalogue: Catalogue) -> int:
        return self.usual_boxes + sum(each.boxes for each in self.improvements(catalogue))

    def top_speed(self, catalogue: Catalogue) -> int | None:
        upgrades = [each for each in self.fittings if each.skill == SPEED and not each.planned]
        return None if self.speed is None else self.speed + sum(each.entry(catalogue).bonus for each in upgrades)

    def armour(self, catalogue: Catalogue) -> int:
        return sum(each.armour for each in self.improvements(catalogue))

    def complicated(self, catalogue: Catalogue) -> bool:
        """An artifact pays for its stranger powers in side effects, which are the GM's to invent."""
        return self.artifact and any(each.science != "ordinary" for each in self.improvements(catalogue))

    def influences(self, view: View, sheet: Sheet) -> Iterable[Influence]:
        """Each improvement is a source of its own, so that their bonuses add up."""
        if self.owner != sheet.id or not self.works:
            return
        held = {"", *(taken.stunt for taken in sheet.stunts)}
        for place, fitting in enumerate(self.fittings, 1):
            if not fitting.planned and fitting.stunt in held:
                entry = fitting.entry(view.catalogue)
                effects = list(self._effects(fitting, entry))
                yield from influences_from(f"{self.id}/{place}", f"{self.name} ({entry.name})", effects)

    def _effects(self, fitting: Fitting, entry: Improvement) -> Iterator[AnyEffect]:
        if entry.bonus and fitting.skill not in ("", SPEED):
            yield Bonus(bonus=entry.bonus, skills=[fitting.skill], when=fitting.detail or "Using it")
        elif entry.swaps and fitting.instead_of:
            yield Swap(swap=fitting.skill, skills=[fitting.instead_of], when=fitting.detail)
        elif fitting.detail and not entry.bonus:
            yield Reminder(reminder=fitting.detail)

    def takes_consequences(self, view: View) -> bool:
        return self.nature not in VEHICLES or bool(self.stunt) or view.switch("vehicle-consequences")

    def take_hit(self, catalogue: Catalogue, stress: int, *, consequences: bool) -> str:
        """Mark a box or roll up; with no box left, take a consequence or stop. Says which."""
        if stress in self.stress and stress <= self.armour(catalogue):
            return "its armour stops that from rolling up"
        if boxes := [box for box in range(stress, self.boxes(catalogue) + 1) if box not in self.stress]:
            self.stress.append(boxes[0])
            return f"box {boxes[0]} is marked"
        if consequences and "severe" not in self.consequences:
            self.consequences.append(next(each for each in SEVERITIES if each not in self.consequences))
            return f"that is a {self.consequences[-1]} consequence"
        self.broken, self.running = True, 0
        return "it stops working"

    def tell(self, draft: Draft, kind: str, text: str, rule: str) -> None:
        draft.log(kind, text, audience=self.audience(draft.gm_view), rule=rule)

    def title(self, view: View) -> str:
        return self.name

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Text("name", "Name", default=self.name, most=NAME_LENGTH))
        yield number("cost", "Cost of the plain item", self.cost, -2, 20)
        yield number("usual_boxes", "Stress boxes of the plain item", self.usual_boxes, 1, 20)
        if self.speed is not None:
            yield number("speed", "Speed of the plain vehicle", self.speed, -2, 12)
        yield number("worn", "Quality lost", self.worn, 0, 20)
        boxes = sorted({*range(1, self.boxes(view.catalogue) + 1), *self.stress})
        marks = [Pick(box, f"box {box}") for box in boxes]
        yield Value(Several("stress", "Stress marked", marks, tuple(self.stress), least=0))
        severities = [Pick(each, each) for each in SEVERITIES]
        yield Value(Several("consequences", "Consequences", severities, tuple(self.consequences), least=0))
        yield Value(Flag("broken", "Not working", self.broken))
        yield Value(Flag("made", "Made, and not just planned", self.made))
        yield Value(Flag("seller_found", "A seller has been found", self.seller_found))
        for index, fitting in enumerate(self.fittings):
            if not fitting.stunt:
                label = f"{fitting.words(view.catalogue)} is only planned"
                yield Value(Flag(f"fittings.{index}.planned", label, fitting.planned))

    def on_turn(self, draft: Draft, character: Id) -> None:
        self._mind_the_trigger(draft)

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        if clock == "exchange" and not self.running:
            self._mind_the_trigger(draft)
            return
        gadget = draft.get(Gadget, self.id)
        if gadget.running:
            gadget.running = gadget.running - 1 if clock == "exchange" else 0
            if gadget.broken and not gadget.running:
                self.tell(draft, "sotc.gadget-stopped", f"{self.name} stops again.", "building")
        if clock != "exchange":
            gadget.in_play = clock == "scene"
            ended = CLOCKS[: CLOCKS.index(clock) + 1]
            gadget.fittings = [each for each in gadget.fittings if each.until not in ended]
            for fitting in gadget.fittings:
                fitting.settled = not fitting.planned
        if clock == "adventure":
            gadget.seller_found = False
            if self.stunt:
                gadget.stress, gadget.consequences, gadget.worn, gadget.thumps = [], [], 0, 0
                gadget.lost = gadget.broken = False
        gadget._mind_the_trigger(draft)

    def expire(self, draft: Draft) -> None:
        self.tell(draft, "sotc.gadget-expired", f"{self.name} does not outlast the adventure.", "improving")
        self.discard(draft)

    def _touchy(self, view: View) -> bool:
        return self.at_hand and any(each.touchy for each in self.improvements(view.catalogue))

    def note_wounds(self, view: View) -> bool:
        """Whether the carrier of a hair trigger has been hurt since this was last asked."""
        before, self.hurts = self.hurts, None
        if self.owner and self._touchy(view):
            wounds = [each for each in aspects_of(view, self.owner) if each.severity and each.track == "health"]
            self.hurts = len(view.need(Sheet, self.owner).health) + len(wounds)
        return before is not None and (self.hurts or 0) > before

    def _mind_the_trigger(self, draft: Draft) -> None:
        if self.hurts is None and not self._touchy(draft.gm_view):
            return
        if not draft.get(Gadget, self.id).note_wounds(draft.gm_view):
            return
        if _ONE_DIE.throw(draft).faces[0] < 0:
            text = f"{self.name} is jolted, and its hair trigger rolls a minus. It explodes!"
            self.tell(draft, "sotc.gadget-exploded", text, "improving")
            self.discard(draft)
        else:
            self.tell(draft, "sotc.gadget-jolted", f"{self.name} is jolted, but its hair trigger holds.", "improving")


def gadgets_of(view: View, owner: Id) -> list[Gadget]:
    return view.where(Gadget, "owner", owner)
