"""Bombs that have yet to go off, and the fuses that decide when they do."""

from collections.abc import Collection, Iterator, Sequence

from pydantic import Field as Key

from tablewright.engine.catalogue import Entry
from tablewright.engine.commands import CharacterCommand
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Number, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer, Preview
from tablewright.engine.procedures import (
    DONE,
    PASS,
    THE_GM,
    Answer,
    Card,
    Next,
    Procedure,
    Question,
    Throw,
    Window,
    step,
)
from tablewright.engine.throws import Handful, Thrown
from tablewright.engine.totals import Total
from tablewright.engine.turns import conflict_in
from tablewright.engine.views import View
from tablewright.engine.wording import signed
from tablewright.games.spirit_of_the_century.aspects.board import own_aspects
from tablewright.games.spirit_of_the_century.belongings import InPlainSight
from tablewright.games.spirit_of_the_century.conflict.consequences import consequences_of
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards import blasts
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge, Explosive, Spot
from tablewright.games.spirit_of_the_century.hazards.ordeals import present
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard, HazardCommand
from tablewright.games.spirit_of_the_century.ladder import mark
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.zones import Zone

ONE_DIE, TWO_DICE = Handful(count=1, sides="F"), Handful(count=2, sides="F")
FIZZLE = -2


class Fuse(Entry):
    """The shortest comes first."""

    kind = "fuses"
    explodes_on: int


def fuse_picks(view: View) -> list[Pick]:
    return [Pick(fuse.id, fuse.name) for fuse in view.catalogue[Fuse].values()]


class Bomb(Hazard):
    """With no `fuse` it waits for its trigger. `exchange` is the one in which the fuse was lit or last shortened.

    One that is `planted` is too big to pick up, and takes so many good `rolls` to disarm. A `holder` has caught it, and a
    `martyr` lies on it and takes `smothered` off its force.
    """

    kind = "sotc.bomb"
    until: Clock | None = "scene"
    charge: Charge
    spot: Spot
    fuse: str = ""
    lit_by: Id | None = None
    exchange: int = 1
    fizzled: bool = False
    planted: bool = False
    rolls: int = 1
    holder: Id | None = None
    martyr: Id | None = None
    smothered: int = 0

    @property
    def pressing(self) -> bool:
        return bool(self.fuse)

    def state(self, view: View) -> str:
        zone = view.find(Zone, self.spot.zone or "")
        notes = [
            f"{view.catalogue[Fuse][self.fuse].name} fuse" if self.fuse else "not lit",
            f"force {signed(self.charge.force - self.smothered)}",
            f"area {self.charge.area}" * (self.charge.area > 1),
            f"in {zone.name}" if zone else "",
            "fizzled once" * self.fizzled,
        ]
        return ", ".join(filter(None, notes))

    def light(self, view: View, fuse: str, by: Id | None) -> None:
        conflict = conflict_in(view)
        self.fuse, self.lit_by, self.exchange = fuse, by, conflict.round if conflict else 1

    def go_off(self, draft: Draft, unaware: Collection[Id] = ()) -> None:
        draft.remove(self.id)
        charge = self.charge.model_copy(update={"force": self.charge.force - self.smothered})
        blasts.explode(draft, charge, self.spot, unaware, self.martyr)

    def on_turn(self, draft: Draft, character: Id) -> None:
        conflict = conflict_in(draft.gm_view)
        if not self.fuse or not conflict:
            return
        takes_turns = self.lit_by in conflict.able(draft.gm_view) and self.lit_by in (
            place.character for place in conflict.places
        )
        if conflict.round != self.exchange and (character == self.lit_by or not takes_turns):
            draft.get(Bomb, self.id).exchange = conflict.round
            self.press(draft)
        else:
            draft.start(FuseCheck(bomb=self.id, name=self.name))

    def press(self, draft: Draft) -> None:
        bomb, fuses = draft.get(Bomb, self.id), list(draft.catalogue[Fuse])
        if bomb.fuse == fuses[0]:
            bomb.go_off(draft)
            return
        bomb.fuse = fuses[fuses.index(bomb.fuse) - 1]
        text = f"{self.name}: the fuse burns down to {draft.catalogue[Fuse][bomb.fuse].name}."
        draft.log("sotc.fuse-shortened", text, rule="bombs")
        draft.start(FuseCheck(bomb=self.id, name=self.name))

    def on_leaving(self, draft: Draft, character: Id) -> None:
        if character == self.martyr:
            draft.get(Bomb, self.id).martyr = None

    def values(self, view: View) -> Iterator[Value]:
        yield Value(Choice("fuse", "Fuse", [Pick("", "not lit"), *fuse_picks(view)], self.fuse))
        yield number("charge.force", "Force", self.charge.force, 1, 20)
        yield number("charge.area", "Area", self.charge.area, 1, 20)
        yield number("charge.complexity", "Complexity", self.charge.complexity, -2, 12)
        if self.spot.zone is None:
            picks = [Pick(each.id, each.name) for each in view.figures() if not view.hidden(each.id)]
            near = tuple(pick.value for pick in picks if pick.value in self.spot.near)
            yield Value(Several("spot.near", "Who is near it", picks, near, least=0))


