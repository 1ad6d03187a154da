"""Bombs that have yet to go off, and the fuses that decide when they do."""

from collections.abc import Collection, Iterator, Sequence

from pydantic import Field as Key

from tablewright.engine.audiences import EVERYONE, GM_ONLY, Audience
from tablewright.engine.catalogue import Entry
from tablewright.engine.draft import Draft
from tablewright.engine.entities import Value, number
from tablewright.engine.fields import Choice, Pick, Several
from tablewright.engine.model import Id
from tablewright.engine.offers import Offer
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
from tablewright.engine.wording import listed, signed
from tablewright.games.spirit_of_the_century.aspects.board import Aspect, own_aspects
from tablewright.games.spirit_of_the_century.aspects.tagging import named_for_all
from tablewright.games.spirit_of_the_century.effects import Clock
from tablewright.games.spirit_of_the_century.hazards import blasts
from tablewright.games.spirit_of_the_century.hazards.blasts import Charge, Spot
from tablewright.games.spirit_of_the_century.hazards.ordeals import in_sight
from tablewright.games.spirit_of_the_century.hazards.standing import Hazard
from tablewright.games.spirit_of_the_century.ladder import mark
from tablewright.games.spirit_of_the_century.sheets import Sheet
from tablewright.games.spirit_of_the_century.zones import Zone

TWO_DICE = Handful(count=2, sides="F")
FIZZLE = -2


class Fuse(Entry):
    """The shortest comes first."""

    kind = "fuses"
    explodes_on: int


def fuse_picks(view: View) -> list[Pick]:
    return [Pick(fuse.id, fuse.name) for fuse in view.catalogue[Fuse].values()]


def fuse_choice(view: View, preferred: str = "") -> Choice:
    return Choice("fuse", "Fuse", [Pick("", "not lit"), *fuse_picks(view)], preferred)


class Bomb(Hazard):
    """With no `fuse` it waits for its trigger. `exchange` is the one in which the fuse was lit or last shortened.

    One that is `planted` is too big to pick up, and takes so many good `rolls` to disarm. A `holder` has caught it, and
    a `martyr` lies on it and takes `smothered` off its force. A `hidden` one is the GM's secret, and is never lit.
    `checked` says before which action the fuse was last tested.
    """

    kind = "sotc.bomb"
    ending = "Make it safe"
    until: Clock | None = "scene"
    charge: Charge
    spot: Spot
    fuse: str = ""
    lit_by: Id | None = None
    exchange: int = 1
    fizzled: bool = False
    checked: str = ""
    planted: bool = False
    set_by: Id | None = None
    hidden: bool = False
    rolls: int = 1
    holder: Id | None = None
    martyr: Id | None = None
    smothered: int = 0

    @property
    def pressing(self) -> bool:
        return bool(self.fuse)

    def audience(self, view: View) -> Audience:
        return GM_ONLY if self.hidden else EVERYONE

    def lies_in(self, zone: Id) -> bool:
        return self.spot.zone == zone

    def state(self, view: View) -> str:
        zone = view.find(Zone, self.spot.zone or "")
        near = listed(each.name for each in in_sight(view) if self.spot.beside(view, each.id))
        notes = [
            f"{view.catalogue[Fuse][self.fuse].name} fuse" if self.fuse else "hidden" if self.hidden else "not lit",
            f"force {signed(self.charge.force - self.smothered)}",
            f"area {self.charge.area}" * (self.charge.area > 1),
            f"in {zone.name}" if zone else f"near {near or 'nobody'}",
            "fizzled once" * self.fizzled,
        ]
        return ", ".join(filter(None, notes))

    def light(self, view: View, fuse: str, by: Id | None) -> None:
        conflict = conflict_in(view)
        self.fuse, self.lit_by, self.exchange = fuse, by, conflict.round if conflict else 1

    def go_off(self, draft: Draft, unaware: Collection[Id] = ()) -> None:
        draft.remove(self.id)
        martyr = self.martyr if self.martyr and self.spot.beside(draft.gm_view, self.martyr) else None
        charge = self.charge.model_copy(update={"force": self.charge.force - self.smothered * bool(martyr)})
        blasts.explode(draft, charge, self.spot, unaware, martyr)

    def on_turn(self, draft: Draft, character: Id) -> None:
        """A turn that is held or interrupted opens twice, and the fuse is tested once for each action."""
        view = draft.gm_view
        conflict = conflict_in(view)
        if not self.fuse or not conflict:
            return
        action = f"{conflict.round}.{sum(place.done for place in conflict.places)}"
        tested, bomb = action == self.checked, draft.get(Bomb, self.id)
        bomb.checked = action
        takes_turns = any(place.character == self.lit_by for place in conflict.still_to_act(view))
        if conflict.round != self.exchange and (character == self.lit_by or not takes_turns):
            bomb.exchange = conflict.round
            self.press(draft)
        elif not tested:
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
        if not self.hidden:
            yield Value(fuse_choice(view, self.fuse))
        yield number("charge.force", "Force", self.charge.force, 1, 20)
        yield number("charge.area", "Area", self.charge.area, 1, 20)
        yield number("charge.complexity", "Complexity", self.charge.complexity, -2, 12)
        if self.spot.zone is None:
            picks = [Pick(each.id, each.name) for each in view.in_sight()]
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
        named = named_for_all(draft.gm_view, draft.gm_view.need(Aspect, answer["aspect"]))
        text = f"{sheet.name} invokes {named}, and the fuse is rolled again."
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