class FuseCheck(Procedure):
    """`hopefuls` may invoke an aspect to have the dice thrown again, each of those in `used` only once."""

    kind = "sotc.fuse-check"
    holds_turn = True
    bomb: Id
    name: str
    dice: Total = Total(label="Fuse")
    hopefuls: list[Id] = Key(default_factory=list)
    used: list[Id] = Key(default_factory=list)

    def cast(self) -> Sequence[Id]:
        return self.hopefuls

    def card(self, view: View) -> Card:
        return Card(f"{self.name}: the fuse burns", [self.dice] if self.dice.dice else [])

    def begin(self, draft: Draft) -> Next:
        return Throw(THE_GM, TWO_DICE, "the fuse", self.thrown) if draft.peek(self.bomb) else DONE

    def _explodes(self, view: View, bomb: Bomb) -> bool:
        return bool(bomb.fuse) and self.dice.value >= view.catalogue[Fuse][bomb.fuse].explodes_on

    @step("thrown")
    def thrown(self, draft: Draft, thrown: Thrown) -> Next:
        view = draft.gm_view
        self.dice.set_dice(thrown, mark=mark)
        bomb = view.find(Bomb, self.bomb)
        if not (bomb and view.switch("fuse-rerolls") and self._explodes(view, bomb)):
            return self.burn(draft)
        self.hopefuls = list(blasts.forces(view, bomb.charge, bomb.spot))
        return Window(self.hopefuls, self.whether_to_hope, self.hope, self.burn)

    @step("whether-to-hope")
    def whether_to_hope(self, view: View, character: Id) -> Question:
        options = {PASS: Offer("Let it stand")}
        picks = [Pick(each.id, each.name) for each in own_aspects(view, character) if each.id not in self.used]
        if picks and view.need(Sheet, character).fate_points:
            fields = [Choice("aspect", "Aspect", picks)]
            options["invoke"] = Offer("Invoke", "{aspect} for a reroll", fields, cost="1 fate point")
        return Question("It is about to go off.", options, {"choice": PASS})

    @step("hope")
    def hope(self, draft: Draft, answer: Answer) -> Next:
        sheet = draft.get(Sheet, answer.character)
        sheet.spend(1)
        self.used.append(answer["aspect"])
        text = f"{sheet.name} invokes an aspect, and the fuse is rolled again."
        self.log(draft, "sotc.aspect-invoked", text, sums=[self.dice], rule="bombs")
        return self.begin(draft)

    @step("burn")
    def burn(self, draft: Draft) -> Next:
        if not draft.peek(self.bomb):
            return DONE
        bomb, fizzles = draft.get(Bomb, self.bomb), self.dice.value == FIZZLE
        explodes, dud = self._explodes(draft.gm_view, bomb), fizzles and bomb.fizzled
        result = "runs out" if explodes else "dies, and it is a dud" if dud else "fizzles" if fizzles else "burns on"
        self.log(draft, "sotc.fuse-checked", f"{self.name}: the fuse {result}.", sums=[self.dice], rule="bombs")
        bomb.fizzled |= fizzles
        if explodes:
            bomb.go_off(draft)
        elif dud:
            bomb.discard(draft)
        return DONE


class PlantBomb(blasts.Charging):
    """Put a bomb in the scene, for all to see."""

    kind = "sotc.plant-bomb"
    verb = "Plant a bomb"
    on_desk = True
    fuse: str = ""
    rolls: int = 1

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer:
        fields = (
            blasts.explosive_choice(view),
            blasts.spot_field(view, present(view)),
            Choice("fuse", "Fuse", [Pick("", "not lit"), *fuse_picks(view)]),
            Number("rolls", "Rolls that it takes to disarm", 1, 5, 1),
        )
        return Offer(cls.verb, "Plant {explosive}", fields)

    def apply(self, draft: Draft) -> None:
        view, values = draft.view, self.model_dump()
        charge = blasts.charge_from(view, values)
        bomb = Bomb(name=charge.name, charge=charge, spot=blasts.spot_from(values), planted=True, rolls=self.rolls)
        draft.add(bomb).light(view, self.fuse, None)
        draft.log("sotc.bomb-planted", f"{bomb.name} is found: {bomb.state(view)}.", rule="bombs")


class Detonate(HazardCommand):
    """Set a bomb off, whatever its fuse says."""

    kind = "sotc.detonate"
    verb = "Set it off"
    unaware: list[Id] = Key(default_factory=list)

    @classmethod
    def offer(cls, view: View, subject: Id) -> Offer | None:
        bomb = view.find(Bomb, subject)
        if bomb is None:
            return None
        offer = Offer(cls.verb, "It goes off now.", [blasts.unaware_field(view)], bomb.name)
        offer.preview = lambda _: Preview(note=blasts.in_reach(view, bomb.charge, bomb.spot))
        return offer

    def apply(self, draft: Draft) -> None:
        draft.get(Bomb, self.hazard).go_off(draft, self.unaware)


def _wounds(view: View, character: Id) -> int:
    hurts = [each for each in consequences_of(view, character) if each.track == "health"]
    return len(view.need(Sheet, character).health) + len(hurts)


class HairTrigger(Hazard, InPlainSight):
    """Something touchy that its owner carries. `wounds` counts the boxes and consequences that it has been through."""

    kind = "sotc.hair-trigger"
    until: Clock | None = "adventure"
    charge: Charge
    wounds: int

    def state(self, view: View) -> str:
        return f"hair trigger, carried by {view.figure(self.owner or '').name}"

    def on_turn(self, draft: Draft, character: Id) -> None:
        self._jolt(draft)

    def on_clock(self, draft: Draft, clock: Clock) -> None:
        self._jolt(draft)

    def _jolt(self, draft: Draft) -> None:
        """One die for each new wound, and a minus sets it off ("Hair Trigger")."""
        carrier = self.owner or ""
        wounds = _wounds(draft.gm_view, carrier)
        jolts, draft.get(HairTrigger, self.id).wounds = wounds - self.wounds, wounds
        for _ in range(jolts):
            die = Total(label="Hair trigger").set_dice(ONE_DIE.throw(draft), mark=mark)
            text = f"{self.name} is jolted{'' if die.value < 0 else ', and holds'}."
            draft.log("sotc.jolted", text, audience=self.audience(draft.gm_view), sums=[die], rule="bombs")
            if die.value < 0:
                draft.remove(self.id)
                blasts.explode(draft, self.charge, blasts.at_the_feet_of(draft.gm_view, carrier))
                return


class CarryHairTrigger(CharacterCommand):
    """Carry an explosive that any wound may set off, until it is thrown."""

    kind = "sotc.carry-explosive"
    verb = "Carry a hair trigger"
    bookkeeping = True
    explosive: str = "nitroglycerine"

    @classmethod
    def offer_to(cls, view: View, character: Id) -> Offer:
        picks = [Pick(each.id, each.name) for each in view.catalogue[Explosive].values()]
        fields = [Choice("explosive", "Explosive", picks, "nitroglycerine")]
        return Offer("Carry it", "Carry {explosive} on a hair trigger", fields, view.figure(character).name)

    def apply(self, draft: Draft) -> None:
        charge, sheet = draft.catalogue[Explosive][self.explosive].charge, draft.view.need(Sheet, self.character)
        draft.add(HairTrigger(owner=sheet.id, name=charge.name, charge=charge, wounds=_wounds(draft.gm_view, sheet.id)))
        draft.log("sotc.explosive-carried", f"{sheet.name} carries {charge.name}, gingerly.", about=sheet, rule="bombs")
